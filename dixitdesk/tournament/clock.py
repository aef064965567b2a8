"""The round clock. It notes when it was started and counts nothing, so it runs on while the app is closed."""

import math
import sys
import time
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta


def now() -> datetime:
    """The system's time, which may be set back or forward at any moment."""
    return datetime.now(UTC)


def uptime() -> timedelta:
    """A monotonic time that goes on while the computer sleeps, as `time.monotonic` does only on Windows."""
    if sys.platform == "win32":
        seconds = time.monotonic()
    elif sys.platform == "linux":
        seconds = time.clock_gettime(time.CLOCK_BOOTTIME)
    else:
        seconds = time.clock_gettime(time.CLOCK_MONOTONIC)
    return timedelta(seconds=seconds)


@dataclass(frozen=True)
class Clock:
    """The state of the round clock."""

    # Left when it was last started, paused or set.
    seconds: float = 0
    running_since: datetime | None = None
    has_run: bool = False

    def left(self, at: datetime) -> float:
        if self.running_since is None:
            return self.seconds
        # A computer whose own clock was put back must not add time to the round.
        return max(self.seconds - max((at - self.running_since).total_seconds(), 0), 0)

    def is_up(self, at: datetime) -> bool:
        return self.has_run and self.left(at) == 0

    def started(self, at: datetime) -> "Clock":
        return Clock(self.left(at), at, has_run=True)

    def paused(self, at: datetime) -> "Clock":
        return Clock(self.left(at), None, self.has_run)

    def set_to(self, seconds: int, at: datetime) -> "Clock":
        return Clock(seconds, self.running_since and at, self.has_run)

    def as_text(self, at: datetime) -> str:
        minutes, seconds = divmod(math.ceil(self.left(at)), 60)
        return f"{minutes}:{seconds:02}"
