"""With real cards: which turn is being entered or corrected, if any."""

from functools import partial

from dixitdesk.games.dixit.entries import Correct, Settle, TakeBack, Vote
from dixitdesk.games.dixit.state import Phase, Turn
from dixitdesk.games.dixit.view import View
from dixitdesk.ui.dixit.claiming import Claiming
from dixitdesk.ui.dixit.frame import DixitFrame
from dixitdesk.ui.dixit.slip import Slip
from dixitdesk.ui.shell.scene import Scene
from dixitdesk.ui.shell.sheets import Reply


class Clerk:
    def __init__(self, table: DixitFrame) -> None:
        self._table = table
        self._slip: Slip | None = None
        # A slip holds only until the next move.
        self._moves_made = 0

    def scene(self, view: View) -> Scene | None:
        table = self._table
        # A vote that comes from a phone meanwhile leaves a correction alone.
        voted = any(isinstance(entry, Vote | TakeBack) for entry in table.sitting.snapshot().match.log[-1:])
        if self._moves_made != table.sitting.moves_made and not (
            voted and self._slip and self._slip.corrects
        ):
            self._slip, self._moves_made = None, table.sitting.moves_made
        slip = self._slip = self._slip or self._slip_due(view)
        if slip is None:
            return None

        def submit() -> None:
            table.play(
                Settle(slip.ballots) if slip.corrects is None else Correct(slip.corrects, slip.ballots)
            )

        return Claiming(table, slip, submit, self._way_out(view, slip))

    def lay_votes_open(self, open_votes: bool) -> None:
        self._table.desk.change_settings(open_votes=open_votes)
        self._use(None)

    def correct(self, turn: Turn) -> None:
        """Called from the look back, which lies above the table."""
        self._table.desk.stage.pop()
        self._use(Slip.of(turn.seating, turn.ballots, corrects=turn.number))

    def _slip_due(self, view: View) -> Slip | None:
        if view.real is None:
            return None
        if view.real.ballots is not None:
            return Slip.of(view.seating, view.real.ballots)
        lie_open = view.phase is Phase.VOTE and self._table.desk.settings.open_votes and not view.chosen
        return Slip(view.seating) if lie_open else None

    def _way_out(self, view: View, slip: Slip) -> Reply | None:
        language = self._table.language
        if slip.corrects is not None:
            return Reply(language.translate("Desk", "Cancel"), partial(self._use, None))
        if view.phase is Phase.VOTE and not slip.votes:
            return Reply(
                language.translate("DixitReal", "Vote in secret here"), partial(self.lay_votes_open, False)
            )
        return None

    def _use(self, slip: Slip | None) -> None:
        self._slip, self._moves_made = slip, self._table.sitting.moves_made
        self._table.show_room()
