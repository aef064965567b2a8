"""A computer's two clocks, under a test's control."""

from datetime import timedelta

from dixitdesk.session import tournament
from dixitdesk.tournament import clock


class SystemClock:
    def __init__(self, monkeypatch, now):
        self.now, self.uptime, self._monkeypatch = now, timedelta(hours=5), monkeypatch
        monkeypatch.setattr(clock, "now", lambda: self.now)
        monkeypatch.setattr(clock, "uptime", lambda: self.uptime, raising=False)

    def wait(self, minutes):
        self.now += timedelta(minutes=minutes)
        self.uptime += timedelta(minutes=minutes)

    def shift(self, minutes):
        self.now += timedelta(minutes=minutes)

    def reboot(self):
        self.uptime = timedelta()
        self._monkeypatch.setattr(tournament, "_boot_times", {}, raising=False)
