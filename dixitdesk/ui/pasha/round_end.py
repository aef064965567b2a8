"""The end of a round: who takes which card and tile, and why."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha.entries import Place
from dixitdesk.games.pasha.state import PlayedRound
from dixitdesk.language import Language
from dixitdesk.presenter import People
from dixitdesk.session.events import GameEvent
from dixitdesk.ui.kit.flow import ACROSS
from dixitdesk.ui.kit.layout import Grow, Item, Plate, column, middle, row
from dixitdesk.ui.kit.motion import Step, fade
from dixitdesk.ui.kit.painted_widgets import FixedPicture
from dixitdesk.ui.kit.text import LEFT, SMALL, STRONG, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pasha.board import Board, board_beside
from dixitdesk.ui.pasha.pieces import paint_point_card, paint_tile
from dixitdesk.ui.pasha.turn_scene import PashaTable, first_round_hint, track_or_line
from dixitdesk.ui.pasha.wording import card_name, round_name, round_title, square_name, tile_name
from dixitdesk.ui.pieces.pawns import token
from dixitdesk.ui.table.animated_scene import AnimatedScene
from dixitdesk.ui.table.history import HistoryPage

_LINE_MS = 650


class RoundEndScene(AnimatedScene):
    """Who takes which card and tile, one player after another when the round has just ended."""

    def __init__(self, table: PashaTable) -> None:
        language, controller = table.language, table.controller
        super().__init__(controller, table.header_info(language))
        hint = language.translate(
            "PashaRound",
            "Cards go by strength, not to who laid them. A tile goes to the best marker in its column.",
        )
        self.header.replace_prompt(first_round_hint(table, language, hint))
        self._played = controller.view.history[-1]
        body, self._lines = round_account(language, controller.people, self._played, middle(self.button))
        self.set_content(body, track=track_or_line(table, table.track(language)))

    @property
    def spoken(self) -> str:
        return "\n".join([super().spoken, *(line.accessibleName() for line in self._lines)])

    def update_from(self, event: GameEvent) -> None:
        if event.has(Place):
            for line in self._lines:
                line.appear(0)
            prizes = [Step(_LINE_MS, line.appear) for line in self._lines]
            self.animate(prizes, scores_before=self._played.scores_before)


def round_page(people: People, played: PlayedRound, language: Language) -> HistoryPage:
    body, _ = round_account(language, people, played, None)
    return HistoryPage(round_title(language, people, played), round_name(language, played.number), body)


def round_account(
    language: Language, people: People, played: PlayedRound, below: Item
) -> tuple[QWidget, list["_Takings"]]:
    lines = [_Takings(language, people, played, player) for player in played.ranking]
    board = Board(language, people, played.markers, [tile for tile, _ in played.tiles])
    right = column(Grow(), *lines, Grow(), below, gap=0.15)
    return board_beside(board, right), lines


def _reasons(language: Language, played: PlayedRound, player: PlayerId) -> str:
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


class _Takings(Plate):
    def __init__(self, language: Language, people: People, played: PlayedRound, player: PlayerId) -> None:
        square = next(marker.square for marker in played.markers if marker.player == player)
        person, cards = people[player], played.cards_taken[player]
        tiles = [tile for tile, taker in played.tiles if taker == player]
        title, reasons = (
            f"{person.name} · {square_name(language, square)}",
            _reasons(language, played, player),
        )
        prizes = [
            *(FixedPicture(partial(paint_tile, tile=tile), 2.7, 1.7) for tile in tiles),
            *(FixedPicture(partial(_paint_prize, card), 2.2, 3.2) for card in cards),
        ]
        self._outcome = Text(reasons, SMALL, Tone.ACCENT, LEFT), row(*prizes, gap=0.1)
        words = column(Text(title, STRONG, align=LEFT), self._outcome[0], gap=0)
        super().__init__(ACROSS, token(person.rabbit, 2), Grow(words), self._outcome[1], gap=0.4)
        names = [
            *(card_name(language, card) for card in cards),
            *(tile_name(language, tile) for tile in tiles),
        ]
        self.setAccessibleName(", ".join([title, *names, reasons]))

    def appear(self, progress: float) -> None:
        for part in self._outcome:
            fade(part, progress)


def _paint_prize(card: int, painter: QPainter, box: QRectF) -> None:
    paint_point_card(painter, box.center(), box.width() * 0.94, card)
