"""The History tab."""

from collections.abc import Sequence

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from dixitdesk.tournament.history import ChangeDescriber
from dixitdesk.tournament.journal import Event
from dixitdesk.ui.kit.layout import Grow, Panel, column, row
from dixitdesk.ui.kit.pager import Pager, PageState
from dixitdesk.ui.kit.text import BODY, LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.tournament.base import TournamentScreenBase
from dixitdesk.ui.tournament.cell import Cell

_A_PAGE = 30


class HistoryTab:
    """The tab that lists every change, the latest first."""

    def __init__(self, screen: TournamentScreenBase) -> None:
        self._screen, self._paging = screen, PageState()

    def build(self) -> QWidget:
        language, journal = self._screen.language, self._screen.tournament_session.journal
        describer, locale = ChangeDescriber(language, journal), QLocale(language.code)

        def line(event: Event) -> QWidget:
            when = locale.toString(
                QDateTime.fromSecsSinceEpoch(int(event.line.at.timestamp())), "d MMM HH:mm"
            )
            words = Text(describer.sentence(event), BODY, Tone.SOFT if event.about else Tone.PLAIN, LEFT)
            return row(Cell(when, SMALL, Tone.SOFT, 7, LEFT), Grow(words))

        def lines(events: Sequence[Event]) -> QWidget:
            return column(*map(line, events), gap=0.35)

        note = Text(language.translate("Hall", "Every change is saved at once."), SMALL, Tone.SOFT, LEFT)
        pages = Pager(
            language, journal.events[::-1], lines, self._paging, size=_A_PAGE, words=describer.sentence
        )
        return Panel(note, Grow(pages))
