"""The rabbits' hop at the end of a turn, for which the score board rises over the whole window."""

from PySide6.QtCore import QEvent, QObject, QRect, Qt, Signal
from PySide6.QtGui import QPaintEvent, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.button import Action, Button
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.layout import discard
from dixitdesk.ui.kit.motion import Step, Timeline, call, eased
from dixitdesk.ui.kit.themed_window import ThemedWindow
from dixitdesk.ui.pieces.score_board.art import LandscapeImage, is_plain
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
        if self._hops and Timeline.enabled and not is_plain(self._scene):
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
        if cover := self._open(progress):
            cover.rise(0)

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
        return self._cover

    def _close(self) -> None:
        self._landscape = LandscapeImage()
        if self._cover is not None:
            discard(self._cover)
            self._cover = None


class HopCover(Button):
    """The score board over a whole window. A click anywhere skips it; the keys stay with the scene."""

    def __init__(self, language: Language, scores: BoardScores, skip: Action) -> None:
        super().__init__(caption := language.translate("Show", "Skip"), skip)
        self._scores, self._shows_result = scores, False
        self._button = PushButton(caption, skip, ButtonStyle.PRIMARY)
        self.board = ScoreBoardView(language, scores, self._button)
        self.board.setParent(self)
        self.board.ranking.show_scores(scores.earlier)
        self.board.headline.hide()
        self.board.picture.show_moment(0)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover, False)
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
        self._fit()
        self.show()
        # Painting them once, on a single pixel, fills the caches before anything moves.
        for part in (self.board.picture, self.board.ranking):
            part.render(QPixmap(1, 1))

    def rise(self, share: float) -> None:
        """Uncovers the board from below. A mask repaints only the strip that changes, unlike a fade."""
        top = round(self.height() * (1 - share))
        mask = (
            QRegion(QRect(0, min(top, self.height() - 1), self.width(), self.height())) if top else QRegion()
        )
        for part in (self, self.board.picture):
            if part.mask() != mask:
                part.setMask(mask)

    def show_result(self, progress: float) -> None:
        self.board.picture.show_moment(hop_count(self._scores), progress)
        if not self._shows_result:
            self._shows_result = True
            self.board.ranking.show_scores(self._scores)
            self.board.headline.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.ContentsRectChange):
            self._fit()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        """The board's picture lies behind it."""

    def _fit(self) -> None:
        self.setGeometry(self.window().rect())
        self.board.setGeometry(self.window().contentsRect())
