"""The full state of a game of Pasha, secrets included. Only the rules and the views read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from dixitdesk.engine.contract import Outcome, PlayerId
from dixitdesk.games.pasha.components import Tile
from dixitdesk.games.pasha.options import Options
from dixitdesk.games.pasha.sharing import Marker, ranking
from dixitdesk.games.pasha.squares import Dice

USUAL_ROLLS = 3


class Phase(StrEnum):
    DEAL = "deal"
    LAY = "lay"
    # The first roll of an attempt is still to be asked for.
    READY = "ready"
    ROLLING = "rolling"
    DECIDE = "decide"
    SCORED = "scored"
    OVER = "over"


@dataclass(frozen=True)
class Purse:
    """A player's winnings and spent cubes. All of it is public."""

    cubes: int
    cubes_spent: int = 0
    cards: tuple[int, ...] = ()
    discarded: tuple[int, ...] = ()
    tiles: tuple[Tile, ...] = ()

    @property
    def card_points(self) -> int:
        return sum(self.cards)

    @property
    def tile_points(self) -> int:
        return sum(tile.points for tile in self.tiles)

    def score(self, *, final: bool) -> int:
        """Cubes count only once they can no longer be spent."""
        return self.card_points + self.tile_points + (self.cubes if final else 0)


@dataclass(frozen=True)
class Throw:
    """The dice of the player whose turn it is. All of it is public."""

    rolls_allowed: int = USUAL_ROLLS
    may_restart: bool = False
    rolls_made: int = 0
    dice: Dice = ()
    last_rolled: tuple[int, ...] = ()
    # The die and step of each nudge that can still be taken back.
    nudges: tuple[tuple[int, int], ...] = ()

    @property
    def rolls_left(self) -> int:
        return max(self.rolls_allowed - self.rolls_made, 0)


@dataclass(frozen=True)
class PlayedRound:
    """A finished round."""

    number: int
    # Strongest first.
    markers: tuple[Marker, ...]
    stakes: Mapping[PlayerId, int]
    cards_taken: Mapping[PlayerId, tuple[int, ...]]
    # Each tile that lay out, with its taker if it had one.
    tiles: tuple[tuple[Tile, PlayerId | None], ...]
    scores_before: Mapping[PlayerId, int]

    @property
    def ranking(self) -> tuple[PlayerId, ...]:
        return ranking(self.markers)


@dataclass(frozen=True)
class State:
    """The state of a game of Pasha between two log entries."""

    options: Options
    players: tuple[PlayerId, ...]
    phase: Phase
    purses: Mapping[PlayerId, Purse]
    hands: Mapping[PlayerId, tuple[int, ...]] = field(default_factory=dict)
    # Face down, even to their owner.
    reserves: Mapping[PlayerId, tuple[int, ...]] = field(default_factory=dict)
    tiles_to_come: tuple[Tile, ...] = ()
    tiles: tuple[Tile, ...] = ()
    # The turns still to play this round, the present one first.
    queue: tuple[PlayerId, ...] = ()
    stakes: Mapping[PlayerId, int] = field(default_factory=dict)
    markers: tuple[Marker, ...] = ()
    throw: Throw = Throw()
    history: tuple[PlayedRound, ...] = ()
    # As the last whole round left them, before any cube of this one was spent.
    settled_purses: Mapping[PlayerId, Purse] = field(default_factory=dict)
    last_round_called: bool = False
    outcome: Outcome | None = None

    @property
    def scores(self) -> dict[PlayerId, int]:
        return {player: purse.score(final=self.phase is Phase.OVER) for player, purse in self.purses.items()}
