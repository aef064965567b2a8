"""Paints cards and rabbits on paper and on the souvenir."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter, QPainterPath, QPainterStateGuard

from dixitdesk.people import Mood, Rabbit
from dixitdesk.storage.album.kept_turn import KeptCard
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.ui.album.ornaments import paint_heart
from dixitdesk.ui.album.turn_page import image_of
from dixitdesk.ui.kit.painting import SMOOTH, centred, inset
from dixitdesk.ui.pieces.card import ASPECT
from dixitdesk.ui.pieces.rabbit import RABBIT_ASPECT, paint_rabbit
from dixitdesk.ui.printing.page_painter import (
    MIST,
    RULE,
    PagePainter,
)

# In pixels: 250 or more to the inch, at the size at which a large and a small card are printed.
_LARGE_SIDE, _SMALL_SIDE = 800, 300
_WIDEST_SMALL_CARD = 200


class CardPrinter:
    """Paints cards and rabbits with a `PagePainter`. Each picture is made once, so a PDF holds it once."""

    def __init__(self, deck_store: DeckStore) -> None:
        self._deck_store, self._decode = deck_store, cache(_decode)
        self._rabbit = cache(_rabbit_image)

    def rabbit(self, painter: PagePainter, box: QRectF, rabbit: Rabbit, mood: Mood = Mood.WAITING) -> None:
        """As a drawing, each would add some 60 kB to a PDF."""
        image = self._rabbit(rabbit, mood, _LARGE_SIDE if box.width() > _WIDEST_SMALL_CARD else _SMALL_SIDE)
        size = image.size().toSizeF().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
        painter.painter.drawImage(centred(box.center(), size.width(), size.height()), image)

    def paint(
        self, painter: PagePainter, card: KeptCard, centre: QPointF, width: float, angle: float
    ) -> None:
        image, box = image_of(self._deck_store, card.picture), centred(QPointF(), width, width * ASPECT)
        picture = (
            self._decode(image, _LARGE_SIDE if width > _WIDEST_SMALL_CARD else _SMALL_SIDE)
            if image
            else QImage()
        )
        with QPainterStateGuard(canvas := painter.painter):
            canvas.translate(centre)
            canvas.rotate(angle)
            painter.plate(box, MIST, RULE, width * 0.055, 2)
            if not picture.isNull():
                outline = QPainterPath()
                outline.addRoundedRect(box, width * 0.055, width * 0.055)
                canvas.setClipPath(outline, Qt.ClipOperation.IntersectClip)
                size = picture.size().toSizeF().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
                canvas.drawImage(centred(QPointF(), size.width(), size.height()), picture)
            elif card.owner:
                self.rabbit(painter, inset(box, width * 0.1, width * 0.22), card.owner.rabbit, Mood.THINKING)
            else:
                paint_heart(canvas, inset(box, width * 0.3))


def _rabbit_image(rabbit: Rabbit, mood: Mood, height: int) -> QImage:
    image = QImage(round(height / RABBIT_ASPECT), height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        paint_rabbit(painter, QRectF(image.rect()), rabbit, mood)
    return image


def _decode(image: Path, side: int) -> QImage:
    reader = QImageReader(str(image))
    if max(reader.size().width(), reader.size().height()) > side:
        reader.setScaledSize(reader.size().scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio))
    # Without transparency, Qt stores it in the PDF as a JPEG alone.
    return reader.read().convertToFormat(QImage.Format.Format_RGB32)
