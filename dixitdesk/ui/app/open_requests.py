"""The requests to open a file that reach the running copy."""

from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from dixitdesk.ui.shell.page_stack import PageStack


class OpenRequests(QObject):
    """A queue of files to open, from the command line, from macOS or from a second copy.

    Each opens as if it had been dropped, once no question is waiting for its answer.
    """

    def __init__(self, stack: PageStack, take: Callable[[Sequence[Path]], None]) -> None:
        super().__init__(stack)
        self._stack, self._take = stack, take
        self._waiting: deque[Path] = deque()
        self._open_timer = QTimer(self, singleShot=True, interval=0)
        self._open_timer.timeout.connect(self._open_next)
        stack.changed.connect(self._resume)

    def add(self, path: Path) -> None:
        self._waiting.append(path)
        self._resume()

    def raise_window(self) -> None:
        self._stack.setWindowState(self._stack.windowState() & ~Qt.WindowState.WindowMinimized)
        self._stack.raise_()
        self._stack.activateWindow()

    def _resume(self) -> None:
        if self._waiting:
            self._open_timer.start()

    def _open_next(self) -> None:
        if self._waiting and self._stack.overlay is None:
            self._take([self._waiting.popleft()])
            self._resume()


class FileOpenEvents(QObject):
    """Passes on macOS's requests to open a file. It filters every event, so other systems do without it."""

    asked = Signal(Path)

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.asked.emit(Path(event.file()))
            return True
        return False
