"""Shows a long list a page at a time, so that two thousand players cost no more than twenty."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.typed_text import unaccented
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import icon_button
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.flow import DOWN
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Box, Grow, column, middle, row
from dixitdesk.ui.kit.navigation import FocusKeepingHolder
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import BODY, Text
from dixitdesk.ui.kit.theme import Tone

_T = TypeVar("_T")
_WidgetT = TypeVar("_WidgetT", bound=QWidget)


@dataclass
class PageState:
    """The position in a paged list. It outlives the widgets, so that a change does not lose it."""

    page: int = 0
    pages: int = 1
    search: str = ""

    def select(self, items: Sequence[_T], size: int, *, wrap: bool = True) -> Sequence[_T]:
        """The items on the current page, after bringing `page` within `pages`."""
        self.pages = max(math.ceil(len(items) / size), 1)
        self.page = self.page % self.pages if wrap else min(max(self.page, 0), self.pages - 1)
        return items[self.page * size : (self.page + 1) * size]

    def caption(self, language: Language) -> str:
        words = language.translate("Hall", "Page {page} of {pages}")
        return words.format(page=self.page + 1, pages=self.pages)


class Pager(Box, Generic[_T]):
    """A list with buttons that turn its pages. With `words`, a list of several pages can be searched."""

    def __init__(
        self,
        language: Language,
        items: Sequence[_T],
        build: Callable[[Sequence[_T]], QWidget],
        state: PageState,
        *,
        size: int,
        words: Callable[[_T], str] | None = None,
        scrolls: bool = True,
    ) -> None:
        super().__init__(DOWN, gap=0.1)
        self._language, self._items, self._build, self._state = language, items, build, state
        self._size, self._words, self._scrolls = size, words, scrolls
        self._page, self._turner = FocusKeepingHolder(), FocusKeepingHolder()
        self.search: Field | None = None
        self.found = items
        self._shown: list[_T] | None = None
        self._index: list[tuple[_T, str]] = []
        if words is not None and len(items) > size:
            caption = language.translate("Hall", "Find a name")
            self.search = Field(caption, state.search, caption)
            self.search.setObjectName("search")
            self.search.end(False)
            self.search.textChanged.connect(self._find)
        bar = row(Grow(self.search), self._turner) if self.search else self._turner
        self.add(bar if len(items) > size else None, Grow(self._page))
        self._show()

    def _find(self, text: str) -> None:
        self._state.search, self._state.page = text, 0
        self._show()

    def _turn(self, step: int) -> None:
        self._state.page += step
        self._show()
        announce(self, self._state.caption(self._language))

    def _show(self) -> None:
        language, state, words = self._language, self._state, self._words
        wanted = unaccented(state.search).split() if self.search else []
        self.found = self._items
        if wanted and words is not None:
            self._index = self._index or [(item, unaccented(words(item))) for item in self._items]
            self.found = [item for item, known in self._index if all(part in known for part in wanted)]
        shown = state.select(self.found, self._size)
        # Most characters of a name that is being typed leave the page as it is.
        if list(shown) != self._shown:
            self._shown, nobody = list(shown), language.translate("Hall", "Nobody has that name.")
            content = column(self._build(shown) if shown else Text(nobody, BODY, Tone.SOFT), Grow())
            self._page.hold(Scroller(content) if self._scrolls else content)
        if state.pages > 1:
            back, forward = (page_button(language, step, self._turn) for step in (-1, 1))
            self._turner.hold(middle(back, Text(state.caption(language), BODY, Tone.SOFT), forward, gap=0.2))
        else:
            self._turner.hold(None)


def page_button(language: Language, step: int, turn: Callable[[int], object]) -> QWidget:
    if step < 0:
        icon, caption = Icon.LEFT, language.translate("Hall", "Previous page")
    else:
        icon, caption = Icon.RIGHT, language.translate("Hall", "Next page")
    button = icon_button(icon, caption, lambda: turn(step))
    button.setObjectName(f"page{step:+}")
    button.repeats = True
    return button


def grid(cells: Sequence[QWidget], width: float) -> QWidget:
    """Cells of one width, as many a line as fit."""
    return middle(*(column(Grow(cell), width=width) for cell in cells), gap=0.1)


def named(widget: _WidgetT, name: str) -> _WidgetT:
    """So that the focus finds its way back when the screen is rebuilt."""
    widget.setObjectName(name)
    return widget
