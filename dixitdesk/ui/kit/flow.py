"""The app's only layout: a column, or a row that wraps onto more lines where it is too narrow.

Qt's box layouts cannot wrap, and squeeze wrapped text below its height. Here a widget says:

- with `minimumSizeHint().width()`, the width below which it would rather have a line of its own;
- with `heightForWidth`, or else its size hints, the height that it needs. It never gets less.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, QMargins, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QLayoutItem, QSizePolicy, QWidget, QWidgetItem

ACROSS, DOWN = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
BACKWARDS = QBoxLayout.Direction.RightToLeft
_UNLIMITED = 1 << 24
_HORIZONTAL, _VERTICAL = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
_DIRECTIONS = {
    (False, False): Qt.Orientation(0),
    (True, False): _HORIZONTAL,
    (False, True): _VERTICAL,
    (True, True): _HORIZONTAL | _VERTICAL,
}


class _Cell(NamedTuple):
    """A widget's size constraints. Without a widget, it is a stretch."""

    widget: QWidget | None
    share: int
    least: int = 0
    preferred: int = 0
    most: int = _UNLIMITED
    grows_x: bool = False
    grows_y: bool = False
    # Whether it is as tall as its line, without asking for the line to be taller.
    fills: bool = False

    def bounded(self, width: int) -> int:
        return min(self.most, max(self.least, width))

    def height(self, width: int) -> int:
        if self.widget is None:
            return 0
        if (height := self.widget.heightForWidth(width)) >= 0:
            return height
        shrinks = self.widget.sizePolicy().verticalPolicy().value & QSizePolicy.PolicyFlag.ShrinkFlag.value
        return max(0, (self.widget.minimumSizeHint() if shrinks else self.widget.sizeHint()).height())


class _Line(NamedTuple):
    cells: Sequence[tuple[_Cell, int]]
    height: int
    share: int


