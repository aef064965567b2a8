"""Keeping a host of phones listening, for a lobby or for a table."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from dixitdesk.phones.client import SeatRequest
from dixitdesk.phones.seat_host import SeatHost
from dixitdesk.phones.seat_tokens import SeatTokens
from dixitdesk.phones.server import Network
from dixitdesk.storage.phone_configs import PhoneConfig
from dixitdesk.ui.phones import networks
from dixitdesk.ui.phones.dialogs import cannot_listen
from dixitdesk.ui.shell.page_stack import Layer
from dixitdesk.ui.shell.screen import Screen

_NETWORK_CHECK_MS = 5000
_CLICK_MS = 100

HostT = TypeVar("HostT", bound=SeatHost)


class Hosting(QObject, Generic[HostT]):
    """Base class of what runs a host: it follows the network, and keeps the window up to date."""

    def __init__(self, screen: Screen, config: PhoneConfig) -> None:
        """`screen` is the one that wants phones."""
        super().__init__()
        self._screen, self.context = screen, screen.context
        self.networks = networks.networks()
        # Whether phones that had joined were left behind at another address.
        self.has_moved = False
        self._tokens = SeatTokens(config, self._keep)
        self._screen_is_stale = False
        self._network_timer = QTimer(self, interval=_NETWORK_CHECK_MS)
        # Waits until a step of the game is over, so that phones hear only of where it ends.
        self._soon = QTimer(self, singleShot=True)
        self.host: HostT

    @property
    def config(self) -> PhoneConfig:
        return self._tokens.config

    def start(self) -> bool:
        """False if it cannot listen, which the user is then told."""
        if not self._listen(
            networks.as_before(self.config, self.networks) or next(iter(self.networks), None)
        ):
            self.deleteLater()
            return False
        self._soon.timeout.connect(self._catch_up)
        self.context.stack.changed.connect(self._catch_up_soon)
        self._network_timer.timeout.connect(self.check_network)
        self._network_timer.start()
        self.clients_changed()
        return True

    def let_in(self, seat_request: SeatRequest) -> None:
        if seat_request in self.host.asking:
            self.host.admit(seat_request)
            return
        language = self.context.language
        self.context.messages.tell(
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
        self._screen_is_stale = True
        self._catch_up_soon()

    def close(self, *, handing_over: bool = False) -> None:
        self._network_timer.stop()
        self._soon.timeout.disconnect()
        self.host.close(handing_over=handing_over)
        self.deleteLater()

    def _new_host(self, network: Network) -> HostT:
        raise NotImplementedError

    def _catch_up(self) -> None:
        """Follows any change among the phones or in the window."""
        raise NotImplementedError

    def _give_up(self) -> None:
        """The host was closed, and no other can listen."""
        raise NotImplementedError

    def _keep(self, config: PhoneConfig) -> None:
        """Stores the configuration, if there is a game to store it with."""

    def _listen(self, network: Network | None) -> bool:
        language, before = self.context.language, self.config
        why = cannot_listen(language)
        if network is not None:
            try:
                self.host = self._new_host(network)
            except OSError as error:
                why = cannot_listen(language, network, error)
            else:
                self.has_moved = bool(before.keys) and before.code != self.config.code
                return True
        self._later(
            partial(self.context.messages.tell, language.translate("Phones", "Phones cannot be used"), why)
        )
        return False

    def _catch_up_soon(self) -> None:
        self._soon.start(0)

    def _refresh(self, screen: Layer) -> None:
        if not self._screen_is_stale:
            return
        if QApplication.mouseButtons():
            # A button that is rebuilt between press and release would lose the click.
            self._soon.start(_CLICK_MS)
        else:
            self._screen_is_stale = False
            screen.refresh()

    def _later(self, say: Callable[[], None]) -> None:
        """A page that is about to be pushed would sweep a message away."""
        QTimer.singleShot(0, self._screen, say)


AnyHosting = Hosting[Any]
