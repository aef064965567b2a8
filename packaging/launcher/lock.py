"""Let one launcher at a time change an environment."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from launcher.messages import Message, say

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

_RETRY_SECONDS = 0.2


@contextmanager
def exclusive(path: Path) -> Iterator[int]:
    """Hold the lock and give its descriptor. It ends with its last holder, so it never goes stale."""
    with path.open("ab") as file:
        if not _try_to_lock(file.fileno()):
            say(Message.WAITING)
            while not _try_to_lock(file.fileno()):
                time.sleep(_RETRY_SECONDS)
        yield file.fileno()


def _try_to_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
