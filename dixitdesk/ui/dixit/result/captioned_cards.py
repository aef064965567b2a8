"""The cards on the table above their captions, and the spotlight on one of them."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent

from dixitdesk.ui.dixit.result.caption import CaptionGroup
from dixitdesk.ui.dixit.result.spotlight import paint_spotlight
from dixitdesk.ui.kit.layout import roomy
from dixitdesk.ui.kit.painting import painting
from dixitdesk.ui.kit.themed_window import size_class_of
from dixitdesk.ui.pieces.card_button import PlayingCard
from dixitdesk.ui.pieces.spreads import Rows


class CaptionedCards(Rows):
    """Rows of cards that are as large as they can be. The height that is left goes to the rabbits."""

    def __init__(self, cards: Sequence[PlayingCard], group: CaptionGroup) -> None:
        super().__init__(cards, group.captions)
        self._group, self._numbered = group, cards[0].numbered
        # The numbers of two cards, and how far the spotlight has moved from the one to the other.
        self._aim: tuple[int, int, float] | None = None

    def set_spotlight(self, number: int | None) -> None:
        self._set_aim(None if number is None else (number, number, 1))

    def move_spotlight(self, start: int, end: int, progress: float) -> None:
        self._set_aim((start, end, progress))

    def heightForWidth(self, width: int) -> int:
        self._place_numbers()
        spare, self._group.spare_height = self._group.spare_height, 0
        height = super().heightForWidth(width)
        self._group.spare_height = spare
        return height

    def arrange(self) -> None:
        self._place_numbers()
        self._group.spare_height = 0
        super().arrange()
        captions = self._group.captions
        rows = len({caption.y() for caption in captions})
        # The rows are centred, so as much is left above them as below.
        spare = 2 * (self.height() - captions[-1].geometry().bottom() - 2) // rows
        if spare > 0:
            width, self._group.spare_height = self.cards[0].pose.width, spare
            super().arrange()
            # It was not spare after all, if a label only just fitted its line.
            if self.cards[0].pose.width < width:
                self._group.spare_height = 0
                super().arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if event.region().intersects(box := self._spotlight_box()):
            with painting(self) as painter:
                paint_spotlight(painter, box)

    def _place_numbers(self) -> None:
        """In a cramped window they move from above the cards to the ribbons."""
        above = roomy(size_class_of(self))
        for card, caption in zip(self.cards, self._group.captions, strict=True):
            card.numbered = self._numbered and above
            caption.number = card.number if self._numbered and not above else None

    def _set_aim(self, aim: tuple[int, int, float] | None) -> None:
        before, self._aim = self._spotlight_box(), aim
        if (box := self._spotlight_box()) != before:
            self.update(before)
            self.update(box)

    def _spotlight_box(self) -> QRect:
        if self._aim is None:
            return QRect()
        start, end, progress = self._column(self._aim[0]), self._column(self._aim[1]), self._aim[2]
        return start.translated((end.topLeft() - start.topLeft()) * progress)

    def _column(self, number: int) -> QRect:
        box = self.cards[number - 1].geometry()
        box.setBottom(self._group.captions[number - 1].geometry().bottom())
        # Within this widget, whose edge would cut the light off.
        return box.adjusted(-(box.width() // 7), 0, box.width() // 7, 0).intersected(self.rect())
