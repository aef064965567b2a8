"""Work that runs off the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, QThread, Signal, Slot

_T = TypeVar("_T")


class BackgroundTask(QThread, Generic[_T]):
    """One call of a function on a thread of its own, which starts at once.

    `work` gets the task, to emit `progressed` and to ask `isInterruptionRequested`. `on_done` is called on
    the window's thread, with the `outcome`, whose `result` gives the answer or raises what `work` raised. An
    answer is dropped if the task was discarded or its owner deleted meanwhile.
    """

    # How much is done, and how much there is.
    progressed = Signal(int, int)

    def __init__(
        self,
        owner: QObject,
        work: Callable[["BackgroundTask[Any]"], _T],
        on_done: Callable[[Future[_T]], object] | None = None,
    ) -> None:
        # A running thread must not be deleted with its owner.
        super().__init__(application := QCoreApplication.instance())
        self._work = work
        self._on_done = on_done
        self.outcome: Future[_T] = Future()
        self.finished.connect(self._deliver)
        owner.destroyed.connect(self.discard)
        if application is not None:
            application.aboutToQuit.connect(self.stop)
        self.start()

    def run(self) -> None:
        try:
            self.outcome.set_result(self._work(self))
        except Exception as error:
            self.outcome.set_exception(error)

    @Slot()
    def discard(self) -> None:
        """Asks the work to end, and drops its answer."""
        self._on_done = None
        self.requestInterruption()

    @Slot()
    def stop(self) -> None:
        """As `discard`, and waits until the work has ended."""
        self.discard()
        self.wait()

    @Slot()
    def _deliver(self) -> None:
        self.deleteLater()
        if self._on_done is not None:
            self._on_done(self.outcome)
