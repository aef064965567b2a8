"""The step for dice that were rolled on the real table."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent

from dixitdesk.games.pasha.squares import DICE, FACES
from dixitdesk.session.events import GameEvent
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.keys import digit_of
from dixitdesk.ui.kit.layout import middle
from dixitdesk.ui.kit.theme import em
from dixitdesk.ui.kit.themed_window import unscaled_em
from dixitdesk.ui.pasha.pieces import dice_buttons
from dixitdesk.ui.pasha.turn.scene import TurnScene, TurnStep
from dixitdesk.ui.pasha.wording import die_name
from dixitdesk.ui.pieces.dice.tray import DiceTray
from dixitdesk.ui.pieces.die import DieButton

# In ems at 100%, and in ems.
_KEY, _SMALLEST_KEY = 3.4, 1.9


class TypeDiceStep(TurnStep):
    """A keypad on which the player enters the faces that came up."""

    def __init__(self, scene: TurnScene) -> None:
        super().__init__(scene)
        controller, language, throw = self.controller, self.language, self.controller.view.throw
        self._dice = dice_buttons(language, [None] * DICE)
        for index, die in enumerate(self._dice):
            die.setCheckable(True)
            die.setChecked(index not in throw.last_rolled)
            die.setEnabled(False)
        self._keys = [_Key(str(face), face, partial(controller.type_face, face)) for face in FACES]
        for key in self._keys:
            key.repeats = True
        self._erase = PushButton(
            language.translate("PashaDice", "Erase"), controller.erase_face, icon=Icon.UNDO, terse=True
        )
        self._done = PushButton(scene.presenter.typing_caption, controller.confirm_faces, ButtonStyle.PRIMARY)
        self._tray = DiceTray(self._dice)
        self.lay_out(
            self._tray,
            middle(middle(*self._keys, gap=0.1), middle(self._erase, self._done, gap=0.1), gap=0.1),
        )

    def spoken(self, *lines: str) -> tuple[str, ...]:
        return *lines, ", ".join(map(str, self.controller.selection.typed))

    def update_from(self, event: GameEvent) -> None:
        throw, faces = self.controller.view.throw, self.controller.selection.typed
        typed = dict(zip(throw.last_rolled, faces, strict=False))
        for index, die in enumerate(self._dice):
            die.face = typed.get(index) if index in throw.last_rolled else throw.dice[index]
            die.setAccessibleName(die_name(self.language, index, die.face))
        self._tray.set_throw(None, " ")
        complete = len(faces) == len(throw.last_rolled)
        self._erase.setEnabled(bool(faces))
        self._done.setEnabled(complete)
        for key in self._keys:
            key.setEnabled(not complete)
        self.scene.first_focus = self._done if complete else self._keys[0]

    def take_key(self, event: QKeyEvent) -> bool:
        if digit := digit_of(event):
            self.controller.type_face(digit)
        elif event.key() == Qt.Key.Key_Backspace:
            self.controller.erase_face()
        else:
            return False
        return True


class _Key(DieButton):
    """A face to press. It grows less than the text, which leaves the tray its space."""

    def sizeHint(self) -> QSize:
        side = max(unscaled_em(self, _KEY), em(self, _SMALLEST_KEY))
        return QSize(side, side)
