"""Dixit's screen: which scene shows when, and what its curtains say."""

from collections.abc import Callable, Iterable
from enum import Enum
from functools import partial
from typing import Self

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from dixitdesk.decks.deck import CARD_BACK
from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.entries import TakeBack
from dixitdesk.games.dixit.options import CardId
from dixitdesk.games.dixit.state import Phase, Turn
from dixitdesk.games.dixit.view import View
from dixitdesk.session.game import GameSession
from dixitdesk.session.hearts import hearts_of
from dixitdesk.storage.decks.picture_store import PICTURE_ID
from dixitdesk.ui.dixit.cards import card_of
from dixitdesk.ui.dixit.clue import BlindClueScene, SpokenClueScene
from dixitdesk.ui.dixit.controller import DixitController, Purpose
from dixitdesk.ui.dixit.history import story, turn_page
from dixitdesk.ui.dixit.players_dialog import PlayersDialog
from dixitdesk.ui.dixit.private import GiveScene, TellScene, TrapScene, VoteScene
from dixitdesk.ui.dixit.real_cards.scene import CorrectionScene, TurnEntryScene
from dixitdesk.ui.dixit.reveal import RevealScene
from dixitdesk.ui.dixit.rules import rules_screen
from dixitdesk.ui.dixit.voting.hands_scene import ShowOfHandsScene
from dixitdesk.ui.dixit.voting.pads import PadVote
from dixitdesk.ui.dixit.voting.pads_scene import PadVoteScene
from dixitdesk.ui.dixit.voting.typed_vote import TypedVoteScene
from dixitdesk.ui.dixit.waiting import WaitingForCardsScene, WaitingForVotesScene
from dixitdesk.ui.kit.background import BackgroundTask
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.warm_up import warm_up
from dixitdesk.ui.pieces.deck_words import missing_heading, missing_message
from dixitdesk.ui.pieces.pictures import prefetch
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.shell.page_stack import Page
from dixitdesk.ui.table.curtain import CurtainPrompt, lift_caption
from dixitdesk.ui.table.game_over import GameOverScene
from dixitdesk.ui.table.game_screen import GameScreen
from dixitdesk.ui.table.history import HistoryScreen
from dixitdesk.ui.table.scene import Scene

_CARD_SHARE_OF_HEIGHT = 0.55


