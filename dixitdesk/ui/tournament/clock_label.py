"""The label that shows the round clock."""

from PySide6.QtCore import QSize, QTimer

from dixitdesk.session.tournament import TournamentSession
from dixitdesk.ui.kit.text import Style, Text, measure
from dixitdesk.ui.kit.theme import Tone

TICK_MS = 250


class ClockLabel(Text):
    """A label that shows the time left, and keeps itself up to date."""

    def __init__(self, tournament_session: TournamentSession, style: Style) -> None:
        super().__init__(tournament_session.state.clock.as_text(tournament_session.now()), style, Tone.ACCENT)
        self._tournament_session, self._digits = tournament_session, style
        timer = QTimer(self, interval=TICK_MS)
        timer.timeout.connect(self._tick)
        timer.start()

    def sizeHint(self) -> QSize:
        """For the widest digits, so that nothing beside it moves as it counts."""
        return measure(self, "0" * (len(self.text()) - 3) + ":00 ", self._digits)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width(), 0)

    def _tick(self) -> None:
        self.setText(self._tournament_session.state.clock.as_text(self._tournament_session.now()))
