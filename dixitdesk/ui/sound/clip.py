"""Plays a WAV file through `QAudioSink`. Importing it fails where Qt Multimedia cannot load.

`QSoundEffect` would be simpler, but in Qt 6.12 one of its voices may be destroyed on the audio thread.
The event loop then spins for ever on a closed socket.
"""

import wave
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QObject, QTimer
from PySide6.QtMultimedia import QAudioFormat, QAudioSink

from dixitdesk.ui.sound.loop import Loop

# How long after its last sample a stream stays open, so that a slow output does not cut it short.
_DRAIN_MS = 700


class Clip(QObject):
    """A sound in memory. Each playing has its own stream, on the output that is the default by then."""

    def __init__(self, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._format = QAudioFormat()
        self._format.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        with wave.open(str(path)) as file:
            self._format.setChannelCount(file.getnchannels())
            self._format.setSampleRate(file.getframerate())
            self._samples = file.readframes(file.getnframes())

    def play(self, gain: float) -> None:
        sink = QAudioSink(self._format, self)
        source = QBuffer(sink)
        source.setData(self._samples)
        _start(sink, source, gain)
        milliseconds = self._format.durationForBytes(len(self._samples)) // 1000
        QTimer.singleShot(milliseconds + _DRAIN_MS, sink, sink.deleteLater)

    def loop(self, gain: float) -> QAudioSink:
        """Plays until the returned sink is deleted."""
        sink = QAudioSink(self._format, self)
        # Enough to last while a speech engine starts, which blocks this thread.
        sink.setBufferSize(self._format.bytesForDuration(3_000_000))
        _start(sink, Loop(self._samples, sink), gain)
        return sink


def _start(sink: QAudioSink, source: QIODevice, gain: float) -> None:
    source.open(QIODevice.OpenModeFlag.ReadOnly)
    sink.setVolume(gain)
    sink.start(source)
