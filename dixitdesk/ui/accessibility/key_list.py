"""The dialog that lists the keyboard shortcuts, and the screen that changes them."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.ui.accessibility import shortcuts
from dixitdesk.ui.accessibility.shortcuts import is_free_to_use, keys_of, shown
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.keys import ARROWS
from dixitdesk.ui.kit.layout import Grow, Panel, column, middle, row
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import LEFT, RIGHT, SMALL, STRONG, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.pickers import question_row
from dixitdesk.ui.shell.screen import Screen

_MODIFIERS = (Qt.Key.Key_Control, Qt.Key.Key_Shift, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_AltGr)


def key_list(context: AppContext) -> Dialog:
    language = context.language
    keys = {
        language.translate("Keys", "Tab, arrows"): language.translate("Keys", "Move"),
        language.translate("Keys", "Enter, Space"): language.translate("Keys", "Press"),
        "1 2 3 …": language.translate("Keys", "Choose a card, or keep a die"),
        "Z": language.translate("DixitPrivate", "Enlarge"),
        "+ −": language.translate("Keys", "Zoom an enlarged card"),
    }
    for command, sequence in keys_of(context.settings.current.keys).items():
        if not sequence.isEmpty():
            keys[shown(sequence)] = command.caption(language)

    def line(key: str, meaning: str) -> QWidget:
        words = Text(meaning, align=LEFT)
        words.setAccessibleName(f"{key}, {meaning}")
        return row(row(Text(key, STRONG, Tone.ACCENT, RIGHT), width=7.5), Grow(words), gap=0.7)

    def table(_: Dialog) -> QWidget:
        lines = [line(key, meaning) for key, meaning in keys.items()]
        half = math.ceil(len(lines) / 2)
        return row(*(Grow(column(*part, Grow(), gap=0.2, least=20)) for part in (lines[:half], lines[half:])))

    buttons = [
        DialogButton(language.translate("App", "OK")),
        DialogButton(change_keys_caption(language), lambda: context.stack.push(KeyScreen(context))),
    ]
    dialog = Dialog(Command.KEYS.caption(language), "", buttons, body=table, width=52)
    dialog.setAccessibleName(
        "\n".join([dialog.title, *(f"{key}, {meaning}" for key, meaning in keys.items())])
    )
    return dialog


def change_keys_caption(language: Language) -> str:
    return language.translate("Keys", "Change the keys")


class KeyScreen(Screen):
    """The screen on which shortcuts are changed."""

    def build(self) -> QWidget:
        language, context = self.language, self.context
        rows = [
            question_row(
                command.name,
                command.caption(language),
                shown(keys),
                partial(self._ask, command),
            )
            for command, keys in keys_of(context.settings.current.keys).items()
            if command is not Command.ESCAPE
        ]
        usual = PushButton(language.translate("Keys", "Back to the usual keys"), partial(self._store, {}))
        body = Scroller(middle(Panel(*rows, gap=0, width=34, least=16)))
        return self.framed(change_keys_caption(language), body, middle(usual))

    def _ask(self, command: Command) -> None:
        self.context.stack.open_overlay(_KeyCaptureDialog(self.context, command, self._store))

    def _store(self, keys: dict[str, str]) -> None:
        self.context.settings.change(keys=keys)
        self.refresh()


class _KeyCaptureDialog(Dialog):
    """A dialog that captures a command's new shortcut."""

    def __init__(
        self, context: AppContext, command: Command, store: Callable[[dict[str, str]], None]
    ) -> None:
        language = context.language
        super().__init__(
            command.caption(language),
            language.translate("Keys", "Press the new key: any key with Command or Control.")
            if shortcuts.IS_MAC
            else language.translate(
                "Keys", "Press the new key: a function key, or any key with Ctrl or Alt."
            ),
            [DialogButton(language.translate("App", "Cancel"))],
            body=lambda _: self._problem,
            gold=False,
        )
        self._context, self._command, self._store = context, command, store
        self._problem = Text("", SMALL, Tone.WARNING)

    def event(self, event: QEvent) -> bool:
        # Accepting this keeps the window's shortcuts from taking the key.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(is_free_to_use(QKeySequence(event.keyCombination())))
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ARROWS, *_MODIFIERS):
            return
        language, changed = self._context.language, self._context.settings.current.keys
        keys = QKeySequence(event.keyCombination())
        owner = next((command for command, other in keys_of(changed).items() if other == keys), self._command)
        if not is_free_to_use(keys):
            problem = language.translate("Keys", "{key} is needed for typing or playing.")
        elif owner is not self._command:
            problem = language.translate("Keys", "{key} already means “{command}”.")
        else:
            self.dismiss()
            self._store(changed | {self._command.name.lower(): keys.toString()})
            return
        self._problem.set_or_hide(problem.format(key=shown(keys), command=owner.caption(language)))
        announce(self, self._problem.text())
