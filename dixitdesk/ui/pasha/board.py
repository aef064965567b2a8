"""Pasha's board: a row for each combination, a column for each face, tiles above and markers on it."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha.components import Tile
from dixitdesk.games.pasha.sharing import Marker
from dixitdesk.games.pasha.squares import FACES, MISS, SQUARES, Row, Square
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.ui.kit.layout import Grow, Pair, row
from dixitdesk.ui.kit.paint_cache import PaintCache
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.text import RIGHT, SMALL, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.kit.themed_window import AlwaysDark
from dixitdesk.ui.pasha.pieces import paint_tile
from dixitdesk.ui.pasha.wording import row_name, square_name, tile_name
from dixitdesk.ui.pieces.die import paint_die
from dixitdesk.ui.pieces.rabbit import paint_token

# In ems.
_TILE, _FACES, _PADDING = 1.7, 1.9, 0.5


class Board(PaintedWidget, AlwaysDark):
    """Pasha's board. A screen reader reads it as a list of tiles, and of markers from the strongest."""

    def __init__(
        self,
        language: Language,
        people: Mapping[PlayerId, Person],
        markers: Sequence[Marker],
        tiles: Sequence[Tile],
    ) -> None:
        lines = [
            f"{people[marker.player].name}, {square_name(language, marker.square)}" for marker in markers
        ]
        lines += [tile_name(language, tile) for tile in tiles]
        super().__init__("\n".join([language.translate("PashaBoard", "Board"), *lines]))
        self._language, self._people, self._markers, self._tiles = language, people, markers, tiles
        self._row_names = "\n".join(row_name(language, each) for each in Row)
        self._lit: Square | None = None
        self._picture = PaintCache(self._paint_board)
        self._tile_lines = max(Counter(tile.column for tile in tiles).values(), default=1)

    def minimumSizeHint(self) -> QSize:
        return self.size_with_squares_of(0)

    def size_with_squares_of(self, side: int) -> QSize:
        line = max(side, measure(self, "", SMALL).height() + em(self, 0.45))
        corner = self._grid().topLeft().toPoint() + QPoint(1, 1) * em(self, _PADDING)
        return QSize(corner.x() + len(FACES) * max(side, em(self, 2.4)), corner.y() + len(Row) * line)

    def light(self, square: Square | None) -> None:
        for changed in filter(None, {self._lit} ^ {square}):
            self.update(inset(self.place_of(changed), -em(self, 0.2)).toAlignedRect())
        self._lit = square

    def place_of(self, square: Square, grid: QRectF | None = None) -> QRectF:
        grid = grid or self._grid()
        width, height = grid.width() / len(FACES), grid.height() / len(Row)
        top = grid.bottom() - (square.row + 1) * height
        if square == MISS:
            return QRectF(grid.left(), top, grid.width(), height)
        return QRectF(grid.left() + (square.column - 1) * width, top, width, height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self._picture.draw(painter, self, (self._language.code, self._tiles), shared_as="board")
        for square in dict.fromkeys(marker.square for marker in self._markers):
            self._paint_stack(painter, square)
        if self._lit is not None:
            lit = inset(self.place_of(self._lit), 1)
            paint_rounded_rect(
                painter, lit, em(self, 0.45), faded(THEME.text, 0.2), THEME.text, em(self, 0.18)
            )

    def _grid(self) -> QRectF:
        labels = measure(self, self._row_names, SMALL).width()
        above = em(self, _TILE * self._tile_lines + _FACES)
        return inset(QRectF(self.rect()), em(self, _PADDING)).adjusted(labels + em(self, 0.4), above, 0, 0)

    def _paint_board(self, painter: QPainter, box: QRectF) -> None:
        paint_rounded_rect(painter, inset(box, 1), em(self), THEME.board, THEME.gold)
        grid = self._grid()
        for each in Row:
            line = self.place_of(Square(each, 1), grid)
            label = QRectF(
                em(self, _PADDING), line.top(), line.left() - em(self, _PADDING + 0.3), line.height()
            )
            paint_text(painter, label, row_name(self._language, each), SMALL, THEME.text, RIGHT)
        for square in SQUARES:
            fill = THEME.square if sum(square) % 2 else THEME.other_square
            paint_rounded_rect(
                painter, inset(self.place_of(square, grid), 2), em(self, 0.4), fill, faded(THEME.gold, 0.5), 1
            )
        for face in FACES:
            top = self.place_of(Square(Row.FIVE, face), grid)
            paint_die(
                painter, QPointF(top.center().x(), top.top() - em(self, _FACES / 2)), em(self, 1.5), face
            )
            tiles = [tile for tile in self._tiles if tile.column == face]
            height, foot = em(self, _TILE), top.top() - em(self, _FACES)
            for index, tile in enumerate(tiles):
                place = QRectF(top.left(), foot - (index + 1) * height, top.width(), height)
                paint_tile(painter, inset(place, 2, 0), tile)

    def _paint_stack(self, painter: QPainter, square: Square) -> None:
        """Side by side, so that every symbol shows. The strongest comes first, and has a ring."""
        stack = [marker.player for marker in self._markers if marker.square == square]
        room = inset(self.place_of(square), 3)

        def side_with(across: int) -> float:
            return min(room.width() / across, room.height() / math.ceil(len(stack) / across), em(self, 2.4))

        across = max(range(len(stack), 0, -1), key=side_with)
        side, lines = side_with(across), math.ceil(len(stack) / across)
        for index, player in enumerate(stack):
            line, place = divmod(index, across)
            centre = room.center() + QPointF(place - (across - 1) / 2, line - (lines - 1) / 2) * side
            paint_token(painter, centred(centre, side), self._people[player].rabbit)
            if len(stack) > 1 and not index:
                paint_rounded_rect(painter, centred(centre, side), side / 2, None, THEME.text, side * 0.09)


def board_beside(board: QWidget, pieces: QWidget) -> QWidget:
    """Where they cannot stand side by side, the pieces come first."""
    return Pair(Grow(board, 12), Grow(row(Grow(pieces), least=22), 13))
