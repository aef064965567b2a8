"""Paints the list on which people are ticked off at the door."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from dixitdesk.language import Language
from dixitdesk.tournament import wording
from dixitdesk.tournament.changes import TournamentPlayer
from dixitdesk.tournament.documents import Heading
from dixitdesk.tournament.state import Tournament
from dixitdesk.typed_text import unaccented
from dixitdesk.ui.printing.header_footer import body_of, framed, in_parts
from dixitdesk.ui.printing.output import Printout
from dixitdesk.ui.printing.page_painter import MIST, PORTRAIT, SOFT_INK, WHITE, PagePainter, TextStyle

_GAP, _ROW, _BOX, _FEWEST_BLANK = 44, 95, 52, 4


def door_list_printout(state: Tournament, language: Language) -> Printout:
    """In alphabetical order, with blank lines for those who did not sign up."""
    players = sorted(state.players.values(), key=lambda player: unaccented(player.name))
    rows = int(body_of(PORTRAIT).height() // _ROW)
    lines: list[TournamentPlayer | None] = [*players, *[None] * _FEWEST_BLANK]
    lines += [None] * (-len(lines) % rows)

    def about(player: TournamentPlayer) -> str:
        access = language.translate("Organiser", "accessible table") if player.pinned else ""
        return " · ".join(filter(None, (player.group, access)))

    def paint(part: Sequence[TournamentPlayer | None], painter: PagePainter, box: QRectF) -> None:
        width = (box.width() + _GAP) / (len(part) // rows)
        for place, player in enumerate(part):
            column, row = divmod(place, rows)
            line = QRectF(column * width, box.top() + row * _ROW, width - _GAP, _ROW)
            words = line.adjusted(_BOX + 45, 2, -15, -2)
            if player and row % 2 == 0:
                painter.plate(line, MIST, None, 16)
            square = QRectF(line.left() + 20, line.center().y() - _BOX / 2, _BOX, _BOX)
            painter.plate(square, WHITE, SOFT_INK, 8)
            if player is None:
                painter.line(words.bottomLeft() - QPointF(0, 14), words.bottomRight() - QPointF(0, 14))
                continue
            if detail := about(player):
                painter.text(words.adjusted(0, 52, 0, 0), detail, TextStyle(27, colour=SOFT_INK))
                words.setHeight(56)
            name = state.names[player.id].removesuffix(f" ({player.group})")
            painter.text(words, name, TextStyle(38))

    subtitle = " · ".join(
        (language.translate("Door", "Check-in"), wording.player_count(language, len(players)))
    )
    bodies = [partial(paint, part) for part in in_parts(lines, 2 * rows)]
    names = tuple(text for player in players for text in (player.name, player.group))
    return Printout(state.name, tuple(framed(Heading(state.name, subtitle), bodies, language)), names=names)
