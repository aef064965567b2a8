"""The curtain. It holds no secret: what lies behind it is built only when it is lifted."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, Switch
from dixitdesk.ui.kit.flow import DOWN
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.layout import Grow, ShowIf, TightBox, column, middle, roomy, row, wide
from dixitdesk.ui.kit.paint_cache import PaintCache
from dixitdesk.ui.kit.painted_widgets import FixedPicture
from dixitdesk.ui.kit.painting import painting
from dixitdesk.ui.kit.screen_reader import screen_reader_is_running
from dixitdesk.ui.kit.text import SMALL, Style, Text
from dixitdesk.ui.kit.theme import THEME, Tone
from dixitdesk.ui.kit.themed_window import size_class_of
from dixitdesk.ui.pieces.banner import Banner
from dixitdesk.ui.pieces.rabbit import rabbit_name
from dixitdesk.ui.pieces.stage import SpotlitRabbit, paint_curtain
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.table.header import HeaderInfo
from dixitdesk.ui.table.scene import Scene

# In ems. The two corners are equally wide, which centres the gold button.
_CORNER_WIDTH = 11.5


@dataclass(frozen=True)
class CurtainPrompt:
    """Why a player is asked behind the curtain, in that player's language."""

    player: PlayerId
    reason: str
    lift: DialogButton
    # Replaces "Pass to ..." for a player who already has the controls.
    title: str = ""
    # Replaces "Back".
    way_back: DialogButton | None = None


@dataclass(frozen=True)
class Headphones:
    """For a player to whom the app may speak: whether they have said that they wear headphones."""

    worn: bool
    on_change: Callable[[bool], object]


class Curtain(Scene):
    """The scene that calls one player to the computer, and tells the others to look away."""

    def __init__(
        self,
        language: Language,
        header_info: HeaderInfo,
        headline: str,
        person: Person,
        prompt: CurtainPrompt,
        look_away: str,
        go_back: Action,
        headphones: Headphones | None,
    ) -> None:
        super().__init__(language, header_info, headline)
        self._title = prompt.title or pass_to(language, person)
        self.active_player = prompt.player
        reminder = _reminder(language, headphones)
        self._words = "\n".join(filter(None, (self._title, prompt.reason, look_away, reminder)))
        worn = headphones and Switch(
            language.translate("Curtain", "I am wearing headphones"),
            on=headphones.worn,
            on_change=headphones.on_change,
        )
        written = Text(reminder, SMALL, Tone.SOFT) if reminder else None
        lift = PushButton(prompt.lift.caption, prompt.lift.action, ButtonStyle.PRIMARY, Icon.EYE)
        lift.guarded = True
        self.first_focus = lift
        way_back = prompt.way_back or DialogButton(Command.ESCAPE.caption(language), go_back)
        back = PushButton(way_back.caption, way_back.action, ButtonStyle.BARE, Icon.LEFT, terse=True)
        portrait = SpotlitRabbit(person.rabbit, rabbit_name(person.rabbit, language))
        steps = row(
            column(ShowIf(wide, row(width=_CORNER_WIDTH)), row(back, Grow()), gap=0),
            Grow(row(Grow(middle(lift)), ShowIf(wide, row(width=_CORNER_WIDTH)))),
            gap=0.1,
        )
        words = TightBox(
            DOWN,
            ShowIf(wide, column(margin=(0, 1))),
            Grow(portrait),
            middle(Banner(Text(self._title, Style(2.2, bold=True, display=True), Tone.INK, height=2.2))),
            ShowIf(roomy, column(margin=(0, 0.15))),
            Text(prompt.reason, Style(1.15), Tone.ACCENT, height=1.5),
            middle(ShowIf(wide, _shut_eyes()), Text(look_away, Style(1.15), height=1.5)),
            # Where space is short, the switch says enough. The reminder is still spoken.
            ShowIf(wide, written) if worn and written else written,
            middle(worn) if worn else ShowIf(roomy, column(margin=(0, 0.4))),
            steps,
            ShowIf(roomy, column(margin=(0, 0.4))),
            gap=0.1,
            margin=(1, 0.3),
        )
        self.add(Grow(words))

    @property
    def spoken(self) -> str:
        return self._words


class CurtainBackground:
    """The painted curtain. The page draws it, so that it fills the window whatever scrolls."""

    def __init__(self) -> None:
        self._valance = 0
        self._picture = PaintCache(
            lambda painter, box: paint_curtain(painter, box, self._valance), opaque=True
        )

    def draw(self, page: QWidget, curtain: Curtain) -> None:
        hangs = roomy(size_class_of(page)) or (size_class_of(page).large and not size_class_of(page).narrow)
        self._valance = page.contentsMargins().top() + curtain.header.height() if hangs else 0
        with painting(page) as painter:
            self._picture.draw(painter, page, self._valance)


def _shut_eyes() -> QWidget:
    """For the others, if they cannot read."""

    def paint(painter: QPainter, box: QRectF) -> None:
        for left in (0, box.width() - box.height()):
            paint_icon(painter, QRectF(left, 0, box.height(), box.height()), Icon.EYE_SHUT, THEME.text)

    return FixedPicture(paint, 4.2, 2)


def _reminder(language: Language, headphones: Headphones | None) -> str:
    if headphones is not None and headphones.worn:
        return language.translate("Curtain", "Your cards will be read aloud: put your headphones on.")
    if headphones is not None:
        return language.translate(
            "Curtain", "Your cards are read aloud only if you say that you wear headphones."
        )
    if screen_reader_is_running():
        return language.translate("Curtain", "With a screen reader, put your headphones on first.")
    return ""


def lift_caption(language: Language) -> str:
    return language.translate("Curtain", "It’s me, show the cards")


def pass_to(language: Language, person: Person) -> str:
    return language.translate("Curtain", "Pass to {name}").format(name=person.name)
