"""Who gets the computer when in a game of Dixit, and what they have chosen so far."""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import Enum, auto

from dixitdesk.bots.players import is_away, thinks
from dixitdesk.engine.contract import ROOM, Move, PlayerId
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.games.dixit.entries import LayOut, Reveal, ShareWin, TakeBack, Tell, Vote
from dixitdesk.games.dixit.options import CardId
from dixitdesk.games.dixit.state import Phase, Turn
from dixitdesk.games.dixit.view import View
from dixitdesk.refusals import explain
from dixitdesk.session.events import GameEvent
from dixitdesk.session.game import GameSession
from dixitdesk.storage.accessibility import Scanning
from dixitdesk.storage.settings import Voting
from dixitdesk.ui.dixit.presenter import DixitPresenter
from dixitdesk.ui.dixit.real_cards.entry import TurnEntry
from dixitdesk.ui.dixit.voting.hands import HandsPhase, ShowOfHands, in_turn
from dixitdesk.ui.shell.settings_controller import SettingsController
from dixitdesk.ui.table.auto_step import AutoStep
from dixitdesk.ui.table.controller import Mode, TableController


class Purpose(Enum):
    """Why a player has the computer, when it is not for an ordinary move."""

    TAKE_BACK = auto()
    # They picked their own rabbit, so nobody has to pass them the computer.
    STEPPED_UP = auto()
    TYPED_VOTE = auto()
    # Anyone types the clue that they said aloud, for the computers.
    SPOKEN_CLUE = auto()


@dataclass
class Draft:
    """What a player has chosen but not confirmed. It outlives a curtain that falls in between."""

    cards: list[CardId] = field(default_factory=list)
    clue: str = ""
    # The last idea that the app typed, and the card that it was for.
    idea: tuple[str, CardId | None] = ("", None)
    # A party's storyteller has chosen this vote, and goes on to the trap.
    vote: tuple[int, ...] = ()
    # Why a typed vote was refused: for its voter's eyes only.
    refusal: str = ""


