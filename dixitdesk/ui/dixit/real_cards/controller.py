"""With real cards: which turn is being entered or corrected, if any."""

from functools import partial

from dixitdesk.games.dixit.entries import Correct, Settle, TakeBack, Vote
from dixitdesk.games.dixit.state import Phase, Turn
from dixitdesk.games.dixit.view import View
from dixitdesk.ui.dixit.frame import DixitFrame
from dixitdesk.ui.dixit.real_cards.entry import TurnEntry
from dixitdesk.ui.dixit.real_cards.scene import TurnEntryScene
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.table.scene import Scene


class TurnEntryController:
    def __init__(self, table: DixitFrame) -> None:
        self._table = table
        self._entry: TurnEntry | None = None
        # A slip holds only until the next move.
        self._moves_made = 0

    def scene(self, view: View) -> Scene | None:
        table = self._table
        # A vote that comes from a phone meanwhile leaves a correction alone.
        voted = any(isinstance(entry, Vote | TakeBack) for entry in table.session.snapshot().match.log[-1:])
        if self._moves_made != table.session.moves_made and not (
            voted and self._entry and self._entry.corrects
        ):
            self._entry, self._moves_made = None, table.session.moves_made
        turn_entry = self._entry = self._entry or self._entry_due(view)
        if turn_entry is None:
            return None

        def submit() -> None:
            table.play(
                Settle(turn_entry.ballots)
                if turn_entry.corrects is None
                else Correct(turn_entry.corrects, turn_entry.ballots)
            )

        return TurnEntryScene(table, turn_entry, submit, self._way_out(view, turn_entry))

    def lay_votes_open(self, open_votes: bool) -> None:
        self._table.context.settings.change(open_votes=open_votes)
        self._use(None)

    def correct(self, turn: Turn) -> None:
        """Called from the look back, which lies above the table."""
        self._table.context.stack.pop()
        self._use(TurnEntry.of(turn.seating, turn.ballots, corrects=turn.number))

    def _entry_due(self, view: View) -> TurnEntry | None:
        if view.real is None:
            return None
        if view.real.ballots is not None:
            return TurnEntry.of(view.seating, view.real.ballots)
        lie_open = (
            view.phase is Phase.VOTE and self._table.context.settings.current.open_votes and not view.chosen
        )
        return TurnEntry(view.seating) if lie_open else None

    def _way_out(self, view: View, turn_entry: TurnEntry) -> DialogButton | None:
        language = self._table.language
        if turn_entry.corrects is not None:
            return DialogButton(language.translate("Desk", "Cancel"), partial(self._use, None))
        if view.phase is Phase.VOTE and not turn_entry.votes:
            return DialogButton(
                language.translate("DixitReal", "Vote in secret here"), partial(self.lay_votes_open, False)
            )
        return None

    def _use(self, turn_entry: TurnEntry | None) -> None:
        self._entry, self._moves_made = turn_entry, self._table.session.moves_made
        self._table.show_room()
