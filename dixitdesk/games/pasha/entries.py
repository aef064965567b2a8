"""Pasha's log entries: every move and every outcome of chance. Dice are counted from 0."""

from dixitdesk.engine.contract import Chance, Move, PlayerId, PlayerMove
from dixitdesk.engine.early_end import EarlyEndEntry
from dixitdesk.games.pasha.squares import Dice


class LayCard(PlayerMove, frozen=True, tag="lay-card"):
    card: int


class Roll(PlayerMove, frozen=True, tag="roll"):
    dice: tuple[int, ...]


class TypeFaces(PlayerMove, frozen=True, tag="type-faces"):
    """What a player's own dice show. It takes the place of `Rolled`."""

    faces: Dice


class Retype(PlayerMove, frozen=True, tag="retype"):
    pass


class Nudge(PlayerMove, frozen=True, tag="nudge"):
    die: int
    step: int


class UndoNudge(PlayerMove, frozen=True, tag="undo-nudge"):
    die: int


class Restart(PlayerMove, frozen=True, tag="restart"):
    pass


class Place(PlayerMove, frozen=True, tag="place"):
    pass


class NextRound(Move, frozen=True, tag="next-round"):
    pass


class Dealt(Chance, frozen=True, tag="dealt"):
    starter: PlayerId
    # Each player's nine cards in order, and the tiles as places in the box's list.
    cards: dict[PlayerId, tuple[int, ...]]
    tiles: tuple[int, ...]


class Rolled(Chance, frozen=True, tag="rolled"):
    faces: Dice


PashaEntry = (
    LayCard
    | Roll
    | TypeFaces
    | Retype
    | Nudge
    | UndoNudge
    | Restart
    | Place
    | NextRound
    | EarlyEndEntry
    | Dealt
    | Rolled
)
