import pytest
from PySide6.QtCore import Qt

from dixitdesk.games.pasha.components import FILE_NAME
from dixitdesk.games.pasha.options import Variants
from dixitdesk.storage.data_files import make_own
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.pasha.lesson.prepared_game import FIRST, LEARNER, SECOND
from dixitdesk.ui.pasha.lesson.screen import LessonScreen
from dixitdesk.ui.pasha.setup import PashaSetup
from dixitdesk.ui.shell.open_game import start_game
from tests.games.pasha.playing import pasha_game
from tests.support import pasha_steps as pasha
from tests.support.dixit_steps import gold, view
from tests.support.drivers import ESCAPE, NAMES, KeyboardDriver, MouseDriver

INVITATION = "New to Pasha?"


def open_rules(app):
    app.key(Qt.Key.Key_R, Qt.KeyboardModifier.ControlModifier)
    if app.window.overlay:
        app.press("Pasha")


def follow_until(app, words):
    for _ in range(20):
        if words in app.heard():
            return
        pasha.follow_lesson(app)
    raise AssertionError(f"The lesson never says {words!r}")


def turn_to(app, title):
    while title not in app.heard():
        app.press("Next")


@pytest.mark.parametrize("hands", [MouseDriver, KeyboardDriver])
def test_the_lesson_ends_as_it_says_leaves_no_record_and_leads_to_a_game(launch, hands):
    app = launch(hands)
    pasha.set_up(app)
    assert INVITATION in app.heard()
    for _ in range(2):
        app.press("Learn by playing")
        follow_until(app, "Play a real game")
        [played] = view(app).history
        assert played.cards_taken == {LEARNER: (7,), FIRST: (5,), SECOND: (-1,)}
        assert [(tile.column, tile.cubes, taker) for tile, taker in played.tiles] == [(3, 2, LEARNER)]
        app.press("Play a real game")
        assert INVITATION not in app.heard()
    assert not app.context.data.game_store.summaries(10)
    assert not app.context.settings.current.people
    app.press(gold(app))
    assert [person.name for person in app.page.session.people.values()] == list(NAMES[:2])


def test_the_rules_lead_to_the_lesson_whatever_the_users_own_box_holds(app):
    make_own(FILE_NAME).write_text("cubes = many")
    open_rules(app)
    app.press("Learn by playing")
    follow_until(app, "Play a real game")
    app.press(gold(app))
    assert isinstance(app.page, PashaSetup)


def test_a_lesson_that_is_left_is_not_behind_continue(launch):
    app = launch()
    pasha.set_up(app)
    app.press("Learn by playing")
    follow_until(app, "Now roll the dice")
    app.key(ESCAPE)
    assert INVITATION in app.heard()
    assert "Continue" not in launch().heard()


def test_a_wrong_die_is_explained_and_cannot_be_rolled_around(app):
    pasha.set_up(app)
    app.press("Learn by playing")
    follow_until(app, "Press each 3")
    app.press(pasha.dice(app)[1])
    assert "Keep only the 3s" in app.heard()
    assert [each.accessibleName() for each in app.all(PushButton) if each.isEnabled()] == ["Leave the lesson"]
    app.press(pasha.dice(app)[1])
    follow_until(app, "Make your 2 a 3")
    app.press("Use a cube")
    [nudger] = [each for each in app.all() if "nudge" in each.objectName() and each.isEnabled()]
    app.press(nudger)
    assert "Four 3s!" in app.heard()
    assert isinstance(app.page, LessonScreen)


def test_the_switches_in_the_rules_change_the_game_that_is_being_set_up(app):
    pasha.set_up(app)
    app.press("Rules")
    turn_to(app, "One marker, or two?")
    app.press("Two markers each round")
    app.key(ESCAPE)
    assert app.find("Two markers each round").isChecked()
    app.press(gold(app))
    assert view(app).options.variants == Variants(two_markers=True)


def test_during_a_game_they_change_the_next_one(app):
    start_game(app.context, pasha_game(NAMES[:2]))
    pasha.lay(app)
    app.press("Rules")
    assert "Learn by playing" not in app.heard()
    turn_to(app, "Can a cube buy a roll?")
    assert "from your next game" in app.heard()
    app.press("A cube buys one more roll")
    app.key(ESCAPE)
    assert view(app).options.variants == Variants()
    app.window.pop(to_home=True)
    pasha.start(app)
    assert view(app).options.variants == Variants(cube_buys_roll=True)
