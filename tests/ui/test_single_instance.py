"""Only a copy that really runs keeps another from opening."""

import os
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from dixitdesk.storage.folders import Folders
from dixitdesk.ui.app import single_instance
from dixitdesk.ui.app.instance_lock import instance_lock
from dixitdesk.ui.app.open_requests import OpenRequests
from dixitdesk.ui.app.single_instance import RequestServer, send_request, server_name
from tests.ui.test_open_requests import CUP, OPENED, page_name

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support raise", extend=True)

# The real program. It prints each window that it shows, and closes them when it is sent a line.
PROGRAM = """
import sys, threading
from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QApplication
from dixitdesk.__main__ import main

def close_on_request(application):
    sys.stdin.readline()
    QMetaObject.invokeMethod(application, "quit", Qt.ConnectionType.QueuedConnection)

def report_and_run(application, run=QApplication.exec):
    print(*(type(each).__name__ for each in application.topLevelWidgets() if each.isVisible()), flush=True)
    threading.Thread(target=close_on_request, args=[application], daemon=True).start()
    return run()

QApplication.exec = report_and_run
sys.exit(main())
"""


@pytest.fixture
def start():
    def start_copy(*arguments, cwd=None):
        process = subprocess.Popen(
            [sys.executable, "-c", PROGRAM, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            cwd=cwd,
            env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])},
        )
        stack.enter_context(process)
        stack.callback(process.kill)
        return process

    with ExitStack() as stack:
        yield start_copy


def listening(app, folders):
    return closing(RequestServer(OpenRequests(app.window, app.window.take_files), folders))


@pytest.fixture
def first(app, folders):
    with instance_lock(folders), listening(app, folders):
        yield app


def window_of(process):
    return process.stdout.readline().strip()


def can_open(folders):
    with instance_lock(folders) as is_first:
        return is_first


@pytest.mark.parametrize("left", [b"", bytes(60), b"1\npython3\nanother-computer\nabc\ndef\n"])
def test_no_lock_file_keeps_the_app_shut(folders, left):
    folders.data.mkdir(parents=True)
    folders.lock.write_bytes(left)
    with instance_lock(folders) as is_first:
        assert (is_first, can_open(folders)) == (True, False)
    assert can_open(folders)


def test_a_lock_file_that_cannot_be_made_is_no_obstacle(folders):
    folders.lock.mkdir(parents=True)
    assert can_open(folders)


def test_each_data_folder_has_its_own_copy(folders, tmp_path):
    other, same = (Folders(home, home, home) for home in (tmp_path / "other", tmp_path / "other/../home"))
    with instance_lock(folders):
        assert (can_open(other), can_open(same)) == (True, False)
    assert server_name(other) != server_name(folders) == server_name(same)


def test_one_of_two_copies_started_at_once_opens_and_a_kill_frees_its_place(styled, start, folders):
    copies = {window_of(copy): copy for copy in [start(), start()]}
    assert copies.keys() == {"Window", "SecondCopyNotice"}
    _, errors = copies["SecondCopyNotice"].communicate("\n")
    assert "DixitDesk is already open. Go on in the other window" in errors
    assert copies["SecondCopyNotice"].returncode == 1
    copies["Window"].kill()
    copies["Window"].wait()
    again = start()
    assert window_of(again) == "Window"
    assert send_request(folders, None)
    again.communicate("\n")
    assert again.returncode == 0


def test_a_second_copy_hands_its_file_to_the_first(first, start, qtbot, tmp_path):
    (cup := tmp_path / "Coupe d’été 100%25.dixittournament").write_bytes(CUP.read_bytes())
    second = start(cup.name, cwd=tmp_path)
    qtbot.waitUntil(lambda: second.poll() is not None, timeout=60_000)
    assert (second.returncode, window_of(second)) == (0, "")
    qtbot.waitUntil(lambda: page_name(first) == OPENED[CUP])


def test_a_second_copy_without_a_file_raises_the_first(first, start, qtbot):
    first.window.showMinimized()
    second = start()
    qtbot.waitUntil(lambda: not first.window.isMinimized(), timeout=60_000)
    assert (window_of(second), page_name(first)) == ("SecondCopyNotice", "Home")


def test_a_file_that_nobody_takes_is_not_left_for_the_next_launch(app, folders, monkeypatch):
    monkeypatch.setattr(single_instance, "_TIMEOUT_MS", 50)
    assert not send_request(folders, CUP)
    with listening(app, folders):
        app.settle()
    assert page_name(app) == "Home"
