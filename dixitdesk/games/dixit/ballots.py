"""A turn's cards and votes, and whether they are legal."""

from collections.abc import Mapping, Sequence

from msgspec import UNSET, Struct, UnsetType

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.engine.refusals import Code
from dixitdesk.games.dixit.refusals import DixitCode
from dixitdesk.games.dixit.seating import Seating

Votes = Mapping[PlayerId, tuple[int, ...]]


class Ballots(Struct, frozen=True, forbid_unknown_fields=True):
    """One turn's card owners and votes. Scoring needs no more, so real cards use it too."""

    # The owner of each card, from number 1. A party's score does not depend on them, so it may leave them
    # out.
    owners: tuple[PlayerId, ...]
    votes: Votes
    trap: int | None = None
    # With real cards, a vote may turn out to be for the voter's own. The table can then void it.
    void_own_votes: bool = False
    # With real cards, the table may say only whose cards got votes. The numbers are then not the cards'
    # places, and are never shown. While unset, it is not stored.
    by_owner: bool | UnsetType = UNSET


def check_vote(
    seating: Seating,
    owners: Sequence[PlayerId],
    voter: PlayerId,
    numbers: Sequence[int],
    *,
    own_allowed: bool = False,
) -> None:
    if not seating.may_vote(voter, owners):
        raise IllegalMove(
            DixitCode.STORYTELLER_VOTES if voter == seating.storyteller else DixitCode.NO_VOTE, player=voter
        )
    if not 1 <= len(set(numbers)) == len(numbers) <= seating.votes_allowed:
        raise IllegalMove(DixitCode.VOTE_COUNT, player=voter, count=seating.votes_allowed)
    for number in numbers:
        _check_number(seating, number)
        if not own_allowed and number in seating.barred(voter, owners):
            raise IllegalMove(DixitCode.OWN_CARD, player=voter)


def check_trap(seating: Seating, trap: int | None, *, expected: bool) -> None:
    if (trap is not None) != expected:
        raise IllegalMove(DixitCode.MISSING_TRAP if expected else DixitCode.NO_TRAP)
    if trap is not None:
        _check_number(seating, trap)


def check_ballots(seating: Seating, ballots: Ballots) -> None:
    players, owners = seating.players, ballots.owners
    seating.rules.check_players(len(players))
    if len(set(players)) != len(players):
        raise IllegalMove(Code.SAME_PLAYER_TWICE)
    for named in (seating.storyteller, *owners, *ballots.votes):
        if named not in players:
            raise IllegalMove(Code.UNKNOWN_PLAYER, player=named)
    if owners or ballots.by_owner is True or not seating.rules.party:
        _check_owners(seating, owners)
    for voter, numbers in ballots.votes.items():
        check_vote(seating, owners, voter, numbers, own_allowed=ballots.void_own_votes)
    for player in seating.yet_to_vote(owners, ballots.votes):
        raise IllegalMove(DixitCode.MISSING_VOTE, player=player)
    check_trap(seating, ballots.trap, expected=seating.rules.party)


def _check_owners(seating: Seating, owners: Sequence[PlayerId]) -> None:
    for player in seating.players:
        others = [owner for owner in owners if owner != player]
        expected = seating.cards_from(player) if player in seating.yet_to_give(others) else 0
        if owners.count(player) != expected:
            raise IllegalMove(DixitCode.CARD_COUNT, player=player, count=expected)


def _check_number(seating: Seating, number: int) -> None:
    if not 1 <= number <= seating.table_size:
        raise IllegalMove(DixitCode.NO_SUCH_NUMBER, highest=seating.table_size)
