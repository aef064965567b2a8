"""Starts the application."""

import signal
import sys
from contextlib import closing
from pathlib import Path
from random import SystemRandom

from PySide6.QtWidgets import QApplication

from dixitdesk.storage.folders import Folders
from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.kit.theme import dress
from dixitdesk.ui.registry import SCREENS
from dixitdesk.ui.shell.mishaps import MishapReporter
from dixitdesk.ui.shell.single_instance import (
    FileOpenEvents,
    OpenRequests,
    SecondCopyNotice,
    instance_lock,
    send_request,
)
from dixitdesk.ui.shell.window import Window
from dixitdesk.ui.thrift import starting


def run(file: Path | None) -> int:
    # Every move is saved already, and Python would not see Ctrl-C until Qt next called it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication(["DixitDesk"])
    dress(application)
    folders = Folders.of_user()
    with instance_lock(folders) as is_first:
        if is_first:
            return _run_first_copy(application, folders, file)
    return _run_second_copy(application, folders, file)


def _run_first_copy(application: QApplication, folders: Folders, file: Path | None) -> int:
    with starting():
        window = Window(UserData(folders), SCREENS, SystemRandom())
        sys.excepthook = MishapReporter(window.desk)
        window.open()
    with closing(OpenRequests(window, folders, window.take_files)) as requests:
        if sys.platform == "darwin":
            FileOpenEvents(application).asked.connect(requests.add)
        if file is not None:
            requests.add(file)
        return application.exec()


def _run_second_copy(application: QApplication, folders: Folders, file: Path | None) -> int:
    if send_request(folders, file) and file is not None:
        return 0
    notice = SecondCopyNotice(folders)
    print(notice.message, file=sys.stderr, flush=True)
    notice.show()
    application.exec()
    return 1
