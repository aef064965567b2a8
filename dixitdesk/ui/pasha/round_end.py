"""The end of a round: who takes which card and tile, and why."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLocale, QPoint, QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha.components import Tile
from dixitdesk.games.pasha.entries import Place
from dixitdesk.games.pasha.squares import Row, Square
from dixitdesk.games.pasha.state import PlayedRound
from dixitdesk.language import Language
from dixitdesk.people import Mood
from dixitdesk.presenter import People
from dixitdesk.session.events import GameEvent
from dixitdesk.ui.kit.flow import ACROSS, DOWN
from dixitdesk.ui.kit.layout import (
    Box,
    Grow,
    Item,
    LazyHolder,
    Plate,
    ShowIf,
    column,
    middle,
    narrow,
    roomy,
    row,
    wide,
)
from dixitdesk.ui.kit.motion import Step, Timeline, call, fade
from dixitdesk.ui.kit.paint_cache import Drawing
from dixitdesk.ui.kit.painted_widgets import FixedPicture
from dixitdesk.ui.kit.painting import centred
from dixitdesk.ui.kit.text import LEFT, SMALL, STRONG, Text
from dixitdesk.ui.kit.theme import Tone, em
from dixitdesk.ui.kit.themed_window import Adaptive, size_class_of
from dixitdesk.ui.pasha.board import Board
from dixitdesk.ui.pasha.palace.flight import FlyingPrize
from dixitdesk.ui.pasha.palace.prize_row import LinesOrPlates, PrizePlate
from dixitdesk.ui.pasha.pieces import paint_card_in, paint_tile
from dixitdesk.ui.pasha.turn.scene import PashaTable
from dixitdesk.ui.pasha.wording import card_name, round_name, round_title, signed, square_name, tile_name
from dixitdesk.ui.pieces.card import ASPECT
from dixitdesk.ui.pieces.pawns import NameTag, token
from dixitdesk.ui.pieces.rabbit import fitting_name
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.animated_scene import AnimatedScene
from dixitdesk.ui.table.history import HistoryPage
from dixitdesk.ui.table.scene import Scene

# In ems: what the players' lines share, and the least on which a card's number can be read.
_CARDS_HEIGHT, _LOWEST_CARD = 13, 2.85
# In ems, in the line of scores.
_LONGEST_NAME = 5
_PAUSE_MS, _POT_MS, _FLIGHT_MS = 300, 600, 520


class RoundEndScene(AnimatedScene):
    """Who takes which card and tile, one player after another when the round has just ended."""

    # The prompt, and what stands for it where there is space.
    _prompts = "", ""

    def __init__(self, table: PashaTable) -> None:
        language, controller = table.language, table.controller
        super().__init__(controller, table.header_info(language))
        prompt = table.prompt_for_all(lambda told: told.prompt, lambda told: told.headline)
        hint = language.translate(
            "PashaRound",
            "Cards go by strength, not to who laid them. A tile goes to the best marker in its column.",
        )
        self._prompts = (
            prompt,
            hint if controller.shows_hints and controller.view.round_number == 1 else prompt,
        )
        self._played = controller.view.history[-1]
        self._account = RoundAccount(
            language, controller.people, self._played, middle(self.button), controller.language_of
        )
        self.set_content(self._account, track=_track_or_line(table))
        self.adapt()

    def adapt(self) -> None:
        super().adapt()
        if any(self._prompts):
            self.header.prompt.setText(self._prompts[roomy(size_class_of(self))])

    @property
    def spoken(self) -> str:
        return "\n".join([super().spoken, *(line.accessibleName() for line in self._account.lines)])

    def update_from(self, event: GameEvent) -> None:
        if event.has(Place):
            self.animate(self._hand_out(), scores_before=self._played.scores_before)

    def _hand_out(self) -> list[Step]:
        """The cards lie over the palace, then fly to their winners from the strongest. The tiles follow."""
        lines = self._account.lines
        cards = [(line, prize) for line in lines for prize in line.cards]
        starts = [partial(self._place_in_pot, index, len(cards)) for index in range(len(cards))]
        tiles = [(line, prize) for line in lines for prize in line.tiles]
        starts += [partial(self._place_on_board, prize.tile) for _, prize in tiles]
        prizes: list[tuple[_Takings, _Prize]] = [*cards, *tiles]
        flights = [
            FlyingPrize(self._account.board, self, prize.drawing, start, prize)
            for (_, prize), start in zip(prizes, starts, strict=True)
        ]

        def lay_out_pot(_: float) -> None:
            for flight in flights[: len(cards)]:
                flight.fly(0)

        steps = [Step(_PAUSE_MS), Step(_POT_MS, lay_out_pot)]
        for (line, prize), flight in zip(prizes, flights, strict=True):
            prize.set_arrived(False)
            line.show_reasons(0)
            steps += [Step(_FLIGHT_MS, flight.fly), call(partial(self._land, line, prize))]
        return steps

    def _land(self, line: "_Takings", prize: "_Prize") -> None:
        prize.set_arrived(True)
        line.show_reasons(1)
        line.plate.update()
        if self.timeline.state() is Timeline.State.Running:
            self.sound_requested.emit(prize.cue)

    def _place_in_pot(self, index: int, count: int) -> QRectF:
        """In a row over the three storeys with the fewest rabbits."""
        board, rows = self._account.board, [marker.square.row for marker in self._played.markers]
        middle_row = min(
            (Row.FOUR, Row.FULL_HOUSE, Row.THREE, Row.TWO_PAIRS),
            key=lambda row: sum(abs(row - each) <= 1 for each in rows),
        )
        storey = board.place_of(Square(middle_row, 1)).united(board.place_of(Square(middle_row, 6)))
        width = min(storey.width() / count, storey.height() * 1.7)
        centre = storey.center() + QPointF((index - (count - 1) / 2) * width, 0)
        return centred(centre, width, width * ASPECT).translated(board.mapTo(self, QPoint()))

    def _place_on_board(self, tile: Tile) -> QRectF:
        tiles = self._account.board.columns[tile.column]
        return tiles.place_of(tiles.tiles.index(tile)).translated(tiles.mapTo(self, QPoint()))


class RoundAccount(Box):
    """A finished round's board, beside a line for each player from the strongest.

    Given `language_of`, each line is in its own player's language.
    """

    def __init__(
        self,
        language: Language,
        people: People,
        played: PlayedRound,
        below: Item = None,
        language_of: Callable[[PlayerId], Language] | None = None,
    ) -> None:
        self.lines = [
            _Takings(language_of(player) if language_of else language, people, played, player)
            for player in played.ranking
        ]
        plates = row(*(Grow(line.plate) for line in self.lines), gap=0.1)
        self.board = Board(language, people)
        self.board.set_position(played.markers, [tile for tile, _ in played.tiles])
        self.board.moods = {
            player: Mood.SULKING if min(cards) < 0 else Mood.CHEERING
            for player, cards in played.cards_taken.items()
            if cards
        }
        takings = LinesOrPlates(column(*self.lines, gap=0.15), plates)
        super().__init__(DOWN, Grow(_beside(self.board, Grow(takings), below)))


def round_page(people: People, played: PlayedRound, language: Language) -> HistoryPage:
    body = RoundAccount(language, people, played)
    return HistoryPage(round_title(language, people, played), round_name(language, played.number), body)


def empty_round_end(table: PashaTable) -> Scene:
    """The board and the track at the sizes that a round's end will give them, to paint ahead of time."""
    scene = Scene(table.language, table.header_info(table.language))
    scene.set_content(_beside(Board(table.language, table.controller.people)), track=_track_or_line(table))
    return scene


