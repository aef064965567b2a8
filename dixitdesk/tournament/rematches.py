"""Finds and describes the pairs at a round's tables who have met before."""

from itertools import combinations

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.tournament.state import Round, Table, Tournament

_MOST_LISTED = 8


def pairs(state: Tournament, played: Round, table: Table) -> list[tuple[PlayerId, PlayerId]]:
    """None at a final or a semi-final, where the standings alone decide who meets."""
    earlier = state.rounds[: played.number - 1] if table.gives_points else ()
    seats = {
        player: {(each.number, seat.number) for each in earlier if (seat := each.table_of(player))}
        for player in table.players
    }
    return [(one, other) for one, other in combinations(table.players, 2) if seats[one] & seats[other]]


def summary(language: Language, state: Tournament, played: Round) -> str:
    """Empty where nobody meets again."""
    counts = {table.number: count for table in played.tables if (count := len(pairs(state, played, table)))}
    if not counts:
        return ""
    tables = language.translate("Tables", "%n pair(s) meet again", "", sum(counts.values()))
    where = language.translate("Tables", "table {number}: {pairs}")
    return f"{tables} ({_some([where.format(number=n, pairs=count) for n, count in counts.items()])})"


def at_table(language: Language, state: Tournament, played: Round, table: Table) -> str:
    found = [
        language.listed([state.names[one], state.names[other]]) for one, other in pairs(state, played, table)
    ]
    return language.translate("Tables", "Met before: {pairs}").format(pairs=_some(found)) if found else ""


def _some(items: list[str]) -> str:
    return " · ".join(items[:_MOST_LISTED] + ["…"] * (len(items) > _MOST_LISTED))
