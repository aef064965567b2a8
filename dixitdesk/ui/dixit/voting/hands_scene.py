"""The public scene of a vote by a show of hands."""

from functools import partial

from PySide6.QtGui import QKeyEvent

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.session.events import GameEvent
from dixitdesk.ui.dixit.cards import TableCard, card_buttons
from dixitdesk.ui.dixit.parts import DixitTable
from dixitdesk.ui.dixit.voting.countdown import Countdown
from dixitdesk.ui.dixit.voting.hands import HandsPhase
from dixitdesk.ui.dixit.waiting import NextStep, WaitingForVotesScene
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.keys import digit_of
from dixitdesk.ui.kit.layout import Item, set_available
from dixitdesk.ui.pieces.spreads import Rows
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.card_viewer import connect_card_viewer

_FINGERS = 10


class ShowOfHandsScene(WaitingForVotesScene):
    """The cards lie face up, everyone shows a number at once, and a press on a card enters each vote."""

    def __init__(self, table: DixitTable) -> None:
        language, view = table.language, table.controller.view
        self._hands = table.controller.hands
        self._buttons = card_buttons(table.context.data.deck_store, language, view.table, numbered=True)
        self._countdown = Countdown()
        super().__init__(table, Rows(self._buttons), self._countdown)
        clue = table.controller.presenter().headline
        self._enlarge = connect_card_viewer(
            table.context.stack, language, clue, self._buttons, on_click=False
        )
        for card in self._buttons:
            card.guarded = True
            card.clicked.connect(partial(self._on_card, card))
        self._beat: tuple[HandsPhase, int] | None = None
        self._typed_one = False

    def update_from(self, event: GameEvent) -> None:
        super().update_from(event)
        hands, people = self._hands, self._controller.people
        votes = dict(hands.shown)
        if hands.voter is not None and hands.first_card is not None:
            votes[hands.voter] = (hands.first_card,)
        for card in self._buttons:
            voters = [people[voter] for voter, numbers in votes.items() if card.number in numbers]
            card.set_tokens([voter.rabbit for voter in voters])
            card.name_voters(voters)
        counting = hands.phase is HandsPhase.COUNTING
        set_available(
            self._countdown, counting or (len(hands.voters) > 1 and bool(hands.voter) and not votes)
        )
        self._countdown.set_count(hands.count if counting else 0)
        is_under_way = hands.phase is not HandsPhase.LOOKING and self._controller.view.waiting_for
        if is_under_way and hands.first_card is None:
            self.first_focus = self._buttons[0]
        beat, before = (hands.phase, hands.count), self._beat
        if before not in (None, beat) and hands.phase is not HandsPhase.LOOKING:
            self.play_sound(Cue.KNOCK if hands.phase is HandsPhase.COUNTING else Cue.HOP)
        self._beat = beat

    @property
    def spoken(self) -> str:
        """With each vote that is entered, so that a mistake is heard."""
        hands, people = self._hands, self._controller.people
        if hands.phase is HandsPhase.LOOKING:
            return super().spoken
        entered = [f"{people[voter].name}, {self._status(voter)}" for voter in hands.shown]
        prompt = str(hands.count) if hands.phase is HandsPhase.COUNTING else self.header.prompt.text()
        return "\n".join([self.header.headline.text(), *entered, prompt])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (digit := digit_of(event)) is None or self._hands.phase is HandsPhase.LOOKING:
            super().keyPressEvent(event)
            return
        count = len(self._buttons)
        number = digit + 10 if self._typed_one and digit + 10 <= count else digit or 10
        # A 1 may be the start of 10, 11 or 12, so it waits for Enter or for another digit.
        self._typed_one = number == 1 and count >= 10
        if self._typed_one:
            self._buttons[0].setFocus()
        elif number <= count and self._controller.view.waiting_for:
            self._on_card(self._buttons[number - 1])

    def _on_card(self, card: TableCard) -> None:
        hands, self._typed_one = self._hands, False
        if hands.phase is HandsPhase.COUNTING:
            # No hand is up yet, so this enters no vote.
            hands.finish_counting()
        elif hands.voter is None:
            self._enlarge(card)
        else:
            hands.press_card(card.number)
            if not hands.own_card:
                self.play_sound(Cue.PLACE)

    def _track(self) -> Item:
        """The whole room reads the cards at once, so they take its space."""
        return None

    def _offers_slideshow(self) -> bool:
        return self._hands.phase is HandsPhase.LOOKING and super()._offers_slideshow()

    def _next_step(self) -> NextStep | None:
        hands, language, controller = self._hands, self.language, self._controller
        if hands.first_card is not None:
            caption = language.translate("DixitHands", "Only card {number}").format(number=hands.first_card)
            return NextStep(caption, partial(hands.press_card, hands.first_card), Icon.CHECK)
        if (voter := self._curtain_voter) is not None:
            caption = language.translate("DixitHands", "Vote in secret")
            if hands.sets_trap(voter):
                caption = language.translate("DixitHands", "Set the trap in secret")
            return NextStep(caption, partial(controller.step_up, voter), Icon.EYE)
        if hands.phase is not HandsPhase.LOOKING or hands.secret_voters or not hands.voters:
            return None
        if len(hands.voters) == 1:
            return NextStep(language.translate("DixitHands", "Ready to vote"), hands.start, Icon.HAND)
        return NextStep(language.translate("DixitHands", "Ready? 3, 2, 1…"), hands.start, Icon.HAND)

    @property
    def _curtain_voter(self) -> PlayerId | None:
        return next(filter(self._controller.at_computer, self._hands.secret_voters), None)

    def _called(self) -> list[PlayerId]:
        return super()._called() if self._hands.voter is None else [self._hands.voter]

    def _prompt(self, language: Language) -> str:
        hands, presenter = self._hands, self._controller.presenter(language)
        if hands.voter is not None:
            return self._entering_prompt(language).format(name=presenter.people[hands.voter].name)
        if (voter := self._curtain_voter) is not None:
            line = language.translate("DixitHands", "First, {name} votes in secret.")
            if hands.sets_trap(voter):
                line = language.translate("DixitHands", "First, {name} votes and traps a card in secret.")
            return line.format(name=presenter.people[voter].name)
        if not hands.voters:
            if hands.shown and not presenter.view.waiting_for:
                return language.translate("DixitHands", "A mistake? Pick that player’s rabbit.")
            return presenter.prompt
        if hands.secret_voters:
            later = language.translate("DixitHands", "Keep your choice to yourself until then.")
            return f"{presenter.waiting_line(hands.secret_voters)} {later}"
        return self._looking_prompt(language)

    def _looking_prompt(self, language: Language) -> str:
        seating = self._controller.view.seating
        lines = [self._question(language)]
        if len(self._hands.voters) > 1:
            lines.append(language.translate("DixitHands", "After 3, 2, 1, show its number on your fingers."))
            if seating.table_size > _FINGERS:
                lines.append(language.translate("DixitHands", "One thumb down is 11, and two are 12."))
            if seating.votes_allowed > 1:
                lines.append(language.translate("DixitHands", "For two cards, hold up a note."))
        if seating.rules.teams:
            lines.append(language.translate("DixitHands", "Partners, whisper which card is yours."))
        return " ".join(lines)

    def _entering_prompt(self, language: Language) -> str:
        hands, teams = self._hands, self._controller.view.seating.rules.teams
        if hands.own_card and teams:
            return language.translate("DixitHands", "{name}, that is your team’s card. Choose another.")
        if hands.own_card:
            return language.translate("DixitHands", "{name}, that is your own card. Choose another.")
        if hands.first_card is not None:
            return language.translate("DixitHands", "Does {name} vote for a second card?")
        if len(hands.voters) + len(hands.shown) == 1:
            return language.translate("DixitHands", "{name}, press the card that you vote for.")
        return language.translate("DixitHands", "Hands up! Press the card that {name} shows.")

    def _action(self, player: PlayerId) -> Action | None:
        hands = self._hands
        if hands.phase is HandsPhase.LOOKING:
            return super()._action(player)
        if hands.may_correct(player):
            return partial(hands.correct, player)
        # A computer or a phone may have taken over a seat meanwhile.
        return super()._action(player) if player in hands.secret_voters else None

    def _status(self, player: PlayerId) -> str:
        hands, language = self._hands, self._controller.language_of(player)
        if numbers := hands.shown.get(player):
            status = language.translate("DixitHands", "Card(s) {numbers}", "", len(numbers))
            return status.format(numbers=language.listed([str(number) for number in numbers]))
        if player == hands.voter and hands.own_card:
            return language.translate("DixitHands", "Not card {number}").format(number=hands.own_card)
        if player == hands.voter:
            return language.translate("DixitHands", "Which card?")
        if player in hands.voters:
            return language.translate("DixitRoom", "Will vote")
        if hands.phase is not HandsPhase.LOOKING and player in self._controller.view.chosen:
            return language.translate("DixitComputers", "Done")
        return super()._status(player)
