"""Starts the application."""

import signal
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from random import SystemRandom

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from dixitdesk.storage.folders import Folders
from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.app.crash_handler import CrashHandler
from dixitdesk.ui.app.instance_lock import instance_lock
from dixitdesk.ui.app.open_requests import FileOpenEvents, OpenRequests
from dixitdesk.ui.app.process_tuning import tuned_startup
from dixitdesk.ui.app.registry import SCREENS
from dixitdesk.ui.app.window import Window
from dixitdesk.ui.kit.theme import apply_style

# A second copy keeps trying for much longer than this.
_LISTEN_AFTER_MS = 150
# Once Home is whole, and the games are loaded.
_PADS_AFTER_MS = 900


def run(file: Path | None) -> int:
    # Every move is saved already, and Python would not see Ctrl-C until Qt next called it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Not `setStyle`, whose result PySide takes ten milliseconds to wrap.
    application = QApplication(["DixitDesk", "-style", "Fusion"])
    apply_style(application)
    folders = Folders.of_user()
    with instance_lock(folders) as is_first:
        if is_first:
            return _run_first_copy(application, folders, file)
    return _run_second_copy(application, folders, file)


def _run_first_copy(application: QApplication, folders: Folders, file: Path | None) -> int:
    with tuned_startup():
        window = Window(UserData(folders), SCREENS, SystemRandom())
        sys.excepthook = CrashHandler(window.context)
        window.open()
    requests = OpenRequests(window, window.take_files)
    if sys.platform == "darwin":
        FileOpenEvents(application).asked.connect(requests.add)
    if file is not None:
        requests.add(file)

    def listen() -> None:
        # Lazy, since Home need not wait for Qt's network module.
        from dixitdesk.ui.app.single_instance import RequestServer

        on_exit.enter_context(closing(RequestServer(requests, folders)))

    def watch_pads() -> None:
        from dixitdesk.ui.app.pad_navigation import PadNavigation

        PadNavigation(window.context)
        on_exit.enter_context(closing(window.context.pads)).watch()

    with ExitStack() as on_exit:
        QTimer.singleShot(_PADS_AFTER_MS, window, watch_pads)
        QTimer.singleShot(_LISTEN_AFTER_MS, window, listen)
        return application.exec()


def _run_second_copy(application: QApplication, folders: Folders, file: Path | None) -> int:
    from dixitdesk.ui.app.single_instance import SecondCopyNotice, send_request

    if send_request(folders, file) and file is not None:
        return 0
    notice = SecondCopyNotice(folders)
    print(notice.message, file=sys.stderr, flush=True)
    notice.show()
    application.exec()
    return 1
