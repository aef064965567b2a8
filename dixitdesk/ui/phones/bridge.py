"""The window's side of any host of phones."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal


class Bridge(QObject):
    """A `ComputerSide` for the window. It runs the host's work on the window's thread."""

    _posted = Signal(object)
    clients_moved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)

    def post(self, work: Callable[[], None]) -> None:
        self._posted.emit(work)

    def clients_changed(self) -> None:
        self.clients_moved.emit()

    def _run(self, work: Callable[[], None]) -> None:
        work()
