"""The rabbits' hop at the end of a turn, for which the score board rises over the whole window."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.button import Action, Button
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.layout import discard
from dixitdesk.ui.kit.motion import Step, Timeline, call, eased
from dixitdesk.ui.kit.themed_window import ThemedWindow, theme_of
from dixitdesk.ui.pieces.score_board.art import LandscapeImage
from dixitdesk.ui.pieces.score_board.hops import hop_count
from dixitdesk.ui.pieces.score_board.scores import BoardScores
from dixitdesk.ui.pieces.score_board.stone_path import STAGE_HEIGHT, STAGE_WIDTH
from dixitdesk.ui.pieces.score_board.view import ScoreBoardView
from dixitdesk.ui.sound.cues import Cue

# In milliseconds. Together they stay within two and a half seconds.
_PREPARE, _RISE, _HOP, _ALL_HOPS, _CHEER, _FALL = 100, 180, 320, 1200, 880, 140


class HopShow(QObject):
    """The steps of the hop, for a scene's timeline.

    The board exists only while one of them is under way, so a show that is skipped costs nothing.
    """

    sound_requested = Signal(Cue)

    def __init__(self, scene: QWidget, language: Language, scores: BoardScores, skip: Action) -> None:
        super().__init__(scene)
        self._scene, self._language, self._scores, self._skip = scene, language, scores, skip
        self._cover: HopCover | None = None
        self._landscape = LandscapeImage()
        self._hops, self._sounds_made = hop_count(scores), 0
        scene.installEventFilter(self)

    def prefetch(self) -> None:
        """Starts to decode the landscape, which takes longer than a few frames."""
        if self._hops and Timeline.enabled and not theme_of(self._scene).is_plain:
            window = self._scene.window()
            self._landscape.prefetch(
                window, min(window.width() / STAGE_WIDTH, window.height() / STAGE_HEIGHT)
            )

    def steps(self, on_landing: Action) -> list[Step]:
        if not self._hops:
            return [call(on_landing)]
        return [
            Step(_PREPARE, self._prepare),
            Step(_RISE, self._rise),
            Step(min(self._hops * _HOP, _ALL_HOPS), self._hop),
            call(on_landing),
            Step(_CHEER, self._cheer),
            Step(_FALL, self._fall),
            call(self._close),
        ]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self._close()
        return False

    def _prepare(self, progress: float) -> None:
        """The board is painted while nothing moves, so that its slow first frame goes unnoticed."""
        self._open(progress)

    def _rise(self, progress: float) -> None:
        if cover := self._open(progress):
            cover.rise(eased(progress))

    def _hop(self, progress: float) -> None:
        if cover := self._open(progress):
            cover.rise(1)
            cover.board.picture.show_moment(progress * self._hops)
            self._sound(1 + int(progress * self._hops), Cue.HOP)

    def _cheer(self, progress: float) -> None:
        if cover := self._open(progress):
            cover.rise(1)
            cover.show_result(progress)
            self._sound(1 + self._hops, Cue.CHEER)

    def _fall(self, progress: float) -> None:
        if progress < 1 and self._cover is not None:
            self._cover.rise(1 - progress**2)

    def _sound(self, number: int, cue: Cue) -> None:
        if number > self._sounds_made:
            self._sounds_made = number
            self.sound_requested.emit(cue)

    def _open(self, progress: float) -> "HopCover | None":
        """None for a step that is over, and for a scene that nobody sees."""
        if progress == 1 or not self._scene.isVisible():
            return None
        if self._cover is None:
            self._cover = HopCover(self._language, self._scores, self._skip)
            self._cover.board.picture.landscape = self._landscape
            self._cover.cover(self._scene)
        self._cover.paint_ahead()
        return self._cover

    def _close(self) -> None:
        self._landscape = LandscapeImage()
        if self._cover is not None:
            discard(self._cover)
            self._cover = None


class HopCover(Button):
    """The score board over a whole window. A click anywhere skips it; the keys stay with the scene."""

    def __init__(self, language: Language, scores: BoardScores, skip: Action) -> None:
        super().__init__(caption := language.translate("Animation", "Skip"), skip)
        self._scores, self._shows_result, self._risen = scores, False, 0.0
        self._unpainted: Sequence[Action] = ()
        self._button = PushButton(caption, skip, ButtonStyle.PRIMARY)
        self.board = ScoreBoardView(language, scores, self._button)
        # It keeps still in the window while the cover, which clips it, grows.
        self.board.frame = self._frame = QWidget(self)
        self.board.setParent(self._frame)
        self.board.ranking.show_scores(scores.earlier)
        self.board.headline.hide()
        self.board.picture.show_moment(0)
        # First, because the style resets both of these on a button.
        self.ensurePolished()
        self.setAttribute(Qt.WidgetAttribute.WA_Hover, False)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        for part in (self, *self.findChildren(QWidget)):
            part.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def cover(self, scene: QWidget) -> None:
        """Goes just above the scene's page, and so under any dialog that is open."""
        window, page = scene.window(), scene
        while (parent := page.parentWidget()) is not None and parent is not window:
            page = parent
        self._button.setVisible(isinstance(window, ThemedWindow) and window.speaks)
        self.setParent(window)
        self.stackUnder(page)
        page.stackUnder(self)
        window.installEventFilter(self)
        self.rise(self._risen)
        self.show()
        self._unpainted = self.board.picture.coming_drawings()
        self.paint_ahead(len(self._scores.people))

    def paint_ahead(self, count: int = 1) -> None:
        """Caches the next drawings of rabbits, since twelve new ones at once would make a frame late."""
        for paint in self._unpainted[:count]:
            paint()
        self._unpainted = self._unpainted[count:]

    def rise(self, share: float) -> None:
        """Uncovers the board from below. Unlike a fade or a mask, this does not repaint the scene."""
        self._risen, whole = share, self.window().rect()
        top = min(round(whole.height() * (1 - share)), whole.height() - 1)
        self.setGeometry(whole.adjusted(0, top, 0, 0))
        self._frame.setGeometry(whole.translated(0, -top))
        self.board.setGeometry(self.window().contentsRect())

    def show_result(self, progress: float) -> None:
        self.board.picture.show_moment(hop_count(self._scores), progress)
        if not self._shows_result:
            self._shows_result = True
            self.board.ranking.show_scores(self._scores)
            self.board.headline.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.ContentsRectChange):
            self.rise(self._risen)
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        """The board's picture fills it."""
