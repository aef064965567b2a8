"""A die: painted anywhere, or as a button that is checked while it is kept."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Signal
from PySide6.QtGui import (
    QColor,
    QEnterEvent,
    QFocusEvent,
    QLinearGradient,
    QPainter,
    QPainterStateGuard,
    QPaintEvent,
)

from dixitdesk.ui.kit.button import Action, Button
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import centred, paint_rounded_rect, set_brush_and_pen
from dixitdesk.ui.kit.text import paint_fitted_text
from dixitdesk.ui.kit.theme import THEME, em, faded

# On a grid of three by three, from -1 to 1.
_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
PIPS = {
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: ((0, 0), *_CORNERS[2:]),
    4: _CORNERS,
    5: ((0, 0), *_CORNERS),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
# How much of its button a die fills, which leaves it space to grow under the pointer.
_FILL = 0.72


def paint_die(
    painter: QPainter,
    centre: QPointF,
    side: float,
    face: int | None,
    angle: float = 0,
    *,
    highlighted: bool = False,
) -> None:
    """Without a face, it is the empty place of a die still to be rolled."""
    box, corner = centred(QPointF(), side), side * 0.2
    with QPainterStateGuard(painter):
        painter.translate(centre)
        painter.rotate(angle)
        if face is None:
            paint_rounded_rect(
                painter,
                box,
                corner,
                faded(THEME.shadow, 0.3),
                THEME.gold if highlighted else faded(THEME.ivory, 0.6),
                side * 0.04,
            )
            paint_fitted_text(painter, box, "?", side * 0.5, THEME.ivory)
            return
        paint_rounded_rect(painter, box.translated(0, side * 0.07), corner, faded(THEME.shadow, 0.45))
        ivory = QLinearGradient(box.topLeft(), box.bottomRight())
        ivory.setColorAt(0.3, QColor(THEME.ivory))
        ivory.setColorAt(1, QColor(THEME.stone))
        paint_rounded_rect(
            painter, box, corner, ivory, *((THEME.gold, side * 0.09) if highlighted else (THEME.ink, 1))
        )
        set_brush_and_pen(painter, THEME.loss if face == 1 else THEME.ink)
        radius = side * (0.12 if face == 1 else 0.09)
        for across, down in PIPS[face]:
            painter.drawEllipse(QPointF(across, down) * side * 0.25, radius, radius)


class DieButton(Button):
    """A die as a button, which is checked while the die is kept."""

    # The pointer has come to it, or has left it.
    pointed_at = Signal()

    def __init__(self, name: str, face: int | None, action: Action | None = None) -> None:
        super().__init__(name, action)
        self.face = face
        self.highlighted = False
        self._painted_by_parent = False

    def leave_painting_to_parent(self) -> None:
        """A tray paints its dice itself, and leaves the button only its focus ring."""
        self._painted_by_parent = True
        # Or Qt would repaint the tray beneath it whenever it is checked or disabled.
        self.setUpdatesEnabled(self.hasFocus())

    def sizeHint(self) -> QSize:
        return QSize(em(self, 3.4), em(self, 3.4))

    def corner(self, box: QRectF) -> float:
        return box.height() / 2 if self._painted_by_parent else super().corner(box)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.shows_focus or not self._painted_by_parent:
            super().paintEvent(event)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed_at.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed_at.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.setUpdatesEnabled(True)
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.setUpdatesEnabled(not self._painted_by_parent)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self._painted_by_parent:
            return
        side = min(self.width(), self.height()) * _FILL * (1.06 if self.lit else 1)
        paint_die(painter, box.center(), side, self.face, highlighted=self.highlighted or self.isChecked())


class DiceRow(PaintedWidget):
    """A row of dice that takes no input, some of which may be highlighted."""

    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__(", ".join(map(str, faces)), least=(18, 4.5 if faces else 0))
        self._faces = faces
        self._highlighted: Collection[int] = ()

    def highlight(self, dice: Collection[int]) -> None:
        self._highlighted = dice
        self.update()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = min(box.width() / 6.6, box.height() * 0.68)
        for index, face in enumerate(self._faces):
            highlighted = index in self._highlighted
            place = QPointF((index - (len(self._faces) - 1) / 2) * 1.3, -0.15 if highlighted else 0.1)
            paint_die(painter, box.center() + place * side, side, face, highlighted=highlighted)
