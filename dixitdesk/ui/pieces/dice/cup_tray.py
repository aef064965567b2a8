"""The tray before a player's first roll, with the cup standing on the felt."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dixitdesk.language import Language
from dixitdesk.ui.kit.button import Action, Button
from dixitdesk.ui.kit.painting import centred
from dixitdesk.ui.kit.themed_window import target_side
from dixitdesk.ui.pieces.dice.cup import CUP_HEIGHT, paint_cup
from dixitdesk.ui.pieces.dice.empty_tray import EmptyTray


class _CupButton(Button):
    """The cup as a button, which leans a little under the pointer."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_cup(painter, box.center(), box.height() * 0.88, -7 if self.lit else 0)


class CupTray(EmptyTray):
    """A tray with a cup that calls `roll` when it is pressed, since that is what a child tries first."""

    def __init__(self, language: Language, roll: Action | None) -> None:
        super().__init__()
        self._cup = _CupButton(language.translate("DiceTray", "Dice cup"), roll)
        self._cup.guarded = True
        self._cup.setEnabled(roll is not None)
        self._cup.setParent(self)

    def arrange(self) -> None:
        layout = self.measure()
        side = max(target_side(self), min(layout.felt.height(), layout.side * CUP_HEIGHT * 1.3))
        self._cup.setGeometry(centred(layout.felt.center(), side).toRect())
