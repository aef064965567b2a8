"""The base class of the tournament screen, on which its tabs and dialogs depend."""

from collections.abc import Sequence
from enum import StrEnum

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.session.tournament import TournamentSession
from dixitdesk.tournament.changes import AnyChange
from dixitdesk.tournament.history import ChangeDescriber
from dixitdesk.tournament.state import Tournament
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.pieces.backdrop import Backdrop
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.page_stack import Overlay
from dixitdesk.ui.shell.screen import Screen


class Tab(StrEnum):
    """The tabs of the tournament screen."""

    PLAYERS = "players"
    PLAN = "plan"
    TABLES = "tables"
    STANDINGS = "standings"
    PAPERS = "papers"
    HISTORY = "history"

    def caption(self, language: Language) -> str:
        return {
            Tab.PLAYERS: language.translate("Command", "Players"),
            Tab.PLAN: language.translate("Organiser", "Plan"),
            Tab.TABLES: language.translate("Organiser", "Tables"),
            Tab.STANDINGS: language.translate("Standings", "Standings"),
            Tab.PAPERS: language.translate("Organiser", "Papers"),
            Tab.HISTORY: language.translate("Organiser", "History"),
        }[self]


class TournamentScreenBase(Screen):
    """A screen that holds a tournament's session, and offers one way to change it."""

    backdrop = Backdrop.PLAIN

    def __init__(self, context: AppContext, tournament_session: TournamentSession) -> None:
        super().__init__(context)
        self.tournament_session = tournament_session
        self.tab = Tab.TABLES if self.state.rounds else Tab.PLAYERS
        # Scores that were typed and not saved, by round and player.
        self.typed_scores: dict[tuple[int, PlayerId], str] = {}

    @property
    def state(self) -> Tournament:
        return self.tournament_session.state

    def refresh_next_step(self) -> None:
        raise NotImplementedError

    def show_tab(self, tab: Tab, focus_on: str = "") -> None:
        self.tab = tab
        self.refresh(focus_on)

    def make(self, change: AnyChange, then: Action | None = None) -> None:
        """Saves the change, shows it and says it, or says why not."""
        with self.context.messages.reporting(
            self.language.translate("Organiser", "That change was not made")
        ):
            self.tournament_session.make(change)
            self.show_change(then)

    def show_change(self, then: Action | None = None) -> None:
        if then is not None:
            then()
        elif self.context.stack.page is self:
            self.refresh()
        announce(self, self.last_change())

    def last_change(self) -> str:
        journal = self.tournament_session.journal
        return ChangeDescriber(self.language, journal).sentence(journal.events[-1])

    def open(self, overlay: Overlay) -> None:
        self.context.stack.open_overlay(overlay)

    def offer(
        self,
        title: str,
        message: str,
        replies: Sequence[DialogButton | None],
        *,
        gold: bool = False,
        width: float = 30,
    ) -> None:
        """Opens a dialog of things to do. None stands for one that does not apply."""
        self.open(Dialog(title, message, [*filter(None, replies), self.cancel()], width=width, gold=gold))

    def cancel(self) -> DialogButton:
        return DialogButton(self.language.translate("App", "Cancel"), icon=Icon.CLOSE)
