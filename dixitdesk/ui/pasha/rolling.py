"""The scenes in which a player rolls, keeps and nudges the dice, and places a marker."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeyEvent

from dixitdesk.games.pasha import entries
from dixitdesk.games.pasha.game import ALL_DICE
from dixitdesk.games.pasha.squares import DICE, square_of
from dixitdesk.session.events import GameEvent
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, icon_button
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.keys import digit_of
from dixitdesk.ui.kit.layout import Grow, middle, row, set_available
from dixitdesk.ui.kit.motion import Timeline, call
from dixitdesk.ui.pasha.controller import DiceSelection
from dixitdesk.ui.pasha.pieces import dice_buttons
from dixitdesk.ui.pasha.stakes import Stake
from dixitdesk.ui.pasha.turn_scene import PashaTable, TurnScene
from dixitdesk.ui.pasha.wording import die_name
from dixitdesk.ui.pieces.tray import Tray
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.offer_button import OfferButton


class ReadyToRollScene(TurnScene):
    """The empty tray, before a player's first roll."""

    def __init__(self, table: PashaTable) -> None:
        super().__init__(table)
        dice = dice_buttons(self.language, [None] * DICE)
        for die in dice:
            die.setEnabled(False)
        hint = self.language.translate(
            "PashaDice", "Try for many dice with the same number: the higher on the board, the stronger."
        )
        self.show_hint("" if self.controller.view.second_pass else hint)
        self._roll, buttons = self.presenter.offer_of(entries.Roll), None
        if self._roll is not None:
            self.first_focus = OfferButton(self.controller, self._roll)
            buttons = middle(self.first_focus, self.coach_button())
        self.lay_out(Tray(dice, 0, ""), buttons)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """With real dice, typing the first face is as good as pressing the button."""
        if (digit := digit_of(event)) and self._roll and self._roll.move and self.presenter.uses_real_dice:
            self.controller.play(self._roll.move, partial(self.controller.type_face, digit))
        else:
            super().keyPressEvent(event)


