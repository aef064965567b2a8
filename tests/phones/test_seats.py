"""A request for a seat outlives its connection, and a phone is told when it loses its seat."""

import pytest

from tests.support.fake_table import dixit_game


@pytest.fixture
def table(open_table):
    return open_table(dixit_game())


def ask_and_sleep(phone_network, table, device):
    phone = phone_network.phone(table, device=device)
    phone.ask(kind="knock", code=table.host.code)
    phone.ask(kind="ask", player="p1")
    phone_network.run(phone.socket.close())
    phone_network.until(lambda: not table.host.has_clients)


def test_a_phone_that_is_let_in_while_asleep_wakes_in_its_seat(phone_network, table):
    ask_and_sleep(phone_network, table, "one")
    table.host.admit(*table.host.asking)
    assert [phone_network.phone(table, device=other).scene["piece"]["kind"] for other in ("", "two")] == [
        "code"
    ] * 2
    phone = phone_network.phone(table, device="one")
    assert phone.scene["me"]["name"] == "Zoé"
    assert phone_network.phone(table, phone.token, device="one").scene["me"]["name"] == "Zoé"
    # From now on only the token opens the seat.
    assert phone_network.phone(table, device="one").scene["piece"]["kind"] == "code"


def test_a_phone_that_is_refused_while_asleep_is_told(phone_network, table):
    ask_and_sleep(phone_network, table, "one")
    table.host.turn_away(*table.host.asking)
    assert phone_network.phone(table, device="one").scene["notice"] == "The table did not give you that seat."


def test_an_abandoned_request_goes_once_its_seat_is_given(phone_network, table):
    ask_and_sleep(phone_network, table, "one")
    ask_and_sleep(phone_network, table, "two")
    table.host.admit(table.host.asking[1])
    assert not table.host.asking


def test_a_phone_is_told_why_it_lost_its_seat(phone_network, table):
    old, new = phone_network.seat(table, "p1"), phone_network.seat(table, "p1")
    for phone in (old, phone_network.phone(table, old.token)):
        assert phone.scene["news"] == "Another phone has taken over your seat."
    table.host.revoke("p1")
    assert new.scene["news"] == "This phone was taken off its seat at the computer."
    assert phone_network.phone(table).scene["news"] == ""
