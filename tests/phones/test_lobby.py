"""New seats in the lobby, for which the code is enough."""

import pytest

from dixitdesk.people import Person, Rabbit
from dixitdesk.phones.limits import Rate
from tests.phones.browser import NAMED_LOOPBACK
from tests.support.fake_lobby import FakeLobby, join
from tests.support.fake_table import NAMES, dixit_game

REMEMBERED = (Person("Zoé", Rabbit.STAR), Person("Daan", Rabbit.CIRCLE, "nl"))


@pytest.fixture
def open_lobby(fake_tables):
    def start(remembered=REMEMBERED, **arguments):
        fake_tables.append(FakeLobby(remembered, **arguments))
        return fake_tables[-1]

    return start


def test_without_the_code_there_is_no_seat_and_no_name(phone_network, open_lobby):
    lobby = open_lobby()
    join(phone_network, lobby, "Lotte")
    phone = phone_network.phone(lobby)
    assert phone.ask(kind="join", name="Eve") == "not-yours"
    assert phone.ask(kind="rabbit", rabbit="moon") == "not-yours"
    assert phone.ask(kind="ask", player="g1") == "not-yours"
    phone.ask(kind="leave")
    assert lobby.names == ["Lotte"]
    assert not [name for name in ("Lotte", "Daan") if name in "".join(phone.heard)]


def test_a_remembered_player_keeps_their_rabbit_and_language_whoever_comes_first(phone_network, open_lobby):
    lobby = open_lobby()
    lobby.guests.add(Person("Pixel", Rabbit.CIRCLE, bot="easy"))
    lotte = join(phone_network, lobby, " Lotte ")
    assert lotte.ask(kind="rabbit", rabbit="star") == "rabbit-taken"
    assert lotte.ask(kind="rabbit", rabbit="moon") == "done"
    daan = join(phone_network, lobby, "daan")
    join(phone_network, lobby, "Zoé")
    assert daan.ask(kind="rabbit", rabbit="moon") == "rabbit-taken"
    pixel, *people = lobby.guests.seated.values()
    assert people == [Person("Lotte", Rabbit.MOON), *reversed(REMEMBERED)]
    assert pixel.rabbit not in {person.rabbit for person in people}
    assert daan.page["language"] == "nl"


def test_twelve_newcomers_find_a_rabbit_however_many_are_remembered(phone_network, open_lobby):
    lobby = open_lobby([Person(f"Old {number}", rabbit) for number, rabbit in enumerate(Rabbit)])
    for name in NAMES:
        join(phone_network, lobby, name)
    assert {person.rabbit for person in lobby.guests.seated.values()} == set(Rabbit)


@pytest.mark.parametrize(
    ("name", "refusal"),
    [("LOTTE\u200b ", "twin-name"), (" \u200d", "empty-name"), ("x" * 25, "name-too-long")],
)
def test_a_name_that_cannot_be_used(phone_network, open_lobby, name, refusal):
    lobby = open_lobby()
    join(phone_network, lobby, "Lotte")
    phone = join(phone_network, lobby, name, answer=refusal)
    assert (lobby.names, phone.token) == (["Lotte"], None)


def test_a_full_table_says_so_until_a_seat_is_free(phone_network, open_lobby):
    lobby = open_lobby(most=2)
    first, _ = (join(phone_network, lobby, name) for name in ("Lotte", "Sem"))
    late = join(phone_network, lobby, "Zoé", answer="table-full")
    assert late.scene["prompt"].startswith("The table is full.")
    first.press("Change my name")
    assert (first.scene["piece"]["kind"], late.scene["prompt"]) == ("name", "")
    assert late.ask(kind="join", name="Zoé") == "done"
    assert lobby.names == ["Sem", "Zoé"]


def test_a_phone_has_one_seat_even_if_the_answer_was_lost(phone_network, open_lobby):
    lobby = open_lobby()
    token = join(phone_network, lobby, "Lotte", device="one").token
    again = phone_network.phone(lobby, device="one")
    assert again.ask(kind="join", name="Other") == "done"
    assert (lobby.names, again.token) == (["Lotte"], token)


def test_an_existing_seat_needs_the_host(phone_network, open_lobby):
    lobby = open_lobby()
    old = join(phone_network, lobby, "Zoé")
    new = join(phone_network, lobby, "Zoé", answer="twin-name")
    [group] = new.scene["piece"]["groups"]
    (zoe, request), (daan, _) = group["chairs"]
    assert (zoe["status"], daan["name"]) == ("Has a phone", "Daan")
    new.ask(**request)
    assert (new.token, old.scene["piece"]["kind"]) == (None, "rabbits")
    lobby.host.admit(*lobby.host.asking)
    assert new.scene["headline"] == "You are in, Zoé!"
    assert old.scene["news"] == "Another phone has taken over your seat."


def test_a_removed_guest_is_told_and_cannot_keep_coming_back(phone_network, open_lobby):
    lobby = open_lobby()
    for _ in range(5):
        phone = join(phone_network, lobby, "Pest")
        lobby.host.remove(*lobby.guests.seated)
        assert "taken off its seat" in phone.scene["news"]
        assert phone.ask(kind="join", name="Pest") == "not-yours"
    assert phone.ask(kind="knock", code=lobby.host.code) == "too-many-tries"


def test_one_address_cannot_join_and_leave_for_ever(phone_network, open_lobby):
    lobby = open_lobby(joins=Rate(2, 0))
    phone = join(phone_network, lobby, "Pest")
    answers = [phone.ask(**request) for request in ({"kind": "leave"}, {"kind": "join", "name": "Pest"}) * 2]
    assert answers == ["done", "done", "done", "too-many-tries"]


def test_the_code_gives_no_seat_in_a_game_under_way(phone_network, open_table):
    table = open_table(dixit_game())
    phone = join(phone_network, table, "Sem", answer="too-late")
    assert (phone.token, len(table.session.seated)) == (None, 4)
    assert phone.scene["notes"][0].startswith("Not listed?")


@pytest.mark.browser
def test_the_page_from_the_qr_code_to_a_rabbit(open_lobby, browser_phones):
    lobby, name = open_lobby(network=NAMED_LOOPBACK), "<b>Tom</b> &amp; co"
    phone = browser_phones(lobby.settle)
    page = phone.page
    page.goto(lobby.host.invitation)
    phone.ready(".naming input").fill(name[:6])
    field = page.query_selector("input")
    lobby.guests.add_named("Sem")
    lobby.host.publish()
    phone.sees("Already at the table")
    assert field.evaluate("field => field === document.activeElement")
    page.reload()
    phone.ready(".naming input").press("End")
    page.keyboard.type(name[6:] + "\n")
    phone.sees(f"You are in, {name}!")
    phone.press("purple rabbit")
    page.reload()
    assert phone.ready('[aria-pressed="true"]').get_attribute("data-key") == "moon"
    assert page.locator(".rabbits :disabled").all_inner_texts() == ["Daan", "Sem", "Zoé"]
    assert lobby.guests.seated["g2"] == Person(name, Rabbit.MOON)
    lobby.host.remove("g2")
    phone.sees("taken off its seat")
    phone.press("Daan")
    phone.sees("Je doet mee, Daan!")
