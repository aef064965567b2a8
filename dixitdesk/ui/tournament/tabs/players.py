"""The Players tab."""

from functools import partial

from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.refusals import explain
from dixitdesk.tournament import wording
from dixitdesk.tournament.roster.entrants import entrant
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Panel, column, named, row
from dixitdesk.ui.kit.text import HEADING, LEFT, SMALL, STRONG, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.tournament import add_players
from dixitdesk.ui.tournament.base import Tab, TournamentScreenBase
from dixitdesk.ui.tournament.door import open_door
from dixitdesk.ui.tournament.player_columns import head_count, player_columns
from dixitdesk.ui.tournament.player_dialog import open_player
from dixitdesk.ui.tournament.views.model import RowModel, TableState
from dixitdesk.ui.tournament.views.search import TableSearch
from dixitdesk.ui.tournament.views.table import DataTable

FEWEST_TO_PLAN = 3


class PlayersTab:
    """The tab with a field for names, and everyone who has entered."""

    def __init__(self, screen: TournamentScreenBase) -> None:
        self._screen, self._table_state = screen, TableState(sort_column=0)
        self._name = self._group = ""

    def build(self) -> QWidget:
        return row(self._form(), Grow(self._list()), gap=0.6)

    def _form(self) -> QWidget:
        screen, language = self._screen, self._screen.language
        name = _NameField(
            language.translate("Organiser", "Name"), self._name, partial(add_players.paste_roster, screen)
        )
        group_caption = language.translate("Organiser", "Club or family")
        group = Field(group_caption, self._group, language.translate("Organiser", "Club or family, if any"))
        name.textChanged.connect(partial(setattr, self, "_name"))
        group.textChanged.connect(partial(setattr, self, "_group"))
        problem = Text("", SMALL, Tone.WARNING, LEFT)
        problem.hide()
        is_next = (
            len(screen.state.active) + len(screen.state.absent) < FEWEST_TO_PLAN and not screen.state.rounds
        )
        add = PushButton(
            language.translate("Organiser", "Add"),
            partial(self._add, name, problem),
            ButtonStyle.PRIMARY if is_next else ButtonStyle.OUTLINED,
            Icon.PLUS,
        )
        name.submits_to(add)
        group.submits_to(add)
        screen.first_focus = name
        return Panel(
            Text(language.translate("Organiser", "Who plays?"), HEADING, Tone.ACCENT, LEFT),
            named(name, "new-name"),
            named(group, "new-group"),
            problem,
            add,
            Grow(),
            Text(language.translate("Organiser", "Or a whole list at once"), SMALL, Tone.SOFT),
            PushButton(
                language.translate("Organiser", "Paste a list"), partial(add_players.paste_roster, screen)
            ),
            PushButton(Command.OPEN.caption(language), partial(add_players.ask_for_roster, screen)),
            gap=0.15,
            width=17.5,
        )

    def _add(self, field: Field, problem: Text) -> None:
        def ready_for_the_next() -> None:
            self._name = self._group = self._table_state.search = ""
            self._screen.refresh("new-name")

        try:
            add_players.enter_one(self._screen, entrant(self._name, group=self._group), ready_for_the_next)
        except Refusal as refusal:
            problem.set_or_hide(explain(refusal, self._screen.language))
            field.set_problem(problem.text())
            field.setFocus()
            announce(field, problem.text())

    def _list(self) -> QWidget:
        screen, language, state = self._screen, self._screen.language, self._screen.state
        if not state.players:
            advice = language.translate(
                "Organiser",
                "Type each name and press Enter, paste a list, or open a CSV, text, XLSX or ODS file.",
            )
            return column(Text(advice, HEADING, Tone.SOFT), margin=(2, 1), least=16)
        count = wording.player_count(language, len(state.active))
        if state.door_used:
            count = head_count(language, state, len(state.active))
        if dropped := state.out - state.absent:
            count += " · " + language.translate("Organiser", "%n dropped out", "", len(dropped))
        model = RowModel(player_columns(screen), list(state.players), self._table_state)
        table = DataTable(Tab.PLAYERS.caption(language), model, partial(open_player, screen))
        search = TableSearch(language.translate("DataTable", "Search"), table, partial(open_player, screen))
        door = PushButton(language.translate("Door", "Check-in"), partial(open_door, screen), icon=Icon.CHECK)
        tools = row(
            Text(count, STRONG, Tone.ACCENT, LEFT), Grow(named(search, "player-search")), named(door, "door")
        )
        return column(tools, Grow(named(table, "players")), gap=0.1, least=19)


class _NameField(Field):
    """A name field that takes several pasted lines as a list, and not as one long name."""

    def __init__(self, caption: str, text: str, paste_list: Action) -> None:
        super().__init__(caption, text, caption)
        self._paste_list = paste_list
        self.end(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        pasting = event.matches(QKeySequence.StandardKey.Paste)
        if pasting and len(QGuiApplication.clipboard().text().strip().splitlines()) > 1:
            self._paste_list()
        else:
            super().keyPressEvent(event)
