"""A card's caption in a cramped window, where the pictures need the height."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.dixit.result.coin import paint_coin
from dixitdesk.ui.dixit.result.facts import Earning
from dixitdesk.ui.kit.painting import centred, paint_rounded_rect
from dixitdesk.ui.kit.text import Style, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, em
from dixitdesk.ui.kit.themed_window import size_class_of, unscaled_em
from dixitdesk.ui.pieces.rabbit import RABBIT_ASPECT

_REASON = Style(0.78)
# The voters' heights, in ems. Lower than a rabbit can be, they show as their symbols.
_LOWEST, _LOWEST_RABBIT, _TALLEST = 0.9, 2, 4.5
# In ems.
_NARROWEST_WITH_RABBITS, _NARROWEST_WITH_COINS, _LARGEST_SYMBOL = 4, 6, 1.4


@dataclass(frozen=True)
class BriefCaption:
    """The places of a caption's parts: a ribbon, a row of voters and, with height to spare, a reason."""

    widget: QWidget
    width: int
    spare_height: int

    @property
    def ribbon_height(self) -> int:
        return max(unscaled_em(self.widget, 1.6), self._line)

    @property
    def height(self) -> int:
        return self._floor + (self._line if self._has_reason else 0)

    @property
    def coin_side(self) -> int:
        """0 where the coins would crowd out the names. The totals show them too."""
        fits = self.width >= em(self.widget, _NARROWEST_WITH_COINS) and self.ribbon_height >= em(
            self.widget, 1.5
        )
        return self.ribbon_height if fits else 0

    @property
    def shows_rabbits(self) -> bool:
        return self._voters_height >= em(self.widget, _LOWEST_RABBIT) and self._is_broad

    def voter_box(self, index: int, count: int, *, beside_coin: bool) -> QRectF:
        """A crowd of symbols takes more lines if it can. Then it moves closer together, and gets smaller."""
        aspect, room = RABBIT_ASPECT if self.shows_rabbits else 1, self.width - self.coin_side * beside_coin

        def width_in(lines: int) -> float:
            return min(
                self._voters_height / lines / aspect, room / (1 + (math.ceil(count / lines) - 1) * 0.7)
            )

        lines = 1 if self.shows_rabbits else max((1, 2, 3), key=lambda each: min(width_in(each), self._line))
        width, across = width_in(lines), math.ceil(count / lines)
        if not self.shows_rabbits:
            width = min(width, em(self.widget, _LARGEST_SYMBOL))
        line, place = divmod(index, across)
        step, height = min(width, (room - width) / max(1, across - 1)), width * aspect
        x = room / 2 + (place - (min(across, count - line * across) - 1) / 2) * step
        top = self._floor - height if self.shows_rabbits else self.ribbon_height + line * height
        return QRectF(x - width / 2, top, width, height)

    def owner_coin(self) -> QRectF:
        side = self.ribbon_height
        return QRectF(self.width - side, 0, side, side)

    def voters_coin(self, count: int) -> QRectF:
        last = self.voter_box(max(count, 1) - 1, max(count, 1), beside_coin=True)
        return centred(QPointF(last.right() + self.coin_side / 2, last.center().y()), self.coin_side)

    def paint_points(
        self, painter: QPainter, for_owner: Earning | None, for_voters: Earning | None, voters: int
    ) -> None:
        for earning, box in ((for_owner, self.owner_coin()), (for_voters, self.voters_coin(voters))):
            if earning and earning.points and self.coin_side:
                paint_coin(painter, box, earning.points)
        # It stands under the voters, and so is theirs if there are any.
        if not (self._has_reason and (told := for_voters or for_owner)):
            return
        width = measure(self.widget, told.reason, _REASON).width() + unscaled_em(self.widget, 0.8)
        if width <= self.width:
            box = centred(QPointF(self.width / 2, self._floor + self._line / 2), width, self._line)
            paint_rounded_rect(painter, box, self._line / 2, THEME.well)
            paint_text(painter, box, told.reason, _REASON, THEME.accent if told.points else THEME.soft_text)

    @property
    def _line(self) -> int:
        return measure(self.widget, " ", _REASON).height()

    @property
    def _lowest(self) -> int:
        return em(self.widget, _LOWEST_RABBIT if size_class_of(self.widget).text_scale == 1 else _LOWEST)

    @property
    def _has_reason(self) -> bool:
        return self.spare_height >= self._line and not size_class_of(self.widget).narrow

    @property
    def _voters_height(self) -> int:
        grown = self._lowest + self.spare_height - (self._line if self._has_reason else 0)
        most = min(em(self.widget, _TALLEST), round(self.width * (0.65 if self._is_broad else 1.3)))
        return max(self._lowest, min(grown, most))

    @property
    def _is_broad(self) -> bool:
        return self.width >= em(self.widget, _NARROWEST_WITH_RABBITS)

    @property
    def _floor(self) -> int:
        return self.ribbon_height + self._voters_height
