"""The state of a vote in which everyone presses a button on their own pad, at once and in secret."""

from functools import partial

from PySide6.QtCore import QObject, QTimer

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.entries import TakeBack, Vote
from dixitdesk.games.dixit.state import Phase
from dixitdesk.session.events import GameEvent
from dixitdesk.ui.dixit.controller import DixitController
from dixitdesk.ui.dixit.voting.hands import HandsPhase, in_turn
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.pads.buttons import Make, Pad, PadButton, PadPress
from dixitdesk.ui.pads.pads import Pads

# The button of each card, from the first. The easiest to find come first.
CARD_BUTTONS = (
    *(PadButton.A, PadButton.B, PadButton.X, PadButton.Y),
    *(PadButton.LEFT, PadButton.UP, PadButton.RIGHT, PadButton.DOWN),
    *(PadButton.LEFT_SHOULDER, PadButton.RIGHT_SHOULDER, PadButton.LEFT_TRIGGER, PadButton.RIGHT_TRIGGER),
)


def buttons_for_cards(make: Make) -> tuple[PadButton, ...]:
    """A PlayStation's cross looks like the others' X, so the two vote for the same card."""
    swapped = {PadButton.A: PadButton.X, PadButton.X: PadButton.A} if make is Make.PLAYSTATION else {}
    return tuple(swapped.get(button, button) for button in CARD_BUTTONS)


