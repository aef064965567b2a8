"""An endless source of samples, for the music."""

from PySide6.QtCore import QIODevice, QObject


class Loop(QIODevice):
    """A device that reads the same bytes over and over, with no gap."""

    def __init__(self, data: bytes, parent: QObject) -> None:
        super().__init__(parent)
        self._data, self._position = data, 0

    def isSequential(self) -> bool:
        return True

    def bytesAvailable(self) -> int:
        return len(self._data) + super().bytesAvailable()

    def readData(self, maxlen: int) -> bytes:
        chunk = self._data[self._position : self._position + maxlen]
        chunk += self._data[: min(maxlen - len(chunk), self._position)]
        self._position = (self._position + len(chunk)) % len(self._data)
        return chunk
