"""One table's phones, for as long as they are on."""

from collections.abc import Callable
from functools import partial
from typing import Any, Self

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from dixitdesk.engine.contract import PlayerId
from dixitdesk.phones.client import SeatRequest
from dixitdesk.phones.host import PhoneHost
from dixitdesk.phones.seat_tokens import SeatTokens
from dixitdesk.phones.server import Network
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.phone_configs import PhoneConfig
from dixitdesk.ui.phones import networks
from dixitdesk.ui.phones.dialogs import seat_dialog, seat_request_dialog
from dixitdesk.ui.phones.screen import PhonesScreen
from dixitdesk.ui.phones.table_bridge import TableBridge
from dixitdesk.ui.shell.game_ui import ui_of
from dixitdesk.ui.table.controller import PhoneState
from dixitdesk.ui.table.game_screen import GameScreen

_NETWORK_CHECK_MS = 5000
_CLICK_MS = 100


class PhoneSession(QObject):
    """Runs the phones' host for one table, and tells the table's controller which seats are on a phone."""

    def __init__(self, table: GameScreen[Any], config: PhoneConfig, stop: Callable[[], None]) -> None:
        super().__init__()
        self.table, self._context, self._stop = table, table.context, stop
        self.networks = networks.networks()
        # Whether phones that had joined were left behind at another address.
        self.has_moved = False
        self._tokens = SeatTokens(config, self._keep)
        self._bridge = TableBridge(table.controller, table.context.data.deck_store.card, self)
        self._requests_shown: set[SeatRequest] = set()
        self._owes_code = self._screen_is_stale = self._cannot_save = False
        self._network_timer = QTimer(self, interval=_NETWORK_CHECK_MS)
        # Waits until a step of the game is over, so that phones hear only of where it ends.
        self._soon = QTimer(self, singleShot=True)
        self.host: PhoneHost

    @classmethod
    def open(cls, table: GameScreen[Any], config: PhoneConfig, stop: Callable[[], None]) -> Self | None:
        """None if it cannot listen, which the user is then told."""
        phone_session = cls(table, config, stop)
        if phone_session._listen(
            networks.as_before(config, phone_session.networks) or next(iter(phone_session.networks), None)
        ):
            phone_session._start()
            return phone_session
        phone_session.deleteLater()
        return None

    @property
    def config(self) -> PhoneConfig:
        return self._tokens.config

    def show_screen(self) -> None:
        self._owes_code = False
        self._context.stack.push(PhonesScreen(self))

    def ask_about(self, player: PlayerId) -> None:
        # The table may still show a phone that was forgotten a moment ago.
        if self.host.has_phone(player):
            self._context.stack.open_overlay(seat_dialog(self._context.language, self.host, player))

    def let_in(self, seat_request: SeatRequest) -> None:
        if seat_request in self.host.asking:
            self.host.admit(seat_request)
            return
        language = self._context.language
        self._context.messages.tell(
            language.translate("Phones", "That phone no longer asks for this seat"),
            language.translate("Phones", "Its player can pick a rabbit again."),
        )

    def move_to(self, network: Network) -> None:
        if network != self.host.network:
            self.host.close()
            if self._listen(network):
                self.clients_changed()
            else:
                self._give_up()

    def check_network(self) -> None:
        """An address that is merely gone may come back, and its phones with it."""
        if (present := networks.networks()) != self.networks:
            self.networks = present
            self.move_to(networks.as_before(self.config, present) or self.host.network)
            self.clients_changed()

    def clients_changed(self) -> None:
        host, self._screen_is_stale = self.host, True
        self.table.controller.set_phones(
            {
                player: PhoneState.CONNECTED if host.is_connected(player) else PhoneState.ASLEEP
                for player in filter(host.plays_on_phone, host.people)
            }
        )
        self._catch_up_soon()

    def turn_off(self) -> None:
        self._tokens.turn_off()
        self._stop()

    def close(self) -> None:
        self._network_timer.stop()
        self._soon.timeout.disconnect()
        self.host.close()
        self.deleteLater()

    def _start(self) -> None:
        self._soon.timeout.connect(self._catch_up)
        self.table.controller.state_changed.connect(self._catch_up_soon)
        self._context.stack.changed.connect(self._catch_up_soon)
        self._bridge.clients_moved.connect(self.clients_changed)
        self._network_timer.timeout.connect(self.check_network)
        self._network_timer.start()
        self.clients_changed()

    def _listen(self, network: Network | None) -> bool:
        language, before = self._context.language, self.config
        why = language.translate("Phones", "This computer is on no network. Connect it to the phones’ Wi-Fi.")
        if network is not None:
            try:
                presenter = ui_of(self.table.session.game_name).phone
                self.host = PhoneHost(self.table.session, presenter, self._bridge, self._tokens, network)
            except OSError as error:
                why = language.translate("Phones", "DixitDesk cannot use the address {address} ({detail}).")
                why = why.format(address=network.address, detail=error.strerror)
            else:
                self.has_moved = self._owes_code = bool(before.keys) and before.code != self.config.code
                return True
        self._later(
            partial(self._context.messages.tell, language.translate("Phones", "Phones cannot be used"), why)
        )
        return False

    def _give_up(self) -> None:
        self._stop()
        if isinstance(self._context.stack.page, PhonesScreen):
            self._context.stack.pop()

    def _catch_up_soon(self) -> None:
        self._soon.start(0)

    def _catch_up(self) -> None:
        """Tells phones how far the table is, and shows what they ask once that is in nobody's way."""
        if self._bridge.take_outdated():
            self.host.publish()
        stack, is_free = self._context.stack, self.table.controller.is_free
        asking = [request for request in self.host.asking if request not in self._requests_shown]
        if isinstance(stack.top, PhonesScreen):
            self._owes_code = False
            self._refresh_screen(stack.top)
        elif self._owes_code and is_free:
            self.show_screen()
        elif asking and is_free:
            self._requests_shown.add(asking[0])
            stack.open_overlay(seat_request_dialog(self._context.language, self.host, asking[0], self.let_in))

    def _refresh_screen(self, screen: PhonesScreen) -> None:
        if not self._screen_is_stale:
            return
        if QApplication.mouseButtons():
            # A button that is rebuilt between press and release would lose the click.
            self._soon.start(_CLICK_MS)
        else:
            self._screen_is_stale = False
            screen.refresh()

    def _keep(self, config: PhoneConfig) -> None:
        """Said once: the phones still work until the table closes."""
        try:
            self.table.session.save_phone_config(config)
        except StorageError as problem:
            if not self._cannot_save:
                title = self._context.language.translate("Phones", "The phones will not be remembered")
                self._later(partial(self._context.messages.report, title, problem))
            self._cannot_save = True

    def _later(self, say: Callable[[], None]) -> None:
        """A page that is about to be pushed would sweep a message away."""
        QTimer.singleShot(0, self.table, say)
