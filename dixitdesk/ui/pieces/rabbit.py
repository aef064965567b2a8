"""Paints and names the rabbits. A player is always a colour, a symbol and a name."""

from enum import StrEnum

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.people import Person, Rabbit
from dixitdesk.ui.kit.painting import centred, painted_widget
from dixitdesk.ui.kit.svg import paint_svg
from dixitdesk.ui.kit.text import LEFT, STRONG, Style, measure, paint_text
from dixitdesk.ui.kit.theme import RABBIT_COLOURS, THEME

RABBIT_ASPECT = 1.3

# Each within 10 units of its centre.
_SYMBOLS = {
    Rabbit.CIRCLE: "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0Z",
    Rabbit.TRIANGLE: "M0-10L9.5 7H-9.5Z",
    Rabbit.SQUARE: "M-7.3-7.3H7.3V7.3H-7.3Z",
    Rabbit.DIAMOND: "M0-10.5L8.5 0L0 10.5L-8.5 0Z",
    Rabbit.STAR: "M0-11L2.9-3.9L10.5-3.4L4.6 1.5L6.5 8.9L0 4.8L-6.5 8.9L-4.6 1.5L-10.5-3.4L-2.9-3.9Z",
    Rabbit.HEART: "M0 9.5C-16-1-7-14 0-4.5C7-14 16-1 0 9.5Z",
    Rabbit.MOON: "M2-9.5A9.6 9.6 0 1 0 9 4A8 8 0 0 1 2-9.5Z",
    Rabbit.CROSS: "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z",
    Rabbit.DROP: "M0-11Q7-2 7 3A7 7 0 0 1-7 3Q-7-2 0-11Z",
    Rabbit.LIGHTNING: "M4-11L-8 2H-1L-4 11L8-2.5H1Z",
    Rabbit.CLOVER: "M-3.5-2A4.9 4.9 0 1 1 3.5-2A4.7 4.7 0 1 1 1.2 4.5L3 10H-3L-1.2 4.5A4.7 4.7 0 1 1-3.5-2Z",
    Rabbit.RING: "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0ZM-5 0a5 5 0 1 1 10 0a5 5 0 1 1-10 0Z",
}
_FAR_EAR = "M66 45C62 30 66 10 77 3C86 14 83 34 75 47Z"
_BODY = (
    "M26 126C6 118 8 76 48 68C49 61 52 53 57 48C45 38 37 18 42 5C56 10 65 28 67 43"
    "C82 41 96 54 96 64C96 72 86 77 77 78C83 90 81 104 77 115C88 114 92 121 89 126Z"
)


class Mood(StrEnum):
    """A rabbit's pose and expression."""

    WAITING = "waiting"
    THINKING = "thinking"
    HOPPING = "hopping"
    CHEERING = "cheering"
    SULKING = "sulking"
    CROWNED = "crowned"


def paint_rabbit(
    painter: QPainter, box: QRectF, rabbit: Rabbit, mood: Mood = Mood.WAITING, *, facing_left: bool = False
) -> None:
    colour = QColor(RABBIT_COLOURS[rabbit])
    line = f'stroke="{THEME.ink}" stroke-width="3"'
    paint_svg(
        painter,
        box,
        "0 0 100 130",
        f'<linearGradient id="fur" x1="0.8" y1="0.2" x2="0.1" y2="1">'
        f'<stop offset="0" stop-color="{colour.lighter(112).name()}"/>'
        f'<stop offset=".55" stop-color="{colour.name()}"/>'
        f'<stop offset="1" stop-color="{colour.darker(122).name()}"/></linearGradient>'
        f'<circle cx="12" cy="113" r="10" fill="{THEME.ivory}" {line}/>'
        f'<path d="{_FAR_EAR}" fill="{colour.darker(118).name()}" {line}/>'
        f'<path d="{_BODY}" fill="url(#fur)" {line}/>'
        '<path d="M47 15C54 21 60 32 61 43C53 36 47 25 47 15Z" fill="#ffffff" fill-opacity=".6"/>'
        '<circle cx="74" cy="68" r="5" fill="#ff5c7a" fill-opacity=".35"/>'
        f'<ellipse cx="79" cy="58" rx="3.3" ry="4" fill="{THEME.ink}"/>'
        '<circle cx="80" cy="56.5" r="1.2" fill="#ffffff"/>'
        f'<path d="M91.5 61.5L96 63L94 67Z" fill="{THEME.ink}"/>'
        f'<path d="M77 115Q70 116 68 125" fill="none" {line}/>'
        f'<path transform="translate(46 99) scale(1.6)" d="{_SYMBOLS[rabbit]}" fill="{THEME.ink}"/>',
    )


def paint_token(painter: QPainter, box: QRectF, rabbit: Rabbit) -> None:
    paint_svg(
        painter,
        box,
        "-18 -18 36 36",
        f'<circle r="16.8" fill="{RABBIT_COLOURS[rabbit]}" stroke="{THEME.ink}" stroke-width="2"/>'
        f'<path d="{_SYMBOLS[rabbit]}" fill="{THEME.ink}"/>',
    )


def paint_name_tag(
    painter: QPainter, box: QRectF, rabbit: Rabbit, name: str, style: Style = STRONG, *, centre: bool = True
) -> None:
    """A token and a name side by side."""
    widget = painted_widget()
    indent = token_indent(widget, style)
    if centre:
        width = indent + measure(widget, name, style).width()
        box = centred(box.center(), min(width, box.width()), box.height())
    side = min(box.height(), indent * 0.8)
    paint_token(painter, centred(QPointF(box.left() + indent * 0.4, box.center().y()), side), rabbit)
    paint_text(painter, box.adjusted(indent, 0, 0, 0), name, style, THEME.text, LEFT)


def token_indent(widget: QWidget, style: Style) -> int:
    return round(style.pixels(widget) * 1.9)


def rabbit_name(rabbit: Rabbit, language: Language) -> str:
    return {
        Rabbit.CIRCLE: language.translate("Rabbit", "red rabbit with a circle"),
        Rabbit.TRIANGLE: language.translate("Rabbit", "blue rabbit with a triangle"),
        Rabbit.SQUARE: language.translate("Rabbit", "yellow rabbit with a square"),
        Rabbit.DIAMOND: language.translate("Rabbit", "green rabbit with a diamond"),
        Rabbit.STAR: language.translate("Rabbit", "pink rabbit with a star"),
        Rabbit.HEART: language.translate("Rabbit", "white rabbit with a heart"),
        Rabbit.MOON: language.translate("Rabbit", "purple rabbit with a moon"),
        Rabbit.CROSS: language.translate("Rabbit", "orange rabbit with a cross"),
        Rabbit.DROP: language.translate("Rabbit", "turquoise rabbit with a drop"),
        Rabbit.LIGHTNING: language.translate("Rabbit", "lime rabbit with a lightning bolt"),
        Rabbit.CLOVER: language.translate("Rabbit", "brown rabbit with a clover"),
        Rabbit.RING: language.translate("Rabbit", "grey rabbit with a ring"),
    }[rabbit]


def score_line(person: Person, score: int, language: Language) -> str:
    return language.translate("Rabbit", "{name}: {points}").format(
        name=person.name, points=language.points(score)
    )
