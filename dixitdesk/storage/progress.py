"""How a long job reports its progress, and how it is stopped."""

from collections.abc import Callable

# Gets how much is done, and the total.
OnProgress = Callable[[int, int], None]


class Cancelled(Exception):
    """The exception that an `OnProgress` raises to stop a long job."""
