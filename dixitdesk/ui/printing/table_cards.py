"""Paints the tables' number cards, each a page that folds into a tent."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterStateGuard

from dixitdesk.language import Language
from dixitdesk.ui.printing.output import Printout
from dixitdesk.ui.printing.page_painter import CENTRE, GOLD, SOFT_INK, VIOLET, PagePainter, TextStyle


def table_cards_printout(title: str, numbers: Iterable[int], language: Language) -> Printout:
    return Printout(title, tuple(partial(_paint, title, number, language) for number in numbers))


def _paint(title: str, number: int, language: Language, painter: PagePainter) -> None:
    """The upper half is upside down, so that both sides read once the page is folded."""
    page, fold = painter.page, painter.page.center().y()
    for left in range(0, int(page.width()), 60):
        painter.line(QPointF(left, fold), QPointF(left + 30, fold))
    side = QRectF(0, fold + 110, page.width(), fold - 110)
    _side(painter, side, title, number, language)
    with QPainterStateGuard(painter.painter):
        painter.painter.translate(page.bottomRight())
        painter.painter.rotate(180)
        _side(painter, side, title, number, language)


def _side(painter: PagePainter, box: QRectF, title: str, number: int, language: Language) -> None:
    painter.plate(box, None, GOLD, 50, 6)
    word = language.translate("Printing", "Table")
    painter.text(
        QRectF(0, box.top() + 40, box.width(), 170), word, TextStyle(120, display=True, colour=VIOLET), CENTRE
    )
    painter.text(box.adjusted(480, 150, -480, -130), str(number), TextStyle(780, bold=True), CENTRE)
    # The same rabbit as on the table's slips.
    for across, facing_left in ((200, False), (box.width() - 200, True)):
        painter.rabbit(QPointF(across, box.bottom() - 270), 400, number - 1, facing_left=facing_left)
    foot = QRectF(80, box.bottom() - 150, box.width() - 160, 110)
    painter.text(foot, title, TextStyle(70, display=True, colour=SOFT_INK), CENTRE)
