"""The podium, which shows the first three places."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.people import Rabbit
from dixitdesk.tournament import explanations, wording
from dixitdesk.tournament.standings import Standing
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.layout import Grow, ShowIf, column, middle, narrow, row, wide
from dixitdesk.ui.kit.painted_widgets import Decoration
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.text import HEADING, SMALL, Style, Text, paint_fitted_text
from dixitdesk.ui.kit.theme import THEME, Tone
from dixitdesk.ui.pieces.landscape import paint_spark
from dixitdesk.ui.pieces.rabbit import RABBIT_ASPECT, paint_rabbit
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.tournament.base import TournamentScreenBase

_PLACES, _MOST_NAMED = 3, 4
_RABBITS = {1: Rabbit.STAR, 2: Rabbit.TRIANGLE, 3: Rabbit.CIRCLE}
# Beside the winner's rabbit, in its heights: across, down and size.
_SPARKS = ((-0.75, -0.3, 0.3), (0.8, -0.38, 0.22), (-0.6, 0.2, 0.16), (0.7, 0.15, 0.32), (-1, 0.05, 0.12))


def podium(language: Language, ranked: Sequence[Standing], names: Mapping[PlayerId, str]) -> QWidget:
    """Where three steps do not fit side by side, a list."""
    best = [each for each in ranked if each.place <= _PLACES]
    steps, captions, lines = [], [], []
    for place, group in groupby(best, key=lambda each: each.place):
        tied = list(group)
        who = "\n".join(
            [names[each.player] for each in tied[:_MOST_NAMED]] + ["…"] * (len(tied) > _MOST_NAMED)
        )
        label = explanations.place_label(tied[0])
        figure = Decoration(partial(_paint_step, place=place, label=label), least=(9, 7))
        figure.setAccessibleName(f"{label}. {who}")
        steps.append(figure)
        captions.append(
            column(
                Text(who, HEADING, Tone.ACCENT if place == 1 else Tone.PLAIN),
                Text(_merit(language, tied[0]), SMALL, Tone.SOFT),
                Grow(),
                gap=0.1,
                least=9,
            )
        )
        lines.append(Text(f"{label}. {who}", HEADING, Tone.ACCENT if place == 1 else Tone.PLAIN))
    # The names stand below the steps, so that a long one does not push its step down.
    stack = middle(
        column(Grow(_winner_between(steps)), _winner_between(captions), width=14 * len(steps), least=28)
    )
    # Equal figures on different steps call for a reason.
    reasons = [
        Text(f"{names[each.player]} · {note}", SMALL, Tone.SOFT)
        for index, each in enumerate(best[:-1])
        if not each.tied and (note := explanations.tie_note(language, ranked, index, names))
    ]
    return column(ShowIf(wide, stack, 1), ShowIf(narrow, column(*lines), 1), *reasons, gap=0.2)


def _winner_between(places: Sequence[QWidget]) -> QWidget:
    return row(*map(Grow, [*places[1:2], *places[:1], *places[2:]]), gap=0.15)


class PodiumScreen(Screen):
    """The screen that shows the podium, and leads to the certificates."""

    def __init__(self, screen: TournamentScreenBase, to_certificates: Action) -> None:
        super().__init__(screen.context)
        self._screen, self._to_certificates = screen, to_certificates

    def build(self) -> QWidget:
        language, tournament_session = self.language, self._screen.tournament_session
        self.first_focus = PushButton(
            language.translate("Hall", "To the certificates"), self._to_certificates, ButtonStyle.PRIMARY
        )
        body = podium(language, tournament_session.standings, tournament_session.state.names)
        return self.framed(tournament_session.state.name, body, middle(self.first_focus))


def paint_steps(painter: QPainter, box: QRectF) -> None:
    """A podium without names."""
    width = min(box.width() / 3, box.height() * 0.55)
    for index, place in enumerate((2, 1, 3)):
        top = box.height() * 0.08
        step = QRectF(box.center().x() + (index - 1.5) * width, box.top() + top, width, box.height() - top)
        _paint_step(painter, step, place, str(place))


def _merit(language: Language, standing: Standing) -> str:
    points = language.translate("Standings", "points: {points}").format(
        points=wording.number(language, standing.points)
    )
    return explanations.final_note(language, standing) or points


def _paint_step(painter: QPainter, box: QRectF, place: int, label: str) -> None:
    box = box.adjusted(0, box.height() * 0.15 * (place - 1), 0, 0)
    pawn = min(box.height() * 0.48, box.width() * 0.62)
    step, won = inset(box.adjusted(0, pawn * 0.96, 0, 0), 2), place == 1
    gradient = QLinearGradient(step.topLeft(), step.bottomLeft())
    gradient.setColorAt(0, QColor(THEME.bright_gold if won else THEME.raised))
    gradient.setColorAt(1, QColor(THEME.gold).darker(115) if won else QColor(THEME.panel))
    paint_rounded_rect(painter, step, box.width() * 0.05, gradient, THEME.accent if won else THEME.outline)
    paint_fitted_text(
        painter, step, label, step.height() * 0.5, THEME.ink if won else THEME.text, Style(display=True)
    )
    centre = QPointF(box.center().x(), box.top() + pawn / 2)
    paint_rabbit(painter, centred(centre, pawn / RABBIT_ASPECT, pawn), _RABBITS[place])
    for across, down, size in _SPARKS if won else ():
        paint_spark(painter, centre + QPointF(across * 0.75, down) * pawn, size * pawn, THEME.gold)
