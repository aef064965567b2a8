"""How much one device may ask of the server."""

import time
from collections.abc import Callable
from dataclasses import dataclass

_MOST_REMEMBERED = 1024


@dataclass(frozen=True)
class Rate:
    """A token bucket's size and refill rate."""

    at_once: int
    a_second: float


@dataclass(frozen=True)
class Limits:
    """The server's limits on sizes, connections and rates."""

    message_bytes: int = 4096
    # A browser opens up to seven. macOS allows a process 256 files in all.
    connections: int = 192
    connections_an_address: int = 32
    requests: Rate = Rate(200, 20)
    messages: Rate = Rate(40, 10)
    wrong_codes: Rate = Rate(5, 1 / 30)
    # New seats in the lobby.
    joins: Rate = Rate(16, 1 / 30)
    # For a new connection to say something, and between two pings.
    timeout_seconds: float = 10
    # Photos for the scanner: the size of one, and how many there may be until the server stops.
    photo_megabytes: int = 40
    photos: int = 100
    # A photo that brings nothing for this long is given up.
    stalled_seconds: float = 30


class RateLimiter:
    """A token bucket for each address."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        # What was left, and when. The least recent comes first.
        self._buckets: dict[str, tuple[float, float]] = {}

    def is_spent(self, address: str) -> bool:
        return self._left(address) < 1

    def take(self, address: str) -> bool:
        if (left := self._left(address)) < 1:
            return False
        self._buckets.pop(address, None)
        self._buckets[address] = left - 1, self._clock()
        if len(self._buckets) > _MOST_REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        return True

    def _left(self, address: str) -> float:
        left, when = self._buckets.get(address, (self._rate.at_once, self._clock()))
        return min(self._rate.at_once, left + max(self._clock() - when, 0) * self._rate.a_second)
