"""What the parts of the organiser's screen share: the tournament, and one way to change it."""

from collections.abc import Sequence
from enum import StrEnum

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.sitting.organiser import Organiser
from dixitdesk.tournament.changes import AnyChange
from dixitdesk.tournament.history import Historian
from dixitdesk.tournament.state import Tournament
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.speech import announce
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.shell.sheets import Reply, Sheet
from dixitdesk.ui.shell.stage import Overlay


class Tab(StrEnum):
    PLAYERS = "players"
    PLAN = "plan"
    TABLES = "tables"
    STANDINGS = "standings"
    PAPERS = "papers"
    HISTORY = "history"

    def caption(self, language: Language) -> str:
        return {
            Tab.PLAYERS: language.translate("Command", "Players"),
            Tab.PLAN: language.translate("Hall", "Plan"),
            Tab.TABLES: language.translate("Hall", "Tables"),
            Tab.STANDINGS: language.translate("Standings", "Standings"),
            Tab.PAPERS: language.translate("Hall", "Papers"),
            Tab.HISTORY: language.translate("Hall", "History"),
        }[self]


class Office(Screen):
    def __init__(self, desk: Desk, organiser: Organiser) -> None:
        super().__init__(desk)
        self.organiser = organiser
        self.tab = Tab.TABLES if self.state.rounds else Tab.PLAYERS
        # Scores that were typed and not saved, by round and player.
        self.typed_scores: dict[tuple[int, PlayerId], str] = {}

    @property
    def state(self) -> Tournament:
        return self.organiser.state

    def refresh_next_step(self) -> None:
        raise NotImplementedError

    def show_tab(self, tab: Tab, focus_on: str = "") -> None:
        self.tab = tab
        self.refresh(focus_on)

    def make(self, change: AnyChange, then: Action | None = None) -> None:
        """Saves the change, shows it and says it, or says why not."""
        with self.desk.reporting(self.language.translate("Hall", "That change was not made")):
            self.organiser.make(change)
            self.show_change(then)

    def show_change(self, then: Action | None = None) -> None:
        if then is not None:
            then()
        elif self.desk.stage.page is self:
            self.refresh()
        announce(self, self.last_change())

    def last_change(self) -> str:
        journal = self.organiser.journal
        return Historian(self.language, journal).sentence(journal.events[-1])

    def open(self, overlay: Overlay) -> None:
        self.desk.stage.open_overlay(overlay)

    def offer(self, title: str, message: str, replies: Sequence[Reply | None], *, gold: bool = False) -> None:
        """A sheet of things to do. None stands for one that does not apply."""
        self.open(Sheet(title, message, [*filter(None, replies), self.cancel()], width=30, gold=gold))

    def cancel(self) -> Reply:
        return Reply(self.language.translate("Desk", "Cancel"), icon=Icon.CLOSE)
