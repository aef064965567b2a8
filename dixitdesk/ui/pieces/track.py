"""The slim score track at the table: stones across a meadow, a rabbit for each player, and their names."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPainterPath, QPainterStateGuard
from PySide6.QtWidgets import QSizePolicy

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.people import Mood
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import TileButton
from dixitdesk.ui.kit.layout import Grow, ShowIf, column, roomy, row
from dixitdesk.ui.kit.paint_cache import PaintCache
from dixitdesk.ui.kit.painted_widgets import FixedPicture
from dixitdesk.ui.kit.painting import centred, inset, set_brush_and_pen
from dixitdesk.ui.kit.text import SMALL, Style, measure, paint_text
from dixitdesk.ui.kit.theme import RABBIT_COLOURS, THEME, em
from dixitdesk.ui.pieces.pawns import NameTag
from dixitdesk.ui.pieces.rabbit import paint_rabbit
from dixitdesk.ui.pieces.score_board.art import paint_stone, paint_strip
from dixitdesk.ui.pieces.score_board.scores import BoardScores, number_text

# In ems.
_HEIGHT, _STONE_LINE, _PAWN, _PAWN_PITCH, _SIDE = 5.45, 4.15, 3.3, 1.65, 1.6
_STONE_WIDTH, _STONE_HEIGHT = 2.3, 1.35
# More would take over two lines. The score board has them all.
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
    """The slim score track.

    It is one button, which opens the score board, since rabbits in a crowd would be small targets.
    """

    def __init__(self, language: Language, scores: BoardScores, open_board: Action) -> None:
        face = column(FixedPicture(lambda *_: None, 1, _HEIGHT - 0.1), gap=0)
        super().__init__(language.translate("Track", "Score track"), open_board, face)
        self.setAccessibleDescription(", ".join(scores.lines(language)))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.scores = scores
        self._meadow = PaintCache(self._paint_meadow, scenery="track")
        named = sum(len(person.name) + 7 for person in scores.people.values()) <= _MOST_CHARACTERS
        self._tags = {
            player: NameTag(person.rabbit, self._tag_text(player), SMALL)
            for player, person in scores.people.items()
            if named
        }
        if named:
            face.add(ShowIf(roomy, row(Grow(), *self._tags.values(), Grow(), gap=0.9, margin=(0.5, 0.1))))

    def show_scores(self, scores: BoardScores) -> None:
        """What a screen reader reads stays as it was."""
        self.scores = scores
        for player, tag in self._tags.items():
            tag.relabel(self._tag_text(player))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(self, 2 * _SIDE + _PAWN_PITCH * max(len(self.scores.people), 10)), 0)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        scores, stones = self.scores, self._stones()
        cache_key = tuple(stones), stones[0].width(), scores.target, self._is_island
        self._meadow.draw(painter, self, cache_key)
        order = sorted(scores.people, key=scores.totals.__getitem__)
        tops = [stones[scores.totals[player]] for player in order]
        edge, side = em(self, _SIDE), em(self, _PAWN)
        spread = apart([top.center().x() for top in tops], em(self, _PAWN_PITCH), edge, self.width() - edge)
        above_numbers = min(stone.top() for stone in stones.values())
        for player, top, x in zip(order, tops, spread, strict=True):
            rabbit, foot = scores.people[player].rabbit, top.top() + em(self, 0.2)
            # A line ties a rabbit to its stone when a crowd has pushed it aside. Neither hides a number.
            if not top.left() <= x <= top.right():
                set_brush_and_pen(painter, None, RABBIT_COLOURS[rabbit], em(self, 0.13))
                end, foot = QPointF(top.center().x(), top.top()), above_numbers + em(self, 0.1)
                painter.drawPolyline([QPointF(x, above_numbers), QPointF(end.x(), above_numbers), end])
            mood = Mood.CROWNED if player in scores.leaders else Mood.WAITING
            paint_rabbit(painter, QRectF(x - side / 2, foot - side, side, side), rabbit, mood)

    @property
    def _is_island(self) -> bool:
        return self.width() < self.window().width()

    def _tag_text(self, player: PlayerId) -> str:
        return f"{self.scores.people[player].name}\u00a0·\u00a0{number_text(self.scores.totals[player])}"

    def _stones(self) -> dict[int, QRectF]:
        """The top of each number's stone. The one at 0 has room beside it for all who are there."""
        scores, length = self.scores, self.width() - 2 * em(self, _SIDE)
        ends = scores.span[0], scores.span[-1]
        widest = max(measure(self, number_text(end), _NUMBER).width() for end in ends)
        needed = widest + em(self, 0.55)
        numbers = scores.stone_numbers(1 + length // needed)
        at_start = sum(scores.totals[player] == 0 for player in scores.people)
        start = max(0, min(em(self, _PAWN_PITCH * (at_start - 1)), length - needed * (len(numbers) - 1)))
        pitch = (length - start) / (len(numbers) - 1)
        stones = {}
        for index, number in enumerate(numbers):
            x = em(self, _SIDE) + index * pitch + start * (1 + max(-1, min(number, 1))) / 2
            y = em(self, _STONE_LINE) + em(self, 0.25) * math.sin(x / length * 13)
            width = min(pitch * 0.94, max(needed, em(self, _STONE_WIDTH))) + (0 if number else start * 0.85)
            stones[number] = centred(QPointF(x, y), width, em(self, _STONE_HEIGHT))
        return stones

    def _paint_meadow(self, painter: QPainter, box: QRectF) -> None:
        land, corner = QPainterPath(), em(self, 1.2) if self._is_island else 0
        land.addRoundedRect(box, corner, corner)
        with QPainterStateGuard(painter):
            painter.setClipPath(land)
            painter.fillRect(box.adjusted(0, em(self, _STONE_LINE - 0.5), 0, 0), THEME.near_hill)
            if not THEME.is_plain:
                paint_strip(painter, QRectF(0, 0, box.width(), em(self, _HEIGHT)))
        for number, top in self._stones().items():
            paint_stone(painter, top, number, gold=number % 5 == 0 or number == self.scores.target)
            paint_text(painter, inset(top, -em(self, 0.3), 0), number_text(number), _NUMBER, THEME.ink)
