"""A game's rules as a little picture book."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.layout import Grow, Pair, column, middle, row
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import centred, paint_rounded_rect
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import BODY, LEFT, TITLE, Style, Text
from dixitdesk.ui.kit.theme import THEME, Tone, em, plain_font
from dixitdesk.ui.kit.themed_window import AlwaysDark, theme_of
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.screen import Screen

# An illustration paints within a square of this side, around the origin.
ILLUSTRATION_SIDE = 440
Illustration = Callable[[QPainter, Language], None]


@dataclass(frozen=True)
class Chapter:
    title: str
    paragraphs: Sequence[str]
    illustration: Illustration
    house_rule: str = ""
    # What the book can be opened at here.
    topics: tuple[str, ...] = ()
    # Builds what can be set or started from this chapter.
    controls: Callable[[], QWidget] | None = None


class RulesScreen(Screen):
    """The screen that shows a game's rules, one chapter at a time."""

    def __init__(
        self,
        context: AppContext,
        game_name: str,
        chapters: Callable[[Language], Sequence[Chapter]],
        open_at: str = "",
    ) -> None:
        super().__init__(context)
        self._game_name, self._chapters = game_name, chapters
        self._index = next(
            (index for index, chapter in enumerate(chapters(context.language)) if open_at in chapter.topics),
            0,
        )

    def build(self) -> QWidget:
        language = self.language
        chapters = self._chapters(language)
        chapter, is_last = chapters[self._index], self._index == len(chapters) - 1
        house_rule = language.translate("Rules", "House rule: {rule}").format(rule=chapter.house_rule)
        words = column(
            Grow(),
            Text(chapter.title, TITLE, Tone.ACCENT, LEFT),
            *(Text(paragraph, Style(1.05), align=LEFT) for paragraph in chapter.paragraphs),
            Text(house_rule, BODY, Tone.SOFT, LEFT) if chapter.house_rule else None,
            chapter.controls() if chapter.controls else None,
            Grow(),
            gap=0.7,
            margin=(1, 0),
            least=20,
        )
        previous = PushButton(language.translate("Rules", "Previous"), lambda: self._turn(-1))
        previous.setEnabled(self._index > 0)
        previous.setObjectName("previous")
        if is_last:
            self.first_focus = PushButton(
                language.translate("Rules", "Got it!"), self.context.stack.pop, ButtonStyle.PRIMARY
            )
        else:
            self.first_focus = PushButton(
                language.translate("Rules", "Next"), lambda: self._turn(1), ButtonStyle.PRIMARY
            )
        place = Text(f"{self._index + 1} / {len(chapters)}", BODY, Tone.SOFT)
        footer = middle(row(previous, width=9), row(place, width=4), row(self.first_focus, width=9))
        body = Pair(Grow(_Plate(chapter, language), 9), Grow(Scroller(words), 11))
        announce(self, "\n".join([chapter.title, *chapter.paragraphs]))
        title = language.translate("Rules", "How to play {game}").format(game=self._game_name)
        return self.framed(title, body, footer)

    def _turn(self, change: int) -> None:
        self._index += change
        self.refresh()


class _Plate(PaintedWidget, AlwaysDark):
    """A chapter's illustration, dark in every theme. What its lettering says, the chapter says too."""

    def __init__(self, chapter: Chapter, language: Language) -> None:
        super().__init__(least=(12, 10))
        self._illustration, self._language = chapter.illustration, language

    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = min(box.width(), box.height())
        if theme_of(self) is not theme_of(self.window()):
            paint_rounded_rect(painter, centred(box.center(), side), em(self), THEME.table_centre)
        scale = side * 0.96 / ILLUSTRATION_SIDE
        painter.translate(box.center())
        painter.scale(scale, scale)
        painter.setFont(plain_font(20))
        self._illustration(painter, self._language)
