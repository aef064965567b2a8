"""Lets Home's ornaments follow its first frame, so that the launch need not wait for them."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

_DELAY_MS = 30
_PROPERTY = "launched"


def is_after_launch(ornament: QWidget) -> bool:
    """Whether the window has shown its first frame. If not, the ornament is repainted once it has."""
    window = ornament.window()

    def repaint() -> None:
        window.setProperty(_PROPERTY, True)
        ornament.update()

    if not window.property(_PROPERTY):
        QTimer.singleShot(_DELAY_MS, ornament, repaint)
    return bool(window.property(_PROPERTY))
