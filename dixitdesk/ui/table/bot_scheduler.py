"""Makes the computer players' moves, at a pace that people can follow."""

from collections.abc import Callable
from concurrent.futures import Future

from PySide6.QtCore import QObject, QTimer

from dixitdesk.bots.context import BotContext, Embedder
from dixitdesk.decks.deck import Card
from dixitdesk.engine.contract import Move
from dixitdesk.session.events import NO_MOVE, GameEvent
from dixitdesk.storage.settings import Pace
from dixitdesk.ui.kit.background import BackgroundTask
from dixitdesk.ui.table.controller import AnyTableController

PAUSES_MS = {Pace.SLOW: 2600, Pace.NORMAL: 1400, Pace.FAST: 650}


class BotScheduler(QObject):
    """A subscriber of the session that has each computer player think in the background, and then move."""

    def __init__(
        self,
        controller: AnyTableController,
        card: Callable[[str], Card],
        is_speaking: Callable[[], bool],
        embedder: Embedder | None = None,
    ) -> None:
        super().__init__(controller)
        self._controller, self._card, self._is_speaking = controller, card, is_speaking
        self._embedder = embedder
        # The decision that is being worked out, if any.
        self.task: BackgroundTask[Move] | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self.end_pause)
        controller.state_changed.connect(self._start_pause)
        controller.session.subscribe(self._on_event)
        self._on_event(NO_MOVE)

    def end_pause(self) -> None:
        if self._is_speaking():
            self._start_pause()
        elif self._controller.is_idle and self.task is None:
            self._think()

    def extend_pause(self, milliseconds: int) -> None:
        """Gives an animation of the last move time to play before the next one is made."""
        if self._pause.isActive():
            self._pause.start(self._pause.remainingTime() + milliseconds)

    def _on_event(self, _: GameEvent) -> None:
        if self.task is not None:
            self.task.discard()
            self.task = None
        self._start_pause()
        if self._controller.bots_move_at_once:
            self._think()

    def _start_pause(self) -> None:
        """A move that could not be saved is also tried again after a pause."""
        if self._controller.next_bot is None:
            self._pause.stop()
        else:
            self._pause.start(PAUSES_MS[self._controller.settings.current.bot_pace])

    def _think(self) -> None:
        controller = self._controller
        if (player := controller.next_bot) is not None:
            bot_context = BotContext(controller.settings.language.code, self._card, self._embedder)
            decide = controller.session.bot_decision(player, bot_context)
            self.task = BackgroundTask(self, lambda _: decide(), self._play)

    def _play(self, decision: Future[Move]) -> None:
        self.task = None
        self._controller.play(decision.result())
