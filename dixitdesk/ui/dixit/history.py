"""Looking back: one earlier turn at a time, and the game's story as a list."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.games.dixit.state import Turn
from dixitdesk.language import Language
from dixitdesk.ui.dixit.board import Board
from dixitdesk.ui.dixit.wording import People, clue_line, turn_name, verdict_line
from dixitdesk.ui.kit.button import Action, Button
from dixitdesk.ui.kit.buttons import Pill
from dixitdesk.ui.kit.layout import Grow, Scroller, column, middle, row
from dixitdesk.ui.kit.painting import inset, paint_plate
from dixitdesk.ui.kit.text import LEFT, SMALL, STRONG, Style, Text, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.pieces.card import ASPECT, paint_card
from dixitdesk.ui.pieces.rabbit import paint_name_tag, score_line
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.screen import Screen

_GAINS_A_LINE = 5


class LookBack(Screen):
    def __init__(self, desk: Desk, people: People, turns: Sequence[Turn], index: int) -> None:
        super().__init__(desk)
        self._people, self._turns, self._index = people, turns, index

    def build(self) -> QWidget:
        language, turn = self.language, self._turns[self._index]
        earlier = Pill(language.translate("DixitHistory", "Earlier turn"), partial(self._step, -1))
        later = Pill(language.translate("DixitHistory", "Later turn"), partial(self._step, 1))
        for button, name, possible in (
            (earlier, "earlier", self._index > 0),
            (later, "later", turn is not self._turns[-1]),
        ):
            button.setObjectName(name)
            button.setEnabled(possible)
            button.repeats = True
            self.first_focus = self.first_focus or (button if possible else None)
        place = Text(turn_name(language, turn.number, deciding=turn.deciding), STRONG, THEME.gold)
        body = column(
            Text(verdict_line(language, turn, self._people), Style(1.1), THEME.soft_text, height=2.1),
            Grow(Board(self.desk.stage, language, turn, self._people)),
            gap=0,
        )
        footer = middle(row(earlier, width=11), row(place, width=10), row(later, width=11))
        return self.framed(clue_line(language, turn.clue, self._people[turn.storyteller]), body, footer)

    def _step(self, change: int) -> None:
        self._index += change
        self.refresh()


def story(
    language: Language, people: People, turns: Sequence[Turn], open_turn: Callable[[int], None]
) -> QWidget:
    lines = (
        _StoryLine(language, people, turn, partial(open_turn, index)) for index, turn in enumerate(turns)
    )
    return Scroller(column(*lines, Grow(), gap=0))


class _StoryLine(Button):
    def __init__(self, language: Language, people: People, turn: Turn, action: Action) -> None:
        storyteller = people[turn.storyteller]
        heading = f"{turn_name(language, turn.number, deciding=turn.deciding)} · {storyteller.name}"
        clue = clue_line(language, turn.clue, storyteller)
        super().__init__(f"{heading}, {clue}", action)
        self._heading, self._clue = heading, clue
        self._image = built_in_deck().cards[turn.cards[turn.told_number - 1]].image
        self._gains = [(person, turn.tally.points(player)) for player, person in people.items()]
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
