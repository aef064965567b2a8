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


def departure(state: Tournament, player: PlayerId) -> list[AnyChange]:
    """Someone who has played keeps their results. Anyone else never came, and is not ranked."""
    made: list[AnyChange] = []
    tables = [table for each in state.rounds if (table := each.table_of(player))]
    if state.present_round and (table := state.present_round.table_of(player)) and table.is_open:
        made.append(NoShow(player, len(state.rounds)))
    if len(tables) == len(made):
        made.append(CheckIn((player,), here=False))
    return made or [Drop(player)]
