"""Pasha's table: which scene shows when."""

from collections.abc import Callable
from functools import partial

from dixitdesk.games.pasha.entries import LayCard
from dixitdesk.games.pasha.game import ALL_DICE
from dixitdesk.games.pasha.state import Phase
from dixitdesk.games.pasha.view import View
from dixitdesk.session.game import GameSession
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.pasha.coach import CoachDialog
from dixitdesk.ui.pasha.final_scores import final_scores
from dixitdesk.ui.pasha.frame import PashaFrame
from dixitdesk.ui.pasha.laying import LayCardScene, WaitingForCardScene
from dixitdesk.ui.pasha.real_dice import TypeDiceScene
from dixitdesk.ui.pasha.rolling import DiceScene, DiceSelection, ReadyToRollScene
from dixitdesk.ui.pasha.round_end import RoundEndScene, round_page
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.table.change_detector import ChangeDetector
from dixitdesk.ui.table.curtain import CurtainPrompt, lift_caption
from dixitdesk.ui.table.game_over import GameOverScene
from dixitdesk.ui.table.history import HistoryScreen
from dixitdesk.ui.table.scene import Scene


class PashaScreen(PashaFrame):
    def __init__(self, context: AppContext, session: GameSession[View]) -> None:
        super().__init__(context, session)
        self._rounds, self._rounds_for_spectators = (ChangeDetector(len(self.view.history)) for _ in range(2))
        self._rolls, self._rolls_for_spectators = (ChangeDetector(_roll_of(self.view)) for _ in range(2))
        self._selection = DiceSelection(_kept_before(self.view), landed=True)

    def commands(self) -> dict[Command, Action]:
        return super().commands() | ({Command.HISTORY: self._look_back} if self.view.history else {})

    def room_scene(self, view: View) -> Scene:
        if self._rolls.changed(_roll_of(view)):
            self._selection = DiceSelection(_kept_before(view))
        chooses = view.phase is Phase.LAY and view.cards_to_choose_from > 1
        if chooses and self.at_computer(view.player) and not self._needs_curtain:
            return LayCardScene(self, self.session.view(view.player))
        return self._public_scene(view, self._selection, self._rounds)

    def spectators_scene(self, view: View) -> Scene:
        selection = DiceSelection(
            _kept_before(view), landed=not self._rolls_for_spectators.changed(_roll_of(view))
        )
        return self._public_scene(view, selection, self._rounds_for_spectators)

    def _public_scene(self, view: View, selection: DiceSelection, rounds: ChangeDetector) -> Scene:
        match view.phase:
            case Phase.LAY:
                return WaitingForCardScene(
                    self, view, partial(self.draw_curtain, self._curtain_prompt), self._lay_last
                )
            case Phase.READY:
                return ReadyToRollScene(self, view, self._consult)
            case Phase.ROLLING:
                return TypeDiceScene(self, view, selection.typed)
            case Phase.DECIDE:
                return DiceScene(self, view, selection, self._consult)
        if view.outcome is not None and self.at_podium:
            why = self.language.translate("PashaEnd", "Nine rounds are played.")
            account = final_scores(self.language, self.people, view, self._look_back)
            return GameOverScene(
                self, view.outcome, view.scores, why, account, partial(self.rematch, view.options)
            )
        return RoundEndScene(self, view, fresh=rounds.changed(len(view.history)))

    @property
    def _needs_curtain(self) -> bool:
        shared = self.view.options.curtain and sum(not person.bot for person in self.people.values()) > 1
        return shared or self.context.phones.expects(self.view.player)

    def sole_curtain(self, view: View) -> Callable[[], CurtainPrompt] | None:
        choosing = view.phase is Phase.LAY and view.cards_to_choose_from > 1 and self.at_computer(view.player)
        # After someone's turn, the room first sees where the marker went.
        return self._curtain_prompt if choosing and self._needs_curtain and not view.markers else None

    def _curtain_prompt(self) -> CurtainPrompt:
        player = self.view.player
        language = self.language_of(player)

        def lift() -> None:
            self.show_secret(LayCardScene(self, self.session.view(player)), self._curtain_prompt)

        reason = language.translate("PashaLay", "Choose the card that you put at stake.")
        return CurtainPrompt(player, reason, DialogButton(lift_caption(language), lift))

    def _lay_last(self) -> None:
        player = self.view.player
        self.play(LayCard(player, self.session.view(player).hand[0]))

    def _consult(self) -> None:
        def follow(kept: set[int]) -> None:
            self._selection.kept, self._selection.nudging = kept, False
            self.show_room()

        self.context.stack.open_overlay(
            CoachDialog(self.language_of(self.view.player), self.view, self.people, follow)
        )

    def _look_back(self) -> None:
        leaves = [partial(round_page, self.people, played) for played in self.view.history]
        self.context.stack.push(HistoryScreen(self.context, leaves, len(leaves) - 1))


def _roll_of(view: View) -> object:
    """Changes with everything but a nudge."""
    return view.round_number, view.queue, view.phase, view.throw.rolls_made


def _kept_before(view: View) -> set[int]:
    return set(ALL_DICE) - set(view.throw.last_rolled)
