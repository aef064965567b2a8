"""Paints a podium's steps with their rabbits, for a game and for a tournament."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import pi, sin
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPainterStateGuard, QRadialGradient
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from dixitdesk.assets import RESOURCES
from dixitdesk.games.medals import Emblem
from dixitdesk.people import Mood, Rabbit
from dixitdesk.ui.kit.motion import Step, Timeline, eased
from dixitdesk.ui.kit.paint_cache import paint_cached
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect, painted_widget
from dixitdesk.ui.kit.text import SMALL, STRONG, Style, measure, paint_fitted_text, paint_text
from dixitdesk.ui.kit.theme import RABBIT_COLOURS, THEME, em, faded
from dixitdesk.ui.kit.themed_window import theme_of
from dixitdesk.ui.pieces.medal_shelf import ROSETTE_ASPECT, paint_rosette
from dixitdesk.ui.pieces.rabbit import RABBIT_ASPECT, paint_rabbit

_TOWERS = {1: "gold", 2: "silver", 3: "bronze"}
_ENTRANCE_MS = 1800
# The share of the entrance that one step takes to rise.
_RISE = 0.4
# In widths of a step: where the feet stand, where the medal ends, the flowers, and the tallest tower.
_FEET, _MEDAL, _FLOWERS, _TALLEST = 0.11, 0.42, 0.26, 4.2


@dataclass(frozen=True)
class PodiumStep:
    """One step: who stands on it, and what is written on its medal and its plaque."""

    place: int
    medal: str
    rabbit: Rabbit
    # Without a name, there is no plaque.
    name: str = ""
    points: str = ""
    # From 0, while the step is kept empty, to 1, once its rabbit has jumped on to it.
    arrived: float = 1
    rosettes: tuple[Emblem, ...] = ()


def podium_mood(place: int) -> Mood:
    """Nobody sulks at the end of an evening."""
    return Mood.CROWNED if place == 1 else Mood.CHEERING if place in _TOWERS else Mood.WAITING


class RisingPodium(PaintedWidget):
    """Base class of a podium with an entrance, which a click skips."""

    def __init__(self, spoken: str, least: tuple[float, float] = (0, 0)) -> None:
        super().__init__(spoken, least)
        self.progress = 1.0
        self.entrance = Timeline(self, Step(_ENTRANCE_MS, self._set_progress))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.entrance.skip()
        super().mousePressEvent(event)

    def _set_progress(self, progress: float) -> None:
        self.progress = progress
        self.update()


def paint_podium(
    painter: QPainter, box: QRectF, ranked: Sequence[PodiumStep], pitch: float, progress: float = 1
) -> None:
    """The best in the middle, and the rest to left and right in turn. The last place rises first."""
    widget, places = painted_widget(), sorted({step.place for step in ranked}, reverse=True)
    plaque = max(plaque_height(widget, step, pitch) for step in ranked)
    # In a low box the towers grow slim, so that the rabbits keep their room.
    width = min(pitch * 0.97, max(box.height() - plaque, 1) * 0.42)
    lowest = plaque + width * (_MEDAL + _FLOWERS)
    rabbit = min(pitch * RABBIT_ASPECT, (box.height() - lowest) * 0.68 + width * _FEET)
    highest = min(box.height() - rabbit + width * _FEET - box.height() * 0.03, width * _TALLEST)
    plain = theme_of(widget).is_plain
    order = [*ranked[1::2][::-1], *ranked[::2]]
    middles = [box.center().x() + (index - (len(order) - 1) / 2) * pitch for index in range(len(order))]
    if not plain:
        winner = QPointF(middles[order.index(ranked[0])], box.bottom() - highest - rabbit * 0.35)
        paint_cached(painter, box, ("podium", winner), partial(_paint_backdrop, winner - box.topLeft()))
    for step, middle in zip(order, middles, strict=True):
        rank = places.index(step.place) / (len(places) - 1) if len(places) > 1 else 1
        risen = min(max((progress - rank * (0.85 - _RISE)) / _RISE, 0), 1)
        height = lowest + max(highest - lowest, 0) * rank
        tower = QRectF(middle - width / 2, box.bottom() - height, width, height)
        with QPainterStateGuard(painter):
            floor = box.bottom() - (0 if plain else width * 0.09)
            painter.setClipRect(
                QRectF(box.topLeft(), QPointF(box.right(), floor)), Qt.ClipOperation.IntersectClip
            )
            painter.translate(0, round((height + rabbit) * (1 - eased(risen))))
            if risen:
                _paint_step(painter, tower, step, pitch, plain=plain)
                feet = tower.top() + width * _FEET - sin(pi * risen**3) * box.height() * 0.03
                feet -= abs(sin(2 * pi * step.arrived)) * (1 - step.arrived) * rabbit * 0.25
                place = QRectF(middle - pitch / 2, feet - rabbit, pitch, rabbit)
                painter.setOpacity(min(1, 5 * step.arrived))
                paint_rabbit(painter, place, step.rabbit, podium_mood(step.place))
                _paint_rosettes(painter, place, step.rosettes)
    if not plain:
        for middle in middles:
            bed = QRectF(middle - width * 0.6, box.bottom() - width * 0.32, width * 1.2, width * 0.32)
            paint_cached(painter, bed, "podium flowers", partial(_paint_scenery, "flowers"))
        _paint_confetti(painter, box, min(progress, 0.6 + 0.4 * ranked[0].arrived))


def plaque_height(widget: QWidget, step: PodiumStep, pitch: float) -> int:
    if not step.name:
        return 0
    return measure(widget, step.name, STRONG, _plaque_width(widget, pitch)).height() + em(widget, 1.7)


def _plaque_width(widget: QWidget, pitch: float) -> float:
    """Of its words."""
    return max(pitch * 0.7, min(pitch - em(widget, 0.7), em(widget, 6.5)))


def _paint_step(painter: QPainter, tower: QRectF, step: PodiumStep, pitch: float, *, plain: bool) -> None:
    widget, width, won = painted_widget(), tower.width(), step.place == 1
    if plain:
        block = inset(tower.adjusted(0, width * _FEET, 0, 0), 2)
        paint_rounded_rect(painter, block, width * 0.05, THEME.panel, THEME.accent if won else THEME.outline)
    else:
        name = _TOWERS.get(step.place, "stone")
        paint_cached(painter, tower, ("podium tower", name), partial(_paint_scenery, name))
    side, edge = width * 0.3, QColor(THEME.gold).darker(150)
    medal = centred(
        QPointF(tower.center().x(), tower.top() + width * 0.28), side * max(1, len(step.medal) * 0.6), side
    )
    paint_rounded_rect(
        painter, medal, side / 2, THEME.bright_gold if won else THEME.ivory, edge, width * 0.012
    )
    paint_fitted_text(painter, medal, step.medal, side * 0.72, THEME.ink, Style(display=True))
    if step.name:
        across, rim = _plaque_width(widget, pitch), em(widget, 0.22)
        top, height = tower.top() + width * (_MEDAL + 0.04), plaque_height(widget, step, pitch)
        words = QRectF(tower.center().x() - across / 2, top + rim, across, height - 2 * rim)
        paint_rounded_rect(painter, inset(words, -rim), 2 * rim, THEME.ivory, edge, width * 0.012)
        points = words.adjusted(0, words.height() - em(widget, 1.2), 0, 0)
        paint_text(painter, words.adjusted(0, 0, 0, -points.height()), step.name, STRONG, THEME.ink)
        paint_text(painter, points, step.points, SMALL, THEME.ink)


def _paint_rosettes(painter: QPainter, rabbit: QRectF, emblems: Sequence[Emblem]) -> None:
    """Right and left of the rabbit by turns, from its feet up."""
    width = min(rabbit.width() * 0.3, rabbit.height() * 0.45)
    reach = min(rabbit.height() * 0.3 + width / 2, (rabbit.width() - width) / 2)
    for index, emblem in enumerate(emblems):
        centre = QPointF(
            rabbit.center().x() + reach * (-1) ** index, rabbit.bottom() - width * (0.4 + index // 2)
        )
        paint_rosette(painter, centred(centre, width, width * ROSETTE_ASPECT), emblem)


def _paint_backdrop(winner: QPointF, painter: QPainter, box: QRectF) -> None:
    """Rays behind the winner, and the garland."""
    centre = box.topLeft() + winner
    reach = min(winner.x(), box.width() - winner.x(), max(winner.y() * 1.5, 1))
    # The light has faded by the top of the box, where the rays are cut off.
    glow = QPointF(centre.x(), max(centre.y(), box.top() + reach))
    rays, light = QPainterPath(), QRadialGradient(glow, reach, centre)
    for ray in range(14):
        rays.moveTo(centre)
        rays.arcTo(centred(centre, 3 * reach), 90 + (ray + 0.25) * 360 / 14, 180 / 14)
    light.setColorAt(0.1, faded(THEME.gold, 0.6))
    light.setColorAt(1, faded(THEME.gold, 0))
    painter.fillPath(rays, light)
    _paint_scenery("garland", painter, box)


def _paint_confetti(painter: QPainter, box: QRectF, progress: float) -> None:
    """It falls for the winner, and is gone at rest."""
    if not 0.6 < progress < 1:
        return
    scatter, fallen, side = Random(4), (progress - 0.6) / 0.4, box.height() * 0.016
    for colour in [*RABBIT_COLOURS.values()] * 5:
        x = box.center().x() + scatter.uniform(-0.5, 0.5) * box.width() * eased(fallen)
        y = box.top() + box.height() * (0.25 - scatter.uniform(0.2, 1.1) * fallen + fallen**2)
        flutter = abs(sin(scatter.uniform(0, pi) + fallen * 12))
        painter.fillRect(centred(QPointF(x, y), side, side * flutter), faded(colour, 1 - fallen**4))


def _paint_scenery(name: str, painter: QPainter, box: QRectF) -> None:
    """As wide as the box, from its top, and cut off at its bottom."""
    drawing = QSvgRenderer(str(RESOURCES / "podium" / f"{name}.svg"))
    size = QSizeF(drawing.defaultSize()) * (box.width() / drawing.defaultSize().width())
    with QPainterStateGuard(painter):
        painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
        drawing.render(painter, QRectF(box.topLeft(), size))
