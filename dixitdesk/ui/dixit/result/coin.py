"""Paints points as a gold coin."""

import cmath
import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dixitdesk.ui.kit.painting import inset
from dixitdesk.ui.kit.svg import paint_svg
from dixitdesk.ui.kit.text import Style, paint_fitted_text
from dixitdesk.ui.kit.theme import THEME

# In ems.
COIN = 2.2
_TEETH = 16
_CORNERS = (cmath.rect(42 if corner % 2 else 48, math.pi * corner / _TEETH) for corner in range(2 * _TEETH))
_RIM = " ".join(f"{corner.real:.1f},{corner.imag:.1f}" for corner in _CORNERS)
_NUMBER = Style(bold=True, display=True)


def paint_coin(painter: QPainter, box: QRectF, points: int) -> None:
    """A coin for no points is of stone."""
    rim, face = (THEME.gold, THEME.bright_gold) if points else (THEME.stone, THEME.stone)
    edge = THEME.wood if points else THEME.ink
    paint_svg(
        painter,
        box,
        "-50 -50 100 100",
        f'<radialGradient id="shine" cx=".35" cy=".25" r=".8"><stop stop-color="{THEME.ivory}"/>'
        f'<stop offset=".7" stop-color="{face}"/></radialGradient>'
        f'<polygon points="{_RIM}" fill="{rim}" stroke="{edge}" stroke-width="3"/>'
        f'<circle r="36" fill="url(#shine)" stroke="{edge}" stroke-opacity=".5" stroke-width="2"/>',
    )
    words = f"+{points}" if points else "0"
    pixels = max(box.height() * 0.46, painter.font().pixelSize())
    paint_fitted_text(painter, inset(box, -box.width() / 4), words, pixels, THEME.ink, _NUMBER)
