"""The full state of a game of Dixit, secrets included. Only the rules and the views read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from dixitdesk.engine import early_end
from dixitdesk.engine.contract import Outcome, PlayerId
from dixitdesk.games.dixit.ballots import Ballots, Votes
from dixitdesk.games.dixit.options import CardId, Options
from dixitdesk.games.dixit.rule_sets import RuleSet
from dixitdesk.games.dixit.scoring import Tally
from dixitdesk.games.dixit.seating import Seating, opposite_pairs


class Phase(StrEnum):
    """The step that a game of Dixit has reached."""

    DRAW_STORYTELLER = "draw-storyteller"
    SHUFFLE_PILE = "shuffle-pile"
    CUT_HANDS = "cut-hands"
    TELL = "tell"
    GIVE = "give"
    SHUFFLE_TABLE = "shuffle-table"
    VOTE = "vote"
    # With real cards: the votes are out, and the table says whose card was whose.
    CLAIM = "claim"
    SCORED = "scored"
    # With real cards: a correction has moved the end, and the table must stop or play on.
    DISPUTE = "dispute"
    OVER = "over"


class Ending(StrEnum):
    TARGET = "target"
    PILE = "pile"
    TELLS = "tells"
    DECIDED = "decided"
    AGREED = "agreed"
    STOPPED = early_end.STOPPED


@dataclass(frozen=True)
class Turn:
    """A revealed turn. All of it is public."""

    number: int
    seating: Seating
    clue: str
    cards: tuple[CardId, ...]
    ballots: Ballots
    tally: Tally
    # A deciding turn's points move no rabbit.
    deciding: bool
    scores_before: Mapping[PlayerId, int]

    @property
    def storyteller(self) -> PlayerId:
        return self.seating.storyteller

    @property
    def told_number(self) -> int | None:
        """None at a party, where no card is to be found."""
        return None if self.seating.rules.party else self.ballots.owners.index(self.storyteller) + 1


@dataclass(frozen=True, kw_only=True)
class CommonState:
    """The part of the state that is the same with the app's cards and with real ones."""

    options: Options
    phase: Phase
    # Those seated now.
    players: tuple[PlayerId, ...]
    storyteller: PlayerId
    # Of everyone who ever sat here.
    scores: Mapping[PlayerId, int]
    # Of those seated from the start.
    times_told: Mapping[PlayerId, int]
    votes: Votes = field(default_factory=dict)
    trap: int | None = None
    history: tuple[Turn, ...] = ()
    # The tied leaders, while deciding turns are played.
    contenders: tuple[PlayerId, ...] = ()
    # The game ends once the next turn is scored, whatever else happens.
    last_turn_called: bool = False
    outcome: Outcome | None = None

    @property
    def rules(self) -> RuleSet:
        return self.options.rule_set

    @property
    def seating(self) -> Seating:
        partners = opposite_pairs(self.players) if self.rules.teams else {}
        return Seating(self.rules, self.players, self.storyteller, partners)

    @property
    def hand_size(self) -> int:
        return self.rules.hand_size(len(self.players))


@dataclass(frozen=True, kw_only=True)
class State(CommonState):
    """The state of a game in which the app deals the cards."""

    # Every card is in exactly one of these four.
    hands: Mapping[PlayerId, tuple[CardId, ...]]
    discards: tuple[CardId, ...]
    pile: tuple[CardId, ...] = ()
    played: Mapping[PlayerId, tuple[CardId, ...]] = field(default_factory=dict)
    clue: str = ""
    # The played cards in their shuffled order, once they are laid out.
    table: tuple[CardId, ...] = ()
    # Where the game goes on once the hands are right.
    after_dealing: Phase = Phase.TELL
    # Who leaves when this turn is over.
    departing: tuple[PlayerId, ...] = ()

    @property
    def played_cards(self) -> tuple[CardId, ...]:
        """Sorted, so that their order says nothing of who gave them, or when."""
        return tuple(sorted(card for cards in self.played.values() for card in cards))

    @property
    def owners(self) -> tuple[PlayerId, ...]:
        owner_of = {card: player for player, cards in self.played.items() for card in cards}
        return tuple(owner_of[card] for card in self.table)

    @property
    def chosen(self) -> tuple[PlayerId, ...]:
        """Who has made a choice that is not yet revealed, in seat order."""
        made = {Phase.GIVE: self.played.keys(), Phase.VOTE: self.votes.keys()}.get(self.phase, ())
        return tuple(player for player in self.players if player in made)

    @property
    def waiting_for(self) -> tuple[PlayerId, ...]:
        match self.phase:
            case Phase.TELL:
                return (self.storyteller,)
            case Phase.GIVE:
                return self.seating.yet_to_give(self.played)
            case Phase.VOTE:
                return self.seating.yet_to_vote(self.played, self.votes)
        return ()

    @property
    def between_turns(self) -> bool:
        return self.phase in (Phase.TELL, Phase.SCORED)
