"""The process that speaks and plays: orders come in as lines of JSON, and reports go out as lines.

It is apart from the window because starting a speech engine blocks for seconds, and may crash.
"""

import json
import sys
import tempfile
import threading
from collections import deque
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLocale, QObject, QUrl, Signal

from dixitdesk.ui.sound.cues import Cue, write_cue
from dixitdesk.ui.sound.speaker import Report

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect
    from PySide6.QtTextToSpeech import QTextToSpeech


def report(what: Report) -> None:
    print(what, flush=True)


class Voice(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._waiting: deque[tuple[str, str]] = deque()
        self._speaking = False

    def say(self, text: str, language: str) -> None:
        self._waiting.append((text, language))
        if not self._speaking:
            self._go_on()

    def hush(self) -> None:
        self._waiting.clear()
        if self._speaking and self._engine is not None:
            self._engine.stop(self._engine.BoundaryHint.Immediate)

    @cached_property
    def _engine(self) -> "QTextToSpeech | None":
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError:
            return None
        # Qt would fall back on its mock engine, which says nothing.
        for name in QTextToSpeech.availableEngines():
            engine = QTextToSpeech(name, self) if name != "mock" else None
            if engine is not None and engine.state() != QTextToSpeech.State.Error:
                engine.stateChanged.connect(self._on_state)
                return engine
        return None

    def _on_state(self, state: "QTextToSpeech.State") -> None:
        if state.name == "Error":
            self._waiting.clear()
            report(Report.NO_SPEECH)
        if state.name in ("Ready", "Error"):
            self._go_on()

    def _go_on(self) -> None:
        if self._waiting and self._engine is None:
            self._waiting.clear()
            report(Report.NO_SPEECH)
        self._speaking = bool(self._waiting)
        if not self._waiting or self._engine is None:
            report(Report.SILENT)
            return
        text, code = self._waiting.popleft()
        self._speak_in(self._engine, QLocale(code))
        report(Report.SPEAKING)
        self._engine.say(text)

    @staticmethod
    def _speak_in(engine: "QTextToSpeech", wanted: QLocale) -> None:
        if engine.locale().language() == wanted.language():
            return
        fitting = [each for each in engine.availableLocales() if each.language() == wanted.language()]
        if fitting:
            engine.setLocale(wanted if wanted in fitting else fitting[0])
        else:
            report(Report.NO_VOICE)


class Player(QObject):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._effects: dict[Cue, QSoundEffect] = {}

    def play(self, cue: Cue) -> None:
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            report(Report.NO_SOUND)
            return
        if QMediaDevices.defaultAudioOutput().isNull():
            report(Report.NO_SOUND)
            return
        if cue not in self._effects:
            write_cue(cue, path := self._folder / f"{cue}.wav")
            self._effects[cue] = QSoundEffect(self)
            self._effects[cue].setSource(QUrl.fromLocalFile(path))
        self._effects[cue].play()


class Orders(QObject):
    """A thread reads them, since Windows cannot wait on a pipe in an event loop."""

    arrived = Signal(str)
    ended = Signal()

    def __init__(self, voice: Voice, player: Player) -> None:
        super().__init__()
        self._voice, self._player = voice, player
        self.arrived.connect(self._obey)
        self.ended.connect(self._end)

    def read(self) -> None:
        for line in sys.stdin:
            self.arrived.emit(line)
        self.ended.emit()

    def _obey(self, line: str) -> None:
        match json.loads(line):
            case ["say", str(text), str(language)]:
                self._voice.say(text, language)
            case ["hush"]:
                self._voice.hush()
            case ["play", str(cue)]:
                self._player.play(Cue(cue))

    def _end(self) -> None:
        self._voice.hush()
        QCoreApplication.quit()


def main() -> int:
    application = QCoreApplication(["DixitDesk"])
    with tempfile.TemporaryDirectory(prefix="dixitdesk-", ignore_cleanup_errors=True) as folder:
        orders = Orders(Voice(), Player(Path(folder)))
        threading.Thread(target=orders.read, daemon=True).start()
        return application.exec()


if __name__ == "__main__":
    sys.exit(main())
