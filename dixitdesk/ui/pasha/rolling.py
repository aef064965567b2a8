"""A player's dice: rolling, keeping, nudging and placing."""

from dataclasses import dataclass, field
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.games.pasha import entries
from dixitdesk.games.pasha.game import ALL_DICE
from dixitdesk.games.pasha.squares import DICE, Row, nudged, square_of
from dixitdesk.games.pasha.view import View
from dixitdesk.language import Language
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, icon_button
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.keys import digit_of
from dixitdesk.ui.kit.layout import Grow, Item, middle, row
from dixitdesk.ui.kit.motion import Timeline, call
from dixitdesk.ui.pasha.frame import PashaFrame, TurnScene
from dixitdesk.ui.pasha.pieces import dice_buttons, die_name
from dixitdesk.ui.pasha.real_dice import TypeDiceScene
from dixitdesk.ui.pasha.wording import cubes_name, nudge_name, placing_prompt, reroll_caption, square_name
from dixitdesk.ui.pieces.tray import Tray
from dixitdesk.ui.sound.cues import Cue


@dataclass
class DiceSelection:
    """How the player holds the dice of one roll. It is no move, so it is not saved."""

    kept: set[int]
    nudging: bool = False
    # Whether this roll has tumbled on screen already.
    landed: bool = False
    # The faces of real dice, as far as they have been typed.
    typed: list[int] = field(default_factory=list)


