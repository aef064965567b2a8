"""The pictures in resources/dice, each loaded when it is first needed."""

from functools import cache

from PySide6.QtGui import QImage

from dixitdesk.assets import RESOURCES

_FOLDER = RESOURCES / "dice"


def sprite_names() -> list[str]:
    return [file.name for file in _FOLDER.iterdir()]


@cache
def sprite(name: str) -> QImage:
    image = QImage(_FOLDER / name)
    # Any other format with transparency would be converted each time that it is drawn.
    fast = QImage.Format.Format_ARGB32_Premultiplied
    return image.convertToFormat(fast) if image.hasAlphaChannel() else image
