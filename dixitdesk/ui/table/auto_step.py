"""A step of the table that decides nothing, and so is taken without a press."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from dixitdesk.engine.contract import Move
from dixitdesk.session.events import GameEvent
from dixitdesk.storage.accessibility import Scanning
from dixitdesk.ui.kit.screen_reader import screen_reader_is_running
from dixitdesk.ui.table.controller import AnyTableController


class AutoStep(QObject):
    """Makes the move that `due` gives, after a pause in which a choice can still be taken back.

    The step waits for a press instead once `hold` is called, in a game that has just been opened, and at a
    table where somebody listens to the screen or uses a switch.
    """

    pause_ms = 3500

    def __init__(self, controller: AnyTableController, due: Callable[[], Move | None]) -> None:
        super().__init__(controller)
        self._controller, self._due = controller, due
        self._is_held = True
        self.clock = QTimer(self, singleShot=True)
        self.clock.timeout.connect(self._take)
        controller.session.subscribe(self._on_event)
        controller.state_changed.connect(self._review)

    @property
    def is_coming(self) -> bool:
        return not self._is_held and self._due() is not None and not self._someone_needs_time()

    def hold(self) -> None:
        """Until the next move."""
        self._is_held = True
        self.clock.stop()
        self._controller.request_redraw()

    def _on_event(self, event: GameEvent) -> None:
        self._is_held &= not event.entries
        self.clock.stop()
        self._review()

    def _review(self) -> None:
        if not (self._controller.is_idle and self.is_coming):
            self.clock.stop()
        elif not self.clock.isActive():
            self.clock.start(self.pause_ms)

    def _take(self) -> None:
        # A move that cannot be saved is not tried again and again.
        self.hold()
        if (move := self._due()) is not None:
            self._controller.play(move)

    def _someone_needs_time(self) -> bool:
        settings, seated = self._controller.settings.current, self._controller.session.seated.values()
        everyone = (settings, *(settings.for_player(person.name) for person in seated if not person.bot))
        return screen_reader_is_running() or any(
            own.speech or own.scanning is not Scanning.OFF for own in everyone
        )
