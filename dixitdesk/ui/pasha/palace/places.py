"""Where the parts of the palace lie in a widget."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from dixitdesk.games.pasha.squares import FACES, MISS, Row, Square
from dixitdesk.ui.kit.painting import centred
from dixitdesk.ui.pasha.palace import plan

# Width over height. Between these the picture stretches unnoticed.
NARROWEST, WIDEST = 1.08, 1.5


@dataclass(frozen=True)
class PalacePlaces:
    """The palace's plan, stretched over a frame."""

    frame: QRectF

    @classmethod
    def within(cls, box: QRectF) -> "PalacePlaces":
        width, height = min(box.width(), box.height() * WIDEST), min(box.height(), box.width() / NARROWEST)
        return cls(QRectF(centred(box.center(), width, height).toRect()))

    @property
    def storey(self) -> float:
        return self.frame.height() * plan.STOREY / plan.HEIGHT

    def square(self, square: Square) -> QRectF:
        first, columns = (0, len(FACES)) if square == MISS else (square.column - 1, 1)
        left = plan.FIRST_COLUMN + first * plan.COLUMN
        return self._scaled(left, plan.floor_of(square.row + 1), columns * plan.COLUMN, plan.STOREY)

    def sill(self, square: Square) -> QPointF:
        place = self.square(square)
        return QPointF(place.center().x(), place.bottom() - self.storey * 0.08)

    def sign(self, row: Row) -> QRectF:
        return self._scaled(*plan.sign_of(row))

    def turret(self, column: int) -> QRectF:
        """All that is above a column: its face at the bottom, and its tiles over that."""
        return self._scaled(plan.column_middle(column) - plan.COLUMN / 2, 0, plan.COLUMN, plan.ROOF)

    def _scaled(self, left: float, top: float, width: float, height: float) -> QRectF:
        frame = self.frame
        across, down = frame.width() / plan.WIDTH, frame.height() / plan.HEIGHT
        return QRectF(frame.left() + left * across, frame.top() + top * down, width * across, height * down)
