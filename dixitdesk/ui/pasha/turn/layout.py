"""Where the parts of a turn's scene lie."""

from PySide6.QtCore import QEvent, QRect
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.layout import Holder, ManualLayoutWidget, set_available
from dixitdesk.ui.kit.text import SMALL, Text
from dixitdesk.ui.kit.theme import Tone, em
from dixitdesk.ui.kit.themed_window import Adaptive, size_class_of, unscaled_em

# Of the width: what the pieces and buttons take beside the board, and the pieces alone in a narrow window.
_PIECES_SHARE, _NARROW_PIECES_SHARE = 0.44, 0.53
# In ems at 100%.
_GAP, _COLUMN_GAP, _LOWEST_BOARD, _BUTTON_ROW = 0.2, 0.7, 11.5, 3.4
# In ems.
_LEAST_PIECES_WIDTH = 22


class TurnLayout(ManualLayoutWidget, Adaptive):
    """Under the header: the board and the purses, beside the stakes, the goal, the pieces and their buttons.

    In a narrow window the goal and the stakes stand beside the pieces, and the buttons under both. The board
    then gets what is left, if that is worth showing. Nothing that changes in here moves the page around it.
    """

    def __init__(
        self, header: QWidget, board: QWidget, purses: QWidget, stakes: QWidget, goal: QWidget
    ) -> None:
        super().__init__()
        self._header = header
        self._board, self._purses, self._stakes, self._goal = board, purses, stakes, goal
        self.pieces, self.buttons = Holder(), Holder()
        # The tiles in words, for where the board has no space.
        self.tiles = Text("", SMALL, Tone.ACCENT)
        self._height_asked = 0
        for part in (header, board, purses, stakes, goal, self.tiles, self.pieces, self.buttons):
            part.setParent(self)

    def adapt(self) -> None:
        self.updateGeometry()
        self.arrange()

    def heightForWidth(self, width: int) -> int:
        inner, gap = width - 2 * self._margin, unscaled_em(self, _GAP)
        left, right = self._widths(inner)
        if size_class_of(self).narrow:
            beside = _height(left, self._goal, self._stakes) + gap
            body = max(beside, _height(right, self.pieces)) + _height(inner, self.buttons)
        else:
            body = _height(right, self._stakes, self._goal, self.pieces, self.buttons) + 2 * gap
        self._height_asked = _height(width, self._header) + body + 3 * gap
        return self._height_asked

    def arrange(self) -> None:
        whole, is_narrow = self.rect(), size_class_of(self).narrow
        self._purses.setHidden(is_narrow)
        self._place_at_top(self._header, whole)
        whole.adjust(self._margin, 0, -self._margin, -unscaled_em(self, _GAP))
        if is_narrow:
            self._place_at_bottom(self.buttons, whole)
        left_width, right_width = self._widths(whole.width())
        left = whole.adjusted(0, 0, left_width - whole.width(), 0)
        right = whole.adjusted(whole.width() - right_width, 0, 0, 0)
        if is_narrow:
            # The board stays put when a second row of buttons comes.
            left.setBottom(min(left.bottom(), self.height() - 2 * unscaled_em(self, _BUTTON_ROW)))
            self._place_at_top(self._goal, left)
            self._place_at_top(self._stakes, left)
        else:
            self._place_at_bottom(self._purses, left)
            self._place_at_top(self._stakes, right)
            self._place_at_top(self._goal, right)
            self._place_at_bottom(self.buttons, right)
        self.pieces.setGeometry(right)
        self._board.setGeometry(left)
        set_available(self._board, not is_narrow or left.height() >= unscaled_em(self, _LOWEST_BOARD))
        self.tiles.setGeometry(left)
        self.tiles.setVisible(
            self._board.isHidden() and self.tiles.heightForWidth(left_width) <= left.height()
        )

    def showEvent(self, event: QShowEvent) -> None:
        self.arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.LayoutRequest:
            return super().event(event)
        # The page is measured again only if it may have to begin or to stop scrolling.
        if max(self._height_asked, self.heightForWidth(self.width())) >= self.height():
            self.updateGeometry()
        self.arrange()
        return True

    @property
    def _margin(self) -> int:
        """A television has margins enough."""
        return 0 if size_class_of(self).large else unscaled_em(self)

    def _widths(self, width: int) -> tuple[int, int]:
        right = round(width * _NARROW_PIECES_SHARE)
        if not size_class_of(self).narrow:
            right = max(round(width * _PIECES_SHARE), em(self, _LEAST_PIECES_WIDTH))
        return width - right - unscaled_em(self, _COLUMN_GAP), right

    def _place_at_top(self, part: QWidget, free: QRect) -> None:
        """Takes its space out of `free`."""
        part.setGeometry(free.left(), free.top(), free.width(), height := _height(free.width(), part))
        free.setTop(free.top() + height + unscaled_em(self, _GAP))

    def _place_at_bottom(self, part: QWidget, free: QRect) -> None:
        height = _height(free.width(), part)
        part.setGeometry(free.left(), free.bottom() + 1 - height, free.width(), height)
        free.setHeight(free.height() - height - unscaled_em(self, _GAP))


def _height(width: int, *parts: QWidget) -> int:
    return sum(part.heightForWidth(width) for part in parts if not part.isHidden())
