"""A request for a seat outlives its connection, and a phone is told when it loses its seat."""

import pytest

from tests.phones.parlour import dixit_game


@pytest.fixture
def table(open_table):
    return open_table(dixit_game())


def ask_and_sleep(street, table, device):
    phone = street.phone(table, device=device)
    phone.ask(kind="knock", code=table.host.code)
    phone.ask(kind="ask", player="p1")
    street.run(phone.socket.close())
    street.until(lambda: not table.host.has_guests)


def test_a_phone_that_is_let_in_while_asleep_wakes_in_its_seat(street, table):
    ask_and_sleep(street, table, "one")
    table.host.admit(*table.host.asking)
    assert [street.phone(table, device=other).scene["piece"]["kind"] for other in ("", "two")] == ["code"] * 2
    phone = street.phone(table, device="one")
    assert phone.scene["me"]["name"] == "Zoé"
    assert street.phone(table, phone.token, device="one").scene["me"]["name"] == "Zoé"
    # From now on only the token opens the seat.
    assert street.phone(table, device="one").scene["piece"]["kind"] == "code"


def test_a_phone_that_is_refused_while_asleep_is_told(street, table):
    ask_and_sleep(street, table, "one")
    table.host.turn_away(*table.host.asking)
    assert street.phone(table, device="one").scene["notice"] == "The table did not give you that seat."


def test_an_abandoned_request_goes_once_its_seat_is_given(street, table):
    ask_and_sleep(street, table, "one")
    ask_and_sleep(street, table, "two")
    table.host.admit(table.host.asking[1])
    assert not table.host.asking


def test_a_phone_is_told_why_it_lost_its_seat(street, table):
    old, new = street.seat(table, "p1"), street.seat(table, "p1")
    for phone in (old, street.phone(table, old.token)):
        assert phone.scene["news"] == "Another phone has taken over your seat."
    table.host.revoke("p1")
    assert new.scene["news"] == "This phone was taken off its seat at the computer."
    assert street.phone(table).scene["news"] == ""
