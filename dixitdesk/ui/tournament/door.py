"""The screen on which people are checked in at the door."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.tournament import attendance, changes
from dixitdesk.tournament.roster.entrants import entrant
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, named, row, set_available
from dixitdesk.ui.kit.text import HEADING, LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.backdrop import Backdrop
from dixitdesk.ui.printing.door_list import door_list_printout
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.tournament import add_players
from dixitdesk.ui.tournament.base import TournamentScreenBase
from dixitdesk.ui.tournament.player_columns import head_count, player_columns
from dixitdesk.ui.tournament.tabs.papers import paper_buttons
from dixitdesk.ui.tournament.views.model import RowModel, TableColumn, TableState
from dixitdesk.ui.tournament.views.search import TableSearch
from dixitdesk.ui.tournament.views.table import DataTable


def open_door(screen: TournamentScreenBase) -> None:
    screen.context.stack.push(DoorScreen(screen))


class DoorScreen(Screen):
    """A list to tick people off on: a few letters and Enter for each."""

    backdrop, keeps_awake = Backdrop.PLAIN, True

    def __init__(self, screen: TournamentScreenBase) -> None:
        super().__init__(screen.context)
        self._screen, self._table_state = screen, TableState(sort_column=1)
        # What was done before the door opened is not undone from here.
        self._last_before = screen.tournament_session.journal.to_undo

    def commands(self) -> dict[Command, Action]:
        return {**super().commands(), Command.UNDO: self._undo}

    def go_back(self) -> None:
        if self._search.hasFocus() and self._search.text():
            self._search.clear()
        else:
            super().go_back()

    def build(self) -> QWidget:
        language, screen = self.language, self._screen
        self._present = attendance.present(screen.state)
        ticks = TableColumn[PlayerId](
            language.translate("Door", "Here"),
            lambda _: "",
            sort_key=self._is_here,
            is_ticked=self._is_here,
            tick=self._tick,
        )
        self._model = RowModel(
            [ticks, *player_columns(screen, says_absent=False)], list(screen.state.players), self._table_state
        )
        title = language.translate("Door", "Check-in")
        self._table = named(DataTable(title, self._model), "door-list")
        caption = language.translate("Door", "Type a few letters of a name, then Enter")
        self._search = named(TableSearch(caption, self._table, self._take), "door-search")
        self._search.textChanged.connect(self._on_search)
        self._count, self._last = Text("", HEADING, Tone.ACCENT), Text("", SMALL, Tone.SOFT, LEFT)
        self._add = PushButton(
            language.translate("Door", "Add as a new player"), self._add_typed, icon=Icon.PLUS
        )
        self._everyone = PushButton(language.translate("Door", "Everyone is here"), self._let_everyone_in)
        self._undo_button = named(
            PushButton(language.translate("Organiser", "Undo"), self._undo, ButtonStyle.BARE, Icon.UNDO),
            "undo",
        )
        self.first_focus = self._search
        body = column(row(Grow(self._search), self._add, self._count), Grow(self._table), gap=0.2)
        footer = row(
            self._undo_button,
            Grow(self._last),
            self._everyone,
            paper_buttons(screen, title, lambda: door_list_printout(screen.state, language)),
            PushButton(language.translate("Door", "Done"), self.context.stack.pop, ButtonStyle.PRIMARY),
            gap=0.2,
        )
        self._show_state()
        return self.framed(title, body, footer)

    def _is_here(self, player: PlayerId) -> bool:
        return player in self._present

    def _show_state(self, said: str = "") -> None:
        journal = self._screen.tournament_session.journal
        self._present = attendance.present(journal.state)
        self._count.setText(head_count(self.language, journal.state, len(self._present)))
        if journal.state.door_used or journal.state.rounds:
            self._last.setText(
                said or self.language.translate("Door", "Only those who are ticked get a seat.")
            )
        else:
            self._last.setText(self.language.translate("Door", "If you tick nobody, everyone gets a seat."))
        set_available(self._undo_button, journal.to_undo is not self._last_before)
        set_available(self._everyone, bool(journal.state.absent) and not journal.state.rounds)
        set_available(self._add, bool(self._search.text().strip()))
        self._model.cells_changed()
        if said:
            # After the history's own sentence, which for the first tick is about all the others.
            QTimer.singleShot(0, self, partial(announce, self, f"{said} · {self._count.text()}"))

    def _on_search(self, text: str) -> None:
        """Of several who match, it is the one who has yet to come."""
        set_available(self._add, bool(text.strip()))
        awaited = (number for number, player in enumerate(self._model.shown) if not self._is_here(player))
        if text and (number := next(awaited, 0)):
            self._search.go_to_row(number)

    def _take(self, player: PlayerId) -> None:
        if self._is_here(player):
            self._ready_for_the_next(player, self.language.translate("Door", "{name} was here already"))
        else:
            self._tick(player, True)

    def _tick(self, player: PlayerId, here: bool) -> None:
        screen = self._screen
        if not here:
            screen.make(
                attendance.departure(screen.state, player), lambda: self._show_state(screen.last_change())
            )
            return
        then = partial(self._ready_for_the_next, player, self.language.translate("History", "{name} is here"))
        if player in screen.state.out:
            add_players.come_back(screen, player, then)
        else:
            screen.make(attendance.arrival(screen.state, player), then)

    def _ready_for_the_next(self, player: PlayerId, sentence: str) -> None:
        if self._search.text():
            self._search.clear()
            self._search.setFocus()
            self._table.go_to_row(self._model.shown.index(player))
        self._show_state(sentence.format(name=self._screen.state.names[player]))

    def _add_typed(self) -> None:
        def added() -> None:
            self._table_state.search = ""
            self.refresh("door-search")
            if (player := list(screen.state.players)[-1]) not in before and not self._is_here(player):
                self._tick(player, True)
            else:
                self._show_state(screen.last_change())

        screen, before = self._screen, self._screen.state.players
        with self.context.messages.reporting(self.language.translate("Organiser", "Nobody was added")):
            add_players.enter_one(screen, entrant(self._search.text()), added)

    def _let_everyone_in(self) -> None:
        screen = self._screen
        self._search.setFocus()
        everyone = changes.CheckIn(tuple(sorted(screen.state.absent)), here=True)
        screen.make(everyone, lambda: self._show_state(screen.last_change()))

    def _undo(self) -> None:
        def undone() -> None:
            # Unticking someone who has a seat takes two changes.
            is_halfway = screen.state.players is players and self._present == attendance.present(screen.state)
            self.refresh()
            self._show_state(screen.last_change())
            if is_halfway:
                self._undo()

        screen, players = self._screen, self._screen.state.players
        if self._undo_button.isEnabled():
            screen.make(changes.Undo(), undone)