class DiceScene(TurnScene):
    """The dice of a player's turn. It stays through every reroll and nudge, until the marker is placed."""

    def __init__(self, table: PashaTable, *, for_spectators: bool = False) -> None:
        super().__init__(table)
        controller, self._for_spectators = self.controller, for_spectators
        self._dice = dice_buttons(self.language, controller.view.throw.dice)
        for index, die in enumerate(self._dice):
            die.toggled.connect(partial(self._keep, index))
        self._tray, self._tumble = Tray(self._dice, 0, ""), Timeline(self)
        self._nudgers: dict[tuple[int, int], PushButton] = {}
        self._reroll = PushButton("", controller.reroll)
        self._reroll.guarded = True
        self._cubes = PushButton("", controller.toggle_nudging)
        self._offers = {
            kind: OfferButton(controller) for kind in (entries.Place, entries.Restart, entries.Retype)
        }
        place, restart, retype = self._offers.values()
        steps = row(Grow(self._reroll), Grow(place), gap=0.1)
        extras = middle(self._cubes, restart, retype, self.coach_button(), gap=0)
        self.lay_out(self._tray, steps, extras)
        for buttons in (steps, extras):
            set_available(buttons, self.presenter.may_act)

    @property
    def spoken(self) -> str:
        return f"{', '.join(map(str, self.controller.view.throw.dice))}\n{super().spoken}"

    def update_from(self, event: GameEvent) -> None:
        self._tumble.skip()
        presenter, view = self.presenter, self.controller.view
        self.header.set_info(self.table.header_info(self.language))
        self._update_words()
        self._update_dice()
        if presenter.may_act:
            self._update_buttons()
        for stake in self.findChildren(Stake):
            stake.set_cubes(view.purses[stake.player].cubes)
        if event.has(entries.Rolled):
            self.play_sound(Cue.DICE)
            self.once_shown(self._start_tumble)
            if self._reroll.hasFocus() and self.first_focus is not None:
                self.once_shown(self.first_focus.setFocus)
        else:
            self.board.light(square_of(view.throw.dice))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        digit = digit_of(event)
        if digit and digit <= DICE and self._dice[digit - 1].isEnabled():
            self._dice[digit - 1].toggle()
        else:
            super().keyPressEvent(event)

    @property
    def _selection(self) -> DiceSelection:
        """Spectators do not see what the player is still choosing."""
        return DiceSelection(self.presenter.kept_dice) if self._for_spectators else self.controller.selection

    def _update_words(self) -> None:
        language, presenter, view = self.language, self.presenter, self.controller.view
        prompt = presenter.prompt
        if self._selection.nudging:
            prompt = language.translate(
                "PashaDice", "Turn a die up or down. You have %n cube(s).", "", view.cubes
            )
            hint = language.translate(
                "PashaDice", "A cube moves one die up or down by 1. Each cube you keep is a point at the end."
            )
        elif view.throw.rolls_left:
            hint = language.translate(
                "PashaDice",
                "Keep the dice you like and reroll the rest, or stop and "
                "put your marker on the white square.",
            )
        else:
            hint = language.translate(
                "PashaDice",
                "That was your last roll. You may use cubes to change a die, then place your marker.",
            )
        self.header.set_texts(presenter.headline, prompt)
        self.show_hint(hint)

    def _update_dice(self) -> None:
        presenter, view, selection = self.presenter, self.controller.view, self._selection
        may_keep = presenter.may_act and view.may_roll
        for index, die in enumerate(self._dice):
            die.face, die.highlighted = view.throw.dice[index], index in dict(view.throw.nudges)
            # Silently, since this follows the selection and must not change it.
            die.blockSignals(True)
            die.setCheckable(not selection.nudging)
            die.setChecked(index in selection.kept)
            die.blockSignals(False)
            die.setEnabled(may_keep and not selection.nudging)
            self._name_die(index)
        throw = hash((view.throw.rolls_made, len(view.markers), view.round_number))
        self._tray.set_throw(throw, presenter.keeping_advice if may_keep else " ")
        nudgers = [(self._nudger(die, 1), self._nudger(die, -1)) for die in ALL_DICE if selection.nudging]
        self._tray.set_nudgers(nudgers)

    def _update_buttons(self) -> None:
        language, presenter, view, nudging = (
            self.language,
            self.presenter,
            self.controller.view,
            self._selection.nudging,
        )
        rolls_on, back_to_rolling = (
            presenter.should_reroll and not nudging,
            nudging and bool(view.throw.rolls_left),
        )
        for kind, button in self._offers.items():
            offer = presenter.offer_of(kind)
            button.set_offer(replace(offer, primary=False) if offer and back_to_rolling else offer)
        self._reroll.set_style(ButtonStyle.PRIMARY if rolls_on else ButtonStyle.OUTLINED)
        self._update_reroll()
        self._cubes.set_style(ButtonStyle.PRIMARY if back_to_rolling else ButtonStyle.OUTLINED)
        self._cubes.setEnabled(bool(nudging or view.cubes or view.throw.nudges))
        if nudging:
            self._cubes.relabel(language.translate("PashaDice", "Done with cubes"), Icon.CHECK)
        else:
            self._cubes.relabel(language.translate("PashaDice", "Use a cube"), Icon.CUBE)
        self.first_focus = self._dice[0] if rolls_on else self._offers[entries.Place]

    def _update_reroll(self) -> None:
        loose = len(self._selection.loose)
        self._reroll.relabel(self.presenter.reroll_caption(loose))
        self._reroll.setEnabled(bool(self.controller.view.may_roll and loose) and not self._selection.nudging)

    def _nudger(self, die: int, step: int) -> PushButton:
        """Each is made when it is first needed, since most turns use no cube."""
        if (die, step) not in self._nudgers:
            self._nudgers[die, step] = icon_button(Icon.PLUS, "", partial(self._nudge, die, step))
        button, offer = self._nudgers[die, step], self.presenter.nudge_offer(die, step)
        undoes = offer is not None and isinstance(offer.move, entries.UndoNudge)
        button.relabel("", Icon.UNDO if undoes else Icon.PLUS if step > 0 else Icon.MINUS)
        button.setAccessibleName(offer.caption if offer else self.presenter.nudge_name(die, step))
        button.setObjectName(f"nudge-{die}-{step}")
        button.setEnabled(offer is not None)
        return button

    def _nudge(self, die: int, step: int) -> None:
        if offer := self.presenter.nudge_offer(die, step):
            self.controller.accept(offer)

    def _keep(self, die: int, kept: bool) -> None:
        (self._selection.kept.add if kept else self._selection.kept.discard)(die)
        self._name_die(die)
        self._update_reroll()

    def _name_die(self, index: int) -> None:
        die = self._dice[index]
        die.setAccessibleName(die_name(self.language, index, die.face, kept=index in self._selection.kept))

    def _start_tumble(self) -> None:
        throw, headline = self.controller.view.throw, self.header.headline.text()

        def settle() -> None:
            self.board.light(square_of(throw.dice))
            self.header.headline.setText(headline)

        self.board.light(None)
        self.header.headline.setText("…")
        self._tumble.deleteLater()
        self._tumble = Timeline(self, self._tray.tumble(throw.last_rolled), call(settle))
        self._tumble.play()
