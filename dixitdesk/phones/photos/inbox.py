"""The temporary folder in which photos from phones are kept."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from dixitdesk.phones.seat_tokens import new_code


class PhotoInbox:
    """The photos that have arrived, and the code that a phone needs to add one."""

    def __init__(self, folder: Path, on_photo: Callable[[Path], None]) -> None:
        """`on_photo` is called on the server's thread."""
        self.code = new_code()
        self._folder, self._on_photo = folder, on_photo
        self._arrived = self._under_way = 0

    @property
    def count(self) -> int:
        """Those that are still on their way too."""
        return self._arrived + self._under_way

    @contextmanager
    def receiving(self) -> Iterator[BinaryIO]:
        """A file for one photo, which is deleted unless the block ends well. Raises `OSError`."""
        handle, name = tempfile.mkstemp(dir=self._folder)
        self._under_way += 1
        try:
            with os.fdopen(handle, "wb") as file:
                yield file
            # The review shows its name, and this word is understood in every language.
            photo = Path(name).replace(self._folder / f"Photo {self._arrived + 1}")
        except BaseException:
            Path(name).unlink(missing_ok=True)
            raise
        finally:
            self._under_way -= 1
        self._arrived += 1
        self._on_photo(photo)
