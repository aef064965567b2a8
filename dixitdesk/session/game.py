"""A running game, which is the only way for a move to reach the rules and the disk."""

from collections.abc import Callable, Mapping
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Self

from msgspec.structs import replace

from dixitdesk.bots.characters import character_of
from dixitdesk.bots.context import BotContext
from dixitdesk.bots.players import RANDOM, bot_of_kind, is_away
from dixitdesk.engine.contract import ROOM, Move, Outcome, PlayerId, PlayerMove, Viewer, ViewT
from dixitdesk.engine.match import AnyMatch
from dixitdesk.games.registry import listing_of
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.session.events import EntrySummary, GameEvent
from dixitdesk.storage.game_store import GameStore
from dixitdesk.storage.phone_configs import PhoneConfig
from dixitdesk.storage.saved_game import SavedGame, seat_ids

if TYPE_CHECKING:
    from dixitdesk.games.medals import Medal

Subscriber = Callable[[GameEvent], object]


class GameSession(Generic[ViewT]):
    """A running game. It checks each change, saves it, and then sends one event to its subscribers.

    One thread calls it, and others post to that thread.
    """

    def __init__(self, game_store: GameStore, game_id: int, saved: SavedGame, random: Random) -> None:
        self._game_store = game_store
        self._game_id = game_id
        self._saved = saved
        self._random = random
        self._bot_seed = random.random()
        self._subscribers: list[Subscriber] = []
        self._checks: list[Callable[[Move], None]] = []

    @classmethod
    def open(cls, game_store: GameStore, saved: SavedGame, random: Random) -> Self:
        """Stores a new or imported game, and runs it. The same file opened twice is stored once."""
        return cls.resume(game_store, game_store.find(saved) or game_store.add(saved), random)

    @classmethod
    def resume(cls, game_store: GameStore, game_id: int, random: Random) -> Self:
        saved = game_store.load(game_id)
        session = cls(game_store, game_id, saved, random)
        # A file from elsewhere may stop just before a shuffle.
        settled = saved.match.settled(random)
        if settled is not saved.match:
            session._commit(replace(saved, match=settled))
        return session

    @property
    def game_id(self) -> int:
        return self._game_id

    @property
    def game_name(self) -> str:
        return self._saved.match.game.id

    @property
    def options(self) -> Any:
        return self._saved.match.options

    @property
    def people(self) -> Mapping[PlayerId, Person]:
        """Everyone who ever sat at the table."""
        return self._saved.people

    @property
    def seated(self) -> Mapping[PlayerId, Person]:
        return {player: self.people[player] for player in self._saved.match.seated}

    @property
    def moves_made(self) -> int:
        return len(self._saved.match.log)

    @property
    def awaited(self) -> tuple[Viewer, ...]:
        return self._saved.match.awaited

    @property
    def scores(self) -> Mapping[PlayerId, int]:
        return self._saved.match.scores

    @property
    def outcome(self) -> Outcome | None:
        return self._saved.match.outcome

    def new_ids(self, count: int) -> tuple[PlayerId, ...]:
        unused = [player for player in seat_ids(len(self.people) + count) if player not in self.people]
        return tuple(unused[:count])

    def snapshot(self) -> SavedGame:
        """The whole game, secrets included, for exporting."""
        return self._saved

    def view(self, viewer: Viewer) -> ViewT:
        view: ViewT = self._saved.match.view(viewer)
        return view

    def subscribe(self, subscriber: Subscriber) -> None:
        """Subscribers are called in the order in which they came. None may make a move during that call."""
        self._subscribers.append(subscriber)

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.remove(subscriber)

    def add_check(self, check: Callable[[Move], None]) -> None:
        """It may refuse a move because of what has happened in the room, which the rules cannot know."""
        self._checks.append(check)

    def bot_decision(self, player: PlayerId, bot_context: BotContext) -> Callable[[], Move]:
        """A function that works out a computer player's move, and may run on any thread.

        It has the seat's view, and never the generator that rolls and shuffles.
        """
        game, kind, view = self._saved.match.game, self.people[player].bot or RANDOM, self.view(player)
        if not is_away(person := self.people[player]):
            bot_context = replace(bot_context, character=character_of(person))
        random = Random(f"{self._bot_seed} {self.moves_made} {player}")
        return lambda: bot_of_kind(game.id, kind, bot_context)(game, view, random)

    def check(self, move: Move) -> None:
        """Raises what `play` would for an illegal move, and changes nothing."""
        self._played(move, Random())

    def play(self, move: Move, people: Mapping[PlayerId, Person] | None = None) -> None:
        """If the move is illegal or cannot be saved, this raises and nothing has changed.

        `people` are newcomers, or changes to those who are here, saved together with the move.
        """
        self._commit(SavedGame(self._played(move, self._random), {**self.people, **(people or {})}))

    def update_person(self, player: PlayerId, person: Person) -> None:
        """Changes what the rules do not care about, such as a player's language."""
        self._commit(replace(self._saved, people={**self.people, player: person}))

    def computer_turns(self) -> list[tuple[PlayerId, int]]:
        """Each seat and turn, from 0, that a computer played although the seat is a person's."""
        return self._game_store.computer_turns(self._game_id)

    def medals(self, language: Language) -> list["Medal"]:
        """Empty until the game is over."""
        # Lazy, since the launch imports this module.
        from dixitdesk.session.medals import medals_of

        return medals_of(self._saved, self.computer_turns(), language)

    def phone_config(self) -> PhoneConfig | None:
        """None for a game that has never used phones. It is no part of a snapshot."""
        return self._game_store.phone_configs.load(self._game_id)

    def save_phone_config(self, config: PhoneConfig) -> None:
        self._game_store.phone_configs.save(self._game_id, config)

    def _played(self, move: Move, random: Random) -> AnyMatch:
        for check in self._checks:
            check(move)
        return self._saved.match.play(move, random)

    def _computer_turns_in(self, saved: SavedGame) -> list[tuple[PlayerId, int]]:
        """The turns that this change shows not to be a person's own, which the log cannot tell."""
        moves = saved.match.log[self.moves_made :]
        movers = [move.player for move in moves if isinstance(move, PlayerMove)]
        stood_in = [player for player in movers if is_away(saved.people[player])]
        taken_over = [
            player
            for player, was in self.people.items()
            if was.bot and not is_away(was) and not saved.people[player].bot
        ]
        if not (stood_in or taken_over):
            return []
        turn = len(listing_of(self.game_name).turn_records(self.view(ROOM)))
        earlier = [(player, each) for player in taken_over for each in range(turn)]
        return [*earlier, *((player, turn) for player in stood_in)]

    def _commit(self, saved: SavedGame) -> None:
        stored = self.moves_made
        by_computer = self._computer_turns_in(saved)
        self._game_store.update(self._game_id, saved, entries_stored=stored, computer_turns=by_computer)
        self._saved = saved
        event = GameEvent(tuple(map(EntrySummary.of, saved.match.log[stored:])))
        for subscriber in list(self._subscribers):
            subscriber(event)


AnyGameSession = GameSession[Any]
