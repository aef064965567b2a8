"""The strip under the board with each player's points and cubes."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from dixitdesk.games.pasha.view import View
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.presenter import People
from dixitdesk.ui.kit.flow import ACROSS
from dixitdesk.ui.kit.layout import Box, Grow
from dixitdesk.ui.kit.paint_cache import paint_cached
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.text import LEFT, STRONG, Style, least_width, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.pasha.pieces import paint_cube, paint_star
from dixitdesk.ui.pasha.wording import cubes_name, signed
from dixitdesk.ui.pieces.rabbit import paint_name_tag, score_line, token_indent

# In ems.
_SUMS, _PADDING, _NARROWEST, _NARROWEST_NAME = 1.35, 0.2, 4.4, 3.6
_NAME = Style(0.8, bold=True)


class PurseStrip(Box):
    """A plate for each player, in seat order."""

    def __init__(self, language: Language, view: View, people: People) -> None:
        self._plates = {player: PursePlate(language, people[player]) for player in view.players}
        super().__init__(ACROSS, *map(Grow, self._plates.values()), gap=0.1)
        self.update_from(view)

    def update_from(self, view: View) -> None:
        for player, plate in self._plates.items():
            plate.set_state(view.scores[player], view.purses[player].cubes, awaited=player == view.player)


class PursePlate(PaintedWidget):
    """One player's name, points and cubes. It is highlighted during their turn."""

    def __init__(self, language: Language, person: Person) -> None:
        super().__init__()
        self._language, self._person, self._awaited = language, person, False
        self._sums: tuple[int, ...] = ()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)

    def set_state(self, points: int, cubes: int, *, awaited: bool) -> None:
        if ((points, cubes), awaited) == (self._sums, self._awaited):
            return
        self._sums, self._awaited, language = (points, cubes), awaited, self._language
        self.setAccessibleName(f"{score_line(self._person, points, language)}, {cubes_name(language, cubes)}")
        self.update()

    def minimumSizeHint(self) -> QSize:
        name = token_indent(self, _NAME) + least_width(self, self._person.name, _NAME, _NARROWEST_NAME)
        return QSize(max(em(self, _NARROWEST), name + 2 * em(self, _PADDING)), 0)

    def heightForWidth(self, width: int) -> int:
        room = width - 2 * em(self, _PADDING) - token_indent(self, _NAME)
        return measure(self, self._person.name, _NAME, room).height() + em(self, _SUMS + 2 * _PADDING)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shows = self._person.name, self._person.rabbit, self._awaited, self._sums
        paint_cached(painter, box, shows, self._paint_plate)

    def _paint_plate(self, painter: QPainter, box: QRectF) -> None:
        line, width = (THEME.accent, em(self, 0.14)) if self._awaited else (faded(THEME.outline, 0.5), 1)
        paint_rounded_rect(painter, inset(box, 1.5), em(self, 0.6), THEME.panel, line, width)
        inner, height = inset(box, em(self, _PADDING)), em(self, _SUMS)
        paint_name_tag(
            painter, inner.adjusted(0, 0, 0, -height), self._person.rabbit, self._person.name, _NAME
        )
        icon, gap = em(self, 0.95), em(self, 0.12)
        numbers = [signed(each) for each in self._sums]
        widths = [measure(self, number, STRONG).width() for number in numbers]
        x, y = inner.center().x() - sum(widths) / 2 - icon - 2.5 * gap, inner.bottom() - height / 2
        for paint_icon, number, width in zip((paint_star, paint_cube), numbers, widths, strict=True):
            paint_icon(painter, centred(QPointF(x + icon / 2, y), icon))
            paint_text(
                painter, QRectF(x + icon + gap, y - height / 2, width, height), number, STRONG, align=LEFT
            )
            x += icon + width + 4 * gap
