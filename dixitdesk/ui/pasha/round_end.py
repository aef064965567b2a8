"""The end of a round: who takes which card and tile, and why."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha.entries import NextRound
from dixitdesk.games.pasha.state import Round
from dixitdesk.games.pasha.view import View
from dixitdesk.language import Language
from dixitdesk.storage.people import Person
from dixitdesk.ui.kit.layout import Grow, Item, column, middle, row
from dixitdesk.ui.kit.motion import Step
from dixitdesk.ui.kit.painting import centred, inset, paint_plate
from dixitdesk.ui.kit.text import LEFT, SMALL, STRONG, Fading, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.pasha.board import Board
from dixitdesk.ui.pasha.frame import PashaFrame
from dixitdesk.ui.pasha.pieces import paint_point_card, paint_tile
from dixitdesk.ui.pasha.wording import card_name, round_name, square_name, tile_name
from dixitdesk.ui.pieces.card import ASPECT
from dixitdesk.ui.pieces.rabbit import paint_token
from dixitdesk.ui.shell.look_back import Leaf
from dixitdesk.ui.shell.show import Show, podium_caption

People = Mapping[PlayerId, Person]
_LINE_MS = 650


class RoundEnd(Show):
    def __init__(self, table: PashaFrame, view: View, *, fresh: bool) -> None:
        language, played = table.language, view.history[-1]
        headline = round_title(language, table.people, played)
        super().__init__(language, table.corners(language), headline, _tiles_left(language, played))
        guidance = language.translate(
            "PashaRound",
            "Cards go by strength, not to who laid them. A tile goes to the best marker in its column.",
        )
        self.guide(table.guide(language, guidance))
        if view.outcome is None:
            self.lead_to(language.translate("PashaRound", "Next round"), partial(table.play, NextRound()))
        else:
            self.prompt(
                language.translate("PashaRound", "That was the last round: each cube left is now a point.")
            )
            self.lead_to(podium_caption(language), table.show_podium)
        body, lines = round_account(language, table.people, played, middle(self.button))
        track = table.track(language, view.scores, None)
        self.furnish(body, track=track)
        if fresh:
            for line in lines:
                line.appear(0)
            self.perform(
                [*(Step(_LINE_MS, line.appear) for line in lines), track.hop_from(played.scores_before)]
            )


def round_title(language: Language, people: People, played: Round) -> str:
    return language.translate("PashaRound", "{name} rolled best").format(name=people[played.ranking[0]].name)


def round_leaf(people: People, played: Round, language: Language) -> Leaf:
    body, _ = round_account(language, people, played, None)
    return Leaf(round_title(language, people, played), round_name(language, played.number), body)


def round_account(
    language: Language, people: People, played: Round, below: Item
) -> tuple[QWidget, list["_Takings"]]:
    lines = [_Takings(language, people, played, player) for player in played.ranking]
    board = Board(language, people, played.markers, [tile for tile, _ in played.tiles])
    right = column(Grow(), *lines, Grow(), below, gap=0.15)
    return row(Grow(board, 12), Grow(right, 13), gap=0.7), lines


def _tiles_left(language: Language, played: Round) -> str:
    count = sum(taker is None for _, taker in played.tiles)
    return (
        language.translate("PashaRound", "%n tile(s) stay(s): no marker stood in that column.", "", count)
        if count
        else ""
    )


def _reasons(language: Language, played: Round, player: PlayerId) -> str:
    cards, place = played.cards_taken[player], played.ranking.index(player)
    if cards and min(cards) < 0:
        reason = language.translate("PashaRound", "weakest, so the minus card(s)", "", len(cards))
    elif not cards:
        reason = language.translate("PashaRound", "no plus card to take")
    elif place:
        reason = language.translate("PashaRound", "the next highest card")
    else:
        reason = language.translate("PashaRound", "strongest, so the highest card")
    columns = dict.fromkeys(tile.column for tile, taker in played.tiles if taker == player)
    best = language.translate("PashaRound", "best in column {column}")
    return " · ".join([reason, *(best.format(column=column) for column in columns)])


class _Takings(Fading):
    def __init__(self, language: Language, people: People, played: Round, player: PlayerId) -> None:
        square = next(marker.square for marker in played.markers if marker.player == player)
        self._person, self._cards = people[player], played.cards_taken[player]
        self._tiles = [tile for tile, taker in played.tiles if taker == player]
        self._title = f"{self._person.name} · {square_name(language, square)}"
        self._reasons = _reasons(language, played, player)
        prizes = [
            *(card_name(language, card) for card in self._cards),
            *(tile_name(language, tile) for tile in self._tiles),
        ]
        super().__init__(", ".join([self._title, *prizes, self._reasons]))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return QSize(em(self, 20), em(self, 6.5))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_plate(painter, inset(box, 1), em(self, 0.7), THEME.panel, faded(THEME.outline, 0.7))
        content = inset(box, em(self, 0.5), em(self, 0.2))
        paint_token(
            painter, QRectF(content.left(), content.top(), em(self, 2), content.height()), self._person.rabbit
        )
        painter.setOpacity(self.shown)
        words = content.adjusted(em(self, 2.5), 0, 0, 0)
        words.setRight(self._paint_prizes(painter, content) - em(self, 0.3))
        words.setHeight(words.height() / 2)
        paint_text(
            painter, words.translated(0, words.height()), self._reasons, SMALL, THEME.bright_gold, LEFT
        )
        painter.setOpacity(1)
        paint_text(painter, words, self._title, STRONG, THEME.text, LEFT)

    def _paint_prizes(self, painter: QPainter, content: QRectF) -> float:
        """From the right. Gives their left edge."""
        width, y, x = content.height() / ASPECT * 0.94, content.center().y(), content.right()
        step = width * (1.05 if len(self._cards) < 3 else 0.62)
        for index, card in reversed(list(enumerate(self._cards))):
            paint_point_card(painter, QPointF(x - width / 2 - index * step, y), width, card)
        x -= width + (len(self._cards) - 1) * step if self._cards else 0
        height = min(content.height() / max(len(self._tiles), 1), em(self, 1.9))
        for index, tile in enumerate(self._tiles):
            centre = QPointF(x - em(self, 1.8), y + (index - (len(self._tiles) - 1) / 2) * height)
            paint_tile(painter, centred(centre, em(self, 3), height), tile)
        return x - (em(self, 3.3) if self._tiles else 0)