class DixitController(TableController[View, DixitPresenter]):
    """The controller of a Dixit table, with the app's cards or with real ones."""

    presenter_type = DixitPresenter

    def __init__(self, session: GameSession[View], settings: SettingsController) -> None:
        # Whether the next player is called unasked. The room looks at the cards before anyone votes.
        self._calls_next = session.view(ROOM).phase is not Phase.VOTE
        super().__init__(session, settings)
        self.hands = ShowOfHands(self)
        self.auto_step = AutoStep(self, self._due_step)
        settings.changed.connect(self._note_voting)
        self._voting = settings.current.voting
        self.drafts: defaultdict[PlayerId, Draft] = defaultdict(Draft)
        self._drafts_phase = self.presenter().phase_key
        # Each hand as its player last saw it, so that a card is dealt only once.
        self.seen_hands: dict[PlayerId, frozenset[CardId]] = {}
        self._entry: TurnEntry | None = None
        # The turns, by number, in which a computer moved for a seat.
        self._bot_turns: set[tuple[int, PlayerId]] = set()

    # Choosing.

    def ask(self, player: PlayerId, purpose: Enum | None = None) -> None:
        if purpose in (None, Purpose.STEPPED_UP) and self._types_vote(player):
            self._enter(Mode.CHOOSING, player, Purpose.TYPED_VOTE)
        else:
            super().ask(player, purpose)

    def step_up(self, player: PlayerId) -> None:
        self.ask(player, Purpose.STEPPED_UP)

    def call_next(self) -> None:
        self._calls_next = True
        self._ask_sole_player()

    def let_anyone_choose(self) -> None:
        """Shows the table, where any player may step up or take a choice back."""
        self._calls_next = False
        self.show_public()

    def submit(self, player: PlayerId, move: Move) -> None:
        presenter = self.presenter(player=player)
        if isinstance(move, Vote) and move.trap is None and presenter.sets_trap:
            self.drafts[player] = Draft(vote=move.numbers)
            self.request_redraw()
        elif isinstance(move, Tell) and not move.clue and presenter.must_type_clue:
            self._enter(Mode.CHOOSING, player, Purpose.SPOKEN_CLUE)
        else:
            self._calls_next = not (isinstance(move, Vote) and self.votes_by_hands)
            self.play(move, lambda: self.drafts.pop(player, None))

    def cast_typed_vote(self, player: PlayerId, numbers: tuple[int, ...]) -> None:
        move = Vote(player, numbers)
        try:
            self.session.check(move)
        except IllegalMove as refusal:
            refusal.values["player"] = self.session.people[player].name
            self.drafts[player].refusal = explain(refusal, self.language_of(player))
            super().ask(player, Purpose.STEPPED_UP)
        else:
            self.submit(player, move)

    def _types_vote(self, player: PlayerId) -> bool:
        own = self.settings.current.for_player(self.session.people[player].name)
        # A switch cannot type unseen.
        types = own.voting is Voting.TYPED and own.scanning is Scanning.OFF and self.lone_person is None
        return self.view.phase is Phase.VOTE and types and not self.presenter(player=player).sets_trap

    @property
    def secrets_stand(self) -> bool:
        return self.hands.phase is not HandsPhase.LOOKING

    @property
    def votes_by_hands(self) -> bool:
        if self.hands.phase is not HandsPhase.LOOKING:
            return True
        view, wanted = self.view, self.settings.current.voting is Voting.HANDS
        has_people = self.lone_person is None and any(map(self.at_computer, view.players))
        return wanted and has_people and view.real is None

    def _note_voting(self) -> None:
        if (voting := self.settings.current.voting) is not self._voting:
            self._voting = voting
            self.request_redraw()

    def offer_take_back(self, player: PlayerId) -> None:
        if self.needs_curtain(player):
            self.ask(player, Purpose.TAKE_BACK)
        else:
            self.take_back(player)

    def take_back(self, player: PlayerId) -> None:
        before = self.view

        def choose_again() -> None:
            if player == before.storyteller:
                self.drafts[player].clue = before.clue
            self.show_choice(player)

        self.play(TakeBack(player), choose_again)

    # Real cards.

    @property
    def turn_entry(self) -> TurnEntry | None:
        """The turn that is being entered or corrected, if any."""
        view = self.view
        is_untouched = self._entry is not None and self._entry.corrects is None and not self._entry.votes
        if is_untouched and view.phase is Phase.VOTE and not self._votes_lie_open:
            self._entry = None
        if self._entry is None and view.real is not None:
            if view.real.ballots is not None:
                self._entry = TurnEntry.of(view.seating, view.real.ballots)
            elif view.phase is Phase.VOTE and self._votes_lie_open and not view.chosen:
                self._entry = TurnEntry(view.seating)
        return self._entry

    @property
    def _votes_lie_open(self) -> bool:
        """With real cards, that is a show of hands. Phones are there to vote with."""
        settings = self.settings.current
        return settings.open_votes or (settings.voting is Voting.HANDS and not self.phones)

    @property
    def is_correcting(self) -> bool:
        return self._entry is not None and self._entry.corrects is not None

    @property
    def is_free(self) -> bool:
        return super().is_free and not self.is_correcting

    def set_open_votes(self, open_votes: bool) -> None:
        by_hands = open_votes and self.settings.current.show_of_hands
        self.settings.change(open_votes=open_votes, show_of_hands=by_hands)
        self.correct(None)

    def correct(self, turn: Turn | None) -> None:
        """Begins the correction of a past turn or, with None, drops whatever was being entered."""
        self._entry = TurnEntry.of(turn.seating, turn.ballots, corrects=turn.number) if turn else None
        self.show_public()

    # Computer players.

    def bot_played(self, turn: int, player: PlayerId) -> bool:
        """Whether a thinking computer made this seat's choices in that turn."""
        person = self.session.people[player]
        return thinks(person) and (not is_away(person) or (turn, player) in self._bot_turns)

    @property
    def next_bot(self) -> PlayerId | None:
        people = self.session.people
        return next((each for each in self.view.waiting_for if people[each].bot and self._gives(each)), None)

    @property
    def bots_move_at_once(self) -> bool:
        """Only a clue comes after a pause. Nobody should wait for a card or a vote."""
        return self.view.phase is not Phase.TELL and self.next_bot is not None

    def _gives(self, player: PlayerId) -> bool:
        """In a team, whoever gives does not vote. A computer's partner gets to do each in turn."""
        view, people = self.view, self.session.people
        partner = view.seating.partners.get(player)
        if partner not in view.waiting_for or bool(people[partner].bot) == bool(people[player].bot):
            return True
        return bool(people[player].bot) == (view.turn_number % 2 == 1)

    # The base class's questions.

    def sole_player(self) -> PlayerId | None:
        """The next at the computer in seat order."""
        if not self._calls_next and self.lone_person is None:
            return None
        return next(
            (each for each in in_turn(self.view) if self.at_computer(each) and self._gives(each)), None
        )

    def needs_curtain(self, player: PlayerId) -> bool:
        # At a party the clue comes before the cards.
        is_blind = self.view.phase is Phase.TELL and self.view.seating.rules.party
        return super().needs_curtain(player) and not is_blind

    def update_drafts(self, event: GameEvent) -> None:
        if (phase := self.presenter().phase_key) != self._drafts_phase:
            self._drafts_phase = phase
            self.drafts.clear()
            self.hands.reset()
            self._calls_next = self.view.phase is not Phase.VOTE
        elif self._is_overtaken(event):
            # A press that was meant for the old scene must not lift somebody else's curtain.
            self._calls_next = False
        # A vote that comes from a phone meanwhile leaves a correction alone.
        if event.entries and not (self.is_correcting and event.has(Vote, TakeBack)):
            self._entry = None
        movers = (player for _, player in event.entries if player and self.session.people[player].bot)
        self._bot_turns.update((self.view.turn_number, player) for player in movers)
        if event.has(ShareWin):
            self.show_podium()

    def _is_overtaken(self, event: GameEvent) -> bool:
        """Whether a partner's move has just ended the choice of whoever has the computer."""
        partner = self.view.seating.partners.get(self.active_player or "")
        moved = partner is not None and any(player == partner for _, player in event.entries)
        return moved and self.active_player not in self.view.waiting_for

    def automatic_move(self) -> Move | None:
        """A lone person has nobody to gather round, once their own choice is in."""
        alone = self.lone_person
        return self._due_step() if alone is not None and self.at_computer(alone) else None

    def _due_step(self) -> Move | None:
        """Where only computers have chosen, the people have not had time to look at the cards."""
        view, people = self.view, self.session.people
        if view.waiting_for or all(people[player].bot for player in view.chosen):
            return None
        return {Phase.GIVE: LayOut(), Phase.VOTE: Reveal()}.get(view.phase)
