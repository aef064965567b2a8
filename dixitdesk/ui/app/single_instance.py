"""How a second copy of the app reaches the first, and what it shows instead of opening."""

import hashlib
import os
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

from PySide6.QtCore import QDeadlineTimer, QDir, QLocale, QObject
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from dixitdesk.language import first_spoken
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.settings import load_settings
from dixitdesk.ui.app.open_requests import OpenRequests
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.flow import DOWN
from dixitdesk.ui.kit.layout import Box, middle
from dixitdesk.ui.kit.text import HEADING, Text
from dixitdesk.ui.kit.theme import DARK, Tone, em, plain_font

_TIMEOUT_MS, _RETRY_SECONDS = 5000, 0.05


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


class RequestServer(QObject):
    """Answers a second copy: it raises the window, and queues the file that the copy was given."""

    def __init__(self, requests: OpenRequests, folders: Folders) -> None:
        """Only for the copy that holds the lock, since it replaces any socket that was left behind."""
        super().__init__(requests)
        self._requests = requests
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        QLocalServer.removeServer(server_name(folders))
        self._server.listen(server_name(folders))

    def close(self) -> None:
        """Before the lock is given up, or it would remove the next copy's socket."""
        self._server.close()

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(partial(self._read, socket))
            self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        if not socket.canReadLine():
            return
        if name := unquote_to_bytes(bytes(socket.readLine().data()).rstrip()):
            self._requests.add(Path(os.fsdecode(name)))
        socket.write(b"\n")
        socket.flush()
        self._requests.raise_window()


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
