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
from dixitdesk.ui.kit.layout import cramped
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.text import LEFT, Style, least_width, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.kit.themed_window import size_class_of, target_side, unscaled_em
from dixitdesk.ui.pieces.rabbit import RABBIT_ASPECT, fitting_name, paint_rabbit, paint_token, score_line

_NAME, _REASONS, _TOTAL = Style(0.85, bold=True), Style(0.78), Style(1.2, bold=True, display=True)
# In ems: the space left and right of the words.
_BEFORE, _AFTER = 2.4, COIN + 0.4
_BRIEF_TOTAL = Style(1, bold=True)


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
        if self._is_brief:
            total = measure(self, "0" * len(str(self._total(self._gain))), _BRIEF_TOTAL).width()
            return QSize(self._brief_rabbit + total + unscaled_em(self, 0.5), 0)
        words = (
            em(self, 9) if self._reasons else max(em(self, 2), least_width(self, self._side.name, _NAME, 6))
        )
        return QSize(em(self, _BEFORE) + words + em(self, _AFTER), 0)

    def sizeHint(self) -> QSize:
        if self._is_brief:
            return QSize(self._brief_rabbit + em(self, 2.6 if size_class_of(self).narrow else 5), 0)
        words = (
            em(self, 14) if self._reasons else max(em(self, 3), least_width(self, self._side.name, _NAME, 12))
        )
        return QSize(em(self, _BEFORE) + words + em(self, _AFTER), 0)

    def heightForWidth(self, width: int) -> int:
        if self._is_brief:
            return em(self, 1.3) if size_class_of(self).narrow else target_side(self)
        return max(em(self, COIN), sum(self._line_heights(width)) + em(self, 0.1))

    def rabbit_box(self) -> QRectF:
        if self._is_brief:
            width = self._brief_rabbit * 0.9
            height = width if size_class_of(self).narrow else min(self.height(), width * RABBIT_ASPECT)
            return centred(QPointF(self._brief_rabbit * 0.58, self.height() / 2), width, height)
        height = min(self.height(), em(self, 2.8))
        return centred(QPointF(em(self, _BEFORE / 2), self.height() / 2), height / RABBIT_ASPECT, height)

    def coin_box(self) -> QRectF:
        return centred(QPointF(self.width() - em(self, _AFTER) / 2, self.height() / 2), em(self, COIN))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_rounded_rect(
            painter,
            inset(box, 1),
            min(em(self, 0.8), box.height() / 2),
            THEME.well,
            faded(THEME.outline, 0.6),
            1,
        )
        mood = Mood.CHEERING if self.received else Mood.SULKING if self.is_settled else Mood.WAITING
        if self._is_brief:
            self._paint_briefly(painter, box, mood)
            return
        paint_rabbit(painter, self.rabbit_box(), self._side.rabbit, mood)
        upper, lower = self._line_heights(self.width())
        top = (self.height() - upper - lower) / 2
        line = QRectF(em(self, _BEFORE), top, self._words_width(self.width()), upper)
        paint_text(painter, line, self._heading(self.total), _NAME, align=LEFT)
        line = QRectF(line.left(), line.bottom(), line.width(), lower)
        if not self._reasons:
            paint_text(painter, line, str(self.total), _TOTAL, THEME.accent, LEFT)
        elif self.is_settled:
            paint_text(
                painter, line, self._reasons, _REASONS, THEME.accent if self._gain else THEME.soft_text, LEFT
            )
        if self.received or self.is_settled:
            paint_coin(painter, self.coin_box(), self.received)

    def _paint_briefly(self, painter: QPainter, box: QRectF, mood: Mood) -> None:
        """The total and the gain, and the name above them if there is room for two lines."""
        words = box.adjusted(self.rabbit_box().right(), 0, -unscaled_em(self, 0.3), 0)
        if size_class_of(self).narrow:
            paint_token(painter, self.rabbit_box(), self._side.rabbit)
        else:
            paint_rabbit(painter, self.rabbit_box(), self._side.rabbit, mood)
            if name := fitting_name(self, self._side.name, _NAME, words.width()):
                upper = QRectF(words.left(), words.top(), words.width(), words.height() * 0.48)
                paint_text(painter, upper, name, _NAME, align=LEFT)
                words.setTop(upper.bottom() - unscaled_em(self, 0.1))
        total, gain = str(self.total), f"+{self.received}"
        width, beside = measure(self, total, _BRIEF_TOTAL).width(), measure(self, gain, _REASONS).width()
        paint_text(painter, words, total, _BRIEF_TOTAL, align=LEFT)
        if self.received and width + beside <= words.width():
            words.setLeft(min(words.left() + width + em(self, 0.3), words.right() - beside))
            paint_text(painter, words, gain, _REASONS, THEME.accent, LEFT)

    @property
    def _is_brief(self) -> bool:
        return cramped(size_class_of(self))

    @property
    def _brief_rabbit(self) -> int:
        """The width that the rabbit, or its symbol, takes."""
        return em(self, 1 if size_class_of(self).narrow else 1.9)

    def _total(self, gain: int) -> int:
        return self._before + (gain if self._counts else 0)

    def _heading(self, total: int) -> str:
        return score_line(self._side, total, self._language) if self._reasons else self._side.name

    def _words_width(self, width: int) -> int:
        return width - em(self, _BEFORE) - em(self, _AFTER)

    def _line_heights(self, width: int) -> tuple[int, int]:
        room = self._words_width(width)
        lower = measure(self, self._reasons, _REASONS, room) if self._reasons else measure(self, "0", _TOTAL)
        return measure(self, self._heading(self._total(self._gain)), _NAME, room).height(), lower.height()
