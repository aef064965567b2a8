"""Paints the seating, by table and by name."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from dixitdesk.language import Language
from dixitdesk.tournament.documents import SeatingChart
from dixitdesk.typed_text import unaccented
from dixitdesk.ui.printing.header_footer import Body, body_of, framed, in_parts, subtitled
from dixitdesk.ui.printing.output import Printout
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


def seating_printout(charts: Sequence[SeatingChart], language: Language) -> Printout:
    pages: list[PageDrawing] = []
    for chart in charts:
        for kind, bodies in (
            (language.translate("Printing", "The tables"), _by_table(chart, language)),
            (language.translate("Printing", "Find your table"), _by_name(chart, language)),
        ):
            pages += framed(subtitled(chart.heading, kind), bodies, language)
    names = tuple(name for chart in charts for table in chart.tables for name in table)
    return Printout(charts[0].heading.title if charts else "", tuple(pages), names=names)


def _by_table(chart: SeatingChart, language: Language) -> list[Body]:
    available, seats = body_of(PORTRAIT).height() - _LEGEND, max(map(len, chart.tables), default=1)
    frame = _CARD_HEAD + _CARD_FOOT + _GAP
    rows = max(1, int(available // (frame + seats * _SEAT_HEIGHTS[0])))
    columns = 2 if len(chart.tables) <= 2 * rows else 3
    rows = min(rows, max(1, -(-len(chart.tables) // columns)))
    seat = min(_SEAT_HEIGHTS[1], (available / rows - frame) / seats)

    def paint(numbers: Sequence[int], painter: PagePainter, box: QRectF) -> None:
        width, height = (box.width() + _GAP) / columns, frame + seats * seat
        for place, number in enumerate(numbers):
            row, column = divmod(place, columns)
            card = QRectF(column * width, box.top() + row * height, width - _GAP, height - _GAP)
            _table(painter, card, chart, number, seat, language)
        legend = QRectF(56, box.top() + -(-len(numbers) // columns) * height - 10, box.width() - 56, _LEGEND)
        painter.star(QPointF(24, legend.center().y()), 20)
        painter.text(legend, language.translate("Printing", "Plays first"), TextStyle(34, colour=SOFT_INK))

    return [partial(paint, part) for part in in_parts(range(len(chart.tables)), rows * columns)]


def _table(
    painter: PagePainter, card: QRectF, chart: SeatingChart, number: int, seat: float, language: Language
) -> None:
    head = QRectF(card.left() + 10, card.top() + 10, card.width() - 20, _CARD_HEAD - 20)
    painter.plate(card, None, RULE, 30)
    painter.plate(head, MIST, None, 22)
    painter.rabbit(QPointF(head.left() + 55, head.bottom() - 8), 88, number)
    title = language.translate("Printing", "Table {number}").format(number=number + 1)
    painter.text(head.adjusted(110, 0, -190, 0), title, TextStyle(56, display=True, colour=VIOLET))
    if number in chart.accessible:
        mark = QRectF(head.right() - 200, head.top(), 180, head.height())
        painter.text(
            mark, language.translate("Printing", "Accessible"), TextStyle(30, colour=SOFT_INK), RIGHT
        )
    for place, name in enumerate(chart.tables[number]):
        row = QRectF(card.left() + 25, card.top() + _CARD_HEAD + place * seat, card.width() - 50, seat)
        badge = QRectF(row.left(), row.top(), 60, seat)
        if place:
            painter.line(row.topLeft(), row.topRight(), MIST, 3)
            painter.text(badge, str(place + 1), TextStyle(30, colour=SOFT_INK), CENTRE)
        else:
            painter.star(badge.center(), 22)
        painter.text(row.adjusted(75, 2, 0, -2), name, TextStyle(round(20 + seat / 4), bold=not place))


def _by_name(chart: SeatingChart, language: Language) -> list[Body]:
    everyone = [(name, number) for number, table in enumerate(chart.tables, 1) for name in table]
    everyone.sort(key=lambda entry: unaccented(entry[0]))
    available = body_of(PORTRAIT).height() - _LEGEND
    rows = int(available // _NAME_HEIGHTS[0])
    columns = 2 if len(everyone) <= 2 * rows else 3
    rows = min(rows, max(1, -(-len(everyone) // columns)))
    height = min(_NAME_HEIGHTS[1], available / rows)
    size = round(18 + height / 4)

    def paint(entries: Sequence[tuple[str, int]], painter: PagePainter, box: QRectF) -> None:
        width = (box.width() + _GAP) / columns
        for place, (name, table) in enumerate(entries):
            column, row = divmod(place, rows)
            line = QRectF(column * width, box.top() + _LEGEND + row * height, width - _GAP, height)
            if row == 0:
                title = QRectF(line.left() + 20, box.top(), line.width() - 40, _LEGEND)
                painter.text(title, language.translate("Printing", "Name"), TextStyle(32, colour=SOFT_INK))
                painter.text(
                    title, language.translate("Printing", "Table"), TextStyle(32, colour=SOFT_INK), RIGHT
                )
            if row % 2 == 0:
                painter.plate(line, MIST, None, 16)
            painter.text(line.adjusted(20, 2, -3 * size, -2), name, TextStyle(size))
            painter.text(
                line.adjusted(0, 0, -24, 0), str(table), TextStyle(size + 8, bold=True, colour=VIOLET), RIGHT
            )

    return [partial(paint, part) for part in in_parts(everyone, rows * columns)]
