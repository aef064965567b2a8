"""One running copy for each data folder, and the requests to open a file that reach it.

The lock alone decides which copy runs. The local server cannot: on Windows two may listen on one name,
and elsewhere a killed one leaves its socket behind.
"""

import hashlib
import os
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

from PySide6.QtCore import QDeadlineTimer, QDir, QEvent, QLocale, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtNetwork import QLocalServer, QLocalSocket
from PySide6.QtWidgets import QApplication

from dixitdesk.language import first_spoken
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.settings import load_settings
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.flow import DOWN
from dixitdesk.ui.kit.layout import Box, middle
from dixitdesk.ui.kit.text import HEADING, Text
from dixitdesk.ui.kit.theme import DARK, Tone, em, plain_font
from dixitdesk.ui.shell.page_stack import PageStack

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

_TIMEOUT_MS, _RETRY_SECONDS = 5000, 0.05


@contextmanager
def instance_lock(folders: Folders) -> Iterator[bool]:
    """Gives False if another copy runs.

    The system frees the lock with the process, so what the file holds does not matter.
    A file that cannot be made or locked is no obstacle: storage reports a bad folder.
    """
    with ExitStack() as stack:
        is_first = True
        with suppress(OSError):
            folders.lock.parent.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(folders.lock, os.O_RDWR | os.O_CREAT, 0o666)
            stack.callback(os.close, descriptor)
            is_first = _try_lock(descriptor)
        yield is_first


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def server_name(folders: Folders) -> str:
    """The same for every spelling of one user's data folder, and short enough for a socket."""
    identity = f"{QDir.homePath()}\n{os.path.normcase(os.path.realpath(folders.data))}"
    return f"dixitdesk-{hashlib.sha256(os.fsencode(identity)).hexdigest()[:16]}"


def send_request(folders: Folders, file: Path | None) -> bool:
    """Asks the running copy to come forward and open the file, and says whether it answered."""
    socket, deadline = QLocalSocket(), QDeadlineTimer(_TIMEOUT_MS)
    # A copy that was started at the same moment is not listening yet.
    while not deadline.hasExpired():
        socket.connectToServer(server_name(folders))
        if socket.waitForConnected(deadline.remainingTime()):
            # Quoted, because a file's name may hold a line break, or bytes that are not text.
            socket.write(quote(os.fsencode(file.absolute() if file else "")).encode() + b"\n")
            return socket.waitForReadyRead(_TIMEOUT_MS)
        time.sleep(_RETRY_SECONDS)
    return False


class OpenRequests(QObject):
    """A queue of files to open, from the command line, from macOS or from a second copy.

    Each opens as if it had been dropped, once no question is waiting for its answer.
    """

    def __init__(self, stack: PageStack, folders: Folders, take: Callable[[Sequence[Path]], None]) -> None:
        """Only for the copy that holds the lock, since it replaces any socket that was left behind."""
        super().__init__(stack)
        self._stack, self._take = stack, take
        self._waiting: deque[Path] = deque()
        self._open_timer = QTimer(self, singleShot=True, interval=0)
        self._open_timer.timeout.connect(self._open_next)
        stack.changed.connect(self._resume)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        QLocalServer.removeServer(server_name(folders))
        self._server.listen(server_name(folders))

    def add(self, path: Path) -> None:
        self._waiting.append(path)
        self._resume()

    def close(self) -> None:
        """Before the lock is given up, or it would remove the next copy's socket."""
        self._server.close()

    def _resume(self) -> None:
        if self._waiting:
            self._open_timer.start()

    def _open_next(self) -> None:
        if self._waiting and self._stack.overlay is None:
            self._take([self._waiting.popleft()])
            self._resume()

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(partial(self._read, socket))
            self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        if not socket.canReadLine():
            return
        if name := unquote_to_bytes(bytes(socket.readLine().data()).rstrip()):
            self.add(Path(os.fsdecode(name)))
        socket.write(b"\n")
        socket.flush()
        self._stack.setWindowState(self._stack.windowState() & ~Qt.WindowState.WindowMinimized)
        self._stack.raise_()
        self._stack.activateWindow()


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


class SecondCopyNotice(Box):
    """The window that a second copy shows, instead of touching the first one's files."""

    def __init__(self, folders: Folders) -> None:
        super().__init__(DOWN, gap=1, margin=(1.5, 1.5), width=28)
        preferences = QLocale.system().uiLanguages()
        with suppress(StorageError):
            preferences.insert(0, load_settings(folders.settings).language or "")
        language = first_spoken(preferences)
        title = language.translate("SecondCopy", "DixitDesk is already open")
        advice = language.translate(
            "SecondCopy", "Go on in the other window, or close it first. Your games are safe."
        )
        self.message = f"{title}. {advice}"
        close = PushButton(language.translate("SecondCopy", "Close"), self.close, ButtonStyle.PRIMARY)
        close.setAccessibleDescription(self.message)
        self.add(Text(title, HEADING, Tone.ACCENT), Text(advice), middle(close))
        self.setFont(plain_font(20))
        self.setPalette(DARK.palette())
        self.resize(em(self, 28), self.heightForWidth(em(self, 28)))
        self.setWindowTitle("DixitDesk")
