"""A photo with the outline of each card on it."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPolygonF

from dixitdesk.decks.scan.review import ReviewedCard, ReviewedPhoto
from dixitdesk.ui.decks.scan.previews import decoded, fitted, polygon_in
from dixitdesk.ui.kit.paint_cache import PaintCache
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import inset, set_brush_and_pen
from dixitdesk.ui.kit.theme import DARK, THEME, em, faded
from dixitdesk.ui.pieces.card import paint_number, paint_picture


class PhotoView(PaintedWidget):
    """A photo with numbered outlines. What a click on it does, a button beside it does too."""

    card_clicked = Signal(object)
    # In fractions of the photo.
    table_clicked = Signal(object)

    def __init__(self, photo: ReviewedPhoto, numbers: Mapping[ReviewedCard, int], name: str) -> None:
        super().__init__(name, least=(12, 9))
        self._photo, self._numbers, self._image = photo, numbers, decoded(photo.preview)
        self._pointed_at: ReviewedCard | None = None
        self._cache = PaintCache(
            lambda painter, _: paint_picture(painter, self.photo_box, self._image, em(self, 0.5))
        )
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def photo_box(self) -> QRectF:
        return fitted(QSizeF(self._image.size()), inset(QRectF(self.rect()), 2))

    def point_at(self, card: ReviewedCard) -> None:
        self._pointed_at = card
        self.update()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self._cache.draw(painter, self)
        for card in self._photo.cards:
            polygon = polygon_in(self.photo_box, card.found.outline)
            set_brush_and_pen(painter, None if card.is_kept else faded(THEME.shadow, 0.6))
            painter.drawPolygon(polygon)
            colour = DARK.focus if card is self._pointed_at else THEME.gold if card.is_kept else THEME.stone
            paint_outline(painter, polygon, colour, em(self, 0.14))
            bounds = polygon.boundingRect()
            side = min(em(self, 1.5), 0.45 * bounds.width())
            paint_number(
                painter,
                bounds.center() * 0.4 + polygon.at(0) * 0.6,
                self._numbers[card],
                side,
                gold=card.is_kept,
            )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        box, point = self.photo_box, event.position()
        if event.button() != Qt.MouseButton.LeftButton or not box.contains(point):
            return
        for card in reversed(self._photo.cards):
            if polygon_in(box, card.found.outline).containsPoint(point, Qt.FillRule.OddEvenFill):
                self.card_clicked.emit(card)
                return
        point -= box.topLeft()
        self.table_clicked.emit(QPointF(point.x() / box.width(), point.y() / box.height()))


def paint_outline(painter: QPainter, polygon: QPolygonF, colour: str, width: float) -> None:
    """A dark line under the light one shows on any table."""
    for line, thickness in ((THEME.ink, width + 2), (colour, width)):
        set_brush_and_pen(painter, None, line, thickness)
        painter.drawPolygon(polygon)
