"""Everyone on a step as high as their place."""

import math
from collections.abc import Mapping, Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.storage.people import Person
from dixitdesk.ui.kit.motion import Step, Timeline, eased
from dixitdesk.ui.kit.painting import centred, inset, paint_plate, paint_svg
from dixitdesk.ui.kit.text import SMALL, Figure, Style, paint_text
from dixitdesk.ui.kit.theme import RABBIT_COLOURS, THEME, em
from dixitdesk.ui.pieces.landscape import paint_spark
from dixitdesk.ui.pieces.rabbit import RABBIT_ASPECT, paint_name_tag, paint_rabbit, score_line

_MOST_STEPS = 5
_CROWN = f'<path d="M3 21L1 5L9 12L15 2L21 12L29 5L27 21Z" fill="{THEME.gold}"/>'


def places_of(scores: Mapping[PlayerId, int], winners: Sequence[PlayerId]) -> dict[PlayerId, int]:
    """Best first. A winner stands above a player with the same score who lost the deciding turn."""
    merit = {player: (player in winners, score) for player, score in scores.items()}
    ranked = sorted(merit, key=merit.__getitem__, reverse=True)
    return {player: 1 + sum(other > merit[player] for other in merit.values()) for player in ranked}


class Podium(Figure):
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

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self._paint_confetti(painter, box)
        ranked = list(self._places)
        if len(ranked) > _MOST_STEPS + 1:
            ranked, box = ranked[:_MOST_STEPS], self._paint_the_rest(painter, box, ranked[_MOST_STEPS:])
        # The best in the middle, and the rest to left and right in turn.
        order = ranked[1::2][::-1] + ranked[::2]
        width = min(box.width() / len(order), em(self, 9))
        pawn_height = min(width * 1.05, box.height() * 0.28)
        lowest = em(self, 4.2)
        highest = max(lowest, box.height() - pawn_height - em(self, 5.8))
        for index, player in enumerate(order):
            rank = 1 - (self._places[player] - 1) / max(len(order) - 1, 1)
            height = lowest + (highest - lowest) * rank**1.4 * self._risen
            left = box.center().x() + (index - len(order) / 2) * width
            self._paint_step(
                painter, inset(QRectF(left, box.bottom() - height, width, height), 2, 1), player, pawn_height
            )

    def _paint_the_rest(self, painter: QPainter, box: QRectF, players: list[PlayerId]) -> QRectF:
        """In lines at the foot. Gives the room that is left."""
        width, height = box.width() / 3, em(self, 2)
        top = box.bottom() - height * math.ceil(len(players) / 3)
        for index, player in enumerate(players):
            line, place = divmod(index, 3)
            person = self._people[player]
            words = f"{self._places[player]}. {person.name} · {self._scores[player]}"
            tag = QRectF(box.left() + place * width, top + line * height, width, height)
            paint_name_tag(painter, tag, person.rabbit, words, SMALL, centre=False)
        return QRectF(box.topLeft(), QPointF(box.right(), top - em(self, 0.3)))

    def _paint_step(self, painter: QPainter, step: QRectF, player: PlayerId, pawn_height: float) -> None:
        person, won = self._people[player], self._places[player] == 1
        face = QLinearGradient(step.topLeft(), step.bottomLeft())
        face.setColorAt(0, QColor(THEME.bright_gold if won else THEME.raised))
        face.setColorAt(1, QColor(THEME.gold).darker(125) if won else QColor(THEME.panel))
        paint_plate(painter, step, em(self, 0.6), face, None if won else THEME.outline)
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
        name_height = em(self, 2.4 if len(person.name) < 12 else 3.6)
        name = QRectF(step.left(), pawn.top() - name_height, step.width(), name_height)
        paint_text(painter, name, person.name, Style(1.15, bold=True))
        if won:
            paint_svg(
                painter,
                centred(QPointF(name.center().x(), name.top() - em(self, 0.8)), em(self, 2.8)),
                "0 0 30 23",
                _CROWN,
            )

    def _paint_confetti(self, painter: QPainter, box: QRectF) -> None:
        scatter = Random(4)
        colours = [THEME.gold, *(RABBIT_COLOURS[person.rabbit] for person in self._people.values())]
        # Only in the upper corners, where no name is.
        cells = [(side, across, down) for side in (0, 1) for across in range(4) for down in range(4 - across)]
        for side, across, down in cells:
            x = (across + scatter.uniform(0.2, 0.8)) * 0.08
            y = (down + scatter.uniform(0.2, 0.8)) * 0.085 * self._risen
            place = QPointF(box.width() * abs(side - x), box.height() * y)
            paint_spark(painter, place, em(self, scatter.uniform(0.5, 1.3)), scatter.choice(colours))

    def _set_risen(self, progress: float) -> None:
        self._risen = eased(progress)
        self.update()
