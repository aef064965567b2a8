"""The tournament screen, and the way back to it from a saved game."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.session.tournament import TournamentSession
from dixitdesk.storage.tournaments.tournament_store import TournamentStore
from dixitdesk.tournament import changes
from dixitdesk.tournament.history import ChangeDescriber
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, choice_row
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, named, row
from dixitdesk.ui.kit.navigation import FocusKeepingHolder
from dixitdesk.ui.kit.text import LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.kit.themed_window import size_class_of
from dixitdesk.ui.screens.settings import SettingsScreen
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.page_stack import PublicView
from dixitdesk.ui.tournament import add_players, table_game
from dixitdesk.ui.tournament.base import Tab, TournamentScreenBase
from dixitdesk.ui.tournament.incidents import ask_what_happened
from dixitdesk.ui.tournament.next_step import next_step
from dixitdesk.ui.tournament.projector.screen import Projector
from dixitdesk.ui.tournament.tabs.history import HistoryTab
from dixitdesk.ui.tournament.tabs.papers import PapersTab, export
from dixitdesk.ui.tournament.tabs.plan import PlanTab
from dixitdesk.ui.tournament.tabs.players import PlayersTab
from dixitdesk.ui.tournament.tabs.standings import StandingsTab
from dixitdesk.ui.tournament.tabs.tables import TablesTab


class TournamentScreen(TournamentScreenBase):
    """The organiser's screen: six tabs, the last change with its undo, and the next step."""

    keeps_awake = True

    def __init__(self, context: AppContext, tournament_session: TournamentSession) -> None:
        super().__init__(context, tournament_session)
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
        stack = self.context.stack
        return {
            **super().commands(),
            Command.UNDO: self._undo,
            Command.REDO: self._redo,
            Command.PLAYERS: partial(self.show_tab, Tab.PLAYERS, "new-name"),
            Command.SCORES: partial(self.show_tab, Tab.STANDINGS, "tab-standings"),
            Command.HISTORY: partial(self.show_tab, Tab.HISTORY, "tab-history"),
            Command.EXPORT: partial(export, self),
            Command.OPEN: self._ask_for_file,
            Command.SETTINGS: lambda: stack.push(SettingsScreen(self.context)),
            Command.HOME: partial(stack.pop, to_home=True),
        }

    def public_view(self) -> PublicView:
        return self.projector.view()

    def wants(self, path: Path) -> bool:
        return path.suffix.lower() == ".json" and self.state.present_round is not None

    def take_files(self, paths: Sequence[Path]) -> None:
        if self.wants(paths[0]):
            table_game.read_in(self, self.state.rounds[-1], paths[0])
        else:
            add_players.open_roster(self, paths[0])

    def build(self) -> QWidget:
        language, self._footer = self.language, FocusKeepingHolder()
        tabs = choice_row("tab", {tab: tab.caption(language) for tab in Tab}, self.tab, self.show_tab)
        self._projector_button = PushButton(
            language.translate("Projector", "Projector"), self.projector.offer, ButtonStyle.BARE, Icon.SCREEN
        )
        # A narrow page scrolls as a whole, and the next step must not be at the far end of it.
        on_top = size_class_of(self).narrow
        body = column(
            row(Grow(tabs), named(self._projector_button, "projector"), gap=0.2),
            self._footer if on_top else None,
            Grow(self._tabs[self.tab]()),
            gap=0.3,
        )
        self.refresh_next_step()
        return self.framed(self.state.name, body, None if on_top else self._footer)

    def refresh_next_step(self) -> None:
        language, journal = self.language, self.tournament_session.journal
        describer, undo, redo, incident, primary = ChangeDescriber(language, journal), None, None, None, None
        last = describer.sentence(journal.to_undo) if journal.to_undo else ""
        if last:
            undo = named(
                PushButton(language.translate("Organiser", "Undo"), self._undo, ButtonStyle.BARE, Icon.UNDO),
                "undo",
            )
            undo.setAccessibleDescription(last)
        if journal.to_redo:
            redo = named(
                PushButton(language.translate("Organiser", "Redo"), self._redo, ButtonStyle.BARE), "redo"
            )
            redo.setAccessibleDescription(describer.sentence(journal.to_redo))
            last = self.last_change()
        if self.state.rounds:
            caption = language.translate("Organiser", "Something happened…")
            incident = named(PushButton(caption, partial(ask_what_happened, self)), "incident")
        if step := next_step(self, self.projector, self._plan.draft if self.tab is Tab.PLAN else None):
            primary = PushButton(step.caption, step.action, ButtonStyle.PRIMARY)
            primary.setObjectName("next-step")
            # The last Enter of a slip must not also seat the next round.
            primary.guarded = True
        if self.first_focus is None or self._footer.isAncestorOf(self.first_focus):
            self.first_focus = primary or self._projector_button
        self._footer.hold(
            row(undo, redo, Grow(Text(last, SMALL, Tone.SOFT, LEFT)), incident, primary, gap=0.3)
        )

    def _show_time_is_up(self) -> None:
        if self.context.stack.top is self and self.tab is Tab.TABLES:
            self.refresh()

    def _undo(self) -> None:
        if self.tournament_session.journal.to_undo:
            self.make(changes.Undo())

    def _redo(self) -> None:
        if self.tournament_session.journal.to_redo:
            self.make(changes.Redo())

    def go_back(self) -> None:
        """One step back too many must not put out the projector."""
        if not self.projector.is_on:
            self.context.stack.pop()
            return
        language = self.language
        replies = [
            DialogButton(language.translate("Window", "Stay")),
            DialogButton(language.translate("Organiser", "Leave"), self.context.stack.pop),
        ]
        note = language.translate("Organiser", "Everything is saved, but the projector closes.")
        self.open(Dialog(language.translate("Organiser", "Leave the tournament?"), note, replies))

    def _ask_for_file(self) -> None:
        if self.state.present_round is None or self.tab is Tab.PLAYERS:
            add_players.ask_for_roster(self)
        else:
            table_game.ask_for_game(self, self.state.present_round)


def rejoin(context: AppContext, game: int) -> bool:
    """Opens a saved game above its tournament. False if it has none, or none that can be read."""
    store = TournamentStore(context.data.folders.tournaments)
    try:
        if (link := store.table_playing(game)) is None:
            return False
        tournament, round_number, table_number = link
        tournament_session = TournamentSession.resume(store, tournament)
        played = tournament_session.state.round(round_number)
        table = played.table(table_number)
    except Refusal:
        return False
    if (session := table_game.game_under_way(context, tournament_session, played, table)) is None:
        return False
    context.stack.push(screen := TournamentScreen(context, tournament_session), from_home=True)
    table_game.show_game(screen, played, table, session)
    return True
