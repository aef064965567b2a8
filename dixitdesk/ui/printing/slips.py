"""Paints the slip on which a table keeps its score."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from dixitdesk.games.tournament_rules import SlipText
from dixitdesk.language import LANGUAGE_NAMES, Language
from dixitdesk.tournament.documents import Slip
from dixitdesk.ui.printing.header_footer import in_parts
from dixitdesk.ui.printing.output import Printout
from dixitdesk.ui.printing.page_painter import (
    CENTRE,
    CREAM,
    GOLD,
    MIST,
    RIGHT,
    RULE,
    SOFT_INK,
    VIOLET,
    PagePainter,
    TextStyle,
)

_MOST_TURNS_A_PAGE = 18
_GRID_TOP, _GRID_BOTTOM, _SUMMARY_TOP = 225, 1255, 1410
_HEADER, _TALLEST_ROW, _NAMES, _TOTAL = 76, 255, 600, 170
_SIGNATURE = 760
_LABEL = TextStyle(30, bold=True, colour=VIOLET)


def slips_printout(slips: Sequence[Slip], language: Language, second: Language) -> Printout:
    """A game with many turns goes on over a second page."""
    languages = list({each.code: each for each in (language, second)}.values())
    pages = tuple(
        partial(_paint, slip, turns, languages)
        for slip in slips
        for turns in _turns_by_page(_text(slip, language).turns)
    )
    names = tuple(name for slip in slips for name in slip.names)
    return Printout(slips[0].title if slips else "", pages, landscape=True, names=names)


def _rows(slip: Slip) -> int:
    """With one to spare for a latecomer, unless the rules allow no more players."""
    return min(len(slip.names) + 1, slip.plan.seats[-1]) if slip.names else slip.seats


def _text(slip: Slip, language: Language) -> SlipText:
    # A blank slip may serve any table up to its size.
    sizes = [len(slip.names)] if slip.names else range(slip.plan.seats[0], slip.seats + 1)
    return slip.plan.game_rules.slip(language, sizes)


def _turns_by_page(turns: int) -> list[Sequence[int]]:
    return in_parts(range(turns), math.ceil(turns / math.ceil(turns / _MOST_TURNS_A_PAGE)))


def _paint(slip: Slip, turns: Sequence[int], languages: list[Language], painter: PagePainter) -> None:
    language = languages[0]
    _head(painter, slip, language)
    bottom = _grid(painter, slip, turns, language)
    _legend(painter, QRectF(0, bottom + 18, painter.page.width(), 118), slip, language)
    width = (painter.page.width() + 40) / len(languages)
    for index, each in enumerate(languages):
        _summary(
            painter,
            QRectF(index * width, _SUMMARY_TOP, width - 40, painter.page.bottom() - _SUMMARY_TOP),
            slip,
            each,
        )


def _head(painter: PagePainter, slip: Slip, language: Language) -> None:
    painter.rabbit(QPointF(70, 185), 180, (slip.table or 1) - 1)
    kind = language.translate("Slip", "Score slip") + f" · {slip.plan.game_name}"
    painter.text(QRectF(175, 0, 1500, 125), slip.title or kind, TextStyle(78, display=True, colour=VIOLET))
    if slip.title:
        painter.text(QRectF(175, 125, 1500, 60), kind, TextStyle(42, colour=SOFT_INK))
    for box, label, value in (
        (QRectF(1760, 5, 520, 180), language.translate("Slip", "Round"), slip.round),
        (QRectF(2320, 5, 410, 180), language.translate("Printing", "Table"), str(slip.table or "")),
    ):
        painter.plate(box, None, VIOLET, 26)
        painter.text(QRectF(box.left() + 25, box.top() + 10, box.width() - 50, 45), label, _LABEL)
        painter.text(box.adjusted(25, 45, -25, -8), value, TextStyle(96, bold=True), CENTRE)


def _grid(painter: PagePainter, slip: Slip, turns: Sequence[int], language: Language) -> float:
    """Gives its lower edge."""
    seats, text = _rows(slip), _text(slip, language)
    height = min(_TALLEST_ROW, (_GRID_BOTTOM - _GRID_TOP - _HEADER) / seats)
    box = QRectF(0, _GRID_TOP, painter.page.width(), _HEADER + seats * height)
    before = [language.translate("Slip", "Carried over")] if turns[0] else []
    after = list(text.extra_columns)
    is_last = turns[-1] == text.turns - 1
    after += [language.translate("Slip", "Total") if is_last else language.translate("Slip", "To carry over")]
    width = (box.width() - _NAMES - _TOTAL * len(before + after)) / len(turns)
    titles = [*before, *(str(turn + 1) for turn in turns), *after]
    widths = [_TOTAL] * len(before) + [width] * len(turns) + [_TOTAL] * len(after)

    painter.plate(QRectF(0, box.top(), box.width(), _HEADER), MIST)
    if text.turns_rotate and slip.names:
        for column, turn in enumerate(turns):
            left, top = (
                _NAMES + _TOTAL * len(before) + column * width,
                box.top() + _HEADER + turn % len(slip.names) * height,
            )
            painter.plate(QRectF(left, top, width, height), CREAM)
            painter.star(QPointF(left + 20, top + 20), 12)
    corner = QRectF(25, box.top(), _NAMES - 45, _HEADER)
    painter.text(corner, language.translate("Slip", "In seat order"), _LABEL)
    painter.text(corner, text.turn_title, TextStyle(30, colour=SOFT_INK), RIGHT)
    for seat in range(seats):
        row = QRectF(0, box.top() + _HEADER + seat * height, box.width(), height)
        painter.line(row.topLeft(), row.topRight(), RULE if seat else VIOLET, 3)
        painter.text(QRectF(10, row.top(), 55, height), str(seat + 1), TextStyle(30, colour=SOFT_INK), CENTRE)
        if seat < len(slip.names):
            painter.text(
                QRectF(75, row.top() + 3, _NAMES - 90, height - 6),
                slip.names[seat],
                TextStyle(44, bold=not seat),
            )
    left = float(_NAMES)
    for title, each in zip(titles, widths, strict=True):
        is_edge = left == _NAMES or title == after[-1]
        painter.line(QPointF(left, box.top()), QPointF(left, box.bottom()), VIOLET if is_edge else RULE, 3)
        painter.text(QRectF(left + 8, box.top(), each - 16, _HEADER), title, _LABEL, CENTRE)
        left += each
    painter.plate(box, None, VIOLET, 0, 4)
    return box.bottom()


def _legend(painter: PagePainter, box: QRectF, slip: Slip, language: Language) -> None:
    first = _text(slip, language).first_player
    name = slip.names[0] if slip.names else language.translate("Slip", "seat 1")
    painter.star(QPointF(24, box.center().y()), 20, GOLD)
    style = TextStyle(36)
    signature = QRectF(box.right() - _SIGNATURE, box.top(), _SIGNATURE, box.height())
    painter.plate(signature, None, VIOLET, 14)
    signed = language.translate("Slip", "Signed for the table")
    painter.text(signature.adjusted(20, 8, -20, 0), signed, TextStyle(26, bold=True, colour=VIOLET), top=True)
    called = language.translate("Slip", "Time was called before the end")
    words = QRectF(box.topLeft(), QPointF(signature.left() - 60, box.bottom()))
    painter.text(words, called, style, RIGHT)
    tick = QRectF(words.right() - style.width(called) - 70, box.center().y() - 24, 48, 48)
    painter.plate(tick, None, VIOLET, 8)
    painter.text(QRectF(60, box.top(), tick.left() - 100, box.height()), first.format(name=name), style)


def _summary(painter: PagePainter, box: QRectF, slip: Slip, language: Language) -> None:
    text = _text(slip, language)
    painter.plate(box, MIST, None, 26)
    inner = box.adjusted(32, 16, -32, -16)
    title = QRectF(inner.left(), inner.top(), inner.width(), 52)
    painter.text(title, language.translate("Slip", "Scoring"), TextStyle(38, display=True, colour=VIOLET))
    painter.text(title, LANGUAGE_NAMES[language.code], TextStyle(26, colour=SOFT_INK), RIGHT)
    lines = "\n".join(f"•  {line}" for line in text.scoring)
    painter.text(inner.adjusted(0, 58, 0, -92), lines, TextStyle(31), top=True)
    foot = QRectF(inner.left(), inner.bottom() - 86, inner.width(), 86)
    clock = language.translate("Slip", "You have %n minute(s).", "", slip.plan.minutes)
    painter.text(foot, f"{text.ending} {clock} {text.time_called}", TextStyle(31, bold=True))
