"""The owner of a running game. One thread calls it; others post to that thread."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random
from typing import Any, Generic, Self

from dixitdesk.bots.players import bot_of_kind
from dixitdesk.bots.surroundings import Surroundings
from dixitdesk.engine.contract import Move, PlayerId, Viewer, ViewT
from dixitdesk.storage.library import Library
from dixitdesk.storage.people import Person
from dixitdesk.storage.phone_plans import PhonePlan
from dixitdesk.storage.saved_game import SavedGame, seat_ids


class Sitting(Generic[ViewT]):
    def __init__(self, library: Library, game_id: int, saved: SavedGame, random: Random) -> None:
        self._library = library
        self._game_id = game_id
        self._saved = saved
        self._random = random
        self._whims = Random(random.random())
        self._controllers: dict[Viewer, Callable[[ViewT], None]] = {}
        # Called after every change, and before the controllers, which may take their time to draw.
        self.watchers: list[Callable[[], None]] = []

    @classmethod
    def adopt(cls, library: Library, saved: SavedGame, random: Random) -> Self:
        """Sits down at a new or imported game. The same file opened twice is stored once."""
        return cls.resume(library, library.find(saved) or library.add(saved), random)

    @classmethod
    def resume(cls, library: Library, game_id: int, random: Random) -> Self:
        saved = library.load(game_id)
        sitting = cls(library, game_id, saved, random)
        # A file from elsewhere may stop just before a shuffle.
        settled = saved.match.settled(random)
        if settled is not saved.match:
            sitting._commit(replace(saved, match=settled))
        return sitting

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

    def bot_move(self, player: PlayerId, surroundings: Surroundings | None = None) -> Move:
        """A computer player gets its seat's view, and never the generator that rolls and shuffles."""
        game = self._saved.match.game
        bot = bot_of_kind(game.id, self.people[player].bot or "random", surroundings)
        return bot(game, self.view(player), self._whims)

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

    def describe(self, player: PlayerId, person: Person) -> None:
        """Changes what the rules do not care about, such as a player's language."""
        self._commit(replace(self._saved, people={**self.people, player: person}))

    def phone_plan(self) -> PhonePlan | None:
        """None for a game that has never used phones. It is no part of a snapshot."""
        return self._library.phone_plans.load(self._game_id)

    def keep_phone_plan(self, plan: PhonePlan) -> None:
        self._library.phone_plans.save(self._game_id, plan)

    def _commit(self, saved: SavedGame) -> None:
        self._library.update(self._game_id, saved, entries_stored=len(self._saved.match.log))
        self._saved = saved
        for watcher in list(self.watchers):
            watcher()


AnySitting = Sitting[Any]
