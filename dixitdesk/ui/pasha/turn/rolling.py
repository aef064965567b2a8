"""The steps in which a player rolls, keeps and nudges the dice, and places a marker."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeyEvent

from dixitdesk.bots.pasha.expert import aim_of
from dixitdesk.bots.pasha.explanation import explain
from dixitdesk.games.pasha import entries, odds
from dixitdesk.games.pasha.game import ALL_DICE
from dixitdesk.games.pasha.squares import DICE, square_of
from dixitdesk.session.events import GameEvent
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, icon_button
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.keys import digit_of
from dixitdesk.ui.kit.layout import Grow, middle, row, set_available
from dixitdesk.ui.kit.motion import Step, Timeline, call, fade
from dixitdesk.ui.kit.themed_window import target_side
from dixitdesk.ui.kit.warm_up import paint_unseen, warm_up
from dixitdesk.ui.pasha.coach import CoachDialog
from dixitdesk.ui.pasha.controller import DiceSelection
from dixitdesk.ui.pasha.pieces import dice_buttons
from dixitdesk.ui.pasha.throw_seed import throw_seed
from dixitdesk.ui.pasha.turn.scene import TurnScene, TurnStep
from dixitdesk.ui.pasha.wording import die_name
from dixitdesk.ui.pieces.dice.cup_tray import CupTray
from dixitdesk.ui.pieces.dice.tray import STRIKE_MS, THROW_MS, DiceTray
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.offer_button import OfferButton


class ReadyToRollStep(TurnStep):
    """The empty tray, before a player's first roll."""

    def __init__(self, scene: TurnScene) -> None:
        super().__init__(scene)
        self._roll, buttons, throw = scene.presenter.offer_of(entries.Roll), None, None
        if self._roll is not None:
            scene.first_focus = roll = OfferButton(self.controller, self._roll)
            buttons, throw = middle(roll, _rules_button(scene)), roll.click
        self.lay_out(tray := CupTray(self.language, throw), buttons)
        if self._roll is not None:
            scene.once_shown(
                partial(
                    warm_up,
                    tray,
                    [
                        self._solve_turn,
                        self._paint_dice_tray,
                        *scene.board.warm_up_jobs(scene.presenter.view.player),
                    ],
                )
            )

    def take_key(self, event: QKeyEvent) -> bool:
        """With real dice, typing the first face is as good as pressing the button."""
        digit, move = digit_of(event), self._roll and self._roll.move
        if not (digit and move and self.scene.presenter.uses_real_dice):
            return False
        self.controller.play(move, partial(self.controller.type_face, digit))
        return True

    def _paint_dice_tray(self) -> None:
        """For its frame. It is lower than this tray by a second row of buttons."""
        size = self.scene.parts.pieces.size() - QSize(0, target_side(self.scene))
        paint_unseen(
            DiceTray(dice_buttons(self.language, [None] * DICE), ledge=" "), self.scene.window(), size
        )

    def _solve_turn(self) -> None:
        """The solver keeps its tables, from which the first roll's suggestion then follows at once."""
        view = self.scene.presenter.view
        odds.best_play(aim_of(view), view.attempt)


