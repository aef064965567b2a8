"""A turn's points and their reasons. It needs only owners and votes, so real cards can use it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.games.dixit.rule_sets import RuleSet

Votes = Mapping[PlayerId, tuple[int, ...]]


class Verdict(StrEnum):
    SOME_FOUND = "some-found"
    ALL_FOUND = "all-found"
    NONE_FOUND = "none-found"


class Reason(StrEnum):
    GOOD_CLUE = "good-clue"
    FOUND = "found"
    CLUE_FAILED = "clue-failed"
    LURED = "lured"


@dataclass(frozen=True)
class Award:
    player: PlayerId
    reason: Reason
    points: int
    # The card that earned it, where one did.
    number: int | None = None


@dataclass(frozen=True)
class Tally:
    verdict: Verdict
    finders: tuple[PlayerId, ...]
    awards: tuple[Award, ...]

    def points(self, player: PlayerId) -> int:
        return sum(award.points for award in self.awards if award.player == player)


def check_vote(
    storyteller: PlayerId, owners: Sequence[PlayerId], voter: PlayerId, numbers: Sequence[int]
) -> None:
    if voter == storyteller:
        raise IllegalMove("storyteller-votes")
    if len(numbers) != 1:
        raise IllegalMove("vote-count", player=voter)
    if not 1 <= numbers[0] <= len(owners):
        raise IllegalMove("no-such-number", highest=len(owners))
    if owners[numbers[0] - 1] == voter:
        raise IllegalMove("own-card", player=voter)


def score_turn(
    rules: RuleSet,
    players: Sequence[PlayerId],
    storyteller: PlayerId,
    owners: Sequence[PlayerId],
    votes: Votes,
) -> Tally:
    """`owners` names the owner of each card on the table, from number 1."""
    _check_turn(rules, players, storyteller, owners, votes)
    told = owners.index(storyteller) + 1
    voters = [player for player in players if player != storyteller]
    finders = tuple(voter for voter in voters if told in votes[voter])
    if 0 < len(finders) < len(voters):
        verdict = Verdict.SOME_FOUND
        awards = [Award(storyteller, Reason.GOOD_CLUE, 3, told)]
        awards += [Award(finder, Reason.FOUND, 3) for finder in finders]
    else:
        verdict = Verdict.ALL_FOUND if finders else Verdict.NONE_FOUND
        awards = [Award(voter, Reason.CLUE_FAILED, 2) for voter in voters]
    lured = Counter(number for numbers in votes.values() for number in numbers if number != told)
    awards += [
        Award(owners[number - 1], Reason.LURED, count, number) for number, count in sorted(lured.items())
    ]
    return Tally(verdict, finders, tuple(awards))


def _check_turn(
    rules: RuleSet,
    players: Sequence[PlayerId],
    storyteller: PlayerId,
    owners: Sequence[PlayerId],
    votes: Votes,
) -> None:
    rules.check_players(len(players))
    if len(set(players)) != len(players):
        raise IllegalMove("same-player-twice")
    for named in (storyteller, *owners, *votes):
        if named not in players:
            raise IllegalMove("unknown-player", player=named)
    for player in players:
        expected = 1 if player == storyteller else rules.cards_to_give(len(players))
        if owners.count(player) != expected:
            raise IllegalMove("card-count", player=player, count=expected)
    for voter, numbers in votes.items():
        check_vote(storyteller, owners, voter, numbers)
    for player in players:
        if player != storyteller and player not in votes:
            raise IllegalMove("missing-vote", player=player)
