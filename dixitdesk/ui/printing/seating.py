"""Who sits where: by table, and by name."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from dixitdesk.language import Language
from dixitdesk.tournament.documents import SeatingSheet
from dixitdesk.typed_text import unaccented
from dixitdesk.ui.printing.header_footer import Body, body_of, framed, in_parts, subtitled
from dixitdesk.ui.printing.output import Paper
from dixitdesk.ui.printing.page_painter import (
    CENTRE,
    MIST,
    PORTRAIT,
    RIGHT,
    RULE,
    SOFT_INK,
    VIOLET,
    PageDrawing,
    PagePainter,
    TextStyle,
)

_GAP, _CARD_HEAD, _CARD_FOOT, _LEGEND = 44, 125, 16, 60
_SEAT_HEIGHTS = (70, 110)
_NAME_HEIGHTS = (76, 150)


def seating_paper(sheets: Sequence[SeatingSheet], language: Language) -> Paper:
    pages: list[PageDrawing] = []
    for sheet in sheets:
        for kind, bodies in (
            (language.translate("Paper", "The tables"), _by_table(sheet, language)),
            (language.translate("Paper", "Find your table"), _by_name(sheet, language)),
        ):
            pages += framed(subtitled(sheet.heading, kind), bodies, language)
    names = tuple(name for sheet in sheets for table in sheet.tables for name in table)
    return Paper(sheets[0].heading.title if sheets else "", tuple(pages), names=names)


def _by_table(sheet: SeatingSheet, language: Language) -> list[Body]:
    room, seats = body_of(PORTRAIT).height() - _LEGEND, max(map(len, sheet.tables), default=1)
    frame = _CARD_HEAD + _CARD_FOOT + _GAP
    rows = max(1, int(room // (frame + seats * _SEAT_HEIGHTS[0])))
    columns = 2 if len(sheet.tables) <= 2 * rows else 3
    rows = min(rows, max(1, -(-len(sheet.tables) // columns)))
    seat = min(_SEAT_HEIGHTS[1], (room / rows - frame) / seats)

    def paint(numbers: Sequence[int], pen: PagePainter, box: QRectF) -> None:
        width, height = (box.width() + _GAP) / columns, frame + seats * seat
        for place, number in enumerate(numbers):
            row, column = divmod(place, columns)
            card = QRectF(column * width, box.top() + row * height, width - _GAP, height - _GAP)
            _table(pen, card, sheet, number, seat, language)
        legend = QRectF(56, box.top() + -(-len(numbers) // columns) * height - 10, box.width() - 56, _LEGEND)
        pen.star(QPointF(24, legend.center().y()), 20)
        pen.text(legend, language.translate("Paper", "Plays first"), TextStyle(34, colour=SOFT_INK))

    return [partial(paint, part) for part in in_parts(range(len(sheet.tables)), rows * columns)]


def _table(
    pen: PagePainter, card: QRectF, sheet: SeatingSheet, number: int, seat: float, language: Language
) -> None:
    head = QRectF(card.left() + 10, card.top() + 10, card.width() - 20, _CARD_HEAD - 20)
    pen.plate(card, None, RULE, 30)
    pen.plate(head, MIST, None, 22)
    pen.rabbit(QPointF(head.left() + 55, head.bottom() - 8), 88, number)
    title = language.translate("Paper", "Table {number}").format(number=number + 1)
    pen.text(head.adjusted(110, 0, -190, 0), title, TextStyle(56, display=True, colour=VIOLET))
    if number in sheet.accessible:
        mark = QRectF(head.right() - 200, head.top(), 180, head.height())
        pen.text(mark, language.translate("Paper", "Accessible"), TextStyle(30, colour=SOFT_INK), RIGHT)
    for place, name in enumerate(sheet.tables[number]):
        row = QRectF(card.left() + 25, card.top() + _CARD_HEAD + place * seat, card.width() - 50, seat)
        badge = QRectF(row.left(), row.top(), 60, seat)
        if place:
            pen.line(row.topLeft(), row.topRight(), MIST, 3)
            pen.text(badge, str(place + 1), TextStyle(30, colour=SOFT_INK), CENTRE)
        else:
            pen.star(badge.center(), 22)
        pen.text(row.adjusted(75, 2, 0, -2), name, TextStyle(round(20 + seat / 4), bold=not place))


def _by_name(sheet: SeatingSheet, language: Language) -> list[Body]:
    everyone = [(name, number) for number, table in enumerate(sheet.tables, 1) for name in table]
    everyone.sort(key=lambda entry: unaccented(entry[0]))
    room = body_of(PORTRAIT).height() - _LEGEND
    rows = int(room // _NAME_HEIGHTS[0])
    columns = 2 if len(everyone) <= 2 * rows else 3
    rows = min(rows, max(1, -(-len(everyone) // columns)))
    height = min(_NAME_HEIGHTS[1], room / rows)
    size = round(18 + height / 4)

    def paint(entries: Sequence[tuple[str, int]], pen: PagePainter, box: QRectF) -> None:
        width = (box.width() + _GAP) / columns
        for place, (name, table) in enumerate(entries):
            column, row = divmod(place, rows)
            line = QRectF(column * width, box.top() + _LEGEND + row * height, width - _GAP, height)
            if row == 0:
                title = QRectF(line.left() + 20, box.top(), line.width() - 40, _LEGEND)
                pen.text(title, language.translate("Paper", "Name"), TextStyle(32, colour=SOFT_INK))
                pen.text(title, language.translate("Paper", "Table"), TextStyle(32, colour=SOFT_INK), RIGHT)
            if row % 2 == 0:
                pen.plate(line, MIST, None, 16)
            pen.text(line.adjusted(20, 2, -3 * size, -2), name, TextStyle(size))
            pen.text(
                line.adjusted(0, 0, -24, 0), str(table), TextStyle(size + 8, bold=True, colour=VIOLET), RIGHT
            )

    return [partial(paint, part) for part in in_parts(everyone, rows * columns)]
