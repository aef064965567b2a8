"""Files that the system asks us to open: at launch, by macOS's event, or by starting a second copy."""

import os
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEvent, QFileSystemWatcher, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from dixitdesk.storage.folders import Folders
from dixitdesk.ui.shell.stage import Stage

_NOTE = ".open"
_PATIENCE_SECONDS, _GLANCE_SECONDS = 5, 0.05


class FileOpenEvents(QObject):
    """macOS's way. It is a filter on every event of the app, so other systems do without."""

    asked = Signal(Path)

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.asked.emit(Path(event.file()))
            return True
        return False


class Arrivals(QObject):
    """Opens each file as if it had been dropped, once no question is waiting for its answer."""

    def __init__(self, stage: Stage, folders: Folders, take: Callable[[Sequence[Path]], None]) -> None:
        super().__init__(stage)
        self._stage, self._take, self._letterbox = stage, take, _letterbox(folders)
        self._waiting: deque[Path] = deque()
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._open_next)
        stage.changed.connect(self._resume)
        with suppress(OSError):
            self._letterbox.mkdir(exist_ok=True)
            QFileSystemWatcher([str(self._letterbox)], self).directoryChanged.connect(self._read_notes)
            self._read_notes()

    def add(self, path: Path) -> None:
        self._waiting.append(path)
        self._resume()

    def _resume(self) -> None:
        if self._waiting:
            self._soon.start()

    def _open_next(self) -> None:
        if self._waiting and self._stage.overlay is None:
            self._take([self._waiting.popleft()])
            self._resume()

    def _read_notes(self) -> None:
        for note in sorted(self._letterbox.glob(f"*{_NOTE}")):
            with suppress(OSError):
                path = Path(os.fsdecode(note.read_bytes()))
                note.unlink()
                self.add(path)
                self._come_forward()

    def _come_forward(self) -> None:
        self._stage.setWindowState(self._stage.windowState() & ~Qt.WindowState.WindowMinimized)
        self._stage.raise_()
        self._stage.activateWindow()


def hand_over(path: Path, folders: Folders) -> bool:
    """Leaves a note for the copy that is running, and says whether that took it."""
    note = _letterbox(folders) / f"{os.getpid()}{_NOTE}"
    with suppress(OSError):
        note.parent.mkdir(exist_ok=True)
        draft = note.with_suffix(".draft")
        draft.write_bytes(os.fsencode(path.absolute()))
        draft.replace(note)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            if not note.exists():
                return True
            time.sleep(_GLANCE_SECONDS)
        note.unlink()
    return False


def _letterbox(folders: Folders) -> Path:
    return folders.lock.with_name("arrivals")
