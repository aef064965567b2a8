"""Every colour and size. Lengths are in ems of the window's font, so they follow its size and text scale."""

from dataclasses import dataclass

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from dixitdesk.assets import RESOURCES
from dixitdesk.storage.people import Rabbit

PLAIN_FAMILY = "Atkinson Hyperlegible"
DISPLAY_FAMILY = "Lora"
# The side of anything that can be pressed: 44 pixels and more.
TARGET = 2.75


@dataclass(frozen=True)
class Theme:
    text_scale: float = 1
    table_centre: str = "#372863"
    table_edge: str = "#17112e"
    panel: str = "#251c4a"
    raised: str = "#3a2e6c"
    well: str = "#18122f"
    outline: str = "#8d80c4"
    text: str = "#fff6e2"
    soft_text: str = "#d3c9f2"
    ink: str = "#1a1330"
    gold: str = "#edc672"
    bright_gold: str = "#fbe0a0"
    warning: str = "#ffb3a3"
    focus: str = "#8ff0ff"
    far_hill: str = "#1f505a"
    near_hill: str = "#16383f"
    stone: str = "#ddd6c4"
    felt: str = "#1c6a66"
    felt_edge: str = "#0f3c40"
    wood: str = "#8f5d34"
    board: str = "#35193a"
    square: str = "#58284a"
    other_square: str = "#482242"
    loss: str = "#b3283c"
    gain: str = "#14605c"
    velvet: str = "#701c3c"
    velvet_fold: str = "#380c26"

    def em_for(self, window: QSize) -> int:
        """18 pixels at 1024x640 and 27 at 1080p.

        Text grows slower than the window, so cards gain the rest.
        """
        growth = min(window.width() / 1024, window.height() / 640)
        return max(16, round(18 * float(growth**0.8) * self.text_scale))


THEME = Theme()

RABBIT_COLOURS = {
    Rabbit.CIRCLE: "#f47c5e",
    Rabbit.TRIANGLE: "#6cc0f2",
    Rabbit.SQUARE: "#f6dc52",
    Rabbit.DIAMOND: "#52cc9e",
    Rabbit.STAR: "#e8a2dc",
    Rabbit.HEART: "#fbf4ea",
    Rabbit.MOON: "#a48cf4",
    Rabbit.CROSS: "#fba83c",
    Rabbit.DROP: "#a2eef0",
    Rabbit.LIGHTNING: "#b6e05a",
    Rabbit.CLOVER: "#c4966c",
    Rabbit.RING: "#a9b0bf",
}


def em(widget: QWidget, count: float = 1) -> int:
    return round(widget.font().pixelSize() * count)


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def plain_font(pixels: int) -> QFont:
    font = QFont(PLAIN_FAMILY)
    font.setPixelSize(pixels)
    return font


def dress(application: QApplication) -> None:
    """Gives Qt's own controls and dialogs the theme too."""
    if PLAIN_FAMILY not in QFontDatabase.families():
        for font in (RESOURCES / "fonts").glob("*.ttf"):
            QFontDatabase.addApplicationFont(str(font))
    application.setStyle("Fusion")
    application.setFont(plain_font(16))
    palette = QPalette(QColor(THEME.raised), QColor(THEME.panel))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText), THEME.text),
        ((role.Base,), THEME.well),
        ((role.AlternateBase,), THEME.panel),
        ((role.PlaceholderText,), THEME.outline),
        ((role.Highlight, role.Accent), THEME.gold),
        ((role.HighlightedText,), THEME.ink),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(THEME.outline))
    application.setPalette(palette)
