import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCursor, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.games.dixit.options import TieRule
from dixitdesk.games.dixit.state import Phase
from dixitdesk.ui.dixit.result.score_chip import ScoreChip
from dixitdesk.ui.pieces.card_button import CardButton
from dixitdesk.ui.pieces.podium import Podium
from dixitdesk.ui.shell.open_game import start_game
from dixitdesk.ui.table.curtain import Curtain
from tests.storage.games import saved_game
from tests.support import dixit_steps as dixit
from tests.support.dixit_steps import cards, gold, view
from tests.support.drivers import NAMES, KeyboardDriver, MouseDriver

ESCAPE, ENTER, CONTROL = Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier


def cards_heard(app):
    heard = app.heard()
    return {
        card.id
        for card in built_in_deck().cards.values()
        if any(words in heard for words in card.description.values())
    }


def to_the_vote(app):
    dixit.start(app)
    dixit.tell(app)
    dixit.give_all(app)
    dixit.lay_out(app)
    return view(app).waiting_for[0]


def number_of(app, owner):
    return view(app).table.index(view(app, owner).own.played[0]) + 1


@pytest.mark.parametrize(
    ("hands", "players", "language"), [(MouseDriver, 4, "fr"), (KeyboardDriver, 3, "nl")]
)
def test_a_whole_game_by_clicks_and_one_by_keys(launch, random, hands, players, language):
    app = launch(hands, language=language)
    dixit.start(app, NAMES[:players])
    dixit.play_to_podium(app, random)
    final = view(app)
    assert len(final.history) == 2 * players
    assert final.history[1].clue == "Far from home"
    winner = app.page.controller.people[final.outcome.winners[0]].name
    assert f"1. {winner}" in app.all(Podium)[0].accessibleName()
    assert app.context.settings.current.learnt == ("dixit",)
    app.press(app.tr("GameOver", "Rematch"))
    assert (view(app).history, [person.name for person in app.page.controller.people.values()]) == (
        (),
        list(NAMES[:players]),
    )


def test_a_returning_family_reaches_its_first_hand_in_three_clicks(launch):
    dixit.start(launch())
    app = launch()
    app.press("New game of Dixit")
    app.press(gold(app))
    app.press(gold(app))
    assert len(cards(app)) == 6
    assert [person.name for person in app.page.controller.people.values()] == list(NAMES[:4])


def test_a_hand_exists_only_while_its_curtain_is_lifted(app):
    dixit.start(app)
    hand = set(view(app, view(app).storyteller).own.hand)
    assert cards_heard(app) == set()
    app.press(gold(app))
    assert cards_heard(app) == hand
    app.press(cards(app)[0])
    app.press(gold(app))
    assert cards_heard(app) == set()
    assert not app.window.findChildren(CardButton)


@pytest.mark.parametrize("key", [(ESCAPE,), (Qt.Key.Key_F1,), (Qt.Key.Key_Comma, CONTROL)])
def test_any_interruption_drops_the_curtain_and_keeps_the_choice(app, key):
    dixit.start(app)
    app.press(gold(app))
    app.press(cards(app)[2])
    app.type("Half a thou")
    app.key(*key)
    assert cards_heard(app) == set()
    assert "Half a thou" not in app.heard()
    app.key(ESCAPE)
    assert app.all(Curtain)
    app.press(gold(app))
    assert [card.number for card in cards(app) if card.isChecked()] == [3]
    assert app.all(QLineEdit)[0].text() == "Half a thou"


def test_a_message_closes_a_secret_close_up(app):
    dixit.start(app)
    app.press(gold(app))
    app.press("Enlarge")
    app.context.messages.tell("Hello", "")
    assert cards_heard(app) == set()


def test_a_double_click_gives_one_card_and_does_not_lift_the_next_curtain(app):
    dixit.start(app)
    dixit.tell(app)
    first, second, third = view(app).waiting_for
    dixit.give(app, first)
    dixit.step_up(app, second)
    app.double_click(cards(app)[0])
    app.double_click(gold(app))
    assert (view(app).waiting_for, view(app).cards_played) == ((third,), 3)
    assert app.all(Curtain)


def test_a_double_click_votes_once_and_does_not_skip_the_reveal(app):
    to_the_vote(app)
    for voter in view(app).waiting_for:
        dixit.step_up(app, voter)
        app.press(cards(app)[0])
        app.double_click(gold(app))
    assert view(app).phase is Phase.VOTE
    app.double_click(gold(app))
    assert view(app).phase is Phase.SCORED


