"""A four-pointed star, which decorates pieces and scenery."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from dixitdesk.ui.kit.painting import centred
from dixitdesk.ui.kit.svg import paint_svg
from dixitdesk.ui.kit.theme import THEME


def paint_spark(painter: QPainter, centre: QPointF, side: float, colour: str | None = None) -> None:
    star = f'<path d="M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z" fill="{colour or THEME.gold}"/>'
    paint_svg(painter, centred(centre, side), "-10 -10 20 20", star)
