"""The family's people and their statistics, worked out from the records of their games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from dixitdesk.bots.players import is_away
from dixitdesk.engine.contract import PlayerId
from dixitdesk.people import Person
from dixitdesk.storage.family.game_records import GameRecord, SeatRecord
from dixitdesk.storage.family.identities import Identities, seat_key
from dixitdesk.typed_text import name_key


@dataclass(eq=False)
class Member:
    """One of the family, with their present name and usual rabbit."""

    person: Person
    # Every seat that they have had, the latest first. Someone who left and came back has two in one game.
    seats: list[tuple[GameRecord, PlayerId]] = field(default_factory=list)

    @cached_property
    def games(self) -> list[tuple[GameRecord, PlayerId]]:
        """The finished games that count: each once, and none that a computer finished for them."""
        own = ((game, seat) for game, seat in self.seats if game.finished and not game.seats[seat].person.bot)
        return list({id(game): (game, seat) for game, seat in own}.values())

    @property
    def played(self) -> Counter[str]:
        """By game id."""
        return Counter(game.game for game, _ in self.games)

    @property
    def wins(self) -> Counter[str]:
        return Counter(game.game for game, seat in self.games if game.seats[seat].won)

    def has_played_with(self, other: "Member") -> bool:
        return not {game.id for game, _ in self.seats}.isdisjoint(game.id for game, _ in other.seats)


@dataclass(frozen=True)
class PastClue:
    clue: str
    teller: Member
    game: GameRecord
    # From 1.
    turn: int


@dataclass(frozen=True)
class Understanding:
    """How often a storyteller's card was found, between one member and another."""

    other: Member
    found: int
    chances: int


class FamilyRecords:
    """The family's games and people at one moment. A change gives new records."""

    def __init__(
        self, games: Sequence[GameRecord], identities: Identities, remembered: Iterable[Person] = ()
    ) -> None:
        # The last saved first, finished or not.
        self.games = games
        inherited: dict[str, str | None] = {}
        for game in games if identities.short_games else ():
            names = (seat.person.name for seat in game.seats.values())
            inherited |= identities.inherited(game.key, game.keys_so_far, names)
        self._identities = identities.keeping(inherited)
        self._remembered = {name_key(person.name): person for person in remembered}
        self._members: dict[str, Member] = {}
        self._seated: dict[str, Member] = {}
        for game in games:
            for player, seat in game.seats.items():
                if member := self._member_for(seat.key, seat.person):
                    self._seated[seat.key] = member
                    member.seats.append((game, player))

    @property
    def members(self) -> list[Member]:
        """Whoever has a saved game, starting with those who played last."""
        return [member for member in self._members.values() if member.seats]

    def named(self, name: str) -> Member | None:
        return self._members.get(name_key(name))

    def member_at(self, seat: SeatRecord) -> Member | None:
        """None for a computer, and for someone who is forgotten."""
        return self._seated.get(seat.key) if _is_human(seat.person) else None

    def member_of(self, game_key: str, person: Person) -> Member | None:
        """As `member_at`, for a person as they were in a game that may since have been deleted."""
        return self._member_for(seat_key(game_key, person.name), person)

    def clues_for(self, card: str) -> list[PastClue]:
        """The typed clues that the family has given for a picture, the latest game first."""
        return [PastClue(*each) for each in self._clues.get(card, ())]

    @property
    def cards_with_clues(self) -> list[str]:
        """The pictures for which `clues_for` has an answer, starting with the latest game's."""
        return list(self._clues)

    def understanding(self, member: Member) -> tuple[list[Understanding], list[Understanding]]:
        """Who finds this member's cards, and whose cards they find: the best first, over finished games."""
        # By whether this member told, and by the other member.
        found: Counter[tuple[bool, Member]] = Counter()
        chances: Counter[tuple[bool, Member]] = Counter()
        for game, player in member.seats:
            members = {each: self.member_at(seat) for each, seat in game.seats.items()}
            own = game.seats[player]
            for index, turn in enumerate(game.turns if game.finished else ()):
                told = turn.storyteller == player
                if index in own.computer_turns or not (told or player in turn.guessers):
                    continue
                for other in turn.guessers if told else (turn.storyteller,):
                    if (who := members[other]) and index not in game.seats[other].computer_turns:
                        chances[told, who] += 1
                        found[told, who] += (other if told else player) in turn.finders
        # One lucky guess should not outrank years of evenings, so everyone starts with two misses.
        ranked = sorted(chances, key=lambda pair: found[pair] / (chances[pair] + 2), reverse=True)
        theirs, mine = (
            [Understanding(pair[1], found[pair], chances[pair]) for pair in ranked if pair[0] is told]
            for told in (True, False)
        )
        return theirs, mine

    def favourite_cards(self, member: Member) -> list[tuple[str, int]]:
        """The pictures that they told of or voted for more than once, with how often, the most first."""
        picks = Counter(
            card
            for game, player in member.seats
            if game.finished
            for index, turn in enumerate(game.turns)
            if index not in game.seats[player].computer_turns
            for picker, card in turn.picks
            if picker == player
        )
        return [(card, times) for card, times in picks.most_common() if times > 1]

    @cached_property
    def _clues(self) -> dict[str, list[tuple[str, Member, GameRecord, int]]]:
        """As plain tuples, since years of games hold thousands and few are ever shown."""
        clues: dict[str, list[tuple[str, Member, GameRecord, int]]] = {}
        for game in self.games:
            tellers = {player: self.member_at(seat) for player, seat in game.seats.items()}
            for index, turn in enumerate(game.clues()):
                if (
                    turn.card
                    and turn.clue
                    and (teller := tellers[turn.storyteller])
                    and index not in game.seats[turn.storyteller].computer_turns
                ):
                    clues.setdefault(turn.card, []).append((turn.clue, teller, game, index + 1))
        return clues

    def _member_for(self, seat: str, person: Person) -> Member | None:
        name = self._identities.name_of(seat, person.name) if _is_human(person) else None
        if name is None:
            return None
        if (key := name_key(name)) not in self._members:
            self._members[key] = Member(self._remembered.get(key) or Person(name, person.rabbit))
        return self._members[key]


def _is_human(person: Person) -> bool:
    """A seat that a stand-in keeps is still its person's."""
    return not person.bot or is_away(person)
