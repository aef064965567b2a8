"""The podium at the end of a game."""

from collections.abc import Mapping, Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.ui.kit.motion import Step, Timeline, eased
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.svg import paint_svg
from dixitdesk.ui.kit.text import SMALL, Style, measure, paint_text
from dixitdesk.ui.kit.theme import RABBIT_COLOURS, THEME, em
from dixitdesk.ui.pieces.landscape import paint_spark
from dixitdesk.ui.pieces.rabbit import RABBIT_ASPECT, paint_name_tag, paint_rabbit, score_line, token_indent

_MOST_STEPS = 5
_CROWN = "M3 21L1 5L9 12L15 2L21 12L29 5L27 21Z"
_NAME = Style(1.1, bold=True)
# In ems.
_NARROWEST_STEP, _LOWEST_STEP, _CROWN_HEIGHT = 5.4, 4.2, 2.2


def places_of(scores: Mapping[PlayerId, int], winners: Sequence[PlayerId]) -> dict[PlayerId, int]:
    """Best first. A winner stands above a player with the same score who lost the deciding turn."""
    merit = {player: (player in winners, score) for player, score in scores.items()}
    ranked = sorted(merit, key=merit.__getitem__, reverse=True)
    return {player: 1 + sum(other > merit[player] for other in merit.values()) for player in ranked}


