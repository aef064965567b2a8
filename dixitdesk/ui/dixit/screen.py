"""Dixit's table: which scene shows when, and who is asked behind the curtain."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from dixitdesk.decks.deck import CARD_BACK
from dixitdesk.engine.contract import Move, PlayerId
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.games.dixit.entries import Give, LayOut, Reveal, TakeBack, Vote
from dixitdesk.games.dixit.options import CardId
from dixitdesk.games.dixit.state import Phase
from dixitdesk.games.dixit.view import View
from dixitdesk.refusals import explain
from dixitdesk.session.game import GameSession
from dixitdesk.storage.accessibility import Scanning
from dixitdesk.ui.dixit import prompts
from dixitdesk.ui.dixit.cards import card_of
from dixitdesk.ui.dixit.clue import BlindClueScene
from dixitdesk.ui.dixit.frame import DixitFrame
from dixitdesk.ui.dixit.history import story, turn_page
from dixitdesk.ui.dixit.players_dialog import PlayersDialog
from dixitdesk.ui.dixit.private import Draft, GiveScene, TellScene, VoteScene
from dixitdesk.ui.dixit.real_cards.controller import TurnEntryController
from dixitdesk.ui.dixit.reveal import RevealScene
from dixitdesk.ui.dixit.rules import rules_screen
from dixitdesk.ui.dixit.waiting import TypedVoteScene, WaitingForCardsScene, WaitingForVotesScene
from dixitdesk.ui.dixit.wording import ending_line
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.pieces.pictures import prefetch
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.shell.page_stack import Page
from dixitdesk.ui.table.change_detector import ChangeDetector
from dixitdesk.ui.table.curtain import CurtainPrompt, lift_caption
from dixitdesk.ui.table.game_over import GameOverScene
from dixitdesk.ui.table.history import HistoryScreen
from dixitdesk.ui.table.scene import Scene

_PRIVATE_SCENES = {Phase.TELL: TellScene, Phase.GIVE: GiveScene, Phase.VOTE: VoteScene}
_CARD_SHARE_OF_HEIGHT = 0.55


class DixitScreen(DixitFrame):
    def __init__(self, context: AppContext, session: GameSession[View]) -> None:
        super().__init__(context, session)
        self._drafts: defaultdict[PlayerId, Draft] = defaultdict(Draft)
        self._drafts_moment: object = None
        self._turns, self._turns_for_spectators = (ChangeDetector(len(self.view.history)) for _ in range(2))
        self._turn_entry = TurnEntryController(self)
        self._passing_through = False

    def commands(self) -> dict[Command, Action]:
        commands, view = super().commands(), self.view
        if view.history:
            commands[Command.HISTORY] = partial(self._look_back, len(view.history) - 1)
        if view.phase not in (Phase.OVER, Phase.DISPUTE):
            commands[Command.PLAYERS] = lambda: self.context.stack.open_overlay(PlayersDialog(self))
        return commands

    def rules_page(self) -> Page:
        return rules_screen(self.context, self.session.options.rules)

    def next_bot_move(self) -> Move | None:
        return self.computers.next_move()

    def update_scene(self) -> None:
        if not (self.computers.busy or self._passing_through):
            self.computers.give_and_vote()
            super().update_scene()

    def draw_curtain(self, invite: Callable[[], CurtainPrompt]) -> None:
        if self.computers.lone_person is None:
            super().draw_curtain(invite)
        elif lift := invite().lift.action:
            lift()

    def show_secret(self, scene: Scene, invite: Callable[[], CurtainPrompt]) -> None:
        if self.computers.lone_person is None:
            super().show_secret(scene, invite)
        else:
            scene.engaged = True
            self.show_in_room(scene)

    def room_scene(self, view: View) -> Scene:
        if (claiming := self._turn_entry.scene(view)) is not None:
            return claiming
        if view.phase is Phase.TELL and view.seating.rules.party and self.at_computer(view.storyteller):
            return BlindClueScene(self, view)
        return self._public_scene(view, self._turns)

    def spectators_scene(self, view: View) -> Scene:
        return self._public_scene(view, self._turns_for_spectators)

    def _public_scene(self, view: View, turns: ChangeDetector) -> Scene:
        if view.phase in (Phase.TELL, Phase.GIVE):
            return WaitingForCardsScene(self, view, self._step_up, self._offer_take_back)
        if view.phase in (Phase.VOTE, Phase.CLAIM):
            return WaitingForVotesScene(
                self,
                view,
                self._step_up,
                self._offer_take_back,
                partial(self._turn_entry.lay_votes_open, True),
            )
        if view.outcome is not None and (self.at_podium or not view.history):
            account = story(self.context, self.people, view.history, self._look_back)
            rematch = partial(self.rematch, replace(self.session.options, first_storyteller=None))
            return GameOverScene(
                self, view.outcome, view.scores, ending_line(self.language, view.outcome), account, rematch
            )
        self.at_podium = False
        return RevealScene(self, view, fresh=turns.changed(len(view.history)))

    def sole_curtain(self, view: View) -> Callable[[], CurtainPrompt] | None:
        # The last voter gets none, since the room wants to go on looking at the cards.
        secret = view.phase is Phase.GIVE or (view.phase is Phase.TELL and not view.seating.rules.party)
        alone = self.computers.lone_person
        if alone in view.waiting_for and self.at_computer(alone) and (secret or view.phase is Phase.VOTE):
            return partial(self._curtain_prompt, alone)
        if secret and len(view.waiting_for) == 1 and self.at_computer(view.waiting_for[0]):
            return partial(self._curtain_prompt, view.waiting_for[0])
        return None

    def _draft(self, player: PlayerId) -> Draft:
        """No draft outlives the phase that it was made in, however that ends."""
        view = self.view
        if self._drafts_moment != (moment := (view.turn_number, view.phase, view.table, view.clue)):
            self._drafts_moment = moment
            self._drafts.clear()
        return self._drafts[player]

    def _traps(self, player: PlayerId) -> bool:
        return self.view.seating.rules.party and player == self.view.storyteller

    def _step_up(self, player: PlayerId) -> None:
        own = self.context.settings.current.for_player(self.people[player].name)
        # A switch cannot type unseen.
        types = own.typed_votes and own.scanning is Scanning.OFF and not self._traps(player)
        if self.view.phase is Phase.VOTE and types:
            self.show_in_room(TypedVoteScene(self, self.view, player, partial(self._cast_typed_vote, player)))
        else:
            self.draw_curtain(partial(self._curtain_prompt, player))

    def _curtain_prompt(self, player: PlayerId) -> CurtainPrompt:
        language, view = self.language_of(player), self.session.view(player)
        if view.own is not None:
            self._prefetch(view.table or view.own.hand)
        reason = {
            Phase.TELL: language.translate("DixitTable", "You are the storyteller."),
            Phase.GIVE: language.translate("DixitTable", "Find a card that fits the clue."),
            Phase.VOTE: language.translate("DixitTable", "Time to vote, in secret."),
        }[view.phase]
        return CurtainPrompt(
            player, reason, DialogButton(lift_caption(language), partial(self._lift, player))
        )

    def _prefetch(self, cards: Iterable[CardId]) -> None:
        images = [card_of(self.context.data.deck_store, card).image for card in cards]
        side = self.height() * self.devicePixelRatioF() * _CARD_SHARE_OF_HEIGHT
        # Once the curtain is painted, which decoding would slow down.
        QTimer.singleShot(0, self, partial(prefetch, [*images, CARD_BACK], side))

    def _lift(self, player: PlayerId) -> None:
        view = self.session.view(player)
        if view.own is not None:
            scene = _PRIVATE_SCENES[view.phase](
                self, view, view.own, self._draft(player), partial(self._submit, player)
            )
            self.show_secret(scene, partial(self._curtain_prompt, player))

    def _submit(self, player: PlayerId, move: Move) -> None:
        if isinstance(move, Vote) and move.trap is None and self._traps(player):
            self._drafts[player] = Draft(vote=move.numbers)
            self._lift(player)
            return

        def onward() -> None:
            self._drafts.pop(player, None)
            view = self.view
            alone, all_in = self.computers.lone_person is not None, not view.waiting_for
            if all_in and not alone and isinstance(move, Give) and view.seating.may_vote(player, view.chosen):
                self.draw_curtain(partial(self._invitation_to_vote_at_once, player))
                return
            self.update_scene()
            if all_in and alone:
                self.play(LayOut() if view.phase is Phase.GIVE else Reveal())

        self._play_towards(move, onward)

    def _play_towards(self, move: Move, onward: Action) -> None:
        """`onward` shows what follows, so the room's view is neither built nor announced in between."""

        def arrive() -> None:
            self._passing_through = False
            self.computers.give_and_vote()
            onward()

        self._passing_through = True
        try:
            self.play(move, arrive)
        finally:
            self._passing_through = False

    def _invitation_to_vote_at_once(self, player: PlayerId) -> CurtainPrompt:
        language = self.language_of(player)
        secrets = (self.session.view(giver).own for giver in self.view.chosen)
        self._prefetch(card for own in secrets if own is not None for card in own.played)
        vote = partial(self._play_towards, LayOut(), partial(self._lift, player))
        return CurtainPrompt(
            player,
            language.translate("DixitTable", "Yours was the last card, so you may vote at once."),
            DialogButton(language.translate("DixitTable", "Vote now"), vote),
            title=language.translate("DixitTable", "Stay there, {name}").format(
                name=self.people[player].name
            ),
            other_way=DialogButton(
                language.translate("DixitTable", "Show everyone first"), partial(self.play, LayOut())
            ),
        )

    def _cast_typed_vote(self, player: PlayerId, numbers: tuple[int, ...]) -> None:
        move = Vote(player, numbers)
        try:
            self.session.check(move)
        except IllegalMove as refusal:
            refusal.values["player"] = self.people[player].name
            self._draft(player).refusal = explain(refusal, self.language_of(player))
            self.draw_curtain(partial(self._curtain_prompt, player))
        else:
            self._submit(player, move)

    def _offer_take_back(self, player: PlayerId) -> None:
        self.draw_curtain(partial(self._invitation_to_take_back, player))

    def _invitation_to_take_back(self, player: PlayerId) -> CurtainPrompt:
        language, view = self.language_of(player), self.view
        if view.phase is Phase.VOTE:
            reason = language.translate("DixitTable", "You may take back your vote and choose again.")
        elif warning := prompts.taking_back_warning(language, view, player):
            reason = warning
        else:
            reason = language.translate("DixitTable", "You may take back your card and choose again.")

        def choose_again() -> None:
            if player == view.storyteller:
                self._draft(player).clue = view.clue
            self._lift(player)

        caption = prompts.taking_back_caption(language)
        take_back = partial(self._play_towards, TakeBack(player), choose_again)
        return CurtainPrompt(player, reason, DialogButton(caption, take_back))

    def _look_back(self, index: int) -> None:
        view = self.view
        correctable = view.real is not None and view.phase is not Phase.DISPUTE
        leaves = [
            partial(
                turn_page,
                self.context,
                self.people,
                turn,
                partial(self._turn_entry.correct, turn) if correctable else None,
            )
            for turn in view.history
        ]
        self.context.stack.push(HistoryScreen(self.context, leaves, index))
