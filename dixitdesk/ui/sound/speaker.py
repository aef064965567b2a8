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
    """Sends speech and sounds to the sound process, which it starts on first use.

    Effects are on by default, so only `check_output` and `play` report that there is no sound.
    """

    # Emitted once for each `SoundStatus` that says what is missing.
    unavailable = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.busy = False
        self._reported: set[SoundStatus] = set()
        self._status_on_failure: SoundStatus | None = None
        self._has_failed = False
        self._volumes = 100, 0
        self._process = QProcess(self)
        self._process.setStandardErrorFile(QProcess.nullDevice())
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.errorOccurred.connect(self._on_failure)
        self._process.finished.connect(self._on_failure)

    def say(self, text: str, language: Language) -> None:
        # An engine that takes markup would swallow a name such as <b>. A line's end is worth a pause.
        plain = re.sub(r"(?<![.!?…])\n", ".\n", re.sub("[<>]", " ", text)).replace("\n", " ")
        self._send(SoundStatus.NO_SPEECH, "say", plain, language.code)

    def play(self, cue: Cue) -> None:
        """For a sound that the user asked for, whatever the settings say."""
        self.check_output()
        self.play_if_possible(cue)

    def play_if_possible(self, cue: Cue) -> None:
        self._send(None, "play", cue)

    def check_output(self) -> None:
        self._send(SoundStatus.NO_SOUND, "check")

    def check_voice(self, language: Language) -> None:
        """Reports a missing engine or voice, without a word."""
        self._send(SoundStatus.NO_SPEECH, "voice", language.code)

    def prepare(self) -> None:
        """Starts the process, and with it the music, so that the first effect is on time."""
        self._send(None, "load")

    def set_volumes(self, effects: int, music: int) -> None:
        """In percent. Music at 0 is off."""
        self._volumes = effects, music
        if self._is_running:
            self._write("volumes", effects, music)

    def stop_speaking(self) -> None:
        if self._is_running:
            self._write("hush")

    def retry(self) -> None:
        """If anything was missing, the next command starts afresh, and finds what was installed meanwhile."""
        if self._reported or self._has_failed:
            self.close()

    def close(self) -> None:
        self._process.blockSignals(True)
        if self._is_running:
            self._process.closeWriteChannel()
            if not self._process.waitForFinished(_EXIT_TIMEOUT_MS):
                self._process.kill()
                self._process.waitForFinished()
        self._process.blockSignals(False)
        self._reported.clear()
        self._status_on_failure = None
        self.busy = self._has_failed = False

    @property
    def _is_running(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    def _send(self, on_failure: SoundStatus | None, *command: str) -> None:
        """A command with nothing to report does not restart a process that has failed."""
        if on_failure in self._reported or (on_failure is None and self._has_failed):
            return
        self._status_on_failure = on_failure or self._status_on_failure
        if not self._is_running:
            self._has_failed = False
            self._process.start(COMMAND[0], COMMAND[1:])
            self._write("volumes", *self._volumes)
        self._write(*command)

    def _write(self, *command: str | int) -> None:
        self._process.write(json.dumps(command).encode() + b"\n")

    def _read(self) -> None:
        while self._process.canReadLine():
            line = bytes(self._process.readLine().data()).decode(errors="replace").strip()
            if line in (SoundStatus.SPEAKING, SoundStatus.SILENT):
                self.busy = line == SoundStatus.SPEAKING
            elif line in list(SoundStatus):
                self._report_missing(SoundStatus(line))

    def _on_failure(self) -> None:
        self.busy, self._has_failed = False, True
        if self._status_on_failure is not None:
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
