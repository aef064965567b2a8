"""The History tab."""

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from dixitdesk.tournament.history import ChangeDescriber
from dixitdesk.ui.kit.layout import Grow, column, named, row
from dixitdesk.ui.kit.text import LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.tournament.base import Tab, TournamentScreenBase
from dixitdesk.ui.tournament.views.model import RowModel, TableColumn, TableState
from dixitdesk.ui.tournament.views.search import TableSearch
from dixitdesk.ui.tournament.views.table import DataTable


class HistoryTab:
    """The tab that lists every change, the latest first."""

    def __init__(self, screen: TournamentScreenBase) -> None:
        self._screen, self._table_state = screen, TableState(sort_column=0, descending=True)

    def build(self) -> QWidget:
        language, journal = self._screen.language, self._screen.tournament_session.journal
        describer, locale, events = ChangeDescriber(language, journal), QLocale(language.code), journal.events

        def when(index: int) -> str:
            moment = QDateTime.fromSecsSinceEpoch(int(events[index].line.at.timestamp()))
            return locale.toString(moment, "d MMM HH:mm")

        def what(index: int) -> str:
            return describer.sentence(events[index])

        def read(index: int) -> None:
            close = DialogButton(language.translate("App", "OK"))
            self._screen.open(Dialog(when(index), what(index), [close], width=36))

        columns: list[TableColumn[int]] = [
            TableColumn(
                language.translate("History", "When"), when, int, tone=lambda _: Tone.SOFT, widest=8, least=6
            ),
            TableColumn(
                language.translate("History", "What"),
                what,
                tone=lambda index: Tone.SOFT if events[index].about else Tone.PLAIN,
                searched=True,
                widest=12,
                fills=True,
            ),
        ]
        self._table_state.current = None
        model = RowModel(columns, range(len(events)), self._table_state)
        table = DataTable(Tab.HISTORY.caption(language), model, read)
        search = TableSearch(language.translate("DataTable", "Search"), table, read)
        note = Text(language.translate("Organiser", "Every change is saved at once."), SMALL, Tone.SOFT, LEFT)
        return column(row(Grow(note), Grow(named(search, "search"))), Grow(named(table, "history")), gap=0.1)
