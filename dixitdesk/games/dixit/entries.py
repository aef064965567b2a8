"""Everything that can happen in a game of Dixit."""

from dixitdesk.engine.contract import Chance, Move, PlayerId, PlayerMove
from dixitdesk.games.dixit.options import CardId

LONGEST_CLUE = 120


class Tell(PlayerMove, frozen=True, tag="tell"):
    card: CardId
    # Empty when it was said aloud.
    clue: str = ""


class Give(PlayerMove, frozen=True, tag="give"):
    cards: tuple[CardId, ...]


class Vote(PlayerMove, frozen=True, tag="vote"):
    # Places on the table, from 1.
    numbers: tuple[int, ...]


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
    | StorytellerDrawn
    | PileShuffled
    | TableShuffled
)
