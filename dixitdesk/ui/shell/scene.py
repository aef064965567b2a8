"""One moment of a game on screen: a header, what lies on the table, the next step, and the track."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import Look, Pill, icon_button
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.layout import DOWN, Box, Grow, Item, column, row
from dixitdesk.ui.kit.painting import paint_plate
from dixitdesk.ui.kit.speech import announce
from dixitdesk.ui.kit.text import LEFT, RIGHT, SMALL, STRONG, TITLE, Figure, Style, Text, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, em

_CORNER_WIDTH = 10.5


@dataclass(frozen=True)
class Corners:
    """What the top corners say all through a turn."""

    progress: str
    leader: str
    supply: str
    warning: str
    open_menu: Action


class Scene(Box):
    # Whether a move by someone else would interrupt a player in the middle of theirs.
    engaged = False

    def __init__(self, language: Language, corners: Corners, headline: str = "", prompt: str = "") -> None:
        super().__init__(DOWN, gap=0)
        self.language = language
        self.first_focus: QWidget | None = None
        self.headline = Text(headline, TITLE, height=2.6)
        self._prompt = Text(prompt, Style(1.1), THEME.soft_text, height=2.1)
        left = column(
            Text(corners.progress, STRONG, THEME.gold, LEFT, height=1.5),
            Text(corners.leader, SMALL, THEME.gold, LEFT, height=2),
            Grow(),
            gap=0,
            margin=(0, 0.5),
            width=_CORNER_WIDTH,
        )
        self.menu = menu = Pill(language.translate("Scene", "Menu"), corners.open_menu, Look.BARE, Icon.MENU)
        status = corners.warning or corners.supply
        right = column(
            row(Grow(), menu),
            row(
                Grow(
                    Text(
                        status,
                        SMALL,
                        THEME.warning if corners.warning else THEME.soft_text,
                        RIGHT,
                        height=1.2,
                    )
                ),
                margin=(0.7, 0),
            ),
            Grow(),
            gap=0,
            width=_CORNER_WIDTH,
        )
        self._middle = column(self.headline, self._prompt, gap=0)
        self.add(row(left, Grow(self._middle), right, margin=(1.2, 0.3)))

    @property
    def spoken(self) -> str:
        return f"{self.headline.text()}\n{self._prompt.text()}".strip()

    def prompt(self, words: str) -> None:
        if self.isVisible() and words != self._prompt.text():
            announce(self, words)
        self._prompt.setText(words)

    def guide(self, hint: QWidget | None) -> None:
        """Puts a hint in the prompt's place, where the table has no room for both."""
        if hint is not None:
            self._prompt.hide()
            self._middle.add(hint)

    def furnish(
        self, body: QWidget, *footer: Item, track: QWidget | None, hint: QWidget | None = None
    ) -> None:
        self.add(
            hint,
            Grow(row(Grow(body), margin=(1, 0))),
            row(Grow(), *footer, Grow(), gap=0.3, margin=(1, 0.15)) if footer else None,
            track,
        )

    def begin(self) -> None:
        """Starts whatever moves when the scene first appears."""


def hint_strip(language: Language, words: str, turn_off: Action) -> QWidget:
    def hide() -> None:
        strip.hide()
        turn_off()

    close = icon_button(Icon.CLOSE, language.translate("Scene", "Turn hints off"), hide, Look.BARE)
    strip = row(Grow(), _Hint(words), close, Grow(), gap=0)
    return strip


class _Hint(Figure):
    def __init__(self, words: str) -> None:
        super().__init__(words)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        width = measure(self.accessibleName(), SMALL, em(self)).width() + em(self, 3.4)
        return QSize(width, em(self, 2.5))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_plate(painter, box, box.height() / 2, THEME.far_hill)
        paint_icon(
            painter, QRectF(em(self, 0.7), 0, em(self, 1.2), box.height()), Icon.BULB, THEME.bright_gold
        )
        paint_text(painter, box.adjusted(em(self, 2.2), 0, -em(self, 0.9), 0), self.accessibleName(), SMALL)
