"""Typing by one switch, counted in steps of the scan."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from dixitdesk.bots.dixit.lexicon import FOLDER
from dixitdesk.ui.accessibility.prediction import _frequencies, predictor_for
from dixitdesk.ui.shell.open_game import start_game
from tests.storage.games import saved_game
from tests.support.dixit_steps import cards, gold
from tests.support.switches import SCANS, OneSwitch, Remote


def at_the_clue(app):
    start_game(app.context, saved_game(first_storyteller="p1"))
    app.press(gold(app))
    app.press(cards(app)[0])
    return app.all(QLineEdit)[0]


def test_soup_takes_under_25_seconds_at_one_and_a_half_a_step(launch):
    app = launch(OneSwitch, **SCANS)
    field = at_the_clue(app)
    app.steps = 0
    app.fill(field, "Soup")
    assert app.steps * 1.5 < 25
    assert gold(app).hasFocus()


def test_a_wrong_word_is_erased_at_once_and_the_next_word_gets_its_space(launch):
    app = launch(OneSwitch, **SCANS)
    app.open_keys(field := at_the_clue(app))
    for key in ("S", "o", "u", "Sound", "Erase"):
        app.press(key)
    assert field.text() == "Sou"
    for key in ("Soup", "b"):
        app.press(key)
    assert field.text() == "Soup b"


def test_the_focus_stays_on_a_key_that_a_remote_has_pressed(launch):
    app = launch(Remote, large_screen=True)
    app.open_keys(field := at_the_clue(app))
    app.press("B")
    app.hit(Qt.Key.Key_Select)
    assert field.text() == "Bb"


def test_words_keep_their_accents_and_none_is_rude():
    assert "château" in predictor_for("fr").words("chat", 4)
    assert "shit" in _frequencies("en") and "shit" not in predictor_for("en").words("shi", 1000)
    assert predictor_for("nl").words("qqq", 4) == predictor_for("nl").letters("qqq", 7) == []


def test_the_frequencies_are_those_that_numpy_reads():
    with np.load(FOLDER / "fr.npz") as table:
        words = table["words"].tobytes().decode().split("\n")
        assert _frequencies("fr") == dict(zip(words, table["zipf"].tolist(), strict=True))
