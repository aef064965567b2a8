"""The path of numbered stones across the landscape: where each lies in a widget, and how they are painted."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from dixitdesk.language import Language
from dixitdesk.ui.kit.painting import centred, set_brush_and_pen
from dixitdesk.ui.kit.text import Style, paint_fitted_text
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.pieces.score_board.art import STONE_HEIGHT, STONE_WIDTH, paint_stone, plan
from dixitdesk.ui.pieces.score_board.ribbon import paint_ribbon
from dixitdesk.ui.pieces.score_board.scores import BoardScores, number_text

STAGE_WIDTH, STAGE_HEIGHT = 1920, 1080
# The route is drawn for the first count. Up to the second, stones shrink to make room.
_USUAL_STONES, _MOST_STONES = 31, 37
_NUMBER = Style(bold=True, display=True)


class StonePath:
    """The stones for a set of scores, spread evenly along the route on a stage."""

    def __init__(self, scores: BoardScores, stage: QRectF) -> None:
        self.stage, self.scale, self._target = stage, stage.width() / STAGE_WIDTH, scores.target
        self.numbers = scores.stone_numbers(
            _MOST_STONES if len(scores.span) <= _MOST_STONES else _USUAL_STONES
        )
        self._route = [self._point(x, y) for x, y in plan().route]
        size = self.scale * min(1, _USUAL_STONES / len(self.numbers))
        self._tops = {
            number: centred(
                self._along(index / (len(self.numbers) - 1)), STONE_WIDTH * size, STONE_HEIGHT * size
            )
            for index, number in enumerate(self.numbers)
        }

    @property
    def landscape_box(self) -> QRectF:
        left, top, right, bottom = plan().extent
        return QRectF(self._point(left, top), self._point(right, bottom))

    def top_of(self, number: int) -> QRectF:
        return self._tops[number]

    def number_box(self, number: int) -> QRectF:
        top = self._tops[number]
        return centred(
            top.center() + QPointF(0, top.height() * 0.06), top.width() * 0.56, top.height() * 0.54
        )

    def foothold(self, number: int) -> QPointF:
        """A rabbit stands on the far edge of a stone, behind its number."""
        top = self._tops[number]
        return top.center() - QPointF(0, top.height() * 0.23)

    def signs(self) -> dict[int, QRectF]:
        """Where a ribbon hangs, by its stone: at 0 if the path starts there, and at the target."""
        below = QPointF(0, 76 * self.scale)
        return {
            number: centred(top.center() + below, 176 * self.scale, 44 * self.scale)
            for number, top in self._tops.items()
            if number == self._target or number == self.numbers[0] == 0
        }

    def paint(self, painter: QPainter, language: Language) -> None:
        if THEME.is_plain:
            set_brush_and_pen(painter, None, THEME.outline, 8 * self.scale)
            painter.drawPolyline(QPolygonF(self._route))
        for number, top in sorted(self._tops.items(), key=lambda stone: stone[1].y()):
            paint_stone(painter, top, number, gold=number % 5 == 0 or number == self._target)
            face = centred(self.number_box(number).center(), top.width() * 0.8, top.height())
            paint_fitted_text(painter, face, number_text(number), top.height() * 0.66, THEME.ink, _NUMBER)
        start, finish = language.translate("ScoreBoard", "Start"), language.translate("ScoreBoard", "Finish")
        for number, box in self.signs().items():
            cloth = paint_ribbon(painter, box, 18 * self.scale)
            paint_fitted_text(
                painter, cloth, finish if number else start, 27 * self.scale, THEME.ivory, _NUMBER
            )

    def _point(self, x: float, y: float) -> QPointF:
        return self.stage.topLeft() + QPointF(x, y) * self.scale

    def _along(self, share: float) -> QPointF:
        place = share * (len(self._route) - 1)
        index = min(int(place), len(self._route) - 2)
        return self._route[index] + (self._route[index + 1] - self._route[index]) * (place - index)
