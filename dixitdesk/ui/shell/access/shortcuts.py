"""Which key gives which command."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QKeyCombination, QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.shell.commands import Command

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
_COMMANDING = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
_EDITING = tuple(QKeySequence(f"Ctrl+{letter}") for letter in "ACVXZ")
# What a remote control sends, the plus sign's key without Shift, and redo outside Windows.
_ALSO = {
    Command.ESCAPE: (_Key.Key_Back, _Key.Key_Cancel, _Key.Key_Exit),
    Command.LARGER_TEXT: ("Ctrl+=",),
    Command.REDO: ("Ctrl+Shift+Z",),
}


def is_free_to_use(keys: QKeySequence) -> bool:
    """Not one that types, edits, moves or presses."""
    if keys.count() != 1 or keys in _EDITING:
        return False
    combination: QKeyCombination = keys[0]  # type: ignore[index]
    key = combination.key()
    if key in (_Key.Key_unknown, _Key.Key_Escape, _Key.Key_Select, *_ALSO[Command.ESCAPE]):
        return False
    special = _Key.Key_F1 <= key <= _Key.Key_F35 or _Key.Key_Back <= key < _Key.Key_AltGr
    return special or bool(combination.keyboardModifiers() & _COMMANDING)


def keys_of(changed: Mapping[str, str]) -> dict[Command, QKeySequence]:
    """A stored key that cannot be used gives way to the usual one. A changed key wins over a usual one."""
    keys = {command: QKeySequence(command.value) for command in Command}
    for command in Command:
        chosen = QKeySequence(changed.get(command.name.lower(), ""))
        if command is not Command.ESCAPE and is_free_to_use(chosen):
            keys = {each: QKeySequence() if other == chosen else other for each, other in keys.items()}
            keys[command] = chosen
    return keys


def shown(keys: QKeySequence) -> str:
    return keys.toString(QKeySequence.SequenceFormat.NativeText) or "–"


class Shortcuts(QObject):
    def __init__(self, window: QWidget, run: Callable[[Command], None]) -> None:
        super().__init__(window)
        self._shortcuts = {command: QShortcut(window) for command in Command}
        for command, shortcut in self._shortcuts.items():
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(partial(run, command))

    def use(self, changed: Mapping[str, str]) -> None:
        keys = keys_of(changed)
        for command, shortcut in self._shortcuts.items():
            spare = [QKeySequence(key) for key in _ALSO.get(command, ())]
            shortcut.setKeys([keys[command], *(key for key in spare if key not in keys.values())])
