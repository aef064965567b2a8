"""The layout that Pasha's scenes share."""

from PySide6.QtWidgets import QWidget

from dixitdesk.games.pasha.forecast import markers_with
from dixitdesk.games.pasha.sharing import Marker
from dixitdesk.games.pasha.squares import Square
from dixitdesk.language import Language
from dixitdesk.ui.kit.layout import Grow, Item, column, cramped, narrow
from dixitdesk.ui.kit.themed_window import size_class_of
from dixitdesk.ui.pasha.board import Board, board_beside
from dixitdesk.ui.pasha.controller import PashaController
from dixitdesk.ui.pasha.palace.column import SwappingColumn
from dixitdesk.ui.pasha.palace.purses import PurseStrip
from dixitdesk.ui.pasha.palace.ribbon import GoalRibbon
from dixitdesk.ui.pasha.presenter import PashaPresenter
from dixitdesk.ui.pasha.stakes import Stakes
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
        self._queue = view.queue
        self.goal = GoalRibbon(presenter.goal)
        self.stakes = Stakes(language, view, presenter.people)
        self._purses = PurseStrip(language, view, presenter.people)
        if marker := presenter.marker_to_beat:
            self.board.to_reach = view.square_that_passes(marker)
        self.board.square_lit.connect(self._suppose)

    @property
    def spoken(self) -> str:
        return f"{super().spoken}\n{self.goal.text()}"

    @property
    def presenter(self) -> PashaPresenter:
        return self.controller.presenter(self.language)

    def show_hint(self, words: str) -> None:
        self.header.replace_prompt(first_round_hint(self.table, self.language, words))

    def show_goal(self, words: str) -> None:
        """Says above the dice what the player is trying to beat."""
        self.goal.setText(words)

    def update_purses(self) -> None:
        self._purses.update_from(self.controller.view)

    def lay_out(self, pieces: QWidget, *below: Item) -> None:
        left = column(Grow(self.board), self._purses, gap=0.15, least=19)
        right = SwappingColumn(
            Grow(self.stakes, 0), Grow(column(self.goal, Grow(pieces), *below, gap=0.2)), narrow
        )
        self.set_content(column(Grow(board_beside(left, right)), margin=(0, 0.2)), track=None)

    def _suppose(self, square: Square) -> None:
        """Shows the round as it would end with the dice as they lie."""
        view = self.controller.view
        # A throw may come to rest only when its scene is left, after the turn.
        if view.queue == self._queue:
            self.board.climb(Marker(view.player, square), markers_with(view, square))
            self.stakes.suppose(square)


def first_round_hint(table: PashaTable, language: Language, words: str) -> HintStrip | None:
    """A cramped window gets none, because it would push the gold button out of sight."""
    if cramped(size_class_of(table)):
        return None
    view = table.controller.view
    if view.queue and table.controller.people[view.player].bot:
        words = language.translate(
            "PashaLay",
            "Watch: each player lays a card as a prize, then rolls. The best roll takes the highest card.",
        )
    return table.hint(language, words) if words and view.round_number == 1 else None
