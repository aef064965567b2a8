"""What the room reads: find your table, the standings, the clock or the podium."""

from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.sitting.organiser import Organiser
from dixitdesk.tournament import explanations, printouts, wording
from dixitdesk.tournament.state import Tournament
from dixitdesk.typed_text import unaccented
from dixitdesk.ui.kit.figures import Figure
from dixitdesk.ui.kit.flow import DOWN
from dixitdesk.ui.kit.layout import Box, Grow, Only, column, narrow, row, wide
from dixitdesk.ui.kit.text import BODY, LEFT, RIGHT, STRONG, TITLE, Text, inscribe
from dixitdesk.ui.kit.theme import THEME, Tone
from dixitdesk.ui.tournament.board import Board, Entry
from dixitdesk.ui.tournament.clock_face import TICK_MS, ClockFace
from dixitdesk.ui.tournament.podium import podium

# How long the tables stay up once the clock runs, for those who dawdle.
_TABLES_LINGER_SECONDS = 180
_Names = Mapping[PlayerId, str]


class Showing(StrEnum):
    TABLES = "tables"
    STANDINGS = "standings"
    CLOCK = "clock"
    PODIUM = "podium"

    def caption(self, language: Language) -> str:
        return {
            Showing.TABLES: language.translate("Hall", "Tables"),
            Showing.STANDINGS: language.translate("Standings", "Standings"),
            Showing.CLOCK: language.translate("Projector", "Clock"),
            Showing.PODIUM: language.translate("Projector", "Podium"),
        }[self]


def fitting(state: Tournament, now: datetime) -> Showing:
    """What the room wants to know just now."""
    present = state.present_round
    if state.is_over:
        return Showing.PODIUM
    if present is None:
        return Showing.TABLES
    elapsed = present.plan.minutes * 60 - state.clock.left(now)
    if not present.has_results and not (state.clock.has_run and elapsed > _TABLES_LINGER_SECONDS):
        return Showing.TABLES
    return Showing.STANDINGS if state.has_results else Showing.CLOCK


class Poster(Box):
    def __init__(self, language: Language, organiser: Organiser, showing: Showing, names: _Names) -> None:
        super().__init__(DOWN, gap=0.3)
        state, present = organiser.state, organiser.state.present_round
        self.board: Board | None = None
        self._pages = Text("", BODY, Tone.SOFT, RIGHT)
        body: QWidget
        if showing is Showing.PODIUM:
            title, body = state.name, podium(language, organiser.standings, names)
        elif showing is Showing.CLOCK:
            title, body = (
                wording.round_name(language, present) if present else state.name,
                _BigClock(organiser),
            )
        else:
            title, entries = (_tables if showing is Showing.TABLES else _standings)(
                language, organiser, names
            )
            body = self.board = Board(entries)
            self.board.paged.connect(self._pages.setText)
        timed = bool(present and present.open_tables) and showing is not Showing.CLOCK
        heading = column(
            Only(wide, Text(title, TITLE, align=LEFT)), Only(narrow, Text(title, STRONG, align=LEFT))
        )
        self.add(
            row(Grow(heading), ClockFace(organiser, TITLE) if timed else None),
            Text(wording.time_is_up(language), STRONG, Tone.WARNING)
            if state.is_time_up(organiser.now())
            else None,
            Grow(body),
            row(
                Only(wide, Text(state.name if title != state.name else "", BODY, Tone.SOFT, LEFT)),
                Grow(self._pages),
            ),
        )

    def turn_to(self, page: int) -> None:
        if self.board is not None:
            self.board.turn_to(page)


def _tables(language: Language, organiser: Organiser, names: _Names) -> tuple[str, list[Entry]]:
    """By name, since that is what each person knows."""
    if (present := organiser.state.present_round) is None:
        title, tables = language.translate("Projector", "Welcome!"), dict.fromkeys(organiser.state.active, "")
    else:
        words = language.translate("Projector", "{round} · Find your table")
        title = words.format(round=wording.round_name(language, present))
        tables = {
            each: wording.table_name(language, table) for table in present.tables for each in table.players
        }
    in_order = sorted(tables, key=lambda player: unaccented(names[player]))
    return title, [Entry("", names[player], tables[player]) for player in in_order]


def _standings(language: Language, organiser: Organiser, names: _Names) -> tuple[str, list[Entry]]:
    return printouts.standings_title(language, organiser.state), [
        Entry(
            explanations.place_label(each),
            names[each.player],
            explanations.final_note(language, each) or wording.number(language, each.points),
        )
        for each in organiser.standings
        if each.placings or each.finalist or each.player not in organiser.state.out
    ]


class _BigClock(Figure):
    def __init__(self, organiser: Organiser) -> None:
        super().__init__(least=(8, 3))
        self._organiser = organiser
        timer = QTimer(self, interval=TICK_MS)
        timer.timeout.connect(self._tick)
        timer.start()
        self._tick()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        inscribe(
            painter,
            box,
            self.accessibleName(),
            min(box.height() * 0.7, box.width() * 0.26),
            THEME.accent,
            TITLE,
        )

    def _tick(self) -> None:
        if (face := self._organiser.state.clock.face(self._organiser.now())) != self.accessibleName():
            self.setAccessibleName(face)
            self.update()
