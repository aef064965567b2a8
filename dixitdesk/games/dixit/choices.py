"""The moves by which a viewer can move the game on."""

from collections.abc import Sequence
from itertools import combinations

from dixitdesk.engine.contract import Move, PlayerId
from dixitdesk.games.dixit import entries
from dixitdesk.games.dixit.ballots import Ballots
from dixitdesk.games.dixit.state import Phase
from dixitdesk.games.dixit.view import Secrets, View


def choices(view: View) -> Sequence[Move]:
    if view.own is not None:
        return _of_seat(view, view.own) if view.own.player in view.waiting_for else []
    match view.phase:
        case _ if view.waiting_for:
            return []
        case Phase.GIVE:
            return [entries.LayOut()]
        case Phase.VOTE:
            return [entries.Reveal()]
        case Phase.CLAIM if view.real and view.real.ballots:
            return _some_claims(view, view.real.ballots)
        case Phase.SCORED:
            return [entries.NextTurn(), *([entries.ShareWin()] if view.contenders else [])]
        case Phase.DISPUTE:
            return [entries.StopThere(), entries.PlayOn()]
    return []


def _of_seat(view: View, own: Secrets) -> Sequence[Move]:
    seating, player = view.seating, own.player
    if view.phase is Phase.TELL:
        return [entries.Tell(player, card) for card in ([None] if seating.rules.party else own.hand)]
    if view.phase is Phase.GIVE:
        return [entries.Give(player, cards) for cards in combinations(own.hand, seating.cards_from(player))]
    numbers = [number for number in range(1, len(view.table) + 1) if number not in own.barred]
    traps = numbers if seating.rules.party and player == view.storyteller else [None]
    votes = (vote for count in range(seating.votes_allowed) for vote in combinations(numbers, count + 1))
    return [entries.Vote(player, vote, trap) for vote in votes for trap in traps]


def _some_claims(view: View, ballots: Ballots) -> Sequence[Move]:
    """Real cards can lie in millions of orders, so these are only the rotations of one."""
    seating = view.seating
    owners: list[PlayerId] = []
    for player in view.players:
        if not (seating.rules.teams and player in ballots.votes):
            owners += [player] * seating.cards_from(player)
    orders = (tuple(owners[shift:] + owners[:shift]) for shift in range(len(owners)))
    return [
        entries.Settle(Ballots(order, ballots.votes, ballots.trap, void_own_votes=True)) for order in orders
    ]
