"""Paints the beam of light behind the card that everyone is watching."""

from functools import cache

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QLinearGradient, QPainter

from dixitdesk.ui.kit.paint_cache import paint_cached
from dixitdesk.ui.kit.theme import THEME, faded

_SIDE = 96
# Each is a place from 0 to 1, and the light's strength there.
_ACROSS = (
    (0, 0),
    (0.07, 0.3),
    (0.14, 0.95),
    (0.3, 0.55),
    (0.5, 0.7),
    (0.7, 0.55),
    (0.86, 0.95),
    (0.93, 0.3),
    (1, 0),
)
_DOWN = (0, 0), (0.07, 1), (0.6, 0.9), (0.92, 0.45), (1, 0)


def paint_spotlight(painter: QPainter, box: QRect) -> None:
    if not THEME.is_plain:
        paint_cached(
            painter, QRectF(box), "spotlight", lambda on, place: on.drawImage(place, _beam(THEME.gold))
        )


@cache
def _beam(colour: str) -> QImage:
    """It is so soft that a small picture can be stretched to any size."""
    image = QImage(_SIDE, _SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    with QPainter(image) as painter:
        for mode, gradient, stops in (
            (QPainter.CompositionMode.CompositionMode_Source, QLinearGradient(0, 0, _SIDE, 0), _ACROSS),
            (QPainter.CompositionMode.CompositionMode_DestinationIn, QLinearGradient(0, 0, 0, _SIDE), _DOWN),
        ):
            gradient.setStops([(place, faded(colour, strength)) for place, strength in stops])
            painter.setCompositionMode(mode)
            painter.fillRect(image.rect(), gradient)
    return image
