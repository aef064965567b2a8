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
        # Of the texts in the engine's queue.
        self._languages: deque[str] = deque()

    def say(self, text: str, language: str) -> None:
        if self._engine is None:
            report(Report.NO_SPEECH)
        else:
            self._languages.append(language)
            self._engine.enqueue(text)

    def hush(self) -> None:
        if engine := vars(self).get("_engine"):
            self._languages.clear()
            engine.stop(engine.BoundaryHint.Immediate)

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
                engine.aboutToSynthesize.connect(self._choose_voice)
                return engine
        return None

    def _on_state(self, state: "QTextToSpeech.State") -> None:
        if state.name == "Error":
            report(Report.NO_SPEECH)
        report(Report.SPEAKING if state.name == "Speaking" else Report.SILENT)

    def _choose_voice(self) -> None:
        if (engine := self._engine) is None or not self._languages:
            return
        wanted = QLocale(self._languages.popleft())
        if engine.locale().language() != wanted.language():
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
