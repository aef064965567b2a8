"""Fills caches while the screen stands still, so that a later click need not."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QDeadlineTimer, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QRegion
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.layout import discard
from dixitdesk.ui.kit.painting import blank_pixmap

# How long the screen stands before the first job, and how long jobs may go on before a press gets its turn.
_PAUSE_MS, _SLICE_MS = 30, 8


def warm_up(owner: QWidget, jobs: Iterable[Callable[[], object]]) -> None:
    """Does the jobs a few at a time, for as long as the owner shows."""
    remaining = iter(jobs)

    def do_next() -> None:
        if QGuiApplication.mouseButtons() != Qt.MouseButton.NoButton:
            # A click is on its way, and must not wait for a job.
            QTimer.singleShot(_PAUSE_MS, owner, do_next)
            return
        time_slice = QDeadlineTimer(_SLICE_MS)
        while owner.isVisible() and (job := next(remaining, None)):
            job()
            if time_slice.hasExpired():
                QTimer.singleShot(0, owner, do_next)
                return

    # The pause begins once the owner has been painted.
    QTimer.singleShot(0, owner, lambda: QTimer.singleShot(_PAUSE_MS, owner, do_next))


def paint_unseen(widget: QWidget, window: QWidget, size: QSize) -> None:
    """Paints a new widget as it would look in the window, for what that leaves in the caches."""
    widget.setParent(window)
    widget.resize(size)
    widget.render(blank_pixmap(window, QSize(1, 1)), QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
    discard(widget)
