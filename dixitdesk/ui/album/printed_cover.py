"""The cover of the printed album, and the border of all its pages."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from dixitdesk.language import Language
from dixitdesk.people import Mood, Person
from dixitdesk.storage.album.contents import Evening
from dixitdesk.storage.album.kept_turn import KeptTurn
from dixitdesk.ui.album import wording
from dixitdesk.ui.album.card_printer import CardPrinter
from dixitdesk.ui.album.ornaments import paint_flourish, paint_heart
from dixitdesk.ui.kit.painting import centred, inset
from dixitdesk.ui.pieces.rabbit import paint_rabbit
from dixitdesk.ui.printing.page_painter import (
    CENTRE,
    GOLD,
    SOFT_INK,
    VIOLET,
    PagePainter,
    TextStyle,
)

_MOST_ON_THE_COVER = 8


def paint_border(painter: PagePainter) -> None:
    painter.plate(painter.page, None, GOLD, 50, 4)
    painter.plate(inset(painter.page, 16), None, GOLD, 36, 1.5)
    inner = inset(painter.page, 55)
    for corner in (inner.topLeft(), inner.topRight(), inner.bottomLeft(), inner.bottomRight()):
        painter.star(corner, 20, points=4, waist=0.35)


def paint_cover(
    language: Language,
    evenings: Sequence[Evening],
    turns: Sequence[KeptTurn],
    guests: Sequence[Person],
    cards: CardPrinter,
    painter: PagePainter,
) -> None:
    paint_border(painter)
    middle = painter.page.center().x()
    title = TextStyle(190, display=True, colour=VIOLET)
    painter.text(QRectF(150, 260, 1560, 280), wording.album_title(language), title, CENTRE)
    paint_flourish(painter.painter, centred(QPointF(middle, 600), 760, 80))
    days = dict.fromkeys(wording.day_name(language, each.day) for each in (*evenings[:1], *evenings[-1:]))
    painter.text(
        QRectF(150, 670, 1560, 90), " – ".join(days), TextStyle(54, display=True, colour=SOFT_INK), CENTRE
    )
    latest = list({turn.cards[0].picture: turn.cards[0] for turn in turns if turn.cards[0].picture}.values())[
        -3:
    ]
    for place, card in sorted(enumerate(latest), key=lambda each: -abs(each[0] - (len(latest) - 1) / 2)):
        offset = place - (len(latest) - 1) / 2
        cards.paint(painter, card, QPointF(middle + offset * 470, 1330 + abs(offset) * 60), 520, offset * 10)
    if not latest:
        paint_heart(painter.painter, centred(QPointF(middle, 1330), 520))
    for across, down, radius in (
        (230, 900, 22),
        (1640, 860, 28),
        (330, 1900, 18),
        (1560, 1930, 22),
        (930, 850, 14),
    ):
        painter.star(QPointF(across, down), radius)
    shown = guests[:_MOST_ON_THE_COVER]
    pitch = min(330, 1640 / max(1, len(shown)))
    for place, guest in enumerate(shown):
        x = middle + (place - (len(shown) - 1) / 2) * pitch
        mood = Mood.WAITING if place % 2 else Mood.CHEERING
        paint_rabbit(painter.painter, QRectF(x - pitch * 0.45, 2000, pitch * 0.9, 400), guest.rabbit, mood)
        name = QRectF(x - pitch / 2 + 8, 2420, pitch - 16, 130)
        painter.text(name, guest.name, TextStyle(44, display=True), CENTRE, top=True)
