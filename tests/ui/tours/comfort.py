from unittest import mock

from PySide6.QtCore import Qt

from dixitdesk.storage.accessibility import PlayerAccessibility
from dixitdesk.ui.accessibility.switch_dialogs import LearnSwitchDialog, TrialDialog
from dixitdesk.ui.displays.large_screen import ask_who_sees
from dixitdesk.ui.shell.file_dialogs import ask_to_open
from tests.support import dixit_steps as dixit
from tests.support.dixit_steps import gold
from tests.support.drivers import ESCAPE


def tour(app, names, clue):
    context = app.context
    context.settings.change(welcomed=False)
    app.page.refresh()
    yield "home-at-first-launch"
    ask_who_sees(context)
    yield "who-sees"
    app.press(gold(app))
    yield "keeping-secrets"
    app.press(gold(app))
    context.speaker.unavailable.emit("no-speech")
    yield "no-speech"
    app.key(ESCAPE)
    with mock.patch.object(
        type(context), "accessibility", context.settings.current.changed(large_screen=True)
    ):
        ask_to_open(context)
    app.window.overlay._enter(context.data.folders.data)
    yield "files"
    app.key(ESCAPE)
    dixit.set_up(app, names)
    app.name_fields()[0].request_keyboard()
    yield "keyboard"
    app.key(ESCAPE)
    for name in names:
        context.settings.store(
            context.settings.current.with_player_accessibility(name, PlayerAccessibility(speech=True))
        )
    context.settings.change(thinking_seconds=3600)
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
    app.window.open_overlay(LearnSwitchDialog(context, app.tr("Switches", "Your switch"), (), lambda _: None))
    yield "learn-a-switch"
    app.key(ESCAPE)
    app.window.open_overlay(trial := TrialDialog(context, lambda: None))
    trial.clock.stop()
    yield "try-a-setting"
    app.key(ESCAPE)
    app.key(ESCAPE)
    app.press(app.tr("Keys", "Change the keys"))
    yield "keys"
    app.press("F4")
    app.key(Qt.Key.Key_F1)
    yield "new-key"
