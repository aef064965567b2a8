"""The one thread that decodes pictures ahead of the paint that needs them."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

from PySide6.QtGui import QImage

_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="decoder")


class FutureImage:
    """An image that `read` decodes on that thread."""

    def __init__(self, read: Callable[[], QImage]) -> None:
        self._read, self._future = read, _thread.submit(read)

    @property
    def is_done(self) -> bool:
        return self._future.done()

    @cached_property
    def image(self) -> QImage:
        """One that has not had its turn is decoded here and now, rather than after all that came before."""
        return self._read() if self._future.cancel() else self._future.result()