class DiceStep(TurnStep):
    """The dice of a player's turn. It stays through every reroll and nudge, until the marker is placed."""

    def __init__(self, scene: TurnScene, *, for_spectators: bool) -> None:
        super().__init__(scene)
        controller, self._for_spectators = self.controller, for_spectators
        self._dice = dice_buttons(self.language, controller.view.throw.dice)
        for index, die in enumerate(self._dice):
            die.toggled.connect(partial(self._keep, index))
        self._tray, self._tumble = DiceTray(self._dice), Timeline(self)
        self._tray.skip_requested.connect(lambda: self._tumble.skip())
        self._tray.knocked.connect(partial(scene.sound_requested.emit, Cue.KNOCK))
        self._tray.celebrated.connect(partial(scene.sound_requested.emit, Cue.CHEER))
        self._nudgers: dict[tuple[int, int], PushButton] = {}
        self._reroll = PushButton("", controller.reroll)
        self._reroll.guarded = True
        self._cubes = PushButton("", controller.toggle_nudging)
        kinds = entries.Nudge, entries.Place, entries.Restart, entries.Retype
        self._offers = {kind: OfferButton(controller) for kind in kinds}
        nudge, place, restart, retype = self._offers.values()
        steps = row(Grow(self._reroll), Grow(nudge), Grow(place), gap=0.1)
        extras = middle(self._cubes, restart, retype, _coach_button(scene), gap=0)
        self._button_rows = steps, extras
        for buttons in self._button_rows:
            set_available(buttons, scene.presenter.may_act)
        # Before they show, so that they are laid out once.
        self._update_buttons()
        self.lay_out(self._tray, steps, extras)

    def update_from(self, event: GameEvent) -> None:
        scene = self.scene
        land = partial(scene.land_on, square_of(scene.presenter.view.throw.dice))
        self._tumble.skip()
        self._update_dice()
        self._update_buttons()
        if event.has(entries.Rolled):
            scene.play_sound(Cue.DICE)
            scene.once_shown(self._start_tumble)
            if self._reroll.hasFocus() and scene.first_focus is not None:
                scene.once_shown(scene.first_focus.setFocus)
        elif event.has(entries.Nudge):
            # The rabbit waits until the cube has hit the die.
            self._play(Step(STRIKE_MS), call(land))
        else:
            land()

    def texts(self) -> tuple[str, str]:
        presenter, (headline, prompt) = self.scene.presenter, super().texts()
        if self._selection.nudging:
            prompt = self.language.translate(
                "PashaDice", "Turn a die up or down. You have %n cube(s).", "", presenter.view.cubes
            )
        return presenter.rolling_line if self.scene.is_rolling else headline, prompt

    def spoken(self, *lines: str) -> tuple[str, ...]:
        presenter, view = self.scene.presenter, self.scene.presenter.view
        kept = presenter.kept_line(self._selection.kept) if presenter.may_act and view.may_roll else ""
        return ", ".join(map(str, view.throw.dice)), *lines, kept

    def take_key(self, event: QKeyEvent) -> bool:
        if not ((digit := digit_of(event)) and digit <= DICE and self._dice[digit - 1].isEnabled()):
            return False
        self._dice[digit - 1].toggle()
        return True

    @property
    def _selection(self) -> DiceSelection:
        """Spectators do not see what the player is still choosing."""
        return (
            DiceSelection(self.scene.presenter.held_dice)
            if self._for_spectators
            else self.controller.selection
        )

    def _update_dice(self) -> None:
        presenter, view, selection = self.scene.presenter, self.controller.view, self._selection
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
        advice = presenter.keeping_advice if may_keep else " "
        self._tray.set_throw(throw_seed(view), advice, view.throw.last_rolled)
        nudgers = [(self._nudger(die, 1), self._nudger(die, -1)) for die in ALL_DICE if selection.nudging]
        self._tray.set_nudgers(nudgers)

    def _update_buttons(self) -> None:
        language, presenter, view = self.language, self.scene.presenter, self.controller.view
        if not presenter.may_act:
            return
        nudging, loose = self._selection.nudging, self._selection.loose
        for kind, button in self._offers.items():
            button.set_offer(presenter.offer_of(kind))
        self._reroll.relabel(presenter.reroll_caption(len(loose)))
        set_available(self._reroll, view.may_roll or not presenter.offer_of(entries.Nudge))
        self._reroll.setEnabled(presenter.may_reroll(loose) and not nudging)
        self._cubes.setEnabled(nudging or presenter.may_use_cubes)
        if nudging:
            self._cubes.relabel(language.translate("PashaDice", "Done with cubes"), Icon.CHECK)
        else:
            self._cubes.relabel(language.translate("PashaDice", "Use a cube"), Icon.CUBE)
        gold: PushButton | None
        if not isinstance(presenter.suggestion, odds.Reroll):
            gold = next(each for each in self._offers.values() if each.offer and each.offer.primary)
        elif nudging:
            gold = self._cubes
        else:
            gold = self._reroll if presenter.should_reroll(loose) else None
        for each in (self._reroll, self._cubes):
            each.set_style(ButtonStyle.PRIMARY if each is gold else ButtonStyle.OUTLINED)
        self.scene.first_focus = gold or self._dice[0]

    def _nudger(self, die: int, step: int) -> PushButton:
        """Each is made when it is first needed, since most turns use no cube."""
        if (die, step) not in self._nudgers:
            self._nudgers[die, step] = icon_button(Icon.PLUS, "", partial(self._nudge, die, step))
        button, offer = self._nudgers[die, step], self.scene.presenter.nudge_offer(die, step)
        undoes = offer is not None and isinstance(offer.move, entries.UndoNudge)
        button.relabel("", Icon.UNDO if undoes else Icon.PLUS if step > 0 else Icon.MINUS)
        button.setAccessibleName(offer.caption if offer else self.scene.presenter.nudge_name(die, step))
        button.setObjectName(f"nudge-{die}-{step}")
        button.setEnabled(offer is not None)
        return button

    def _nudge(self, die: int, step: int) -> None:
        if offer := self.scene.presenter.nudge_offer(die, step):
            self.controller.accept(offer)

    def _keep(self, die: int, kept: bool) -> None:
        if not self._for_spectators:
            self.controller.set_kept(die, kept)
            self._name_die(die)
            self._update_buttons()

    def _name_die(self, index: int) -> None:
        die = self._dice[index]
        die.setAccessibleName(die_name(self.language, index, die.face, kept=index in self._selection.kept))

    def _start_tumble(self) -> None:
        scene, throw = self.scene, self.scene.presenter.view.throw

        def settle() -> None:
            self._set_rolling(False)
            scene.land_on(square_of(throw.dice))
            scene.settled.emit()

        self._set_rolling(True)
        scene.land_on(None)
        if Timeline.enabled and not self._for_spectators:
            scene.table.bot_scheduler.extend_pause(THROW_MS)
        self._play(self._tray.tumble(throw.last_rolled), call(settle))

    def _play(self, *steps: Step) -> None:
        self._tumble.deleteLater()
        self._tumble = Timeline(self, *steps)
        self._tumble.play()

    def _set_rolling(self, rolling: bool) -> None:
        self.scene.is_rolling = rolling
        # Their captions would tell how the dice will land.
        for buttons in self._button_rows:
            fade(buttons, 0 if rolling else 1)


def _coach_button(scene: TurnScene) -> PushButton | None:
    def consult() -> None:
        language, view = scene.language, controller.view
        coach = CoachDialog(language, view, controller.people, controller.follow, scene.board.size())
        scene.table.context.stack.open_overlay(coach)

    controller = scene.controller
    if not controller.view.options.coach:
        return None
    button = PushButton(scene.language.translate("PashaDice", "Coach"), consult, icon=Icon.BULB)
    # The solver keeps its tables, so it can work them out while the button is held.
    button.held.connect(lambda: explain(controller.view))
    return button


def _rules_button(scene: TurnScene) -> PushButton | None:
    show_rules = scene.table.commands().get(Command.RULES)
    return PushButton(Command.RULES.caption(scene.language), show_rules) if show_rules else None
