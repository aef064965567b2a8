"""The one layout: a column, or a row that wraps onto more lines where it is too narrow.

Qt's box layouts cannot wrap, and squeeze wrapped text below its height. Here a widget says:

- with `minimumSizeHint().width()`, the width below which it would rather have a line of its own;
- with `heightForWidth`, or else its size hints, the height that it needs. It never gets less.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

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


@dataclass(frozen=True)
class _Part:
    """A widget's wishes. Without a widget, it is spare room."""

    widget: QWidget | None
    share: int
    least: int = 0
    wish: int = 0
    most: int = _UNLIMITED
    widens: bool = False
    deepens: bool = False
    # Whether it is as tall as its line, without asking for the line to be taller.
    fills: bool = False

    def height(self, width: int) -> int:
        if self.widget is None:
            return 0
        if (height := self.widget.heightForWidth(width)) >= 0:
            return height
        shrinks = self.widget.sizePolicy().verticalPolicy().value & QSizePolicy.PolicyFlag.ShrinkFlag.value
        return max(0, (self.widget.minimumSizeHint() if shrinks else self.widget.sizeHint()).height())


@dataclass(frozen=True)
class _Line:
    cells: Sequence[tuple[_Part, int]]
    height: int
    share: int


class Flow(QLayout):
    """Qt's own activation is off, because it measures every ancestor again for each nested layout."""

    def __init__(self, parent: QWidget, direction: QBoxLayout.Direction) -> None:
        self._entries: list[tuple[QLayoutItem | None, int]] = []
        self._lines_by_width: dict[int, list[_Line]] = {}
        self._direction, self._gap, self._margins = direction, 0, QMargins()
        self._width: int | None = None
        self._least: int | None = None
        self._arranged_in: QRect | None = None
        super().__init__(parent)
        self.setEnabled(False)
        self.setContentsMargins(0, 0, 0, 0)

    def shape(self, gap: int, margins: QMargins, width: int | None, least: int | None) -> None:
        """`width` is what it takes where it can, and `least` what it will do with before its row wraps."""
        self._gap, self._margins, self._width, self._least = gap, margins, width, least
        self.invalidate()

    def turn(self, direction: QBoxLayout.Direction) -> None:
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

    # What Qt asks of a layout.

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
        """One that was never measured has nobody to tell."""
        self._arranged_in = None
        if vars(self).pop("_parts", None) is not None and (widget := self.parentWidget()):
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
        total = self._total([part.least for part in self._parts])
        return QSize(self._least or self._width or total, 0)

    def sizeHint(self) -> QSize:
        total = self._total([part.wish for part in self._parts])
        return QSize(self._width or total, 0)

    def expandingDirections(self) -> Qt.Orientation:
        widens = self._width is None and any(part.widens for part in self._parts)
        return _DIRECTIONS[widens, any(part.deepens for part in self._parts)]

    def setGeometry(self, box: QRect) -> None:
        lines, inner = self._lines(box.width()), box.marginsRemoved(self._margins)
        spare = max(0, inner.height() - self._height_of(lines))
        shares = sum(line.share for line in lines)
        y = inner.top() + (0 if shares else spare // 2)
        for line in lines:
            height = line.height + (spare * line.share // shares if shares else 0)
            self._place(line, QRect(inner.left(), y, inner.width(), height))
            y += height + (self._gap if line.height else 0)

    # The sums.

    def _items(self) -> list[QLayoutItem]:
        return [item for item, _ in self._entries if item is not None]

    @cached_property
    def _parts(self) -> list[_Part]:
        parts = [self._part(item, share) for item, share in self._entries if not (item and item.isEmpty())]
        return parts[::-1] if self._direction is BACKWARDS else parts

    def _part(self, item: QLayoutItem | None, share: int) -> _Part:
        grows = bool(share)
        widens, deepens = grows and self._direction is not DOWN, grows and self._direction is DOWN
        if item is None or (widget := item.widget()) is None:
            return _Part(None, share, widens=widens, deepens=deepens)
        expands, inner, policy = item.expandingDirections(), widget.layout(), widget.sizePolicy()
        least = max(0, widget.minimumSizeHint().width())
        wish, most = max(least, widget.sizeHint().width()), _UNLIMITED
        if policy.horizontalPolicy() == QSizePolicy.Policy.Fixed:
            least = most = wish
        elif isinstance(inner, Flow) and inner._width is not None:
            most = wish
        widens, deepens = widens or _HORIZONTAL in expands, deepens or _VERTICAL in expands
        fills = deepens or isinstance(inner, Flow) or policy.verticalPolicy() == QSizePolicy.Policy.Minimum
        return _Part(widget, share, least, wish, most, widens, deepens, fills)

    def _total(self, widths: list[int]) -> int:
        content = max(widths, default=0) if self._direction is DOWN else sum(widths) + self._gaps(self._parts)
        return content + self._margins.left() + self._margins.right()

    def _gaps(self, parts: Sequence[_Part]) -> int:
        return self._gap * max(0, sum(part.widget is not None for part in parts) - 1)

    def _height_of(self, lines: Sequence[_Line]) -> int:
        heights = [line.height for line in lines if line.height]
        return sum(heights) + self._gap * max(0, len(heights) - 1)

    def _lines(self, width: int) -> list[_Line]:
        if width not in self._lines_by_width:
            room = max(1, width - self._margins.left() - self._margins.right())
            lines = self._stacked(room) if self._direction is DOWN else self._wrapped(room)
            self._lines_by_width[width] = list(lines)
        return self._lines_by_width[width]

    def _stacked(self, room: int) -> Iterator[_Line]:
        anyone_grows = any(part.share for part in self._parts)
        for part in self._parts:
            width = min(room, part.most)
            yield _Line([(part, width)], part.height(width), part.share if anyone_grows else part.deepens)

    def _wrapped(self, room: int) -> Iterator[_Line]:
        for parts in self._broken(room):
            cells = list(zip(parts, _widths(parts, room - self._gaps(parts)), strict=True))
            height = max((part.height(width) for part, width in cells), default=0)
            yield _Line(cells, height, any(part.deepens for part in parts))

    def _broken(self, room: int) -> list[list[_Part]]:
        """As few lines as will do, about equally full. Spare room at either end is on every line."""
        widgets = [part for part in self._parts if part.widget is not None]
        if len(fewest := self._filled(widgets, room, len(widgets))) < 2:
            return [self._parts]
        even = self._filled(widgets, room, -(-len(widgets) // len(fewest)))
        before, after = ([end] if end.widget is None else [] for end in (self._parts[0], self._parts[-1]))
        return [[*before, *line, *after] for line in (even if len(even) == len(fewest) else fewest)]

    def _filled(self, parts: Sequence[_Part], room: int, most: int) -> list[list[_Part]]:
        lines: list[list[_Part]] = []
        used = 0
        for part in parts:
            used += self._gap + part.least
            if not lines or used > room or len(lines[-1]) == most:
                lines.append([])
                used = part.least
            lines[-1].append(part)
        return lines

    def _place(self, line: _Line, box: QRect) -> None:
        used = sum(width for _, width in line.cells) + self._gaps([part for part, _ in line.cells])
        x = box.left() + (box.width() - used) // 2
        for part, width in line.cells:
            if part.widget is not None:
                height = box.height() if part.fills else part.height(width)
                part.widget.setGeometry(x, box.top() + (box.height() - height) // 2, width, height)
                x += self._gap
            x += width


def _widths(parts: Sequence[_Part], room: int) -> list[int]:
    """Those without a share get their wish, as far as the others can spare it. The rest goes by shares."""
    slack = room - sum(part.least for part in parts)
    if slack <= 0:
        return [min(part.least, room) for part in parts]
    wanted = sum(part.wish - part.least for part in parts if not part.share)
    granted = min(1, slack / wanted) if wanted else 0
    widths = [part.least + (0 if part.share else int((part.wish - part.least) * granted)) for part in parts]
    if not any(part.share for part in parts):
        anyone_widens = any(part.widens for part in parts)
        takers = [part.most == _UNLIMITED and part.widens == anyone_widens for part in parts]
        extra = (room - sum(widths)) // max(1, sum(takers))
        return [width + extra * takes for width, takes in zip(widths, takers, strict=True)]
    # Whoever needs more than their share takes that first, and so leaves less for the others.
    sharers = sorted(
        (index for index, part in enumerate(parts) if part.share),
        key=lambda index: -parts[index].least / parts[index].share,
    )
    left = room - sum(width for width, part in zip(widths, parts, strict=True) if not part.share)
    shares = sum(part.share for part in parts)
    for index in sharers:
        part = parts[index]
        widths[index] = min(part.most, max(part.least, left * part.share // shares))
        left, shares = left - widths[index], shares - part.share
    return widths


class FlowWidget(QWidget):
    def __init__(self, direction: QBoxLayout.Direction) -> None:
        super().__init__()
        self.flow = Flow(self, direction)

    def sizeHint(self) -> QSize:
        """Qt's would lay everything out at this width, only for a height that nobody asks for."""
        return self.flow.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.flow.arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self.flow.arrange()
