"""Dixit's tile on Home."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.ui.shell.game_ui import HomeTile

_COVER = [built_in_deck().cards[card].image for card in ("dragon-candle", "fox-keyhole", "whale-town")]


def _paint_cover(painter: QPainter, box: QRectF) -> None:
    # Lazy, since it brings the cards and their motion.
    from dixitdesk.ui.pieces.spreads import paint_trio

    paint_trio(painter, box, _COVER)


TILE = HomeTile(
    lambda language: language.translate("Dixit", "Pictures and clues\n3 to 12 players"), _paint_cover, _COVER
)
