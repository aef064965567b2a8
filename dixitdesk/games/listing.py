"""What the app needs to know about a game, beside its rules."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from dixitdesk.engine.contract import AnyGame
from dixitdesk.games.medals import ComputerTurns, Contest
from dixitdesk.games.turn_records import TurnRecord
from dixitdesk.language import Language

_T = TypeVar("_T")


class DataFiles(Protocol):
    """A function that reads and parses one of a game's data files."""

    def __call__(self, name: str, parse: Callable[[str], _T]) -> _T:
        """The user's own version of a data file if they have one, else the app's."""


@dataclass(frozen=True)
class GameRequest:
    """A game that the command line asks for."""

    rules: str
    players: int
    deck: tuple[str, ...]
    data_files: DataFiles


@dataclass(frozen=True)
class Listing:
    """A game's rules, with what the command line and storage need to use them."""

    game: AnyGame
    options_for: Callable[[GameRequest], Any]
    # Answers one line of the `score` command.
    score_slip: Callable[[object, DataFiles], dict[str, object]]
    # The ids of the picture cards that a game with these options shows.
    pictures: Callable[[Any], tuple[str, ...]] = lambda _: ()
    # The turns that a public view has revealed, for the family's records.
    turn_records: Callable[[Any], tuple[TurnRecord, ...]] = lambda _: ()
    # What a finished game's public view counts for the medals.
    contests: Callable[[Any, ComputerTurns, Language], list[Contest]] = lambda *_: []
