"""Pasha's table: which scene shows when."""

from collections.abc import Callable
from functools import partial

from dixitdesk.games.pasha.entries import LayCard
from dixitdesk.games.pasha.game import ALL_DICE
from dixitdesk.games.pasha.state import Phase
from dixitdesk.games.pasha.view import View
from dixitdesk.sitting.sitting import Sitting
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.pasha.coach import Coach
from dixitdesk.ui.pasha.frame import PashaFrame
from dixitdesk.ui.pasha.laying import AboutToLay, Laying
from dixitdesk.ui.pasha.real_dice import Typing
from dixitdesk.ui.pasha.reckoning import reckoning
from dixitdesk.ui.pasha.rolling import Deciding, Grip, Ready
from dixitdesk.ui.pasha.round_end import RoundEnd, round_leaf
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.curtain import Invitation, lift_caption
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.finale import Finale
from dixitdesk.ui.shell.look_back import LookBack
from dixitdesk.ui.shell.novelty import Novelty
from dixitdesk.ui.shell.scene import Scene
from dixitdesk.ui.shell.sheets import Reply


class PashaTable(PashaFrame):
    def __init__(self, desk: Desk, sitting: Sitting[View]) -> None:
        super().__init__(desk, sitting)
        self._rounds, self._rounds_for_spectators = (Novelty(len(self.view.history)) for _ in range(2))
        self._rolls, self._rolls_for_spectators = (Novelty(_roll_of(self.view)) for _ in range(2))
        self._grip = Grip(_kept_before(self.view), landed=True)

    def commands(self) -> dict[Command, Action]:
        return super().commands() | ({Command.HISTORY: self._look_back} if self.view.history else {})

    def room_scene(self, view: View) -> Scene:
        if self._rolls.sees(_roll_of(view)):
            self._grip = Grip(_kept_before(view))
        chooses = view.phase is Phase.LAY and view.cards_to_choose_from > 1
        if chooses and self.at_computer(view.player) and not self._needs_curtain:
            return Laying(self, self.sitting.view(view.player))
        return self._public_scene(view, self._grip, self._rounds)

    def spectators_scene(self, view: View) -> Scene:
        grip = Grip(_kept_before(view), landed=not self._rolls_for_spectators.sees(_roll_of(view)))
        return self._public_scene(view, grip, self._rounds_for_spectators)

    def _public_scene(self, view: View, grip: Grip, rounds: Novelty) -> Scene:
        match view.phase:
            case Phase.LAY:
                return AboutToLay(self, view, partial(self.draw_curtain, self._invitation), self._lay_last)
            case Phase.READY:
                return Ready(self, view, self._consult)
            case Phase.ROLLING:
                return Typing(self, view, grip.typed)
            case Phase.DECIDE:
                return Deciding(self, view, grip, self._consult)
        if view.outcome is not None and self.at_podium:
            why = self.language.translate("PashaEnd", "Nine rounds are played.")
            account = reckoning(self.language, self.people, view, self._look_back)
            return Finale(self, view.outcome, view.scores, why, account, partial(self.rematch, view.options))
        return RoundEnd(self, view, fresh=rounds.sees(len(view.history)))

    @property
    def _needs_curtain(self) -> bool:
        shared = self.view.options.curtain and sum(not person.bot for person in self.people.values()) > 1
        return shared or self.desk.phones.expects(self.view.player)

    def sole_invitation(self, view: View) -> Callable[[], Invitation] | None:
        choosing = view.phase is Phase.LAY and view.cards_to_choose_from > 1 and self.at_computer(view.player)
        # After someone's turn, the room first sees where the marker went.
        return self._invitation if choosing and self._needs_curtain and not view.markers else None

    def _invitation(self) -> Invitation:
        player = self.view.player
        language = self.language_of(player)

        def lift() -> None:
            self.show_secret(Laying(self, self.sitting.view(player)), self._invitation)

        errand = language.translate("PashaLay", "Choose the card that you put at stake.")
        return Invitation(player, errand, Reply(lift_caption(language), lift))

    def _lay_last(self) -> None:
        player = self.view.player
        self.play(LayCard(player, self.sitting.view(player).hand[0]))

    def _consult(self) -> None:
        def follow(kept: set[int]) -> None:
            self._grip.kept, self._grip.nudging = kept, False
            self.show_room()

        self.desk.stage.open_overlay(
            Coach(self.language_of(self.view.player), self.view, self.people, follow)
        )

    def _look_back(self) -> None:
        leaves = [partial(round_leaf, self.people, played) for played in self.view.history]
        self.desk.stage.push(LookBack(self.desk, leaves, len(leaves) - 1))


def _roll_of(view: View) -> object:
    """Changes with everything but a nudge."""
    return view.round_number, view.queue, view.phase, view.throw.rolls_made


def _kept_before(view: View) -> set[int]:
    return set(ALL_DICE) - set(view.throw.last_rolled)
