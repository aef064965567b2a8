"""A close look at one outline, with a handle on each corner."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent

from dixitdesk.decks.scan.results import CardOutline
from dixitdesk.language import Language
from dixitdesk.ui.decks.scan.photo_view import paint_outline
from dixitdesk.ui.decks.scan.previews import decoded, fitted, polygon_in
from dixitdesk.ui.kit.button import Button
from dixitdesk.ui.kit.keys import ARROWS
from dixitdesk.ui.kit.layout import ManualLayoutWidget
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect, painting
from dixitdesk.ui.kit.theme import TARGET, THEME, em, faded

# As shares of the outline's size: one step of a corner and of the whole, and the room around it.
_CORNER_STEP, _WHOLE_STEP, _MARGIN = 0.005, 0.05, 0.25
_STRIDE = 8


class CornerView(ManualLayoutWidget):
    """The photo around an outline. A click or a drag brings the nearest corner there.

    An outline that is not `placed` shows in the whole photo, and the first click brings all of it there.
    """

    changed = Signal()

    def __init__(self, language: Language, preview: bytes, outline: CardOutline, *, placed: bool) -> None:
        super().__init__()
        self.outline, self.placed, self._image = outline, placed, decoded(preview)
        # Where the whole photo lies, mostly outside the widget.
        self.photo_box = QRectF()
        self._dragged: int | None = None
        names = (
            language.translate("Scan", "Top left corner"),
            language.translate("Scan", "Top right corner"),
            language.translate("Scan", "Bottom right corner"),
            language.translate("Scan", "Bottom left corner"),
        )
        self._handles = [_Handle(name, self) for name in names]
        for corner, handle in enumerate(self._handles):
            handle.setAccessibleDescription(
                language.translate("Scan", "Press it, move it with the arrow keys, and press it again.")
            )
            handle.toggled.connect(partial(self._choose, corner))
        self.setCursor(Qt.CursorShape.CrossCursor)

    @property
    def chosen(self) -> int | None:
        return next((corner for corner, handle in enumerate(self._handles) if handle.isChecked()), None)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 12), em(self, 12))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def turn(self) -> None:
        if (corner := self.chosen) is not None:
            self._handles[corner].setChecked(False)
        self._show(self.outline.turned())

    def step(self, across: int, down: int) -> None:
        """Moves the chosen corner, or else the whole outline."""
        bounds = polygon_in(self.photo_box, self.outline).boundingRect()
        length = max(bounds.width(), bounds.height()) * (_WHOLE_STEP if self.chosen is None else _CORNER_STEP)
        self._move(QPointF(across, down) * length, self.chosen)
        self._keep_in_view()

    def arrange(self) -> None:
        whole = QRectF(self._image.rect())
        part = polygon_in(whole, self.outline).boundingRect() if self.placed else whole
        margin = _MARGIN * max(part.width(), part.height()) * self.placed
        part = inset(part, -margin)
        scale = fitted(part.size(), self._room).width() / part.width()
        self.photo_box = QRectF(self._room.center() - part.center() * scale, QSizeF(whole.size()) * scale)
        self._show(self.outline)

    def paintEvent(self, event: QPaintEvent) -> None:
        polygon, frame, inside = polygon_in(self.photo_box, self.outline), QPainterPath(), QPainterPath()
        frame.addRoundedRect(QRectF(self.rect()), em(self, 0.6), em(self, 0.6))
        inside.addPolygon(polygon)
        with painting(self) as painter:
            painter.setClipPath(frame)
            painter.fillRect(self.rect(), THEME.shadow)
            painter.drawImage(self.photo_box, self._image)
            painter.fillPath(frame.subtracted(inside), faded(THEME.shadow, 0.3))
            paint_outline(painter, polygon, THEME.gold, 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        polygon, point = polygon_in(self.photo_box, self.outline), event.position()
        if not self.placed:
            self.placed = True
            self._move(point - polygon.boundingRect().center(), None)
            self.arrange()
            return
        self._dragged = min(range(4), key=lambda corner: (polygon.at(corner) - point).manhattanLength())
        self._handles[self._dragged].setChecked(True)
        self._handles[self._dragged].setFocus()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragged is not None:
            self._move(
                event.position() - polygon_in(self.photo_box, self.outline).at(self._dragged), self._dragged
            )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._dragged = None
        self._keep_in_view()

    @property
    def _room(self) -> QRectF:
        """Where a corner can be with all of its handle in view."""
        return inset(QRectF(self.rect()), em(self, TARGET / 2))

    def _choose(self, corner: int, is_chosen: bool) -> None:
        if is_chosen:
            for handle in self._handles:
                handle.setChecked(handle is self._handles[corner])
            if not self.placed:
                self.placed = True
                self.arrange()

    def _move(self, by: QPointF, corner: int | None) -> None:
        self._show(
            self.outline.moved(by.x() / self.photo_box.width(), by.y() / self.photo_box.height(), corner)
        )

    def _keep_in_view(self) -> None:
        if not self._room.contains(polygon_in(self.photo_box, self.outline).boundingRect()):
            self.arrange()

    def _show(self, outline: CardOutline) -> None:
        self.outline, polygon = outline, polygon_in(self.photo_box, outline)
        for corner, handle in enumerate(self._handles):
            handle.resize(handle.sizeHint())
            handle.move((polygon.at(corner) - QRectF(handle.rect()).center()).toPoint())
        self.update()
        self.changed.emit()


class _Handle(Button):
    """A ring around a corner. While it is checked, the arrow keys move the corner instead of the focus."""

    def __init__(self, name: str, view: CornerView) -> None:
        super().__init__(name)
        self._view = view
        self.setParent(view)
        self.setCheckable(True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The view takes it, so that a click inside the ring makes a small correction."""
        event.ignore()

    mouseMoveEvent = mouseReleaseEvent = mouseDoubleClickEvent = mousePressEvent

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.isChecked() and (direction := ARROWS.get(Qt.Key(event.key()))):
            steps = _STRIDE if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            self._view.step(direction[0] * steps, direction[1] * steps)
        else:
            super().keyPressEvent(event)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        ring = centred(box.center(), em(self, 1.9 if self.isChecked() else 1.4))
        fill = faded(THEME.gold, 0.4) if self.isChecked() else None
        paint_rounded_rect(painter, ring, ring.height() / 2, fill, THEME.ink, em(self, 0.2) + 2)
        paint_rounded_rect(painter, ring, ring.height() / 2, None, THEME.gold, em(self, 0.2))
