"""A card table: green felt in a wooden rim, above a velvet skirt with golden tassels."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from dixitdesk.ui.kit.painting import inset, paint_rounded_rect, set_brush_and_pen
from dixitdesk.ui.kit.theme import THEME, faded

# In rim widths: how far the wood and the skirt reach below the top, and the width of one swag.
_EDGE, _SKIRT, _SWAG = 1.1, 5.2, 11
_CORNER = 6


def felt_of(table: QRectF, rim: float) -> QRectF:
    """The part of the table on which cards can lie."""
    return inset(table, rim).adjusted(0, 0, 0, -_SKIRT * rim)


def paint_card_table(painter: QPainter, table: QRectF, rim: float) -> None:
    felt = felt_of(table, rim)
    top, wood = inset(felt, -rim), QColor(THEME.wood)
    corner = min(_CORNER * rim, top.height() / 2)
    _paint_skirt(painter, inset(top, rim * 0.25, 0), corner, rim)
    paint_rounded_rect(painter, top.translated(0, _EDGE * rim), corner, wood.darker(170))
    grain = QLinearGradient(top.topLeft(), top.bottomLeft())
    grain.setStops([(0, wood.darker(115)), (1, wood.lighter(125))])
    paint_rounded_rect(painter, top, corner, grain)
    # Qt fills a vertical gradient as fast as one colour, and a radial one several times slower.
    light = QLinearGradient(felt.topLeft(), felt.bottomLeft())
    light.setStops(
        [(0, QColor(THEME.felt_edge)), (0.7, QColor(THEME.felt)), (1, QColor(THEME.felt).darker(115))]
    )
    paint_rounded_rect(painter, felt, corner - rim, light, THEME.gold, rim * 0.16)


def _paint_skirt(painter: QPainter, top: QRectF, corner: float, rim: float) -> None:
    count = max(1, round(top.width() / rim / _SWAG))
    width, hem = top.width() / count, top.bottom() + (_SKIRT - 2.2) * rim
    # At both ends it follows the top's rounded corners upward.
    knots = [
        QPointF(top.left() + index * width, hem - (corner * 0.25 if index in (0, count) else 0))
        for index in range(count + 1)
    ]
    border = QPainterPath(knots[0])
    for knot in knots[1:]:
        border.quadTo(QPointF(knot.x() - width / 2, hem + 3.4 * rim), knot)
    cloth = QPainterPath(border)
    cloth.lineTo(top.right(), top.bottom() - corner)
    cloth.lineTo(top.left(), top.bottom() - corner)
    folds = QLinearGradient(top.left(), 0, top.left() + width / 2, 0)
    folds.setSpread(QLinearGradient.Spread.ReflectSpread)
    folds.setStops([(0, QColor(THEME.velvet_fold)), (1, QColor(THEME.velvet).lighter(120))])
    painter.fillPath(cloth, folds)
    for rise, colour, stroke in ((0, faded(THEME.gold, 1), 0.3), (0.7, faded(THEME.gold, 0.45), 0.1)):
        set_brush_and_pen(painter, None, colour, stroke * rim)
        painter.drawPath(border.translated(0, -rise * rim))
    for knot in knots[1:-1]:
        _paint_tassel(painter, knot, rim)


def _paint_tassel(painter: QPainter, knot: QPointF, rim: float) -> None:
    set_brush_and_pen(painter, THEME.gold, THEME.wood, rim * 0.06)
    painter.drawPolygon([knot, knot + QPointF(-0.5, 2) * rim, knot + QPointF(0.5, 2) * rim])
    painter.drawEllipse(knot + QPointF(0, 0.2 * rim), rim * 0.42, rim * 0.42)
