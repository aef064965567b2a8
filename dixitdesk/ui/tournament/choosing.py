"""Sheets that ask for one player, or one table, out of any number."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.tournament import wording
from dixitdesk.typed_text import unaccented
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import Pill
from dixitdesk.ui.shell.sheets import Sheet
from dixitdesk.ui.tournament.office import Office
from dixitdesk.ui.tournament.pages import Bookmark, Pages, grid

_A_PAGE = 15


def choose(office: Office, title: str, actions: Mapping[str, Action], about: str = "") -> None:
    """Enter in the search field takes the only match."""
    bookmark = Bookmark()

    def body(sheet: Sheet) -> QWidget:
        def buttons(captions: Sequence[str]) -> QWidget:
            return grid([Pill(caption, sheet.closing(actions[caption])) for caption in captions], 15.5)

        def take_the_match() -> None:
            if len(pages.found) == 1:
                sheet.closing(actions[pages.found[0]])()

        pages = Pages(
            office.language, list(actions), buttons, bookmark, size=_A_PAGE, words=str, scrolls=False
        )
        sheet.first_focus = pages.search or pages.findChild(Pill)
        if pages.search is not None:
            pages.search.returnPressed.connect(take_the_match)
        return pages

    office.open(Sheet(title, about, [office.cancel()], body=body, width=50, gold=False))


def choose_player(
    office: Office,
    title: str,
    players: Iterable[PlayerId],
    then: Callable[[PlayerId], object],
    about: str = "",
) -> None:
    state = office.state

    def caption(player: PlayerId) -> str:
        table = state.present_round.table_of(player) if state.present_round else None
        seat = f" · {wording.table_number(office.language, table.number)}" if table else ""
        return state.names[player] + seat

    in_order = sorted(players, key=lambda player: unaccented(state.names[player]))
    choose(office, title, {caption(player): partial(then, player) for player in in_order}, about)
