"""A whole picture, with a frame around the part that its card shows."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QWheelEvent
from PySide6.QtWidgets import QSizePolicy

from dixitdesk.decks.framing import MOST_ZOOM, Crop, is_card_shaped, whole_zoom
from dixitdesk.ui.kit.button import Button
from dixitdesk.ui.kit.keys import ARROWS
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.theme import THEME, em, faded

# As a share of the frame's side.
_MOVE_STEP = 0.08
_ZOOM_STEP = 1.15
_WHEEL_NOTCH = 120


class CropView(Button):
    """A picture whose frame goes to a click, follows a drag or the arrow keys, and zooms with the wheel.

    Only a key, such as Enter, makes it emit `clicked`.
    """

    changed = Signal()

    def __init__(self, name: str, pixels: QImage, crop: Crop | None) -> None:
        super().__init__(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        self._pixels, self._size = pixels, (pixels.width(), pixels.height())
        self._least_zoom = 1 if is_card_shaped(*self._size) else whole_zoom(*self._size)
        self._crop = crop or Crop(self._least_zoom)
        # The grip goes from the pointer to the frame's centre.
        self._grip, self._pressed_at = QPointF(), QPointF()
        self._is_dragging = False

    @property
    def crop(self) -> Crop | None:
        """None when all of the picture shows."""
        return self._crop if self._crop.zoom > self._least_zoom else None

    @property
    def zoom(self) -> float:
        return self._crop.zoom

    @property
    def centre(self) -> QPointF:
        """The frame's centre, as shares of the picture's sides."""
        centre = self._part().center()
        return QPointF(centre.x() / self._size[0], centre.y() / self._size[1])

    def card_pixels(self) -> QImage:
        return self._pixels.copy(self._part().toRect())

    def set_zoom(self, zoom: float) -> None:
        self._change(min(max(zoom, self._least_zoom), MOST_ZOOM), self.centre)

    def zoom_by(self, steps: float) -> None:
        zoom = self.zoom * _ZOOM_STEP**steps
        # It stops where the picture just fills the card, which steps would otherwise miss.
        self.set_zoom(1 if (zoom - 1) * (self.zoom - 1) < 0 else zoom)

    def move_by(self, across: int, down: int) -> None:
        part = self._part()
        step = QPointF(across * part.width() / self._size[0], down * part.height() / self._size[1])
        self._change(self.zoom, self.centre + step * _MOVE_STEP)

    def sizeHint(self) -> QSize:
        return QSize(em(self, 7), em(self, 7))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if direction := ARROWS.get(Qt.Key(event.key())):
            before = self.centre
            self.move_by(*direction)
            # Where the frame cannot go, the focus does, so that arrows alone reach every button.
            event.setAccepted(self.centre != before or event.isAutoRepeat())
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        frame, self._is_dragging = self._frame(), False
        self._pressed_at = event.position()
        self._grip = frame.center() - event.position() if frame.contains(event.position()) else QPointF()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # It may be the second half of the click that opened the editor.
        self._grip, self._is_dragging = self._frame().center() - event.position(), True

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self._is_dragging = (
                self._is_dragging or (event.position() - self._pressed_at).manhattanLength() > 3
            )
            if self._is_dragging:
                self._centre_on(event.position() + self._grip)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._is_dragging:
            self._centre_on(event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(event.angleDelta().y() / _WHEEL_NOTCH)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        whole, frame = self._whole(), self._frame()
        painter.drawImage(whole, self._pixels)
        corner = frame.width() * 0.055 if self.zoom >= 1 else 0
        left_out = QPainterPath()
        left_out.addRect(whole)
        left_out.addRoundedRect(frame, corner, corner)
        painter.fillPath(left_out, faded(THEME.shadow, 0.62))
        paint_rounded_rect(painter, frame, corner, None, THEME.shadow, em(self, 0.3))
        paint_rounded_rect(painter, frame, corner, None, THEME.gold, em(self, 0.16))

    def paint_focus(self, painter: QPainter, box: QRectF) -> None:
        super().paint_focus(painter, inset(self._whole(), -em(self, 0.2)))

    def corner(self, box: QRectF) -> float:
        return em(self, 0.3)

    def _change(self, zoom: float, centre: QPointF) -> None:
        self._crop = Crop(zoom, min(max(centre.x(), 0), 1), min(max(centre.y(), 0), 1))
        self.update()
        self.changed.emit()

    def _centre_on(self, spot: QPointF) -> None:
        """Pointing at a picture that shows whole picks the part that is to fill the card."""
        whole = self._whole()
        spot -= whole.topLeft()
        self._change(
            self.zoom if self.crop else 1, QPointF(spot.x() / whole.width(), spot.y() / whole.height())
        )

    def _part(self) -> QRectF:
        """The frame, in the picture's pixels."""
        box = self._crop.box(*self._size)
        return QRectF(QPointF(box.left, box.top), QPointF(box.right, box.bottom))

    def _whole(self) -> QRectF:
        room = inset(QRectF(self.rect()), em(self, 0.5))
        size = QSizeF(*self._size).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        return centred(room.center(), size.width(), size.height())

    def _frame(self) -> QRectF:
        whole, part = self._whole(), self._part()
        scale = whole.width() / self._size[0]
        return QRectF(whole.topLeft() + part.topLeft() * scale, part.size() * scale)
