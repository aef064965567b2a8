"""Rows, columns and panels whose gaps are in ems."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QScrollArea,
    QScrollBar,
    QSizePolicy,
    QStyle,
    QStyleOptionSlider,
    QWidget,
)

from dixitdesk.ui.kit.painting import inset, paint_plate, painting
from dixitdesk.ui.kit.theme import THEME, em, faded

ACROSS, DOWN = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom


@dataclass(frozen=True)
class Grow:
    """Takes a share of the spare room, with a widget or empty."""

    widget: QWidget | None = None
    share: int = 1


# None is skipped, so that an optional part can stand in its place in the list.
Item = QWidget | Grow | None


class Box(QWidget):
    def __init__(
        self,
        direction: QBoxLayout.Direction,
        *items: Item,
        gap: float = 0.5,
        margin: tuple[float, float] = (0, 0),
        width: float | None = None,
    ) -> None:
        super().__init__()
        self._gap, self._margin, self._width = gap, margin, width
        self._layout = QBoxLayout(direction, self)
        self._measure()
        self.add(*items)

    def add(self, *items: Item) -> None:
        for item in items:
            match item:
                case Grow(None, share):
                    self._layout.addStretch(share)
                case Grow(QWidget() as widget, share):
                    self._layout.addWidget(widget, share)
                case QWidget():
                    self._layout.addWidget(item)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._measure()
        super().changeEvent(event)

    def _measure(self) -> None:
        across, down = (em(self, side) for side in self._margin)
        self._layout.setContentsMargins(across, down, across, down)
        self._layout.setSpacing(em(self, self._gap))
        if self._width is not None:
            self.setFixedWidth(em(self, self._width))


def row(
    *items: Item, gap: float = 0.5, margin: tuple[float, float] = (0, 0), width: float | None = None
) -> Box:
    return Box(ACROSS, *items, gap=gap, margin=margin, width=width)


def column(
    *items: Item, gap: float = 0.5, margin: tuple[float, float] = (0, 0), width: float | None = None
) -> Box:
    return Box(DOWN, *items, gap=gap, margin=margin, width=width)


def middle(*items: Item, gap: float = 0.5) -> Box:
    return row(Grow(), *items, Grow(), gap=gap)


class Panel(Box):
    def __init__(
        self, *items: Item, gap: float = 0.5, width: float | None = None, solid: bool = False
    ) -> None:
        super().__init__(DOWN, *items, gap=gap, margin=(1.1, 0.9), width=width)
        self._solid = solid

    def paintEvent(self, event: QPaintEvent) -> None:
        fill = THEME.panel if self._solid else faded(THEME.well, 0.55)
        line = THEME.gold if self._solid else faded(THEME.outline, 0.45)
        with painting(self) as painter:
            paint_plate(painter, inset(QRectF(self.rect()), 1), em(self), fill, line)


class Scroller(QScrollArea):
    """Scrolls downward only, and only when it must."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBar(_ScrollBar())
        self.setWidgetResizable(True)
        self.setWidget(content)
        self.viewport().setAutoFillBackground(False)
        content.setAutoFillBackground(False)


class _ScrollBar(QScrollBar):
    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)

    def sizeHint(self) -> QSize:
        return QSize(em(self), em(self, 3))

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionSlider()
        self.initStyleOption(option)
        handle = self.style().subControlRect(
            QStyle.ComplexControl.CC_ScrollBar, option, QStyle.SubControl.SC_ScrollBarSlider, self
        )
        with painting(self) as painter:
            box = inset(QRectF(handle), self.width() * 0.28, 0)
            paint_plate(painter, box, box.width() / 2, THEME.outline)


class Slot(QWidget):
    """Holds one widget, or none. The old one leaves the widget and accessibility trees at once."""

    def __init__(self) -> None:
        super().__init__()
        self.content: QWidget | None = None
        self._layout = QBoxLayout(DOWN, self)
        self._layout.setContentsMargins(0, 0, 0, 0)

    def hold(self, content: QWidget | None) -> None:
        if self.content is not None:
            discard(self.content)
        self.content = content
        if content is not None:
            self._layout.addWidget(content)
            content.show()


class Arena(QWidget):
    """Places its children itself, whenever its size or its font changes."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def arrange(self) -> None:
        raise NotImplementedError

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self.arrange()
        super().changeEvent(event)


def discard(widget: QWidget) -> None:
    # Hiding would leave it readable by a screen reader; deleting now could pull it from under its own
    # handler.
    widget.setParent(None)
    # A layout may still have a show queued for it, which would now open it as a window.
    widget.hide()
    widget.deleteLater()


def enabled_child(parent: QWidget, name: str) -> QWidget | None:
    child = parent.findChild(QWidget, name) if name else None
    return child if child is not None and child.isEnabled() else None
