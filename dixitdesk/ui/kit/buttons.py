"""The everyday buttons."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dixitdesk.ui.kit.button import Action, Button
from dixitdesk.ui.kit.flow import DOWN, Flow
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.layout import Box, paint_frame, row
from dixitdesk.ui.kit.paint_cache import paint_cached
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.text import BODY, LEFT, SMALL, STRONG, Style, least_width, measure, paint_text
from dixitdesk.ui.kit.theme import TARGET, THEME, em, faded
from dixitdesk.ui.kit.themed_window import size_class_of, target_side, unscaled_em

_T = TypeVar("_T")
_ICON = 1.2
# In ems: a longer caption may wrap.
_LONG_CAPTION = 13
_SWITCH = 4.1
# In halves, so that a margin above and one below match it to the pixel.
HALF_PRIMARY_HEIGHT = 1.5
_GREYED = "#77718c"


class ButtonStyle(Enum):
    PRIMARY = auto()
    OUTLINED = auto()
    BARE = auto()


class PushButton(Button):
    """A button with a caption, an icon or both. A screen has one primary button: the next step."""

    def __init__(
        self,
        caption: str,
        action: Action | None,
        style: ButtonStyle = ButtonStyle.OUTLINED,
        icon: Icon | None = None,
        *,
        terse: bool = False,
    ) -> None:
        """One that is `terse` shows only its icon in a narrow window."""
        super().__init__(caption, action)
        self._full_caption, self.button_style, self._icon, self._terse = caption, style, icon, terse
        # It stays as tall once it has been primary, or all around it would jump whenever it changes style.
        self._tall = style is ButtonStyle.PRIMARY

    def relabel(self, caption: str, icon: Icon | None = None) -> None:
        self.setAccessibleName(caption)
        if (caption, icon) != (self._full_caption, self._icon):
            self._full_caption, self._icon = caption, icon
            self.updateGeometry()
            self.update()

    def set_style(self, style: ButtonStyle) -> None:
        if style is not self.button_style:
            self.button_style = style
            self._tall |= style is ButtonStyle.PRIMARY
            self.updateGeometry()
            self.update()

    @property
    def line_icon(self) -> Icon | None:
        return self._icon

    @property
    def has_caption(self) -> bool:
        return bool(self._full_caption)

    @property
    def _caption(self) -> str:
        return "" if self._terse and size_class_of(self).narrow else self._full_caption

    @property
    def _style(self) -> Style:
        return Style(1.1, bold=True) if self.button_style is ButtonStyle.PRIMARY else BODY

    def sizeHint(self) -> QSize:
        padding = {ButtonStyle.PRIMARY: 3.2, ButtonStyle.OUTLINED: 2.4, ButtonStyle.BARE: 1.5}[
            self.button_style
        ]
        width = (
            self._content_width() + max(unscaled_em(self, padding), 2 * self._side) if self._caption else 0
        )
        return QSize(max(width, target_side(self)), self._usual_height())

    def minimumSizeHint(self) -> QSize:
        width = min(self._content_width(), em(self, _LONG_CAPTION)) + 2 * self._side if self._caption else 0
        return QSize(max(width, target_side(self)), self._usual_height())

    def heightForWidth(self, width: int) -> int:
        if not self._caption:
            return self._usual_height()
        words = measure(self, self._caption, self._style, width - 2 * self._side - self._icon_width())
        return max(self._usual_height(), words.height() + unscaled_em(self, 0.9))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        ink = self._paint_face(painter, box)
        width = min(self._content_width(), self.width() - 2 * self._side if self._caption else self.width())
        content = centred(box.center(), width, box.height())
        if self._icon is not None:
            side = self._icon_side
            paint_icon(
                painter, QRectF(content.left(), content.top(), side, content.height()), self._icon, ink
            )
            content.setLeft(content.left() + self._icon_width())
        if self._caption:
            paint_text(painter, content, self._caption, self._style, ink)

    def corner(self, box: QRectF) -> float:
        return min(box.height() / 2, em(self, 1.4))

    def prompt_place(self, box: QRectF) -> QRectF:
        """The corner is near the caption, so it takes the icon's place if there is one."""
        if self._icon is None or not self._caption:
            return super().prompt_place(box)
        width = min(self._content_width(), self.width() - 2 * self._side)
        return centred(box.center() - QPointF((width - self._icon_side) / 2, 0), self._icon_side * 1.25)

    def _paint_face(self, painter: QPainter, box: QRectF) -> str:
        if not self.available:
            line = None if self.button_style is ButtonStyle.BARE else faded(THEME.outline, 0.5)
            paint_rounded_rect(painter, box, self.corner(box), faded(THEME.well, 0.5) if line else None, line)
            return THEME.soft_text if self._caption else _GREYED
        if self.button_style is ButtonStyle.PRIMARY:
            gold = partial(paint_gold_face, corner=self.corner(box), lit=self.lit)
            paint_cached(painter, box, ("gold button", self.lit), gold)
            return THEME.ink
        outlined = self.button_style is ButtonStyle.OUTLINED
        fill = THEME.raised if self.lit else THEME.panel if outlined else None
        paint_rounded_rect(painter, box, self.corner(box), fill, THEME.outline if outlined else None)
        return THEME.text if outlined else THEME.soft_text

    def _usual_height(self) -> int:
        return max(2 * unscaled_em(self, HALF_PRIMARY_HEIGHT) if self._tall else 0, target_side(self))

    @property
    def _side(self) -> int:
        """The least space beside the caption."""
        return max(unscaled_em(self, 0.7), em(self, 0.5))

    @property
    def _icon_side(self) -> int:
        return max(unscaled_em(self, _ICON), em(self, 0.9))

    def _icon_width(self) -> int:
        return 0 if self._icon is None else self._icon_side + (unscaled_em(self, 0.4) if self._caption else 0)

    def _content_width(self) -> int:
        return self._icon_width() + (
            measure(self, self._caption, self._style).width() if self._caption else 0
        )


