"""The scene that lasts through every turn of a game of Pasha."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.games.pasha.forecast import markers_with
from dixitdesk.games.pasha.sharing import Marker
from dixitdesk.games.pasha.squares import Square
from dixitdesk.language import Language
from dixitdesk.session.events import GameEvent
from dixitdesk.ui.kit.layout import Grow, Item, column, discard
from dixitdesk.ui.kit.themed_window import size_class_of
from dixitdesk.ui.pasha.board import Board
from dixitdesk.ui.pasha.controller import PashaController
from dixitdesk.ui.pasha.palace.purses import PurseStrip
from dixitdesk.ui.pasha.palace.ribbon import GoalRibbon
from dixitdesk.ui.pasha.stakes import Stakes
from dixitdesk.ui.pasha.turn.layout import TurnLayout
from dixitdesk.ui.pasha.wording import cubes_name, tile_name
from dixitdesk.ui.table.game_screen import GameScreen
from dixitdesk.ui.table.scene_host import LastingScene
from dixitdesk.ui.table.turn_timer import TurnTimer

PashaTable = GameScreen[PashaController]


class TurnScene(LastingScene):
    """The board, the purses, the stakes and the goal, with the step that `step_for` gives for each phase."""

    # The dice have come to rest after a roll.
    settled = Signal()
    step: "TurnStep | None" = None

    def __init__(self, table: PashaTable, step_for: Callable[["TurnScene"], "TurnStep"]) -> None:
        self.table, self.controller, self._step_for = table, table.controller, step_for
        self.presenter = table.controller.presenter(language := turn_language(table))
        super().__init__(language, table.header_info(language))
        view, people = self.presenter.view, self.presenter.people
        self.board, self.goal = Board(language, people), GoalRibbon()
        self.stakes, self._purses = Stakes(language, view, people), PurseStrip(language, view, people)
        self.parts = TurnLayout(self.header, self.board, self._purses, self.stakes, self.goal)
        # Where the dice on the table would put the player's marker.
        self._landed: Square | None = None
        self.is_rolling = False
        self.add(Grow(self.parts))

    @property
    def spoken(self) -> str:
        if self.step is None:
            return ""
        lines = self.step.spoken(*self.step.texts(), self.step.goal() or self.presenter.goal)
        return "\n".join(filter(None, lines))

    def update_from(self, event: GameEvent) -> None:
        self.presenter = presenter = self.controller.presenter(self.language)
        view = presenter.view
        self.header.set_info(self.table.header_info(self.language))
        self._purses.update_from(view)
        if self.step is None:
            self.active_player, self.first_focus, self._landed = view.player, None, None
            self.board.set_position(view.markers, view.tiles, presenter.square_to_reach)
            self.stakes.set_view(view)
            self.parts.tiles.setText("\n".join(tile_name(self.language, tile) for tile in view.tiles))
            self.step = self._step_for(self)
        self.step.update_from(event)
        self._show_words()

    def end_phase(self) -> None:
        self.step = None
        self.parts.pieces.hold(None)
        self.parts.buttons.hold(None)
        self.goal.clear()
        for timer in self.header.findChildren(TurnTimer):
            discard(timer)

    def adapt(self) -> None:
        super().adapt()
        self._show_words()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self.step and self.step.take_key(event)):
            super().keyPressEvent(event)

    # What steps use.

    def lay_out(self, pieces: QWidget, *buttons: Item) -> None:
        self.parts.buttons.hold(column(*buttons, gap=0) if any(buttons) else None)
        # The pieces come last, so that they are laid out once.
        self.parts.arrange()
        self.parts.pieces.hold(pieces)

    def land_on(self, square: Square | None) -> None:
        """Shows the round as it would end with the dice as they lie. None is for dice that still tumble."""
        self._landed, view = square, self.presenter.view
        if square is not None:
            self.board.light(square)
            self.board.climb(Marker(view.player, square), markers_with(view, square))
            self.stakes.suppose(square)
        self._show_words()

    def _show_words(self) -> None:
        """A narrow window has no header's corners and may have no board, so its words stand in for them."""
        if self.step is None:
            return
        presenter, is_narrow = self.presenter, size_class_of(self).narrow
        headline, prompt = self.step.texts()
        status = (
            f"{presenter.detail or presenter.progress} · {cubes_name(self.language, presenter.view.cubes)}"
        )
        self.header.set_texts(headline, status if is_narrow else prompt)
        self.goal.setText(self.step.goal() or presenter.goal_after(self._landed, by_square=is_narrow))


class TurnStep(QObject):
    """Base class of what a `TurnScene` shows in one phase. The constructor gives the scene its widgets."""

    def __init__(self, scene: TurnScene) -> None:
        super().__init__()
        self.scene, self.controller, self.language = scene, scene.controller, scene.language

    def lay_out(self, pieces: QWidget, *buttons: Item) -> None:
        """The step ends with its pieces."""
        self.setParent(pieces)
        self.scene.lay_out(pieces, *buttons)

    def update_from(self, event: GameEvent) -> None:
        """Brings the step's widgets up to date."""

    def texts(self) -> tuple[str, str]:
        """The headline and the prompt."""
        return self.scene.presenter.headline, self.scene.presenter.prompt

    def goal(self) -> str:
        """What the ribbon says instead of the result to beat."""
        return ""

    def spoken(self, *lines: str) -> tuple[str, ...]:
        """What is announced, given the scene's own lines."""
        return lines

    def take_key(self, event: QKeyEvent) -> bool:
        return False


def turn_language(table: PashaTable) -> Language:
    return table.controller.language_of(table.controller.view.player)
