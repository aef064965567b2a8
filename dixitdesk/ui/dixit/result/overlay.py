"""A transparent widget on which rabbits and coins travel between other widgets."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.paint_cache import Drawing
from dixitdesk.ui.kit.painting import inset, painting
from dixitdesk.ui.kit.theme import em
from dixitdesk.ui.kit.themed_window import unscaled_em
from dixitdesk.ui.pieces.card_button import RIM


class SpriteOverlay(QWidget):
    """Paints sprites over its parent, but behind the cards."""

    def __init__(self, parent: QWidget, cards: Sequence[QWidget]) -> None:
        super().__init__(parent)
        self._parent, self._cards = parent, cards
        self._sprites: Sequence[tuple[QRectF, Drawing]] = ()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        # It stays, since showing or hiding it would repaint all that lies under it.
        self.show()

    def box_of(self, widget: QWidget, box: QRectF | None = None) -> QRectF:
        """Maps a box in one of the parent's descendants, by default all of it, to this widget."""
        return QRectF(widget.rect() if box is None else box).translated(widget.mapTo(self._parent, QPoint()))

    def set_sprites(self, sprites: Sequence[tuple[QRectF, Drawing]]) -> None:
        self.setGeometry(self._parent.rect())
        for box, _ in (*self._sprites, *sprites):
            self.update(inset(box, -em(self, 0.3)).toAlignedRect())
        self._sprites = sprites

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._sprites:
            return
        free = QRegion(self.rect())
        for card in self._cards:
            free -= QRegion(inset(self.box_of(card), unscaled_em(self, RIM) - 1).toAlignedRect())
        with painting(self) as painter:
            painter.setClipRegion(free)
            for box, paint in self._sprites:
                paint(painter, box)
