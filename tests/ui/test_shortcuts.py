import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar

from dixitdesk.ui.accessibility import shortcuts
from dixitdesk.ui.accessibility.shortcuts import all_keys_of, keys_of
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.open_game import start_game
from tests.storage.games import saved_game

CONTROL, NONE = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.NoModifier

SYSTEMS = pytest.mark.parametrize("system", ["mac", "other"], indirect=True)
MAC = pytest.mark.parametrize("system", ["mac"], indirect=True)


@pytest.fixture(autouse=True)
def system(request, monkeypatch):
    name = getattr(request, "param", "other")
    monkeypatch.setattr(shortcuts, "IS_MAC", name == "mac")
    return name


def native(keys):
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def strike(app, keys):
    combination = QKeySequence(keys)[0]
    app.key(combination.key(), combination.keyboardModifiers())


def menus(app):
    return {action.text(): action.menu() for action in app.window.menuBar().actions()}


def menu_items(app):
    return {
        action.text(): action for menu in menus(app).values() for action in menu.actions() if action.text()
    }


def ask_for_a_new_key(app):
    app.key(Qt.Key.Key_F1)
    app.press("Change the keys")
    app.press("F4")


def test_a_changed_key_works_is_listed_and_is_kept(launch):
    app = launch()
    ask_for_a_new_key(app)
    app.key(Qt.Key.Key_J, CONTROL)
    app = launch()
    start_game(app.context, saved_game(first_storyteller="p1"))
    app.key(Qt.Key.Key_F4)
    assert app.window.overlay is None
    app.key(Qt.Key.Key_J, CONTROL)
    assert app.window.overlay.accessibleName().startswith("Scores")
    app.key(Qt.Key.Key_Escape)
    app.key(Qt.Key.Key_F1)
    assert "Ctrl+J, Scores" in app.heard()
    app.press("Change the keys")
    app.press("Back to the usual keys")
    assert app.context.settings.current.keys == {}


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
    assert (app.context.settings.current.keys, app.window.isVisible()) == ({}, True)


def test_keys_edited_in_the_file_never_clash_or_block_typing(styled):
    keys = keys_of({"scores": "ctrl+r", "rules": "a", "quit": "nonsense", "escape": "F9", "other": "F10"})
    named = {command: keys[command].toString() for command in (Command.SCORES, Command.RULES, Command.QUIT)}
    assert list(named.values()) == ["Ctrl+R", "", "Ctrl+Q"]
    assert keys[Command.ESCAPE].toString() == "Esc"


@SYSTEMS
def test_each_systems_keys_work_and_are_named_in_hints_and_the_list(launch, system):
    speech, keys, full = {"mac": ("Ctrl+E", "Ctrl+K", "Ctrl+Meta+F"), "other": ("F6", "F1", "F11")}[system]
    app = launch(welcomed=False)
    assert f"Press {native(speech)} to hear" in app.heard()
    strike(app, speech)
    assert app.window.last_announcement[0] == f"Speech is on. {native(keys)} lists the keys."
    strike(app, full)
    assert app.window.isFullScreen()
    strike(app, keys)
    assert f"{native(full)}, Full screen" in app.heard()
    assert bool(app.window.findChild(QMenuBar)) == (system == "mac")


@SYSTEMS
def test_a_hint_names_a_changed_key(launch):
    assert "Press F9 to hear" in launch(welcomed=False, keys={"speech": "F9"}).heard()


@SYSTEMS
@pytest.mark.parametrize("changed", [{}, {"rules": "Ctrl+K", "scores": "F1", "home": "Ctrl+Shift+Z"}])
def test_no_key_has_two_meanings(styled, changed):
    keys = [key.toString() for own in all_keys_of(changed).values() for key in own if not key.isEmpty()]
    assert len(keys) == len(set(keys))


@MAC
def test_a_mac_needs_no_function_key_and_keeps_its_own_keys(styled):
    keys = {key.toString() for key in keys_of({"rules": "Ctrl+H"}).values()}
    assert {key for key in keys if not key.startswith("Ctrl+") and not key.startswith("Meta+")} == {"Esc"}
    assert {"Ctrl+Q", "Ctrl+W", "Ctrl+,"} <= keys
    assert not keys & {"Ctrl+H", "Ctrl+M"}


@MAC
def test_a_macs_function_key_works_until_its_command_gets_another(launch):
    app = launch(keys={"full_screen": "Ctrl+M"})
    strike(app, "F11")
    assert not app.window.isFullScreen()
    strike(app, "Ctrl+M")
    assert (app.window.isFullScreen(), app.window.isMinimized()) == (True, False)
    assert menu_items(app)["Full screen"].shortcut() == QKeySequence("Ctrl+M")
    strike(app, "F1")
    assert app.window.overlay.title == "Keys"


@MAC
def test_a_macs_menu_bar_has_every_command_in_the_tables_language(launch):
    app = launch()
    for code in ("fr", "nl", "en"):
        app.context.settings.change(language=code)
        captions = {
            command.caption(app.context.language) for command in Command if command is not Command.ESCAPE
        }
        assert menu_items(app).keys() == captions | {app.tr("MenuBar", "Minimise")}
        assert next(iter(menus(app))) == app.tr("MenuBar", "File")
    roles = {text: item.menuRole() for text, item in menu_items(app).items()}
    assert {text: role for text, role in roles.items() if role != QAction.MenuRole.NoRole} == {
        "Settings": QAction.MenuRole.PreferencesRole,
        "Quit": QAction.MenuRole.QuitRole,
    }
    strike(app, "Ctrl+M")
    assert app.window.isMinimized()


@MAC
def test_a_macs_menu_offers_what_can_be_done_and_blocks_no_key(launch):
    app = launch()
    menus(app)["Game"].aboutToShow.emit()
    assert [menu_items(app)[text].isEnabled() for text in ("Scores", "Rules")] == [False, True]
    menus(app)["Game"].aboutToHide.emit()
    start_game(app.context, saved_game(first_storyteller="p1"))
    strike(app, "Ctrl+B")
    assert app.window.overlay.accessibleName().startswith("Scores")
    strike(app, "Esc")
    menu_items(app)["Home"].trigger()
    assert len(app.window.pages) == 1
