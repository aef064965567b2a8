"""The table's side of the phones' host."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from dixitdesk.decks.deck import Card
from dixitdesk.engine.contract import Move
from dixitdesk.phones.presenter import TableProgress
from dixitdesk.session.hearts import GameHearts
from dixitdesk.storage.errors import StorageError
from dixitdesk.ui.phones.bridge import Bridge
from dixitdesk.ui.table.game_screen import AnyGameScreen


class TableBridge(Bridge):
    """A `TableSide` for the window."""

    def __init__(self, table: AnyGameScreen, card: Callable[[str], Card], parent: QObject) -> None:
        super().__init__(parent)
        self._table, self._controller, self._card = table, table.controller, card
        # What phones have been told since they were last all brought up to date.
        self._told: set[TableProgress] = set()

    def table_progress(self) -> TableProgress:
        controller = self._controller
        progress = TableProgress(
            controller.results_shown,
            controller.at_podium,
            controller.is_idle,
            controller.secrets_stand,
            self.hearts.outline if self.hearts else None,
            picture_model=self._table.picture_indexer.embedder is not None,
        )
        self._told.add(progress)
        return progress

    def take_outdated(self) -> bool:
        """Whether some phone was told of another progress than the present one. It says so once."""
        told, self._told = self._told, set()
        return bool(told - {self.table_progress()})

    @property
    def hearts(self) -> GameHearts | None:
        hearts: GameHearts | None = self._controller.hearts
        return hearts

    def card(self, card: str) -> Card:
        return self._card(card)

    def play(self, move: Move) -> None:
        controller = self._controller
        try:
            controller.session.play(move)
        except StorageError as problem:
            # One message will do for however many phones meet the same full disk.
            if not controller.covered:
                controller.move_refused.emit(problem, partial(controller.play, move))
            raise

    def show_podium(self) -> None:
        self._controller.show_podium()

    def offers_rematch(self) -> bool:
        """A tournament's table goes back to its tournament instead."""
        return self._table.way_back is None

    def rematch(self) -> None:
        self._table.rematch(self._table.rematch_options)
