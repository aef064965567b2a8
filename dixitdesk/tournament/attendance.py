"""Works out who has come, and the changes that a tick at the door stands for."""

from dixitdesk.engine.contract import PlayerId
from dixitdesk.tournament.changes import AnyChange, CheckIn, Drop, NoShow
from dixitdesk.tournament.state import Tournament


def present(state: Tournament) -> frozenset[PlayerId]:
    """Until the door is used nobody is ticked, though everyone would get a seat."""
    return frozenset(state.active if state.rounds or state.door_used else ())


def arrival(state: Tournament, player: PlayerId) -> CheckIn:
    """The first tick of the day says that all the others have yet to come."""
    others = tuple(each for each in state.active if each != player)
    is_first = player not in state.out and others
    return CheckIn(others, here=False) if is_first else CheckIn((player,), here=True)


def no_show(state: Tournament, player: PlayerId, number: int) -> NoShow:
    """Someone who sits in no other round never came, unless they are waiting for the next."""
    sits_elsewhere = any(each.table_of(player) for each in state.rounds if each.number != number)
    is_gone = number == len(state.rounds) or player in state.out
    return NoShow(player, number, absent=is_gone and not sits_elsewhere)


def departure(state: Tournament, player: PlayerId) -> AnyChange:
    """Someone who has played keeps their results. Anyone else never came, and is not ranked."""
    if state.present_round and (table := state.present_round.table_of(player)) and table.is_open:
        return no_show(state, player, len(state.rounds))
    return Drop(player) if state.has_sat(player) else CheckIn((player,), here=False)
