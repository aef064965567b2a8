from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from dixitdesk.decks.deck import BUILT_IN, built_in_deck
from dixitdesk.games.dixit.options import TieRule
from dixitdesk.people import Rabbit
from tests.support import dixit_steps as dixit
from tests.support.dixit_steps import gold
from tests.support.drivers import NAMES


@pytest.fixture
def small_deck(app):
    for card in list(built_in_deck().cards)[36:]:
        app.context.data.deck_store.hide(BUILT_IN, card, True)


def test_empty_names_and_twins_get_a_message_beside_their_field(app):
    dixit.start(app, ["Zoé", " zoé"])
    assert [field.accessibleDescription() for field in app.name_fields()] == [
        "",
        "Someone is already called zoé. Add a letter or a nickname.",
        "Type a name.",
    ]
    assert app.name_fields()[1].hasFocus()


def test_seat_order_rabbits_languages_and_a_volunteer(app):
    dixit.set_up(app)
    app.press("Player 4: remove")
    app.press("Player 3: move up a seat")
    app.press("Player 1: red rabbit with a circle")
    app.press("blue rabbit with a triangle")
    app.press("Player 3: language")
    app.press("Nederlands")
    app.press("Draw lots")
    app.press("Mamie")
    app.press(gold(app))
    assert [
        (person.name, person.rabbit, person.language) for person in app.page.controller.people.values()
    ] == [
        ("Zoé", Rabbit.TRIANGLE, None),
        ("Mamie", Rabbit.SQUARE, None),
        ("Daan", Rabbit.CIRCLE, "nl"),
    ]
    assert dixit.view(app).storyteller == "p2"


def test_a_custom_game_is_played_as_chosen_and_remembered(launch):
    app = launch()
    dixit.set_up(app)
    app.press("Custom")
    app.fill(app.find("Points to reach", QLineEdit), "11")
    app.press("Points to reach: more")
    app.press("Break a tie with a deciding turn")
    app.press(gold(app))
    options = app.page.session.options
    assert (options.winning_score, options.tie) == (12, TieRule.DECIDE)
    app = launch()
    app.press("New game of Dixit")
    assert app.find("Points to reach", QLineEdit).text() == "12"


def test_a_small_deck_says_what_it_lacks_and_turns_reshuffling_on(app, small_deck):
    dixit.set_up(app, NAMES[:6])
    app.press("Classic")
    assert "6 players need 42 cards, and the deck has only 36." in app.heard()
    app.press(gold(app))
    assert "need 42 cards" in app.window.overlay.message
    app.press("OK")
    app.press("Player 6: remove")
    assert "played cards are reshuffled" in app.heard()
    app.press(gold(app))
    assert (app.page.session.options.reshuffle, len(app.page.controller.people)) == (True, 5)


def test_what_set_up_says_of_the_cards_follows_their_number_and_never_disagrees(app):
    def said_with(cards):
        app.fill(app.find("Cards in play", QLineEdit), str(cards))
        app.key(Qt.Key.Key_Tab)
        heard, switch = app.heard(), app.find("Reshuffle when the pile runs out")
        return "need 28 cards" in heard, "played cards are reshuffled" in heard, switch.isChecked()

    dixit.set_up(app)
    app.press("We hold real cards; just keep score")
    app.press("Custom")
    assert said_with(18) == (True, False, False)
    assert said_with(28) == (False, True, True)
    assert said_with(84) == (False, False, False)


def test_no_note_describes_a_game_that_will_not_be_played(app):
    dixit.set_up(app)
    dixit.choose_rules(app, "team")
    assert "not 4" in app.heard()
    assert "Partners sit opposite" not in app.heard()
    dixit.choose_rules(app, "classic")
    app.seat(NAMES[:7])
    assert "told twice" not in app.heard()


def test_three_may_play_with_plain_hands_of_six(app):
    plain = "Hold six cards and give one, not seven and two"
    dixit.set_up(app, NAMES[:3])
    assert plain not in app.heard()
    app.press("Custom")
    app.press(plain)
    app.press(gold(app))
    assert len(dixit.view(app, "p1").own.hand) == 6
    dixit.play_turn(app, Random(1))
    assert len(dixit.view(app).revealed.cards) == 3
