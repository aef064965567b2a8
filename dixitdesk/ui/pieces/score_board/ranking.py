"""The wooden sign that lists everyone's rank and total."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QLinearGradient, QPainter
from PySide6.QtWidgets import QSizePolicy

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.ui.kit.paint_cache import PaintCache
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.svg import paint_svg
from dixitdesk.ui.kit.text import LEFT, RIGHT, SMALL, STRONG, Style, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.kit.themed_window import size_class_of, unscaled_em
from dixitdesk.ui.pieces.rabbit import fitting_name, paint_token
from dixitdesk.ui.pieces.score_board.scores import BoardScores, number_text

_TITLE, _TOTAL = Style(1.2, bold=True, display=True), Style(1.3, bold=True, display=True)
_GAIN, _SMALL_NAME = Style(0.9, bold=True), Style(0.8, bold=True)
# In ems.
_FRAME, _MARGIN, _TITLE_HEIGHT, _RANK, _TOKEN = 0.35, 0.7, 2, 1.4, 1.7
_PARCHMENT, _CROWN_GOLD = "#f3e0b4", "#f2a81e"
_CROWN = "M3 18L1.5 6L7.5 11L12 3.5L16.5 11L22.5 6L21 18Z"


class RankingSign(PaintedWidget):
    """A list of ranks, names, gains and totals. Its size is that of the scores that it is made with."""

    def __init__(self, language: Language, scores: BoardScores) -> None:
        self._title = language.translate("Table", "Scores")
        super().__init__("\n".join([self._title, *scores.lines(language)]))
        self._final = self._shown = scores
        # The texts that may be the widest of their column.
        totals = [each.totals[player] for each in (scores, scores.earlier) for player in scores.people]
        gains = [*filter(None, map(scores.gain, scores.people))]
        self._totals = {number_text(pick(totals)) for pick in (min, max)}
        self._gains = {number_text(pick(gains), plus=True) for pick in (min, max) if gains}
        self._cache = PaintCache(self._paint_sign)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_scores(self, scores: BoardScores) -> None:
        self._shown = scores
        self.update()

    def sizeHint(self) -> QSize:
        names = (measure(self, person.name, STRONG).width() for person in self._final.people.values())
        return QSize(max(em(self, 4.5), *names) + self._beside_name(), 0)

    def heightForWidth(self, width: int) -> int:
        rows = sum(self._row_height(player, width) for player in self._final.people)
        return rows + 2 * unscaled_em(self, _MARGIN) + self._title_height

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self._cache.draw(painter, self, self._shown is self._final)

    def _paint_sign(self, painter: QPainter, box: QRectF) -> None:
        paper = QLinearGradient(box.topLeft(), box.bottomLeft())
        paper.setColorAt(0, QColor(THEME.ivory))
        paper.setColorAt(1, QColor(THEME.ivory if THEME.is_plain else _PARCHMENT))
        paint_rounded_rect(painter, inset(box, 1), em(self, 0.8), THEME.wood, THEME.ink)
        paint_rounded_rect(
            painter, inset(box, unscaled_em(self, _FRAME)), em(self, 0.5), paper, faded(THEME.ink, 0.6)
        )
        line = inset(box, unscaled_em(self, _MARGIN))
        line.setHeight(self._title_height)
        if self._title_height:
            paint_text(painter, line.translated(0, -em(self, 0.15)), self._title, _TITLE, THEME.velvet)
        for player in self._shown.ranked:
            line = QRectF(line.left(), line.bottom(), line.width(), self._row_height(player, self.width()))
            self._paint_row(painter, line, player)

    def _paint_row(self, painter: QPainter, line: QRectF, player: PlayerId) -> None:
        scores, person = self._shown, self._shown.people[player]
        rank = QRectF(line.left(), line.top(), em(self, _RANK), line.height())
        if player in scores.leaders:
            paint_rounded_rect(
                painter, inset(line, -unscaled_em(self, 0.15), 1), em(self, 0.4), THEME.bright_gold
            )
            crown = f'<path d="{_CROWN}" fill="{_CROWN_GOLD}" stroke="{THEME.ink}" stroke-width="1.5"/>'
            paint_svg(painter, centred(rank.center(), em(self, 1.15)), "0 0 24 24", crown)
        else:
            painter.fillRect(QRectF(line.left(), line.top(), line.width(), 1), faded(THEME.wood, 0.25))
            if scores.leaders:
                paint_text(painter, rank, str(scores.rank(player)), SMALL, THEME.ink)
        token = centred(
            QPointF(rank.right() + em(self, _TOKEN * 0.45), line.center().y()),
            min(em(self, 1.3), line.height() * 0.9),
        )
        paint_token(painter, token, person.rabbit)
        gains, totals = self._number_widths()
        name = line.adjusted(em(self, _RANK + _TOKEN), 0, -gains - totals, 0)
        paint_text(
            painter,
            name,
            self._name(player, self.width()),
            self._name_style(player, self.width()),
            THEME.ink,
            LEFT,
        )
        if gains and (gain := scores.gain(player)):
            cell, colour = line.adjusted(0, 0, -totals, 0), THEME.gain if gain > 0 else THEME.loss
            paint_text(painter, cell, number_text(gain, plus=True), _GAIN, colour, RIGHT)
        paint_text(
            painter,
            inset(line, em(self, 0.1), -em(self, 0.2)),
            number_text(scores.totals[player]),
            _TOTAL,
            THEME.ink,
            RIGHT,
        )

    def _number_widths(self) -> tuple[int, int]:
        """The widths of the columns of gains and of totals. A narrow window has no room for the gains."""
        shows_gains = self._gains and not size_class_of(self).narrow
        return (
            max(measure(self, gain, _GAIN).width() for gain in self._gains) + em(self, 0.4)
            if shows_gains
            else 0,
            max(measure(self, total, _TOTAL).width() for total in self._totals) + em(self, 0.6),
        )

    def _beside_name(self) -> int:
        return 2 * unscaled_em(self, _MARGIN) + em(self, _RANK + _TOKEN) + sum(self._number_widths())

    @property
    def _title_height(self) -> int:
        return 0 if size_class_of(self).narrow else em(self, _TITLE_HEIGHT)

    def _name(self, player: PlayerId, width: int) -> str:
        """In a narrow window a long name is shortened, so that more rows are in sight."""
        name, room = self._final.people[player].name, width - self._beside_name()
        return (size_class_of(self).narrow and fitting_name(self, name, _SMALL_NAME, room)) or name

    def _name_style(self, player: PlayerId, width: int) -> Style:
        fits = measure(self, self._name(player, width), STRONG).width() <= width - self._beside_name()
        return STRONG if fits else _SMALL_NAME

    def _row_height(self, player: PlayerId, width: int) -> int:
        name, style = self._name(player, width), self._name_style(player, width)
        least = max(unscaled_em(self, 1.85 if len(self._final.people) <= 6 else 1.6), em(self, 1.2))
        return max(
            least, measure(self, name, style, width - self._beside_name()).height() + unscaled_em(self, 0.1)
        )
