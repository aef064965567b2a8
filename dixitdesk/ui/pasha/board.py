"""Pasha's board: a palace with a storey for each combination, a tower for each face, and rabbits on it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QRegion, QResizeEvent

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha.components import Tile
from dixitdesk.games.pasha.sharing import Marker, best_in_column
from dixitdesk.games.pasha.squares import MISS, Square
from dixitdesk.language import Language
from dixitdesk.people import Mood, Person
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.layout import discard
from dixitdesk.ui.kit.motion import Step, Timeline
from dixitdesk.ui.kit.paint_cache import PaintCache
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import blank_pixmap, centred, inset, paint_rounded_rect, painting
from dixitdesk.ui.kit.theme import TARGET, THEME, em, faded
from dixitdesk.ui.kit.themed_window import AlwaysDark, theme_of, unscaled_em
from dixitdesk.ui.pasha.palace import plan
from dixitdesk.ui.pasha.palace.art import palace_picture
from dixitdesk.ui.pasha.palace.markers import (
    Perch,
    paint_lamplight,
    paint_line_to_beat,
    paint_name,
    paint_steps,
    perches,
)
from dixitdesk.ui.pasha.palace.places import NARROWEST, PalacePlaces
from dixitdesk.ui.pasha.palace.tiles import ColumnTiles
from dixitdesk.ui.pasha.palace.walls import paint_walls
from dixitdesk.ui.pasha.wording import square_name, tile_name
from dixitdesk.ui.pieces.rabbit import paint_rabbit

_HOP_MS, _MOST_HOPS = 210, 4
# In ems.
_LIT_LINE = 0.14


class Board(PaintedWidget, AlwaysDark):
    """Pasha's board. A screen reader reads it as a list of markers from the strongest, and of tiles."""

    def __init__(self, language: Language, people: Mapping[PlayerId, Person]) -> None:
        super().__init__(least=(19, 14))
        self._language, self._people = language, people
        self.moods: Mapping[PlayerId, Mood] = {}
        self.columns: dict[int, ColumnTiles] = {}
        self._tiles: Sequence[Tile] = ()
        self._stacks: dict[Square, list[Marker]] = {}
        self._to_reach: Square | None = None
        self._lit: Square | None = None
        self._exposed = QRegion()
        self._picture = PaintCache(self._paint_board, scenery="board")
        # The marker that the dice on the table would place, where it set out from, and how far it has come.
        self._climber: Marker | None = None
        self._set_out_from = MISS
        self._climbed = 1.0
        self._climb = Timeline(self)

    def set_position(
        self, markers: Sequence[Marker], tiles: Sequence[Tile], to_reach: Square | None = None
    ) -> None:
        """Shows the markers that have been placed. `to_reach` is the weakest square above the golden line."""
        language = self._language
        lines = [
            f"{self._people[each.player].name}, {square_name(language, each.square)}" for each in markers
        ]
        lines += [tile_name(language, tile) for tile in tiles]
        self.setAccessibleName("\n".join([language.translate("PashaBoard", "Board"), *lines]))
        self._climb.skip()
        self.light(None)
        if self._climber is not None:
            self._update_stack(self._climber.square)
        if to_reach != self._to_reach:
            self.update()
        self._climber, self._to_reach = None, to_reach
        if tiles != self._tiles:
            self._hang(tiles)
        self._set_markers(markers)

    @staticmethod
    def size_with_squares_of(side: int) -> QSize:
        height = math.ceil(side * plan.HEIGHT / plan.STOREY)
        return QSize(math.ceil(height * NARROWEST), height)

    def place_of(self, square: Square) -> QRectF:
        return self._places.square(square)

    def light(self, square: Square | None) -> None:
        changed, self._lit = {self._lit} ^ {square}, square
        for each in filter(None, changed):
            for place in (self.place_of(each), self._places.sign(each.row)):
                self.update(inset(place, -em(self, _LIT_LINE)).toAlignedRect())

    def climb(self, climber: Marker, markers: Sequence[Marker]) -> None:
        """Hops a rabbit to a square that it has not settled on yet. `markers` include this one."""
        if climber == self._climber:
            return
        self._climb.skip()
        self._climb.deleteLater()
        self._set_out_from = self._climber.square if self._climber else MISS
        self._climber = climber
        self._set_markers(markers)
        self._climbed = 0
        self._climb = Timeline(self, Step(self._hops(climber) * _HOP_MS, self._set_climbed))
        self._climb.play()

    def warm_up_jobs(self, player: PlayerId) -> Iterator[Action]:
        """Each paints the player's rabbit unseen, in one of the ways in which a turn may show it."""

        def paint(count: int, mood: Mood, leftward: bool = False) -> None:
            box = perches(self._places, MISS, count)[0].box
            with painting(self, blank_pixmap(self, QSize(1, 1))) as painter:
                paint_rabbit(painter, box, self._people[player].rabbit, mood, facing_left=leftward)

        for count in (1, 2):
            yield from (partial(paint, count, mood) for mood in (Mood.HOPPING, Mood.THINKING, Mood.WAITING))
            yield partial(paint, count, Mood.HOPPING, leftward=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_tiles()

    def _hang(self, tiles: Sequence[Tile]) -> None:
        for old in self.columns.values():
            discard(old)
        self._tiles = tiles
        self.columns = {
            column: ColumnTiles(
                self._language, self._people, [each for each in tiles if each.column == column]
            )
            for column in sorted({tile.column for tile in tiles})
        }
        self._place_tiles()
        for each in self.columns.values():
            each.setParent(self)
            each.show()

    def _place_tiles(self) -> None:
        for column, tiles in self.columns.items():
            turret = self._places.turret(column)
            tiles.setGeometry(
                centred(
                    turret.center(), max(turret.width(), unscaled_em(self, TARGET)), turret.height()
                ).toRect()
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        self._exposed = event.region()
        super().paintEvent(event)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        places, palace = self._places, self._palace
        self._picture.draw(painter, self, (self._language.code, palace))
        if self._to_reach is not None:
            paint_line_to_beat(painter, places, self._to_reach)
        if self._lit is not None:
            for place, fill in ((self.place_of(self._lit), 0.3), (places.sign(self._lit.row), 0)):
                lit = faded(THEME.ivory, fill)
                paint_rounded_rect(
                    painter, inset(place, 1), em(self, 0.4), lit, THEME.ivory, em(self, _LIT_LINE)
                )
        stacks = {
            square: stack
            for square, stack in self._stacks.items()
            if self._exposed.intersects(self._area_of(square))
        }
        for square in stacks:
            if palace is not None and square != MISS:
                paint_lamplight(painter, places, square)
        for square, stack in stacks.items():
            self._paint_stack(painter, square, stack)
        for square, stack in stacks.items():
            # A name would cover the face of a rabbit one storey down.
            covers = any(each == (square.row - 1, square.column) for each in self._stacks)
            if not (covers or self._is_on_its_way(stack[0])):
                paint_name(painter, places, square, len(stack), self._people[stack[0].player])
        if self._climber is not None and self._is_on_its_way(self._climber):
            perch, leftward = self._in_mid_air(self._climber)
            rabbit = self._people[self._climber.player].rabbit
            paint_rabbit(painter, perch.box, rabbit, Mood.HOPPING, facing_left=leftward)

    @property
    def _places(self) -> PalacePlaces:
        return PalacePlaces.within(QRectF(self.rect()))

    @property
    def _palace(self) -> Path | None:
        """High contrast gets a plain grid instead."""
        time_of_day = theme_of(self.window()).time_of_day
        return None if time_of_day is None else palace_picture(day=time_of_day == "day")

    def _set_markers(self, markers: Sequence[Marker]) -> None:
        before, self._stacks = self._stacks, {}
        for marker in markers:
            self._stacks.setdefault(marker.square, []).append(marker)
        for square in {*before, *self._stacks}:
            if before.get(square) != self._stacks.get(square):
                self._update_stack(square)
        for column, tiles in self.columns.items():
            tiles.set_taker(best_in_column(markers, column))

    def _paint_board(self, painter: QPainter, box: QRectF) -> None:
        paint_walls(painter, self._places, self._language, self._palace)

    def _paint_stack(self, painter: QPainter, square: Square, stack: Sequence[Marker]) -> None:
        spots = perches(self._places, square, len(stack))
        if len(stack) > 1:
            paint_steps(painter, self._places, square, spots)
        for marker, perch in zip(stack[::-1], spots[::-1], strict=True):
            if not self._is_on_its_way(marker):
                usual = Mood.SULKING if square == MISS else Mood.WAITING
                mood = Mood.THINKING if marker == self._climber else self.moods.get(marker.player, usual)
                paint_rabbit(painter, perch.box, self._people[marker.player].rabbit, mood)

    # The climb.

    def _is_on_its_way(self, marker: Marker) -> bool:
        return marker == self._climber and self._climbed < 1

    def _hops(self, climber: Marker) -> int:
        return min(_MOST_HOPS, max(1, abs(climber.square.row - self._set_out_from.row)))

    def _in_mid_air(self, climber: Marker) -> tuple[Perch, bool]:
        """Where the climber is, and whether it is heading left. It first sets out from the pond."""
        places, stack = self._places, self._stacks[climber.square]
        goal = perches(places, climber.square, len(stack))[stack.index(climber)]
        start = places.sill(self._set_out_from)
        way = goal.feet - start
        lift = abs(math.sin(self._climbed * self._hops(climber) * math.pi)) * places.storey * 0.45
        return Perch(start + way * self._climbed - QPointF(0, lift), goal.height), way.x() < 0

    def _set_climbed(self, progress: float) -> None:
        if self._climber is not None:
            before = self._in_mid_air(self._climber)[0].box
            self._climbed = progress
            self.update(
                inset(before.united(self._in_mid_air(self._climber)[0].box), -em(self)).toAlignedRect()
            )
            if progress == 1:
                self._update_stack(self._climber.square)

    def _update_stack(self, square: Square) -> None:
        self.update(self._area_of(square))

    def _area_of(self, square: Square) -> QRect:
        """Rabbits reach into the storey above, and decide whether the name there shows."""
        place = self.place_of(square)
        return inset(place.adjusted(0, -place.height() / 2, 0, 0), -em(self)).toAlignedRect()
