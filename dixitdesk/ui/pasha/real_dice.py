"""Typing in the faces of dice that were rolled on the real table."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from dixitdesk.games.pasha.entries import TypeFaces
from dixitdesk.games.pasha.game import ALL_DICE
from dixitdesk.games.pasha.squares import FACES
from dixitdesk.games.pasha.view import View
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.keys import digit_of
from dixitdesk.ui.kit.layout import middle
from dixitdesk.ui.pasha.frame import PashaFrame, TurnScene
from dixitdesk.ui.pasha.pieces import dice_buttons
from dixitdesk.ui.pieces.die import DieButton
from dixitdesk.ui.pieces.tray import Tray


class TypeDiceScene(TurnScene):
    def __init__(self, table: PashaFrame, view: View, faces: list[int]) -> None:
        """`faces` is what has been typed so far, and is changed in place."""
        super().__init__(table, view)
        language, throw = self.language, view.throw
        self._faces = faces
        self.say(
            language.translate("PashaDice", "{name}, roll %n real dice", "", len(throw.last_rolled)),
            language.translate("PashaDice", "Then type or pick the numbers that came up."),
        )
        typed = dict(zip(throw.last_rolled, faces, strict=False))
        dice = dice_buttons(
            language, [typed.get(die) if die in throw.last_rolled else throw.dice[die] for die in ALL_DICE]
        )
        for index, die in enumerate(dice):
            die.setCheckable(True)
            die.setChecked(index not in throw.last_rolled)
            die.setEnabled(False)
        complete = len(faces) == len(throw.last_rolled)
        keys = [DieButton(str(face), face, partial(self.enter, face)) for face in FACES]
        for key in keys:
            key.repeats = True
            key.setObjectName(f"face-{key.face}")
            key.setEnabled(not complete)
        erase = PushButton(language.translate("PashaDice", "Erase"), self._erase, icon=Icon.UNDO)
        erase.setEnabled(bool(faces))
        done = PushButton(
            language.translate("PashaDice", "That is my roll"),
            partial(table.play, TypeFaces(view.player, tuple(faces))),
            ButtonStyle.PRIMARY,
        )
        done.setEnabled(complete)
        self.first_focus = done if complete else keys[0]
        self.lay_out(Tray(dice, throw.rolls_made, " "), middle(*keys, gap=0.2), middle(erase, done))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if digit := digit_of(event):
            self.enter(digit)
        elif event.key() == Qt.Key.Key_Backspace:
            self._erase()
        else:
            super().keyPressEvent(event)

    def enter(self, face: int) -> None:
        if face in FACES and len(self._faces) < len(self.view.throw.last_rolled):
            self._faces.append(face)
            self.table.show_room()

    def _erase(self) -> None:
        del self._faces[-1:]
        self.table.show_room()
