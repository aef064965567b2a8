"""Starts the application."""

import signal
import sys
from contextlib import suppress
from pathlib import Path
from random import SystemRandom

from PySide6.QtCore import QLockFile
from PySide6.QtWidgets import QApplication

from dixitdesk.storage.folders import Folders
from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.kit.theme import dress
from dixitdesk.ui.registry import SCREENS
from dixitdesk.ui.shell.arrivals import Arrivals, FileOpenEvents, hand_over
from dixitdesk.ui.shell.mishaps import MishapReporter
from dixitdesk.ui.shell.second_copy import SecondCopyNotice
from dixitdesk.ui.shell.window import Window
from dixitdesk.ui.thrift import starting


def run(file: Path | None) -> int:
    # Every move is saved already, and Python would not see Ctrl-C until Qt next called it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication(["DixitDesk"])
    dress(application)
    folders = Folders.of_user()
    lock = claim(folders)
    if lock is None:
        if file is not None and hand_over(file, folders):
            return 0
        notice = SecondCopyNotice(folders)
        print(notice.message, file=sys.stderr, flush=True)
        notice.show()
        application.exec()
        return 1
    with starting():
        window = Window(UserData(folders), SCREENS, SystemRandom())
        sys.excepthook = MishapReporter(window.desk)
        window.open()
    arrivals = Arrivals(window, folders, window.take_files)
    if sys.platform == "darwin":
        FileOpenEvents(application).asked.connect(arrivals.add)
    if file is not None:
        arrivals.add(file)
    status = application.exec()
    lock.unlock()
    return status


def claim(folders: Folders) -> QLockFile | None:
    """None if another copy runs. A folder that cannot be written is no obstacle: storage reports that."""
    with suppress(OSError):
        folders.lock.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(folders.lock))
    # Never stale by age. Qt still sees at once that a killed copy's process is gone.
    lock.setStaleLockTime(0)
    return lock if lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError else None
