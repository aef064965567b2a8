"""The dialogs that ask for one player, or one table, out of any number."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.tournament import wording
from dixitdesk.typed_text import unaccented
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import column, grid
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.tournament.base import TournamentScreenBase
from dixitdesk.ui.tournament.views.model import RowModel, TableColumn, TableState
from dixitdesk.ui.tournament.views.search import TableSearch
from dixitdesk.ui.tournament.views.table import DataTable

_MOST_BUTTONS, _ROWS_SHOWN, _PARTS = 15, 10, " · "


def choose(screen: Screen, title: str, actions: Mapping[str, Action], about: str = "") -> None:
    """A button for each caption or, where those are many, a table to search."""
    language, kept = screen.language, TableState()

    def buttons(dialog: Dialog) -> QWidget:
        made = [PushButton(caption, dialog.closing(action)) for caption, action in actions.items()]
        dialog.first_focus = next(iter(made), None)
        return grid(made, 15.5)

    def searched_table(dialog: Dialog) -> QWidget:
        def take(caption: str) -> None:
            dialog.closing(actions[caption])()

        # Apart, so that "5" finds table 5, and not each one with 5 players.
        columns: list[TableColumn[str]] = [
            TableColumn(
                language.translate("Printing", "Name"),
                lambda caption: caption.partition(_PARTS)[0],
                list(actions).index,
                bold=True,
                searched=True,
            ),
            TableColumn(
                language.translate("Preview", "Remark"),
                lambda caption: caption.partition(_PARTS)[2],
                searched=True,
            ),
        ]
        table = DataTable(title, RowModel(columns, list(actions), kept), take)
        table.fewest_rows = _ROWS_SHOWN
        dialog.first_focus = search = TableSearch(language.translate("DataTable", "Search"), table, take)
        return column(search, table, gap=0.1)

    cancel = DialogButton(language.translate("App", "Cancel"), icon=Icon.CLOSE)
    body, width = (buttons, 50) if len(actions) <= _MOST_BUTTONS else (searched_table, 36)
    screen.context.stack.open_overlay(Dialog(title, about, [cancel], body=body, width=width, gold=False))


def choose_player(
    screen: TournamentScreenBase,
    title: str,
    players: Iterable[PlayerId],
    then: Callable[[PlayerId], object],
    about: str = "",
) -> None:
    state = screen.state

    def caption(player: PlayerId) -> str:
        table = state.present_round.table_of(player) if state.present_round else None
        seat = f" · {wording.table_number(screen.language, table.number)}" if table else ""
        return state.names[player] + seat

    in_order = sorted(players, key=lambda player: unaccented(state.names[player]))
    choose(screen, title, {caption(player): partial(then, player) for player in in_order}, about)
