"""The dialog with the rankings by category and by club."""

from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.tournament import wording
from dixitdesk.tournament.documents import Ranking, StandingsRow
from dixitdesk.tournament.export.results import other_rankings
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.text import RIGHT
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.tournament.base import TournamentScreenBase
from dixitdesk.ui.tournament.player_picker import choose
from dixitdesk.ui.tournament.views.columns import place_and_name
from dixitdesk.ui.tournament.views.model import RowModel, TableColumn
from dixitdesk.ui.tournament.views.table import DataTable

_ROWS_SHOWN = 12


def rankings_button(screen: TournamentScreenBase) -> PushButton | None:
    """None in a tournament without categories or clubs."""
    players = screen.state.players.values()
    labels = {player.group for player in players if player.group}
    if not screen.state.has_results or not (len(labels) > 1 or any(player.category for player in players)):
        return None
    caption = screen.language.translate("Standings", "By category or club")
    return PushButton(caption, partial(_choose, screen, caption), ButtonStyle.BARE)


def _choose(screen: TournamentScreenBase, title: str) -> None:
    found = other_rankings(screen.language, screen.state, screen.tournament_session.standings)
    if len(found) == 1:
        _show(screen, found[0])
    elif found:
        choose(screen, title, {ranking.title: partial(_show, screen, ranking) for ranking in found})
    else:
        screen.offer(title, screen.language.translate("Standings", "Too few of them have played yet."), [])


def _show(screen: TournamentScreenBase, ranking: Ranking) -> None:
    language = screen.language

    detail = language.translate("Printing", "Club or family")
    if ranking.of_clubs:
        detail = language.translate("Command", "Players")
    columns: list[TableColumn[StandingsRow]] = [
        *place_and_name(language),
        TableColumn(
            language.translate("Printing", "Points"),
            lambda each: wording.number(language, each.points),
            lambda each: -each.points,
            RIGHT,
        ),
        TableColumn(detail, lambda each: each.group, widest=10, fills=True),
    ]

    def body(_: Dialog) -> QWidget:
        table = DataTable(ranking.title, RowModel(columns, ranking.rows))
        table.fewest_rows = min(len(ranking.rows), _ROWS_SHOWN)
        return table

    close = [DialogButton(language.translate("App", "OK"))]
    screen.open(Dialog(ranking.title, ranking.note, close, body=body, width=48))
