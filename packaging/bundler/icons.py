"""The app's icon: our rabbit on a hill at night, in each system's format."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from dixitdesk.people import Rabbit
from dixitdesk.ui.kit.svg import paint_svg
from dixitdesk.ui.kit.theme import DARK
from dixitdesk.ui.pieces.rabbit import paint_rabbit

SIDES = (16, 24, 32, 48, 64, 128, 256, 512)
_LARGEST = 1024
_SPARKLE = "M0-4Q.6-.6 4 0Q.6.6 0 4Q-.6.6-4 0Q-.6-.6 0-4Z"
_DUSK = "#9a8ed0"
_NIGHT = (
    f'<linearGradient id="sky" x2="0" y2="1"><stop offset="0" stop-color="{DARK.table_edge}"/>'
    f'<stop offset="1" stop-color="{_DUSK}"/></linearGradient>'
    '<rect x="5" y="5" width="90" height="90" rx="20" fill="url(#sky)"/>'
    f'<path d="M5 75Q45 62 95 75A20 20 0 0 1 75 95H25A20 20 0 0 1 5 75Z" fill="{DARK.felt}"/>'
    + "".join(
        f'<path transform="translate({x} {y}) scale({size})" d="{_SPARKLE}" fill="{DARK.bright_gold}"/>'
        for x, y, size in ((24, 28, 2), (82, 22, 1.1), (16, 50, 0.9), (84, 56, 0.8))
    )
)


def write_icons(folder: Path) -> None:
    """icon-SIDE.png for Linux, icon.ico for Windows and icon.icns for macOS."""
    icon = _drawn()
    for side in SIDES:
        icon.resize((side, side), Image.Resampling.LANCZOS).save(folder / f"icon-{side}.png")
    icon.save(folder / "icon.ico", sizes=[(side, side) for side in SIDES if side <= 256])
    icon.save(folder / "icon.icns")


def _drawn() -> Image.Image:
    image = QImage(_LARGEST, _LARGEST, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(_LARGEST / 100, _LARGEST / 100)
        paint_svg(painter, QRectF(0, 0, 100, 100), "0 0 100 100", _NIGHT)
        paint_rabbit(painter, QRectF(20, 12, 60, 75), Rabbit.STAR)
    return Image.frombytes("RGBA", (_LARGEST, _LARGEST), bytes(image.constBits()))
