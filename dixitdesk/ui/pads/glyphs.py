"""Pictures of a pad's buttons, as each make marks them."""

from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dixitdesk.ui.kit.painting import inset, paint_rounded_rect
from dixitdesk.ui.kit.svg import paint_svg
from dixitdesk.ui.kit.text import paint_fitted_text
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.pads.buttons import Make, PadButton

_GREEN, _RED, _BLUE, _YELLOW, _PINK, _WHITE = "#8be07a", "#ffa094", "#8fc4ff", "#ffe066", "#ffaee0", "#ffffff"


@dataclass(frozen=True)
class Glyph:
    """A button's picture. It is its label in letters, unless it has SVG path data on a grid of 24 by 24."""

    label: str
    colour: str = _WHITE
    path: str = ""


_SHARED = {
    PadButton.LEFT: Glyph("←", path="M18 12H6M11 7L6 12L11 17"),
    PadButton.UP: Glyph("↑", path="M12 18V6M7 11L12 6L17 11"),
    PadButton.RIGHT: Glyph("→", path="M6 12H18M13 7L18 12L13 17"),
    PadButton.DOWN: Glyph("↓", path="M12 6V18M7 13L12 18L17 13"),
    PadButton.START: Glyph("☰", path="M7 8H17M7 12H17M7 16H17"),
    PadButton.SELECT: Glyph("⧉", path="M6 7H14V13H6ZM18 11V17H10"),
    PadButton.LEFT_STICK: Glyph("L3"),
    PadButton.RIGHT_STICK: Glyph("R3"),
    PadButton.STICK_LEFT: Glyph("L←"),
    PadButton.STICK_UP: Glyph("L↑"),
    PadButton.STICK_RIGHT: Glyph("L→"),
    PadButton.STICK_DOWN: Glyph("L↓"),
}
_OWN = {
    Make.XBOX: {
        PadButton.A: Glyph("A", _GREEN),
        PadButton.B: Glyph("B", _RED),
        PadButton.X: Glyph("X", _BLUE),
        PadButton.Y: Glyph("Y", _YELLOW),
        PadButton.LEFT_SHOULDER: Glyph("LB"),
        PadButton.RIGHT_SHOULDER: Glyph("RB"),
        PadButton.LEFT_TRIGGER: Glyph("LT"),
        PadButton.RIGHT_TRIGGER: Glyph("RT"),
        PadButton.LEFT_STICK: Glyph("LS"),
        PadButton.RIGHT_STICK: Glyph("RS"),
    },
    Make.PLAYSTATION: {
        PadButton.A: Glyph("✕", _BLUE, "M7.5 7.5L16.5 16.5M16.5 7.5L7.5 16.5"),
        PadButton.B: Glyph("○", _RED, "M6.5 12a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0"),
        PadButton.X: Glyph("□", _PINK, "M7.3 7.3H16.7V16.7H7.3Z"),
        PadButton.Y: Glyph("△", _GREEN, "M12 6L17.6 15.8H6.4Z"),
        PadButton.LEFT_SHOULDER: Glyph("L1"),
        PadButton.RIGHT_SHOULDER: Glyph("R1"),
        PadButton.LEFT_TRIGGER: Glyph("L2"),
        PadButton.RIGHT_TRIGGER: Glyph("R2"),
    },
    # SDL names these by their labels, and not by their places.
    Make.SWITCH: {
        PadButton.A: Glyph("A"),
        PadButton.B: Glyph("B"),
        PadButton.X: Glyph("X"),
        PadButton.Y: Glyph("Y"),
        PadButton.LEFT_SHOULDER: Glyph("L"),
        PadButton.RIGHT_SHOULDER: Glyph("R"),
        PadButton.LEFT_TRIGGER: Glyph("ZL"),
        PadButton.RIGHT_TRIGGER: Glyph("ZR"),
        PadButton.START: Glyph("+", path="M12 7V17M7 12H17"),
        PadButton.SELECT: Glyph("−", path="M7 12H17"),
    },
}


def glyph_of(button: PadButton, make: Make) -> Glyph:
    return _OWN[make].get(button) or _SHARED[button]


def glyphs_of(buttons: Mapping[Make, PadButton]) -> list[Glyph]:
    """Those of each make's button, in a fixed order. Makes that mark it alike share one."""
    glyphs: dict[str, Glyph] = {}
    for glyph in (glyph_of(buttons[make], make) for make in Make if make in buttons):
        glyphs.setdefault(glyph.label, glyph)
    return list(glyphs.values())


def paint_glyph(painter: QPainter, box: QRectF, glyph: Glyph) -> None:
    """Fills a square box."""
    side = box.height()
    paint_rounded_rect(painter, inset(box, side * 0.03), side / 2, THEME.ink, glyph.colour, side * 0.06)
    if glyph.path:
        path = f'<path d="{glyph.path}" fill="none" stroke="{glyph.colour}" stroke-width="2.2"/>'
        paint_svg(painter, box, "0 0 24 24", path)
    else:
        paint_fitted_text(
            painter, box, glyph.label, side * (0.78 if len(glyph.label) == 1 else 0.61), glyph.colour
        )
