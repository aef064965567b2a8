"""Paints and names the rabbits. A player is always a colour, a symbol and a name."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterStateGuard
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from dixitdesk.assets import RESOURCES
from dixitdesk.language import Language
from dixitdesk.people import Mood, Person, Rabbit
from dixitdesk.people import rabbit_name as rabbit_name
from dixitdesk.ui.kit.paint_cache import paint_cached
from dixitdesk.ui.kit.painting import centred, painted_widget
from dixitdesk.ui.kit.svg import paint_svg
from dixitdesk.ui.kit.text import LEFT, STRONG, Style, measure, paint_text
from dixitdesk.ui.kit.theme import RABBIT_COLOURS, THEME

RABBIT_ASPECT = 1.3

# Each within 10 units of its centre.
SYMBOLS = {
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


def paint_rabbit(
    painter: QPainter, box: QRectF, rabbit: Rabbit, mood: Mood = Mood.WAITING, *, facing_left: bool = False
) -> None:
    """As large as fits, standing on the middle of the box's bottom edge. Hopping, it faces right."""

    def paint(on: QPainter, place: QRectF) -> None:
        with QPainterStateGuard(on):
            if facing_left:
                on.translate(2 * place.center().x(), 0)
                on.scale(-1, 1)
            _drawing(rabbit, mood).render(on, place)

    height = min(box.height(), box.width() * RABBIT_ASPECT)
    width = height / RABBIT_ASPECT
    place = QRectF(box.center().x() - width / 2, box.bottom() - height, width, height)
    paint_cached(painter, place, (rabbit, mood, facing_left), paint, pin=True)


@lru_cache(maxsize=24)
def _drawing(rabbit: Rabbit, mood: Mood) -> QSvgRenderer:
    return QSvgRenderer(str(RESOURCES / "rabbits" / f"{rabbit}-{mood}.svg"))


def paint_token(painter: QPainter, box: QRectF, rabbit: Rabbit) -> None:
    paint_svg(
        painter,
        box,
        "-18 -18 36 36",
        f'<circle r="16.8" fill="{RABBIT_COLOURS[rabbit]}" stroke="{THEME.ink}" stroke-width="2"/>'
        f'<path d="{SYMBOLS[rabbit]}" fill="{THEME.ink}"/>',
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


def fitting_name(widget: QWidget, name: str, style: Style, width: float) -> str:
    """The name if it fits on one line, or else its first word, or else nothing."""
    first = " & ".join(each.split()[0] for each in name.split(" & ") if each.strip())
    names = name, first, " & ".join(each.partition("-")[0] or each for each in first.split(" & "))
    return next((each for each in names if measure(widget, each, style).width() <= width), "")


def token_indent(widget: QWidget, style: Style) -> int:
    return round(style.pixels(widget) * 1.9)


def score_line(person: Person, score: int, language: Language) -> str:
    return language.translate("Rabbit", "{name}: {points}").format(
        name=person.name, points=language.points(score)
    )
