"""The scene for dice that were rolled on the real table."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from dixitdesk.games.pasha.squares import DICE, FACES
from dixitdesk.session.events import GameEvent
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.keys import digit_of
from dixitdesk.ui.kit.layout import middle
from dixitdesk.ui.pasha.pieces import dice_buttons
from dixitdesk.ui.pasha.turn_scene import PashaTable, TurnScene
from dixitdesk.ui.pasha.wording import die_name
from dixitdesk.ui.pieces.dice.tray import DiceTray
from dixitdesk.ui.pieces.die import DieButton


class TypeDiceScene(TurnScene):
    """A keypad on which the player enters the faces that came up."""

    def __init__(self, table: PashaTable) -> None:
        super().__init__(table)
        controller, language, throw = self.controller, self.language, self.controller.view.throw
        self._dice = dice_buttons(language, [None] * DICE)
        for index, die in enumerate(self._dice):
            die.setCheckable(True)
            die.setChecked(index not in throw.last_rolled)
            die.setEnabled(False)
        self._keys = [DieButton(str(face), face, partial(controller.type_face, face)) for face in FACES]
        for key in self._keys:
            key.repeats = True
        self._erase = PushButton(
            language.translate("PashaDice", "Erase"), controller.erase_face, icon=Icon.UNDO
        )
        self._done = PushButton(self.presenter.typing_caption, controller.confirm_faces, ButtonStyle.PRIMARY)
        self._tray = DiceTray(self._dice)
        self.lay_out(self._tray, middle(*self._keys, gap=0.2), middle(self._erase, self._done))

    @property
    def spoken(self) -> str:
        return f"{super().spoken}\n{', '.join(map(str, self.controller.selection.typed))}".strip()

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
        self.first_focus = self._done if complete else self._keys[0]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if digit := digit_of(event):
            self.controller.type_face(digit)
        elif event.key() == Qt.Key.Key_Backspace:
            self.controller.erase_face()
        else:
            super().keyPressEvent(event)
