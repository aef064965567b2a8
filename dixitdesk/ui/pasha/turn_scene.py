"""The layout that Pasha's scenes share."""

from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import (
    Grow,
    Item,
    LazyHolder,
    ShowIf,
    column,
    cramped,
    narrow,
    roomy,
    row,
    wide,
)
from dixitdesk.ui.kit.text import SMALL, STRONG, Text
from dixitdesk.ui.pasha.board import Board, board_beside
from dixitdesk.ui.pasha.coach import CoachDialog
from dixitdesk.ui.pasha.controller import PashaController
from dixitdesk.ui.pasha.presenter import PashaPresenter
from dixitdesk.ui.pasha.stakes import Stake, stakes_row
from dixitdesk.ui.pasha.wording import signed
from dixitdesk.ui.pieces.pawns import NameTag
from dixitdesk.ui.pieces.track import Track
from dixitdesk.ui.table.game_screen import GameScreen
from dixitdesk.ui.table.header import HintStrip
from dixitdesk.ui.table.scene import Scene

PashaTable = GameScreen[PashaController]


class TurnScene(Scene):
    """A step of a player's turn: the board on the left, the stakes and the pieces on the right."""

    def __init__(self, table: PashaTable) -> None:
        controller, view = table.controller, table.controller.view
        self.table, self.controller, self.active_player = table, controller, view.player
        presenter = controller.presenter(language := controller.language_of(view.player))
        super().__init__(language, table.header_info(language), presenter.headline, presenter.prompt)
        self.board = Board(language, presenter.people, view.markers, view.tiles)
        self.hint: HintStrip | None = None
        self.goal = Text("", STRONG)
        self.goal.hide()

    @property
    def presenter(self) -> PashaPresenter:
        return self.controller.presenter(self.language)

    def show_hint(self, words: str) -> None:
        if self.hint is None:
            self.hint = first_round_hint(self.table, self.language, words)
            self.header.replace_prompt(self.hint)
        elif self.presenter.may_act:
            self.hint.set_words(words)

    def show_goal(self, words: str) -> None:
        """Says above the dice what the player is trying to beat."""
        self.goal.set_or_hide(words)

    def update_purses(self) -> None:
        for stake in self.findChildren(Stake):
            stake.set_cubes(self.controller.view.purses[stake.player].cubes)

    def lay_out(self, pieces: QWidget, *below: Item) -> None:
        def stakes() -> QWidget:
            return stakes_row(self.language, self.controller.view, self.controller.people)

        right = column(
            ShowIf(wide, stakes()),
            self.goal,
            Grow(pieces),
            *below,
            ShowIf(narrow, LazyHolder(stakes)),
            gap=0.2,
        )
        track = track_or_line(self.table, self.table.track(self.language))
        self.set_content(board_beside(self.board, right), track=track)
        self.show_goal(self.goal.text())

    def coach_button(self) -> PushButton | None:
        def consult() -> None:
            coach = CoachDialog(self.language, controller.view, controller.people, controller.keep)
            self.table.context.stack.open_overlay(coach)

        controller, caption = self.controller, self.language.translate("PashaDice", "Coach")
        return PushButton(caption, consult, icon=Icon.BULB) if controller.view.options.coach else None


def first_round_hint(table: PashaTable, language: Language, words: str) -> HintStrip | None:
    view = table.controller.view
    if view.queue and table.controller.people[view.player].bot:
        words = language.translate(
            "PashaLay",
            "Watch: each player lays a card as a prize, then rolls. The best roll takes the highest card.",
        )
    return table.hint(language, words) if words and view.round_number == 1 else None


def track_or_line(table: PashaTable, track: Track) -> QWidget:
    """Where the board needs the track's space, the scores stand in a line."""
    scores = table.controller.view.scores
    tags = (
        NameTag(person.rabbit, f"{person.name}\u00a0·\u00a0{signed(scores[player])}", SMALL)
        for player, person in table.controller.people.items()
    )
    line = LazyHolder(lambda: row(Grow(), *tags, Grow(), margin=(1, 0.2)))
    return column(ShowIf(roomy, track), ShowIf(cramped, line))
