"""Keeps the big screen in step with the phones, without ever disturbing a player at the computer."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QDeadlineTimer, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from dixitdesk.decks.deck import Card
from dixitdesk.engine.contract import Move
from dixitdesk.phones.presenter import TableProgress
from dixitdesk.storage.errors import StorageError
from dixitdesk.ui.table.animated_scene import AnimatedScene
from dixitdesk.ui.table.game_screen import GameScreen

# Long enough for the server's thread to tell every phone first, and for moves that come together to
# be drawn once.
_SOON_MS = 40
_LOOK_MS = 200
# A move that comes during a redraw must wait for it, so a crowd's ticks are drawn at most this often.
_CROWD_MS = 1000


class TableBridge(QObject):
    _posted = Signal(object)
    # What `table_progress` gives is no longer what it gave.
    moved_on = Signal()
    clients_moved = Signal()
    looked = Signal()

    def __init__(self, table: GameScreen[Any], parent: QObject) -> None:
        super().__init__(parent)
        self._table, self._stack = table, table.context.stack
        # The scene that was on show when a phone last changed something.
        self._outdated: QWidget | None = None
        self._has_news = False
        self._next_redraw, self._drawn_phase = QDeadlineTimer(0), None
        self._endings = len(table.view.history)
        # What phones have been told since they were last all brought up to date.
        self._told: set[TableProgress] = set()
        self._posted.connect(self._do, Qt.ConnectionType.QueuedConnection)
        # An animation ends, a menu opens or a curtain falls without anything being said, so it is looked for.
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)
        self._timer.start(_LOOK_MS)

    # For the host.

    def post(self, work: Callable[[], None]) -> None:
        self._posted.emit(work)

    def table_progress(self) -> TableProgress:
        self._told.add(table_progress := self._table_progress)
        return table_progress

    def card(self, card: str) -> Card:
        return self._table.context.data.deck_store.card(card)

    def play(self, move: Move) -> None:
        before = self._errand()
        try:
            self._table.session.play_quietly(move)
        except StorageError as problem:
            self._report(problem, move)
            raise
        self.redraw_soon()
        if self._errand() != before:
            self._table.withdraw_curtain()

    def show_podium(self) -> None:
        self._table.show_podium()

    def clients_changed(self) -> None:
        self.clients_moved.emit()

    # For the link.

    @property
    def is_free(self) -> bool:
        """Whether something may come over the table: nobody is choosing, reading or watching a show."""
        return self._is_on_top and not self._table.is_engaged and not self._is_animating

    def redraw_soon(self) -> None:
        self._outdated = self._table.room.content
        if not self._has_news:
            self._has_news = True
            self._timer.start(_SOON_MS)

    def stop(self) -> None:
        self._timer.stop()

    @property
    def _table_progress(self) -> TableProgress:
        idle = self.is_free and self._table.player_in_hand is None
        return TableProgress(self._endings, self._table.at_podium, idle)

    @property
    def _is_on_top(self) -> bool:
        return self._stack.top is self._table

    @property
    def _is_stale(self) -> bool:
        return self._outdated is not None and self._outdated is self._table.room.content

    @property
    def _is_animating(self) -> bool:
        scene = self._table.room.content
        return isinstance(scene, AnimatedScene) and scene.is_animating

    @property
    def _may_redraw(self) -> bool:
        only_ticks = self._table.view.phase == self._drawn_phase and len(self._table.session.awaited) > 1
        # A button that is rebuilt between press and release would lose the click.
        if QApplication.mouseButtons() or (only_ticks and not self._next_redraw.hasExpired()):
            return False
        return self._table_progress.idle

    def _do(self, work: Callable[[], None]) -> None:
        work()

    def _errand(self) -> object:
        """What the player at the computer came for. A partner's card, or a clue taken back, ends it."""
        player = self._table.player_in_hand
        return player and (self._table.view.phase, player in self._table.session.awaited)

    def _look(self) -> None:
        self._timer.setInterval(_LOOK_MS)
        if self._is_stale and self._may_redraw:
            self._next_redraw, self._drawn_phase = QDeadlineTimer(_CROWD_MS), self._table.view.phase
            self._table.update_scene()
        elif self._has_news:
            # A second screen need not wait.
            self._stack.changed.emit()
        self._has_news = False
        if self._is_on_top and not (self._is_stale or self._is_animating):
            self._endings = len(self._table.view.history)
        if self._told - {self._table_progress}:
            self._told.clear()
            self.moved_on.emit()
        self.looked.emit()

    def _report(self, problem: StorageError, move: Move) -> None:
        """One message will do for however many phones meet the same full disk."""
        context = self._table.context
        if self._is_on_top:
            title = context.language.translate("Table", "That move was not made")
            with context.messages.reporting(title, retry=partial(self._table.play, move)):
                raise problem
