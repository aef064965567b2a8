"""Rows, columns and panels whose gaps are in ems."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import Struct
from PySide6.QtCore import QEvent, QMargins, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from dixitdesk.ui.kit.flow import ACROSS, BACKWARDS, DOWN, FlowWidget
from dixitdesk.ui.kit.painting import inset, paint_rounded_rect, painting
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.kit.themed_window import Adaptive, SizeClass, size_class_of, unscaled_em

_WidgetT = TypeVar("_WidgetT", bound=QWidget)


class Grow(Struct, frozen=True):
    """A layout item that takes a share of the spare space, with a widget or empty."""

    widget: QWidget | None = None
    share: int = 1


class ShowIf(Struct, frozen=True):
    """A layout item that shows only in some size classes: `ShowIf(wide, decoration)`."""

    when: Callable[[SizeClass], bool]
    widget: QWidget
    share: int = 0


def wide(size: SizeClass) -> bool:
    return not size.narrow


def narrow(size: SizeClass) -> bool:
    return size.narrow


def roomy(size: SizeClass) -> bool:
    return not (size.narrow or size.short)


def cramped(size: SizeClass) -> bool:
    return not roomy(size)


# None is skipped, so that an optional part can stand in its place in the list.
Item = QWidget | Grow | ShowIf | None


class Box(FlowWidget, Adaptive):
    """A row or column. It takes `width` where it can, and wraps rather than go below `least`."""

    def __init__(
        self,
        direction: QBoxLayout.Direction,
        *items: Item,
        gap: float = 0.5,
        margin: tuple[float, float] = (0, 0),
        width: float | None = None,
        least: float | None = None,
    ) -> None:
        super().__init__(direction)
        self._gap, self._margin, self._widths = gap, margin, (width, least)
        self._optional: list[ShowIf] = []
        self.add(*items)
        self.adapt()

    def add(self, *items: Item) -> None:
        for item in items:
            match item:
                case Grow(widget, share):
                    self.flow.append(widget, share)
                case ShowIf(when, widget, share):
                    self.flow.append(widget, share)
                    self._optional.append(item)
                    widget.setHidden(not when(size_class_of(self)))
                case QWidget():
                    self.flow.append(item)

    def adapt(self) -> None:
        across, down = map(self._spacing, self._margin)
        width = None if self._widths[0] is None else em(self, self._widths[0])
        least = None if self._widths[1] is None else self._spacing(self._widths[1])
        self.flow.set_metrics(self._spacing(self._gap), QMargins(across, down, across, down), width, least)
        for item in self._optional:
            item.widget.setHidden(not item.when(size_class_of(self)))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self.adapt()
        super().changeEvent(event)

    def _spacing(self, ems: float) -> int:
        return em(self, ems)


class TightBox(Box):
    """A box whose gaps, margins and least width do not grow with the text scale. Pictures gain the space."""

    def _spacing(self, ems: float) -> int:
        return unscaled_em(self, ems)


def row(
    *items: Item,
    gap: float = 0.5,
    margin: tuple[float, float] = (0, 0),
    width: float | None = None,
    least: float | None = None,
) -> Box:
    return Box(ACROSS, *items, gap=gap, margin=margin, width=width, least=least)


def column(
    *items: Item,
    gap: float = 0.5,
    margin: tuple[float, float] = (0, 0),
    width: float | None = None,
    least: float | None = None,
) -> Box:
    return Box(DOWN, *items, gap=gap, margin=margin, width=width, least=least)


def middle(*items: Item, gap: float = 0.5, least: float | None = None) -> Box:
    return row(Grow(), *items, Grow(), gap=gap, least=least)


def grid(cells: Sequence[QWidget], width: float) -> QWidget:
    """Cells of one width, as many a line as fit."""
    return middle(*(column(Grow(cell), width=width) for cell in cells), gap=0.1)


class Pair(Box):
    """Two items side by side. Where they do not fit, the second comes first."""

    def __init__(self, first: Item, second: Item) -> None:
        super().__init__(ACROSS, first, second, gap=0.7)

    def adapt(self) -> None:
        super().adapt()
        self.flow.set_direction(BACKWARDS if size_class_of(self).narrow else ACROSS)


class Panel(Box):
    """A column on a rounded background."""

    def __init__(
        self,
        *items: Item,
        gap: float = 0.5,
        width: float | None = None,
        least: float | None = None,
        solid: bool = False,
    ) -> None:
        super().__init__(DOWN, *items, gap=gap, margin=(1.1, 0.9), width=width, least=least)
        self._solid = solid

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            box = inset(QRectF(self.rect()), 1)
            if self._solid:
                paint_frame(painter, box, em(self))
            else:
                paint_rounded_rect(painter, box, em(self), faded(THEME.well, 0.6), faded(THEME.outline, 0.55))


def paint_frame(painter: QPainter, box: QRectF, corner: float, *, lit: bool = False) -> None:
    """A solid panel inside a double line, like the border of a card."""
    paint_rounded_rect(painter, box, corner, THEME.raised if lit else THEME.panel, THEME.accent, corner / 11)
    if THEME.time_of_day:
        paint_rounded_rect(
            painter, inset(box, corner * 0.36), corner * 0.66, None, faded(THEME.outline, 0.5), 1
        )


class Plate(Box):
    """A small panel for one player or one fact."""

    def __init__(
        self,
        direction: QBoxLayout.Direction,
        *items: Item,
        gap: float = 0,
        least: float | None = None,
        highlighted: bool = False,
    ) -> None:
        super().__init__(direction, *items, gap=gap, margin=(0.35, 0.2), least=least)
        self.highlighted = highlighted

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            line = THEME.accent if self.highlighted else faded(THEME.outline, 0.6)
            width = em(self, 0.12) if self.highlighted else 1.5
            paint_rounded_rect(
                painter, inset(QRectF(self.rect()), width), em(self, 0.65), THEME.panel, line, width
            )


class Holder(FlowWidget):
    """Holds one widget, or none. The old one leaves the widget and accessibility trees at once."""

    def __init__(self, *, grows: bool = True) -> None:
        super().__init__(DOWN)
        self.content: QWidget | None = None
        self._share = int(grows)

    def hold(self, content: QWidget | None) -> None:
        if self.content is not None:
            discard(self.content)
        self.content = content
        if content is not None:
            self.flow.append(content, self._share)
            # Before it shows, so that it is laid out once.
            content.setGeometry(self.contentsRect())
            content.show()


class LazyHolder(Holder):
    """A holder that builds its content when it is first shown, which may be never."""

    def __init__(self, build: Callable[[], QWidget]) -> None:
        super().__init__()
        self._build = build

    def setVisible(self, visible: bool) -> None:
        if visible and self.content is None:
            self.content = self._build()
            self.flow.append(self.content)
        super().setVisible(visible)


class ManualLayoutWidget(QWidget):
    """Places its children itself, whenever its size or its font changes."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def arrange(self) -> None:
        raise NotImplementedError

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.LayoutRequest) and self.isVisible():
            self.arrange()
        return super().event(event)


def discard(widget: QWidget) -> None:
    # Or Qt would pass the focus to some neighbour, which a screen reader would begin to read.
    if (focused := widget.window().focusWidget()) and widget.isAncestorOf(focused):
        focused.clearFocus()
    # Or it would lose the window's font, and all its parts would adapt to that.
    widget.setFont(widget.font())
    # Hiding would leave it readable by a screen reader; deleting now could pull it from under its own
    # handler.
    widget.setParent(None)
    # A layout may still have a show queued for it, which would now open it as a window.
    widget.hide()
    widget.deleteLater()


def set_available(control: QWidget, available: bool) -> None:
    """Shows or hides a control. A hidden one is disabled too, or a screen reader could still press it."""
    control.setEnabled(available)
    # Without a parent, showing it would open it as a window.
    if not available or control.parentWidget():
        control.setHidden(not available)


def named(widget: _WidgetT, name: str) -> _WidgetT:
    """So that the focus finds its way back when the screen is rebuilt."""
    widget.setObjectName(name)
    return widget


def enabled_child(parent: QWidget, name: str) -> QWidget | None:
    child = parent.findChild(QWidget, name) if name else None
    return child if child is not None and child.isEnabled() else None
