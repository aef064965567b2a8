"""Where the felt, the ledge and the dice lie in a tray of any shape."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from dixitdesk.ui.kit.painting import inset
from dixitdesk.ui.pieces.dice.physics import APART, HALF_DEPTH, HALF_WIDTH
from dixitdesk.ui.pieces.dice.pose import DEPTH_SCALE, HEIGHT_SCALE, DiePose, lying

# In sides of a die, on the screen: the height of the ledge, and of a felt with room for one row or for two.
_LEDGE, _SHALLOW_FELT, _DEEP_FELT = 1.55, 1.75, 2 * HALF_DEPTH * DEPTH_SCALE + HEIGHT_SCALE
# Across a die's round button, whose focus ring goes all the way round the die.
_BUTTON = 1.75
# A felt for one row is chosen only if the dice would otherwise be smaller than this share, and these ems.
_LEAST_SHARE, _LEAST_EMS = 0.8, 2.2
# How near to the rim a die's centre can come when the die lies square to it, and when it lies askew.
_SQUARE, _ASKEW = 0.55, 0.7


class TrayLayout:
    """The parts of a tray in pixels, and poses on it, whose origin is the middle of the felt."""

    def __init__(
        self,
        box: QRectF,
        em: float,
        target: float,
        count: int,
        *,
        ledge: bool,
        nudgers: bool = False,
        largest: bool = False,
    ) -> None:
        """`target` is the least side of a button. `nudgers` leaves room for one above and below the dice.

        With `largest`, the dice lie in one row whenever that makes them larger.
        """
        self._count = count
        self.rim = max(em * 0.45, min(box.width() / 27, box.height() / 20))
        # The outside of the near wall is the first thing to go when space is short.
        self.front = self.rim * 0.7 if box.height() > 10 * em else 0
        self.top = box.adjusted(0, 0, 0, -self.front)
        inner, bar = inset(self.top, self.rim), self.rim * 0.45 * ledge
        widest, height = inner.width() / (2 * HALF_WIDTH), inner.height() - bar
        shallow, deep = (
            min(widest, height / (felt + _LEDGE * ledge)) for felt in (_SHALLOW_FELT, _DEEP_FELT)
        )
        least = shallow if largest else min(_LEAST_SHARE * shallow, _LEAST_EMS * em)
        self.one_row = deep < least or deep * APART < target
        self.side = max(1, shallow if self.one_row else deep)
        self.button_side = max(target, self.side * _BUTTON)
        if nudgers:
            self.button_side = max(target, min(self.button_side, height - 2 * target))
            self.side = min(self.side, self.button_side / APART)
        ledge_height = max(self.side * _LEDGE, min(target, height / 2)) * ledge
        self.ledge = QRectF(inner.left(), inner.top(), inner.width(), ledge_height)
        self.felt = inner.adjusted(0, ledge_height + bar, 0, 0)
        self.inner = inner
        origin = self.felt.center() + QPointF(0, self.side * HEIGHT_SCALE / 2)
        self.transform = QTransform(self.side, 0, 0, self.side, origin.x(), origin.y())

    def lane_x(self, die: int) -> float:
        """In pixels: the middle of the die's own place on the ledge."""
        return self.inner.left() + (die + 0.5) * self.inner.width() / self._count

    def in_lane(self, die: int, face: int, level: float, yaw: float = 0) -> DiePose:
        """The pose of a die that is seen under its place on the ledge, at a height of `level` pixels."""
        offset = (QPointF(self.lane_x(die), level) - self.felt.center()) / self.side
        return lying(offset.x(), -offset.y() / DEPTH_SCALE, face, yaw)

    def fitted(self, pose: DiePose) -> DiePose:
        """A pose of the simulation, whose felt has one shape, on this felt."""
        half_width = self.felt.width() / self.side / 2
        half_depth = (self.felt.height() / self.side - HEIGHT_SCALE) / DEPTH_SCALE / 2
        return pose._replace(
            x=pose.x * _stretch(HALF_WIDTH, half_width), y=pose.y * _stretch(HALF_DEPTH, half_depth)
        )

    def at_rest(self, die: int, pose: DiePose) -> DiePose:
        """Like `fitted`, but on a shallow felt each die ends in its own lane."""
        fitted = self.fitted(pose)
        return fitted._replace(x=self.in_lane(die, 1, 0).x) if self.one_row else fitted


def _stretch(simulated: float, shown: float) -> float:
    """The factor that takes dice from a felt of one half-size to another, and keeps them inside."""
    clearance = _SQUARE if shown > simulated else _ASKEW
    return max(0, shown - clearance) / (simulated - clearance)
