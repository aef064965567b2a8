"""A revealed turn of Dixit as the album keeps it. It is whole without its game."""

from collections.abc import Callable, Mapping
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.entries import LONGEST_CLUE
from dixitdesk.games.dixit.rule_sets import MOST_PLAYERS
from dixitdesk.games.dixit.state import Turn
from dixitdesk.people import Person
from dixitdesk.typed_text import tidy_clue


class KeptCard(Struct, frozen=True, omit_defaults=True):
    """A card on the table, with who played it and who voted for it."""

    # The card's id. A real card has none.
    picture: Annotated[str, Meta(pattern=r"\A[a-z0-9-]{0,64}\Z")] = ""
    # None at a party.
    owner: Person | None = None
    voters: Annotated[tuple[Person, ...], Meta(max_length=MOST_PLAYERS)] = ()
    is_trap: bool = False


class KeptTurn(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A turn's clue, cards and votes. Someone who was forgotten has an empty name."""

    # Random, so that two computers' albums can be merged.
    id: str
    # With a name, it tells the family's records who somebody is now.
    game_key: str
    # Seconds since 1970, up to the year 3000.
    played_at: Annotated[float, Meta(ge=0, lt=32_503_680_000)]
    number: Annotated[int, Meta(ge=1, le=1_000_000)]
    storyteller: Person
    clue: Annotated[str, Meta(max_length=LONGEST_CLUE)] = ""
    # Whether the game has no text for the clue, which may then be written in.
    was_said_aloud: bool = False
    is_party: bool = False
    # The storyteller's card or, at a party, the one with most votes. The others follow by their votes.
    cards: Annotated[tuple[KeptCard, ...], Meta(min_length=1, max_length=MOST_PLAYERS)]

    @classmethod
    def of(
        cls,
        turn: Turn,
        people: Mapping[PlayerId, Person],
        *,
        id: str,
        game_key: str,
        played_at: float,
        real_cards: bool,
    ) -> Self:
        ballots, is_party = turn.ballots, turn.seating.rules.party
        people = {seat: Person(each.name, each.rabbit, bot=each.bot) for seat, each in people.items()}

        def card(number: int) -> KeptCard:
            # A vote for one's own real card was voided.
            voters = (
                people[voter]
                for voter, vote in ballots.votes.items()
                if number in vote and number not in turn.seating.barred(voter, ballots.owners)
            )
            return KeptCard(
                "" if real_cards else turn.cards[number - 1],
                None if is_party else people[ballots.owners[number - 1]],
                tuple(voters),
                number == ballots.trap,
            )

        cards = {number: card(number) for number in range(1, len(turn.cards) + 1)}
        order = sorted(cards, key=lambda number: (number != turn.told_number, -len(cards[number].voters)))
        clue = tidy_clue(turn.clue)[:LONGEST_CLUE]
        return cls(
            id=id,
            game_key=game_key,
            played_at=played_at,
            number=turn.number,
            storyteller=people[turn.storyteller],
            clue=clue,
            was_said_aloud=not clue,
            is_party=is_party,
            cards=tuple(cards[number] for number in order),
        )

    @property
    def people(self) -> list[Person]:
        named = (person for card in self.cards for person in (card.owner, *card.voters))
        return list(dict.fromkeys([self.storyteller, *filter(None, named)]))

    def with_people(self, change: Callable[[Person], Person]) -> Self:
        new = {person: change(person) for person in self.people}
        if all(before == after for before, after in new.items()):
            return self
        cards = (
            replace(
                card, owner=card.owner and new[card.owner], voters=tuple(new[each] for each in card.voters)
            )
            for card in self.cards
        )
        return replace(self, storyteller=new[self.storyteller], cards=tuple(cards))
