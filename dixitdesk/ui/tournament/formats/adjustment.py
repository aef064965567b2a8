"""The dialog that gives a player a penalty or a bonus."""

from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import Refusal
from dixitdesk.refusals import explain
from dixitdesk.tournament import wording
from dixitdesk.tournament.changes import Adjust, WithdrawAdjustment
from dixitdesk.tournament.house_rules import MOST_POINTS
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, icon_button
from dixitdesk.ui.kit.fields import Field, Stepper
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, middle, row
from dixitdesk.ui.kit.text import LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.dialogs import Dialog
from dixitdesk.ui.tournament.base import TournamentScreenBase


class AdjustmentDialog(Dialog):
    """The form for a penalty or a bonus, below those that the player already has."""

    def __init__(self, screen: TournamentScreenBase, player: PlayerId) -> None:
        super().__init__(
            screen.state.names[player], "", [screen.cancel()], body=self._form, width=36, gold=False
        )
        self._screen, self._player = screen, player
        # A tenth of a win.
        self._points = max(1, next(iter(screen.state.scoring.place_points), 100) // 10)

    def _form(self, _: Dialog) -> QWidget:
        language, state = self._screen.language, self._screen.state
        self.first_focus = self._reason = Field(language.translate("Incidents", "The reason"))
        self._problem = Text("", SMALL, Tone.WARNING)
        self._problem.hide()
        points = language.translate("Standings", "Points")
        return column(
            *(self._given(each) for each in state.adjustments if each.player == self._player),
            Text(
                language.translate("Incidents", "The reason, which the standings show"),
                SMALL,
                Tone.SOFT,
                LEFT,
            ),
            self._reason,
            Stepper(
                language, points, self._points, range(1, MOST_POINTS + 1), partial(setattr, self, "_points")
            ),
            self._problem,
            middle(
                PushButton(
                    language.translate("Incidents", "Penalty"), partial(self._give, -1), icon=Icon.MINUS
                ),
                PushButton(language.translate("Incidents", "Bonus"), partial(self._give, 1), icon=Icon.PLUS),
            ),
            gap=0.15,
        )

    def _given(self, given: Adjust) -> QWidget:
        language = self._screen.language
        words = wording.adjustment(language, given)
        withdraw = partial(self._screen.make, WithdrawAdjustment(given.player, given.points, given.reason))
        name = language.translate("Incidents", "Withdraw: {adjustment}").format(adjustment=words)
        return row(
            Grow(Text(words, align=LEFT)),
            icon_button(Icon.BIN, name, self.closing(withdraw), ButtonStyle.BARE),
        )

    def _give(self, sign: int) -> None:
        try:
            self._screen.tournament_session.make(
                Adjust(self._player, sign * self._points, self._reason.text())
            )
        except Refusal as refusal:
            self._problem.set_or_hide(explain(refusal, self._screen.language))
            self._reason.setFocus()
            announce(self, self._problem.text())
        else:
            self.closing(self._screen.show_change)()
