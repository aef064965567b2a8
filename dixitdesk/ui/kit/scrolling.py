"""A vertical scroll area and its scroll bar. Screens scroll only as a last resort."""

from PySide6 import QtWidgets
from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QScrollArea, QScrollBar, QWidget

from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.keys import ENTER, Keyboard
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect, painting
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.kit.themed_window import language_at, size_class_of, unscaled_em

# In ems: the least of a list that is worth showing.
_LEAST_HEIGHT = 5.5


class Scroller(QScrollArea):
    """A vertical scroll area.

    Inside another, in a narrow window, it shows all that it holds: one scroll bar is enough.
    One that is `apart` still scrolls by itself there, so that what stands beside it stays in view.
    """

    def __init__(self, content: QWidget, *, apart: bool = False, parent: QWidget | None = None) -> None:
        """The content is measured at once. Without a parent, it is measured again in the window's font."""
        super().__init__(parent)
        self._apart = apart
        self.content, self.bar = content, ScrollBar()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBar(self.bar)
        # To identify Qt's own, PySide would first load every class of widget.
        self.setViewport(QWidget())
        self.setWidget(content)
        content.setAutoFillBackground(False)

    def reveal(self, widget: QWidget) -> None:
        """Scrolls as little as will show it. Of one that is too tall, the top."""
        box = QRect(widget.mapTo(self.content, QPoint()), widget.size())
        lowest = box.bottom() + em(self, 0.5) - self.viewport().height()
        self.bar.setValue(min(max(self.bar.value(), lowest), box.top() - em(self, 0.5)))

    def sizeHint(self) -> QSize:
        return self.content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.content.minimumSizeHint()

    def heightForWidth(self, width: int) -> int:
        whole = self.content.heightForWidth(width)
        return (
            whole
            if size_class_of(self).narrow and not self._apart
            else min(whole, unscaled_em(self, _LEAST_HEIGHT))
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt's would take the arrows, which move the focus."""
        pages = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}.get(Qt.Key(event.key()))
        event.setAccepted(pages is not None and self.bar.move_by(pages))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit()
            self.updateGeometry()
        return super().event(event)

    def _fit(self) -> None:
        """Decided at the full width alone, so that the bar cannot come and go for ever."""
        overflows = self.content.heightForWidth(self.width()) > self.height()
        width = self.width() - (self.bar.sizeHint().width() if overflows else 0)
        policy = Qt.ScrollBarPolicy.ScrollBarAlwaysOn if overflows else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self.setVerticalScrollBarPolicy(policy)
        size = QSize(width, max(self.height(), self.content.heightForWidth(width)))
        if size != self.content.size():
            self.content.resize(size)
            QTimer.singleShot(0, self, self._follow_focus)
        self.bar.setSingleStep(em(self, 1.5))
        self.bar.setAccessibleName(language_at(self).translate("Scroller", "Scroll"))

    def _follow_focus(self) -> None:
        focused = self.window().focusWidget()
        if focused and self.content.isAncestorOf(focused):
            follow_focus(focused)


class ScrollBar(QScrollBar):
    """A themed scroll bar that takes the focus. Enter turns the page, so that a single switch can read on."""

    def __init__(self, orientation: Qt.Orientation = Qt.Orientation.Vertical) -> None:
        super().__init__(orientation)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def move_by(self, pages: float) -> bool:
        """False at the end. A page overlaps the last a little, so that no line is missed."""
        before = self.value()
        self.setValue(before + round(pages * self.pageStep() * 0.8))
        return self.value() != before

    def sizeHint(self) -> QSize:
        size = QSize(max(64 if size_class_of(self).large else 44, em(self, 1.2)), em(self, 3))
        return size if self._is_vertical else size.transposed()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*ENTER, Qt.Key.Key_Space):
            event.ignore()
        elif not self.move_by(1):
            self.setValue(0)

    def paintEvent(self, event: QPaintEvent) -> None:
        # Named only now, since PySide takes milliseconds to make QStyle and few screens scroll.
        part = QtWidgets.QStyle.SubControl
        with painting(self) as painter:
            breadth = self.width() if self._is_vertical else self.height()
            thickness = min(breadth * 0.4, em(self, 0.55))
            margin = (breadth - thickness) / 2
            for sub_control, fill in (
                (part.SC_ScrollBarGroove, faded(THEME.outline, 0.22)),
                (part.SC_ScrollBarSlider, THEME.outline),
            ):
                box = inset(self._rect_of(sub_control), *((margin, 0) if self._is_vertical else (0, margin)))
                paint_rounded_rect(painter, box, thickness / 2, fill)
            arrows = (part.SC_ScrollBarSubLine, Icon.ABOVE), (part.SC_ScrollBarAddLine, Icon.BELOW)
            for sub_control, icon in arrows if self._is_vertical else ():
                box = self._rect_of(sub_control)
                paint_icon(painter, centred(box.center(), min(box.height(), em(self))), icon, THEME.outline)
            if self.hasFocus() and Keyboard.in_use:
                ring = em(self, 0.18)
                paint_rounded_rect(
                    painter, inset(QRectF(self.rect()), ring), em(self, 0.6), None, THEME.focus, ring
                )

    @property
    def _is_vertical(self) -> bool:
        return self.orientation() is Qt.Orientation.Vertical

    def _rect_of(self, sub_control: "QtWidgets.QStyle.SubControl") -> QRectF:
        option, control = QtWidgets.QStyleOptionSlider(), QtWidgets.QStyle.ComplexControl.CC_ScrollBar
        self.initStyleOption(option)
        return QRectF(self.style().subControlRect(control, option, sub_control, self))


def scrollers_around(widget: QWidget) -> list[Scroller]:
    """The scroll areas that contain the widget, from the nearest outward."""
    parent = widget.parentWidget()
    if parent is None:
        return []
    return [parent, *scrollers_around(parent)] if isinstance(parent, Scroller) else scrollers_around(parent)


def reveal(widget: QWidget) -> None:
    for scroller in scrollers_around(widget):
        if scroller.content.isAncestorOf(widget):
            scroller.reveal(widget)


def follow_focus(focused: QWidget) -> None:
    """For someone with a pointer a page opens at its top, unless there is something to type."""
    if Keyboard.in_use or isinstance(focused, QLineEdit):
        reveal(focused)
