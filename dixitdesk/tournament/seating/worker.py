"""Seats in a process of its own, because a busy thread would make the window stutter."""

import multiprocessing
import signal
from contextlib import suppress
from multiprocessing.connection import Connection, wait

from dixitdesk.engine.errors import Refusal
from dixitdesk.tournament.refusals import TournamentCode
from dixitdesk.tournament.seating.request import SeatedRound, SeatingRequest
from dixitdesk.tournament.seating.schedule import seat


class Job:
    """A seating search that runs in another process."""

    def __init__(self, request: SeatingRequest) -> None:
        context = multiprocessing.get_context("spawn")
        self._answers, sending = context.Pipe(duplex=False)
        self._process = context.Process(target=_work, args=(request, sending), daemon=True)
        self._outcome: tuple[SeatedRound, ...] | Refusal | None = None
        try:
            self._process.start()
        except OSError:
            self._outcome = Refusal(TournamentCode.SEATING_FAILED)
        # With only the worker holding this end, its death reads as the end of the pipe.
        sending.close()

    def result(self, timeout: float | None = 0) -> tuple[SeatedRound, ...] | None:
        """None while the work goes on, and after `cancel`."""
        if self._outcome is None and not self._answers.closed:
            try:
                # On Windows, a worker that dies before it has taken its end of the pipe leaves the pipe open.
                if not wait([self._answers, self._process.sentinel], timeout):
                    return None
                self._outcome = (
                    self._answers.recv() if self._answers.poll() else Refusal(TournamentCode.SEATING_FAILED)
                )
            except (EOFError, OSError):
                self._outcome = Refusal(TournamentCode.SEATING_FAILED)
            self.cancel()
        if isinstance(self._outcome, Refusal):
            raise self._outcome
        return self._outcome

    def cancel(self) -> None:
        if self._process.is_alive():
            self._process.kill()
            self._process.join()
        self._answers.close()


def _work(request: SeatingRequest, answers: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    outcome: tuple[SeatedRound, ...] | Refusal
    try:
        outcome = seat(request)
    except Refusal as refusal:
        outcome = refusal
    # The window may have gone meanwhile.
    with suppress(OSError):
        answers.send(outcome)
