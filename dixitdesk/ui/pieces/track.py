"""The score track: stones across a meadow, a rabbit for each player, and their names beneath."""

import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import TileButton
from dixitdesk.ui.kit.layout import Grow, ShowIf, column, roomy, row
from dixitdesk.ui.kit.motion import Step
from dixitdesk.ui.kit.paint_cache import PaintCache
from dixitdesk.ui.kit.painted_widgets import FixedPicture
from dixitdesk.ui.kit.painting import centred, inset, set_brush_and_pen
from dixitdesk.ui.kit.text import SMALL, Style, measure, paint_text
from dixitdesk.ui.kit.theme import RABBIT_COLOURS, THEME, em, faded
from dixitdesk.ui.pieces.landscape import paint_hills
from dixitdesk.ui.pieces.pawns import NameTag
from dixitdesk.ui.pieces.rabbit import paint_rabbit, score_line

Scores = Mapping[PlayerId, int]
# In ems.
_HEIGHT, _STONE_LINE, _PAWN, _PAWN_PITCH, _SIDE = 5.45, 4.2, 3.3, 1.55, 1.9
_STONE_PITCH = 1.5
_OPEN_ENDED_LENGTH = 20
_HOP_MS = 300
# More would take over two lines. The list of scores has them all.
_MOST_CHARACTERS = 150
_NUMBER = Style(0.9, bold=True, display=True)


def apart(wanted: Sequence[float], gap: float, low: float, high: float) -> list[float]:
    """Places as near as can be to the wanted ones, which are sorted, yet `gap` apart and within bounds."""
    # Pool adjacent violators: a crowd moves as one, around its members' mean.
    crowds: list[tuple[float, int]] = []
    for index, place in enumerate(wanted):
        total, count = place - index * gap, 1
        while crowds and crowds[-1][0] / crowds[-1][1] > total / count:
            earlier_total, earlier_count = crowds.pop()
            total, count = total + earlier_total, count + earlier_count
        crowds.append((total, count))
    last_start = high - (len(wanted) - 1) * gap
    starts = [max(low, min(total / count, last_start)) for total, count in crowds for _ in range(count)]
    return [start + index * gap for index, start in enumerate(starts)]


