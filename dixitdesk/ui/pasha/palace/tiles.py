"""The tiles that hang above one column of the board."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha.components import Tile
from dixitdesk.language import Language
from dixitdesk.presenter import People
from dixitdesk.ui.kit.paint_cache import paint_cached
from dixitdesk.ui.kit.painting import centred, paint_rounded_rect
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.kit.themed_window import unscaled_em
from dixitdesk.ui.pasha.palace.callout import ExplainedPiece
from dixitdesk.ui.pasha.palace.explanations import explain_tile, prize_line
from dixitdesk.ui.pasha.palace.walls import paint_focus_band
from dixitdesk.ui.pasha.pieces import paint_tile
from dixitdesk.ui.pasha.wording import tile_name
from dixitdesk.ui.pieces.rabbit import paint_token

# Of the turret's height: the part above the face, and a tile.
_ABOVE_FACE, _TILE = 0.72, 0.34


class ColumnTiles(ExplainedPiece):
    """A column's tiles as one button, with the token of whoever would take them."""

    def __init__(self, language: Language, people: People, tiles: Sequence[Tile]) -> None:
        super().__init__("", "\n".join(dict.fromkeys(explain_tile(language, tile) for tile in tiles)))
        self._language, self._people, self.tiles = language, people, tiles
        self._names = language.listed([tile_name(language, tile) for tile in tiles])
        self.taker: PlayerId | None = None

    def set_taker(self, taker: PlayerId | None) -> None:
        if taker == self.taker and self.accessibleName():
            return
        self.taker = taker
        self.setAccessibleName(prize_line(self._language, self._people, self._names, taker))
        self.update()

    def place_of(self, index: int) -> QRectF:
        room, count = self.height() * _ABOVE_FACE, len(self.tiles)
        height = min(max(self.height() * _TILE, unscaled_em(self, 1.3)), room / count * 1.1)
        middle = room * 0.52 + (index - (count - 1) / 2) * min(height * 1.04, room / count)
        return centred(QPointF(self.width() / 2, middle), self.width() * 0.86, height)

    def corner(self, box: QRectF) -> float:
        return em(self, 0.4)

    def paint_focus(self, painter: QPainter, box: QRectF) -> None:
        paint_focus_band(painter, box, self.corner(box))
        super().paint_focus(painter, box)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.lit:
            paint_rounded_rect(painter, box, self.corner(box), faded(THEME.ivory, 0.18))
        for index, tile in enumerate(self.tiles):
            paint_cached(painter, self.place_of(index), tile, partial(paint_tile, tile=tile))
        if self.taker is not None:
            last = self.place_of(len(self.tiles) - 1)
            side = self.width() * 0.34
            corner = QPointF(self.width() - side / 2, last.bottom() + side * 0.25)
            paint_token(painter, centred(corner, side), self._people[self.taker].rabbit)
