"""One rabbit's total after a turn, with what it gained."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.state import Turn
from dixitdesk.language import Language
from dixitdesk.people import Mood, Person
from dixitdesk.ui.dixit.result.coin import COIN, paint_coin
from dixitdesk.ui.dixit.wording import award_line
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.text import LEFT, Style, least_width, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.kit.themed_window import size_class_of
from dixitdesk.ui.pieces.rabbit import RABBIT_ASPECT, paint_rabbit, score_line

_NAME, _REASONS, _TOTAL = Style(0.85, bold=True), Style(0.78), Style(1.2, bold=True, display=True)
# In ems: the space left and right of the words.
_BEFORE, _AFTER = 2.4, COIN + 0.4
_SLIM_COIN = 1.65


class ScoreChip(PaintedWidget):
    """A small plate with a rabbit, its name, its total and a coin. It may also list the reasons."""

    def __init__(
        self, language: Language, turn: Turn, player: PlayerId, side: Person, *, with_reasons: bool
    ) -> None:
        members, tally = turn.seating.side_of(player), turn.tally
        lines = [award_line(language, each, tally.verdict) for each in tally.awards if each.player in members]
        reasons = ", ".join(lines) or language.translate("DixitBoard", "no points this time")
        self._language, self._side, self._reasons = language, side, reasons if with_reasons else ""
        self._before, self._gain = turn.scores_before[player], tally.points[player]
        self._counts = not turn.deciding
        super().__init__(f"{side.name}, {reasons}, {language.points(self._total(self._gain))}")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        # The points that have landed so far, and whether more may come.
        self.received, self.is_settled = self._gain, True

    @property
    def total(self) -> int:
        """The total that shows now."""
        return self._total(self.received)

    def minimumSizeHint(self) -> QSize:
        words = (
            em(self, 9) if self._reasons else max(em(self, 2), least_width(self, self._side.name, _NAME, 6))
        )
        return QSize(em(self, _BEFORE) + words + em(self, _AFTER), 0)

    def sizeHint(self) -> QSize:
        words = (
            em(self, 14) if self._reasons else max(em(self, 3), least_width(self, self._side.name, _NAME, 12))
        )
        return QSize(em(self, _BEFORE) + words + em(self, _AFTER), 0)

    def heightForWidth(self, width: int) -> int:
        return max(self._coin_side, sum(self._line_heights(width)) + em(self, 0.1))

    def rabbit_box(self) -> QRectF:
        height = min(self.height(), em(self, 2.8))
        return centred(QPointF(em(self, _BEFORE / 2), self.height() / 2), height / RABBIT_ASPECT, height)

    def coin_box(self) -> QRectF:
        return centred(QPointF(self.width() - em(self, _AFTER) / 2, self.height() / 2), self._coin_side)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_rounded_rect(painter, inset(box, 1), em(self, 0.8), THEME.well, faded(THEME.outline, 0.6), 1)
        mood = Mood.CHEERING if self.received else Mood.SULKING if self.is_settled else Mood.WAITING
        paint_rabbit(painter, self.rabbit_box(), self._side.rabbit, mood)
        upper, lower = self._line_heights(self.width())
        top = (self.height() - upper - lower) / 2
        line = QRectF(em(self, _BEFORE), top, self._words_width(self.width()), upper)
        paint_text(painter, line, self._heading(self.total), _NAME, align=LEFT)
        line = QRectF(line.left(), line.bottom(), line.width(), lower)
        if not self._reasons:
            paint_text(painter, line, str(self.total), _TOTAL, THEME.accent, LEFT)
        elif self.is_settled and not self._is_slim:
            paint_text(
                painter, line, self._reasons, _REASONS, THEME.accent if self._gain else THEME.soft_text, LEFT
            )
        if self.received or self.is_settled:
            paint_coin(painter, self.coin_box(), self.received)

    @property
    def _is_slim(self) -> bool:
        """Nobody scrolls a television, so there many totals leave out their reasons to fit."""
        size_class = size_class_of(self)
        return bool(self._reasons) and size_class.large and size_class.short and not size_class.narrow

    @property
    def _coin_side(self) -> int:
        return em(self, _SLIM_COIN if self._is_slim else COIN)

    def _total(self, gain: int) -> int:
        return self._before + (gain if self._counts else 0)

    def _heading(self, total: int) -> str:
        return score_line(self._side, total, self._language) if self._reasons else self._side.name

    def _words_width(self, width: int) -> int:
        return width - em(self, _BEFORE) - em(self, _AFTER)

    def _line_heights(self, width: int) -> tuple[int, int]:
        room = self._words_width(width)
        lower = measure(self, self._reasons, _REASONS, room) if self._reasons else measure(self, "0", _TOTAL)
        return measure(
            self, self._heading(self._total(self._gain)), _NAME, room
        ).height(), 0 if self._is_slim else lower.height()
