"""A long list that builds its rows a batch at a time."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QBoxLayout, QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.flow import DOWN
from dixitdesk.ui.kit.layout import Box, Grow, discard, middle
from dixitdesk.ui.kit.navigation import controls_in

_T = TypeVar("_T")


class LongList(Box, Generic[_T]):
    """Rows with a "Show more" button, which adds the next batch and leaves the other rows as they are.

    `first` gives at most so many items from the start. A page that rebuilds itself passes the old list's
    `shown` to the new one.
    """

    def __init__(
        self,
        language: Language,
        first: Callable[[int], Sequence[_T]],
        build_row: Callable[[_T], QWidget],
        *,
        batch: int = 20,
        shown: int = 0,
        gap: float = 0.15,
        width: float | None = None,
        direction: QBoxLayout.Direction = DOWN,
    ) -> None:
        self._rows = Box(direction, gap=gap)
        super().__init__(DOWN, self._rows, gap=gap, width=width)
        self._first, self._build_row, self._batch = first, build_row, batch
        self.shown = 0
        self._more = middle(PushButton(language.translate("SavedGames", "Show more"), self.show_more))
        self.add(self._more, Grow())
        self._extend(max(shown, batch))

    def show_more(self) -> None:
        rows = self._extend(self._batch)
        for row in rows:
            row.show()
        controls = (control for row in rows for control in (*controls_in(row), row))
        if (target := next(controls, None)) is not None:
            target.setFocus()

    def _extend(self, count: int) -> list[QWidget]:
        end = self.shown + count
        items = self._first(end + 1)
        rows = [self._build_row(item) for item in items[self.shown : end]]
        self._rows.add(*rows)
        self.shown += len(rows)
        if len(items) <= end:
            discard(self._more)
        return rows
