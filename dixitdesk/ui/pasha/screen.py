"""Pasha's screen: which scene shows when."""

from collections.abc import Callable, Iterator
from enum import Enum
from functools import partial
from typing import Self

from msgspec.structs import replace

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha.state import Phase
from dixitdesk.games.pasha.view import View
from dixitdesk.language import Language
from dixitdesk.session.game import GameSession
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.warm_up import paint_unseen
from dixitdesk.ui.pasha.controller import PashaController
from dixitdesk.ui.pasha.final_scores import final_scores
from dixitdesk.ui.pasha.round_end import RoundEndScene, empty_round_end, round_page
from dixitdesk.ui.pasha.turn.laying import LayCardStep, WaitingForCardStep
from dixitdesk.ui.pasha.turn.real_dice import TypeDiceStep
from dixitdesk.ui.pasha.turn.rolling import DiceStep, ReadyToRollStep
from dixitdesk.ui.pasha.turn.scene import TurnScene, TurnStep, turn_language
from dixitdesk.ui.pieces.dice.sprites import sprite, sprite_names
from dixitdesk.ui.pieces.die import DiceRow
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.shell.page_stack import ScreenUser
from dixitdesk.ui.table.controller import Mode
from dixitdesk.ui.table.curtain import CurtainPrompt, lift_caption
from dixitdesk.ui.table.game_over import GameOverScene
from dixitdesk.ui.table.game_screen import GameScreen
from dixitdesk.ui.table.history import HistoryScreen
from dixitdesk.ui.table.scene import Scene
from dixitdesk.ui.table.scoreboard import ScoreList


def _step_for(scene: TurnScene, *, for_spectators: bool) -> TurnStep:
    controller = scene.controller
    match controller.view.phase:
        case Phase.READY:
            return ReadyToRollStep(scene)
        case Phase.ROLLING:
            return TypeDiceStep(scene)
        case Phase.DECIDE:
            return DiceStep(scene, for_spectators=for_spectators)
    if controller.mode in (Mode.SECRET, Mode.CHOOSING) and controller.active_player and not for_spectators:
        return LayCardStep(scene, controller.active_player)
    return WaitingForCardStep(scene)


class PashaScreen(GameScreen[PashaController]):
    """The screen of a game of Pasha."""

    controller_type: type[PashaController] = PashaController
    _has_painted_round_end = False

    def __init__(self, context: AppContext, session: GameSession[View]) -> None:
        super().__init__(context, self.controller_type(session, context.settings))

    def commands(self) -> dict[Command, Action]:
        history = {Command.HISTORY: self._show_history} if self.controller.view.history else {}
        return super().commands() | history

    def screen_user(self, below: ScreenUser) -> ScreenUser:
        """Nobody has anything to do while the dice tumble."""
        user = super().screen_user(below)
        tumbles = isinstance(self.scene, TurnScene) and self.scene.is_rolling and not self.controller.covered
        return replace(user, called=()) if tumbles else user

    def public_scene(self) -> Callable[[Self], Scene]:
        if self.controller.view.queue:
            return PashaScreen._turn
        return PashaScreen._game_over if self.controller.at_podium else RoundEndScene

    def spectators_scene(self) -> Callable[[Self], Scene]:
        return PashaScreen._spectators_turn if self.controller.view.queue else self.public_scene()

    def choice_scene(self, player: PlayerId) -> Callable[[Self, PlayerId], Scene]:
        return PashaScreen._turn

    def lasting_key(self, build: Callable[..., Scene]) -> object:
        return turn_language(self) if build in (PashaScreen._turn, PashaScreen._spectators_turn) else None

    def curtain_prompt(self, player: PlayerId, purpose: Enum | None) -> CurtainPrompt:
        language = self.controller.language_of(player)
        reason = language.translate("PashaLay", "Choose the card that you put at stake.")
        lift = DialogButton(lift_caption(language), partial(self.controller.show_choice, player))
        return CurtainPrompt(player, reason, lift)

    def score_lists(self, language: Language) -> list[ScoreList]:
        presenter, dice = self.controller.presenter(language), self.controller.view.throw.dice
        picture = (partial(DiceRow, dice), ", ".join(map(str, dice))) if dice else None
        return (
            [ScoreList(presenter.progress, presenter.ranking, picture)] if dice or presenter.ranking else []
        )

    def warm_up_jobs(self) -> Iterator[Action]:
        yield from super().warm_up_jobs()
        yield from (partial(sprite, name) for name in sprite_names())
        if not self._has_painted_round_end:
            yield self._paint_round_end_unseen

    def _paint_round_end_unseen(self) -> None:
        self._has_painted_round_end = True
        paint_unseen(empty_round_end(self), self.window(), self.contentsRect().size())

    def _turn(self, player: PlayerId | None = None) -> Scene:
        return TurnScene(self, partial(_step_for, for_spectators=False))

    def _spectators_turn(self) -> Scene:
        return TurnScene(self, partial(_step_for, for_spectators=True))

    def _game_over(self) -> Scene:
        view = self.controller.view
        account = final_scores(self.language, self.controller.people, view, self._show_history)
        return GameOverScene(self, account, view.options)

    def _show_history(self) -> None:
        pages = [
            partial(round_page, self.controller.people, played) for played in self.controller.view.history
        ]
        self.context.stack.push(HistoryScreen(self.context, pages, len(pages) - 1))
