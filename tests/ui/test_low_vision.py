"""A game at 200% and on a television, and the checks in tests/support/sight.py."""

from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from dixitdesk.storage.accessibility import PlayerAccessibility, ThemeName
from dixitdesk.ui.dixit.result.score_chip import ScoreChip
from dixitdesk.ui.kit.text import Text
from dixitdesk.ui.kit.theme import DARK, HIGH_CONTRAST, em
from dixitdesk.ui.kit.themed_window import Appearance
from dixitdesk.ui.shell.open_game import start_game
from tests.support import dixit_steps as dixit
from tests.support.audit import layout_faults, words_painted
from tests.support.drivers import NAMES
from tests.support.sight import picture_box, picture_height

CLUE = "Time heals all wounds"


def reveal(launch, **settings):
    app = launch(**settings)
    dixit.start_the_reveal(app, dixit.before_the_reveal(NAMES[:5], clue=CLUE)).skip()
    app.settle()
    return app


def television(launch):
    app = reveal(launch, size=(1280, 720))
    app.window.set_appearance(Appearance(large=True))
    app.settle()
    return app


def faults(app, **appearance):
    app.window.set_appearance(replace(app.window.appearance, **appearance))
    app.settle()
    return {kind for kind, _ in layout_faults(app.window, app.page)}


def test_five_cards_fill_a_television_at_every_text_size(launch):
    app = television(launch)
    for scale in (1, 1.25, 2):
        assert not faults(app, text_scale=scale)
        assert picture_height(app.page.scene) >= 0.45 * 720
        assert dixit.gold(app).hasFocus()


def test_a_hand_keeps_its_size_on_the_smallest_television(launch):
    """Without the hints of a first game, which make the cards smaller at 100%."""
    app = launch(size=(1280, 720), learnt=("dixit",))
    start_game(app.context, dixit.new_game(4))
    app.press(dixit.gold(app))
    assert not faults(app, large=True)
    assert not faults(app, text_scale=2)


def test_the_audit_finds_small_cards_and_missing_totals_on_a_television(launch):
    app = television(launch)
    app.page.scene.result.spread.setMaximumWidth(1000)
    app.all(ScoreChip)[0].hide()
    assert faults(app) == {"small cards on a television", "total out of sight"}


def test_the_audit_finds_pictures_that_shrink_as_the_text_grows(launch):
    app = reveal(launch)
    assert not faults(app)
    app.page.scene.result.spread.setMaximumWidth(800)
    assert "smaller pictures" in faults(app, text_scale=2)


def test_the_audit_finds_a_scene_that_scrolls(launch):
    app = reveal(launch)
    app.page.scene.add(Text("\n".join("x" * 30)))
    assert faults(app) >= {"out of sight", "sliced"}


@pytest.mark.parametrize("scale", [1, 2])
def test_no_number_lies_on_a_picture(launch, scale):
    app = launch(text_percent=100 * scale)
    start_game(app.context, dixit.new_game(5))
    dixit.play_the_rest(app, Random(0), until=lambda view: view.table)
    cards = dixit.cards(app)
    with words_painted() as found:
        app.window.grab()
    numbers = [words for words in found if words.widget in cards]
    assert [words.text for words in numbers] == list("12345")
    for words in numbers:
        assert words.box.bottom() < picture_box(words.widget).top()


def test_the_enlarged_card_keeps_the_clue(launch):
    app = launch(text_percent=200)
    start_game(app.context, dixit.new_game(4))
    dixit.tell(app, CLUE)
    app.press(dixit.gold(app))
    app.key(Qt.Key.Key_Z)
    assert app.window.overlay is not None
    assert any(CLUE in text.text() for text in app.all(Text))


def test_shared_screens_serve_the_player_who_needs_most(app):
    needs = PlayerAccessibility(theme=ThemeName.HIGH_CONTRAST, text_percent=200)
    own = app.context.settings.current.with_player_accessibility("Daan", needs).own_comforts
    app.context.settings.change(own_comforts=own, theme=ThemeName.DARK)
    start_game(app.context, dixit.new_game(4, first_storyteller="p1"))
    app.settle()
    assert (em(app.window), app.window.appearance.theme) == (18, DARK)
    dixit.someone_else(app)
    assert (em(app.window), app.window.appearance.theme) == (36, HIGH_CONTRAST)
