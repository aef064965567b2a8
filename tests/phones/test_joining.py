"""From the code to a seat, and back to it after anything."""

import errno
import socket

import pytest
from msgspec.structs import replace

from dixitdesk.games.dixit.entries import Join, Leave
from dixitdesk.people import Person, Rabbit
from tests.support.fake_table import LOOPBACK, dixit_game


@pytest.fixture
def table(open_table):
    return open_table(dixit_game())


def test_a_stranger_learns_no_name_and_cannot_ask_for_a_seat(phone_network, table):
    phone = phone_network.phone(table)
    assert phone.ask(kind="ask", player="p1") == "not-yours"
    assert phone.ask(kind="knock", code="") == "wrong-code"
    assert phone.scene["piece"]["kind"] == "code"
    assert "Daan" not in "".join(phone.heard)
    assert not table.host.asking


@pytest.mark.parametrize("spelling", ["{}{}", " {} {} ", "{}-{}", "{}\u00a0{}\n"])
def test_the_code_as_people_type_it(phone_network, table, spelling):
    phone, code = phone_network.phone(table), table.host.code
    assert phone.ask(kind="knock", code=spelling.format(code[:3], code[3:])) == "done"
    assert [player["name"] for player, _ in phone.scene["piece"]["chairs"]] == [
        "Zoé",
        "Daan",
        "Mamie",
        "Lotte",
    ]


def test_five_wrong_codes_shut_out_even_the_right_one_on_a_new_connection(phone_network, table):
    seated = phone_network.seat(table, "p1")
    assert [phone_network.phone(table).ask(kind="knock", code="1") for _ in range(5)] == ["wrong-code"] * 5
    assert phone_network.phone(table).ask(kind="knock", code=table.host.code) == "too-many-tries"
    assert phone_network.phone(table, seated.token).scene["me"]["name"] == "Zoé"


def test_the_host_chooses_between_two_who_ask_for_one_seat(phone_network, table):
    phones = [phone_network.phone(table), phone_network.phone(table)]
    for phone in phones:
        phone.ask(kind="knock", code=table.host.code)
        phone.ask(kind="ask", player="p1")
    impostor, zoe = table.host.asking
    assert [phone.scene["piece"]["label"] for phone in phones] == [str(impostor.ticket), str(zoe.ticket)]
    assert impostor.ticket != zoe.ticket
    assert not table.host.plays_on_phone("p1")
    table.host.admit(zoe)
    table.host.turn_away(impostor)
    assert phones[1].scene["headline"] == "Zoé, your turn to tell"
    assert phones[0].scene["notice"] == "The table did not give you that seat."
    assert "/pictures/" not in "".join(phones[0].heard)
    assert (phones[0].token, len(phones[1].token)) == (None, 32)


def test_a_yes_is_for_the_seat_that_the_host_was_shown(phone_network, table):
    phone = phone_network.phone(table)
    phone.ask(kind="knock", code=table.host.code)
    phone.ask(kind="ask", player="p2")
    [shown] = table.host.asking
    phone.ask(kind="ask", player="p1")
    table.host.admit(shown)
    assert not table.seat_tokens.config.keys


def test_a_computer_players_seat_is_not_to_be_had(phone_network, table):
    away = phone_network.seat(table, "p1")
    table.session.update_person("p1", replace(table.session.people["p1"], bot="random"))
    assert away.scene["headline"] == "This phone is resting"
    phone = phone_network.phone(table)
    phone.ask(kind="knock", code=table.host.code)
    assert [request["player"] for _, request in phone.scene["piece"]["chairs"]] == ["p2", "p3", "p4"]
    assert [phone.ask(kind="ask", player=player) for player in ("p1", "p9")] == ["not-yours"] * 2


def test_a_second_tab_and_a_restart_come_back_to_the_same_page(phone_network, open_table, table):
    phone = phone_network.seat(table, "p1")
    page, address, code = phone.page, table.host.address, table.host.code
    assert phone_network.phone(table, "of another game", phone.token).page == page
    table.close()
    assert phone_network.run(phone.listen()) == 1001
    assert phone.page["scene"]["headline"] == "The table has closed"
    again = open_table(table.session.game_id)
    assert (again.host.address, again.host.code) == (address, code)
    assert phone_network.phone(again, phone.token).page == page


def test_a_port_that_was_taken_meanwhile_gives_a_new_address_and_code(open_table, table):
    port, code = table.seat_tokens.config.port, table.host.code
    table.close()
    with socket.create_server((LOOPBACK.address, port)):
        again = open_table(table.session.game_id)
    assert again.session.phone_config().port != port
    assert again.host.code != code


def test_nothing_listens_once_the_table_has_closed(table):
    port = table.seat_tokens.config.port
    with pytest.raises(OSError) as refusal:
        socket.create_server((LOOPBACK.address, port))
    assert refusal.value.errno == errno.EADDRINUSE
    table.close()
    socket.create_server((LOOPBACK.address, port)).close()


@pytest.mark.parametrize("how", ["revoked", "replaced"])
def test_a_lost_token_opens_nothing(phone_network, open_table, table, how):
    phone = phone_network.seat(table, "p1")
    [card, *_] = phone.scene["piece"]["picks"][0]["options"]
    moment = phone.page["moment"]
    table.host.revoke("p1") if how == "revoked" else phone_network.seat(table, "p1")
    assert phone.scene["piece"]["kind"] == "code"
    assert phone.play(moment, kind="tell", player="p1", card=card["value"]) == "not-yours"
    assert phone_network.get(table, card["picture"])[0] == 404
    table.close()
    assert (
        phone_network.phone(open_table(table.session.game_id), phone.token).scene["piece"]["kind"] == "code"
    )


def test_a_seat_goes_to_the_computer_and_back(phone_network, table):
    phone = phone_network.seat(table, "p1")
    page, card = phone.page, table.session.view("p1").own.hand[0]
    table.host.use_phone("p1", False)
    assert phone.scene["headline"] == "This phone is resting"
    assert phone.play(page["moment"], kind="tell", player="p1", card=card) == "not-yours"
    table.host.use_phone("p1", True)
    assert phone.catch_up().page == page


def test_someone_leaves_and_a_newcomer_gets_a_phone(phone_network, table):
    leaver = phone_network.seat(table, "p4")
    table.session.play(Leave("p4"))
    table.session.play(Join(("p5",), "p1"), {"p5": Person("Noé", Rabbit.RING)})
    assert leaver.scene["piece"]["kind"] == "code"
    assert len(phone_network.seat(table, "p5").scene["piece"]["options"]) == 6


def test_the_table_knows_who_is_connected(phone_network, table):
    phone = phone_network.seat(table, "p1")
    assert (table.host.is_connected("p1"), table.host.is_connected("p2")) == (True, False)
    phone_network.run(phone.socket.close())
    phone_network.until(lambda: not table.host.is_connected("p1"))
    assert table.host.plays_on_phone("p1")


def test_the_phones_choice_then_the_players_language_then_the_browsers(phone_network, table):
    phone = phone_network.seat(table, "p1", languages=["de", "nl-BE"])
    assert phone.page["language"] == "nl"
    table.session.update_person("p1", replace(table.session.people["p1"], language="en"))
    assert phone.scene["headline"] == "Zoé, your turn to tell"
    phone.ask(kind="speak", language="fr")
    assert (phone.page["language"], phone.page["words"]["enlarge"]) == ("fr", "Agrandir")
