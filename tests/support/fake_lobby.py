"""A lobby without a window, on loopback."""

from dataclasses import replace
from queue import SimpleQueue

from dixitdesk.phones.lobby.guest_list import GuestList
from dixitdesk.phones.lobby.host import LobbyHost
from dixitdesk.phones.seat_tokens import SeatTokens
from dixitdesk.storage.phone_configs import PhoneConfig
from tests.support.fake_table import LOOPBACK, UNHURRIED, FakeTable, spare_port


class FakeLobby(FakeTable):
    def __init__(self, remembered, most=12, network=LOOPBACK, **limits):
        self.guests, self.mail = GuestList(remembered, most), SimpleQueue()
        tokens = SeatTokens(PhoneConfig(port=spare_port()), lambda _: None)
        self.host = LobbyHost(self.guests, self, tokens, network, replace(UNHURRIED, **limits))

    @property
    def names(self):
        return [person.name for person in self.guests.seated.values()]


def join(phone_network, lobby, name, answer="done", **hello):
    phone = phone_network.phone(lobby, **hello)
    phone.ask(kind="knock", code=lobby.host.code)
    assert phone.ask(kind="join", name=name) == answer
    return phone
