"""The thread that decodes pictures ahead of time."""

import threading

from dixitdesk.ui.pieces.decoder import FutureImage


def test_an_image_that_is_needed_now_does_not_wait_for_those_before_it():
    go_on = threading.Event()
    first = FutureImage(lambda: go_on.wait(10))
    second = FutureImage(threading.current_thread)
    assert not second.is_done
    assert second.image is threading.current_thread()
    assert second.is_done and not first.is_done
    go_on.set()


def test_an_image_is_decoded_once_and_on_the_thread(qtbot):
    threads = []
    ahead = FutureImage(lambda: threads.append(threading.current_thread()) or "pixels")
    qtbot.waitUntil(lambda: ahead.is_done)
    assert ahead.image == ahead.image == "pixels"
    assert len(threads) == 1 and threads[0] is not threading.current_thread()
