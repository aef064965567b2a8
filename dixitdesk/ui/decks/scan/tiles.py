"""The buttons of the review's list: a cut-out card, or a photo that gave none."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Signal
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QSizePolicy

from dixitdesk.decks.scan.results import Flaw
from dixitdesk.decks.scan.review import ReviewedCard
from dixitdesk.language import Language
from dixitdesk.ui.decks.scan.previews import fitted
from dixitdesk.ui.kit.button import Action, Button
from dixitdesk.ui.kit.keys import Keyboard
from dixitdesk.ui.kit.paint_cache import PaintCache
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.text import Style, measure, paint_text
from dixitdesk.ui.kit.theme import DARK, THEME, em, faded
from dixitdesk.ui.pieces.card import ASPECT, paint_number, paint_picture

# In ems.
TILE_WIDTH = 5.6
_LABEL = Style(0.8, bold=True)


def remark_on(language: Language, card: ReviewedCard) -> tuple[str, str]:
    """What most needs saying about the card: a label, and a sentence. Both are empty if all is well."""
    remarks = {
        Flaw.IN_DECK: (
            language.translate("Scan", "In the deck"),
            language.translate("Scan", "This card is in the deck already."),
        ),
        Flaw.REPEATED: (
            language.translate("Scan", "Twice"),
            language.translate("Scan", "Another photo shows this card too."),
        ),
        Flaw.BLURRED: (
            language.translate("Scan", "Blurred"),
            language.translate(
                "Scan", "It is blurred. Add a sharper photo of it, which will take its place."
            ),
        ),
        Flaw.GLARE: (
            language.translate("Scan", "Glare"),
            language.translate(
                "Scan", "Light shines on it. Add a photo away from the lamp, which will take its place."
            ),
        ),
    }
    label, sentence = next((words for flaw, words in remarks.items() if flaw in card.found.flaws), ("", ""))
    return language.translate("Scan", "Left out") if card.is_wanted is False else label, sentence


class ReviewTile(Button):
    """A small picture with a number, and with a label if something is the matter."""

    pointed_at = Signal()

    def __init__(
        self,
        name: str,
        action: Action,
        picture: Callable[[], QImage],
        *,
        number: int = 0,
        label: str = "",
        dimmed: bool = False,
    ) -> None:
        super().__init__(f"{name}: {label}" if label else name, action)
        self._picture, self._number, self._label, self._dimmed = picture, number, label, dimmed
        self._face = PaintCache(self._paint_face)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(em(self, TILE_WIDTH), em(self, (TILE_WIDTH - 0.5) * ASPECT + 0.5))

    def corner(self, box: QRectF) -> float:
        return em(self, 0.35)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Enter or (event.type() == QEvent.Type.FocusIn and Keyboard.in_use):
            self.pointed_at.emit()
        return super().event(event)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self._face.draw(painter, self)
        if self.lit:
            paint_rounded_rect(painter, box, self.corner(box), None, THEME.accent, em(self, 0.14))
        if self._label:
            width = box.width() - 4
            strip = centred(
                box.center(), box.width(), measure(self, self._label, _LABEL, width).height() + em(self, 0.4)
            )
            strip.moveBottom(box.bottom() - em(self, 0.6))
            paint_rounded_rect(painter, strip, 0, THEME.ivory if self._dimmed else DARK.warning)
            paint_text(painter, inset(strip, 2, 0), self._label, _LABEL, THEME.ink)
        if self._number:
            side = em(self, 1.5)
            paint_number(
                painter, box.topLeft() + QPointF(side, side) * 0.6, self._number, side, gold=not self._dimmed
            )

    def _paint_face(self, painter: QPainter, whole: QRectF) -> None:
        box, picture = inset(whole, em(self, 0.25)), self._picture()
        paint_rounded_rect(painter, box, self.corner(box), THEME.well, faded(THEME.outline, 0.5), 1)
        if not picture.isNull():
            paint_picture(painter, fitted(QSizeF(picture.size()), box), picture, self.corner(box))
        if self._dimmed:
            paint_rounded_rect(painter, box, self.corner(box), faded(THEME.shadow, 0.6))
