"""Where the environment lives."""

import errno
import os
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

from launcher.environment import Environment
from launcher.errors import LaunchError
from launcher.messages import Message, say


def candidates(checkout: Path) -> Iterator[Environment]:
    """The usual place; one for when `.venv` is somebody else's; one for a read-only checkout."""
    yield Environment(checkout / ".venv")
    yield Environment(checkout / ".venv.dixitdesk")
    yield Environment(_user_cache() / "dixitdesk-launcher" / f"{zlib.crc32(os.fsencode(checkout)):08x}")


def choose(checkout: Path) -> Environment:
    """The first place that we may write to, with a word of explanation if it is not the usual one."""
    usual = next(candidates(checkout))
    for environment in candidates(checkout):
        if environment.is_foreign() or not _is_writable(environment.folder):
            continue
        if environment.folder != usual.folder:
            reason = Message.FOREIGN_FOLDER if environment.folder.parent == checkout else Message.READ_ONLY
            say(reason, usual=usual.folder, folder=environment.folder)
        return environment
    raise LaunchError(Message.NOWHERE_TO_WRITE, folder=checkout)


def _is_writable(folder: Path) -> bool:
    # Tried for real, as os.access ignores Windows permissions.
    probe = folder.with_name(f"{folder.name}.probe{os.getpid()}")
    try:
        probe.mkdir(parents=True, exist_ok=True)
        probe.rmdir()
    except OSError as error:
        if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
            return False
        raise
    # A folder that is absent, or that another launcher has just set aside, is no obstacle.
    return os.access(folder, os.W_OK) or not folder.exists()


def _user_cache() -> Path:
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Caches"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute()