def test_a_held_or_bouncing_key_does_not_fall_through(app):
    dixit.start(app)
    app.send_key(ENTER, when=10_000)
    app.send_key(ENTER, when=11_000)
    assert cards(app)[0].isChecked()
    app.send_key(ENTER, when=11_100)
    app.send_key(ENTER, when=12_000, held=True)
    assert view(app).phase is Phase.TELL
    app.send_key(ENTER, when=13_000)
    assert view(app).phase is Phase.GIVE


def test_with_three_players_a_third_choice_replaces_the_first(app):
    dixit.start(app, NAMES[:3])
    dixit.tell(app)
    dixit.step_up(app, view(app).waiting_for[0])
    app.press(cards(app)[0])
    assert not gold(app).isEnabled()
    app.press(cards(app)[4])
    app.press(cards(app)[6])
    assert [card.number for card in cards(app) if card.isChecked()] == [5, 7]


def test_a_voters_own_card_is_marked_and_cannot_be_chosen(app):
    voter = to_the_vote(app)
    dixit.step_up(app, voter)
    [own] = [card for card in app.all(CardButton) if not card.isEnabled()]
    assert (own.number, "Yours" in own.accessibleName()) == (number_of(app, voter), True)
    app.key(Qt.Key(Qt.Key.Key_0 + own.number))
    assert not gold(app).isEnabled()


@pytest.mark.parametrize(("key", "text"), [(Qt.Key.Key_2, "2"), (Qt.Key.Key_Eacute, "é")])
def test_digits_choose_on_any_keyboard(app, key, text):
    dixit.start(app)
    app.press(gold(app))
    app.send_key(key, text)
    assert cards(app)[1].isChecked()


def test_a_typed_vote_shows_nothing_and_a_refusal_tells_only_its_voter(launch):
    app = launch(typed_votes=True)
    voter = to_the_vote(app)
    app.press(dixit.tile(app, voter))
    app.key(Qt.Key.Key_Backspace)
    before = app.window.grab().toImage(), app.heard()
    app.key(Qt.Key(Qt.Key.Key_0 + number_of(app, voter)))
    assert (app.window.grab().toImage(), app.heard()) == before
    app.key(ENTER)
    assert app.all(Curtain)
    assert "own card" not in app.heard()
    app.press(gold(app))
    assert "cannot vote for your own card" in app.heard()
    app.press(cards(app)[0])
    app.press(gold(app))
    second, told = app.page.controller.active_player, number_of(app, view(app).storyteller)
    app.key(Qt.Key(Qt.Key.Key_0 + told))
    app.key(ENTER)
    assert view(app, second).own.vote == (told,)


def test_taking_back_a_vote_goes_through_the_curtain(app):
    voter = to_the_vote(app)
    dixit.vote(app, voter, lambda choices: choices[0])
    app.press(dixit.tile(app, voter))
    assert voter in view(app).chosen
    app.press("Take back my choice")
    chosen = cards(app)[1].number
    app.press(cards(app)[1])
    app.press(gold(app))
    assert view(app, voter).own.vote == (chosen,)


def test_the_storyteller_can_mend_a_clue(app):
    dixit.start(app)
    dixit.tell(app, "Tpyo")
    app.press(dixit.tile(app, view(app).storyteller))
    app.press("Take back my choice")
    assert (view(app).phase, app.all(QLineEdit)[0].text()) == (Phase.TELL, "Tpyo")


def test_a_clue_that_is_too_long_is_kept_with_a_message(app):
    dixit.start(app)
    app.press(gold(app))
    app.press(cards(app)[0])
    app.type("x" * 121)
    app.key(ENTER)
    assert view(app).phase is Phase.TELL
    assert "at most 120" in app.heard()


def test_any_card_can_be_enlarged_and_chosen_there(app):
    dixit.start(app)
    app.press(gold(app))
    app.key(Qt.Key.Key_Z)
    app.key(Qt.Key.Key_Left)
    assert "Card 6 of 6" in app.heard()
    app.press("Choose this card")
    assert cards(app)[5].isChecked()


def test_the_reveal_is_a_show_that_can_be_skipped(launch, random):
    app = launch()
    dixit.start(app)
    dixit.tell(app)
    dixit.give_all(app)
    dixit.lay_out(app)
    dixit.vote_all(app, random.choice)
    app.context.settings.change(animations=True)
    gold(app).click()
    app.page.controller.redraw_now()
    app.page.scene.timeline.pause()
    assert {chip.total for chip in app.all(ScoreChip)} == {0}
    app.press("Skip")
    assert [chip.total for chip in app.all(ScoreChip)] == list(view(app).scores.values())
    assert (gold(app).accessibleName(), view(app).phase) == ("Next turn", Phase.SCORED)


