"""The album's contents: the kept turns and the finished games, by evening, by person and by card."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cached_property, partial

from dixitdesk.bots.players import is_away
from dixitdesk.people import Person
from dixitdesk.storage.album.kept_turn import KeptTurn
from dixitdesk.storage.family.game_records import GameRecord
from dixitdesk.storage.family.identities import Identities
from dixitdesk.storage.family.records import FamilyRecords, Member

# A game that ends in the small hours belongs to the evening before.
_DAWN = timedelta(hours=5)
# Windows has no local time for the first day of 1970.
_EARLIEST = 2 * 24 * 60 * 60


def evening_of(moment: float) -> date:
    return (datetime.fromtimestamp(max(moment, _EARLIEST)) - _DAWN).date()


@dataclass
class Evening:
    """One evening's finished games and kept turns, each in the order of play."""

    day: date
    games: list[GameRecord] = field(default_factory=list)
    turns: list[KeptTurn] = field(default_factory=list)


@dataclass(frozen=True)
class GameResult:
    """How a game ended, the winners first."""

    game: str
    standings: Sequence[tuple[Person, int]]
    winners: Sequence[Person]


@dataclass(frozen=True)
class Saying:
    """A clue that one of the family once gave for a card."""

    clue: str
    teller: str
    played_at: float


class AlbumContents:
    """The album at one moment. Without records it has the kept turns alone.

    Turns and games hold people as they were. `present` and `result` give them today's names.
    """

    def __init__(self, turns: Sequence[KeptTurn], records: FamilyRecords | None, nameless: str) -> None:
        """`turns` come newest first, and `nameless` is what someone who was forgotten is called."""
        self.turns, self.records, self._nameless = turns, records or FamilyRecords((), Identities()), nameless

    @cached_property
    def evenings(self) -> list[Evening]:
        """The latest first."""
        evenings: dict[date, Evening] = {}

        def at(moment: float) -> Evening:
            if (day := evening_of(moment)) not in evenings:
                evenings[day] = Evening(day)
            return evenings[day]

        for game in reversed(self.records.games):
            if game.finished:
                at(game.played_at).games.append(game)
        # A heart that was given afterwards bears the time of its game's end, and still goes by its number.
        began = {turn.game_key: turn.played_at for turn in self.turns}
        for turn in sorted(self.turns, key=lambda each: (began[each.game_key], each.number)):
            at(turn.played_at).turns.append(turn)
        return [evenings[day] for day in sorted(evenings, reverse=True)]

    @cached_property
    def people(self) -> dict[Member, list[KeptTurn]]:
        """Everyone in the family, with the kept turns that they told."""
        people: dict[Member, list[KeptTurn]] = {member: [] for member in self.records.members}
        for turn in self.turns:
            if teller := self._member(turn.game_key, turn.storyteller):
                people.setdefault(teller, []).append(turn)
        return people

    @cached_property
    def cards(self) -> list[str]:
        """The pictures that head a kept turn, and then the others that have had a clue."""
        return list(dict.fromkeys([*filter(None, self._by_card), *self.records.cards_with_clues]))

    def turns_of(self, card: str) -> list[KeptTurn]:
        return self._by_card.get(card, [])

    def sayings(self, card: str, leaving_out: tuple[int, int] | None = None) -> list[Saying]:
        """What the family has said of a picture, the latest first, except in one game's turn."""
        found = [
            Saying(past.clue, past.teller.person.name, past.game.played_at)
            for past in self.records.clues_for(card)
            if (past.game.id, past.turn) != leaving_out
        ]
        found += [
            Saying(turn.clue, teller.person.name, turn.played_at)
            for turn in self.turns_of(card)
            if turn.clue and not (turn.is_party or turn.storyteller.bot)
            if (teller := self._member(turn.game_key, turn.storyteller))
        ]
        once = {(each.clue, each.teller): each for each in sorted(found, key=lambda each: each.played_at)}
        return sorted(once.values(), key=lambda each: each.played_at, reverse=True)

    def present(self, turn: KeptTurn) -> KeptTurn:
        """For showing, and not for storing."""
        return turn.with_people(partial(self._today, turn.game_key))

    def result(self, game: GameRecord) -> GameResult:
        seats = sorted(game.seats.values(), key=lambda seat: (not seat.won, -seat.score))
        standings = [(self._named(seat.person, self.records.member_at(seat)), seat.score) for seat in seats]
        winners = [person for (person, _), seat in zip(standings, seats, strict=True) if seat.won]
        return GameResult(game.game, standings, winners)

    def guests(self, evening: Evening) -> list[Person]:
        """Everyone who played that evening, once. Computers and those who were forgotten are left out."""
        seated = (
            (self.records.member_at(seat), seat.person)
            for game in evening.games
            for seat in game.seats.values()
        )
        in_turns = (
            (self._member(turn.game_key, person), person) for turn in evening.turns for person in turn.people
        )
        present: Iterable[tuple[Member | None, Person]] = (*in_turns, *seated)
        return list({member: self._named(person, member) for member, person in present if member}.values())

    @cached_property
    def _by_card(self) -> dict[str, list[KeptTurn]]:
        turns: dict[str, list[KeptTurn]] = {}
        for turn in self.turns:
            turns.setdefault(turn.cards[0].picture, []).append(turn)
        return turns

    def _member(self, game_key: str, person: Person) -> Member | None:
        return self.records.member_of(game_key, person) if person.name else None

    def _today(self, game_key: str, person: Person) -> Person:
        return self._named(person, self._member(game_key, person))

    def _named(self, person: Person, member: Member | None) -> Person:
        """They keep that game's rabbit, by which its players are told apart."""
        if member:
            return Person(member.person.name, person.rabbit)
        return person if person.bot and not is_away(person) else Person(self._nameless, person.rabbit)
