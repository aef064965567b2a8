"""Keeps the screen on during a game, where the system lets an app ask for that."""

import threading


class KeepAwake:
    """A sleep inhibitor. It runs on a thread, because asking may take a round trip to the desktop."""

    def __init__(self) -> None:
        self._released: threading.Event | None = None

    def hold(self, awake: bool) -> None:
        if awake and self._released is None:
            self._released = threading.Event()
            threading.Thread(target=_stay_awake, args=[self._released], name="awake", daemon=True).start()
        elif not awake and self._released is not None:
            self._released.set()
            self._released = None


def _stay_awake(released: threading.Event) -> None:
    from wakepy import keep

    with keep.presenting(on_fail="pass"):
        released.wait()
