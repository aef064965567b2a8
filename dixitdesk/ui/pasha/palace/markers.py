"""Paints what a round puts on the board: lit windows, stacks of rabbits, and the line to beat."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF, QRadialGradient

from dixitdesk.games.pasha.squares import MISS, Square
from dixitdesk.people import Person
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.paint_cache import paint_cached
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect, painted_widget, set_brush_and_pen
from dixitdesk.ui.kit.text import Style, measure, paint_text
from dixitdesk.ui.kit.theme import RABBIT_COLOURS, THEME, em, faded
from dixitdesk.ui.pasha.palace.places import PalacePlaces
from dixitdesk.ui.pieces.rabbit import RABBIT_ASPECT

# In storeys.
_RABBIT, _STACKED_RABBIT, _STACK_RISE = 1.25, 1.08, 0.34
_LAMPLIGHT = "#f89c30"
_NAME = Style(0.78, bold=True)


class Perch(NamedTuple):
    """Where a rabbit's feet are, and how tall it is."""

    feet: QPointF
    height: float

    @property
    def box(self) -> QRectF:
        return centred(self.feet - QPointF(0, self.height / 2), self.height / RABBIT_ASPECT, self.height)


def perches(places: PalacePlaces, square: Square, count: int) -> list[Perch]:
    """For a stack, strongest first. It is a staircase that rises to the right, so that everyone shows."""
    sill, storey = places.sill(square), places.storey
    if count == 1:
        return [Perch(sill, storey * _RABBIT)]
    width = min(places.square(square).width() * (0.46 if count == 2 else 0.72), storey * 0.7 * (count - 1))
    heights = [1 - index / (count - 1) for index in range(count)]
    return [
        Perch(sill + QPointF((up - 0.5) * width, -up * storey * _STACK_RISE), storey * _STACKED_RABBIT)
        for up in heights
    ]


def paint_steps(painter: QPainter, places: PalacePlaces, square: Square, stack: Sequence[Perch]) -> None:
    """The golden steps that a stack stands on."""
    floor = places.sill(square).y() + places.storey * 0.06
    for feet, height in stack:
        step = QRectF(feet.x() - height * 0.29, feet.y() - 1, height * 0.58, floor - feet.y())
        paint_rounded_rect(painter, step, height * 0.04, THEME.gold, THEME.ink, 1)


def paint_lamplight(painter: QPainter, places: PalacePlaces, square: Square) -> None:
    """The glow of a window that someone stands at."""

    def paint(on: QPainter, box: QRectF) -> None:
        glow = QRadialGradient(box.center(), box.width() / 2)
        for stop, colour, opacity in ((0.3, THEME.gold, 1), (0.6, _LAMPLIGHT, 0.8), (1, _LAMPLIGHT, 0)):
            glow.setColorAt(stop, faded(colour, opacity))
        set_brush_and_pen(on, glow)
        on.drawEllipse(box)

    paint_cached(painter, centred(places.square(square).center(), places.storey * 1.3), "lamplight", paint)


def paint_name(painter: QPainter, places: PalacePlaces, square: Square, count: int, person: Person) -> None:
    """Names the top of a stack of `count`. A name that is too long is left to the colour and the symbol."""
    widget, place = painted_widget(), places.square(square)
    size = measure(widget, person.name, _NAME)
    centre = QPointF(place.center().x(), place.bottom() + size.height() * 0.25)
    if square == MISS:
        # Nothing lies under the pond, so the name floats beside the rabbit.
        place.setLeft(perches(places, square, count)[0].box.right() + em(widget, 0.4))
        centre = QPointF(place.left() + size.width() / 2, place.center().y() + places.storey * 0.2)
    if size.width() + em(widget, 0.4) > place.width() or size.height() > places.storey * 0.45:
        return
    tag = centred(centre, size.width() + em(widget, 0.7), size.height())
    paint_rounded_rect(painter, tag, tag.height() / 2, THEME.ink, RABBIT_COLOURS[person.rabbit], 2)
    paint_text(painter, tag, person.name, _NAME, THEME.ivory)


def paint_line_to_beat(painter: QPainter, places: PalacePlaces, weakest: Square) -> None:
    """A golden line under `weakest` and under every square that is stronger."""
    if weakest == MISS:
        return
    place, across, thickness = places.square(weakest), places.square(MISS), places.storey * 0.07
    knots = [place.bottomLeft(), QPointF(across.right(), place.bottom())]
    if weakest.column > 1:
        knots = [QPointF(across.left(), place.top()), place.topLeft(), *knots]
    for colour, width in ((THEME.ink, 1.9), (THEME.gold, 1.1)):
        set_brush_and_pen(painter, None, colour, thickness * width)
        painter.drawPolyline(QPolygonF(knots))
    badge = centred(knots[-1] - QPointF(0, places.storey * 0.16), places.storey * 0.4)
    paint_rounded_rect(painter, badge, badge.width() / 2, THEME.gold, THEME.ink, thickness * 0.4)
    paint_icon(painter, inset(badge, badge.width() * 0.14), Icon.UP, THEME.ink)
