"""A column whose two parts change places in some size classes."""

from collections.abc import Callable

from dixitdesk.ui.kit.flow import DOWN
from dixitdesk.ui.kit.layout import Box, Grow
from dixitdesk.ui.kit.themed_window import SizeClass, size_class_of


class SwappingColumn(Box):
    """Two parts, one above the other. Where the page may scroll, they swap to keep a button in sight."""

    def __init__(self, first: Grow, second: Grow, swaps_when: Callable[[SizeClass], bool]) -> None:
        self._parts, self._swaps_when = (first, second), swaps_when
        self._swapped: bool | None = None
        super().__init__(DOWN, gap=0.2)

    def adapt(self) -> None:
        super().adapt()
        if (swapped := self._swaps_when(size_class_of(self))) != self._swapped:
            self._swapped = swapped
            while self.flow.takeAt(0):
                pass
            self.add(*(self._parts[::-1] if swapped else self._parts))
