"""One table's phones, for as long as they are on."""

from collections.abc import Callable
from functools import partial
from typing import Any

from dixitdesk.engine.contract import PlayerId
from dixitdesk.phones.client import SeatRequest
from dixitdesk.phones.host import PhoneHost
from dixitdesk.phones.server import Network
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.phone_configs import PhoneConfig
from dixitdesk.ui.phones.dialogs import seat_dialog, seat_request_dialog
from dixitdesk.ui.phones.hosting import Hosting
from dixitdesk.ui.phones.screen import PhonesScreen
from dixitdesk.ui.phones.table_bridge import TableBridge
from dixitdesk.ui.shell.game_ui import ui_of
from dixitdesk.ui.table.controller import PhoneState
from dixitdesk.ui.table.game_screen import GameScreen


class PhoneSession(Hosting[PhoneHost]):
    """Runs the phones' host for one table, and tells the table's controller which seats are on a phone."""

    def __init__(self, table: GameScreen[Any], config: PhoneConfig, stop: Callable[[], None]) -> None:
        super().__init__(table, config)
        self.table, self._stop = table, stop
        self._bridge = TableBridge(table, table.context.data.deck_store.card, self)
        self._requests_shown: set[SeatRequest] = set()
        self._owes_code = self._cannot_save = False
        self._bridge.clients_moved.connect(self.clients_changed)
        table.controller.state_changed.connect(self._catch_up_soon)

    def show_screen(self) -> None:
        self._owes_code = False
        self.context.stack.push(PhonesScreen(self, self.table.controller, self.turn_off))

    def ask_about(self, player: PlayerId) -> None:
        # The table may still show a phone that was forgotten a moment ago.
        if self.host.has_phone(player):
            self.context.stack.open_overlay(seat_dialog(self.context.language, self.host, player))

    def clients_changed(self) -> None:
        host = self.host
        self.table.controller.set_phones(
            {
                player: PhoneState.CONNECTED if host.is_connected(player) else PhoneState.ASLEEP
                for player in filter(host.plays_on_phone, host.people)
            }
        )
        super().clients_changed()

    def turn_off(self) -> None:
        self._tokens.turn_off()
        self._stop()

    def _new_host(self, network: Network) -> PhoneHost:
        session = self.table.session
        return PhoneHost(session, ui_of(session.game_name).phone, self._bridge, self._tokens, network)

    def _listen(self, network: Network | None) -> bool:
        listens = super()._listen(network)
        self._owes_code = self.has_moved
        return listens

    def _give_up(self) -> None:
        self._stop()
        if isinstance(self.context.stack.page, PhonesScreen):
            self.context.stack.pop()

    def _catch_up(self) -> None:
        """Tells phones how far the table is, and shows what they ask once that is in nobody's way."""
        if self._bridge.take_outdated():
            self.host.publish()
        stack, is_free = self.context.stack, self.table.controller.is_free
        asking = [request for request in self.host.asking if request not in self._requests_shown]
        if isinstance(stack.top, PhonesScreen):
            self._owes_code = False
            self._refresh(stack.top)
        elif self._owes_code and is_free:
            self.show_screen()
        elif asking and is_free:
            self._requests_shown.add(asking[0])
            stack.open_overlay(seat_request_dialog(self.context.language, self.host, asking[0], self.let_in))

    def _keep(self, config: PhoneConfig) -> None:
        """Said once: the phones still work until the table closes."""
        try:
            self.table.session.save_phone_config(config)
        except StorageError as problem:
            if not self._cannot_save:
                title = self.context.language.translate("Phones", "The phones will not be remembered")
                self._later(partial(self.context.messages.report, title, problem))
            self._cannot_save = True
