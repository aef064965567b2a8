"""The log entries by which a table ends its game early. A game may accept them, and need not."""

from dixitdesk.engine.contract import Entry, Move
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.engine.refusals import Code

# The outcome's reason, for a game that did not reach its own end.
STOPPED = "stopped"


class CallLastTurn(Move, frozen=True, tag="call-last-turn"):
    """The turn or round under way is the last. Between two of them, the next one is."""


class CancelLastTurn(Move, frozen=True, tag="cancel-last-turn"):
    pass


class EndNow(Move, frozen=True, tag="end-now"):
    """Ends the game with the scores of its last whole turn. Nothing of a later one is shown or counted."""


LastTurnEntry = CallLastTurn | CancelLastTurn
EarlyEndEntry = LastTurnEntry | EndNow


def is_called_after(entry: Entry, *, was_called: bool) -> bool:
    """Whether the last turn is called after a `LastTurnEntry`, which must change that."""
    if isinstance(entry, CallLastTurn) == was_called:
        raise IllegalMove(Code.WRONG_PHASE if was_called else Code.NOTHING_TO_TAKE_BACK)
    return not was_called
