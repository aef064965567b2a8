"""The child process that speaks and plays sounds: it reads commands as JSON lines, and prints its status.

It is apart from the window because starting a speech engine blocks for seconds, and may crash.
"""

import json
import sys
import threading
from collections import deque
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLocale, QObject, QTimer, Signal

from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.sound.player import CuePlayer, MusicPlayer, has_output
from dixitdesk.ui.sound.speaker import SoundStatus

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

# The best first. Qt lists its engines in an order that differs at each launch, with a silent mock among them.
_ENGINES = ("winrt", "sapi", "darwin", "speechd", "flite")
# How long an engine may take to report. A line with nothing to pronounce may never start.
_START_TIMEOUT_MS, _STOP_TIMEOUT_MS = 5000, 300


def report(what: SoundStatus) -> None:
    print(what, flush=True)


def start_engine(parent: QObject) -> "QTextToSpeech | None":
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError:
        return None
    available = QTextToSpeech.availableEngines()
    engines = (QTextToSpeech(name, parent) for name in _ENGINES if name in available)
    return next((each for each in engines if each.state() != QTextToSpeech.State.Error), None)


class Voice(QObject):
    """A queue in front of the speech engine, which says lines one after another.

    `QTextToSpeech.enqueue` queues only once the engine reports that it speaks. Real engines report
    that a moment late, and until then each new line replaces the one before.
    """

    speaking_changed = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        # Each with its language.
        self._lines: deque[tuple[str, str]] = deque()
        self._busy = self._stopping = False
        self._next_timer = QTimer(self, singleShot=True)
        self._next_timer.timeout.connect(self._say_next)

    def say(self, text: str, language: str) -> None:
        if self._engine is None:
            report(SoundStatus.NO_SPEECH)
            return
        self._lines.append((text, language))
        if not self._busy:
            self._busy = True
            report(SoundStatus.SPEAKING)
            self.speaking_changed.emit(True)
            self._say_next()

    def check(self, language: str) -> None:
        if self._engine is None:
            report(SoundStatus.NO_SPEECH)
        elif not _locales_for(self._engine, QLocale(language)):
            report(SoundStatus.NO_VOICE)

    def stop_speaking(self) -> None:
        self._lines.clear()
        if self._busy and not self._stopping and (engine := self._engine) is not None:
            # The engine may confirm late, which must not pass for the end of the next line, or never.
            self._stopping = True
            self._next_timer.start(_STOP_TIMEOUT_MS)
            engine.stop(engine.BoundaryHint.Immediate)

    @cached_property
    def _engine(self) -> "QTextToSpeech | None":
        if (engine := start_engine(self)) is not None:
            engine.stateChanged.connect(self._on_state)
        return engine

    def _say_next(self) -> None:
        self._stopping = False
        if not self._lines or (engine := self._engine) is None:
            self._busy = False
            report(SoundStatus.SILENT)
            self.speaking_changed.emit(False)
            return
        text, language = self._lines.popleft()
        _choose_voice(engine, QLocale(language))
        # An engine that never confirmed a stop still counts as speaking, and will report no start.
        if engine.state().name != "Speaking":
            self._next_timer.start(_START_TIMEOUT_MS)
        engine.say(text)

    def _on_state(self, state: "QTextToSpeech.State") -> None:
        if state.name == "Error":
            self._lines.clear()
            report(SoundStatus.NO_SPEECH)
        if state.name in ("Ready", "Error"):
            # Not from within this signal: WinRT's `say` destroys the audio sink that is sending it.
            self._next_timer.start(0)
        elif not self._stopping:
            self._next_timer.stop()


def _locales_for(engine: "QTextToSpeech", wanted: QLocale) -> list[QLocale]:
    return [each for each in engine.availableLocales() if each.language() == wanted.language()]


def _choose_voice(engine: "QTextToSpeech", wanted: QLocale) -> None:
    if engine.locale().language() == wanted.language():
        return
    if fitting := _locales_for(engine, wanted):
        engine.setLocale(wanted if wanted in fitting else min(fitting, key=lambda each: each.name()))
    else:
        report(SoundStatus.NO_VOICE)


class CommandReader(QObject):
    """Runs the commands on standard input.

    A thread reads them, since Windows cannot wait on a pipe in an event loop.
    """

    line_read = Signal(str)
    ended = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._voice, self._cues, self._music = Voice(), CuePlayer(), MusicPlayer()
        self._voice.speaking_changed.connect(self._music.set_speaking)
        self.line_read.connect(self._run)
        self.ended.connect(self._end)

    def read(self) -> None:
        for line in sys.stdin:
            self.line_read.emit(line)
        self.ended.emit()

    def _run(self, line: str) -> None:
        match json.loads(line):
            case ["say", str(text), str(language)]:
                self._voice.say(text, language)
            case ["voice", str(language)]:
                self._voice.check(language)
            case ["hush"]:
                self._voice.stop_speaking()
            case ["play", str(cue)]:
                self._cues.play(Cue(cue))
            case ["load"]:
                self._cues.load()
            case ["volumes", int(effects), int(music)]:
                self._cues.volume = effects
                self._music.set_volume(music)
            case ["check"] if not has_output():
                report(SoundStatus.NO_SOUND)

    def _end(self) -> None:
        self._voice.stop_speaking()
        QCoreApplication.quit()


def main() -> int:
    application = QCoreApplication(["DixitDesk"])
    reader = CommandReader()
    threading.Thread(target=reader.read, daemon=True).start()
    return application.exec()


if __name__ == "__main__":
    sys.exit(main())
