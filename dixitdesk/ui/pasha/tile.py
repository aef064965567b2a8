"""Pasha's tile on Home."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dixitdesk.ui.shell.game_ui import HomeTile


def _paint_cover(painter: QPainter, box: QRectF) -> None:
    # Lazy, since it brings the game's rules and pieces.
    from dixitdesk.ui.pasha.palace.cover import paint_cover

    paint_cover(painter, box)


TILE = HomeTile(lambda language: language.translate("Pasha", "Dice and daring\n2 to 5 players"), _paint_cover)
