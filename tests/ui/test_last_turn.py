"""Ending a game early, through the window."""

from random import Random

from PySide6.QtCore import Qt

from dixitdesk.phones.presenter import PageContext, TableProgress
from dixitdesk.ui.pieces.card_button import CardButton
from dixitdesk.ui.shell.game_ui import ui_of
from dixitdesk.ui.table.game_over import GameOverScene
from tests.support import dixit_steps as dixit
from tests.support import pasha_steps as pasha
from tests.support.dixit_steps import gold, view
from tests.support.drivers import ESCAPE, KeyboardDriver


def choose(app, caption):
    app.key(ESCAPE)
    app.press({"dixit": "Last turn", "pasha": "Last round"}[app.page.session.game_name])
    app.press(caption)


def progress_on_a_phone(app):
    session = app.page.session

    def card(card_id):
        return app.context.data.deck_store.card(card_id), ""

    progress = TableProgress(endings=len(view(app).history), podium=False, idle=True)
    context = PageContext("p1", view(app, "p1"), session.people, app.context.language, progress, card)
    return ui_of(session.game_name).phone.scene(context).progress


def test_the_last_turn_shows_can_be_called_off_survives_a_restart_and_ends_on_the_podium(launch):
    app = launch(KeyboardDriver)
    dixit.start(app)
    choose(app, "End after this turn")
    assert "Last turn!" in app.heard()
    assert progress_on_a_phone(app) == "Last turn!"
    choose(app, "Play the whole game after all")
    assert "Turn 1 of 8" in app.heard()
    choose(app, "End after this turn")
    app = launch()
    app.press(gold(app))
    assert "Last turn!" in app.heard()
    dixit.play_turn(app, Random(1))
    app.press("And the winner is…")
    assert "The table chose to stop here." in app.heard()
    app.key(ESCAPE)
    assert "Last turn" not in app.heard_in(app.window.overlay)
    app.key(ESCAPE)
    app.press("Rematch")
    assert "Turn 1 of 8" in app.heard()


def test_before_anyone_has_scored_there_is_no_podium_to_go_to(app):
    dixit.start(app)
    app.key(Qt.Key.Key_N, Qt.KeyboardModifier.ControlModifier)
    assert "too early for a podium" in app.heard()
    assert "End the game now" not in app.heard()


def test_ending_now_over_an_open_hand_goes_straight_to_the_podium(app):
    dixit.start(app)
    dixit.play_the_rest(app, Random(1), until=lambda view: view.history and view.chosen)
    scores = view(app).scores
    dixit.step_up(app, view(app).waiting_for[0])
    assert app.all(CardButton)
    choose(app, "End the game now")
    assert isinstance(app.page.scene, GameOverScene)
    assert (view(app).scores, app.window.findChildren(CardButton)) == (scores, [])


def test_after_a_result_the_next_turn_is_the_last(app):
    dixit.start(app)
    dixit.play_the_rest(app, Random(1), until=lambda view: view.revealed)
    choose(app, "Play one more turn")
    app.press("Play the last turn")
    assert "Last turn!" in app.heard()


def test_pasha_keeps_the_dice_as_they_were_held_and_ends_after_the_round(app):
    pasha.start(app)
    pasha.lay(app)
    app.press(gold(app))
    app.press(pasha.dice(app)[0])
    kept = [die.isChecked() for die in pasha.dice(app)]
    choose(app, "End after this round")
    assert [die.isChecked() for die in pasha.dice(app)] == kept
    assert "Last round!" in app.heard()
    assert progress_on_a_phone(app) == "Last round!"
    while view(app).outcome is None:
        pasha.play_turn(app)
    app.press("And the winner is…")
    assert "The table chose to stop after 1 round." in app.heard()


def test_pasha_ends_now_in_the_middle_of_a_throw(app):
    pasha.start(app)
    dixit.play_the_rest(app, Random(1), until=lambda view: view.history and view.throw.dice)
    choose(app, "End the game now")
    assert isinstance(app.page.scene, GameOverScene)
    app.key(Qt.Key.Key_F3)
    app.key(Qt.Key.Key_F4)
    assert "Round 2" not in app.heard()
