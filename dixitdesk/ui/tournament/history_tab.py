"""Every change, the latest first."""

from collections.abc import Sequence

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from dixitdesk.tournament.history import Historian
from dixitdesk.tournament.journal import Event
from dixitdesk.ui.kit.layout import Grow, Panel, column, row
from dixitdesk.ui.kit.text import BODY, LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.tournament.cell import Cell
from dixitdesk.ui.tournament.office import Office
from dixitdesk.ui.tournament.pages import Bookmark, Pages

_A_PAGE = 30


class HistoryTab:
    def __init__(self, office: Office) -> None:
        self._office, self._bookmark = office, Bookmark()

    def build(self) -> QWidget:
        language, journal = self._office.language, self._office.organiser.journal
        historian, locale = Historian(language, journal), QLocale(language.code)

        def line(event: Event) -> QWidget:
            when = locale.toString(
                QDateTime.fromSecsSinceEpoch(int(event.line.at.timestamp())), "d MMM HH:mm"
            )
            words = Text(historian.sentence(event), BODY, Tone.SOFT if event.about else Tone.PLAIN, LEFT)
            return row(Cell(when, SMALL, Tone.SOFT, 7, LEFT), Grow(words))

        def lines(events: Sequence[Event]) -> QWidget:
            return column(*map(line, events), gap=0.35)

        note = Text(language.translate("Hall", "Every change is saved at once."), SMALL, Tone.SOFT, LEFT)
        pages = Pages(
            language, journal.events[::-1], lines, self._bookmark, size=_A_PAGE, words=historian.sentence
        )
        return Panel(note, Grow(pages))
