"""A turn's points and their reasons."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.ballots import Ballots, check_ballots
from dixitdesk.games.dixit.seating import Seating

_LARGEST_CROWD = 5


class Verdict(StrEnum):
    SOME_FOUND = "some-found"
    ALL_FOUND = "all-found"
    NONE_FOUND = "none-found"
    PARTY = "party"


class Reason(StrEnum):
    """Why a player got points in a turn, or got none."""

    GOOD_CLUE = "good-clue"
    FOUND = "found"
    CLUE_FAILED = "clue-failed"
    LURED = "lured"
    LURED_CAPPED = "lured-capped"
    SINGLE_VOTE = "single-vote"
    CROWD = "crowd"
    # These give no points, and say why.
    NOT_TOLD_WELL = "not-told-well"
    ALONE = "alone"
    TRAPPED = "trapped"
    VOIDED = "voided"


@dataclass(frozen=True)
class Award:
    player: PlayerId
    reason: Reason
    points: int
    # The player's own card that earned it, where one did.
    number: int | None = None


@dataclass(frozen=True)
class Tally:
    verdict: Verdict
    finders: tuple[PlayerId, ...]
    awards: tuple[Award, ...]
    # Partners both show their team's.
    points: Mapping[PlayerId, int]


def score_turn(seating: Seating, ballots: Ballots) -> Tally:
    check_ballots(seating, ballots)
    verdict, finders, awards = (
        _party(seating, ballots) if seating.rules.party else _guessing(seating, ballots)
    )
    points = {
        player: sum(award.points for award in awards if award.player in seating.side_of(player))
        for player in seating.players
    }
    return Tally(verdict, finders, tuple(awards), points)


def _guessing(seating: Seating, ballots: Ballots) -> tuple[Verdict, tuple[PlayerId, ...], list[Award]]:
    storyteller, votes = seating.storyteller, ballots.votes
    told = ballots.owners.index(storyteller) + 1
    voters = [player for player in seating.players if player in votes]
    finders = tuple(voter for voter in voters if told in votes[voter])
    if 0 < len(finders) < len(voters):
        verdict, points = (
            Verdict.SOME_FOUND,
            seating.rules.points_among_three if len(seating.players) == 3 else 3,
        )
        awards = [Award(storyteller, Reason.GOOD_CLUE, points, told)]
        awards += [Award(finder, Reason.FOUND, points) for finder in finders]
    else:
        verdict = Verdict.ALL_FOUND if finders else Verdict.NONE_FOUND
        awards = [Award(storyteller, Reason.NOT_TOLD_WELL, 0, told)]
        awards += [Award(voter, Reason.CLUE_FAILED, 2) for voter in voters]
    if seating.votes_allowed > 1:
        awards += [Award(finder, Reason.SINGLE_VOTE, 1) for finder in finders if len(votes[finder]) == 1]
    lured: Counter[int] = Counter()
    for voter in voters:
        for number in set(votes[voter]) - {told}:
            if number in seating.barred(voter, ballots.owners):
                awards.append(Award(voter, Reason.VOIDED, 0))
            else:
                lured[number] += 1
    # A cap for each card is one for each player: only among three has anyone two cards, and one vote to lure.
    for number, count in sorted(lured.items()):
        points = min(count, seating.rules.most_lured or count)
        reason = Reason.LURED if points == count else Reason.LURED_CAPPED
        awards.append(Award(ballots.owners[number - 1], reason, points, number))
    return verdict, finders, awards


def _party(seating: Seating, ballots: Ballots) -> tuple[Verdict, tuple[PlayerId, ...], list[Award]]:
    crowds = Counter(number for [number] in ballots.votes.values())

    def award(player: PlayerId) -> Award:
        [number] = ballots.votes[player]
        if number == ballots.trap:
            return Award(player, Reason.TRAPPED, 0)
        if crowds[number] == 1:
            return Award(player, Reason.ALONE, 0)
        return Award(player, Reason.CROWD, min(crowds[number], _LARGEST_CROWD))

    return Verdict.PARTY, (), [award(player) for player in seating.players]
