"""Paints the standings, over as many pages as they need."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from dixitdesk.language import Language
from dixitdesk.tournament.documents import Standings, StandingsRow
from dixitdesk.tournament.sheets import figure_text
from dixitdesk.ui.printing.header_footer import body_of, framed, in_parts, subtitled
from dixitdesk.ui.printing.output import Printout
from dixitdesk.ui.printing.page_painter import (
    CENTRE,
    LANDSCAPE,
    LEFT,
    MEDALS,
    MIST,
    PORTRAIT,
    RIGHT,
    SOFT_INK,
    VIOLET,
    PagePainter,
    TextStyle,
)

_HEADER, _ROW, _PLACE, _POINTS = 110, 72, 140, 170
_NARROWEST, _WIDEST = 115, 200
_MOST_UPRIGHT, _MOST_ACROSS = 8, 13
_TITLE, _NOTE = TextStyle(27, bold=True, colour=VIOLET), TextStyle(29, colour=SOFT_INK)
_FIGURE = TextStyle(30)


def standings_printout(standings: Standings, language: Language) -> Printout:
    landscape = len(standings.columns) + 2 * standings.has_groups > _MOST_UPRIGHT
    body = body_of(LANDSCAPE if landscape else PORTRAIT)
    notes = "\n".join(standings.notes)
    notes_height = min(body.height() / 2, _NOTE.needs(notes, body.width()).height() + 50) if notes else 0
    parts = in_parts(standings.rows, int((body.height() - _HEADER) // _ROW))
    if (too_many := len(parts[-1]) - int((body.height() - _HEADER - notes_height) // _ROW)) > 0:
        parts[-1:] = parts[-1][:-too_many], parts[-1][-too_many:]

    def paint(columns: Sequence[int], part: int, painter: PagePainter, box: QRectF) -> None:
        _table(painter, box, standings, parts[part], columns, language)
        if part == len(parts) - 1:
            top = box.top() + _HEADER + len(parts[part]) * _ROW
            painter.text(QRectF(0, top + 40, box.width(), max(0, notes_height - 40)), notes, _NOTE, top=True)

    bodies = [
        partial(paint, columns, part)
        for columns in in_parts(range(len(standings.columns)), _MOST_ACROSS)
        for part in range(len(parts))
    ]
    names = tuple(name for row in standings.rows for name in (row.name, row.group))
    pages = tuple(framed(subtitled(standings.heading, standings.legend), bodies, language))
    return Printout(standings.heading.title, pages, landscape, names)


def _cell(row: StandingsRow, column: int, language: Language) -> str:
    text = figure_text(row.figures[column], language, 1)
    return f"({text})" if text and column in row.dropped else text


def _table(
    painter: PagePainter,
    box: QRectF,
    standings: Standings,
    rows: Sequence[StandingsRow],
    columns: Sequence[int],
    language: Language,
) -> None:
    titles = [standings.columns[column] for column in columns]
    longest_words = (max(map(_TITLE.width, title.split()), default=0) for title in titles)
    figure_widths = [
        min(
            _WIDEST,
            max(_NARROWEST, width + 28, *(_FIGURE.width(_cell(row, column, language)) + 28 for row in rows)),
        )
        for column, width in zip(columns, longest_words, strict=True)
    ]
    # Names keep at least a quarter of the page.
    squeeze = min(1, (0.72 * box.width() - _PLACE - _POINTS) / max(1, sum(figure_widths)))
    figure_widths = [width * squeeze for width in figure_widths]
    rest = box.width() - _PLACE - _POINTS - sum(figure_widths)
    club = 0.36 * rest if standings.has_groups else 0
    widths = [_PLACE, rest - club, club, _POINTS, *figure_widths]
    aligns = [CENTRE, LEFT, LEFT, *[RIGHT] * (1 + len(columns))]

    def line(top: float, height: float, cells: Sequence[tuple[str, TextStyle]]) -> None:
        left = box.left()
        for (text, style), width, align in zip(cells, widths, aligns, strict=True):
            if text and width:
                painter.text(QRectF(left + 8, top + 2, width - 24, height - 4), text, style, align)
            left += width

    fixed = [
        language.translate("Printing", "Place"),
        language.translate("Printing", "Name"),
        language.translate("Printing", "Club or family"),
        language.translate("Printing", "Points"),
    ]
    line(box.top(), _HEADER, [(title, _TITLE) for title in (*fixed, *titles)])
    for index, row in enumerate(rows):
        top = box.top() + _HEADER + index * _ROW
        if index % 2 == 0:
            painter.plate(QRectF(box.left(), top, box.width(), _ROW), MIST, None, 14)
        if row.place in MEDALS:
            painter.plate(
                QRectF(box.left() + 20, top + 8, _PLACE - 48, _ROW - 16), MEDALS[row.place], None, 28
            )
        cells = [
            (f"{row.place}=" if row.tied else str(row.place), TextStyle(34, bold=True)),
            (row.name, TextStyle(38, bold=row.place in MEDALS)),
            (row.group, TextStyle(30, colour=SOFT_INK)),
            (figure_text(float(row.points), language, 1), TextStyle(38, bold=True)),
            *((_cell(row, column, language), _FIGURE) for column in columns),
        ]
        line(top, _ROW, cells)
    for index in (index for index, row in enumerate(rows, 1) if row.ends_group):
        under = box.top() + _HEADER + index * _ROW
        painter.line(QPointF(box.left(), under), QPointF(box.right(), under), VIOLET, 8)
