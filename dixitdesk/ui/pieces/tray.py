"""A flat dice tray for small illustrations. The one that is played with is in the `dice` package."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from dixitdesk.ui.kit.painting import inset, paint_rounded_rect
from dixitdesk.ui.kit.theme import THEME, faded


def paint_tray(painter: QPainter, box: QRectF, rim: float) -> None:
    felt = QRadialGradient(box.center(), box.width() * 0.6)
    felt.setColorAt(0, QColor(THEME.felt))
    felt.setColorAt(1, QColor(THEME.felt_edge))
    paint_rounded_rect(painter, inset(box, rim / 2), rim * 2.6, felt, THEME.wood, rim)
    paint_rounded_rect(painter, inset(box, rim), rim * 2.1, None, faded(THEME.shadow, 0.45), rim * 0.3)
