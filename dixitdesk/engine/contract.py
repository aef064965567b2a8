"""The interface that a game's rules implement, and the base classes of log entries."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from types import UnionType
from typing import Any, Generic, TypeVar

from msgspec import Struct

PlayerId = str
# Whose eyes a view is for: a player's, or with None the whole room's.
Viewer = PlayerId | None
ROOM: Viewer = None


class Entry(Struct, frozen=True, tag_field="kind", forbid_unknown_fields=True):
    """One line of a match's log. A subclass's tag and fields are part of the stored format."""


class Move(Entry, frozen=True):
    """A decision. One that is not a `PlayerMove` belongs to the table as a whole."""


class PlayerMove(Move, frozen=True):
    player: PlayerId


class Chance(Entry, frozen=True):
    """A shuffle or a roll with its outcome, so that a replay needs no random generator."""


class Outcome(Struct, frozen=True):
    winners: tuple[PlayerId, ...]
    reason: str


OptionsT = TypeVar("OptionsT")
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")


class Game(ABC, Generic[OptionsT, StateT, ViewT]):
    """The interface of a game's rules. No method changes its arguments or keeps anything."""

    id: str
    # Raised whenever a stored log would replay differently, or not at all, under the rules before.
    rules_version: int
    options_type: type[OptionsT]
    entry_type: UnionType

    def rules_version_for(self, options: OptionsT, log: Sequence[Entry]) -> int:
        """The oldest rules that replay this match. It is stored under those, so that older apps open it."""
        return self.rules_version

    @abstractmethod
    def start(self, options: OptionsT, players: tuple[PlayerId, ...]) -> StateT:
        """The state before any entry. Raises `BadSetup`."""

    @abstractmethod
    def apply(self, state: StateT, entry: Entry) -> StateT:
        """The state after the entry. Raises `IllegalMove`."""

    @abstractmethod
    def draw_chance(self, state: StateT, random: Random) -> Chance | None:
        """An outcome of the shuffle or roll that is due, if one is."""

    @abstractmethod
    def view(self, state: StateT, viewer: Viewer) -> ViewT:
        """All that this viewer may know, and nothing that depends on anything else."""

    @abstractmethod
    def seated(self, state: StateT) -> tuple[PlayerId, ...]:
        """Who is at the table now, in seat order."""

    @abstractmethod
    def awaited(self, state: StateT) -> tuple[Viewer, ...]:
        """Who may move the game on, in any order."""

    @abstractmethod
    def choices(self, view: ViewT) -> Sequence[Move]:
        """The legal moves by which this viewer moves the game on. Taking back is not one."""

    @abstractmethod
    def scores(self, state: StateT) -> Mapping[PlayerId, int]:
        """Of everyone who ever sat at the table, in the order in which they came."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None:
        """None until the game is over."""


AnyGame = Game[Any, Any, Any]
