"""The velvet curtain, and the rabbit who is called in front of it."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPixmap, QPixmapCache, QRadialGradient

from dixitdesk.people import Rabbit
from dixitdesk.ui.kit.paint_cache import is_fine, paint_cached
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import SMOOTH, blank_pixmap, centred, inset, painting, set_brush_and_pen
from dixitdesk.ui.kit.theme import RABBIT_COLOURS, THEME, faded
from dixitdesk.ui.pieces.backdrop import paint_covering, read_painting
from dixitdesk.ui.pieces.rabbit import paint_rabbit
from dixitdesk.ui.pieces.spark import paint_spark

# How far down the valance's picture its swags meet.
_HEM = 200 / 320
_RAYS = 18
# In pixels. Light may be soft, and a gradient over a large screen's pixels is slow.
_SPOTLIGHT_SIDE = 320
# Each one's place and size, in radii of the spotlight.
_SPARKS = (
    (-0.92, -0.42, 0.2),
    (-1.12, 0.06, 0.11),
    (0.9, -0.56, 0.13),
    (1.08, -0.12, 0.22),
    (0.9, 0.42, 0.1),
)


def paint_curtain(painter: QPainter, box: QRectF, valance: float) -> None:
    """`valance` is how far down that hangs, or 0 for none."""
    painter.fillRect(box, THEME.velvet)
    if not THEME.time_of_day:
        return
    paint_covering(painter, box, "curtain.jpg", anchor=0.7)
    if valance:
        picture = read_painting("valance.webp", box.width())
        painter.drawImage(
            QPointF(0, round(valance - picture.deviceIndependentSize().height() * _HEM)), picture
        )


class SpotlitRabbit(PaintedWidget):
    """A large rabbit in a spotlight of its own colour, by which a child knows whose turn it is."""

    def __init__(self, rabbit: Rabbit, spoken: str) -> None:
        super().__init__(spoken, least=(3, 1.5))
        self._rabbit = rabbit

    def prepare(self, rabbit: Rabbit) -> None:
        """Caches the picture of another rabbit, for the curtain that will call it."""
        pixel = blank_pixmap(self, QSize(1, 1))
        with painting(self, pixel) as painter:
            self._paint(painter, QRectF(self.rect()), rabbit)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self._paint(painter, box, self._rabbit)

    def _paint(self, painter: QPainter, box: QRectF, rabbit: Rabbit) -> None:
        radius = min(box.width(), box.height()) / 2
        centre = QPointF(box.center().x(), box.bottom() - radius)
        if THEME.time_of_day:
            self._paint_spotlight(painter, centre, radius, rabbit)
        paint_rabbit(painter, inset(centred(centre, 2 * radius), 0, radius * 0.04), rabbit)

    def _paint_spotlight(self, painter: QPainter, centre: QPointF, radius: float, rabbit: Rabbit) -> None:
        def paint_light(on: QPainter, disc: QRectF) -> None:
            on.drawPixmap(disc.toRect(), _spotlight(RABBIT_COLOURS[rabbit]))

        # Enlarging it takes 8 ms in a fine window. In another, there is no room to cache it.
        if is_fine(self):
            paint_cached(painter, centred(centre, 2 * radius), ("spotlight", rabbit), paint_light)
        else:
            paint_light(painter, centred(centre, 2 * radius))
        for across, down, side in _SPARKS:
            paint_spark(painter, centre + QPointF(across, down) * radius, side * radius, THEME.bright_gold)


def _spotlight(colour: str) -> QPixmap:
    light = QPixmap()
    if QPixmapCache.find(key := f"spotlight {colour}", light):
        return light
    light = QPixmap(_SPOTLIGHT_SIDE, _SPOTLIGHT_SIDE)
    light.fill(Qt.GlobalColor.transparent)
    disc = QRectF(light.rect())
    glow = QRadialGradient(disc.center(), _SPOTLIGHT_SIDE / 2)
    for stop, tint in ((0.2, faded(THEME.ivory, 0.95)), (0.6, faded(colour, 0.5)), (1, faded(colour, 0))):
        glow.setColorAt(stop, tint)
    rays = QPainterPath()
    for ray in range(_RAYS):
        rays.moveTo(disc.center())
        rays.arcTo(disc, ray * 360 / _RAYS, 160 / _RAYS)
    with QPainter(light) as painter:
        painter.setRenderHints(SMOOTH)
        set_brush_and_pen(painter, glow)
        painter.drawRect(disc)
        painter.drawPath(rays)
    QPixmapCache.insert(key, light)
    return light
