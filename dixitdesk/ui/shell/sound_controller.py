"""Decides which effects are heard, and keeps the volumes in step with the settings."""

from PySide6.QtCore import QObject, QTimer

from dixitdesk.ui.shell.page_stack import PageStack
from dixitdesk.ui.shell.settings_controller import SettingsController
from dixitdesk.ui.sound.cues import Cue, most_important
from dixitdesk.ui.sound.speaker import Speaker

# After the launch, which the sound process would slow down, and before the first card is dealt.
_START_MS = 1000
# These tell nothing of what a player holds or chooses.
_SAFE_DURING_A_SECRET = (Cue.DEAL, Cue.SHUFFLE, Cue.DICE, Cue.KNOCK, Cue.CHIME)


class SoundController(QObject):
    """Plays effects and music as the settings allow.

    A skipped timeline asks for all its cues at once. Only the most important of those is played.
    """

    def __init__(self, stack: PageStack, settings: SettingsController, speaker: Speaker) -> None:
        super().__init__(stack)
        self._stack, self._settings, self._speaker = stack, settings, speaker
        self._pending: set[Cue] = set()
        self._play_timer = QTimer(self, singleShot=True, interval=0)
        self._play_timer.timeout.connect(self._play_pending)
        self._start_timer = QTimer(self, singleShot=True, interval=_START_MS)
        self._start_timer.timeout.connect(self._start)
        self._start_timer.start()
        settings.changed.connect(self._apply_volumes)
        self._apply_volumes()

    def play(self, cue: Cue) -> None:
        if self._settings.current.plays_effects and (
            cue in _SAFE_DURING_A_SECRET or not self._stack.screen_user.secret
        ):
            self._pending.add(cue)
            self._play_timer.start()

    def close(self) -> None:
        self._start_timer.stop()
        self._play_timer.stop()
        self._speaker.close()

    def _play_pending(self) -> None:
        self._speaker.play_if_possible(most_important(self._pending))
        self._pending.clear()

    def _apply_volumes(self) -> None:
        settings = self._settings.current
        self._speaker.set_volumes(
            settings.sounds_volume, settings.music_volume if settings.plays_music else 0
        )
        if not self._start_timer.isActive():
            self._start()

    def _start(self) -> None:
        settings = self._settings.current
        if settings.plays_effects or settings.plays_music or settings.look_away:
            self._speaker.prepare()
