"""Paints the certificates."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from dixitdesk.language import Language
from dixitdesk.people import Mood
from dixitdesk.tournament.documents import Certificate
from dixitdesk.ui.printing.output import Printout
from dixitdesk.ui.printing.page_painter import (
    CENTRE,
    CREAM,
    GOLD,
    MEDALS,
    SOFT_INK,
    VIOLET,
    WHITE,
    PagePainter,
    TextStyle,
)

_FAR_HILL, _NEAR_HILL, _RIBBON, _LILAC = "#e6f3ee", "#cbe6dc", "#7d68c4", "#ded6f7"
# From the nearer side of the page, down from its top, and the radius.
_STARS = ((170, 190, 26), (390, 140, 15), (300, 470, 19), (140, 600, 13), (520, 300, 12), (190, 930, 17))


def certificates_printout(certificates: Sequence[Certificate], language: Language) -> Printout:
    pages = tuple(partial(_paint, each, number, language) for number, each in enumerate(certificates))
    title = certificates[0].heading.title if certificates else ""
    return Printout(title, pages, landscape=True, display_names=tuple(each.name for each in certificates))


def _paint(certificate: Certificate, number: int, language: Language, painter: PagePainter) -> None:
    def centred(top: float, height: float, text: str, style: TextStyle, margin: float = 560) -> None:
        painter.text(QRectF(margin, top, painter.page.width() - 2 * margin, height), text, style, CENTRE)

    _scenery(painter)
    _rabbits(painter, number, certificate.place)
    middle = painter.page.center().x()
    centred(130, 150, certificate.heading.title, TextStyle(72, display=True, colour=VIOLET))
    centred(280, 70, certificate.heading.subtitle, TextStyle(44, colour=SOFT_INK))
    centred(
        380, 240, language.translate("Printing", "Certificate"), TextStyle(176, display=True, colour=GOLD)
    )
    centred(630, 70, language.translate("Printing", "awarded to"), TextStyle(48, colour=SOFT_INK))
    centred(715, 240, certificate.name, TextStyle(160, display=True), margin=260)
    painter.line(QPointF(middle - 620, 990), QPointF(middle - 50, 990), GOLD, 3)
    painter.line(QPointF(middle + 50, 990), QPointF(middle + 620, 990), GOLD, 3)
    painter.star(QPointF(middle, 990), 24)
    centred(1025, 120, _achievement(certificate, language), TextStyle(70, display=True, colour=VIOLET))
    _medal(painter, QPointF(middle, 1365), certificate.place)
    painter.line(QPointF(1830, 1400), QPointF(2450, 1400), SOFT_INK)
    painter.text(
        QRectF(1830, 1405, 620, 55),
        language.translate("Printing", "Signature"),
        TextStyle(34, colour=SOFT_INK),
        CENTRE,
    )


def _achievement(certificate: Certificate, language: Language) -> str:
    if certificate.place is None:
        return language.translate("Printing", "for taking part")
    words = {
        1: language.translate("Printing", "for first place"),
        2: language.translate("Printing", "for second place"),
        3: language.translate("Printing", "for third place"),
    }.get(
        certificate.place, language.translate("Printing", "for place {place}").format(place=certificate.place)
    )
    if certificate.players:
        words = language.translate("Printing", "{place} out of {players}").format(
            place=words, players=certificate.players
        )
    return (
        language.translate("Printing", "{place}, shared").format(place=words) if certificate.tied else words
    )


def _scenery(painter: PagePainter) -> None:
    inner, frame = painter.page.adjusted(28, 28, -28, -28), QPainterPath()
    frame.addRoundedRect(inner, 36, 36)
    for colour, (left, first, second, right) in (
        (_FAR_HILL, (1640, 1720, 1420, 1580)),
        (_NEAR_HILL, (1620, 1470, 1830, 1700)),
    ):
        hill = QPainterPath(QPointF(0, left))
        hill.cubicTo(900, first, 1800, second, painter.page.right(), right)
        hill.lineTo(painter.page.bottomRight())
        hill.lineTo(painter.page.bottomLeft())
        painter.path(hill.intersected(frame), colour)
    painter.plate(painter.page, None, VIOLET, 60, 6)
    painter.path(frame, None, GOLD, 4)
    for across, down, radius in _STARS:
        painter.star(QPointF(across, down), radius)
        painter.star(QPointF(painter.page.right() - across + 20, down + 330), radius * 0.9)
    painter.disc(QPointF(2440, 270), 125, MEDALS[1])
    painter.disc(QPointF(2385, 230), 112, WHITE)


def _rabbits(painter: PagePainter, number: int, place: int | None) -> None:
    """Every page has another rabbit in front, and a winner's wears the crown."""
    painter.rabbit(QPointF(290, 1660), 380, number + 1, Mood.HOPPING)
    painter.rabbit(QPointF(760, 1760), 600, number, Mood.CROWNED if place == 1 else Mood.CHEERING)
    painter.rabbit(QPointF(2050, 1790), 300, number + 2, Mood.CHEERING)
    painter.rabbit(QPointF(2400, 1780), 300, number + 3, Mood.HOPPING, facing_left=True)


def _medal(painter: PagePainter, centre: QPointF, place: int | None) -> None:
    for side in (-1, 1):
        ribbon = QPainterPath()
        corners = ((5, 60), (105, 30), (185, 300), (115, 270), (75, 335))
        ribbon.addPolygon(QPolygonF([centre + QPointF(side * across, down) for across, down in corners]))
        painter.path(ribbon, _RIBBON)
    colour = MEDALS.get(place or 0, _LILAC)
    painter.star(centre, 180, colour, points=28, waist=0.9)
    painter.disc(centre, 132, CREAM if place == 1 else WHITE, GOLD if place == 1 else _RIBBON, 4)
    if place is None:
        painter.star(centre, 85)
    else:
        box = QRectF(centre.x() - 105, centre.y() - 110, 210, 220)
        painter.text(box, str(place), TextStyle(150, bold=True, colour=VIOLET), CENTRE)
