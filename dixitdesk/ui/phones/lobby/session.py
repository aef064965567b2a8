"""A lobby's phones, from the QR code to the deal."""

from collections.abc import Callable, Mapping

from dixitdesk.engine.contract import PlayerId
from dixitdesk.people import Person
from dixitdesk.phones.lobby.guest_list import GuestList
from dixitdesk.phones.lobby.host import LobbyHost
from dixitdesk.phones.server import Network
from dixitdesk.storage.phone_configs import PhoneConfig
from dixitdesk.typed_text import name_key
from dixitdesk.ui.phones.bridge import Bridge
from dixitdesk.ui.phones.hosting import Hosting
from dixitdesk.ui.phones.invitation import InvitationScreen
from dixitdesk.ui.phones.lobby.options import OptionsScreen
from dixitdesk.ui.table.setup import AnySetupScreen


class LobbySession(Hosting[LobbyHost]):
    """Runs the lobby's host, and keeps the set-up's list of players the same as its guests."""

    def __init__(
        self,
        setup: AnySetupScreen,
        config_for: Callable[[Mapping[PlayerId, Person]], PhoneConfig],
        stop: Callable[[], None],
    ) -> None:
        guests = GuestList(setup.context.settings.current.people, setup.player_list.most)
        for person in setup.certain_players():
            guests.add(person)
        super().__init__(setup, config_for(guests.seated))
        self.setup, self.guests, self._stop = setup, guests, stop
        self._listed_before = setup.player_list.named()
        self._bridge = Bridge(self)
        self._bridge.clients_moved.connect(self.clients_changed)

    def clients_changed(self) -> None:
        self.setup.player_list.set_people(list(self.guests.seated.values()))
        super().clients_changed()

    def guests_changed(self) -> None:
        """Follows a change that was made on the computer."""
        self.host.publish()
        self.clients_changed()

    def deal(self) -> None:
        self.setup.deal(list(self.guests.seated.values()), with_phones=True)

    def leave(self) -> None:
        """Back to the set-up. Unless phones have joined, that lists again whoever it listed before."""
        if not self.config.keys:
            everyone = (*self._listed_before, *self.guests.seated.values())
            self.setup.player_list.set_people(list({name_key(each.name): each for each in everyone}.values()))
        self._stop()
        while self.context.stack.page is not self.setup:
            self.context.stack.pop()

    def _new_host(self, network: Network) -> LobbyHost:
        return LobbyHost(self.guests, self._bridge, self._tokens, network)

    def _catch_up(self) -> None:
        if isinstance(top := self.context.stack.top, InvitationScreen | OptionsScreen):
            self._refresh(top)

    def _give_up(self) -> None:
        self.leave()
