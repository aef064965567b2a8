"""Shows a long list a page at a time."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import icon_button
from dixitdesk.ui.kit.flow import DOWN
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Box, Grow, column, middle
from dixitdesk.ui.kit.navigation import FocusKeepingHolder
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import BODY, Text
from dixitdesk.ui.kit.theme import Tone

_T = TypeVar("_T")


@dataclass
class PageState:
    """The position in a paged list. It outlives the widgets, so that a change does not lose it."""

    page: int = 0
    pages: int = 1

    def select(self, items: Sequence[_T], size: int, *, wrap: bool = True) -> Sequence[_T]:
        """The items on the current page, after bringing `page` within `pages`."""
        self.pages = max(math.ceil(len(items) / size), 1)
        self.page = self.page % self.pages if wrap else min(max(self.page, 0), self.pages - 1)
        return items[self.page * size : (self.page + 1) * size]

    def caption(self, language: Language) -> str:
        words = language.translate("Organiser", "Page {page} of {pages}")
        return words.format(page=self.page + 1, pages=self.pages)


class Pager(Box, Generic[_T]):
    """A list with buttons that turn its pages."""

    def __init__(
        self,
        language: Language,
        items: Sequence[_T],
        build: Callable[[Sequence[_T]], QWidget],
        state: PageState,
        *,
        size: int,
    ) -> None:
        super().__init__(DOWN, gap=0.1)
        self._language, self._items, self._build, self._state = language, items, build, state
        self._size = size
        self._page, self._turner = FocusKeepingHolder(), FocusKeepingHolder()
        self.add(self._turner if len(items) > size else None, Grow(self._page))
        self._show()

    def _turn(self, step: int) -> None:
        self._state.page += step
        self._show()
        announce(self, self._state.caption(self._language))

    def _show(self) -> None:
        language, state = self._language, self._state
        self._page.hold(Scroller(column(self._build(state.select(self._items, self._size)), Grow())))
        if state.pages > 1:
            back, forward = (page_button(language, step, self._turn) for step in (-1, 1))
            self._turner.hold(middle(back, Text(state.caption(language), BODY, Tone.SOFT), forward, gap=0.2))


def page_button(language: Language, step: int, turn: Callable[[int], object]) -> QWidget:
    if step < 0:
        icon, caption = Icon.LEFT, language.translate("Organiser", "Previous page")
    else:
        icon, caption = Icon.RIGHT, language.translate("Organiser", "Next page")
    button = icon_button(icon, caption, lambda: turn(step))
    button.setObjectName(f"page{step:+}")
    button.repeats = True
    return button
