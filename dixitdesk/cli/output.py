"""Writing to a terminal or a pipe, which may be closed or full."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from dixitdesk.engine.errors import Refusal
from dixitdesk.language import terminal_language
from dixitdesk.refusals import explain
from dixitdesk.storage.errors import StorageError, writing


class PipeClosed(Exception):
    """Raised when the reader of our output has closed the pipe."""


def complain(refusal: Refusal) -> None:
    with suppress(PipeClosed, StorageError), printing(sys.stderr):
        print("dixitdesk-cli:", *explain(refusal, terminal_language()).splitlines(), file=sys.stderr)


@contextmanager
def printing(stream: TextIO) -> Iterator[None]:
    """Turns a failed write into `PipeClosed`, or into a refusal such as that of a full disk."""
    try:
        yield
    except OSError as error:
        # Python would fail again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        # Windows reports a closed pipe as an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            raise PipeClosed from error
        with writing(Path(stream.name)):
            raise
