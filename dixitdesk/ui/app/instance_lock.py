"""The lock that allows one running copy for each data folder.

The lock alone decides which copy runs. The local server cannot: on Windows two may listen on one name,
and elsewhere a killed one leaves its socket behind.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from dixitdesk.storage.folders import Folders

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


@contextmanager
def instance_lock(folders: Folders) -> Iterator[bool]:
    """Gives False if another copy runs.

    The system frees the lock with the process, so what the file holds does not matter.
    A file that cannot be made or locked is no obstacle: storage reports a bad folder.
    """
    with ExitStack() as stack:
        is_first = True
        with suppress(OSError):
            folders.lock.parent.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(folders.lock, os.O_RDWR | os.O_CREAT, 0o666)
            stack.callback(os.close, descriptor)
            is_first = _try_lock(descriptor)
        yield is_first


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