class Track(TileButton):
    """The score track.

    It is one button, which opens the scores as a list, since rabbits in a crowd would be small targets.
    """

    def __init__(
        self,
        language: Language,
        people: Mapping[PlayerId, Person],
        scores: Scores,
        target: int | None,
        show_list: Action,
        *,
        names: bool = True,
    ) -> None:
        scores = {player: scores[player] for player in people}
        face = column(FixedPicture(lambda *_: None, 1, _HEIGHT - 0.1), gap=0)
        super().__init__(language.translate("Track", "Score track"), show_list, face)
        ranked = sorted(people, key=lambda player: -scores[player])
        self.setAccessibleDescription(
            ", ".join(score_line(people[player], scores[player], language) for player in ranked)
        )
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._people, self._scores, self._target = people, scores, target
        self._places: dict[PlayerId, float] = dict(scores)
        self._at_start = list(scores.values()).count(0)
        self._first = min(0, 5 * math.floor(min(scores.values()) / 5))
        furthest = max(scores.values())
        open_end = max(_OPEN_ENDED_LENGTH, 5 * math.ceil((furthest + 3) / 5))
        self._last = open_end if target is None else max(target, furthest)
        self._meadow = PaintCache(self._paint_meadow)
        named = names and sum(len(person.name) + 7 for person in people.values()) <= _MOST_CHARACTERS
        self._tags = {
            player: NameTag(person.rabbit, self._tag_text(player), SMALL)
            for player, person in people.items()
            if named
        }
        if named:
            face.add(ShowIf(roomy, row(Grow(), *self._tags.values(), Grow(), gap=0.9, margin=(0.5, 0.1))))

    def hop_from(self, before: Scores) -> Step:
        """Puts the rabbits back. The step hops them, a stone at a time, to where they belong."""
        before = {player: before.get(player, score) for player, score in self._scores.items()}
        gains = {player: score - before[player] for player, score in self._scores.items()}
        hops = max(map(abs, gains.values()))

        def hop(progress: float) -> None:
            self._places = {
                player: before[player] + math.copysign(min(abs(gain), progress * hops), gain)
                for player, gain in gains.items()
            }
            for player, tag in self._tags.items():
                tag.relabel(self._tag_text(player))
            self.update()

        self._first = min(self._first, *before.values())
        self._last = max(self._last, *before.values())
        # The stones lie still meanwhile, and so are painted once.
        self._at_start = max(self._at_start, list(before.values()).count(0))
        hop(0)
        return Step(hops * _HOP_MS, hop)

    def sizeHint(self) -> QSize:
        return QSize(em(self, 2 * _SIDE + _PAWN_PITCH * max(len(self._people), 10)), 0)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        start = self._start_width()
        cache_key = start, self._first, self._last, self._target, self.width() == self.window().width()
        self._meadow.draw(painter, self, cache_key, shared_as="track")
        order = sorted(self._places, key=self._places.__getitem__)
        stones = [self._stone(self._places[player], start) for player in order]
        edge, side = em(self, _SIDE), em(self, _PAWN - 0.4)
        spread = apart([stone.x() for stone in stones], em(self, _PAWN_PITCH), edge, self.width() - edge)
        for player, stone, x in zip(order, stones, spread, strict=True):
            place, rabbit = self._places[player], self._people[player].rabbit
            foot = stone.y() - em(self, 0.62) - em(self, 0.55) * abs(math.sin(place * math.pi))
            # A line ties a rabbit to its stone when a crowd has pushed it aside.
            if place == int(place) and abs(x - stone.x()) > em(self, 0.6) + (0 if place else start / 2):
                set_brush_and_pen(painter, None, RABBIT_COLOURS[rabbit], em(self, 0.13))
                painter.drawLine(QPointF(x, foot - em(self, 0.1)), stone - QPointF(0, em(self, 0.62)))
            paint_rabbit(painter, QRectF(x - side / 2, foot - side, side, side), rabbit)

    def _tag_text(self, player: PlayerId) -> str:
        return f"{self._people[player].name}\u00a0·\u00a0{math.floor(self._places[player])}"

    def _start_width(self) -> int:
        """The stone at 0 is this much wider than the others, so that all who are there can stand on it."""
        spare = self.width() - em(self, 2 * _SIDE + _STONE_PITCH * min(self._last - self._first, 30))
        return max(0, min(em(self, _PAWN_PITCH * (self._at_start - 1)), spare))

    def _stone(self, place: float, start: int) -> QPointF:
        along = (place - self._first) / (self._last - self._first)
        x = em(self, _SIDE) + along * (self.width() - 2 * em(self, _SIDE) - start)
        x += start * (1 + max(-1, min(place, 1))) / 2
        return QPointF(x, em(self, _STONE_LINE) + em(self, 0.3) * math.sin(along * 13))

    def _paint_meadow(self, painter: QPainter, box: QRectF) -> None:
        paint_hills(painter, box.adjusted(0, em(self, 0.9), 0, 0))
        self._paint_stones(painter)

    def _paint_stones(self, painter: QPainter) -> None:
        """On a track too long for a stone a point, only round numbers get one, with pebbles between."""
        start = self._start_width()
        pitch = self._stone(2, start).x() - self._stone(1, start).x()
        needed = measure(self, str(self._last if self._last > 99 else 30), _NUMBER).width() + em(self, 0.3)
        every = next((step for step in (1, 5, 10, 25, 50) if step * pitch >= needed), 100)
        width = min(every * pitch * 0.94, max(needed, em(self, 2.3)))
        places = range(self._first, self._last + 1)
        crowded = {
            place for place in places if self._target and 0 < abs(place - self._target) * pitch < width
        }
        numbered = [
            place for place in places if place == self._target or not (place % every or place in crowded)
        ]
        set_brush_and_pen(painter, faded(THEME.stone, 0.6))
        for place in places:
            radius = min(pitch * 0.3, em(self, 0.25))
            painter.drawEllipse(self._stone(place, start), radius, radius)
        for place in numbered:
            stone = centred(self._stone(place, start), width + (0 if place else start), em(self, 1.5))
            corners = width / 2, stone.height() / 2
            set_brush_and_pen(painter, faded(THEME.shadow, 0.5))
            painter.drawRoundedRect(stone.translated(0, em(self, 0.13)), *corners)
            goal = place == self._target
            set_brush_and_pen(
                painter,
                THEME.gold if goal or place % (5 * every) == 0 else THEME.stone,
                THEME.text if goal else None,
                2,
            )
            painter.drawRoundedRect(stone, *corners)
            paint_text(painter, inset(stone, -em(self, 0.3), 0), str(place), _NUMBER, THEME.ink)
