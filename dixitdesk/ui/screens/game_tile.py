"""A game on the home screen: its cover, its name and an invitation."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from dixitdesk.games.registry import GamePlugin
from dixitdesk.language import Language
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import TileButton, paint_gold_face
from dixitdesk.ui.kit.layout import Grow, column, row
from dixitdesk.ui.kit.painted_widgets import Decoration, PaintedWidget
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.text import SMALL, STRONG, Style, Text, paint_text
from dixitdesk.ui.kit.theme import THEME, Tone, em
from dixitdesk.ui.pieces.pictures import is_decoded, prefetch
from dixitdesk.ui.screens.after_launch import is_after_launch
from dixitdesk.ui.shell.game_ui import HomeTile, tile_of


def game_tile(language: Language, game: GamePlugin, action: Action, *, primary: bool) -> TileButton:
    home_tile = tile_of(game.id)
    face = column(
        Grow(CoverPicture(home_tile)),
        Text(game.name, Style(2.1, bold=True, display=True)),
        Text(home_tile.tagline(language), SMALL, Tone.SOFT),
        row(_ButtonLabel(language.translate("Home", "New game"), primary=primary), margin=(0, 0.4)),
        gap=0.1,
        margin=(1, 0.8),
        least=11,
    )
    tile = TileButton(language.translate("Home", "New game of {game}").format(game=game.name), action, face)
    tile.setAccessibleDescription(home_tile.tagline(language))
    tile.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
    return tile


class _ButtonLabel(PaintedWidget):
    """A tile's caption, painted like a button. The whole tile is the real one."""

    def __init__(self, text: str, *, primary: bool) -> None:
        super().__init__(least=(9, 2.5))
        self._text, self._primary = text, primary
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        plate = inset(centred(box.center(), min(box.width(), em(self, 11.5)), box.height()), 1)
        if self._primary:
            paint_gold_face(painter, plate, plate.height() / 2)
        else:
            paint_rounded_rect(painter, plate, plate.height() / 2, THEME.panel, THEME.accent)
        paint_text(painter, plate, self._text, STRONG, THEME.ink if self._primary else THEME.text)


class CoverPicture(Decoration):
    """A game's cover. No frame waits for its pictures to be decoded, and the launch waits for no cover."""

    def __init__(self, tile: HomeTile) -> None:
        super().__init__(tile.paint_cover, least=(8, 4))
        self._pictures = tile.pictures

    def paint(self, painter: QPainter, box: QRectF) -> None:
        prefetch(self._pictures, self.height() * self.devicePixelRatioF())
        if is_after_launch(self) and all(is_decoded(self, image, self.height()) for image in self._pictures):
            super().paint(painter, box)
