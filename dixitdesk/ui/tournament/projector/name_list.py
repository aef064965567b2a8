"""The projector's list of names."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QFontMetricsF, QPainter, QResizeEvent

from dixitdesk.tournament.roster.entrants import MOST_PLAYERS
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import inset, paint_rounded_rect
from dixitdesk.ui.kit.text import LEFT, RIGHT, Style, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded

_GAP, _PADDING = 1.0, 0.5
# Few names are shown larger.
_FEW, _SIZES = 60, (1.5, 1.25, 1.0)


@dataclass(frozen=True)
class NameListEntry:
    before: str
    name: str
    after: str
    # A line is drawn under it.
    ends_group: bool = False


class PagedNameList(PaintedWidget):
    """A painted list in as many columns as fit, and on as many pages as it takes."""

    # Which page shows, in words.
    paged = Signal(str)

    def __init__(self, entries: Sequence[NameListEntry]) -> None:
        super().__init__(least=(8, 3.4))
        self._entries, self._wanted = entries, 0
        self._pages: list[list[tuple[NameListEntry, QRectF]]] = [[]]
        self._size, self._indent = 1.0, 0

    @property
    def pages(self) -> int:
        return len(self._pages)

    @property
    def page(self) -> int:
        return self._wanted % self.pages

    @property
    def shown(self) -> list[NameListEntry]:
        return [entry for entry, _ in self._pages[self.page]]

    def turn_to(self, page: int) -> None:
        self._wanted = page
        self.setAccessibleName(
            "\n".join(f"{each.before} {each.name} {each.after}".strip() for each in self.shown)
        )
        self.update()
        self.paged.emit(f"{self.page + 1} / {self.pages}" if self.pages > 1 else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        for size in _SIZES if len(self._entries) < _FEW else _SIZES[-1:]:
            self._size = size
            self._pages = self._lay_out()
            if self.pages == 1:
                break
        self.turn_to(self._wanted)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        plain, strong = Style(self._size), Style(self._size, bold=True)
        for entry, place in self._pages[self.page]:
            paint_rounded_rect(
                painter,
                inset(place, 0, em(self, 0.07)),
                em(self, 0.4),
                THEME.well,
                faded(THEME.outline, 0.35),
                1,
            )
            line = inset(place, em(self, _PADDING), 0)
            if entry.before:
                paint_text(painter, line, entry.before, strong, THEME.accent, LEFT)
            after = _width_of(entry.after, strong.pixels(self), bold=True) + em(self, _PADDING)
            paint_text(
                painter, line.adjusted(self._indent, 0, -after, 0), entry.name, plain, THEME.text, LEFT
            )
            paint_text(painter, line, entry.after, strong, THEME.accent, RIGHT)
        for place in (place for entry, place in self._pages[self.page] if entry.ends_group):
            thickness = em(self, 0.2)
            under = QRectF(place.left(), place.bottom() - thickness * 0.7, place.width(), thickness)
            paint_rounded_rect(painter, under, thickness / 2, THEME.accent)

    def _lay_out(self) -> list[list[tuple[NameListEntry, QRectF]]]:
        """One very long name takes two lines, and does not make every column wide."""
        plain, gap = Style(self._size), em(self, _GAP)
        pixels, padding = plain.pixels(self), em(self, _PADDING)
        befores = [_width_of(each.before, pixels, bold=True) for each in self._entries if each.before]
        self._indent = max(befores) + padding if befores else 0
        besides = [
            self._indent + 3 * padding + _width_of(each.after, pixels, bold=True) for each in self._entries
        ]
        widths = [
            _width_of(each.name, pixels) + rest for each, rest in zip(self._entries, besides, strict=True)
        ]
        usual = max(sorted(widths or [0])[len(widths) * 9 // 10], em(self, 5) + max(besides, default=0))
        line = measure(self, "0", plain).height() + em(self, 0.35)
        needed = -(-len(self._entries) // max(self.height() // line, 1))
        columns = max(min((self.width() + gap) // (usual + gap), needed), 1)
        width = min((self.width() + gap) / columns - gap, max(usual, em(self, 18 * self._size)))
        left = (self.width() + gap - columns * (width + gap)) / 2
        # A list of one page is spread evenly over its columns.
        most = -(-len(self._entries) // columns)
        pages: list[list[tuple[NameListEntry, QRectF]]] = [[]]
        column = top = count = 0
        page_height = self.height()
        for entry, wanted, beside in zip(self._entries, widths, besides, strict=True):
            height = line
            if wanted > width:
                height = measure(self, entry.name, plain, width - beside).height() + em(self, 0.35)
            height = min(height, page_height)
            if top and (top + height > page_height or count == most):
                column, top, count = column + 1, 0, 0
            if column == columns:
                pages.append([])
                column = 0
            pages[-1].append((entry, QRectF(left + column * (width + gap), top, width, height)))
            top, count = top + height, count + 1
        return pages


@lru_cache(maxsize=4 * MOST_PLAYERS)
def _width_of(text: str, pixels: int, *, bold: bool = False) -> int:
    """Quicker than `measure`, and with a little to spare for a letter that overhangs."""
    return round(QFontMetricsF(Style(bold=bold).font(pixels)).horizontalAdvance(text) + pixels / 8)
