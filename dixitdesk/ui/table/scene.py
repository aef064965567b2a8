"""One phase of a game on screen: a header, what lies on the table, the next step, and the track."""

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.session.events import GameEvent
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.flow import ACROSS, BACKWARDS, DOWN
from dixitdesk.ui.kit.layout import Box, Grow, Item, ShowIf, TightBox, column, wide
from dixitdesk.ui.kit.motion import Timeline
from dixitdesk.ui.kit.themed_window import size_class_of
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.header import Header, HeaderInfo


class Scene(Box):
    """The widgets for one phase of a game.

    The constructor builds them. `update_from` fills in whatever can change during the phase: it is called
    before the scene first shows, and again after each change.
    """

    sound_requested = Signal(Cue)
    # The player whose controls these are, if any one's.
    active_player: PlayerId | None = None

    def __init__(self, language: Language, info: HeaderInfo, headline: str = "", prompt: str = "") -> None:
        super().__init__(DOWN, gap=0)
        self.language = language
        self.setLocale(QLocale(language.code))
        self.first_focus: QWidget | None = None
        self.header = Header(language, info, headline, prompt)
        self._pending: list[Action] = []
        self._said: list[str] = []
        self.add(self.header)

    @property
    def spoken(self) -> str:
        """What is announced when the scene appears."""
        return f"{self.header.headline.text()}\n{self.header.prompt.text()}".strip()

    @property
    def is_animating(self) -> bool:
        """Whether the scene has yet to show how a turn ended."""
        return False

    def update_from(self, event: GameEvent) -> None:
        """Brings the widgets up to date. The event tells what to animate."""

    def once_shown(self, action: Action) -> None:
        """Puts off an animation, a sound or a change of focus until this update is on screen."""
        self._pending.append(action)

    def run_pending(self) -> None:
        while self._pending:
            self._pending.pop(0)()

    def leave(self) -> None:
        """Ends its animations and gives up the focus. When it shows again, it is announced in full."""
        for timeline in self.findChildren(Timeline):
            timeline.skip()
        if focused := self.focusWidget():
            focused.clearFocus()
        self._said = []

    def play_sound(self, cue: Cue) -> None:
        self.once_shown(lambda: self.sound_requested.emit(cue))

    def announce_changes(self) -> None:
        """Announces the lines of `spoken` that are new since the last time."""
        said, self._said = self._said, list(dict.fromkeys(self.spoken.splitlines()))
        announce(self, "\n".join(line for line in self._said if line not in said))

    def announce_prompt(self, words: str) -> None:
        """Changes the prompt outside `update_from`, where nothing else would announce it."""
        self.header.prompt.setText(words)
        if self.isVisible():
            self.announce_changes()

    def set_content(self, body: QWidget, *footer: Item, track: Item, hint: QWidget | None = None) -> None:
        steps = _Row(Grow(), *footer, Grow(), padding=0.15) if footer else None
        # The hint is in a column of its own, so that one which has been closed stays hidden.
        self.add(hint and ShowIf(wide, column(hint)), Grow(_Row(Grow(body))), _Foot(steps, track))


class _Row(TightBox):
    """A row between the scene's margins. A television has margins enough."""

    def __init__(self, *items: Item, padding: float = 0) -> None:
        self._padding = padding
        super().__init__(ACROSS, *items, gap=0.3)

    def adapt(self) -> None:
        self._margin = (0, 0) if size_class_of(self).large else (1, self._padding)
        super().adapt()


class _Foot(Box):
    """The next step above the track or, where the window is short, beside it."""

    def __init__(self, steps: QWidget | None, track: Item) -> None:
        super().__init__(DOWN, steps, Grow(track) if isinstance(track, QWidget) else track, gap=0)

    def adapt(self) -> None:
        super().adapt()
        size_class = size_class_of(self)
        self.flow.set_direction(BACKWARDS if size_class.short and not size_class.narrow else DOWN)
