"""The end of a round: who takes which card and tile, and why."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha.entries import NextRound
from dixitdesk.games.pasha.state import PlayedRound
from dixitdesk.games.pasha.view import View
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.ui.kit.flow import ACROSS
from dixitdesk.ui.kit.layout import Grow, Item, Plate, column, middle, row
from dixitdesk.ui.kit.motion import Step, fade
from dixitdesk.ui.kit.painted_widgets import FixedPicture
from dixitdesk.ui.kit.text import LEFT, SMALL, STRONG, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pasha.board import Board
from dixitdesk.ui.pasha.frame import PashaFrame, board_beside
from dixitdesk.ui.pasha.pieces import paint_point_card, paint_tile
from dixitdesk.ui.pasha.wording import card_name, round_name, square_name, tile_name
from dixitdesk.ui.pieces.pawns import token
from dixitdesk.ui.table.animated_scene import AnimatedScene, podium_caption
from dixitdesk.ui.table.history import HistoryPage

People = Mapping[PlayerId, Person]
_LINE_MS = 650


class RoundEndScene(AnimatedScene):
    def __init__(self, table: PashaFrame, view: View, *, fresh: bool) -> None:
        language, played = table.language, view.history[-1]
        headline = round_title(language, table.people, played)
        super().__init__(language, table.header_info(language), headline, _tiles_left(language, played))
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
        self.set_content(body, track=table.track_or_line(track))
        self._takings = [line.accessibleName() for line in lines]
        if fresh:
            for line in lines:
                line.appear(0)
            self.animate(
                [*(Step(_LINE_MS, line.appear) for line in lines), track.hop_from(played.scores_before)]
            )

    @property
    def spoken(self) -> str:
        return "\n".join([super().spoken, *self._takings])


def round_title(language: Language, people: People, played: PlayedRound) -> str:
    return language.translate("PashaRound", "{name} rolled best").format(name=people[played.ranking[0]].name)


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


def _tiles_left(language: Language, played: PlayedRound) -> str:
    count = sum(taker is None for _, taker in played.tiles)
    return (
        language.translate("PashaRound", "%n tile(s) stay(s): no marker stood in that column.", "", count)
        if count
        else ""
    )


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
