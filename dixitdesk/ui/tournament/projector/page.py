"""The projector's page: the seating, the standings, the clock, the finalists or the podium."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.session.tournament import TournamentSession
from dixitdesk.tournament import explanations, printouts, wording
from dixitdesk.tournament.cut import cut_of
from dixitdesk.tournament.state import Tournament
from dixitdesk.typed_text import unaccented
from dixitdesk.ui.kit.flow import DOWN
from dixitdesk.ui.kit.layout import Box, Grow, ShowIf, column, middle, narrow, row, wide
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.text import BODY, LEFT, RIGHT, STRONG, TITLE, Text, paint_fitted_text
from dixitdesk.ui.kit.theme import THEME, Tone
from dixitdesk.ui.pieces.banner import Banner
from dixitdesk.ui.tournament.clock_label import TICK_MS, ClockLabel
from dixitdesk.ui.tournament.podium import podium
from dixitdesk.ui.tournament.projector.finalists import finalists
from dixitdesk.ui.tournament.projector.name_list import NameListEntry, PagedNameList

# How long the tables stay up once the clock runs, for those who dawdle.
_TABLES_LINGER_SECONDS = 180
_Names = Mapping[PlayerId, str]


class ProjectorMode(StrEnum):
    """The things that the projector can show."""

    TABLES = "tables"
    STANDINGS = "standings"
    CLOCK = "clock"
    FINALISTS = "finalists"
    PODIUM = "podium"

    def caption(self, language: Language) -> str:
        return {
            ProjectorMode.TABLES: language.translate("Organiser", "Tables"),
            ProjectorMode.STANDINGS: language.translate("Standings", "Standings"),
            ProjectorMode.CLOCK: language.translate("Projector", "Clock"),
            ProjectorMode.FINALISTS: language.translate("Projector", "The finalists"),
            ProjectorMode.PODIUM: language.translate("Projector", "Podium"),
        }[self]


def fitting(state: Tournament, now: datetime) -> ProjectorMode:
    """The mode that suits this moment. The last round's standings would give the podium away."""
    present = state.present_round
    if state.is_over:
        return ProjectorMode.PODIUM
    if present is None:
        return ProjectorMode.TABLES
    if present.final and len(present.used_tables) == 1:
        return ProjectorMode.FINALISTS
    elapsed = present.plan.minutes * 60 - state.clock.left(now)
    if not present.has_results and not (state.clock.has_run and elapsed > _TABLES_LINGER_SECONDS):
        return ProjectorMode.TABLES
    if present.final:
        return ProjectorMode.FINALISTS
    return ProjectorMode.STANDINGS if state.has_results and not state.all_seated else ProjectorMode.CLOCK


@dataclass(frozen=True)
class ProjectorChoices:
    """What the organiser has put on the projector."""

    mode: ProjectorMode
    first_names: bool
    # It shows above every mode.
    message: str
    # How many of the podium's places the room has seen.
    revealed: int


class ProjectorPage(Box):
    """The widget that fills the projector, in one mode."""

    def __init__(
        self, language: Language, tournament_session: TournamentSession, choices: ProjectorChoices
    ) -> None:
        super().__init__(DOWN, gap=0.3)
        state, present = tournament_session.state, tournament_session.state.present_round
        showing, names = choices.mode, state.first_names if choices.first_names else state.names
        self._names: PagedNameList | None = None
        self._pages = Text("", BODY, Tone.SOFT, RIGHT)
        body: QWidget
        self._legend = ""
        if showing is ProjectorMode.PODIUM:
            title, body = state.name, podium(language, tournament_session.standings, names, choices.revealed)
        elif showing is ProjectorMode.FINALISTS and present and present.final:
            # A family's name is a surname.
            clubs = {} if choices.first_names else {each.id: each.group for each in state.players.values()}
            title = f"{showing.caption(language)} · {wording.table_number(language, present.final.number)}"
            body = finalists(present.final, names, clubs)
        elif showing is ProjectorMode.CLOCK:
            title, body = (
                wording.round_name(language, present) if present else state.name,
                _BigClock(tournament_session),
            )
        else:
            if showing is ProjectorMode.TABLES:
                title, entries = _tables(language, tournament_session, names)
            else:
                cut = cut_of(language, state, tournament_session.standings)
                title, self._legend = printouts.standings_title(language, state), cut.legend
                entries = _standings(language, tournament_session, names, cut.after)
            body = self._names = PagedNameList(entries)
            self._names.paged.connect(self._show_page)
        self._name = state.name if title != state.name else ""
        self._foot = Text(self._name, BODY, Tone.SOFT, LEFT)
        timed = bool(present and present.open_tables) and showing is not ProjectorMode.CLOCK
        heading = column(
            ShowIf(wide, Text(title, TITLE, align=LEFT)), ShowIf(narrow, Text(title, STRONG, align=LEFT))
        )
        self.add(
            row(Grow(heading), ClockLabel(tournament_session, TITLE) if timed else None),
            middle(Banner(Text(choices.message, STRONG, Tone.INK))) if choices.message else None,
            Text(wording.time_is_up(language), STRONG, Tone.WARNING)
            if state.is_time_up(tournament_session.now())
            else None,
            Grow(body),
            row(ShowIf(wide, self._foot), Grow(self._pages)),
        )

    def _show_page(self, count: str) -> None:
        has_line = self._names is not None and any(each.ends_group for each in self._names.shown)
        self._foot.setText(self._legend if has_line else self._name)
        self._pages.setText(count)

    def turn_to(self, page: int) -> None:
        if self._names is not None:
            self._names.turn_to(page)


def _tables(
    language: Language, tournament_session: TournamentSession, names: _Names
) -> tuple[str, list[NameListEntry]]:
    """By name, since that is what each person knows."""
    if (present := tournament_session.state.present_round) is None:
        title, tables = (
            language.translate("Projector", "Welcome!"),
            dict.fromkeys(tournament_session.state.active, ""),
        )
    else:
        words = language.translate("Projector", "{round} · Find your table")
        title = words.format(round=wording.round_name(language, present))
        tables = {
            each: wording.table_name(language, table) for table in present.tables for each in table.players
        }
    in_order = sorted(tables, key=lambda player: unaccented(names[player]))
    return title, [NameListEntry("", names[player], tables[player]) for player in in_order]


def _standings(
    language: Language, tournament_session: TournamentSession, names: _Names, cut: frozenset[PlayerId]
) -> list[NameListEntry]:
    return [
        NameListEntry(
            explanations.place_label(each),
            names[each.player],
            explanations.final_note(language, each) or wording.number(language, each.points),
            ends_group=each.player in cut,
        )
        for each in tournament_session.standings
        if each.placings or each.finalist or each.player not in tournament_session.state.out
    ]


class _BigClock(PaintedWidget):
    """The round clock, painted as large as fits."""

    def __init__(self, tournament_session: TournamentSession) -> None:
        super().__init__(least=(8, 3))
        self._tournament_session = tournament_session
        timer = QTimer(self, interval=TICK_MS)
        timer.timeout.connect(self._tick)
        timer.start()
        self._tick()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_fitted_text(
            painter,
            box,
            self.accessibleName(),
            min(box.height() * 0.7, box.width() * 0.26),
            THEME.accent,
            TITLE,
        )

    def _tick(self) -> None:
        if (
            text := self._tournament_session.state.clock.as_text(self._tournament_session.now())
        ) != self.accessibleName():
            self.setAccessibleName(text)
            self.update()
