"""The podium at the end of a game."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.places import places_of
from dixitdesk.games.medals import Emblem
from dixitdesk.language import Language
from dixitdesk.people import Person, Rabbit
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.text import LEFT, SMALL, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, em
from dixitdesk.ui.kit.themed_window import size_class_of, unscaled_em
from dixitdesk.ui.pieces.medal_shelf import ROSETTE_ASPECT, paint_rosette
from dixitdesk.ui.pieces.podium_steps import (
    PodiumStep,
    RisingPodium,
    paint_podium,
    plaque_height,
    podium_mood,
)
from dixitdesk.ui.pieces.rabbit import fitting_name, paint_rabbit, score_line

_MOST_STEPS = 5
# In ems. The least height leaves out the plaques, and the indent holds a listed player's rabbit.
_NARROWEST_STEP, _WIDEST_STEP, _LEAST_HEIGHT, _INDENT = 5.4, 11, 9, 2.1
_LONGEST_LISTED, _LISTED_ROSETTE = 7, 1.2


class Podium(RisingPodium):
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
        self._rosettes: Sequence[tuple[Rabbit, Emblem]] = ()

    def show_rosettes(self, rosettes: Sequence[tuple[Rabbit, Emblem]]) -> None:
        self._rosettes = rosettes
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(unscaled_em(self, 22), 0)

    def heightForWidth(self, width: int) -> int:
        steps, rest = self._split(width)
        plaque = max(plaque_height(self, self._step(player), self._pitch(width)) for player in steps)
        return (
            max(unscaled_em(self, _LEAST_HEIGHT), em(self, 5.6))
            + plaque
            + sum(height for _, height in self._lines(rest, width))
        )

    def paint(self, painter: QPainter, box: QRectF) -> None:
        ranked, rest = self._split(self.width())
        box = self._paint_the_rest(painter, box, rest)
        paint_podium(painter, box, list(map(self._step, ranked)), self._pitch(self.width()), self.progress)

    def _step(self, player: PlayerId) -> PodiumStep:
        person, place = self._people[player], self._places[player]
        points = self._language.points(self._scores[player])
        name = person.name
        if size_class_of(self).short:
            name = fitting_name(self, name, SMALL, self._narrowest_step - em(self)) or name
        return PodiumStep(place, str(place), person.rabbit, name, points, rosettes=self._rosettes_of(player))

    def _rosettes_of(self, player: PlayerId) -> tuple[Emblem, ...]:
        return tuple(emblem for rabbit, emblem in self._rosettes if rabbit is self._people[player].rabbit)

    def _rosette_room(self, player: PlayerId) -> int:
        """A listed player shows their first."""
        return em(self, _LISTED_ROSETTE) if self._rosettes_of(player) else 0

    @property
    def _narrowest_step(self) -> int:
        return max(unscaled_em(self, _NARROWEST_STEP), em(self, 4.6))

    def _pitch(self, width: int) -> float:
        """A margin leaves room for the flowers."""
        return min(width / (len(self._split(width)[0]) + 0.2), em(self, _WIDEST_STEP))

    def _split(self, width: int) -> tuple[list[PlayerId], list[PlayerId]]:
        ranked, fitting = list(self._places), max(1, width // self._narrowest_step)
        steps = len(ranked) if len(ranked) <= min(fitting, _MOST_STEPS + 1) else min(fitting, _MOST_STEPS)
        return ranked[:steps], ranked[steps:]

    def _listed(self, player: PlayerId) -> str:
        """A long name is shortened, so that the list leaves the steps their height."""
        name = self._people[player].name
        name = fitting_name(self, name, SMALL, em(self, _LONGEST_LISTED)) or name
        return f"{self._places[player]}. {name} · {self._scores[player]}"

    def _lines(self, players: list[PlayerId], width: int) -> list[tuple[list[PlayerId], int]]:
        """Each with its height."""
        across = self._across(width)
        space = width // across - em(self, _INDENT + 0.3)
        lines = [players[start : start + across] for start in range(0, len(players), across)]
        return [
            (
                line,
                em(self, 0.5 if size_class_of(self).short else 1.2)
                + max(
                    measure(self, self._listed(each), SMALL, space - self._rosette_room(each)).height()
                    for each in line
                ),
            )
            for line in lines
        ]

    def _across(self, width: int) -> int:
        return max(1, min(4, width // em(self, 9)))

    def _paint_the_rest(self, painter: QPainter, box: QRectF, players: list[PlayerId]) -> QRectF:
        """Gives the box that is left."""
        top, width = box.bottom(), self.width() // self._across(self.width())
        for line, height in reversed(self._lines(players, self.width())):
            top -= height
            for place, player in enumerate(line):
                self._paint_listed(painter, QRectF(place * width, top, width, height), player)
        return QRectF(box.topLeft(), QPointF(box.right(), top))

    def _paint_listed(self, painter: QPainter, box: QRectF, player: PlayerId) -> None:
        paint_rounded_rect(painter, inset(box, em(self, 0.08)), em(self, 0.5), THEME.panel)
        pawn = inset(QRectF(box.left(), box.top(), em(self, _INDENT), box.height()), em(self, 0.12))
        paint_rabbit(painter, pawn, self._people[player].rabbit, podium_mood(self._places[player]))
        words = box.adjusted(em(self, _INDENT), 0, -em(self, 0.3) - (room := self._rosette_room(player)), 0)
        if room:
            end = words.left() + measure(self, self._listed(player), SMALL, words.width()).width()
            place = centred(
                QPointF(min(end + room / 4, words.right()) + room / 2, box.center().y()),
                room,
                room * ROSETTE_ASPECT,
            )
            paint_rosette(painter, place, self._rosettes_of(player)[0])
        paint_text(painter, words, self._listed(player), SMALL, align=LEFT)
