"""One moment of a game on screen: a header, what lies on the table, the next step, and the track."""

from dataclasses import dataclass

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, icon_button
from dixitdesk.ui.kit.flow import ACROSS, BACKWARDS, DOWN
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.layout import Box, Grow, Item, ShowIf, column, narrow, row, wide
from dixitdesk.ui.kit.painted_widgets import FixedPicture
from dixitdesk.ui.kit.painting import paint_plate, painting
from dixitdesk.ui.kit.text import LEFT, RIGHT, SMALL, STRONG, TITLE, Style, Text
from dixitdesk.ui.kit.theme import THEME, Tone, em
from dixitdesk.ui.kit.themed_window import Adaptive, size_class_of
from dixitdesk.ui.sound.cues import Cue

_CORNER_WIDTH = 10.8


@dataclass(frozen=True)
class HeaderInfo:
    """What the top corners say all through a turn."""

    progress: str
    leader: str
    supply: str
    warning: str
    open_menu: Action


class Scene(Box):
    # Whether a move by someone else would interrupt a player in the middle of theirs.
    engaged = False
    # The player whose controls these are, if any one's.
    active_player: PlayerId | None = None
    # Played as it appears.
    sound: Cue | None = None

    def __init__(
        self, language: Language, header_info: HeaderInfo, headline: str = "", prompt: str = ""
    ) -> None:
        super().__init__(DOWN, gap=0)
        self.language, self._header_info = language, header_info
        self.setLocale(QLocale(language.code))
        self.first_focus: QWidget | None = None
        self.headline = Text(headline, TITLE, height=2.6)
        self._prompt = _Prompt(prompt, Style(1.1), Tone.SOFT, height=2.1)
        left = column(
            Text(header_info.progress, STRONG, Tone.ACCENT, LEFT, height=1.5),
            Text(header_info.leader, SMALL, Tone.ACCENT, LEFT, height=2),
            Grow(),
            gap=0,
            margin=(0, 0.5),
            width=_CORNER_WIDTH,
        )
        self.menu = _Menu(language.translate("Scene", "Menu"), header_info.open_menu)
        status = Text(
            header_info.warning or header_info.supply,
            SMALL,
            Tone.WARNING if header_info.warning else Tone.SOFT,
            RIGHT,
        )
        self._right = column(
            row(Grow(), self.menu), ShowIf(wide, row(status, margin=(0.2, 0), width=_CORNER_WIDTH)), gap=0
        )
        self._middle = column(self.headline, self._prompt, gap=0, least=10)
        self.header = row(
            ShowIf(wide, left), Grow(self._middle), column(self._right, Grow()), margin=(1.2, 0.3)
        )
        self.add(self.header)

    @property
    def spoken(self) -> str:
        return f"{self.headline.text()}\n{self._prompt.text()}".strip()

    def prompt(self, words: str) -> None:
        if self.isVisible() and words != self._prompt.text():
            announce(self, words)
        self._prompt.setText(words)

    def show_timer(self, timer: QWidget) -> None:
        self._right.add(timer)

    def guide(self, hint: QWidget | None) -> None:
        """Puts a hint in the prompt's place, where the table has no room for both."""
        if hint is not None:
            self._prompt.hide()
            self._middle.add(hint)

    def set_content(self, body: QWidget, *footer: Item, track: Item, hint: QWidget | None = None) -> None:
        steps = row(Grow(), *footer, Grow(), gap=0.3, margin=(1, 0.15)) if footer else None
        header_info = self._header_info
        facts = (header_info.warning, header_info.progress, header_info.leader, header_info.supply)
        self.add(
            hint,
            Grow(row(Grow(body), margin=(1, 0))),
            _Foot(steps, track),
            ShowIf(narrow, Text(" · ".join(filter(None, facts)), SMALL, Tone.ACCENT)),
        )

    def begin(self) -> None:
        """Starts whatever moves when the scene first appears."""


class _Prompt(Text):
    def heightForWidth(self, width: int) -> int:
        """It keeps its place while empty, unless there is none to spare."""
        return super().heightForWidth(width) if self.text() or not size_class_of(self).narrow else 0


class _Menu(PushButton, Adaptive):
    def __init__(self, caption: str, action: Action) -> None:
        super().__init__(caption, action, ButtonStyle.BARE, Icon.MENU)

    def adapt(self) -> None:
        name = self.accessibleName()
        self.relabel("" if size_class_of(self).narrow else name, Icon.MENU)
        self.setAccessibleName(name)

    def showEvent(self, event: QShowEvent) -> None:
        self.adapt()


class _Foot(Box):
    """The next step above the track or, where the room is short, beside it."""

    def __init__(self, steps: QWidget | None, track: Item) -> None:
        super().__init__(DOWN, steps, Grow(track) if isinstance(track, QWidget) else track, gap=0)

    def adapt(self) -> None:
        super().adapt()
        size_class = size_class_of(self)
        self.flow.turn(BACKWARDS if size_class.short and not size_class.narrow else DOWN)


def hint_strip(language: Language, words: str, turn_off: Action) -> QWidget:
    def hide() -> None:
        strip.hide()
        turn_off()

    close = icon_button(Icon.CLOSE, language.translate("Scene", "Turn hints off"), hide, ButtonStyle.BARE)
    strip = row(Grow(), _Hint(words), close, Grow(), gap=0, margin=(0.5, 0))
    return strip


class _Hint(Box):
    def __init__(self, words: str) -> None:
        bulb = FixedPicture(lambda painter, box: paint_icon(painter, box, Icon.BULB, THEME.accent), 1.2, 1.2)
        super().__init__(ACROSS, bulb, Text(words, SMALL, height=2), gap=0.4, margin=(0.8, 0.2))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            paint_plate(painter, QRectF(self.rect()), em(self, 1.2), THEME.far_hill)