def test_looking_back_shows_the_clue_cards_votes_and_points(app, random):
    dixit.start(app)
    for clue in ("First <b>&amp; {0}", "Second"):
        dixit.play_turn(app, random, clue)
        app.press(gold(app))
    turn = view(app).history[0]
    app.key(ESCAPE)
    app.press("Look back")
    app.press("Earlier")
    assert "“First <b>&amp; {0}”" in app.heard()
    assert tuple(card.card.id for card in cards(app)) == turn.cards
    assert all(f"+{award.points} " in app.heard() for award in turn.tally.awards if award.points)
    assert "chosen by" in app.heard()


def test_a_tie_offers_a_deciding_turn_or_a_shared_win(app):
    games = (saved_game(7, seed, target=1, tie=TieRule.DECIDE) for seed in range(99))
    start_game(app.context, next(game for game in games if game.match.view(None).contenders))
    assert gold(app).accessibleName() == "Play a deciding turn"
    app.press("Share the win")
    assert len(view(app).outcome.winners) == 2
    assert " win!" in app.heard()


def test_a_french_table_with_one_dutch_seat_switches_language_in_mid_game(launch):
    app = launch(language="fr")
    start_game(app.context, saved_game(first_storyteller="p2"))
    assert "Geef door aan Daan" in app.heard()
    assert "C’est à Daan. Les autres, regardez ailleurs" in app.heard()
    app.key(ESCAPE)
    app.press("Terug naar het potje")
    dixit.tell(app)
    assert "Daan a dit son indice" in app.heard()
    app.key(Qt.Key.Key_Comma, CONTROL)
    app.press("English")
    app.key(ESCAPE)
    assert "Daan said the clue aloud" in app.heard()


def test_hints_can_be_turned_off(app):
    dixit.start(app)
    app.press(gold(app))
    assert "A good clue is found" in app.heard()
    app.press("Turn hints off")
    assert QApplication.focusWidget()
    app.press(cards(app)[0])
    app.press(gold(app))
    app.press(gold(app))
    assert cards(app) and "Fool the others" not in app.heard()


def test_two_scenes_in_one_step_open_no_stray_window(app):
    dixit.start(app)
    dixit.tell(app)
    app.press(dixit.tile(app, view(app).storyteller))
    app.press("Take back my choice")
    assert app.window.isActiveWindow()
    assert cards(app)[0].hasFocus()


def test_keys_read_out_the_clue_the_move_and_the_scores_and_say_it_again(app):
    dixit.start(app)
    dixit.tell(app, "Far away")
    said = []
    app.window.announced.connect(lambda words, _: said.append(words))
    for key in (Qt.Key.Key_F2, Qt.Key.Key_F3, Qt.Key.Key_F5, Qt.Key.Key_F4):
        app.key(key)
    waiting = app.context.language.listed(
        [app.page.controller.people[player].name for player in view(app).waiting_for]
    )
    assert said[:3] == [f"Waiting for {waiting}.", "“Far away”", "“Far away”"]
    assert "Zoé: 0 points" in said[3]
    app.key(ESCAPE)
    app.key(Qt.Key.Key_F1)
    assert "F3, Read out the clue" in app.heard()


def window_key(app, kind, when):
    """As X11 sends it, with a scan code, and without the flag that says it repeats."""
    event = QKeyEvent(kind, ENTER, Qt.KeyboardModifier.NoModifier, 36, 0, 0)
    event.setTimestamp(when)
    QApplication.sendEvent(app.window.windowHandle(), event)
    app.settle()


def test_a_held_key_that_is_not_flagged_as_one_lifts_no_curtain(app):
    dixit.set_up(app)
    gold(app).setFocus()
    window_key(app, QEvent.Type.KeyPress, 50_000)
    for when in range(50_660, 53_000, 40):
        window_key(app, QEvent.Type.KeyRelease, when)
        window_key(app, QEvent.Type.KeyPress, when)
    assert app.all(Curtain)


def test_enter_works_twice_in_a_row_when_a_screen_reader_strips_its_time(app):
    dixit.set_up(app)
    gold(app).setFocus()
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease) * 2:
        window_key(app, kind, 0)
    assert cards(app)


def test_the_focus_ring_follows_the_keyboard_from_screen_to_screen_until_a_click(app):
    dixit.set_up(app)
    gold(app).setFocus()
    window_key(app, QEvent.Type.KeyPress, 60_000)
    assert gold(app).shows_focus
    app.press(gold(app))
    assert cards(app)[0].hasFocus()
    assert not cards(app)[0].shows_focus


def test_the_pointer_does_not_stay_on_the_card_that_was_voted_for(app):
    dixit.step_up(app, to_the_vote(app))
    app.press(cards(app)[1])
    QCursor.setPos(app.window.mapToGlobal(app.spot(cards(app)[1])))
    app.key(ENTER)
    assert view(app).chosen
    assert not isinstance(app.window.childAt(app.window.mapFromGlobal(QCursor.pos())), CardButton)
