"""Keyboard shortcuts: each platform's defaults, the user's changes, and their QActions."""

import sys
from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QKeyCombination, QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.shell.commands import Command

IS_MAC = sys.platform == "darwin"

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
_SHORTCUT_MODIFIERS = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
_EDITING = tuple(QKeySequence(f"Ctrl+{letter}") for letter in "ACVXZ")
# What a remote control sends, the plus sign's key without Shift, and redo outside Windows.
_ALTERNATIVES = {
    Command.ESCAPE: (_Key.Key_Back, _Key.Key_Cancel, _Key.Key_Exit),
    Command.LARGER_TEXT: ("Ctrl+=",),
    Command.REDO: ("Ctrl+Shift+Z",),
}
# A Mac's function keys need fn, and some are the system's. There Qt's Ctrl is Command, and Meta is Control.
_MAC_KEYS = {
    Command.KEYS: "Ctrl+K",
    Command.SAY_MOVE: "Ctrl+I",
    Command.SAY_CLUE: "Ctrl+D",
    Command.SCORES: "Ctrl+B",
    Command.SAY_AGAIN: "Ctrl+G",
    Command.SPEECH: "Ctrl+E",
    Command.MUTE: "Ctrl+Shift+M",
    Command.COMFORT: "Ctrl+U",
    Command.SWAP_SCREENS: "Ctrl+Shift+E",
    Command.FULL_SCREEN: "Ctrl+Meta+F",
    Command.LARGE_SCREEN: "Ctrl+Shift+F",
    Command.REDO: "Ctrl+Shift+Z",
}
# Hide and Hide Others, which the application menu takes before the window sees them.
_MAC_RESERVED = (QKeySequence("Ctrl+H"), QKeySequence("Ctrl+Alt+H"))


def is_free_to_use(keys: QKeySequence) -> bool:
    """Whether it may become a shortcut: it does not type, edit, move or press."""
    if keys.count() != 1 or keys in _EDITING or (IS_MAC and keys in _MAC_RESERVED):
        return False
    combination: QKeyCombination = keys[0]  # type: ignore[index]
    key = combination.key()
    if key in (_Key.Key_unknown, _Key.Key_Escape, _Key.Key_Select, *_ALTERNATIVES[Command.ESCAPE]):
        return False
    special = _Key.Key_F1 <= key <= _Key.Key_F35 or _Key.Key_Back <= key < _Key.Key_AltGr
    return special or bool(combination.keyboardModifiers() & _SHORTCUT_MODIFIERS)


def keys_of(changed: Mapping[str, str]) -> dict[Command, QKeySequence]:
    """A stored key that cannot be used gives way to the usual one. A changed key wins over a usual one."""
    usual = _MAC_KEYS if IS_MAC else {}
    keys = {command: QKeySequence(usual.get(command, command.value)) for command in Command}
    for command in Command:
        chosen = QKeySequence(changed.get(command.name.lower(), ""))
        if command is not Command.ESCAPE and is_free_to_use(chosen):
            keys = {each: QKeySequence() if other == chosen else other for each, other in keys.items()}
            keys[command] = chosen
    return keys


def shown(keys: QKeySequence) -> str:
    return keys.toString(QKeySequence.SequenceFormat.NativeText) or "–"


def key_name(command: Command, changed: Mapping[str, str]) -> str:
    """The command's key as a hint should name it."""
    return shown(keys_of(changed)[command])


def all_keys_of(changed: Mapping[str, str]) -> dict[Command, list[QKeySequence]]:
    """Each command's own key, and then the spare ones that no command has as its own."""
    own, usual, keys = keys_of(changed), keys_of({}), {}
    for command in Command:
        spare = [QKeySequence(key) for key in _ALTERNATIVES.get(command, ())]
        if own[command] == usual[command]:
            # So a Mac's function keys work too.
            spare.append(QKeySequence(command.value))
        keys[command] = [own[command], *(key for key in spare if key not in own.values())]
    return keys


class Shortcuts(QObject):
    """An action for each command, which a menu bar can share."""

    def __init__(self, window: QWidget, run: Callable[[Command], None]) -> None:
        super().__init__(window)
        self.actions = {command: QAction(self) for command in Command}
        for command, action in self.actions.items():
            action.setAutoRepeat(False)
            action.triggered.connect(partial(run, command))
            window.addAction(action)

    def use(self, changed: Mapping[str, str]) -> None:
        for command, keys in all_keys_of(changed).items():
            self.actions[command].setShortcuts(keys)
