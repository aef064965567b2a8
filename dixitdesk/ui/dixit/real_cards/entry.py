"""A turn with real cards, as it is entered: one question at a time, one tap an answer."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Self

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.ballots import Ballots
from dixitdesk.games.dixit.seating import Seating


class Question(Enum):
    VOTE = auto()
    TRAP = auto()
    OWNER = auto()
    OWN_VOTE = auto()
    DONE = auto()


@dataclass
class TurnEntry:
    """The answers given so far about a turn with real cards, and the next question."""

    seating: Seating
    votes: dict[PlayerId, tuple[int, ...]] = field(default_factory=dict)
    trap: int | None = None
    owners: list[PlayerId] = field(default_factory=list)
    # Those whose vote for their own card the table has voided.
    voided: set[PlayerId] = field(default_factory=set)
    # Whose vote was the last answer.
    last_voter: PlayerId | None = None
    # Set while a voter's second vote is asked for.
    second_vote_of: PlayerId | None = None
    # The number of the past turn that this corrects.
    corrects: int | None = None
    _earlier: list["TurnEntry"] = field(default_factory=list)

    @classmethod
    def of(cls, seating: Seating, ballots: Ballots, corrects: int | None = None) -> Self:
        voided = set(ballots.votes) if ballots.void_own_votes else set()
        return cls(
            seating, dict(ballots.votes), ballots.trap, list(ballots.owners), voided, corrects=corrects
        )

    @property
    def ask(self) -> Question:
        if self.voter is not None:
            return Question.VOTE
        if self.seating.rules.party:
            return Question.TRAP if self.trap is None else Question.DONE
        if self.possible_owners:
            return Question.OWNER
        return Question.DONE if self.own_voter is None else Question.OWN_VOTE

    @property
    def voter(self) -> PlayerId | None:
        """A team's vote is noted under whichever partner gave no card, or else under the first."""
        return self.second_vote_of or next(iter(self.seating.yet_to_vote(self.owners, self.votes)), None)

    @property
    def may_vote_twice(self) -> PlayerId | None:
        """The last voter, while a second vote can still be added."""
        last = self.last_voter
        return last if last and len(self.votes[last]) < self.seating.votes_allowed else None

    @property
    def givers(self) -> list[PlayerId]:
        seating = self.seating
        return [player for player in seating.players if not (seating.rules.teams and player in self.votes)]

    @property
    def possible_owners(self) -> list[PlayerId]:
        return [
            player for player in self.givers if self.owners.count(player) < self.seating.cards_from(player)
        ]

    @property
    def own_voter(self) -> PlayerId | None:
        """Someone whose vote has turned out to be for their own card."""
        unresolved = ((voter, vote) for voter, vote in self.votes.items() if voter not in self.voided)
        return next(
            (voter for voter, vote in unresolved if set(vote) & set(self.seating.barred(voter, self.owners))),
            None,
        )

    @property
    def ballots(self) -> Ballots:
        return Ballots(tuple(self.owners), dict(self.votes), self.trap, void_own_votes=bool(self.voided))

    @property
    def answer_count(self) -> int:
        """How many answers can be undone."""
        return len(self._earlier)

    def answer_number(self, number: int) -> None:
        self._remember()
        if (voter := self.voter) is None:
            self.trap = number
        else:
            self.votes[voter] = tuple(dict.fromkeys((*self.votes.get(voter, ()), number)))
            self.last_voter, self.second_vote_of = voter, None

    def answer_owner(self, player: PlayerId) -> None:
        self._remember()
        self.owners.append(player)
        # The last card needs no question.
        while len(self.possible_owners) == 1:
            self.owners += self.possible_owners

    def add_second_vote(self) -> None:
        voter = self.may_vote_twice
        self._remember()
        self.second_vote_of = voter

    def void(self, voter: PlayerId) -> None:
        self._remember()
        self.voided.add(voter)

    def forget_votes(self, *voters: PlayerId) -> None:
        """All of them, and the trap, if none is named."""
        self._remember()
        self.votes = {voter: vote for voter, vote in self.votes.items() if voters and voter not in voters}
        self.voided &= self.votes.keys()
        self.trap = self.trap if voters else None

    def forget_owners(self) -> None:
        self._remember()
        self.owners, self.voided = [], set()

    def undo(self) -> None:
        *rest, last = self._earlier
        vars(self).update(vars(last), _earlier=rest)

    def _remember(self) -> None:
        self._earlier.append(
            replace(
                self, votes=dict(self.votes), owners=list(self.owners), voided=set(self.voided), _earlier=[]
            )
        )
        self.last_voter = None
