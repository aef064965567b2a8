"""The note on a phone about words that the computer players do not know."""

import pytest

from dixitdesk.people import Person, Rabbit
from tests.phones.test_page import _FAULTS, dixit_game


def with_a_computer():
    game = dixit_game()
    game.people["p4"] = Person("Pixel", Rabbit.RING, bot="easy")
    return game


def test_only_the_storyteller_is_advised_and_only_with_a_computer(phone_network, open_table):
    table = open_table(with_a_computer())
    teller, other = (phone_network.seat(table, player) for player in ("p1", "p2"))
    answers = [teller.ask(kind="check", clue=clue) for clue in ("Zorglub", "Mulan", "", "zq " * 50)]
    assert answers == ["advice", "done", "done", "done"]
    assert other.ask(kind="check", clue="Zorglub") == "done"
    among_people = phone_network.seat(open_table(dixit_game()), "p1")
    assert among_people.ask(kind="check", clue="Zorglub") == "done"


@pytest.mark.browser
def test_the_note_comes_by_itself_and_holds_nothing_up(sit):
    _, phone = sit(with_a_computer(), "p1")
    phone.choose()
    phone.page.fill(".clue", "Zorglub at sea")
    assert phone.ready("#trouble:not(:empty)").inner_text() == "The computers do not know “Zorglub”."
    assert phone.page.evaluate(_FAULTS) == [] and phone.page.locator(".gold").is_enabled()
    phone.page.fill(".clue", "At sea")
    assert phone.page.inner_text("#trouble") == ""
