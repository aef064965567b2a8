"""Saves and restores a window's size, place and being maximised.

They have a file of their own, so that closing the window never rewrites settings that someone has edited.
Losing that file costs nothing, so no failure is reported.
"""

from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

_MAX_BYTES = 1000


def save_geometry(window: QWidget, path: Path) -> None:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(window.saveGeometry().data())


def restore_geometry(window: QWidget, path: Path) -> None:
    """Qt ignores damaged data, and brings a window back from a screen that has gone."""
    with suppress(OSError), path.open("rb") as file:
        window.restoreGeometry(file.read(_MAX_BYTES))
