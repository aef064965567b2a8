"""A game on the home screen: its cover, its name and an invitation."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from dixitdesk.language import Language
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import TileButton
from dixitdesk.ui.kit.layout import Grow, column, row
from dixitdesk.ui.kit.painted_widgets import Decoration, PaintedWidget
from dixitdesk.ui.kit.painting import centred, inset, paint_plate
from dixitdesk.ui.kit.text import SMALL, STRONG, Style, Text, paint_text
from dixitdesk.ui.kit.theme import THEME, Tone, em
from dixitdesk.ui.pieces.pictures import arrived, prefetch
from dixitdesk.ui.shell.context import GameUi

_A_FRAME_MS = 16


def game_tile(language: Language, game: GameUi, action: Action, *, gold: bool) -> TileButton:
    face = column(
        Grow(CoverPicture(game)),
        Text(game.name, Style(2.1, display=True)),
        Text(game.tagline(language), SMALL, Tone.SOFT),
        row(_Call(language.translate("Home", "New game"), gold=gold), margin=(0, 0.4)),
        gap=0.1,
        margin=(1, 0.8),
        least=11,
    )
    tile = TileButton(language.translate("Home", "New game of {game}").format(game=game.name), action, face)
    tile.setAccessibleDescription(game.tagline(language))
    tile.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
    return tile


class _Call(PaintedWidget):
    """It looks like a button, but the whole tile is one."""

    def __init__(self, words: str, *, gold: bool) -> None:
        super().__init__(least=(9, 2.5))
        self._words, self._gold = words, gold
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        call = inset(centred(box.center(), min(box.width(), em(self, 11.5)), box.height()), 1)
        paint_plate(painter, call, call.height() / 2, THEME.gold if self._gold else THEME.panel, THEME.accent)
        paint_text(painter, call, self._words, STRONG, THEME.ink if self._gold else THEME.text)


class CoverPicture(Decoration):
    """The app's first frame does not wait for it, and no frame waits for its pictures."""

    _is_first_frame = True

    def __init__(self, game: GameUi) -> None:
        super().__init__(lambda painter, box: game.cover().paint(painter, box), least=(8, 4))
        self._game = game

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if CoverPicture._is_first_frame:
            QTimer.singleShot(_A_FRAME_MS, self, self._come_in)
            return
        pictures = self._game.cover().pictures
        prefetch(pictures, self.height() * self.devicePixelRatioF())
        if all(arrived(self, image, self.height()) for image in pictures):
            super().paint(painter, box)

    def _come_in(self) -> None:
        CoverPicture._is_first_frame = False
        self.update()
