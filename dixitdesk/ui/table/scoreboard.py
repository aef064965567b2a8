"""The state of the game as a large list."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.people import Rabbit
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.layout import Grow, column, middle, row
from dixitdesk.ui.kit.text import TITLE, Style, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.pawns import NameTag
from dixitdesk.ui.shell.page_stack import Overlay, PublicView

_LARGE = Style(1.5, bold=True)
_LINES_A_COLUMN = 6


@dataclass(frozen=True)
class ScoreList:
    title: str
    lines: Sequence[tuple[Rabbit, str]]
    # Above the lines, with what it says in words.
    picture: tuple[Callable[[], QWidget], str] | None = None


class Scoreboard(Overlay):
    """A dialog that lists the scores in large type."""

    opaque = True

    def __init__(self, language: Language, standings: Sequence[ScoreList]) -> None:
        super().__init__()
        self._language, self._standings = language, standings
        self.setLocale(QLocale(language.code))
        self.setAccessibleName("\n".join(words for standing in standings for words in _spoken(standing)))

    def build(self) -> QWidget:
        back = self._language.translate("Table", "Back to the game")
        self.first_focus = PushButton(back, self.dismiss, ButtonStyle.PRIMARY)
        return column(Grow(self._lists()), middle(self.first_focus), margin=(1, 0.6))

    def public_view(self) -> PublicView:
        return PublicView(self, self._lists)

    def _lists(self) -> QWidget:
        return column(Grow(), middle(*map(_list, self._standings), gap=2), Grow())


def _list(standing: ScoreList) -> QWidget:
    tags = [NameTag(rabbit, words, _LARGE) for rabbit, words in standing.lines]
    half = len(tags) if len(tags) <= _LINES_A_COLUMN else math.ceil(len(tags) / 2)
    columns = (column(*part, Grow(), gap=0.4, least=19) for part in (tags[:half], tags[half:]) if part)
    picture = standing.picture[0]() if standing.picture else None
    return column(Text(standing.title, TITLE, Tone.ACCENT), picture, row(*columns, gap=1.5), Grow())


def _spoken(standing: ScoreList) -> list[str]:
    return [
        standing.title,
        *([standing.picture[1]] if standing.picture else []),
        *(line for _, line in standing.lines),
    ]
