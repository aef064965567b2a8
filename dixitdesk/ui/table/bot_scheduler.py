"""Lets computer players move at a pace that people can follow."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import Move
from dixitdesk.session.game import AnyGameSession
from dixitdesk.storage.settings import Pace
from dixitdesk.ui.shell.context import AppContext

PAUSES_MS = {Pace.SLOW: 2600, Pace.NORMAL: 1400, Pace.FAST: 650}


class BotScheduler(QObject):
    def __init__(
        self,
        table: QWidget,
        context: AppContext,
        session: AnyGameSession,
        play: Callable[[Move], None],
        may_move: Callable[[], bool],
        next_move: Callable[[], Move | None],
    ) -> None:
        super().__init__(table)
        self._next_move = next_move
        self._table, self._context, self._session, self._play, self._may_move = (
            table,
            context,
            session,
            play,
            may_move,
        )
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.tick)

    def cue(self) -> None:
        if self._session.awaited_bot is not None:
            self._timer.start(PAUSES_MS[self._context.settings.current.bot_pace])

    def tick(self) -> None:
        # A table that is hidden cues again when it comes back.
        if not self._table.isVisible():
            return
        if self._may_move() and (move := self._next_move()) is not None:
            self._play(move)
        self.cue()
