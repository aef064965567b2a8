"""Paints the header and the footer that most pages share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF

from dixitdesk.language import Language
from dixitdesk.tournament.documents import Heading
from dixitdesk.ui.printing.page_painter import (
    GOLD,
    RIGHT,
    SOFT_INK,
    VIOLET,
    PageDrawing,
    PagePainter,
    TextStyle,
)

_HEAD, _FOOT = 270, 70
# Paints a page's own part, in the box between header and footer.
Body = Callable[[PagePainter, QRectF], None]
_T = TypeVar("_T")


def body_of(page: QRectF) -> QRectF:
    return page.adjusted(0, _HEAD, 0, -_FOOT)


def framed(heading: Heading, bodies: Sequence[Body], language: Language) -> list[PageDrawing]:
    def paint(number: int, painter: PagePainter) -> None:
        width, foot = painter.page.width(), QRectF(0, painter.page.bottom() - 40, painter.page.width(), 40)
        painter.text(
            QRectF(0, 0, width - 420, 135), heading.title, TextStyle(84, display=True, colour=VIOLET)
        )
        painter.text(QRectF(0, 135, width - 420, 75), heading.subtitle, TextStyle(46, colour=SOFT_INK))
        painter.line(QPointF(0, 225), QPointF(width, 225), GOLD, 4)
        for rabbit, (across, height) in enumerate(((310, 105), (200, 135), (70, 170))):
            painter.rabbit(QPointF(width - across, 226), height, 2 - rabbit, facing_left=rabbit == 2)
        for across, down, radius in ((335, 60, 13), (250, 30, 20), (165, 48, 10)):
            painter.star(QPointF(width - across, down), radius)
        bodies[number](painter, body_of(painter.page))
        painter.text(foot, "DixitDesk", TextStyle(26, colour=SOFT_INK))
        if len(bodies) > 1:
            count = language.translate("Printing", "Page {page} of {pages}")
            painter.text(
                foot, count.format(page=number + 1, pages=len(bodies)), TextStyle(26, colour=SOFT_INK), RIGHT
            )

    return [partial(paint, number) for number in range(len(bodies))]


def subtitled(heading: Heading, kind: str) -> Heading:
    return Heading(heading.title, " · ".join(filter(None, (heading.subtitle, kind))))


def in_parts(items: Sequence[_T], most: int) -> list[Sequence[_T]]:
    """Nothing at all still makes one part, so that there is a page."""
    return [items[start : start + most] for start in range(0, max(1, len(items)), most)]
