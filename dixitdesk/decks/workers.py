"""Converts or scans many pictures in worker processes, a few at a time, so that memory does not grow."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from dixitdesk.decks.refusals import DeckCode
from dixitdesk.decks.sources import Source
from dixitdesk.engine.errors import Refusal

_MOST_WORKERS = 4
_Job = TypeVar("_Job")
_Result = TypeVar("_Result")


def convert_all(sources: Sequence[Source]) -> Generator[tuple[Source, bytes | Refusal], None, None]:
    return in_workers(_convert, sources)


def in_workers(
    work: Callable[[_Job], _Result], jobs: Sequence[_Job]
) -> Generator[tuple[_Job, _Result | Refusal], None, None]:
    """Each job with its result, in the order given. Close the generator to stop early."""
    waiting = deque(jobs)
    while waiting:
        try:
            yield from _until_done(work, waiting, min(len(waiting), os.cpu_count() or 1, _MOST_WORKERS))
        except BrokenProcessPool:
            # Any picture under way may have crashed the pool. Alone, the first one shows whether it did.
            suspect = waiting.popleft()
            try:
                yield from _until_done(work, deque([suspect]), 1)
            except BrokenProcessPool:
                yield suspect, Refusal(DeckCode.DAMAGED_PICTURE)


def _until_done(
    work: Callable[[_Job], _Result], waiting: deque[_Job], workers: int
) -> Generator[tuple[_Job, _Result], None, None]:
    """A job leaves `waiting` only with its result."""
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), prepare_worker)
    under_way: deque[Future[_Result]] = deque()
    try:
        while waiting:
            while len(under_way) < min(len(waiting), 3 * workers):
                under_way.append(pool.submit(work, waiting[len(under_way)]))
            result = under_way.popleft().result()
            yield waiting.popleft(), result
    finally:
        pool.shutdown(cancel_futures=True)


def _convert(source: Source) -> bytes | Refusal:
    # Pillow is loaded in the workers alone.
    from dixitdesk.decks.conversion import convert

    return convert(source)


def prepare_worker() -> None:
    """Makes a worker process end with its parent, and leave Ctrl+C to it."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    # Each worker has a core to itself at best, where NumPy's own threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