class Podium(PaintedWidget):
    """A picture of the players on steps as high as their places. Those without a step are listed below."""

    def __init__(
        self,
        language: Language,
        people: Mapping[PlayerId, Person],
        scores: Mapping[PlayerId, int],
        winners: Sequence[PlayerId],
    ) -> None:
        places = places_of(scores, winners)
        super().__init__(
            "\n".join(
                f"{place}. {score_line(people[player], scores[player], language)}"
                for player, place in places.items()
            )
        )
        self._language, self._people, self._scores, self._places = language, people, scores, places
        self._risen = 1.0

    def rise(self) -> None:
        Timeline(self, Step(900, self._set_risen)).play()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 22), 0)

    def heightForWidth(self, width: int) -> int:
        steps, rest = self._split(width)
        pitch = min(width / len(steps), em(self, 9))
        names = max(self._name_height(player, pitch) for player in steps)
        listed = sum(height for _, height in self._lines(rest, width))
        return em(self, _LOWEST_STEP + 2 + 3.5 + _CROWN_HEIGHT) + names + listed

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self._paint_confetti(painter, box)
        ranked, rest = self._split(self.width())
        box = self._paint_the_rest(painter, box, rest)
        # The best in the middle, and the rest to left and right in turn.
        order = ranked[1::2][::-1] + ranked[::2]
        width = min(box.width() / len(order), em(self, 9))
        names = max(self._name_height(player, width) for player in order)
        lowest, space = em(self, _LOWEST_STEP), box.height() - names - em(self, _CROWN_HEIGHT)
        pawn_height = min(width * 1.05, space * 0.36)
        highest = max(lowest, space - pawn_height)
        for index, player in enumerate(order):
            rank = 1 - (self._places[player] - 1) / max(len(order) - 1, 1)
            height = lowest + (highest - lowest) * rank**1.4 * self._risen
            left = box.center().x() + (index - len(order) / 2) * width
            self._paint_step(
                painter, inset(QRectF(left, box.bottom() - height, width, height), 2, 1), player, pawn_height
            )

    def _split(self, width: int) -> tuple[list[PlayerId], list[PlayerId]]:
        ranked, fitting = list(self._places), max(1, width // em(self, _NARROWEST_STEP))
        steps = len(ranked) if len(ranked) <= min(fitting, _MOST_STEPS + 1) else min(fitting, _MOST_STEPS)
        return ranked[:steps], ranked[steps:]

    def _name_height(self, player: PlayerId, pitch: float) -> int:
        return measure(self, self._people[player].name, _NAME, pitch - 4).height()

    def _listed(self, player: PlayerId) -> str:
        return f"{self._places[player]}. {self._people[player].name} · {self._scores[player]}"

    def _lines(self, players: list[PlayerId], width: int) -> list[tuple[list[PlayerId], int]]:
        """Each with its height."""
        across = self._across(width)
        space = width // across - token_indent(self, SMALL) - em(self, 0.3)
        lines = [players[start : start + across] for start in range(0, len(players), across)]
        return [
            (
                line,
                em(self, 0.7)
                + max(measure(self, self._listed(each), SMALL, space).height() for each in line),
            )
            for line in lines
        ]

    def _across(self, width: int) -> int:
        return max(1, min(3, width // em(self, 9)))

    def _paint_the_rest(self, painter: QPainter, box: QRectF, players: list[PlayerId]) -> QRectF:
        """Gives the box that is left."""
        top, width = box.bottom(), self.width() // self._across(self.width())
        for line, height in reversed(self._lines(players, self.width())):
            top -= height
            for place, player in enumerate(line):
                tag = QRectF(place * width, top, width - em(self, 0.3), height)
                rabbit = self._people[player].rabbit
                paint_name_tag(painter, tag, rabbit, self._listed(player), SMALL, centre=False)
        return QRectF(box.topLeft(), QPointF(box.right(), top))

    def _paint_step(self, painter: QPainter, step: QRectF, player: PlayerId, pawn_height: float) -> None:
        person, won = self._people[player], self._places[player] == 1
        face = QLinearGradient(step.topLeft(), step.bottomLeft())
        face.setColorAt(0, QColor(THEME.bright_gold if won else THEME.raised))
        face.setColorAt(1, QColor(THEME.gold).darker(112) if won else QColor(THEME.panel))
        paint_rounded_rect(painter, step, em(self, 0.6), face, THEME.accent if won else THEME.outline)
        ink = THEME.ink if won else THEME.text
        place = QRectF(step.left(), step.top(), step.width(), em(self, 2.6))
        paint_text(painter, place, str(self._places[player]), Style(1.9, display=True), ink)
        points = QRectF(step.left(), place.bottom(), step.width(), em(self, 1.3))
        paint_text(painter, points, self._language.points(self._scores[player]), SMALL, ink)
        pawn = centred(
            QPointF(step.center().x(), step.top() - pawn_height * 0.48),
            pawn_height / RABBIT_ASPECT,
            pawn_height,
        )
        paint_rabbit(painter, pawn, person.rabbit)
        name_height = self._name_height(player, step.width() + 4)
        name = QRectF(step.left(), pawn.top() - name_height, step.width(), name_height)
        paint_text(painter, name, person.name, _NAME)
        if won:
            paint_svg(
                painter,
                centred(QPointF(name.center().x(), name.top() - em(self, 1.1)), em(self, 2.6)),
                "0 0 30 23",
                f'<path d="{_CROWN}" fill="{THEME.gold}" stroke="{THEME.accent}"/>',
            )

    def _paint_confetti(self, painter: QPainter, box: QRectF) -> None:
        scatter = Random(4)
        colours = [THEME.gold, *(RABBIT_COLOURS[person.rabbit] for person in self._people.values())]
        # Only in the upper corners, and only where those are clear of names.
        names = max(self._name_height(player, em(self, _NARROWEST_STEP)) for player in self._places)
        if box.height() < em(self, 19) + 2 * names or len(self._places) > _MOST_STEPS + 1:
            return
        cells = [(side, across, down) for side in (0, 1) for across in range(4) for down in range(4 - across)]
        for side, across, down in cells:
            x = (across + scatter.uniform(0.2, 0.8)) * 0.08
            y = (down + scatter.uniform(0.2, 0.8)) * 0.085 * self._risen
            place = QPointF(box.width() * abs(side - x), box.height() * y)
            paint_spark(painter, place, em(self, scatter.uniform(0.5, 1.3)), scatter.choice(colours))

    def _set_risen(self, progress: float) -> None:
        self._risen = eased(progress)
        self.update()
