"""Looking back: one earlier turn at a time, and the game's story as a list."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.games.dixit.state import Turn
from dixitdesk.language import Language
from dixitdesk.ui.dixit.board import Board
from dixitdesk.ui.dixit.cards import card_of
from dixitdesk.ui.dixit.wording import People, clue_line, side_people, turn_name, verdict_line
from dixitdesk.ui.kit.button import Action, Button
from dixitdesk.ui.kit.layout import Grow, Scroller, column
from dixitdesk.ui.kit.painting import inset, paint_plate
from dixitdesk.ui.kit.text import LEFT, SMALL, Style, Text, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.pieces.card import ASPECT, paint_card
from dixitdesk.ui.pieces.rabbit import paint_name_tag, score_line
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.look_back import Leaf
from dixitdesk.ui.shell.sheets import Reply

_GAINS_A_LINE = 5


def turn_leaf(desk: Desk, people: People, turn: Turn, correct: Action | None, language: Language) -> Leaf:
    body = column(
        Text(verdict_line(language, turn, people), Style(1.1), THEME.soft_text, height=2.1),
        Grow(Board(desk, language, turn, people)),
        gap=0,
    )
    offer = Reply(language.translate("DixitReal", "Correct this turn"), correct) if correct else None
    place = turn_name(language, turn.number, deciding=turn.deciding)
    return Leaf(clue_line(language, turn.clue, people[turn.storyteller]), place, body, offer)


def story(desk: Desk, people: People, turns: Sequence[Turn], open_turn: Callable[[int], None]) -> QWidget:
    lines = (_StoryLine(desk, people, turn, partial(open_turn, index)) for index, turn in enumerate(turns))
    return Scroller(column(*lines, Grow(), gap=0))


class _StoryLine(Button):
    def __init__(self, desk: Desk, people: People, turn: Turn, action: Action) -> None:
        language, storyteller = desk.language, people[turn.storyteller]
        heading = f"{turn_name(language, turn.number, deciding=turn.deciding)} · {storyteller.name}"
        clue = clue_line(language, turn.clue, storyteller)
        super().__init__(f"{heading}, {clue}", action)
        self._heading, self._clue = heading, clue
        self._image = card_of(desk.shelf, turn.cards[(turn.told_number or turn.ballots.trap or 1) - 1]).image
        self._gains = [
            (side, turn.tally.points[player]) for player, side in side_people(turn.seating, people).items()
        ]
        self.setAccessibleDescription(
            ", ".join(score_line(person, gain, language) for person, gain in self._gains)
        )

    def sizeHint(self) -> QSize:
        extra_lines = len(self._clue) // 45 + 1.4 * ((len(self._gains) - 1) // _GAINS_A_LINE)
        return QSize(em(self, 16), em(self, 6 + extra_lines))

    def corner(self, box: QRectF) -> float:
        return em(self, 0.6)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_plate(
            painter,
            box,
            self.corner(box),
            THEME.raised if self.lit else THEME.panel,
            faded(THEME.outline, 0.6),
        )
        content = inset(box, em(self, 0.35))
        width = em(self, 4.8) / ASPECT
        paint_card(painter, QPointF(content.left() + width / 2, content.center().y()), width, self._image)
        words = content.adjusted(width + em(self, 0.6), 0, 0, 0)
        heading = QRectF(words.left(), words.top(), words.width(), em(self, 1.2))
        top_of_gains = words.bottom() - em(self, 1.4) * math.ceil(len(self._gains) / _GAINS_A_LINE)
        gains = QRectF(words.left(), top_of_gains, words.width() / _GAINS_A_LINE, em(self, 1.4))
        paint_text(painter, heading, self._heading, SMALL, THEME.gold, LEFT)
        clue = QRectF(heading.bottomLeft(), QPointF(words.right(), top_of_gains))
        paint_text(painter, clue, self._clue, Style(1.1, display=True), THEME.text, LEFT)
        for index, (person, gain) in enumerate(self._gains):
            line, place_in_line = divmod(index, _GAINS_A_LINE)
            place = gains.translated(place_in_line * gains.width(), line * gains.height())
            paint_name_tag(painter, place, person.rabbit, f"+{gain}", SMALL, centre=False)
