"""The organiser's screen: six tabs, the last change with its undo, and the next step in gold."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.sitting.organiser import Organiser
from dixitdesk.storage.archive import Archive
from dixitdesk.tournament import changes
from dixitdesk.tournament.history import Historian
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import Look, Pill, choices
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, row
from dixitdesk.ui.kit.surface import room_of
from dixitdesk.ui.kit.text import LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.settings import SettingsScreen
from dixitdesk.ui.shell.sheets import Reply, Sheet
from dixitdesk.ui.shell.stage import RoomView
from dixitdesk.ui.tournament import entering, playing
from dixitdesk.ui.tournament.history_tab import HistoryTab
from dixitdesk.ui.tournament.mishaps import ask_what_happened
from dixitdesk.ui.tournament.next_step import next_step
from dixitdesk.ui.tournament.office import Office, Tab
from dixitdesk.ui.tournament.pages import Patch, named
from dixitdesk.ui.tournament.papers_tab import PapersTab, export
from dixitdesk.ui.tournament.plan_tab import PlanTab
from dixitdesk.ui.tournament.players_tab import PlayersTab
from dixitdesk.ui.tournament.projector import Projector
from dixitdesk.ui.tournament.standings_tab import StandingsTab
from dixitdesk.ui.tournament.tables_tab import TablesTab


class Hall(Office):
    keeps_awake = True

    def __init__(self, desk: Desk, organiser: Organiser) -> None:
        super().__init__(desk, organiser)
        self._plan = PlanTab(self)
        self._tabs = {
            Tab.PLAYERS: PlayersTab(self).build,
            Tab.PLAN: self._plan.build,
            Tab.TABLES: TablesTab(self).build,
            Tab.STANDINGS: StandingsTab(self).build,
            Tab.PAPERS: PapersTab(self).build,
            Tab.HISTORY: HistoryTab(self).build,
        }
        self.projector = Projector(self)
        self.projector.time_is_up.connect(self._show_time_is_up)

    def commands(self) -> dict[Command, Action]:
        stage = self.desk.stage
        return {
            **super().commands(),
            Command.UNDO: self._undo,
            Command.REDO: self._redo,
            Command.PLAYERS: partial(self.show_tab, Tab.PLAYERS, "new-name"),
            Command.SCORES: partial(self.show_tab, Tab.STANDINGS, "tab-standings"),
            Command.HISTORY: partial(self.show_tab, Tab.HISTORY, "tab-history"),
            Command.EXPORT: partial(export, self),
            Command.OPEN: self._ask_for_file,
            Command.SETTINGS: lambda: stage.push(SettingsScreen(self.desk)),
            Command.HOME: partial(stage.pop, to_home=True),
        }

    def room_view(self) -> RoomView:
        return self.projector.view()

    def wants(self, path: Path) -> bool:
        return path.suffix.lower() == ".json" and self.state.present_round is not None

    def take_files(self, paths: Sequence[Path]) -> None:
        if self.wants(paths[0]):
            playing.read_in(self, self.state.rounds[-1], paths[0])
        else:
            entering.open_roster(self, paths[0])

    def build(self) -> QWidget:
        language, self._footer = self.language, Patch()
        tabs = choices("tab", {tab: tab.caption(language) for tab in Tab}, self.tab, self.show_tab)
        self._projector_button = Pill(
            language.translate("Projector", "Projector"), self.projector.offer, Look.BARE, Icon.SCREEN
        )
        # A narrow page scrolls as a whole, and the next step must not be at the far end of it.
        on_top = room_of(self).narrow
        body = column(
            row(Grow(tabs), named(self._projector_button, "projector"), gap=0.2),
            self._footer if on_top else None,
            Grow(self._tabs[self.tab]()),
            gap=0.3,
        )
        self.refresh_next_step()
        return self.framed(self.state.name, body, None if on_top else self._footer)

    def refresh_next_step(self) -> None:
        language, journal = self.language, self.organiser.journal
        historian, undo, redo, mishap, gold = Historian(language, journal), None, None, None, None
        last = historian.sentence(journal.to_undo) if journal.to_undo else ""
        if last:
            undo = named(Pill(language.translate("Hall", "Undo"), self._undo, Look.BARE, Icon.UNDO), "undo")
            undo.setAccessibleDescription(last)
        if journal.to_redo:
            redo = named(Pill(language.translate("Hall", "Redo"), self._redo, Look.BARE), "redo")
            redo.setAccessibleDescription(historian.sentence(journal.to_redo))
            last = self.last_change()
        if self.state.rounds:
            caption = language.translate("Hall", "Something happened…")
            mishap = named(Pill(caption, partial(ask_what_happened, self)), "mishap")
        if step := next_step(self, self._plan.draft if self.tab is Tab.PLAN else None):
            gold = Pill(step.caption, step.action, Look.GOLD)
            gold.setObjectName("next-step")
            # The last Enter of a slip must not also seat the next round.
            gold.guarded = True
        if self.first_focus is None or self._footer.isAncestorOf(self.first_focus):
            self.first_focus = gold or self._projector_button
        self._footer.hold(row(undo, redo, Grow(Text(last, SMALL, Tone.SOFT, LEFT)), mishap, gold, gap=0.3))

    def _show_time_is_up(self) -> None:
        if self.desk.stage.top is self and self.tab is Tab.TABLES:
            self.refresh()

    def _undo(self) -> None:
        if self.organiser.journal.to_undo:
            self.make(changes.Undo())

    def _redo(self) -> None:
        if self.organiser.journal.to_redo:
            self.make(changes.Redo())

    def go_back(self) -> None:
        """One step back too many must not put out the projector."""
        if not self.projector.is_on:
            self.desk.stage.pop()
            return
        language = self.language
        replies = [
            Reply(language.translate("Window", "Stay")),
            Reply(language.translate("Hall", "Leave"), self.desk.stage.pop),
        ]
        note = language.translate("Hall", "Everything is saved, but the projector closes.")
        self.open(Sheet(language.translate("Hall", "Leave the tournament?"), note, replies))

    def _ask_for_file(self) -> None:
        if self.state.present_round is None or self.tab is Tab.PLAYERS:
            entering.ask_for_roster(self)
        else:
            playing.ask_for_game(self, self.state.present_round)


def rejoin(desk: Desk, game: int) -> bool:
    """Opens a saved game above its tournament. False if it has none, or none that can be read."""
    archive = Archive(desk.data.folders.tournaments)
    try:
        if (link := archive.table_playing(game)) is None:
            return False
        tournament, round_number, table_number = link
        organiser = Organiser.resume(archive, tournament)
        played = organiser.state.round(round_number)
        table = played.table(table_number)
    except Refusal:
        return False
    if (sitting := playing.game_under_way(desk, organiser, played, table)) is None:
        return False
    desk.stage.push(hall := Hall(desk, organiser), from_home=True)
    playing.sit(hall, played, table, sitting)
    return True