def paint_gold_face(painter: QPainter, box: QRectF, corner: float, *, lit: bool = False) -> None:
    """The face of the primary button: polished gold, raised on a darker edge."""
    edge = corner * 0.13
    face = box.adjusted(0, 0, 0, -edge)
    shine = QLinearGradient(face.topLeft(), face.bottomLeft())
    shine.setColorAt(0, QColor(THEME.ivory if lit else THEME.bright_gold).lighter(108))
    shine.setColorAt(1, QColor(THEME.bright_gold) if lit else QColor(THEME.gold).darker(104))
    paint_rounded_rect(painter, box, min(corner, box.height() / 2), THEME.deep_gold, THEME.accent)
    corner = min(corner, face.height() / 2)
    paint_rounded_rect(painter, face, corner, shine)
    paint_rounded_rect(painter, inset(face, edge), corner - edge, None, faded(THEME.deep_gold, 0.5), 1)


class TileButton(Button):
    """A button whose face is made of other widgets, so that it reflows as they do."""

    def __init__(self, name: str, action: Action | None, face: QWidget) -> None:
        super().__init__(name, action)
        face.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._face, self._flow = face, Flow(self, DOWN)
        self._flow.append(face, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._flow.arrange()

    def sizeHint(self) -> QSize:
        return self._face.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._face.minimumSizeHint()

    def corner(self, box: QRectF) -> float:
        return em(self, 0.9)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        # The focus ring lies on this rim, and so shows on any painting.
        paint_rounded_rect(painter, QRectF(self.rect()), em(self, 1.1), faded(THEME.well, 0.85))
        paint_frame(painter, box, self.corner(box), lit=self.lit)


def icon_button(
    icon: Icon, name: str, action: Action | None, style: ButtonStyle = ButtonStyle.OUTLINED
) -> PushButton:
    button = PushButton("", action, style, icon)
    button.setAccessibleName(name)
    button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return button


class Choice(Button):
    """A radio button, with its detail under its caption if it has any."""

    def __init__(self, caption: str, *, chosen: bool, on_chosen: Action) -> None:
        super().__init__(caption)
        self._caption, self._detail = caption, ""
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setChecked(chosen)
        # A screen reader's action emits `toggled`, not `clicked`.
        self.toggled.connect(lambda checked: checked and on_chosen())

    def set_detail(self, detail: str) -> None:
        self._detail = detail
        self.setAccessibleDescription(detail)
        # Those in one row are equally tall.
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(measure(self, self._caption, STRONG).width() + em(self, 2.2), em(self, TARGET))

    def minimumSizeHint(self) -> QSize:
        caption = least_width(self, self._caption, STRONG, _LONG_CAPTION) + em(self, 1.4)
        return QSize(max(caption, em(self, 7 if self._detail else TARGET)), em(self, TARGET))

    def heightForWidth(self, width: int) -> int:
        return max(em(self, TARGET), sum(self._heights(width)) + em(self, 1.2))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        chosen = self.isChecked()
        fill = THEME.soft_text if chosen else THEME.raised if self.lit else THEME.panel
        paint_rounded_rect(painter, box, self.corner(box), fill, None if chosen else THEME.outline)
        content = inset(QRectF(self.rect()), em(self, 0.6), em(self, 0.6 if self._detail else 0))
        if self._detail:
            detail = content.adjusted(0, self._heights(self.width())[0], 0, 0)
            paint_text(painter, detail, self._detail, SMALL, THEME.well if chosen else THEME.soft_text)
            content.setBottom(detail.top())
        paint_text(painter, content, self._caption, STRONG, THEME.well if chosen else THEME.text)

    def _heights(self, width: int) -> tuple[int, int]:
        room = width - 2 * em(self, 0.6)
        detail = measure(self, self._detail, SMALL, room).height() if self._detail else 0
        return measure(self, self._caption, STRONG, room).height(), detail


def choice_row(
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
    """An on/off switch with a caption."""

    def __init__(self, caption: str, *, on: bool, on_change: Callable[[bool], object]) -> None:
        super().__init__(caption)
        self.setCheckable(True)
        self.setChecked(on)
        self.toggled.connect(lambda checked: on_change(checked))

    def sizeHint(self) -> QSize:
        width = measure(self, self.accessibleName(), BODY).width()
        return QSize(width + em(self, _SWITCH + 0.5), target_side(self))

    def minimumSizeHint(self) -> QSize:
        width = least_width(self, self.accessibleName(), BODY, _LONG_CAPTION)
        return QSize(width + em(self, _SWITCH + 0.5), target_side(self))

    def heightForWidth(self, width: int) -> int:
        words = measure(self, self.accessibleName(), BODY, width - em(self, _SWITCH + 0.4))
        return max(target_side(self), em(self, 1.9), words.height() + unscaled_em(self, 0.7))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        on = self.isChecked()
        slot = centred(QPointF(box.left() + em(self, 1.7), box.center().y()), em(self, 2.7), em(self, 1.5))
        bright = THEME.soft_text if self.available else THEME.outline
        paint_rounded_rect(painter, slot, slot.height() / 2, bright if on else THEME.well, THEME.outline)
        knob_x = slot.right() - slot.height() / 2 if on else slot.left() + slot.height() / 2
        knob = centred(QPointF(knob_x, slot.center().y()), slot.height() * 0.76)
        paint_rounded_rect(painter, knob, knob.height() / 2, THEME.well if on else _GREYED)
        if on:
            paint_icon(painter, inset(knob, knob.height() * 0.18), Icon.CHECK, bright)
        caption = QRectF(self.rect()).adjusted(em(self, _SWITCH - 0.2), 0, -em(self, 0.4), 0)
        paint_text(
            painter,
            caption,
            self.accessibleName(),
            BODY,
            THEME.text if self.available else THEME.soft_text,
            LEFT,
        )
