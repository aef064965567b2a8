"""The everyday buttons."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QLinearGradient, QPainter
from PySide6.QtWidgets import QSizePolicy

from dixitdesk.ui.kit.button import Action, Button
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.layout import Box, row
from dixitdesk.ui.kit.painting import centred, inset, paint_plate
from dixitdesk.ui.kit.text import BODY, LEFT, SMALL, STRONG, Style, measure, paint_text
from dixitdesk.ui.kit.theme import TARGET, THEME, em, faded

_T = TypeVar("_T")
_ICON = 1.2


class Look(Enum):
    GOLD = auto()
    OUTLINED = auto()
    BARE = auto()


class Pill(Button):
    """A caption, an icon or both. There is one gold pill on a screen: the next step."""

    def __init__(
        self, caption: str, action: Action | None, look: Look = Look.OUTLINED, icon: Icon | None = None
    ) -> None:
        super().__init__(caption, action)
        self._caption, self._look, self._icon = caption, look, icon
        self._style = Style(1.1, bold=True) if look is Look.GOLD else BODY

    def relabel(self, caption: str, icon: Icon | None = None) -> None:
        self._caption, self._icon = caption, icon
        self.setAccessibleName(caption)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        padding = {Look.GOLD: 3.2, Look.OUTLINED: 2.4, Look.BARE: 1.5}[self._look]
        width = self._content_width() + em(self, padding) if self._caption else 0
        return QSize(max(width, em(self, TARGET)), em(self, 3 if self._look is Look.GOLD else TARGET))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        ink = self._paint_face(painter, box)
        content = centred(box.center(), min(self._content_width(), box.width() - em(self, 0.8)), box.height())
        if self._icon is not None:
            side = em(self, _ICON)
            paint_icon(
                painter, QRectF(content.left(), content.top(), side, content.height()), self._icon, ink
            )
            content.setLeft(content.left() + em(self, _ICON + 0.4))
        if self._caption:
            paint_text(painter, content, self._caption, self._style, ink)

    def corner(self, box: QRectF) -> float:
        return box.height() / 2

    def _paint_face(self, painter: QPainter, box: QRectF) -> str:
        if not self.available:
            line = None if self._look is Look.BARE else faded(THEME.outline, 0.5)
            paint_plate(painter, box, self.corner(box), faded(THEME.well, 0.5) if line else None, line)
            return THEME.soft_text if self._caption else faded(THEME.outline, 1).darker(160).name()
        if self._look is Look.GOLD:
            shine = QLinearGradient(box.topLeft(), box.bottomLeft())
            shine.setColorAt(0, QColor(THEME.bright_gold))
            shine.setColorAt(1, QColor(THEME.bright_gold if self.lit else THEME.gold))
            paint_plate(painter, box, self.corner(box), shine)
            return THEME.ink
        outlined = self._look is Look.OUTLINED
        fill = THEME.raised if self.lit else THEME.panel if outlined else None
        paint_plate(painter, box, self.corner(box), fill, THEME.outline if outlined else None)
        return THEME.text if outlined else THEME.soft_text

    def _content_width(self) -> int:
        icon = 0 if self._icon is None else em(self, _ICON + (0.4 if self._caption else 0))
        return icon + (measure(self._caption, self._style, em(self)).width() if self._caption else 0)


def icon_button(icon: Icon, name: str, action: Action, look: Look = Look.OUTLINED) -> Pill:
    button = Pill("", action, look, icon)
    button.setAccessibleName(name)
    button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return button


class Choice(Button):
    """One of several that exclude each other, with lines of detail under its caption if it has any."""

    def __init__(self, caption: str, *, chosen: bool, on_chosen: Action, detail_lines: int = 0) -> None:
        super().__init__(caption)
        self._caption, self._detail, self._detail_lines = caption, "", detail_lines
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setChecked(chosen)
        # A screen reader's action emits `toggled`, not `clicked`.
        self.toggled.connect(lambda checked: checked and on_chosen())

    def set_detail(self, detail: str) -> None:
        self._detail = detail
        self.setAccessibleDescription(detail)
        self.update()

    def sizeHint(self) -> QSize:
        width = measure(self._caption, STRONG, em(self)).width() + em(self, 2.2)
        return QSize(width, em(self, TARGET + 1.15 * self._detail_lines))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        chosen = self.isChecked()
        fill = THEME.soft_text if chosen else THEME.raised if self.lit else THEME.panel
        paint_plate(painter, box, self.corner(box), fill, None if chosen else THEME.outline)
        content = inset(box, em(self, 0.4), em(self, 0.35) if self._detail_lines else 0)
        if self._detail_lines:
            detail = content.adjusted(0, em(self, 1.5), 0, 0)
            paint_text(painter, detail, self._detail, SMALL, THEME.ink if chosen else THEME.soft_text)
            content.setBottom(detail.top())
        paint_text(painter, content, self._caption, STRONG, THEME.ink if chosen else THEME.text)


def choices(
    key: str, captions: Mapping[_T, str], chosen: _T, on_chosen: Callable[[_T], object], about: str = ""
) -> Box:
    """A row of choices. `key` lets the focus find its way back when the screen is rebuilt."""

    def choice(value: _T) -> Choice:
        button = Choice(captions[value], chosen=value == chosen, on_chosen=lambda: on_chosen(value))
        button.setObjectName(f"{key}-{value}")
        button.setAccessibleDescription(about)
        return button

    return row(*(choice(value) for value in captions), gap=0.1)


class Switch(Button):
    def __init__(self, caption: str, *, on: bool, on_change: Callable[[bool], object]) -> None:
        super().__init__(caption)
        self.setCheckable(True)
        self.setChecked(on)
        self.toggled.connect(lambda checked: on_change(checked))

    def sizeHint(self) -> QSize:
        return QSize(measure(self.accessibleName(), BODY, em(self)).width() + em(self, 4.6), em(self, TARGET))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        on = self.isChecked()
        slot = centred(QPointF(box.left() + em(self, 1.7), box.center().y()), em(self, 2.7), em(self, 1.5))
        bright = THEME.soft_text if self.available else THEME.outline
        paint_plate(painter, slot, slot.height() / 2, bright if on else THEME.well, THEME.outline)
        knob_x = slot.right() - slot.height() / 2 if on else slot.left() + slot.height() / 2
        knob = centred(QPointF(knob_x, slot.center().y()), slot.height() * 0.76)
        paint_plate(painter, knob, knob.height() / 2, THEME.ink if on else THEME.outline)
        if on:
            paint_icon(painter, inset(knob, knob.height() * 0.18), Icon.CHECK, bright)
        caption = box.adjusted(em(self, 3.6), 0, 0, 0)
        paint_text(
            painter,
            caption,
            self.accessibleName(),
            BODY,
            THEME.text if self.available else THEME.soft_text,
            LEFT,
        )