class Flow(QLayout):
    """A height-for-width layout that stacks or wraps its widgets, and divides spare space by their shares.

    Qt's own activation is off, because it measures every ancestor again for each nested layout.
    """

    def __init__(self, parent: QWidget, direction: QBoxLayout.Direction) -> None:
        self._entries: list[tuple[QLayoutItem | None, int]] = []
        self._lines_by_width: dict[int, list[_Line]] = {}
        self._direction, self._gap, self._margins = direction, 0, QMargins()
        self._width: int | None = None
        self._min_width: int | None = None
        self._arranged_in: QRect | None = None
        super().__init__(parent)
        self.setEnabled(False)
        self.setContentsMargins(0, 0, 0, 0)

    def set_metrics(self, gap: int, margins: QMargins, width: int | None, least: int | None) -> None:
        """Sets the spacing, the preferred `width`, and the `least` width before the parent's row wraps."""
        self._gap, self._margins, self._width, self._min_width = gap, margins, width, least
        self.invalidate()

    def set_direction(self, direction: QBoxLayout.Direction) -> None:
        self._direction = direction
        self.invalidate()

    def append(self, widget: QWidget | None, share: int = 0) -> None:
        if widget is not None:
            self.addChildWidget(widget)
        # Made here so that Python owns it. One from `addWidget` would never be deleted.
        self._entries.append((None if widget is None else QWidgetItem(widget), share))
        self.invalidate()

    def arrange(self) -> None:
        if (widget := self.parentWidget()) and (box := widget.contentsRect()) != self._arranged_in:
            self._arranged_in = box
            self.setGeometry(box)

    def still_fits(self, widget: QWidget) -> bool:
        """Whether the widget needs just the height of its line, at every width measured so far."""
        return all(
            (cell.fills or len(line.cells) == 1) and cell.height(width) == line.height
            for lines in self._lines_by_width.values()
            for line in lines
            for cell, width in line.cells
            if cell.widget is widget
        )

    # QLayout's interface.

    def addItem(self, item: QLayoutItem) -> None:
        self._entries.append((item, 0))
        self.invalidate()

    def count(self) -> int:
        return len(self._items())

    def itemAt(self, index: int) -> QLayoutItem | None:
        items = self._items()
        return items[index] if 0 <= index < len(items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        taken = self.itemAt(index)
        self._entries = [entry for entry in self._entries if taken is None or entry[0] is not taken]
        self.invalidate()
        return taken

    def invalidate(self) -> None:
        """Drops the cached sizes. A layout that was never measured need not tell its parent."""
        self._arranged_in = None
        if vars(self).pop("_cells", None) is not None and (widget := self.parentWidget()):
            self._lines_by_width.clear()
            widget.updateGeometry()
            QCoreApplication.postEvent(self, QEvent(QEvent.Type.User))

    def customEvent(self, event: QEvent) -> None:
        if (widget := self.parentWidget()) and widget.isVisible():
            self.arrange()

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return self._height_of(self._lines(width)) + self._margins.top() + self._margins.bottom()

    def minimumSize(self) -> QSize:
        total = self._total([cell.least for cell in self._cells])
        return QSize(self._min_width or self._width or total, 0)

    def sizeHint(self) -> QSize:
        total = self._total([cell.preferred for cell in self._cells])
        return QSize(self._width or total, 0)

    def expandingDirections(self) -> Qt.Orientation:
        grows_x = self._width is None and any(cell.grows_x for cell in self._cells)
        return _DIRECTIONS[grows_x, any(cell.grows_y for cell in self._cells)]

    def setGeometry(self, box: QRect) -> None:
        lines, inner = self._lines(box.width()), box.marginsRemoved(self._margins)
        spare = max(0, inner.height() - self._height_of(lines))
        shares = sum(line.share for line in lines)
        y = inner.top() + (0 if shares else spare // 2)
        for line in lines:
            height = line.height + (spare * line.share // shares if shares else 0)
            self._place(line, QRect(inner.left(), y, inner.width(), height))
            y += height + (self._gap if line.height else 0)

    # Measuring and placing.

    def _items(self) -> list[QLayoutItem]:
        return [item for item, _ in self._entries if item is not None]

    @cached_property
    def _cells(self) -> list[_Cell]:
        cells = [self._measure(item, share) for item, share in self._entries if not (item and item.isEmpty())]
        return cells[::-1] if self._direction is BACKWARDS else cells

    def _measure(self, item: QLayoutItem | None, share: int) -> _Cell:
        grows_x = bool(share) and self._direction is not DOWN
        grows_y = bool(share) and self._direction is DOWN
        if item is None or (widget := item.widget()) is None:
            return _Cell(None, share, grows_x=grows_x, grows_y=grows_y)
        expands, inner, policy = item.expandingDirections(), widget.layout(), widget.sizePolicy()
        least = max(0, widget.minimumSizeHint().width())
        preferred, most = max(least, widget.sizeHint().width()), _UNLIMITED
        if policy.horizontalPolicy() == QSizePolicy.Policy.Fixed:
            least = most = preferred
        elif isinstance(inner, Flow) and inner._width is not None:
            most = preferred
        grows_x, grows_y = grows_x or _HORIZONTAL in expands, grows_y or _VERTICAL in expands
        fills = grows_y or isinstance(inner, Flow) or policy.verticalPolicy() == QSizePolicy.Policy.Minimum
        return _Cell(widget, share, least, preferred, most, grows_x, grows_y, fills)

    def _total(self, widths: list[int]) -> int:
        content = max(widths, default=0) if self._direction is DOWN else sum(widths) + self._gaps(self._cells)
        return content + self._margins.left() + self._margins.right()

    def _gaps(self, cells: Sequence[_Cell]) -> int:
        return self._gap * max(0, sum(cell.widget is not None for cell in cells) - 1)

    def _height_of(self, lines: Sequence[_Line]) -> int:
        heights = [line.height for line in lines if line.height]
        return sum(heights) + self._gap * max(0, len(heights) - 1)

    def _lines(self, width: int) -> list[_Line]:
        if width not in self._lines_by_width:
            available = max(1, width - self._margins.left() - self._margins.right())
            lines = self._stacked(available) if self._direction is DOWN else self._wrapped(available)
            self._lines_by_width[width] = list(lines)
        return self._lines_by_width[width]

    def _stacked(self, available: int) -> Iterator[_Line]:
        any_share = any(cell.share for cell in self._cells)
        for cell in self._cells:
            width = min(available, cell.most)
            yield _Line([(cell, width)], cell.height(width), cell.share if any_share else cell.grows_y)

    def _wrapped(self, available: int) -> Iterator[_Line]:
        for cells in self._break_lines(available):
            sized = list(zip(cells, _widths(cells, available - self._gaps(cells)), strict=True))
            height = max((cell.height(width) for cell, width in sized), default=0)
            yield _Line(sized, height, any(cell.grows_y for cell in cells))

    def _break_lines(self, available: int) -> list[list[_Cell]]:
        """As few lines as will do, about equally full. A stretch at either end is on every line."""
        widgets = [cell for cell in self._cells if cell.widget is not None]
        if len(fewest := self._fill_lines(widgets, available, len(widgets))) < 2:
            return [self._cells]
        even = self._fill_lines(widgets, available, -(-len(widgets) // len(fewest)))
        before, after = ([end] if end.widget is None else [] for end in (self._cells[0], self._cells[-1]))
        return [[*before, *line, *after] for line in (even if len(even) == len(fewest) else fewest)]

    def _fill_lines(self, cells: Sequence[_Cell], available: int, most: int) -> list[list[_Cell]]:
        lines: list[list[_Cell]] = []
        used = 0
        for cell in cells:
            used += self._gap + cell.least
            if not lines or used > available or len(lines[-1]) == most:
                lines.append([])
                used = cell.least
            lines[-1].append(cell)
        return lines

    def _place(self, line: _Line, box: QRect) -> None:
        used = sum(width for _, width in line.cells) + self._gaps([cell for cell, _ in line.cells])
        x = box.left() + (box.width() - used) // 2
        for cell, width in line.cells:
            if cell.widget is not None:
                height = box.height() if cell.fills else cell.height(width)
                cell.widget.setGeometry(x, box.top() + (box.height() - height) // 2, width, height)
                x += self._gap
            x += width


def update_height(widget: QWidget) -> None:
    """`updateGeometry` for a widget whose width does not follow its content. Mostly it lays nothing out."""
    parent = widget.parentWidget()
    if not (isinstance(parent, FlowWidget) and parent.flow.still_fits(widget)):
        widget.updateGeometry()


def _widths(cells: Sequence[_Cell], available: int) -> list[int]:
    """Cells without a share get their preferred width, as far as it fits. The rest is divided by shares."""
    slack = available - sum(cell.least for cell in cells)
    if slack <= 0:
        return [min(cell.least, available) for cell in cells]
    wanted = sum(cell.preferred - cell.least for cell in cells if not cell.share)
    granted = min(1, slack / wanted) if wanted else 0
    widths = [
        cell.least + (0 if cell.share else int((cell.preferred - cell.least) * granted)) for cell in cells
    ]
    if not any(cell.share for cell in cells):
        any_grows = any(cell.grows_x for cell in cells)
        takers = [cell.most == _UNLIMITED and cell.grows_x == any_grows for cell in cells]
        extra = (available - sum(widths)) // max(1, sum(takers))
        return [width + extra * takes for width, takes in zip(widths, takers, strict=True)]
    left = available - sum(width for width, cell in zip(widths, cells, strict=True) if not cell.share)
    sharers = {index: cell for index, cell in enumerate(cells) if cell.share}
    while sharers:
        shares = sum(cell.share for cell in sharers.values())
        taken = sum(cell.bounded(math.ceil(left * cell.share / shares)) for cell in sharers.values())
        # The cell whose bound distorts the shares most is settled first, and the others divide the rest.
        if taken >= left:
            index = max(sharers, key=lambda index: cells[index].least / cells[index].share)
        else:
            index = min(sharers, key=lambda index: cells[index].most / cells[index].share)
        cell = sharers.pop(index)
        widths[index] = cell.bounded(left * cell.share // shares)
        left -= widths[index]
    return widths


class FlowWidget(QWidget):
    """A widget that is laid out by a `Flow`."""

    def __init__(self, direction: QBoxLayout.Direction) -> None:
        super().__init__()
        self.flow = Flow(self, direction)

    def sizeHint(self) -> QSize:
        """Qt's would lay everything out at this width, only for a height that nobody asks for."""
        return self.flow.sizeHint()

    def minimumSizeHint(self) -> QSize:
        """Like `heightForWidth`, this saves a slow round trip through Qt for each nested layout."""
        return self.flow.minimumSize().grownBy(self.contentsMargins())

    def heightForWidth(self, width: int) -> int:
        margins = self.contentsMargins()
        inner = self.flow.heightForWidth(width - margins.left() - margins.right())
        return inner + margins.top() + margins.bottom()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.flow.arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self.flow.arrange()
