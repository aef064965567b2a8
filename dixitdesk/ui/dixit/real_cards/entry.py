"""A turn with real cards, as it is entered: one question at a time, one tap an answer."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Self

from msgspec import UNSET

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.ballots import Ballots
from dixitdesk.games.dixit.entries import Correct, Settle
from dixitdesk.games.dixit.seating import Seating


class Question(Enum):
    VOTE = auto()
    TRAP = auto()
    OWNER = auto()
    OWN_VOTE = auto()
    DONE = auto()


@dataclass
class TurnEntry:
    """The answers given so far about a turn with real cards, and the next question.

    Open votes are entered by owner: one answer for each voter says whose card they chose. Votes that were
    cast in the app have numbers, so there the questions are whose the chosen cards are.
    """

    seating: Seating
    votes: dict[PlayerId, tuple[int, ...]] = field(default_factory=dict)
    trap: int | None = None
    # By number, as far as they are known.
    owners: dict[int, PlayerId] = field(default_factory=dict)
    # Those whose vote for their own card the table has voided.
    voided: set[PlayerId] = field(default_factory=set)
    # Whose vote was the last answer.
    last_voter: PlayerId | None = None
    # Set while a voter's second vote is asked for.
    second_vote_of: PlayerId | None = None
    # The number of the past turn that this corrects.
    corrects: int | None = None
    by_owner: bool = True
    clue: str = ""
    _earlier: list["TurnEntry"] = field(default_factory=list)

    def __post_init__(self) -> None:
        seating = self.seating
        # A party's score does not depend on whose the cards are.
        self.by_owner &= not seating.rules.party
        if self.by_owner and not self.owners:
            voters = [side[0] for side in seating.sides if seating.storyteller not in side]
            self.owners = dict(enumerate(_in_seat_order(seating, voters), 1))

    @classmethod
    def of(cls, seating: Seating, ballots: Ballots, corrects: int | None = None) -> Self:
        voided = set(ballots.votes) if ballots.void_own_votes else set()
        owners, by_owner = dict(enumerate(ballots.owners, 1)), ballots.by_owner is True
        return cls(
            seating, dict(ballots.votes), ballots.trap, owners, voided, corrects=corrects, by_owner=by_owner
        )

    @property
    def ask(self) -> Question:
        if self.voter is not None:
            return Question.VOTE
        if self.seating.rules.party:
            return Question.TRAP if self.trap is None else Question.DONE
        if self.card_to_claim is not None:
            return Question.OWNER
        return Question.DONE if self.own_voter is None else Question.OWN_VOTE

    @property
    def voter(self) -> PlayerId | None:
        """A team's vote is noted under whichever partner gave no card, or else under the first."""
        return self.second_vote_of or next(
            iter(self.seating.yet_to_vote(self.owners.values(), self.votes)), None
        )

    @property
    def may_vote_twice(self) -> PlayerId | None:
        """The last voter, while a second vote can still be added."""
        last = self.last_voter
        return last if last and len(self.votes[last]) < self.seating.votes_allowed else None

    @property
    def givers(self) -> list[PlayerId]:
        return list(dict.fromkeys(_in_seat_order(self.seating, self.votes)))

    @property
    def possible_owners(self) -> list[PlayerId]:
        known = list(self.owners.values())
        return [player for player in self.givers if known.count(player) < self.seating.cards_from(player)]

    @property
    def card_to_claim(self) -> int | None:
        """The first card that got a vote and has no owner yet."""
        return min(
            {number for vote in self.votes.values() for number in vote} - self.owners.keys(), default=None
        )

    @property
    def own_voter(self) -> PlayerId | None:
        """Someone whose vote has turned out to be for their own card."""
        return next(
            (voter for voter in self.votes if voter not in self.voided and self.own_votes(voter)), None
        )

    def own_votes(self, voter: PlayerId) -> set[int]:
        return {
            number for number in self.votes[voter] if self.owners.get(number) in self.seating.side_of(voter)
        }

    @property
    def ballots(self) -> Ballots:
        voids = bool(self.voided)
        if len(self.owners) == self.seating.table_size or self.seating.rules.party:
            owners = tuple(self.owners[number] for number in sorted(self.owners))
            return Ballots(owners, dict(self.votes), self.trap, voids, self.by_owner or UNSET)
        # Nobody was asked where the other cards lay, so the numbers are dropped.
        owners = _in_seat_order(self.seating, self.votes)
        votes = {
            voter: tuple(owners.index(self.owners[number]) + 1 for number in vote)
            for voter, vote in self.votes.items()
        }
        return Ballots(owners, votes, void_own_votes=voids, by_owner=True)

    @property
    def move(self) -> Settle | Correct:
        return (
            Settle(self.ballots, self.clue) if self.corrects is None else Correct(self.corrects, self.ballots)
        )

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
        number = self.card_to_claim
        assert number is not None
        self._remember()
        self.owners[number] = player
        # The last owner needs no question.
        if len(left := self.possible_owners) == 1:
            self.owners = dict.fromkeys(range(1, self.seating.table_size + 1), left[0]) | self.owners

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
        self.owners, self.voided = {}, set()

    def undo(self) -> None:
        *rest, last = self._earlier
        vars(self).update(vars(last), clue=self.clue, _earlier=rest)

    def _remember(self) -> None:
        self._earlier.append(
            replace(
                self, votes=dict(self.votes), owners=dict(self.owners), voided=set(self.voided), _earlier=[]
            )
        )
        self.last_voter = None


def _in_seat_order(seating: Seating, voters: Collection[PlayerId]) -> tuple[PlayerId, ...]:
    """An owner for each card. Of a team, the partner who votes gives none."""
    givers = (player for player in seating.players if not (seating.rules.teams and player in voters))
    return tuple(player for player in givers for _ in range(seating.cards_from(player)))
