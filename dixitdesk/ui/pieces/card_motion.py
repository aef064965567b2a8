"""Layers that paint cards away from their buttons, the paths of moving cards, and the pile."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterStateGuard, QPaintEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.motion import eased_in_out
from dixitdesk.ui.kit.paint_cache import paint_cached
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect, painting
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.pieces.card import ASPECT, Pose, paint_back, paint_moving_back
from dixitdesk.ui.pieces.card_button import PlayingCard

_PILE_ANGLE = 4
_MOST_LAYERS, _CARDS_IN_A_LAYER = 5, 8
# In card widths.
_LAYER_OFFSET = QPointF(0.014, 0.022)


class MovingBacks(QWidget):
    """A layer over its parent that paints the backs of moving cards.

    It is told only where they are, so it cannot show which is whose. Clicks pass through it, and the cards'
    own buttons wait at their places meanwhile.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._poses: list[Pose] = []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def set_poses(self, poses: Iterable[Pose]) -> None:
        """From the lowest card to the top one, in the parent's coordinates."""
        # Of a neat stack, only one card shows.
        before, self._poses = self._poses, list(dict.fromkeys(poses))
        if parent := self.parentWidget():
            self.setGeometry(parent.rect())
        if self._poses and self.isHidden():
            self.raise_()
            self.show()
        # A back that lies still is not repainted.
        for pose in set(before) ^ set(self._poses):
            self.update(pose.bounds.toAlignedRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for pose in self._poses:
                if event.region().intersects(pose.bounds.toAlignedRect()):
                    paint_moving_back(painter, pose)


class FrontCard(QWidget):
    """A layer over its parent that paints one card in front of the others.

    Raising the card's own button would change the order in which a screen reader lists the hand.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.card: PlayingCard | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def set_card(self, card: PlayingCard | None) -> None:
        """Call this again when the card has moved."""
        for each, is_in_front in ((self.card, False), (card, True)):
            if each is not None:
                each.painted_elsewhere = is_in_front
                each.update()
        self.card = card
        if card is not None:
            self.setGeometry(card.geometry())
        self.setVisible(card is not None)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.card is not None:
            with painting(self.card, self) as painter:
                self.card.paint_whole(painter)


def between(start: Pose, end: Pose, progress: float, arc: float = 0) -> Pose:
    """The pose of a card on its way. Halfway, it is `arc` card widths above the straight line."""
    part = eased_in_out(progress)
    x, y, width, angle = (old + (new - old) * part for old, new in zip(start, end, strict=True))
    return Pose(x, y - math.sin(part * math.pi) * arc * end.width, width, angle)


def pile_top(centre: QPointF, width: float) -> Pose:
    return Pose(centre.x(), centre.y(), width, _PILE_ANGLE)


def paint_pile(painter: QPainter, top: Pose, size: int) -> None:
    """A pile that grows thinner as it runs out."""
    if not size:
        return
    layers = min(_MOST_LAYERS, size // _CARDS_IN_A_LAYER)
    paint_cached(
        painter,
        inset(top.bounds, -_LAYER_OFFSET.y() * _MOST_LAYERS * top.width),
        ("pile", layers, top.angle),
        lambda on, place: _paint_layers(on, top._replace(x=place.center().x(), y=place.center().y()), layers),
    )
    paint_back(painter, top.centre, top.width, top.angle)


def _paint_layers(painter: QPainter, top: Pose, layers: int) -> None:
    with QPainterStateGuard(painter):
        painter.translate(top.centre)
        painter.rotate(top.angle)
        for depth in range(layers, 0, -1):
            edge = centred(_LAYER_OFFSET * top.width * depth, top.width, top.width * ASPECT)
            paint_rounded_rect(painter, edge, top.width * 0.06, THEME.stone, THEME.wood, top.width * 0.008)
