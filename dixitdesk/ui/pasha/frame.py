"""What Pasha's scenes need from their table, and the layout that they share."""

from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.games.pasha.view import View
from dixitdesk.language import Language
from dixitdesk.people import Rabbit
from dixitdesk.ui.kit.layout import (
    Grow,
    Item,
    LazyHolder,
    Pair,
    ShowIf,
    column,
    cramped,
    narrow,
    roomy,
    row,
    wide,
)
from dixitdesk.ui.kit.text import SMALL
from dixitdesk.ui.pasha.board import Board
from dixitdesk.ui.pasha.stakes import stakes_row
from dixitdesk.ui.pasha.wording import round_name, signed, square_name
from dixitdesk.ui.pieces.die import DiceRow
from dixitdesk.ui.pieces.pawns import NameTag
from dixitdesk.ui.pieces.track import Track
from dixitdesk.ui.table.game_screen import GameScreen
from dixitdesk.ui.table.scene import HeaderInfo, Scene
from dixitdesk.ui.table.scoreboard import ScoreList


class PashaFrame(GameScreen[View]):
    def header_info(self, language: Language) -> HeaderInfo:
        view = self.view
        throw, rolls = view.throw, ""
        if throw.rolls_made:
            last = max(throw.rolls_allowed, throw.rolls_made)
            rolls = language.translate("PashaDice", "Roll {number} of {last}").format(
                number=throw.rolls_made, last=last
            )
        return HeaderInfo(
            round_name(language, view.round_number), rolls, "", self.warning(language), self.open_menu
        )

    def what_counts(self, language: Language) -> str:
        lines = (words for _, words in self._ranking(language))
        return "\n".join([", ".join(map(str, self.view.throw.dice)), *lines]).strip()

    def standings(self, language: Language) -> list[ScoreList]:
        view, dice = self.view, self.view.throw.dice
        picture = (partial(DiceRow, dice), ", ".join(map(str, dice))) if dice else None
        lines = self._ranking(language)
        return [ScoreList(round_name(language, view.round_number), lines, picture)] if dice or lines else []

    def _ranking(self, language: Language) -> list[tuple[Rabbit, str]]:
        view, people = self.view, self.people
        markers = view.markers if view.queue else view.history[-1].markers
        return [
            (people[player].rabbit, f"{place}. {people[player].name}, {square_name(language, square)}")
            for place, (player, square) in enumerate(((each.player, each.square) for each in markers), 1)
        ]

    def track_or_line(self, track: Track) -> QWidget:
        """Where the board needs the track's room, the scores stand in a line."""
        scores = self.view.scores
        tags = (
            NameTag(person.rabbit, f"{person.name}\u00a0·\u00a0{signed(scores[player])}", SMALL)
            for player, person in self.people.items()
        )
        return column(
            ShowIf(roomy, track),
            ShowIf(cramped, LazyHolder(lambda: row(Grow(), *tags, Grow(), margin=(1, 0.2)))),
        )

    def guide(self, language: Language, words: str) -> QWidget | None:
        """The first round is guided."""
        view = self.view
        if view.queue and self.people[view.player].bot:
            words = language.translate(
                "PashaLay",
                "Watch: each player lays a card as a prize, then rolls. "
                "The best roll takes the highest card.",
            )
        return self.hint(language, words) if words and view.round_number == 1 else None


class TurnScene(Scene):
    """The board on the left; the stakes, and whatever the player handles, on the right."""

    def __init__(self, table: PashaFrame, view: View) -> None:
        language = table.language_of(view.player)
        super().__init__(language, table.header_info(language))
        self.table, self.view = table, view
        self.active_player = view.player
        self.person = table.people[view.player]
        self.board = Board(language, table.people, view.markers, view.tiles)

    def say(self, headline: str, prompt: str, guidance: str = "") -> None:
        self.headline.setText(headline.format(name=self.person.name))
        self.prompt(prompt)
        self.guide(self.table.guide(self.language, guidance))

    def lay_out(self, handled: QWidget, *below: Item) -> None:
        stakes = partial(stakes_row, self.language, self.view, self.table.people)
        right = column(
            ShowIf(wide, stakes()), Grow(handled), *below, ShowIf(narrow, LazyHolder(stakes)), gap=0.2
        )
        body = board_beside(self.board, right)
        self.set_content(
            body, track=self.table.track_or_line(self.table.track(self.language, self.view.scores, None))
        )


def board_beside(board: QWidget, handled: QWidget) -> QWidget:
    """Where they cannot stand side by side, what is handled comes first."""
    return Pair(Grow(board, 12), Grow(row(Grow(handled), least=22), 13))
