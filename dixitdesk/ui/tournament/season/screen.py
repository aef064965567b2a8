"""The screen of a season."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from dixitdesk.refusals import explain
from dixitdesk.session.season import SeasonSession
from dixitdesk.session.tournament import TournamentSession
from dixitdesk.storage.tournaments.tournament_file import SUFFIX, read_tournament
from dixitdesk.tournament import wording
from dixitdesk.tournament.export.season_results import how_a_season_counts, season_results, season_title
from dixitdesk.tournament.season.league import SeasonStanding
from dixitdesk.tournament.season.next_evening import next_name
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, TileButton, icon_button
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, named, row
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import BODY, HEADING, LEFT, RIGHT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.shell.file_dialogs import ask_for_file
from dixitdesk.ui.shell.text_prompt import TextPrompt
from dixitdesk.ui.tournament.player_picker import choose
from dixitdesk.ui.tournament.publishing import ways_to_publish
from dixitdesk.ui.tournament.screen import TournamentScreen
from dixitdesk.ui.tournament.season.base import SeasonScreenBase
from dixitdesk.ui.tournament.season.member_dialog import open_member
from dixitdesk.ui.tournament.season.settings import SeasonSettingsDialog
from dixitdesk.ui.tournament.views.columns import place_and_name
from dixitdesk.ui.tournament.views.model import RowModel, TableColumn, TableState
from dixitdesk.ui.tournament.views.table import DataTable

_ROWS_ABOVE = 3


class SeasonScreen(SeasonScreenBase):
    """A season's standings beside its evenings, with the next evening as the next step."""

    def __init__(self, context: AppContext, season_session: SeasonSession) -> None:
        super().__init__(context, season_session)
        self._store, self._table_state = season_session.store.tournaments, TableState()
        # The evening that was last opened from here.
        self._opened: TournamentSession | None = None

    def commands(self) -> dict[Command, Action]:
        return {
            **super().commands(),
            Command.UNDO: self._undo,
            Command.OPEN: self._ask_for_file,
            Command.EXPORT: self._publish,
        }

    def wants(self, path: Path) -> bool:
        return path.suffix.lower() == SUFFIX

    def take_files(self, paths: Sequence[Path]) -> None:
        for path in paths:
            self.make(partial(self._add_file, path))

    def build(self) -> QWidget:
        if self._opened is not None:
            self.season_session.follow(self._opened)
        return self.framed(
            self.season.name, row(Grow(self._standings()), self._evenings(), gap=0.8), self._footer()
        )

    def _standings(self) -> QWidget:
        language, session = self.language, self.season_session
        if not session.standings:
            about = language.translate("Season", "A season adds up your tournaments, evening by evening.")
            how = language.translate(
                "Season", "Members are recognised by name, and ranked from the first result on."
            )
            return column(Grow(), Text(about, HEADING), Text(how, BODY, Tone.SOFT), Grow(), least=20)
        title = season_title(language, sum(state.has_results for state in session.evenings.values()))
        self._follow_current_member()
        model = RowModel(self._columns(), session.standings, self._table_state)
        table = DataTable(title, model, partial(open_member, self))
        hint = language.translate("Season", "Press a member to mend a wrong match.")
        return column(
            Text(title, HEADING, Tone.ACCENT, LEFT),
            Grow(named(table, "season-standings")),
            Text(" ".join([*how_a_season_counts(language, self.season)[:-1], hint]), SMALL, Tone.SOFT, LEFT),
            gap=0.2,
            least=20,
        )

    def _follow_current_member(self) -> None:
        """Someone whose results were just joined may now stand far from where they were."""
        kept, ranked = self._table_state, self.season_session.standings
        if isinstance(kept.current, SeasonStanding) and kept.current.place == 1:
            # The highlight begins there. Following a former leader would scroll the new one out of sight.
            kept.current = None
        if isinstance(kept.current, SeasonStanding) and kept.current not in ranked:
            appearance = kept.current.member.appearances[0]
            row_number = next(
                (n for n, each in enumerate(ranked) if appearance in each.member.appearances), 0
            )
            kept.current, kept.sort_column = ranked[row_number], None
            kept.scrolled = (0, max(row_number - _ROWS_ABOVE, 0))

    def _columns(self) -> list[TableColumn[SeasonStanding]]:
        language = self.language

        def of_evening(number: int, evening: int) -> TableColumn[SeasonStanding]:
            def text(each: SeasonStanding) -> str:
                points = (
                    wording.number(language, each.results[evening].points) if evening in each.results else ""
                )
                return f"({points})" if evening in each.dropped else points

            return TableColumn(
                str(number),
                text,
                lambda each: (0, each.results[evening].place) if evening in each.results else (1, 0),
                RIGHT,
                lambda each: Tone.SOFT if evening in each.dropped else Tone.PLAIN,
            )

        columns: list[TableColumn[SeasonStanding]] = [
            *place_and_name(language),
            TableColumn(
                language.translate("Printing", "Club or family"),
                lambda each: each.member.latest.group,
                tone=lambda _: Tone.SOFT,
                widest=9,
            ),
            TableColumn(
                language.translate("Printing", "Points"),
                lambda each: wording.number(language, each.points),
                lambda each: -each.points,
                RIGHT,
                bold=True,
            ),
        ]
        if not any(each.member.latest.group for each in self.season_session.standings):
            del columns[2]
        return columns + [of_evening(*each) for each in enumerate(self.season_session.evenings, 1)]

    def _evenings(self) -> QWidget:
        language, session = self.language, self.season_session
        lines = [
            self._evening_line(
                evening,
                f"{number}. {state.name}",
                "" if state.is_over else language.translate("Season", "Not finished"),
            )
            for number, (evening, state) in enumerate(session.evenings.items(), 1)
        ]
        for evening, refusal in session.unreadable.items():
            lines.append(
                self._evening_line(
                    evening, language.translate("SavedGames", "Cannot be read"), explain(refusal, language)
                )
            )
        add = PushButton(
            language.translate("Season", "Add a tournament…"),
            self._ask_which_to_add,
            ButtonStyle.BARE,
            Icon.PLUS,
        )
        return column(
            Text(language.translate("Season", "Evenings"), HEADING, Tone.ACCENT, LEFT),
            Grow(Scroller(column(*lines, named(add, "add-evening"), Grow(), gap=0))),
            gap=0.2,
            width=16,
        )

    def _evening_line(self, evening: int, name: str, note: str) -> QWidget:
        words = column(
            Text(name, align=LEFT),
            Text(note, SMALL, Tone.SOFT, LEFT) if note else None,
            gap=0,
            margin=(0.9, 0.6),
        )
        tile = TileButton(name, partial(self._resume, evening), words)
        tile.setAccessibleDescription(note)
        without = replace(
            self.season, evenings=tuple(each for each in self.season.evenings if each != evening)
        )
        caption = self.language.translate("Season", "Take {name} out of the season").format(
            name=self.language.quoted(name)
        )
        take_out = icon_button(Icon.CLOSE, caption, partial(self.change, without), ButtonStyle.BARE)
        return row(Grow(named(tile, f"evening-{evening}")), take_out, gap=0)

    def _footer(self) -> QWidget:
        language, session = self.language, self.season_session
        last = next(reversed(session.evenings), None)
        caption = language.translate("Season", "The first evening")
        if last is not None:
            caption = language.translate("Season", "New evening like the last")
        steps = [DialogButton(caption, self._ask_name)]
        if last is not None and not session.evenings[last].is_over:
            steps.append(
                DialogButton(language.translate("Tournaments", "Continue"), partial(self._resume, last))
            )
        self.first_focus = primary = PushButton(steps[-1].caption, steps[-1].action, ButtonStyle.PRIMARY)
        undo = (
            PushButton(language.translate("Organiser", "Undo"), self._undo, ButtonStyle.BARE, Icon.UNDO)
            if session.can_undo
            else None
        )
        settings = PushButton(
            language.translate("Season", "Name and counting"),
            lambda: self.context.stack.open_overlay(SeasonSettingsDialog(self)),
        )
        return row(
            undo,
            Grow(),
            named(settings, "season-settings"),
            named(PushButton(language.translate("Season", "Publish…"), self._publish), "publish")
            if session.standings
            else None,
            *(PushButton(step.caption, step.action) for step in steps[:-1]),
            named(primary, "next-evening"),
            gap=0.3,
        )

    def _undo(self) -> None:
        if self.season_session.can_undo:
            self.make(self.season_session.undo)

    def _publish(self) -> None:
        session = self.season_session
        gather = partial(season_results, self.language, self.season, session.evenings, session.standings)
        self.offer(self.season.name, "", ways_to_publish(self.context, gather))

    def _ask_name(self) -> None:
        language, session = self.language, self.season_session
        created: list[TournamentSession] = []
        alike = language.translate(
            "Season", "It starts with the last plan, and with all members on the list to check in."
        )
        self.context.stack.open_overlay(
            TextPrompt(
                language,
                language.translate("Season", "The evening’s name"),
                alike if session.evenings else "",
                next_name(self.season, session.evenings),
                accept=lambda name: created.append(session.new_evening(name)),
                then=lambda: self._enter(created.pop()),
            )
        )

    def _resume(self, evening: int) -> None:
        with self.context.messages.reporting(
            self.language.translate("Tournaments", "The tournament cannot be opened")
        ):
            self._enter(TournamentSession.resume(self._store, evening))

    def _enter(self, evening: TournamentSession) -> None:
        self._opened = evening
        self.context.stack.push(TournamentScreen(self.context, evening))

    def _ask_which_to_add(self) -> None:
        language, actions = self.language, dict[str, Action]()
        with self.context.messages.reporting(language.translate("Organiser", "That change was not made")):
            for listed in self._store.listed():
                if listed.outline and listed.id not in self.season.evenings:
                    when = QDateTime.fromSecsSinceEpoch(int(listed.changed_at))
                    caption = f"{listed.outline.name} · {QLocale(language.code).toString(when, 'd MMM yyyy')}"
                    caption += f" ({len(actions) + 1})" * (caption in actions)
                    actions[caption] = partial(self.make, partial(self.season_session.add, listed.id))
            actions[Command.OPEN.caption(language)] = self._ask_for_file
            choose(self, language.translate("Season", "Which tournament?"), actions)

    def _ask_for_file(self) -> None:
        kind = self.language.translate("Tournaments", "Tournaments")
        ask_for_file(self.context, kind, [SUFFIX], lambda path: self.take_files([path]))

    def _add_file(self, path: Path) -> None:
        self.season_session.add(self._store.add(read_tournament(path)))
