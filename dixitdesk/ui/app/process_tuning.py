"""Tunes the garbage collector, malloc and Qt's glyph cache, for a quick start and steady memory."""

import ctypes
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_M_MMAP_THRESHOLD = -3
_MMAP_THRESHOLD_BYTES = 400_000


@contextmanager
def tuned_startup() -> Iterator[None]:
    """What is made meanwhile lasts as long as the app, so the garbage collector need never scan it."""
    _release_large_blocks()
    # Qt caches glyphs of up to 64 pixels, and would trace a large screen's headings anew for each frame.
    os.environ.setdefault("QT_MAX_CACHED_GLYPH_SIZE", "200")
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _release_large_blocks() -> None:
    """Left to itself, glibc soon keeps every freed picture's memory: some 25 MB more with each game."""
    if sys.platform.startswith("linux"):
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _MMAP_THRESHOLD_BYTES)
