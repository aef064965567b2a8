"""Each player's place at the table: the card that they have put at stake, and their cubes."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha.view import View
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.ui.kit.layout import Grow, row
from dixitdesk.ui.kit.paint_cache import paint_cached
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.text import STRONG, Style, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.pasha.pieces import ability_icon, paint_cube, paint_point_card
from dixitdesk.ui.pasha.wording import card_name, cubes_name
from dixitdesk.ui.pieces.card import ASPECT
from dixitdesk.ui.pieces.rabbit import paint_token

# In ems.
_PIECES = 4.4
_NAME = Style(0.87, bold=True)


def stakes_row(language: Language, view: View, people: Mapping[PlayerId, Person]) -> QWidget:
    order = dict.fromkeys([*view.stakes, *view.queue])
    return row(*(Grow(Stake(language, view, player, people)) for player in order), gap=0.2)


class Stake(PaintedWidget):
    """One player's staked card and cubes."""

    def __init__(
        self, language: Language, view: View, player: PlayerId, people: Mapping[PlayerId, Person]
    ) -> None:
        person = people[player]
        super().__init__()
        self.player, self._language, self._card = player, language, view.stakes.get(player)
        self._laid = (
            language.translate("PashaBoard", "no card yet")
            if self._card is None
            else card_name(language, self._card)
        )
        self._person, self._active = person, player == view.player
        spent = self._card is None or view.second_pass
        self._icon = None if spent else ability_icon(view.stakes[player], view.options.components)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        self._cubes = -1
        self.set_cubes(view.purses[player].cubes)

    def set_cubes(self, cubes: int) -> None:
        if cubes != self._cubes:
            self._cubes = cubes
            self.setAccessibleName(f"{self._person.name}, {self._laid}, {cubes_name(self._language, cubes)}")
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 4.6), 0)

    def heightForWidth(self, width: int) -> int:
        return em(self, _PIECES + 0.3) + measure(self, self._person.name, _NAME, width - 8).height()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shows = self._person.name, self._person.rabbit, self._active, self._card, self._icon, self._cubes
        paint_cached(painter, box, shows, self._paint_place)

    def _paint_place(self, painter: QPainter, box: QRectF) -> None:
        line = THEME.accent if self._active else faded(THEME.outline, 0.5)
        paint_rounded_rect(painter, inset(box, 1), em(self, 0.6), THEME.panel, line, 2 if self._active else 1)
        paint_text(painter, box.adjusted(4, em(self, _PIECES), -4, -em(self, 0.2)), self._person.name, _NAME)
        width, middle_y = em(self, 2.4), box.top() + em(self, 2.25)
        card = QPointF(box.center().x() - em(self, 0.85), middle_y)
        if self._card is None:
            paint_rounded_rect(
                painter, centred(card, width, width * ASPECT), 3, THEME.well, faded(THEME.outline, 0.6), 1
            )
        else:
            paint_point_card(painter, card, width, self._card, icon=self._icon)
        x = box.center().x() + em(self, 1.3)
        paint_token(
            painter, centred(QPointF(x, middle_y - em(self, 1.1)), em(self, 1.6)), self._person.rabbit
        )
        paint_cube(painter, centred(QPointF(x, middle_y + em(self, 0.4)), em(self, 1.15)))
        paint_text(
            painter,
            centred(QPointF(x, middle_y + em(self, 1.55)), em(self, 1.8), em(self, 1.3)),
            str(self._cubes),
            STRONG,
        )
