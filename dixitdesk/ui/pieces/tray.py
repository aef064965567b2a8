"""The dice tray. Kept dice stand on its ledge; the others lie where they fell."""

import math
from collections.abc import Collection, Sequence
from functools import partial
from itertools import chain
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.layout import ManualLayoutWidget, set_available
from dixitdesk.ui.kit.motion import Step, Timeline, eased
from dixitdesk.ui.kit.paint_cache import PaintCache
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect, painting
from dixitdesk.ui.kit.text import BODY, paint_text
from dixitdesk.ui.kit.theme import TARGET, THEME, em, faded
from dixitdesk.ui.kit.themed_window import AlwaysDark
from dixitdesk.ui.pieces.die import DieButton

_TUMBLE_MS, _SLIDE_MS = 620, 150
_FLICKERS = 9


def paint_tray(painter: QPainter, box: QRectF, rim: float) -> None:
    felt = QRadialGradient(box.center(), box.width() * 0.6)
    felt.setColorAt(0, QColor(THEME.felt))
    felt.setColorAt(1, QColor(THEME.felt_edge))
    paint_rounded_rect(painter, inset(box, rim / 2), rim * 2.6, felt, THEME.wood, rim)
    paint_rounded_rect(painter, inset(box, rim), rim * 2.1, None, faded(THEME.shadow, 0.45), rim * 0.3)


class Tray(ManualLayoutWidget, AlwaysDark):
    """The dice in their tray. `ledge` is what the empty ledge says, and without it there is no ledge."""

    def __init__(self, dice: Sequence[DieButton], throw: int, ledge: str) -> None:
        super().__init__()
        self.dice = tuple(dice)
        self._nudgers: Sequence[tuple[QWidget, QWidget]] = []
        self._tumbling: Collection[int] = ()
        self._landed = 1.0
        self._felt = PaintCache(lambda painter, box: paint_tray(painter, box, em(self, 0.5)))
        for index, die in enumerate(dice):
            die.setParent(self)
            die.toggled.connect(partial(self._slide, index))
        self.set_throw(throw, ledge)

    def set_throw(self, throw: int, ledge: str) -> None:
        """Lays the dice out as they now are. The same `throw` lies the same way whenever it is shown."""
        scatter, self._ledge = Random(throw), ledge
        self._falls = [
            (scatter.uniform(-1, 1), scatter.choice((-1, 1)) * scatter.uniform(5, 24)) for _ in self.dice
        ]
        self._flickers = [[scatter.randint(1, 6) for _ in range(_FLICKERS)] for _ in self.dice]
        self._raised = [float(die.isChecked()) for die in self.dice]
        self.arrange()
        self.update()

    def set_nudgers(self, nudgers: Sequence[tuple[QWidget, QWidget]]) -> None:
        """With a button above and one below each die, the dice line up between them."""
        if nudgers == self._nudgers:
            return
        for button in chain(*self._nudgers):
            set_available(button, False)
        self._nudgers = nudgers
        for die, buttons in zip(self.dice, nudgers, strict=False):
            # The order of the children is the order of reading.
            die.raise_()
            for button in buttons:
                button.setParent(self)
                button.raise_()
                button.show()
        self.updateGeometry()
        self.arrange()

    def tumble(self, dice: Collection[int]) -> Step:
        self._tumbling = dice
        return Step(_TUMBLE_MS, self._set_landed)

    def minimumSizeHint(self) -> QSize:
        height = 3 * TARGET + 1.2 if self._nudgers else 6.5
        return QSize(em(self, len(self.dice) * TARGET + 1.9), em(self, height))

    def arrange(self) -> None:
        inner = inset(QRectF(self.rect()), em(self, 0.9), em(self, 0.55))
        pitch, target = inner.width() / len(self.dice), em(self, TARGET)
        side = min(
            pitch, max(target, inner.height() - 2 * target) if self._nudgers else inner.height() * 0.53
        )
        for index, die in enumerate(self.dice):
            x = inner.left() + (index + 0.5) * pitch
            if self._nudgers:
                die.setGeometry(centred(QPointF(x, inner.center().y()), side).toRect())
                die.pose(0, die.face)
                for button, way in zip(self._nudgers[index], (-1, 1), strict=True):
                    button.setGeometry(
                        centred(QPointF(x, inner.center().y() + way * (side + target) / 2), target).toRect()
                    )
            else:
                self._drop(index, inner, x, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._felt.draw(painter, self, shared_as="tray")
            if self._ledge and not self._nudgers:
                ledge = inset(QRectF(self.rect()), em(self, 0.9))
                ledge.setHeight(max(ledge.height() * 0.46, em(self, 2.5)))
                paint_rounded_rect(painter, ledge, em(self, 0.8), faded(THEME.shadow, 0.28))
                if not any(self._raised):
                    paint_text(painter, inset(ledge, em(self, 0.4), 0), self._ledge, BODY, THEME.bright_gold)

    def _drop(self, index: int, inner: QRectF, x: float, side: float) -> None:
        die, raised, (drift, angle) = self.dice[index], self._raised[index], self._falls[index]
        lying = inner.top() + inner.height() * ((0.73 if self._ledge else 0.5) + 0.02 * drift)
        centre = QPointF(x, lying + (inner.top() + inner.height() * 0.26 - lying) * raised)
        angle, shown = angle * (1 - raised) if die.face else 0, die.face
        if index in self._tumbling and self._landed < 1:
            to_go = 1 - eased(self._landed)
            bounce = abs(math.sin((self._landed * 2.5 + index * 0.2) * math.pi)) * (1 - self._landed)
            centre += QPointF((inner.right() - side / 2 - x) * to_go, -bounce * side * 0.45)
            angle += to_go * (420 + 50 * index)
            flicker = int(eased(self._landed) * (_FLICKERS + 1))
            shown = self._flickers[index][flicker] if flicker < _FLICKERS else die.face
        die.setGeometry(centred(centre, side).toRect())
        die.pose(angle, shown)

    def _slide(self, index: int, _: bool) -> None:
        def slide(progress: float) -> None:
            # It reads the die each time, so that two slides at once agree on where they end.
            self._raised[index] = eased(progress) if self.dice[index].isChecked() else 1 - eased(progress)
            self.arrange()
            self.update()

        Timeline(self, Step(_SLIDE_MS, slide)).play()

    def _set_landed(self, progress: float) -> None:
        self._landed = progress
        self.arrange()
