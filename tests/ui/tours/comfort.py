from unittest import mock

from PySide6.QtCore import Qt

from dixitdesk.storage.comfort import OwnComfort
from dixitdesk.ui.shell.access.welcome import Welcome
from dixitdesk.ui.shell.game_files import ask_to_open
from dixitdesk.ui.shell.room.large_screen import ask_who_sees
from tests.ui import dixit_steps as dixit
from tests.ui.dixit_steps import gold
from tests.ui.hands import ESCAPE


def tour(app, names, clue):
    desk = app.desk
    app.window.push(Welcome(desk))
    yield "welcome"
    app.press(gold(app))
    ask_who_sees(desk)
    yield "who-sees"
    app.press(gold(app))
    yield "keeping-secrets"
    app.press(gold(app))
    desk.speaker.lacking.emit("no-speech")
    yield "no-speech"
    app.key(ESCAPE)
    with mock.patch.object(type(desk), "comfort", desk.settings.changed(large_screen=True)):
        ask_to_open(desk)
    app.window.overlay._enter(desk.data.folders.data)
    yield "files"
    app.key(ESCAPE)
    dixit.set_up(app, names)
    app.name_fields()[0].ask_for_keys()
    yield "keyboard"
    app.key(ESCAPE)
    for name in names:
        desk.store_settings(desk.settings.with_own_comfort(name, OwnComfort(speech=True)))
    desk.change_settings(thinking_seconds=3600)
    app.press(gold(app))
    yield "curtain"
    app.press(gold(app))
    yield "timer"
    app.key(Qt.Key.Key_F4)
    yield "scores"
    app.key(ESCAPE)
    app.key(Qt.Key.Key_F7)
    yield "comfort"
    app.press(names[1])
    yield "own-comfort"
    app.key(ESCAPE)
    app.press(app.tr("Keys", "Change the keys"))
    yield "keys"
    app.press("F4")
    app.key(Qt.Key.Key_F1)
    yield "new-key"