class DixitScreen(GameScreen[DixitController]):
    """The screen of a game of Dixit."""

    def __init__(self, context: AppContext, session: GameSession[View]) -> None:
        controller = DixitController(session, context.settings)
        controller.hearts = hearts_of(context.data, session, controller.state_changed.emit)
        self.pad_vote = PadVote(controller, context.pads)
        super().__init__(context, controller)
        if self.controller.presenter().must_type_clue:
            BackgroundTask(self, _load_word_vectors, lambda loaded: loaded.result())
        self.controller.redraw_requested.connect(self._prefetch_given_cards)
        if self.picture_indexer.embedder is not None:
            self._index_pictures()
            self.controller.redraw_requested.connect(self._index_pictures)
        # Once the table shows, since pushing a page closes every message.
        QTimer.singleShot(0, self, self._tell_of_missing_pictures)

    def commands(self) -> dict[Command, Action]:
        commands, view = super().commands(), self.controller.view
        if view.history:
            commands[Command.HISTORY] = partial(self._show_history, len(view.history) - 1)
        if view.phase not in (Phase.OVER, Phase.DISPUTE):
            commands[Command.PLAYERS] = lambda: self.context.stack.open_overlay(PlayersDialog(self))
        return commands

    @property
    def rematch_options(self) -> object:
        return replace(self.session.options, first_storyteller=None)

    @property
    def has_own_pictures(self) -> bool:
        return any(map(PICTURE_ID.fullmatch, self.session.options.cards))

    def rules_page(self) -> Page:
        return rules_screen(self.context, self.session.options.rules)

    def public_scene(self) -> Callable[[Self], Scene]:
        if self.controller.turn_entry is None:
            return self.spectators_scene()
        return CorrectionScene if self.controller.is_correcting else TurnEntryScene

    def spectators_scene(self) -> Callable[[Self], Scene]:
        view = self.controller.view
        if view.phase in (Phase.TELL, Phase.GIVE):
            return WaitingForCardsScene
        if self.pad_vote.is_offered:
            return DixitScreen._vote_with_pads
        if view.phase in (Phase.VOTE, Phase.CLAIM):
            return ShowOfHandsScene if self.controller.votes_by_hands else WaitingForVotesScene
        return DixitScreen._game_over if self.controller.at_podium or not view.history else RevealScene

    def choice_scene(self, player: PlayerId) -> Callable[[Self, PlayerId], Scene]:
        controller, view = self.controller, self.controller.view
        if controller.purpose is Purpose.SPOKEN_CLUE:
            return SpokenClueScene
        if view.phase is Phase.TELL:
            return BlindClueScene if view.seating.rules.party else TellScene
        if view.phase is Phase.GIVE:
            return GiveScene
        if controller.purpose is Purpose.TYPED_VOTE:
            return TypedVoteScene
        return TrapScene if controller.drafts[player].vote else VoteScene

    def curtain_prompt(self, player: PlayerId, purpose: Enum | None) -> CurtainPrompt:
        if purpose is Purpose.TAKE_BACK:
            return self._take_back_prompt(player)
        language, view = self.controller.language_of(player), self.session.view(player)
        self._prefetch(view.table or view.own.hand)
        reason = {
            Phase.TELL: language.translate("DixitTable", "You are the storyteller."),
            Phase.GIVE: language.translate("DixitTable", "Find a card that fits the clue."),
            Phase.VOTE: language.translate("DixitTable", "Time to vote, in secret."),
        }[view.phase]
        lift = DialogButton(lift_caption(language), partial(self.controller.show_choice, player))
        to_the_table = self.controller.let_anyone_choose
        if purpose is Purpose.STEPPED_UP:
            back = DialogButton(Command.ESCAPE.caption(language), to_the_table)
            return CurtainPrompt(player, reason, lift, self._own_title(player), back)
        others = DialogButton(language.translate("DixitTable", "Someone else"), to_the_table)
        return CurtainPrompt(player, reason, lift, way_back=None if view.phase is Phase.TELL else others)

    def _own_title(self, player: PlayerId) -> str:
        title = self.controller.language_of(player).translate("DixitTable", "Ready, {name}?")
        return title.format(name=self.controller.people[player].name)

    def _take_back_prompt(self, player: PlayerId) -> CurtainPrompt:
        controller, language = self.controller, self.controller.language_of(player)
        offer = controller.presenter(language, player).offer_of(TakeBack)
        assert offer is not None
        reason = language.translate("DixitTable", "You may take back your card and choose again.")
        if controller.view.phase is Phase.VOTE:
            reason = language.translate("DixitTable", "You may take back your vote and choose again.")
        take_back = DialogButton(offer.caption, partial(controller.take_back, player))
        back = DialogButton(Command.ESCAPE.caption(language), controller.let_anyone_choose)
        return CurtainPrompt(player, offer.warning or reason, take_back, self._own_title(player), back)

    def _index_pictures(self) -> None:
        """The hands go first."""
        hands = (card for player in self.session.seated for card in self.session.view(player).own.hand)
        cards = dict.fromkeys([*hands, *self.session.options.cards])
        self.picture_indexer.index(filter(PICTURE_ID.fullmatch, cards))

    def _prefetch_given_cards(self) -> None:
        view = self.controller.view
        if view.phase is Phase.GIVE and not view.waiting_for:
            self._prefetch(card for giver in view.chosen for card in self.session.view(giver).own.played)

    def _prefetch(self, cards: Iterable[CardId]) -> None:
        images = [card_of(self.context.data.deck_store, card).image for card in cards]
        side = self.height() * self.devicePixelRatioF() * _CARD_SHARE_OF_HEIGHT
        # Once the curtain is painted, which decoding would slow down.
        warm_up(self, [partial(prefetch, [*images, CARD_BACK], side)])

    def _vote_with_pads(self) -> Scene:
        return PadVoteScene(self, self.pad_vote)

    def _game_over(self) -> Scene:
        account = story(
            self.context, self.controller.people, self.controller.view.history, self._show_history
        )
        return GameOverScene(self, account, self.rematch_options)

    def _show_history(self, index: int) -> None:
        view = self.controller.view
        correctable = view.real is not None and view.phase is not Phase.DISPUTE
        pages = [
            partial(turn_page, self, turn, partial(self._correct, turn) if correctable else None)
            for turn in view.history
        ]
        self.context.stack.push(HistoryScreen(self.context, pages, index))

    def _correct(self, turn: Turn) -> None:
        self.controller.correct(turn)
        # The history lies above the table.
        self.context.stack.pop()

    def _tell_of_missing_pictures(self) -> None:
        """It looks at all the game's cards, so it gives away nobody's hand."""
        language, own = self.language, filter(PICTURE_ID.fullmatch, self.session.options.cards)
        missing = [card for card in map(self.context.data.deck_store.card, own) if card.is_missing]
        if missing and not self.controller.at_podium:
            consequence = language.translate("Decks", "The game goes on with a placeholder.")
            message = missing_message(language, missing, consequence)
            self.context.messages.tell(missing_heading(language, missing), message)


def _load_word_vectors(_: object) -> None:
    """While people play, so that no computer keeps them waiting later."""
    from dixitdesk.bots.dixit.meaning import preload

    preload()
