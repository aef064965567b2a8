import threading

import pytest
import shiboken6
from PySide6.QtCore import QObject

from dixitdesk.ui.kit.background import BackgroundTask


def finish(qtbot, task, go):
    with qtbot.waitSignal(task.destroyed):
        go.set()


def test_the_answer_or_the_error_arrives_on_the_windows_thread(qtbot):
    owner, arrived = QObject(), []
    for work in (lambda _: 6 * 7, lambda _: 1 / 0):
        BackgroundTask(
            owner, work, lambda outcome: arrived.append((outcome, threading.current_thread()))
        ).wait()
    qtbot.waitUntil(lambda: len(arrived) == 2)
    assert {thread for _, thread in arrived} == {threading.main_thread()}
    assert arrived[0][0].result() == 42
    with pytest.raises(ZeroDivisionError):
        arrived[1][0].result()


@pytest.mark.parametrize("end", [lambda task, _: task.discard(), lambda _, owner: shiboken6.delete(owner)])
def test_an_answer_that_nobody_wants_is_dropped_and_the_work_is_told(qtbot, end):
    owner, go, arrived, interrupted = QObject(), threading.Event(), [], []

    def work(task):
        go.wait(30)
        interrupted.append(task.isInterruptionRequested())

    task = BackgroundTask(owner, work, arrived.append)
    end(task, owner)
    finish(qtbot, task, go)
    assert (arrived, interrupted) == ([], [True])
