"""The state of a vote by a show of hands."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, QTimer

from dixitdesk.engine.contract import Move, PlayerId
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.games.dixit.entries import TakeBack, Vote
from dixitdesk.games.dixit.refusals import DixitCode
from dixitdesk.games.dixit.view import View
from dixitdesk.storage.accessibility import Scanning
from dixitdesk.ui.dixit.presenter import DixitPresenter
from dixitdesk.ui.table.controller import TableController

COUNT_FROM = 3
_BEAT_MS = 800


class HandsPhase(Enum):
    """How far a show of hands has got."""

    LOOKING = auto()
    COUNTING = auto()
    ENTERING = auto()


class ShowOfHands(QObject):
    """Counts down, and then turns each press on a card into the next voter's vote.

    Secret votes come first, and stand from the countdown on, so that nobody votes after seeing the hands.
    """

    def __init__(self, controller: TableController[View, DixitPresenter]) -> None:
        super().__init__(controller)
        self._controller = controller
        self.clock = QTimer(self, interval=_BEAT_MS)
        self.clock.timeout.connect(self._count_down)
        controller.session.add_check(self._check_take_back)
        controller.state_changed.connect(self._stop_if_covered)
        self.reset()

    def reset(self) -> None:
        self.clock.stop()
        self.phase, self.count = HandsPhase.LOOKING, COUNT_FROM
        # The votes that the room has seen. No other vote may be shown.
        self.shown: dict[PlayerId, tuple[int, ...]] = {}
        # Where two votes are allowed: the first card of the voter who is being entered.
        self.first_card: int | None = None
        # The card that was just pressed, if it is that voter's own.
        self.own_card: int | None = None
        self._picked: PlayerId | None = None

    @property
    def secret_voters(self) -> list[PlayerId]:
        """Those who must vote before hands are shown: phones, computers, switches and a trap's setter."""
        return list(filter(self._votes_in_secret, self._controller.view.waiting_for))

    @property
    def voters(self) -> list[PlayerId]:
        """Those whose hands have yet to be entered, from the storyteller's neighbour on."""
        secret = self.secret_voters
        return [each for each in in_turn(self._controller.view) if each not in secret]

    @property
    def voter(self) -> PlayerId | None:
        """Whose vote the next press on a card is."""
        voters = [] if self.phase is not HandsPhase.ENTERING else self.voters
        return self._picked if self._picked in voters else next(iter(voters), None)

    def needs_switch(self, player: PlayerId) -> bool:
        """Such a player may be unable to hold up fingers, or to do so in time."""
        controller = self._controller
        own = controller.settings.current.player_accessibility(controller.session.people[player].name)
        return own.scanning not in (None, Scanning.OFF)

    def sets_trap(self, player: PlayerId) -> bool:
        view = self._controller.view
        return view.seating.rules.party and player == view.storyteller

    def start(self) -> None:
        """A single voter has nobody to keep time with."""
        if len(self.voters) > 1:
            self.phase, self.count = HandsPhase.COUNTING, COUNT_FROM
            self.clock.start()
            self._controller.request_redraw()
        else:
            self.finish_counting()

    def finish_counting(self) -> None:
        self.clock.stop()
        self.phase = HandsPhase.ENTERING
        self._controller.request_redraw()

    def may_correct(self, voter: PlayerId) -> bool:
        return voter in self.shown and self._controller.at_computer(voter)

    def correct(self, voter: PlayerId) -> None:
        """Takes back a vote that was entered, and enters that voter next."""
        self._controller.play(TakeBack(voter), partial(self._forget, voter))

    def press_card(self, number: int) -> None:
        if (voter := self.voter) is None:
            return
        controller = self._controller
        own = controller.session.view(voter).own
        self.own_card = number if own is not None and number in own.barred else None
        if self.own_card:
            controller.request_redraw()
        elif self.first_card is None and controller.view.seating.votes_allowed > 1:
            self.first_card = number
            controller.request_redraw()
        else:
            numbers = tuple(sorted({number, self.first_card or number}))
            controller.play(Vote(voter, numbers), partial(self._remember, voter, numbers))

    def _votes_in_secret(self, player: PlayerId) -> bool:
        return self.needs_switch(player) or self.sets_trap(player) or not self._controller.at_computer(player)

    def _remember(self, voter: PlayerId, numbers: tuple[int, ...]) -> None:
        self.shown[voter] = numbers
        self._turn_to(None)

    def _forget(self, voter: PlayerId) -> None:
        del self.shown[voter]
        self._turn_to(voter)

    def _turn_to(self, voter: PlayerId | None) -> None:
        self._picked, self.first_card, self.own_card = voter, None, None
        self._controller.request_redraw()

    def _count_down(self) -> None:
        self.count -= 1
        if self.count:
            self._controller.request_redraw()
        else:
            self.finish_counting()

    def _stop_if_covered(self) -> None:
        if self.phase is HandsPhase.COUNTING and self._controller.covered:
            self.reset()
            self._controller.request_redraw()

    def _check_take_back(self, move: Move) -> None:
        if (
            isinstance(move, TakeBack)
            and self.phase is not HandsPhase.LOOKING
            and not self.may_correct(move.player)
        ):
            raise IllegalMove(DixitCode.HANDS_SHOWN)


def in_turn(view: View) -> list[PlayerId]:
    """Those who are awaited, in seat order from the storyteller on."""
    first = view.players.index(view.storyteller) if view.waiting_for else 0
    return [each for each in (*view.players[first:], *view.players[:first]) if each in view.waiting_for]