def _beside(board: Board, *others: Item) -> QWidget:
    return row(ShowIf(wide, board, 14), Grow(column(*others, gap=0.2, least=22), 11), gap=0.7)


def _track_or_line(table: PashaTable) -> QWidget:
    """Where the board needs the track's space, the scores stand in a line: without names if it is narrow."""

    def line(with_names: bool) -> QWidget:
        tags = []
        for player, person in table.controller.people.items():
            score = signed(table.controller.view.scores[player])
            name = fitting_name(table, person.name, SMALL, em(table, _LONGEST_NAME)) if with_names else None
            words = f"{name}\u00a0·\u00a0{score}" if name else score
            tags.append(NameTag(person.rabbit, words, SMALL if with_names else STRONG))
            tags[-1].setAccessibleName(f"{person.name} · {score}")
        return row(Grow(), *tags, Grow(), margin=(1, 0.1))

    return column(
        ShowIf(roomy, table.track(table.language)),
        ShowIf(lambda size: size.short and not size.narrow, LazyHolder(partial(line, True))),
        ShowIf(narrow, LazyHolder(partial(line, False))),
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
    """A plate with the cards and tiles that one player took, and why."""

    def __init__(self, language: Language, people: People, played: PlayedRound, player: PlayerId) -> None:
        square = next(marker.square for marker in played.markers if marker.player == player)
        person, cards = people[player], played.cards_taken[player]
        tiles = [tile for tile, taker in played.tiles if taker == player]
        title, reasons = (
            f"{person.name} · {square_name(language, square)}",
            _reasons(language, played, player),
        )
        height = _CARDS_HEIGHT / max(len(played.ranking), 3)
        self.cards = [_CardPrize(card, height) for card in cards]
        self.tiles = [_TilePrize(tile) for tile in tiles]
        self.plate = PrizePlate(
            person, [each.paint for each in self.cards], [each.paint for each in self.tiles]
        )
        self._reasons = Text(reasons, SMALL, Tone.ACCENT, LEFT)
        words = column(Text(title, STRONG, align=LEFT), self._reasons, gap=0)
        prizes = row(*self.tiles, *self.cards, gap=0.1)
        super().__init__(ACROSS, token(person.rabbit, 2), Grow(words), prizes, gap=0.4)
        self.setLocale(QLocale(language.code))
        names = [
            *(card_name(language, card) for card in cards),
            *(tile_name(language, tile) for tile in tiles),
        ]
        self.setAccessibleName(", ".join([title, *names, reasons]))

    def show_reasons(self, opacity: float) -> None:
        fade(self._reasons, opacity)


class _Prize(FixedPicture):
    """A prize on its winner's line, whose place stays empty until it has arrived."""

    cue = Cue.POINTS

    def __init__(self, drawing: Drawing, width: float, height: float) -> None:
        super().__init__(drawing, width, height)
        self.drawing, self._arrived = drawing, True

    def set_arrived(self, arrived: bool) -> None:
        self._arrived = arrived
        self.update()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self._arrived:
            self.drawing(painter, box)


class _CardPrize(_Prize, Adaptive):
    """A card that was won."""

    def __init__(self, card: int, height: float) -> None:
        super().__init__(partial(paint_card_in, value=card), _LOWEST_CARD / ASPECT, _LOWEST_CARD)
        self.cue = Cue.POINTS if card > 0 else Cue.SULK
        self._growth = max(1, height / _LOWEST_CARD)

    def adapt(self) -> None:
        self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint() * (self._growth if roomy(size_class_of(self)) else 1)


class _TilePrize(_Prize):
    """A tile that was won."""

    def __init__(self, tile: Tile) -> None:
        super().__init__(partial(paint_tile, tile=tile), 2.9, 1.7)
        self.tile = tile
