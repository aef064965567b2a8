"""A show plays once on each screen, however often its scene is built."""


class ChangeDetector:
    def __init__(self, seen: object) -> None:
        self._seen = seen

    def changed(self, now: object) -> bool:
        """Whether this is new."""
        seen, self._seen = self._seen, now
        return seen != now