class PadVote(QObject):
    """Asks who has which pad, and then turns each press into that player's vote.

    While it is open, pads move nothing on screen. Only the rumble tells that a card was refused.
    """

    def __init__(self, controller: DixitController, pads: Pads) -> None:
        super().__init__(controller)
        self._controller, self._pads = controller, pads
        self.is_open = False
        # Whether the pads have had their say in this turn, and the table's usual way takes over.
        self._is_over = False
        self._pad_count = len(pads.connected)
        # Who said that they have no pad. They are asked again only when one is plugged in.
        self._without: set[PlayerId] = set()
        # A party's storyteller has chosen this vote, and goes on to the trap.
        self._before_trap: dict[PlayerId, int] = {}
        # After the last vote, for a change of mind.
        self.clock = QTimer(self, singleShot=True)
        self.clock.timeout.connect(self._finish)
        pads.intercept(self, self._on_press)
        pads.changed.connect(self._on_pads_changed)
        pads.use_changed.connect(self._on_use_changed)
        controller.session.subscribe(self._on_event)
        controller.state_changed.connect(self._close_if_covered)

    @property
    def is_offered(self) -> bool:
        controller, pads = self._controller, self._pads
        if self._is_over or controller.view.phase is not Phase.VOTE or controller.view.real is not None:
            return False
        has_pads = pads.were_used and len(pads.connected) > 1 and controller.lone_person is None
        is_needed = has_pads and bool(self.voters or self._unasked)
        return controller.hands.phase is HandsPhase.LOOKING and (self.is_open or is_needed)

    @property
    def voters(self) -> list[PlayerId]:
        """Those with a pad who have yet to vote."""
        holders = set(map(self._voter_with, self._pads.connected))
        return [each for each in self._controller.view.waiting_for if each in holders]

    @property
    def called(self) -> PlayerId | None:
        """Who is asked to press a button, so that a free pad becomes theirs."""
        return next(iter(self._unasked), None) if self.is_open else None

    @property
    def has_owners(self) -> bool:
        return any(map(self._owner_of, self._pads.connected))

    def is_trapping(self, player: PlayerId) -> bool:
        return player in self._before_trap

    def open(self) -> None:
        self.is_open = True
        self._review()

    def skip_called(self) -> None:
        if self.called is not None:
            self._without.add(self.called)
            self._review()

    def decline(self) -> None:
        """For this turn or, where nobody has taken a pad, for the game."""
        if not self.has_owners:
            self._without.update(self._controller.view.players)
        self._finish()

    def share_out_again(self) -> None:
        for pad in self._pads.connected:
            pad.player = None
        self._without.clear()
        self.open()

    # Whose pad is whose.

    @property
    def _unasked(self) -> list[PlayerId]:
        controller, owners = self._controller, [self._owner_of(pad) for pad in self._pads.connected]
        awaited = filter(controller.at_computer, in_turn(controller.view)) if None in owners else ()
        unasked = (each for each in awaited if each not in owners and each not in self._without)
        # One button cannot name a card.
        return [each for each in unasked if not controller.hands.needs_switch(each)]

    def _owner_of(self, pad: Pad) -> PlayerId | None:
        controller = self._controller
        named = (each for each, person in controller.session.seated.items() if person.name == pad.player)
        return next(filter(controller.at_computer, named), None)

    def _voter_with(self, pad: Pad) -> PlayerId | None:
        """Only one of a team votes in a turn, so one pad does for both."""
        if (owner := self._owner_of(pad)) is None:
            return None
        view, owners = self._controller.view, set(map(self._owner_of, self._pads.connected))
        partner = view.seating.partners.get(owner)
        for each in (owner, None if partner in owners else partner):
            if each in (*view.waiting_for, *view.chosen) and self._controller.at_computer(each):
                return each
        return None

    # Presses.

    def _on_press(self, press: PadPress) -> bool:
        if not self.is_open or press.button in (PadButton.START, PadButton.SELECT):
            return False
        if (called := self.called) is not None:
            if not press.is_double:
                self._answer_call(called, press)
        elif (voter := self._voter_with(press.pad)) is not None and press.button in CARD_BUTTONS:
            # The second half of a double press that opened the vote, or took the pad, is no vote.
            is_meant = not press.is_double or self._may_narrow(voter)
            if is_meant:
                self._choose(voter, press.pad, buttons_for_cards(press.pad.make).index(press.button) + 1)
        return True

    def _may_narrow(self, voter: PlayerId) -> bool:
        """Of two votes, one is kept alone by pressing it again, however soon."""
        view = self._controller.view
        return voter in view.chosen and view.seating.votes_allowed > 1

    def _answer_call(self, called: PlayerId, press: PadPress) -> None:
        if press.button is PadButton.B:
            self.skip_called()
        elif press.button in (PadButton.A, PadButton.X) and self._owner_of(press.pad) is None:
            press.pad.player = self._controller.people[called].name
            self._pads.confirm(press.pad)
            self._review()

    def _choose(self, voter: PlayerId, pad: Pad, number: int) -> None:
        controller = self._controller
        presenter = controller.presenter(player=voter)
        view, confirm = presenter.view, partial(self._pads.confirm, pad)
        assert view.own is not None
        if number > len(view.table) or number in view.own.barred:
            self._pads.refuse(pad)
        elif not presenter.sets_trap:
            earlier = view.own.vote
            adds = number not in earlier and len(earlier) < view.seating.votes_allowed
            self._replace(voter, Vote(voter, (*earlier, number) if adds else (number,)), confirm)
        elif voter in self._before_trap:
            self._replace(voter, Vote(voter, (self._before_trap.pop(voter),), trap=number), confirm)
        else:
            self._before_trap[voter] = number
            self._replace(voter, None, confirm)

    def _replace(self, voter: PlayerId, vote: Vote | None, then: Action) -> None:
        controller = self._controller
        cast = then if vote is None else partial(controller.play, vote, then)
        if voter in controller.view.chosen:
            controller.play(TakeBack(voter), cast)
        else:
            cast()
        self._review()

    # Opening and closing.

    def _review(self) -> None:
        """Where the table reveals the votes by itself, the pads can change theirs until it does."""
        controller = self._controller
        self.clock.stop()
        if self.is_open and not (self.voters or self._unasked or controller.auto_step.is_coming):
            has_votes = any(map(self._voter_with, self._pads.connected))
            self.clock.start(controller.auto_step.pause_ms if has_votes else 0)
        controller.request_redraw()

    def _finish(self) -> None:
        self._is_over = True
        self._close()

    def _close(self) -> None:
        self.is_open = False
        self._before_trap.clear()
        self._review()

    def _close_if_covered(self) -> None:
        if self.is_open and not self._controller.is_idle:
            self._close()

    def _on_event(self, event: GameEvent) -> None:
        if self._controller.view.phase is not Phase.VOTE:
            self._is_over = False
            if self.is_open:
                self._close()
        elif self.is_open:
            self._review()

    def _on_pads_changed(self) -> None:
        before, self._pad_count = self._pad_count, len(self._pads.connected)
        if self._pad_count > before:
            self._is_over = False
            self._without.clear()
        self._review()

    def _on_use_changed(self) -> None:
        """The first press on any pad is what brings the offer."""
        if self.is_offered:
            self._controller.request_redraw()
