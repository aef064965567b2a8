"""A workaround for Orca before version 45, such as Debian 12's, which ignores announcements."""

import re
import shutil
from functools import cached_property

from PySide6.QtCore import QObject, QProcess, QTimer

from dixitdesk.ui.kit.screen_reader import screen_reader_is_running
from dixitdesk.ui.shell.page_stack import PageStack

_FIRST_WITH_ANNOUNCEMENTS = 45
_AFTER_THE_FOCUS_MS = 600


class OldOrca(QObject):
    """Repeats announcements as the window's accessible name, which an old Orca does read."""

    def __init__(self, stack: PageStack) -> None:
        super().__init__(stack)
        self._stack = stack
        self._pending: list[str] = []
        self._was_secret = False
        # Orca notes the name without a word as it follows the focus, so that must be over first.
        self._rename_timer = QTimer(self, singleShot=True, interval=_AFTER_THE_FOCUS_MS)
        self._rename_timer.timeout.connect(self._rename)
        stack.announced.connect(self._on_announced)
        stack.changed.connect(self._forget)

    @cached_property
    def _is_installed(self) -> bool:
        if (orca := shutil.which("orca")) is None:
            return False
        process = QProcess(self)
        process.start(orca, ["--version"])
        process.waitForFinished(5000)
        version = re.search(rb"\d+", process.readAllStandardOutput().data())
        return version is not None and int(version[0]) < _FIRST_WITH_ANNOUNCEMENTS

    def _on_announced(self, words: str) -> None:
        if screen_reader_is_running() and self._is_installed:
            self._pending.append(words)
            self._rename_timer.start()

    def _forget(self) -> None:
        """What was said of a secret goes with it."""
        if self._was_secret and not self._stack.screen_user.secret:
            self._pending.clear()
            self._stack.setAccessibleName("")
        self._was_secret = self._stack.screen_user.secret

    def _rename(self) -> None:
        words, self._pending = "\n".join(dict.fromkeys(self._pending)), []
        # The same words twice must still be a change.
        if words:
            self._stack.setAccessibleName(words + "\n" * (words == self._stack.accessibleName()))
