"""The client of the child process that speaks and plays sounds."""

import json
import re
import sys
from enum import StrEnum

from PySide6.QtCore import QObject, QProcess, Signal

from dixitdesk.language import Language
from dixitdesk.ui.sound.cues import Cue

COMMAND = [sys.executable, "-m", "dixitdesk.ui.sound.process"]
_EXIT_TIMEOUT_MS = 500


class SoundStatus(StrEnum):
    """A line that the sound process prints: whether it speaks, or what the system lacks."""

    SPEAKING = "speaking"
    SILENT = "silent"
    NO_SPEECH = "no-speech"
    NO_VOICE = "no-voice"
    NO_SOUND = "no-sound"


class Speaker(QObject):
    """Sends speech and sounds to the sound process, which it starts on first use."""

    # Emitted once for each `SoundStatus` that says what is missing.
    unavailable = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.busy = False
        self._reported: set[SoundStatus] = set()
        self._status_on_failure = SoundStatus.NO_SPEECH
        self._process = QProcess(self)
        self._process.setStandardErrorFile(QProcess.nullDevice())
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.errorOccurred.connect(self._on_failure)

    def say(self, text: str, language: Language) -> None:
        # An engine that takes markup would swallow a name such as <b>. A line's end is worth a pause.
        plain = re.sub(r"(?<![.!?…])\n", ".\n", re.sub("[<>]", " ", text)).replace("\n", " ")
        self._send(SoundStatus.NO_SPEECH, "say", plain, language.code)

    def play(self, cue: Cue) -> None:
        self._send(SoundStatus.NO_SOUND, "play", cue)

    def stop_speaking(self) -> None:
        if self._is_running:
            self._write("hush")

    def close(self) -> None:
        """Ends the process. The next command starts afresh, and so finds what was installed meanwhile."""
        self._process.blockSignals(True)
        if self._is_running:
            self._process.closeWriteChannel()
            if not self._process.waitForFinished(_EXIT_TIMEOUT_MS):
                self._process.kill()
                self._process.waitForFinished()
        self._process.blockSignals(False)
        self._reported.clear()
        self.busy = False

    @property
    def _is_running(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    def _send(self, on_failure: SoundStatus, *command: str) -> None:
        if on_failure in self._reported:
            return
        self._status_on_failure = on_failure
        if not self._is_running:
            self._process.start(COMMAND[0], COMMAND[1:])
        self._write(*command)

    def _write(self, *command: str) -> None:
        self._process.write(json.dumps(command).encode() + b"\n")

    def _read(self) -> None:
        while self._process.canReadLine():
            line = bytes(self._process.readLine().data()).decode(errors="replace").strip()
            if line in (SoundStatus.SPEAKING, SoundStatus.SILENT):
                self.busy = line == SoundStatus.SPEAKING
            elif line in list(SoundStatus):
                self._report_missing(SoundStatus(line))

    def _on_failure(self) -> None:
        self.busy = False
        self._report_missing(self._status_on_failure)

    def _report_missing(self, status: SoundStatus) -> None:
        if status not in self._reported:
            self._reported.add(status)
            self.unavailable.emit(status)


def advice(status: SoundStatus, language: Language) -> str:
    """What to install or check when speech or sound is missing."""
    problem, packages = {
        SoundStatus.NO_SPEECH: (
            language.translate(
                "Speaker", "No speech engine answers. Install a voice in the system’s settings."
            ),
            "speech-dispatcher speech-dispatcher-espeak-ng libspeechd2 libpulse0 libva2 libva-drm2",
        ),
        SoundStatus.NO_VOICE: (
            language.translate(
                "Speaker", "There is no voice for this language. Add one in the system’s settings."
            ),
            "speech-dispatcher-espeak-ng",
        ),
        SoundStatus.NO_SOUND: (
            language.translate(
                "Speaker", "No loudspeaker was found. Plug one in, or check the sound settings."
            ),
            "libpulse0 libva2 libva-drm2",
        ),
    }[status]
    command = language.translate("Speaker", "On Debian or Ubuntu, run: {command}")
    lines = [problem, command.format(command=f"sudo apt install {packages}")]
    return "\n".join(lines if sys.platform.startswith("linux") else lines[:1])
