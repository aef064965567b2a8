"""The columns of the Tables tab, whose rows are the tables' numbers."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache

from dixitdesk.engine.errors import Refusal
from dixitdesk.language import Language
from dixitdesk.tournament import wording
from dixitdesk.tournament.state import Round, Table, Tournament
from dixitdesk.ui.kit.text import RIGHT
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.tournament.base import TournamentScreenBase
from dixitdesk.ui.tournament.table_game import game_under_way
from dixitdesk.ui.tournament.views.model import TableColumn


def seats_line(language: Language, state: Tournament, table: Table) -> str:
    """In seat order, or with the scores and the best first."""
    if (scores := table.scores) is None:
        return " · ".join(state.names[player] for player in table.players)
    best_first = sorted(scores, key=lambda player: -scores[player])
    return " · ".join(f"{state.names[each]} {wording.number(language, scores[each])}" for each in best_first)


def table_columns(
    screen: TournamentScreenBase, played: Round, repeats: Mapping[int, int]
) -> list[TableColumn[int]]:
    language, state, session = screen.language, screen.state, screen.tournament_session
    linked: set[int] = set()
    with suppress(Refusal):
        linked = session.store.linked_tables(session.id, played.number)

    def name(number: int) -> str:
        table = played.table(number)
        return str(number) if table.gives_points else f"{number} · {wording.stage_name(language, table)}"

    @cache
    def slip(number: int) -> str:
        table = played.table(number)
        if table.short:
            return language.translate("Standings", "short game")
        if not table.is_open:
            return language.translate("Tables", "played")
        if number in linked and game_under_way(screen.context, session, played, table):
            return language.translate("Tables", "in the app")
        return language.translate("Tables", "still out")

    def tone(number: int) -> Tone:
        return Tone.PLAIN if played.table(number).is_open else Tone.SOFT

    columns: list[TableColumn[int]] = [
        TableColumn(language.translate("Printing", "Table"), name, int, tone=tone, bold=True),
        TableColumn(
            language.translate("Tables", "Slip"),
            slip,
            lambda number: not played.table(number).is_open,
            tone=tone,
        ),
        TableColumn(
            language.translate("Tables", "Players (the first begins)")
            if not played.has_results
            else language.translate("Command", "Players"),
            lambda number: seats_line(language, state, played.table(number)),
            tone=tone,
            searched=True,
            widest=12,
            fills=True,
        ),
    ]
    if repeats:
        title = language.translate("Tables", "Repeats")
        columns.append(
            TableColumn(
                title, lambda each: str(repeats.get(each, "")), lambda each: -repeats.get(each, 0), RIGHT
            )
        )
    return columns
