"""Finds and describes the pairs at a round's tables who have met before."""

from itertools import combinations

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.tournament.state import Round, Table, Tournament

_MOST_LISTED = 8


def pairs(state: Tournament, played: Round, table: Table) -> list[tuple[PlayerId, PlayerId]]:
    """None at a final or a semi-final, where the standings alone decide who meets."""
    met: set[tuple[PlayerId, PlayerId]] = set()
    for earlier in state.rounds[: played.number - 1] if table.gives_points else ():
        sat: dict[int, list[PlayerId]] = {}
        for player in table.players:
            if seat := earlier.table_of(player):
                sat.setdefault(seat.number, []).append(player)
        met.update(
            pair for together in sat.values() if len(together) > 1 for pair in combinations(together, 2)
        )
    return [pair for pair in combinations(table.players, 2) if pair in met]


def counts(state: Tournament, played: Round) -> dict[int, int]:
    """By the number of each table that has any."""
    return {table.number: count for table in played.tables if (count := len(pairs(state, played, table)))}


def at_table(language: Language, state: Tournament, played: Round, table: Table) -> str:
    found = [
        language.listed([state.names[one], state.names[other]]) for one, other in pairs(state, played, table)
    ]
    return language.translate("Tables", "Met before: {pairs}").format(pairs=_some(found)) if found else ""


def _some(items: list[str]) -> str:
    return " · ".join(items[:_MOST_LISTED] + ["…"] * (len(items) > _MOST_LISTED))
