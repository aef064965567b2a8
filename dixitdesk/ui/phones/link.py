"""One table's phones, for as long as they are on."""

from collections.abc import Callable
from functools import partial
from typing import Any, Self

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.phones.guest import Wish
from dixitdesk.phones.hand import AnyHand
from dixitdesk.phones.host import Host
from dixitdesk.phones.keyring import Keyring
from dixitdesk.phones.server import Network
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.phone_plans import PhonePlan
from dixitdesk.ui.phones import networks
from dixitdesk.ui.phones.dixit_hand import DixitHand
from dixitdesk.ui.phones.pasha_hand import PashaHand
from dixitdesk.ui.phones.room import TableRoom
from dixitdesk.ui.phones.screen import PhonesScreen
from dixitdesk.ui.phones.sheets import seat_sheet, wish_sheet
from dixitdesk.ui.shell.table import Table

HANDS: dict[str, AnyHand] = {"dixit": DixitHand(), "pasha": PashaHand()}
_NETWORK_CHECK_MS = 5000


class Link(QObject):
    def __init__(self, table: Table[Any], plan: PhonePlan, hang_up: Callable[[], None]) -> None:
        super().__init__()
        self.table, self._desk, self._hang_up = table, table.desk, hang_up
        self.networks = networks.networks()
        # Whether phones that had joined were left behind at another address.
        self.has_moved = False
        self._keyring = Keyring(plan, self._keep)
        self._room = TableRoom(table, self)
        self._seats: dict[PlayerId, tuple[bool, bool]] = {}
        self._wishes_put: set[Wish] = set()
        self._owes_code = self._screen_is_stale = self._cannot_save = False
        self._network_timer = QTimer(self, interval=_NETWORK_CHECK_MS)
        self.host: Host

    @classmethod
    def open(cls, table: Table[Any], plan: PhonePlan, hang_up: Callable[[], None]) -> Self | None:
        """None if it cannot listen, which the user is then told."""
        link = cls(table, plan, hang_up)
        if link._listen(networks.as_before(plan, link.networks) or next(iter(link.networks), None)):
            link._start()
            return link
        link._room.stop()
        link.deleteLater()
        return None

    @property
    def plan(self) -> PhonePlan:
        return self._keyring.plan

    def show_screen(self) -> None:
        self._owes_code = False
        self._desk.stage.push(PhonesScreen(self))

    def status(self, language: Language, player: PlayerId) -> str:
        if not self.host.plays_on_phone(player):
            return language.translate("Phones", "On the computer")
        if self.host.is_connected(player):
            return language.translate("Phones", "On the phone")
        return language.translate("Phones", "Phone asleep")

    def ask_about(self, player: PlayerId) -> None:
        # The table may still show a phone that was forgotten a moment ago.
        if self.host.has_phone(player):
            self._desk.stage.open_overlay(seat_sheet(self._desk.language, self.host, player))

    def let_in(self, wish: Wish) -> None:
        if wish in self.host.asking:
            self.host.admit(wish)
            return
        language = self._desk.language
        self._desk.tell(
            language.translate("Phones", "That phone no longer asks for this seat"),
            language.translate("Phones", "Its player can pick a rabbit again."),
        )

    def move_to(self, network: Network) -> None:
        if network != self.host.network:
            self.host.close()
            if self._listen(network):
                self.guests_changed()
            else:
                self._give_up()

    def check_network(self) -> None:
        """An address that is merely gone may come back, and its phones with it."""
        if (present := networks.networks()) != self.networks:
            self.networks = present
            self.move_to(networks.as_before(self.plan, present) or self.host.network)
            self.guests_changed()

    def guests_changed(self) -> None:
        host, sitting = self.host, self.table.sitting
        seats = {player: (host.plays_on_phone(player), host.is_connected(player)) for player in host.people}
        changed = {player for player in seats if seats[player] != self._seats.get(player)}
        self._seats, self._screen_is_stale = seats, True
        if changed & set(sitting.awaited):
            self._room.redraw_soon()
        if host.plays_on_phone(self.table.player_in_hand):
            self.table.withdraw_curtain()

    def turn_off(self) -> None:
        self._keyring.turn_off()
        self._hang_up()

    def close(self) -> None:
        self._network_timer.stop()
        self._room.stop()
        self.host.close()
        self.deleteLater()

    def _start(self) -> None:
        self._room.moved_on.connect(lambda: self.host.publish())
        self._room.guests_moved.connect(self.guests_changed)
        self._room.looked.connect(self._speak_up)
        self._network_timer.timeout.connect(self.check_network)
        self._network_timer.start()

    def _listen(self, network: Network | None) -> bool:
        language, before = self._desk.language, self.plan
        why = language.translate("Phones", "This computer is on no network. Connect it to the phones’ Wi-Fi.")
        if network is not None:
            try:
                hand = HANDS[self.table.sitting.game_name]
                self.host = Host(self.table.sitting, hand, self._room, self._keyring, network)
            except OSError as error:
                why = language.translate("Phones", "DixitDesk cannot use the address {address} ({detail}).")
                why = why.format(address=network.address, detail=error.strerror)
            else:
                self.has_moved = self._owes_code = bool(before.keys) and before.code != self.plan.code
                return True
        self._later(partial(self._desk.tell, language.translate("Phones", "Phones cannot be used"), why))
        return False

    def _give_up(self) -> None:
        self._hang_up()
        if isinstance(self._desk.stage.page, PhonesScreen):
            self._desk.stage.pop()
        elif self._desk.stage.page is self.table:
            self.table.refresh()

    def _speak_up(self) -> None:
        """Whatever needs the host waits until it is in nobody's way."""
        stage = self._desk.stage
        wishes = [wish for wish in self.host.asking if wish not in self._wishes_put]
        if isinstance(stage.top, PhonesScreen):
            self._owes_code = False
            if self._screen_is_stale and not QApplication.mouseButtons():
                self._screen_is_stale = False
                stage.top.refresh()
        elif self._owes_code and self._room.is_free:
            self.show_screen()
        elif wishes and self._room.is_free:
            self._wishes_put.add(wishes[0])
            stage.open_overlay(wish_sheet(self._desk.language, self.host, wishes[0], self.let_in))

    def _keep(self, plan: PhonePlan) -> None:
        """Said once: the phones still work until the table closes."""
        try:
            self.table.sitting.keep_phone_plan(plan)
        except StorageError as problem:
            if not self._cannot_save:
                title = self._desk.language.translate("Phones", "The phones will not be remembered")
                self._later(partial(self._desk.report, title, problem))
            self._cannot_save = True

    def _later(self, say: Callable[[], None]) -> None:
        """A page that is about to be pushed would sweep a message away."""
        QTimer.singleShot(0, self.table, say)
