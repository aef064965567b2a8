"""Paints a numbered track for a table without a board. Each space is large enough for real pawns."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from dixitdesk.language import Language
from dixitdesk.tournament.documents import ScoreTrack
from dixitdesk.ui.printing.header_footer import framed, in_parts, subtitled
from dixitdesk.ui.printing.output import Printout
from dixitdesk.ui.printing.page_painter import (
    CENTRE,
    CREAM,
    GOLD,
    MEDALS,
    VIOLET,
    WHITE,
    PagePainter,
    TextStyle,
)

_MOST_A_PAGE = 45
_PATH = "#cbe6dc"


def track_printout(track: ScoreTrack, language: Language) -> Printout:
    spaces = range(track.spaces + 1)
    pages = -(-len(spaces) // _MOST_A_PAGE)
    parts = in_parts(spaces, -(-len(spaces) // pages))
    heading = subtitled(track.heading, language.translate("Printing", "Score track"))
    bodies = [partial(_paint, part, track.spaces) for part in parts]
    return Printout(track.heading.title, tuple(framed(heading, bodies, language)), landscape=True)


def _paint(spaces: Sequence[int], goal: int, painter: PagePainter, box: QRectF) -> None:
    columns, rows = (8, 4) if len(spaces) <= 32 else (9, 5)
    width, height = box.width() / columns, box.height() / rows
    radius = 0.44 * min(width, height)

    def centre_of(index: int) -> QPointF:
        row, column = divmod(index, columns)
        column = columns - 1 - column if row % 2 else column
        return box.topLeft() + QPointF((column + 0.5) * width, (row + 0.5) * height)

    centres = [centre_of(index) for index in range(len(spaces))]
    path = QPainterPath(centres[0])
    for centre in centres[1:]:
        path.lineTo(centre)
    painter.path(path, None, _PATH, radius * 0.8)
    for space, centre in zip(spaces, centres, strict=True):
        is_marked = space % 5 == 0 or space == goal
        fill = MEDALS[1] if space == goal else CREAM if is_marked else WHITE
        painter.disc(centre, radius, fill, GOLD if is_marked else VIOLET, 8 if is_marked else 4)
        label = QRectF(centre.x() - 0.8 * radius, centre.y() - 0.6 * radius, 1.6 * radius, 1.2 * radius)
        painter.text(label, str(space), TextStyle(round(radius * 0.8), display=True, colour=VIOLET), CENTRE)
        if space == goal:
            painter.star(centre - QPointF(0, 0.68 * radius), 0.18 * radius, VIOLET)
    if spaces[-1] == goal and len(spaces) < columns * rows:
        feet = centre_of(len(spaces)) + QPointF(0, radius)
        painter.rabbit(feet, 2 * radius, 3, facing_left=feet.x() > centres[-1].x())
