"""Looking back: one earlier turn at a time, and the game's story as a list."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from dixitdesk.games.dixit.state import Turn
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.presenter import People
from dixitdesk.ui.album.heart import heart_button
from dixitdesk.ui.dixit.cards import card_of
from dixitdesk.ui.dixit.parts import DixitTable
from dixitdesk.ui.dixit.turn_result import TurnResult
from dixitdesk.ui.dixit.wording import clue_line, side_people, turn_name, verdict_line
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import TileButton
from dixitdesk.ui.kit.layout import Grow, column, row
from dixitdesk.ui.kit.painted_widgets import FixedPicture, PaintedWidget
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import LEFT, SMALL, Style, Text, measure
from dixitdesk.ui.kit.theme import Tone, em
from dixitdesk.ui.pieces.card import paint_card
from dixitdesk.ui.pieces.rabbit import paint_name_tag, score_line, token_indent
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.table.history import HistoryPage


def turn_page(table: DixitTable, turn: Turn, correct: Action | None, language: Language) -> HistoryPage:
    context, people = table.context, table.controller.people
    body = column(
        Text(verdict_line(language, turn, people), Style(1.1), Tone.SOFT, height=2.1),
        Grow(TurnResult(context, language, turn, people)),
        gap=0,
    )
    offer = DialogButton(language.translate("DixitReal", "Correct this turn"), correct) if correct else None
    place = turn_name(language, turn.number, deciding=turn.deciding)
    clue = clue_line(language, turn.clue, people[turn.storyteller])
    return HistoryPage(clue, place, body, offer, heart_button(table, language, turn.number))


def story(
    context: AppContext, people: People, turns: Sequence[Turn], open_turn: Callable[[int], None]
) -> QWidget:
    lines = (
        _story_line(context, people, turn, partial(open_turn, index)) for index, turn in enumerate(turns)
    )
    return Scroller(column(*lines, Grow(), gap=0))


def _story_line(context: AppContext, people: People, turn: Turn, action: Action) -> TileButton:
    language, storyteller = context.language, people[turn.storyteller]
    heading = f"{turn_name(language, turn.number, deciding=turn.deciding)} · {storyteller.name}"
    clue = clue_line(language, turn.clue, storyteller)
    image = card_of(
        context.data.deck_store, turn.cards[(turn.told_number or turn.ballots.trap or 1) - 1]
    ).image
    gains = [(side, turn.tally.points[player]) for player, side in side_people(turn.seating, people).items()]
    card = FixedPicture(
        lambda painter, box: paint_card(painter, box.center(), box.width() * 0.94, image), 3.3, 4.9
    )
    words = column(
        Text(heading, SMALL, Tone.ACCENT, LEFT),
        Text(clue, Style(1.1, display=True), align=LEFT),
        _Gains(gains),
        gap=0.15,
        least=10,
    )
    tile = TileButton(f"{heading}, {clue}", action, row(card, Grow(words), margin=(0.6, 0.5)))
    tile.setAccessibleDescription(", ".join(score_line(person, gain, language) for person, gain in gains))
    return tile


class _Gains(PaintedWidget):
    """Each side's points in one turn, as one widget, since a long game has hundreds."""

    def __init__(self, gains: Sequence[tuple[Person, int]]) -> None:
        super().__init__()
        self._gains = gains
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def heightForWidth(self, width: int) -> int:
        return math.ceil(len(self._gains) / self._across(width)) * self._cell().height()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        cell, across = self._cell(), self._across(self.width())
        for index, (person, gain) in enumerate(self._gains):
            line, place = divmod(index, across)
            tag = QRectF(QPointF(place * cell.width(), line * cell.height()), cell)
            paint_name_tag(painter, tag, person.rabbit, f"+{gain}", SMALL, centre=False)

    def _across(self, width: int) -> int:
        return max(1, width // self._cell().width())

    def _cell(self) -> QSize:
        indent = token_indent(self, SMALL)
        return QSize(
            indent + measure(self, f"+{max(gain for _, gain in self._gains)}", SMALL).width() + em(self, 0.4),
            round(indent * 0.9),
        )
