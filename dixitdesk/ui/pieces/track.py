"""The score track: stones across a meadow, a rabbit for each player, and their names beneath."""

import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.storage.people import Person
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.layout import Arena
from dixitdesk.ui.kit.motion import Step
from dixitdesk.ui.kit.painting import Backdrop, centred, painting, use
from dixitdesk.ui.kit.text import LEFT, SMALL, Style, measure, paint_text
from dixitdesk.ui.kit.theme import RABBIT_COLOURS, THEME, em, faded
from dixitdesk.ui.pieces.landscape import paint_hills
from dixitdesk.ui.pieces.pawns import Pawn
from dixitdesk.ui.pieces.rabbit import paint_name_tag, score_line

Scores = Mapping[PlayerId, int]
# In ems.
_HEIGHT, _STONE_LINE, _PAWN, _PAWN_PITCH, _SIDE = 5.45, 4.2, 3.3, 1.55, 1.9
_OPEN_ENDED_LENGTH = 20
_HOP_MS = 300
_STONE_PITCH, _NAME_LINE = 1.5, 1.8
_NAMES_A_LINE = 7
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


class Track(Arena):
    def __init__(
        self,
        language: Language,
        people: Mapping[PlayerId, Person],
        scores: Scores,
        target: int | None,
        on_pawn: Action,
        *,
        names: bool = True,
    ) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(language.translate("Track", "Score track"))
        scores = {player: scores[player] for player in people}
        self._name_lines = math.ceil(len(people) / _NAMES_A_LINE) if names else 0
        self._people, self._scores, self._target = people, scores, target
        self._places: dict[PlayerId, float] = dict(scores)
        self._first = min(0, 5 * math.floor(min(scores.values()) / 5))
        furthest = max(scores.values())
        open_end = max(_OPEN_ENDED_LENGTH, 5 * math.ceil((furthest + 3) / 5))
        self._last = open_end if target is None else max(target, furthest)
        self._meadow = Backdrop(self._paint_meadow)
        self.pawns = {
            player: Pawn(person.rabbit, score_line(person, scores[player], language), on_pawn, _PAWN)
            for player, person in people.items()
        }
        for pawn in self.pawns.values():
            pawn.setParent(self)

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
            self.arrange()

        self._first = min(self._first, *before.values())
        self._last = max(self._last, *before.values())
        hop(0)
        return Step(hops * _HOP_MS, hop)

    def sizeHint(self) -> QSize:
        return QSize(em(self, 20), em(self, _HEIGHT + _NAME_LINE * self._name_lines))

    def arrange(self) -> None:
        order = sorted(self._places, key=self._places.__getitem__)
        side = em(self, _PAWN)
        wanted = [self._stone(self._places[player]).x() for player in order]
        spread = apart(wanted, em(self, _PAWN_PITCH), em(self, _SIDE), self.width() - em(self, _SIDE))
        for player, x in zip(order, spread, strict=True):
            place = self._places[player]
            foot = self._stone(place).y() - em(self, 0.4) - em(self, 0.55) * abs(math.sin(place * math.pi))
            self.pawns[player].setGeometry(round(x - side / 2), round(foot - side), side, side)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._meadow.draw(painter, self, self._start_width())
            for player, place in self._places.items():
                if place == int(place):
                    self._paint_footing(painter, player, self._stone(place))
            players = list(self._people)
            for line in range(self._name_lines):
                share = math.ceil(len(players) / self._name_lines)
                top = em(self, _HEIGHT + _NAME_LINE * line - 0.15)
                self._paint_names(
                    painter, {player: self._people[player] for player in players[line * share :][:share]}, top
                )

    def _start_width(self) -> int:
        """The stone at 0 is this much wider than the others, so that all who are there can stand on it."""
        at_start = sum(max(0, 1 - abs(place)) for place in self._places.values())
        spare = self.width() - em(self, 2 * _SIDE + _STONE_PITCH * min(self._last - self._first, 30))
        return max(0, min(em(self, _PAWN_PITCH * (at_start - 1)), spare))

    def _stone(self, place: float) -> QPointF:
        along = (place - self._first) / (self._last - self._first)
        start = self._start_width()
        x = em(self, _SIDE) + along * (self.width() - 2 * em(self, _SIDE) - start)
        x += start * (1 + max(-1, min(place, 1))) / 2
        return QPointF(x, em(self, _STONE_LINE) + em(self, 0.3) * math.sin(along * 13))

    def _paint_meadow(self, painter: QPainter, box: QRectF) -> None:
        paint_hills(painter, box.adjusted(0, em(self, 0.9), 0, 0))
        self._paint_stones(painter)

    def _paint_stones(self, painter: QPainter) -> None:
        """On a track too long for a stone a point, only round numbers get one, with pebbles between."""
        pitch = self._stone(2).x() - self._stone(1).x()
        needed = em(self, 1.4 if self._last < 100 else 2.3)
        every = next((step for step in (1, 5, 10, 25, 50) if step * pitch >= needed), 100)
        width = min(every * pitch * 0.94, em(self, 2.3))
        places = range(self._first, self._last + 1)
        crowded = {
            place for place in places if self._target and 0 < abs(place - self._target) * pitch < width
        }
        numbered = [
            place for place in places if place == self._target or not (place % every or place in crowded)
        ]
        use(painter, faded(THEME.stone, 0.6))
        for place in places:
            radius = min(pitch * 0.3, em(self, 0.25))
            painter.drawEllipse(self._stone(place), radius, radius)
        for place in numbered:
            stone = centred(self._stone(place), width + (0 if place else self._start_width()), em(self, 1.5))
            corners = width / 2, stone.height() / 2
            use(painter, faded(THEME.well, 0.5))
            painter.drawRoundedRect(stone.translated(0, em(self, 0.13)), *corners)
            goal = place == self._target
            use(
                painter,
                THEME.gold if goal or place % (5 * every) == 0 else THEME.stone,
                THEME.text if goal else None,
                2,
            )
            painter.drawRoundedRect(stone, *corners)
            paint_text(painter, stone, str(place), _NUMBER, THEME.ink)

    def _paint_footing(self, painter: QPainter, player: PlayerId, stone: QPointF) -> None:
        """Ties a rabbit to its stone, for when a crowd has pushed it aside."""
        pawn = QRectF(self.pawns[player].geometry())
        if abs(pawn.center().x() - stone.x()) > em(self, 0.6) + (
            0 if self._places[player] else self._start_width() / 2
        ):
            use(painter, None, RABBIT_COLOURS[self._people[player].rabbit], em(self, 0.13))
            painter.drawLine(
                QPointF(pawn.center().x(), pawn.bottom() - em(self, 0.3)), stone - QPointF(0, em(self, 0.62))
            )

    def _paint_names(self, painter: QPainter, people: Mapping[PlayerId, Person], top: float) -> None:
        score_width, gap = em(self, 2.1), em(self, 2)
        wanted = {
            player: measure(person.name, SMALL, em(self)).width() + gap for player, person in people.items()
        }
        spare = self.width() - em(self) - score_width * len(wanted)
        # Short names keep their room, and the long ones share what is left.
        widths = {}
        for taken, player in enumerate(sorted(wanted, key=wanted.__getitem__)):
            widths[player] = min(wanted[player], spare // (len(wanted) - taken))
            spare -= widths[player]
        x = (em(self) + spare) / 2 + em(self, 0.5)
        for player, person in people.items():
            tag = QRectF(x, top, widths[player], em(self, 2))
            paint_name_tag(painter, tag, person.rabbit, person.name, SMALL, centre=False)
            score = QRectF(tag.right(), tag.top(), score_width, tag.height())
            paint_text(painter, score, str(math.floor(self._places[player])), _NUMBER, THEME.gold, LEFT)
            x = score.right()
