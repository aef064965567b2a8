"""The owner of a running game. One thread calls it; others post to that thread."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random
from typing import Any, Generic, Self

from dixitdesk.bots.context import BotContext
from dixitdesk.bots.players import bot_of_kind
from dixitdesk.engine.contract import Move, PlayerId, Viewer, ViewT
from dixitdesk.people import Person
from dixitdesk.storage.game_store import GameStore
from dixitdesk.storage.phone_configs import PhoneConfig
from dixitdesk.storage.saved_game import SavedGame, seat_ids


class GameSession(Generic[ViewT]):
    def __init__(self, game_store: GameStore, game_id: int, saved: SavedGame, random: Random) -> None:
        self._game_store = game_store
        self._game_id = game_id
        self._saved = saved
        self._random = random
        self._bot_random = Random(random.random())
        self._controllers: dict[Viewer, Callable[[ViewT], None]] = {}
        # Called after every change, and before the controllers, which may take their time to draw.
        self.watchers: list[Callable[[], None]] = []

    @classmethod
    def open(cls, game_store: GameStore, saved: SavedGame, random: Random) -> Self:
        """Sits down at a new or imported game. The same file opened twice is stored once."""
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
        """Those who have left too."""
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

    def new_ids(self, count: int) -> tuple[PlayerId, ...]:
        return tuple(player for player in seat_ids(len(self.people) + count) if player not in self.people)[
            :count
        ]

    def snapshot(self) -> SavedGame:
        """The whole game, secrets included, for exporting."""
        return self._saved

    def view(self, viewer: Viewer) -> ViewT:
        view: ViewT = self._saved.match.view(viewer)
        return view

    def attach(self, viewer: Viewer, controller: Callable[[ViewT], None]) -> None:
        """From now on this controller, and no earlier one, gets the viewer's view after each move."""
        self._controllers[viewer] = controller

    @property
    def awaited_bot(self) -> PlayerId | None:
        return next((player for player in self.awaited if player and self.people[player].bot), None)

    def bot_move(self, player: PlayerId, bot_context: BotContext | None = None) -> Move:
        """A computer player gets its seat's view, and never the generator that rolls and shuffles."""
        game = self._saved.match.game
        bot = bot_of_kind(game.id, self.people[player].bot or "random", bot_context)
        return bot(game, self.view(player), self._bot_random)

    def check(self, move: Move) -> None:
        """Raises what `play` would for an illegal move, and changes nothing."""
        self._saved.match.play(move, Random())

    def play(self, move: Move, people: Mapping[PlayerId, Person] | None = None) -> None:
        """If the move is illegal or cannot be saved, this raises and nothing has changed.

        `people` are newcomers, or changes to those who are here, saved together with the move.
        """
        self._commit(SavedGame(self._saved.match.play(move, self._random), {**self.people, **(people or {})}))
        for viewer, controller in list(self._controllers.items()):
            controller(self.view(viewer))

    def play_quietly(self, move: Move) -> None:
        """As `play`, but only the watchers hear of it: someone at a controller may be in mid-choice."""
        self._commit(replace(self._saved, match=self._saved.match.play(move, self._random)))

    def update_person(self, player: PlayerId, person: Person) -> None:
        """Changes what the rules do not care about, such as a player's language."""
        self._commit(replace(self._saved, people={**self.people, player: person}))

    def phone_config(self) -> PhoneConfig | None:
        """None for a game that has never used phones. It is no part of a snapshot."""
        return self._game_store.phone_configs.load(self._game_id)

    def save_phone_config(self, config: PhoneConfig) -> None:
        self._game_store.phone_configs.save(self._game_id, config)

    def _commit(self, saved: SavedGame) -> None:
        self._game_store.update(self._game_id, saved, entries_stored=len(self._saved.match.log))
        self._saved = saved
        for watcher in list(self.watchers):
            watcher()


AnyGameSession = GameSession[Any]
