"""The score board as an overlay, which a button or a key opens at any time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.people import Rabbit
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.layout import Panel
from dixitdesk.ui.kit.text import HEADING, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.pawns import NameTag
from dixitdesk.ui.pieces.score_board.scores import BoardScores
from dixitdesk.ui.pieces.score_board.view import ScoreBoardView
from dixitdesk.ui.shell.page_stack import Overlay, PublicView


@dataclass(frozen=True)
class ScoreList:
    """A list of a game's own, such as how the round stands, which is shown with the scores."""

    title: str
    lines: Sequence[tuple[Rabbit, str]]
    # Above the lines, with what it says in words.
    picture: tuple[Callable[[], QWidget], str] | None = None


class Scoreboard(Overlay):
    """An overlay that fills the window with the score board."""

    opaque = True

    def __init__(self, language: Language, scores: BoardScores, lists: Sequence[ScoreList]) -> None:
        super().__init__()
        self._language, self._scores, self._lists = language, scores, lists
        self.setLocale(QLocale(language.code))
        spoken = [words for each in lists for words in _spoken(each)]
        self.setAccessibleName(
            "\n".join([*spoken, language.translate("Table", "Scores"), *scores.lines(language)])
        )

    def build(self) -> QWidget:
        back = self._language.translate("Table", "Back to the game")
        self.first_focus = PushButton(back, self.dismiss, ButtonStyle.PRIMARY)
        return self._board(self.first_focus)

    def public_view(self) -> PublicView:
        return PublicView(self, self._board)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The board's picture lies behind it."""

    def _board(self, button: QWidget | None = None) -> QWidget:
        return ScoreBoardView(self._language, self._scores, button, [*map(_panel, self._lists)])


def _panel(standing: ScoreList) -> QWidget:
    tags = (NameTag(rabbit, words) for rabbit, words in standing.lines)
    picture = standing.picture[0]() if standing.picture else None
    return Panel(Text(standing.title, HEADING, Tone.ACCENT), picture, *tags, gap=0.3, solid=True)


def _spoken(standing: ScoreList) -> list[str]:
    return [
        standing.title,
        *([standing.picture[1]] if standing.picture else []),
        *(line for _, line in standing.lines),
    ]
