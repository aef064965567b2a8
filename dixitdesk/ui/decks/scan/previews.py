"""A scanned photo as a picture, and quick cut-outs of its cards. The real cards are cut by a worker."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPolygonF, QTransform

from dixitdesk.decks.scan.geometry import UNIT_SQUARE, length
from dixitdesk.decks.scan.proportions import true_shape
from dixitdesk.decks.scan.results import CardOutline
from dixitdesk.ui.kit.painting import SMOOTH, centred
from dixitdesk.ui.pieces.card import ASPECT


@lru_cache(maxsize=2)
def decoded(preview: bytes) -> QImage:
    return QImage.fromData(preview)


def polygon_in(box: QRectF, outline: CardOutline) -> QPolygonF:
    """The outline, where the whole photo fills that box."""
    return QPolygonF([box.topLeft() + QPointF(x * box.width(), y * box.height()) for x, y in outline.corners])


def fitted(size: QSizeF, box: QRectF) -> QRectF:
    size = size.scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
    return centred(box.center(), size.width(), size.height())


def cut_out(preview: bytes, outline: CardOutline, long_side: int) -> QImage:
    photo = decoded(preview)
    size = photo.width(), photo.height()
    shape = true_shape(np.multiply(outline.corners, size), size)
    box = fitted(QSizeF(1, min(max(shape, 0.1), 10)), QRectF(0, 0, long_side, long_side))
    card = QImage(box.size().toSize(), QImage.Format.Format_RGB32)
    card.fill(Qt.GlobalColor.black)
    whole = polygon_in(QRectF(card.rect()), CardOutline.of(UNIT_SQUARE))
    transform = QTransform()
    if QTransform.quadToQuad(polygon_in(QRectF(photo.rect()), outline), whole, transform):
        with QPainter(card) as painter:
            painter.setRenderHints(SMOOTH)
            painter.setTransform(transform)
            painter.drawImage(0, 0, photo)
    return card


def new_outline(preview: bytes, others: Sequence[CardOutline], place: QPointF) -> CardOutline:
    """Around that place: a copy of the nearest other outline, or else an upright card."""
    point, photo = np.array(place.toTuple()), decoded(preview)
    height = min(0.5, 0.75 * photo.width() / photo.height())
    upright = UNIT_SQUARE * (height / ASPECT * photo.height() / photo.width(), height)
    quads = (np.array(other.corners) for other in others)
    quad = min(quads, key=lambda quad: float(length(quad.mean(axis=0) - point)), default=upright)
    return CardOutline.of(quad).moved(*(point - quad.mean(axis=0)))
