"""The whole truth about a game of Dixit, secrets included. Only the rules and the views read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from dixitdesk.engine.contract import Outcome, PlayerId
from dixitdesk.games.dixit.options import CardId, Options
from dixitdesk.games.dixit.rule_sets import RuleSet, rule_set
from dixitdesk.games.dixit.scoring import Tally, Votes


class Phase(StrEnum):
    DRAW_STORYTELLER = "draw-storyteller"
    SHUFFLE_PILE = "shuffle-pile"
    TELL = "tell"
    GIVE = "give"
    SHUFFLE_TABLE = "shuffle-table"
    VOTE = "vote"
    SCORED = "scored"
    OVER = "over"


class Ending(StrEnum):
    TARGET = "target"
    PILE = "pile"
    TELLS = "tells"
    DECIDED = "decided"
    AGREED = "agreed"


@dataclass(frozen=True)
class Turn:
    """A revealed turn. All of it is public."""

    number: int
    storyteller: PlayerId
    clue: str
    cards: tuple[CardId, ...]
    owners: tuple[PlayerId, ...]
    votes: Votes
    tally: Tally
    # A deciding turn's points move no rabbit.
    deciding: bool
    scores_before: Mapping[PlayerId, int]
    scores_after: Mapping[PlayerId, int]

    @property
    def told_number(self) -> int:
        return self.owners.index(self.storyteller) + 1


@dataclass(frozen=True)
class State:
    options: Options
    players: tuple[PlayerId, ...]
    phase: Phase
    storyteller: PlayerId
    scores: Mapping[PlayerId, int]
    times_told: Mapping[PlayerId, int]
    # Every card is in exactly one of these four.
    hands: Mapping[PlayerId, tuple[CardId, ...]]
    discards: tuple[CardId, ...]
    pile: tuple[CardId, ...] = ()
    played: Mapping[PlayerId, tuple[CardId, ...]] = field(default_factory=dict)
    clue: str = ""
    # The played cards in their shuffled order, once they are laid out.
    table: tuple[CardId, ...] = ()
    votes: Votes = field(default_factory=dict)
    history: tuple[Turn, ...] = ()
    # The tied leaders, while deciding turns are played.
    contenders: tuple[PlayerId, ...] = ()
    outcome: Outcome | None = None

    @property
    def rules(self) -> RuleSet:
        return rule_set(self.options.rules)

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
        if self.phase is Phase.TELL:
            return (self.storyteller,)
        if self.phase in (Phase.GIVE, Phase.VOTE):
            done = (self.storyteller, *self.chosen)
            return tuple(player for player in self.players if player not in done)
        return ()
