"""The dialogs that ask for one player, or one table, out of any number."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.tournament import wording
from dixitdesk.typed_text import unaccented
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.pager import Pager, PageState, grid
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.tournament.base import TournamentScreenBase

_A_PAGE = 15


def choose(screen: Screen, title: str, actions: Mapping[str, Action], about: str = "") -> None:
    """Enter in the search field takes the only match."""
    paging = PageState()

    def body(dialog: Dialog) -> QWidget:
        def buttons(captions: Sequence[str]) -> QWidget:
            return grid([PushButton(caption, dialog.closing(actions[caption])) for caption in captions], 15.5)

        def take_the_match() -> None:
            if len(pages.found) == 1:
                dialog.closing(actions[pages.found[0]])()

        pages = Pager(screen.language, list(actions), buttons, paging, size=_A_PAGE, words=str, scrolls=False)
        dialog.first_focus = pages.search or pages.findChild(PushButton)
        if pages.search is not None:
            pages.search.returnPressed.connect(take_the_match)
        return pages

    cancel = DialogButton(screen.language.translate("Desk", "Cancel"), icon=Icon.CLOSE)
    screen.context.stack.open_overlay(Dialog(title, about, [cancel], body=body, width=50, gold=False))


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
