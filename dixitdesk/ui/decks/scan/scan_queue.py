"""Feeds photos to the scanner's worker processes while the window stays live."""

from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import closing
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from dixitdesk.decks.scan.jobs import Cutting, scan_photos
from dixitdesk.ui.kit.background import BackgroundTask


class ScanQueue(QObject):
    """Scans photos in batches: those that arrive during one wait for the next."""

    # The photo's source, and a `ScannedPhoto` or a refusal.
    scanned = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: list[Cutting] = []
        self._results: list[tuple[object, object]] = []
        self.task: BackgroundTask[None] | None = None

    def add(self, photos: Sequence[Cutting]) -> None:
        self._waiting += photos
        if self._waiting and self.task is None:
            batch, self._waiting = self._waiting, []
            self.task = BackgroundTask(self, partial(_scan, batch, self._results), self._finish)
            self.task.progressed.connect(self._deliver)

    def _deliver(self) -> None:
        while self._results:
            self.scanned.emit(*self._results.pop(0))

    def _finish(self, outcome: Future[None]) -> None:
        self.task = None
        self._deliver()
        self.add(())
        outcome.result()


def _scan(batch: Sequence[Cutting], results: list[tuple[object, object]], task: BackgroundTask[Any]) -> None:
    """The thread leaves its results in a list, because the queue may be deleted while it runs."""
    with closing(scan_photos(batch)) as scans:
        for done, ((source, _), result) in enumerate(scans, 1):
            if task.isInterruptionRequested():
                return
            results.append((source, result))
            task.progressed.emit(done, len(batch))
