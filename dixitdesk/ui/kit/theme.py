"""Every colour and size. Lengths are in ems of the window's font, so they follow its size and text scale."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from typing import Literal, cast

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from dixitdesk.assets import RESOURCES
from dixitdesk.people import Rabbit

PLAIN_FAMILY = "Atkinson Hyperlegible"
DISPLAY_FAMILY = "Lora"
# The side of anything that can be pressed: 44 pixels and more.
TARGET = 2.75


class Theme(Struct, frozen=True, eq=False):
    """A set of colours. The defaults are the dark theme."""

    # Which paintings lie behind the pages. None leaves them plain.
    time_of_day: Literal["night", "day"] | None = "night"
    # The table, and what is written on it.
    table_centre: str = "#2a2868"
    table_edge: str = "#12122e"
    panel: str = "#1c1842"
    raised: str = "#353070"
    well: str = "#100e2a"
    outline: str = "#cdb07e"
    text: str = "#fff6e2"
    soft_text: str = "#e0d9f6"
    accent: str = "#f8d88e"
    warning: str = "#ffc4b8"
    focus: str = "#8ff0ff"
    far_hill: str = "#1f505a"
    near_hill: str = "#16383f"
    # The pieces, which look much the same on any table.
    ivory: str = "#fff6e2"
    ink: str = "#1a1330"
    shadow: str = "#18122f"
    gold: str = "#edc672"
    bright_gold: str = "#fbe0a0"
    deep_gold: str = "#a8701e"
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

    @property
    def is_plain(self) -> bool:
        """Whether it does without paintings, textures and shading, as high contrast does."""
        return self.time_of_day is None

    @property
    def night(self) -> "Theme":
        """The theme for what lies on felt or velvet, which is never light."""
        return DARK if self is LIGHT else self

    def palette(self) -> QPalette:
        """The palette for Qt's own controls."""
        palette, role = QPalette(QColor(self.raised), QColor(self.panel)), QPalette.ColorRole
        for roles, colour in (
            ((role.WindowText, role.Text, role.ButtonText), self.text),
            ((role.Base,), self.well),
            ((role.AlternateBase,), self.panel),
            ((role.PlaceholderText,), self.soft_text),
            ((role.Highlight, role.Accent), self.gold),
            ((role.HighlightedText,), self.ink),
        ):
            for each in roles:
                palette.setColor(each, QColor(colour))
        return palette


DARK = Theme()
LIGHT = Theme(
    time_of_day="day",
    table_centre="#fffaee",
    table_edge="#f4ecdc",
    panel="#fffaec",
    raised="#f8e8c0",
    well="#ffffff",
    outline="#74542c",
    text="#21183d",
    soft_text="#3a3166",
    accent="#5e3400",
    warning="#820c20",
    focus="#0046b4",
    far_hill="#cbe6c6",
    near_hill="#addab2",
    stone="#fbf6e8",
)
HIGH_CONTRAST = replace(
    DARK,
    time_of_day=None,
    table_centre="#000000",
    table_edge="#000000",
    panel="#000000",
    raised="#26263a",
    well="#000000",
    outline="#ffffff",
    text="#ffffff",
    soft_text="#ffffff",
    accent="#ffe45c",
    warning="#ffc2b8",
    focus="#3ff4ff",
    far_hill="#123034",
    near_hill="#0a1e21",
    ivory="#ffffff",
    ink="#000000",
    shadow="#000000",
    gold="#ffe45c",
    bright_gold="#fff09c",
    deep_gold="#ffe45c",
    stone="#f2f2f2",
    felt="#08302f",
    felt_edge="#041a1b",
    wood="#c99660",
    board="#000000",
    square="#33142b",
    other_square="#1c0b1a",
    loss="#8f1024",
    gain="#064542",
    velvet="#3c0a1e",
    velvet_fold="#1e0412",
)


class _CurrentTheme:
    """A proxy for the theme that `using` has set."""

    theme = DARK

    def __getattr__(self, colour: str) -> object:
        return getattr(self.theme, colour)


# The colours of the widget that is being painted. Two windows may differ, so read it only while painting.
THEME = cast(Theme, _CurrentTheme())


@contextmanager
def using(theme: Theme) -> Iterator[None]:
    before, _CurrentTheme.theme = _CurrentTheme.theme, theme
    try:
        yield
    finally:
        _CurrentTheme.theme = before


class Tone(Enum):
    """A text's colour by its purpose, for a widget to keep until it is painted."""

    PLAIN = "text"
    SOFT = "soft_text"
    ACCENT = "accent"
    WARNING = "warning"
    # On parchment.
    INK = "ink"

    @property
    def colour(self) -> str:
        return str(getattr(THEME, self.value))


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


def apply_style(application: QApplication) -> None:
    if PLAIN_FAMILY not in QFontDatabase.families():
        for font in (RESOURCES / "fonts").glob("*.ttf"):
            QFontDatabase.addApplicationFont(str(font))
    application.setFont(plain_font(16))
