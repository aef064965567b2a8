"""Dixit's log entries: every move and every outcome of chance."""

from msgspec import UNSET

from dixitdesk.engine.contract import Chance, Entry, Move, PlayerId, PlayerMove
from dixitdesk.engine.early_end import EarlyEndEntry
from dixitdesk.games.dixit.ballots import Ballots
from dixitdesk.games.dixit.options import CardId

LONGEST_CLUE = 120


class Tell(PlayerMove, frozen=True, tag="tell"):
    # None at a party, where the clue comes first.
    card: CardId | None
    # Empty when it was said aloud.
    clue: str = ""


class Give(PlayerMove, frozen=True, tag="give"):
    cards: tuple[CardId, ...]


class Vote(PlayerMove, frozen=True, tag="vote"):
    # Places on the table, from 1.
    numbers: tuple[int, ...]
    # The card that a party's storyteller traps.
    trap: int | None = None


class TakeBack(PlayerMove, frozen=True, tag="take-back"):
    pass


# Laying out and revealing are moves, so that the last player to choose can still take it back.
class LayOut(Move, frozen=True, tag="lay-out"):
    pass


class Reveal(Move, frozen=True, tag="reveal"):
    pass


class NextTurn(Move, frozen=True, tag="next-turn"):
    pass


class ShareWin(Move, frozen=True, tag="share-win"):
    pass


class Join(Move, frozen=True, tag="join"):
    """Seats one player or, with teams, a pair, the first of whom sits next after `after`."""

    players: tuple[PlayerId, ...]
    after: PlayerId


class Leave(Move, frozen=True, tag="leave"):
    """Removes a player, and any partner. In mid-turn it waits until the turn is revealed or abandoned."""

    player: PlayerId


class Abandon(Move, frozen=True, tag="abandon"):
    """The turn begins again, unscored."""


class Settle(Move, frozen=True, tag="settle", omit_defaults=True):
    """A turn with real cards, as the table reports it."""

    ballots: Ballots
    clue: str = ""


class Correct(Move, frozen=True, tag="correct"):
    turn: int
    ballots: Ballots


class StopThere(Move, frozen=True, tag="stop-there"):
    pass


class PlayOn(Move, frozen=True, tag="play-on"):
    pass


class HandsCut(Chance, frozen=True, tag="hands-cut"):
    """What each player discards when hands get smaller."""

    cards: dict[PlayerId, tuple[CardId, ...]]


class StorytellerDrawn(Chance, frozen=True, tag="storyteller-drawn"):
    player: PlayerId


class PileShuffled(Chance, frozen=True, tag="pile-shuffled"):
    """The discards, or at the start the whole deck, in the order in which they go under the pile."""

    cards: tuple[CardId, ...]


class TableShuffled(Chance, frozen=True, tag="table-shuffled"):
    cards: tuple[CardId, ...]


DixitEntry = (
    Tell
    | Give
    | Vote
    | TakeBack
    | LayOut
    | Reveal
    | NextTurn
    | ShareWin
    | Join
    | Leave
    | Abandon
    | Settle
    | Correct
    | StopThere
    | PlayOn
    | EarlyEndEntry
    | HandsCut
    | StorytellerDrawn
    | PileShuffled
    | TableShuffled
)


def needs_version_2(entry: Entry) -> bool:
    if isinstance(entry, Settle | Correct) and entry.ballots.by_owner is not UNSET:
        return True
    return isinstance(entry, EarlyEndEntry) or (isinstance(entry, Settle) and bool(entry.clue))
