"""The top of every scene, and the hints of a first game."""

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, icon_button
from dixitdesk.ui.kit.flow import ACROSS, BACKWARDS, DOWN
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.layout import Box, Grow, ShowIf, TightBox, column, narrow, row, set_available, wide
from dixitdesk.ui.kit.painted_widgets import FixedPicture
from dixitdesk.ui.kit.painting import paint_rounded_rect, painting
from dixitdesk.ui.kit.text import LEFT, RIGHT, SMALL, STRONG, TITLE, StatusText, Style, Text, measure
from dixitdesk.ui.kit.theme import TARGET, THEME, Tone, em
from dixitdesk.ui.kit.themed_window import size_class_of, unscaled_em

_CORNER_WIDTH = 10.8
_SMALLEST = Style(0.78)


class HeaderInfo(Struct, frozen=True):
    """What the header's corners say."""

    progress: str
    detail: str
    supply: str
    warning: str
    open_menu: Action
    show_scores: Action | None = None
    # While phones are on.
    show_code: Action | None = None


class Header(TightBox):
    """A scene's headline and prompt, between the game's progress and the menu button."""

    def __init__(self, language: Language, info: HeaderInfo, headline: str, prompt: str) -> None:
        super().__init__(DOWN, gap=0, margin=(1.2, 0.3))
        self.headline = StatusText(headline, replace(TITLE, bold=True), height=2.6)
        self.prompt = _Prompt(prompt, Style(1.1), Tone.SOFT, height=2.1)
        self.menu = _corner_button(language.translate("Scene", "Menu"), info.open_menu, Icon.MENU)
        scores = None
        if info.show_scores is not None:
            scores = _corner_button(language.translate("Table", "Scores"), info.show_scores, Icon.PODIUM)
        code = None
        if info.show_code is not None:
            caption = language.translate("Scene", "Code for phones")
            code = icon_button(Icon.PHONE, caption, info.show_code, ButtonStyle.BARE)
        # A narrow window has no corners. Of what they say, only a warning shows there.
        self._warning = Text("", SMALL, Tone.WARNING)
        self._progress = StatusText("", STRONG, Tone.ACCENT, LEFT, height=1.5)
        self._detail = StatusText("", SMALL, Tone.ACCENT, LEFT, height=2)
        self._status = StatusText("", SMALL, Tone.WARNING if info.warning else Tone.SOFT, RIGHT)
        # The left corner widens with the right one, which keeps the headline in the middle.
        width = _CORNER_WIDTH + (TARGET if code else 0)
        left = column(self._progress, self._detail, Grow(), gap=0, margin=(0, 0.5), width=width)
        status = row(self._status, margin=(0.2, 0), width=_CORNER_WIDTH)
        self._right = column(row(Grow(), code, scores, self.menu, gap=0), ShowIf(wide, status), gap=0)
        self._middle = column(self.headline, self.prompt, gap=0, least=10)
        self._below = column(self._warning, gap=0)
        corners = TightBox(ACROSS, ShowIf(wide, left), Grow(self._middle), column(self._right, Grow()))
        self.add(corners, ShowIf(narrow, self._below))
        self.set_info(info)

    def adapt(self) -> None:
        """In a narrow window the prompt passes under the buttons, which often saves it a line."""
        size_class = size_class_of(self)
        self._margin = (0, 0) if size_class.large else (1.2, 0.3)
        super().adapt()
        if self.flow.count():
            # A timer under the buttons would take height from the cards.
            self._right.flow.set_direction(BACKWARDS if size_class.narrow else DOWN)
            place = self._below if size_class.narrow else self._middle
            if self.prompt.parentWidget() is not place:
                place.add(self.prompt)

    def set_info(self, info: HeaderInfo) -> None:
        self._progress.setText(info.progress)
        self._detail.setText(info.detail)
        self._status.setText(info.warning or info.supply)
        self._warning.set_or_hide(info.warning)

    def set_texts(self, headline: str, prompt: str) -> None:
        self.headline.setText(headline)
        self.prompt.setText(prompt)

    def add_timer(self, timer: QWidget) -> None:
        self._right.add(timer)


class HintStrip(Box):
    """A hint for a first game, with the button that turns hints off."""

    closed = Signal()

    def __init__(self, language: Language, words: str) -> None:
        super().__init__(ACROSS, gap=0, margin=(0.5, 0))
        caption = language.translate("Scene", "Turn hints off")
        close = icon_button(Icon.CLOSE, caption, self._close, ButtonStyle.BARE)
        self.add(Grow(), _HintPlate(Text(words, SMALL, height=2)), close, Grow())

    def _close(self) -> None:
        # Or Qt would drop the focus when its button is disabled along with the strip.
        self.focusNextChild()
        set_available(self, False)
        self.closed.emit()


class _HintPlate(Box):
    """A hint's words and a light bulb, on a plate."""

    def __init__(self, text: Text) -> None:
        bulb = FixedPicture(lambda painter, box: paint_icon(painter, box, Icon.BULB, THEME.accent), 1.2, 1.2)
        super().__init__(ACROSS, bulb, text, gap=0.4, margin=(0.8, 0.2))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            paint_rounded_rect(painter, QRectF(self.rect()), em(self, 1.2), THEME.far_hill)


class _Prompt(StatusText):
    """The line under the headline."""

    def heightForWidth(self, width: int) -> int:
        """It keeps its place while empty, unless there is none to spare."""
        size_class = size_class_of(self)
        if not size_class.short:
            return super().heightForWidth(width)
        if size_class.narrow and not self.text():
            return 0
        return max(unscaled_em(self, 1.5), measure(self, self.text(), _SMALLEST, width).height())


def _corner_button(caption: str, action: Action, icon: Icon) -> PushButton:
    return PushButton(caption, action, ButtonStyle.BARE, icon, terse=True)
