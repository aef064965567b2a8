"""The whole score board: the ranking, a headline and a button in front of the painted path."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QRectF, QSizeF
from PySide6.QtGui import QHideEvent, QMoveEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.layout import ManualLayoutWidget, column, roomy
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.theme import em
from dixitdesk.ui.kit.themed_window import size_class_of, unscaled_em
from dixitdesk.ui.pieces.score_board.art import plan
from dixitdesk.ui.pieces.score_board.picture import BoardPicture
from dixitdesk.ui.pieces.score_board.ranking import RankingSign
from dixitdesk.ui.pieces.score_board.ribbon import RibbonLabel
from dixitdesk.ui.pieces.score_board.scores import BoardScores
from dixitdesk.ui.pieces.score_board.stone_path import STAGE_HEIGHT, STAGE_WIDTH

# On the stage's left, how far across the lists may reach if they end above each depth.
_FREE_CORNERS = ((440, 470), (640, 310), (math.inf, 50))
# On the stage, where the moon begins, and how deep the numbers lie on the right.
_MOON, _ABOVE_BUTTON = 1420, 980
# In ems.
_MARGIN, _WIDEST_LISTS = 0.7, 18


class ScoreBoardView(ManualLayoutWidget):
    """The score board. `extras` are listed under the ranking.

    While it shows, its picture lies just behind it as a child of the window, or of the `frame` if it has
    one. That way the picture reaches the edges, and the words keep within a television's safe area.
    """

    def __init__(
        self, language: Language, scores: BoardScores, button: QWidget | None, extras: Sequence[QWidget] = ()
    ) -> None:
        super().__init__()
        self.frame: QWidget | None = None
        self.picture, self.ranking = BoardPicture(language, scores), RankingSign(language, scores)
        self.headline = RibbonLabel(scores.headline(language))
        self._lists, self._button = Scroller(column(self.ranking, *extras), apart=True), button
        for part in filter(None, (self.headline, self._lists, button)):
            part.setParent(self)
        self.destroyed.connect(self.picture.deleteLater)

    def showEvent(self, event: QShowEvent) -> None:
        layer: QWidget = self
        while (parent := layer.parentWidget()) is not None and parent is not self._frame:
            layer = parent
        self.picture.setParent(self._frame)
        self.picture.stackUnder(layer)
        self.picture.show()
        self.arrange()

    def hideEvent(self, event: QHideEvent) -> None:
        self.picture.hide()

    def moveEvent(self, event: QMoveEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        if not self.isVisible():
            return
        corner, margin = self.mapTo(self._frame, QPoint()), unscaled_em(self, _MARGIN)
        inner = self.rect().adjusted(margin, margin, -margin, -margin)
        controls = [QRectF(box.translated(corner)) for box in self._arrange_controls(inner)]
        area = QRectF(self.rect().translated(corner))
        stage = _stage(QSizeF(self._frame.size()), area, *controls)
        moon = round(stage.left() + stage.width() * _MOON / STAGE_WIDTH) - corner.x()
        inner.setLeft(self._lists.geometry().right() + margin)
        if moon - inner.left() > em(self, 20):
            inner.setRight(moon)
        width = min(inner.width(), self.headline.sizeHint().width())
        left = inner.left() + (inner.width() - width) // 2
        self.headline.setGeometry(left, inner.top(), width, self.headline.heightForWidth(width))
        self.picture.setGeometry(self._frame.rect())
        self.picture.lay_out(stage, area, [*controls, QRectF(self.headline.geometry().translated(corner))])

    @property
    def _frame(self) -> QWidget:
        return self.frame or self.window()

    def _arrange_controls(self, inner: QRect) -> list[QRect]:
        """Places the lists and the button, which goes under them if it would hide stones in its corner."""
        content, button = (
            self._lists.content,
            self._button if self._button and self._button.isVisible() else None,
        )
        width = min(content.sizeHint().width(), em(self, _WIDEST_LISTS), inner.width() * 11 // 20)
        is_under = not roomy(size_class_of(self))
        place = QRect()
        if button is not None:
            place.setWidth(max(width * is_under, button.sizeHint().width()))
            place.setHeight(button.heightForWidth(place.width()))
        room = inner.height() - (place.height() if is_under else 0)
        if content.heightForWidth(width) > room:
            width += self._lists.bar.sizeHint().width()
        lists = QRect(inner.left(), inner.top(), width, min(room, content.heightForWidth(width)))
        self._lists.setGeometry(lists)
        if button is None:
            return [lists]
        if is_under:
            place.moveTopLeft(lists.bottomLeft() + QPoint(0, 1))
        else:
            place.moveBottomRight(inner.bottomRight())
        button.setGeometry(place)
        return [lists.united(place)] if is_under else [lists, place]


def _stage(window: QSizeF, area: QRectF, lists: QRectF, button: QRectF | None = None) -> QRectF:
    """The largest stage that the controls leave free, with the landscape out to the window's edges."""
    _, _, right, bottom = plan().extent
    largest = min(area.width() / STAGE_WIDTH, area.height() / STAGE_HEIGHT)
    for percent in range(100, 9, -2):
        scale = largest * percent / 100
        width, height = STAGE_WIDTH * scale, STAGE_HEIGHT * scale
        x = max(area.right() - width, window.width() - right * scale)
        y = min(area.bottom() - height, math.inf if button is None else button.top() - _ABOVE_BUTTON * scale)
        y = max(y, window.height() - bottom * scale)
        free = next(across for depth, across in _FREE_CORNERS if lists.bottom() <= y + depth * scale)
        if lists.right() <= x + free * scale or lists.bottom() <= y + 100 * scale:
            break
    return QRectF(x, y, width, height)
