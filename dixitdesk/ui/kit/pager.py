"""A long list, a page at a time, so that two thousand players cost no more than twenty."""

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
from dixitdesk.ui.kit.layout import Box, Grow, Holder, column, enabled_child, middle, row
from dixitdesk.ui.kit.navigation import controls_in
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import BODY, Text
from dixitdesk.ui.kit.theme import Tone

_T = TypeVar("_T")


@dataclass
class PageState:
    """Outlives the widgets, so that a change leaves the list where it was."""

    page: int = 0
    search: str = ""


class FocusKeepingHolder(Holder):
    """A part of a screen that is rebuilt by itself. The focus is not lost with it."""

    def hold(self, content: QWidget | None) -> None:
        focused = self.window().focusWidget()
        name = focused.objectName() if focused is not None and self.isAncestorOf(focused) else None
        super().hold(content)
        if name is not None and (
            target := enabled_child(self, name) or next(iter(controls_in(self.window())), None)
        ):
            target.setFocus()


class Pager(Box, Generic[_T]):
    """With `words`, a list of several pages can be searched."""

    def __init__(
        self,
        language: Language,
        items: Sequence[_T],
        build: Callable[[Sequence[_T]], QWidget],
        bookmark: PageState,
        *,
        size: int,
        words: Callable[[_T], str] | None = None,
        scrolls: bool = True,
    ) -> None:
        super().__init__(DOWN, gap=0.1)
        self._language, self._items, self._build, self._bookmark = language, items, build, bookmark
        self._size, self._words, self._scrolls = size, words, scrolls
        self._page, self._turner = FocusKeepingHolder(), FocusKeepingHolder()
        self.search: Field | None = None
        self.found = items
        self._shown: list[_T] | None = None
        self._index: list[tuple[_T, str]] = []
        if words is not None and len(items) > size:
            caption = language.translate("Hall", "Find a name")
            self.search = Field(caption, bookmark.search, caption)
            self.search.setObjectName("search")
            self.search.end(False)
            self.search.textChanged.connect(self._find)
        bar = row(Grow(self.search), self._turner) if self.search else self._turner
        self.add(bar if len(items) > size else None, Grow(self._page))
        self._show()

    def _find(self, text: str) -> None:
        self._bookmark.search, self._bookmark.page = text, 0
        self._show()

    def _turn(self, step: int) -> None:
        self._bookmark.page += step
        announce(self, self._show())

    def _show(self) -> str:
        language, bookmark, words = self._language, self._bookmark, self._words
        wanted = unaccented(bookmark.search).split() if self.search else []
        self.found = self._items
        if wanted and words is not None:
            self._index = self._index or [(item, unaccented(words(item))) for item in self._items]
            self.found = [item for item, known in self._index if all(part in known for part in wanted)]
        pages = max(-(-len(self.found) // self._size), 1)
        bookmark.page %= pages
        shown = self.found[bookmark.page * self._size :][: self._size]
        # Most letters of a name that is being typed leave the page as it is.
        if list(shown) != self._shown:
            self._shown, nobody = list(shown), language.translate("Hall", "Nobody has that name.")
            content = column(self._build(shown) if shown else Text(nobody, BODY, Tone.SOFT), Grow())
            self._page.hold(Scroller(content) if self._scrolls else content)
        position = language.translate("Hall", "Page {page} of {pages}").format(
            page=bookmark.page + 1, pages=pages
        )
        turner = middle(self._arrow(-1), Text(position, BODY, Tone.SOFT), self._arrow(1), gap=0.2)
        self._turner.hold(turner if pages > 1 else None)
        return position

    def _arrow(self, step: int) -> QWidget:
        if step < 0:
            icon, caption = Icon.LEFT, self._language.translate("Hall", "Previous page")
        else:
            icon, caption = Icon.RIGHT, self._language.translate("Hall", "Next page")
        button = icon_button(icon, caption, lambda: self._turn(step))
        button.setObjectName(f"page{step:+}")
        button.repeats = True
        return button


def grid(cells: Sequence[QWidget], width: float) -> QWidget:
    """Cells of one width, as many a line as fit."""
    return middle(*(column(Grow(cell), width=width) for cell in cells), gap=0.1)


def named(widget: QWidget, name: str) -> QWidget:
    """So that the focus finds its way back when the screen is rebuilt."""
    widget.setObjectName(name)
    return widget
