import pytest
from PySide6.QtCore import Qt

from dixitdesk.ui.shell.access.shortcuts import keys_of
from dixitdesk.ui.shell.commands import Command
from tests.storage.games import saved_game

CONTROL, NONE = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.NoModifier


def ask_for_a_new_key(app):
    app.key(Qt.Key.Key_F1)
    app.press("Change the keys")
    app.press("F4")


def test_a_changed_key_works_is_listed_and_is_kept(launch):
    app = launch()
    ask_for_a_new_key(app)
    app.key(Qt.Key.Key_J, CONTROL)
    app = launch()
    app.desk.sit_down(saved_game(first_storyteller="p1"))
    app.key(Qt.Key.Key_F4)
    assert app.window.overlay is None
    app.key(Qt.Key.Key_J, CONTROL)
    assert app.window.overlay.accessibleName().startswith("Scores")
    app.key(Qt.Key.Key_Escape)
    app.key(Qt.Key.Key_F1)
    assert "Ctrl+J, Scores" in app.heard()
    app.press("Change the keys")
    app.press("Back to the usual keys")
    assert app.desk.settings.keys == {}


@pytest.mark.parametrize(
    ("key", "modifiers", "message"),
    [
        (Qt.Key.Key_Q, CONTROL, "Ctrl+Q already means “Quit”."),
        (Qt.Key.Key_3, NONE, "3 is needed for typing or playing."),
        (Qt.Key.Key_V, CONTROL, "Ctrl+V is needed for typing or playing."),
    ],
)
def test_a_key_that_is_taken_is_refused_with_the_reason(app, key, modifiers, message):
    ask_for_a_new_key(app)
    app.key(key, modifiers)
    assert message in app.heard()
    assert (app.desk.settings.keys, app.window.isVisible()) == ({}, True)


def test_keys_edited_in_the_file_never_clash_or_block_typing(dressed):
    keys = keys_of({"scores": "ctrl+r", "rules": "a", "quit": "nonsense", "escape": "F9", "other": "F10"})
    named = {command: keys[command].toString() for command in (Command.SCORES, Command.RULES, Command.QUIT)}
    assert list(named.values()) == ["Ctrl+R", "", "Ctrl+Q"]
    assert keys[Command.ESCAPE].toString() == "Esc"
