"""Animation that can always be skipped, and turned off."""

from collections.abc import Callable

from msgspec import Struct
from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QObject
from PySide6.QtWidgets import QGraphicsOpacityEffect, QWidget

_EASE_OUT = QEasingCurve(QEasingCurve.Type.OutCubic)
_EASE_IN_OUT = QEasingCurve(QEasingCurve.Type.InOutQuad)


class Step(Struct, frozen=True):
    """One part of a `Timeline`: a duration, and what to draw during it."""

    milliseconds: int
    # Called with the progress, from 0 to 1. It is always called with 1.
    draw: Callable[[float], object] = lambda _: None


def call(action: Callable[[], object]) -> Step:
    """A step that takes no time and calls `action` once."""
    return Step(0, lambda _: action())


def eased(progress: float) -> float:
    return _EASE_OUT.valueForProgress(progress)


def eased_in_out(progress: float) -> float:
    return _EASE_IN_OUT.valueForProgress(progress)


def part_of(now: float, start: float, duration: float) -> float:
    """The progress, from 0 to 1, of one of several motions that overlap in a step."""
    return min(1, max(0, (now - start) / duration))


class Timeline(QAbstractAnimation):
    """An animation that plays steps one after another. It ends with its parent."""

    # While False, `play` jumps to the end.
    enabled = True

    def __init__(self, parent: QObject, *steps: Step) -> None:
        super().__init__(parent)
        self._duration = sum(step.milliseconds for step in steps)
        self._remaining = list(steps)
        self._step_began = 0

    @property
    def done(self) -> bool:
        return not self._remaining

    def play(self) -> None:
        if self.enabled:
            self.start()
        else:
            self.skip()

    def skip(self) -> None:
        self.stop()
        self.updateCurrentTime(self._duration)

    def duration(self) -> int:
        return self._duration

    def updateCurrentTime(self, now: int) -> None:
        while self._remaining and now >= self._step_began + self._remaining[0].milliseconds:
            step = self._remaining.pop(0)
            self._step_began += step.milliseconds
            step.draw(1)
        if self._remaining:
            self._remaining[0].draw((now - self._step_began) / self._remaining[0].milliseconds)


def fade(widget: QWidget, progress: float) -> None:
    """Sets the opacity. The widget keeps its place, and a screen reader can read it all along."""
    effect = widget.graphicsEffect()
    if not isinstance(effect, QGraphicsOpacityEffect):
        widget.setGraphicsEffect(effect := QGraphicsOpacityEffect(widget))
    effect.setOpacity(eased(progress))
    effect.setEnabled(progress < 1)