class ReadyToRollScene(TurnScene):
    def __init__(self, table: PashaFrame, view: View, consult: Action) -> None:
        super().__init__(table, view)
        language = self.language
        dice = dice_buttons(language, [None] * DICE)
        for die in dice:
            die.setEnabled(False)
        rolls = language.translate("PashaDice", "Up to %n roll(s).", "", view.throw.rolls_left)
        if view.second_pass:
            rolls = language.translate(
                "PashaDice", "Second marker: no card this time, and the better marker counts."
            )
        if self.person.bot:
            self.say(language.translate("PashaDice", "{name} takes the dice"), rolls)
            self.lay_out(Tray(dice, 0, ""))
            return
        guidance = language.translate(
            "PashaDice", "Try for many dice with the same number: the higher on the board, the stronger."
        )
        self.say(
            language.translate("PashaDice", "{name}, roll the dice"),
            rolls,
            "" if view.second_pass else guidance,
        )
        caption = language.translate("PashaDice", "Roll the dice")
        if view.player in view.options.real_dice:
            caption = language.translate("PashaDice", "Enter my roll")
        self.first_focus = button = PushButton(caption, self._roll, ButtonStyle.PRIMARY)
        button.guarded = True
        self.lay_out(Tray(dice, 0, ""), middle(button, _coach_button(language, view, consult)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """With real dice, typing the first face is as good as pressing the button."""
        if (digit := digit_of(event)) and self.view.player in self.view.options.real_dice:
            self._roll(then=partial(self._pass_on, digit))
        else:
            super().keyPressEvent(event)

    def _pass_on(self, digit: int) -> None:
        if isinstance(typing := self.table.room.content, TypeDiceScene):
            typing.enter(digit)

    def _roll(self, then: Action | None = None) -> None:
        self.table.play(entries.Roll(self.view.player, ALL_DICE), then)


class DiceScene(TurnScene):
    def __init__(self, table: PashaFrame, view: View, selection: DiceSelection, consult: Action) -> None:
        super().__init__(table, view)
        language, throw = self.language, view.throw
        self._selection, self._square = selection, square_of(throw.dice)
        self._dice = dice_buttons(language, throw.dice)
        handled = not self.person.bot
        for index, die in enumerate(self._dice):
            die.setCheckable(not selection.nudging)
            die.setChecked(index in selection.kept)
            die.highlighted = index in dict(throw.nudges)
            die.setEnabled(handled and view.may_roll and not selection.nudging)
            self._name_die(index)
            die.toggled.connect(partial(self._on_toggled, index))
        ledge = (
            language.translate("PashaDice", "Pick the dice that you want to keep")
            if handled and view.may_roll
            else " "
        )
        nudgers = (
            [(self._nudger(die, 1), self._nudger(die, -1)) for die in ALL_DICE] if selection.nudging else ()
        )
        self._tray = Tray(
            self._dice, hash((throw.rolls_made, len(view.markers), view.round_number)), ledge, nudgers
        )
        self._speak()
        self.sound = None if selection.landed or view.player in view.options.real_dice else Cue.DICE
        self.lay_out(self._tray, *(self._buttons(consult) if handled else ()))

    @property
    def spoken(self) -> str:
        return f"{', '.join(map(str, self.view.throw.dice))}\n{super().spoken}"

    def begin(self) -> None:
        headline = self.headline.text()

        def settle() -> None:
            self.board.light(self._square)
            self.headline.setText(headline)

        if self._selection.landed or self.view.player in self.view.options.real_dice:
            settle()
            return
        self._selection.landed = True
        self.headline.setText("…")
        Timeline(self, self._tray.tumble(self.view.throw.last_rolled), call(settle)).play()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        digit = digit_of(event)
        if digit and digit <= DICE and self._dice[digit - 1].isEnabled():
            self._dice[digit - 1].toggle()
        else:
            super().keyPressEvent(event)

    def _speak(self) -> None:
        language, view, throw = self.language, self.view, self.view.throw
        if self.person.bot:
            prompt = cubes_name(language, view.cubes)
        elif self._selection.nudging:
            prompt = language.translate(
                "PashaDice", "Turn a die up or down. You have %n cube(s).", "", view.cubes
            )
        else:
            prompt = placing_prompt(language, throw.rolls_left)
        if self._selection.nudging:
            guidance = language.translate(
                "PashaDice", "A cube moves one die up or down by 1. Each cube you keep is a point at the end."
            )
        elif throw.rolls_left:
            guidance = language.translate(
                "PashaDice",
                "Keep the dice you like and reroll the rest, or stop and "
                "put your marker on the white square.",
            )
        else:
            guidance = language.translate(
                "PashaDice",
                "That was your last roll. You may use cubes to change a die, then place your marker.",
            )
        self.say("", prompt, guidance)
        headline = language.translate("PashaDice", "{name}: {square}")
        self.headline.setText(
            headline.format(name=self.person.name, square=square_name(language, self._square))
        )

    def _buttons(self, consult: Action) -> tuple[QWidget, QWidget]:
        language, view, play = self.language, self.view, self.table.play
        rolls_on = (
            bool(view.throw.rolls_left) and not self._selection.nudging and self._square.row is not Row.FIVE
        )
        back_to_rolling = self._selection.nudging and bool(view.throw.rolls_left)
        self._reroll = PushButton(
            "", self._roll_again, ButtonStyle.PRIMARY if rolls_on else ButtonStyle.OUTLINED
        )
        place = PushButton(
            language.translate("PashaDice", "Place my marker"),
            partial(play, entries.Place(view.player)),
            ButtonStyle.OUTLINED if rolls_on or back_to_rolling else ButtonStyle.PRIMARY,
        )
        self._reroll.guarded = place.guarded = True
        self._update_reroll()
        self.first_focus = self._dice[0] if rolls_on else place
        if self._selection.nudging:
            cubes = PushButton(
                language.translate("PashaDice", "Done with cubes"),
                self._toggle_nudging,
                ButtonStyle.PRIMARY if back_to_rolling else ButtonStyle.OUTLINED,
                Icon.CHECK,
            )
        else:
            cubes = PushButton(
                language.translate("PashaDice", "Use a cube"), self._toggle_nudging, icon=Icon.CUBE
            )
            cubes.setEnabled(bool(view.cubes or view.throw.nudges))
        cubes.setObjectName("cubes")
        extras: list[Item] = [cubes]
        if view.throw.may_restart:
            restart = partial(play, entries.Restart(view.player))
            extras.append(PushButton(language.translate("PashaDice", "Start again"), restart))
        if view.player in view.options.real_dice and not view.throw.nudges:
            extras.append(
                PushButton(
                    language.translate("PashaDice", "Retype"), partial(play, entries.Retype(view.player))
                )
            )
        extras.append(_coach_button(language, view, consult))
        return row(Grow(self._reroll), Grow(place), gap=0.1), middle(*extras, gap=0)

    def _nudger(self, die: int, step: int) -> QWidget:
        language, view = self.language, self.view
        undoes = dict(view.throw.nudges).get(die) == -step
        move = entries.UndoNudge(view.player, die) if undoes else entries.Nudge(view.player, die, step)
        face = nudged(view.throw.dice[die], step, wrap=view.options.variants.cubes_wrap)
        icon = Icon.UNDO if undoes else Icon.PLUS if step > 0 else Icon.MINUS
        button = icon_button(icon, nudge_name(language, die, step, undoes=undoes), partial(self._nudge, move))
        button.setObjectName(f"nudge-{die}-{step}")
        button.setEnabled(undoes or bool(face and view.cubes))
        return button

    def _nudge(self, move: entries.Nudge | entries.UndoNudge) -> None:
        # Nobody pays for a die in order to reroll it.
        self._selection.kept.add(move.die)
        self.table.play(move)

    def _loose(self) -> tuple[int, ...]:
        return tuple(die for die in ALL_DICE if die not in self._selection.kept)

    def _update_reroll(self) -> None:
        language, view, count = self.language, self.view, len(self._loose())
        if view.may_roll:
            caption = reroll_caption(language, count, view.throw.rolls_left)
        else:
            caption = language.translate("PashaDice", "No rolls left")
        self._reroll.relabel(caption)
        self._reroll.setEnabled(bool(view.may_roll and count) and not self._selection.nudging)

    def _on_toggled(self, die: int, checked: bool) -> None:
        self._selection.kept ^= {die}
        self._name_die(die)
        self._update_reroll()

    def _name_die(self, index: int) -> None:
        die = self._dice[index]
        die.setAccessibleName(die_name(self.language, index, die.face, kept=index in self._selection.kept))

    def _roll_again(self) -> None:
        self.table.play(entries.Roll(self.view.player, self._loose()))

    def _toggle_nudging(self) -> None:
        self._selection.nudging = not self._selection.nudging
        self.table.show_room()


def _coach_button(language: Language, view: View, consult: Action) -> PushButton | None:
    return (
        PushButton(language.translate("PashaDice", "Coach"), consult, icon=Icon.BULB)
        if view.options.coach
        else None
    )
