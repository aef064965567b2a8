"""The podium, which shows the first three places."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.people import Rabbit
from dixitdesk.tournament import explanations, wording
from dixitdesk.tournament.standings import Standing
from dixitdesk.ui.kit.layout import Grow, ShowIf, column, middle, narrow, row, wide
from dixitdesk.ui.kit.text import HEADING, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.podium_steps import PodiumStep, RisingPodium, paint_podium

_PLACES, _MOST_NAMED = 3, 4
_RABBITS = {1: Rabbit.STAR, 2: Rabbit.TRIANGLE, 3: Rabbit.CIRCLE}
# In ems, for each step.
_WIDEST = 14


class _Steps(RisingPodium):
    """The steps, each in the middle above its caption.

    They rise when they first show. Where they are revealed one by one, only the `newest` rabbit moves.
    """

    def __init__(self, steps: Sequence[PodiumStep], spoken: str, newest: int | None) -> None:
        super().__init__(spoken, least=(9 * len(steps), 7))
        self._steps, self._newest = steps, newest

    def showEvent(self, event: QShowEvent) -> None:
        if not self.entrance.done:
            self.entrance.play()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        steps = [
            replace(step, arrived=self.progress) if step.place == self._newest else step
            for step in self._steps
        ]
        if steps:
            risen = self.progress if self._newest is None else 1
            paint_podium(painter, box, steps, box.width() / len(steps), risen)


def podium_places(ranked: Sequence[Standing]) -> list[int]:
    """In the order in which they are revealed. A tie leaves some out."""
    return sorted({each.place for each in ranked if each.place <= _PLACES}, reverse=True)


def podium(
    language: Language, ranked: Sequence[Standing], names: Mapping[PlayerId, str], revealed: int | None = None
) -> QWidget:
    """With all its places, or only that many of the lowest. Where three steps do not fit, it is a list."""
    best, places = [each for each in ranked if each.place <= _PLACES], podium_places(ranked)
    shown = places[:revealed]
    steps, captions, lines = [], [], []
    for place, group in groupby(best, key=lambda each: each.place):
        tied, who, merit = list(group), "?", " "
        if place in shown:
            named = [names[each.player] for each in tied[:_MOST_NAMED]]
            who, merit = "\n".join(named + ["…"] * (len(tied) > _MOST_NAMED)), _merit(language, tied[0])
        label = explanations.place_label(tied[0])
        steps.append(PodiumStep(place, label, _rabbit_of(tied[0]), arrived=place in shown))
        captions.append(
            column(
                Text(who, HEADING, Tone.ACCENT if place == 1 else Tone.PLAIN),
                Text(merit, SMALL, Tone.SOFT),
                Grow(),
                gap=0.1,
                least=9,
            )
        )
        lines.append(Text(f"{label}. {who}", HEADING, Tone.ACCENT if place == 1 else Tone.PLAIN))
    # The names stand below the steps, so that a long one does not push its step down.
    newest = min(shown) if revealed and shown else None
    figure = _Steps(steps, "\n".join(line.text() for line in lines), newest)
    stack = middle(column(Grow(figure), _winner_between(captions), width=_WIDEST * len(steps), least=28))
    # Equal figures on different steps call for a reason.
    reasons = [
        Text(f"{names[each.player]} · {note}", SMALL, Tone.SOFT)
        for index, each in enumerate(best[:-1])
        if each.place in shown
        and not each.tied
        and (note := explanations.tie_note(language, ranked, index, names))
    ]
    return column(ShowIf(wide, stack, 1), ShowIf(narrow, column(*lines), 1), *reasons, gap=0.2)


def _rabbit_of(standing: Standing) -> Rabbit:
    """A finalist keeps the one with which they were presented."""
    if standing.final is None:
        return _RABBITS[standing.place]
    return list(Rabbit)[standing.final.table.players.index(standing.player)]


def _winner_between(places: Sequence[QWidget]) -> QWidget:
    return row(*map(Grow, [*places[1:2], *places[:1], *places[2:]]), gap=0.15)


def paint_steps(painter: QPainter, box: QRectF) -> None:
    """A podium without names."""
    steps = [PodiumStep(place, str(place), rabbit) for place, rabbit in _RABBITS.items()]
    paint_podium(painter, box, steps, min(box.width() / 3.2, box.height() * 0.45))


def _merit(language: Language, standing: Standing) -> str:
    points = language.translate("Standings", "points: {points}").format(
        points=wording.number(language, standing.points)
    )
    return explanations.final_note(language, standing) or points
