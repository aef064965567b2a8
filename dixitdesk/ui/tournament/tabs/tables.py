"""The Tables tab."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.tournament import changes, rematches, wording
from dixitdesk.tournament.draw import final_has_free_seat, tied_at_the_cut
from dixitdesk.tournament.plan import MOST_MINUTES
from dixitdesk.tournament.state import Round, Table
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, icon_button
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, named, row
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import HEADING, LEFT, SMALL, STRONG, TITLE, Text
from dixitdesk.ui.kit.theme import TARGET, Tone
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.tournament import table_game
from dixitdesk.ui.tournament.base import Tab, TournamentScreenBase
from dixitdesk.ui.tournament.clock_label import ClockLabel
from dixitdesk.ui.tournament.player_dialog import open_player
from dixitdesk.ui.tournament.player_picker import choose_player
from dixitdesk.ui.tournament.seating import seat_round, seating_caption
from dixitdesk.ui.tournament.slip_screen import SlipScreen
from dixitdesk.ui.tournament.tabs.table_columns import seats_line, table_columns
from dixitdesk.ui.tournament.views.model import RowModel, TableState
from dixitdesk.ui.tournament.views.search import TableSearch
from dixitdesk.ui.tournament.views.table import DataTable

_MOST_NAMED, _MOST_NUMBERED, _NAMES_A_LINE = 6, 20, 3


class TablesTab:
    """The tab that shows a round: its clock, the slips still out, and a row for each table."""

    def __init__(self, screen: TournamentScreenBase) -> None:
        self._screen, self._table_state = screen, TableState(sort_column=0)
        # An earlier round that is shown, for as long as the present one stays the same.
        self._shown_round = self._of = 0

    def build(self) -> QWidget:
        screen, language, state = self._screen, self._screen.language, self._screen.state
        if not state.rounds:
            empty = language.translate("Tables", "The tables appear here once the first round is seated.")
            return Text(empty, HEADING, Tone.SOFT)
        if self._of != len(state.rounds):
            self._shown_round = self._of = len(state.rounds)
            self._table_state = TableState(sort_column=0)
        played = state.round(self._shown_round)

        def open_table(number: int) -> None:
            self._open_table(played, played.table(number))

        numbers = [table.number for table in played.used_tables]
        repeats = rematches.counts(state, played)
        model = RowModel(table_columns(screen, played, repeats), numbers, self._table_state)
        table = DataTable(wording.round_name(language, played), model, open_table)
        table.most_lines = max((len(each.players) for each in played.tables), default=0) // _NAMES_A_LINE + 1
        table.stands_out = lambda number: played.has_results and played.table(number).is_open
        search = TableSearch(language.translate("Organiser", "Find a name"), table, open_table)
        is_on = played is state.present_round and bool(played.open_tables)
        side = column(
            self._heading(played),
            *(self._clock() if is_on else ()),
            Grow(
                Scroller(
                    column(*self._news(played, sum(repeats.values())), Grow(), gap=0.3, margin=(0.3, 0.2))
                )
            ),
            named(search, "search"),
            self._tools() if is_on else None,
            gap=0.1,
            width=16,
        )
        return row(side, Grow(column(Grow(named(table, "tables")), least=20)), gap=0.4)

    def _heading(self, played: Round) -> QWidget:
        language, state = self._screen.language, self._screen.state
        title = wording.round_name(language, played)
        if state.plan is not None and played.number <= state.plan.rounds:
            words = language.translate("Tables", "Round {number} of {rounds}")
            title = words.format(number=played.number, rounds=state.plan.rounds)
        if state.plan is not None and state.plan.other_games:
            title += f" · {played.plan.game_name}"
        arrows = []
        for step, icon, name in (
            (-1, Icon.LEFT, language.translate("Tables", "Previous round")),
            (1, Icon.RIGHT, language.translate("Tables", "Next round")),
        ):
            arrow = icon_button(icon, name, partial(self._show_round, played.number + step), ButtonStyle.BARE)
            arrow.setEnabled(1 <= played.number + step <= len(state.rounds))
            arrows.append(named(arrow, f"round{step:+}") if len(state.rounds) > 1 else None)
        return row(arrows[0], Grow(Text(title, HEADING, Tone.ACCENT, height=TARGET)), arrows[1], gap=0.1)

    def _news(self, played: Round, repeats: int) -> list[Text]:
        language, state = self._screen.language, self._screen.state
        out = [str(table.number) for table in played.open_tables]
        progress = language.translate("Tables", "All slips are in")
        if out:
            progress = language.translate("Slip", "%n slip(s) to go", "", len(out))
        lines = [Text(progress, STRONG, Tone.ACCENT, LEFT)]
        if out and played.has_results:
            numbers = ", ".join(out[:_MOST_NUMBERED] + ["…"] * (len(out) > _MOST_NUMBERED))
            words = language.translate("Tables", "From table(s) {numbers}", "", len(out))
            lines.append(Text(words.format(numbers=numbers), SMALL, align=LEFT))
        notices = self._notices(played) if played is state.present_round else []
        lines += [Text(each, SMALL, Tone.WARNING, LEFT) for each in notices]
        if not (notices or state.has_results):
            hint = language.translate(
                "Tables", "Press a table to type in its scores, or to play it in the app."
            )
            lines.append(Text(hint, SMALL, Tone.SOFT, LEFT))
        if repeats:
            again = language.translate("Tables", "%n pair(s) meet again", "", repeats)
            lines.append(Text(again, SMALL, Tone.SOFT, LEFT))
        return lines

    def _tools(self) -> QWidget:
        language = self._screen.language
        papers = partial(self._screen.show_tab, Tab.PAPERS, "tab-papers")
        return row(
            Grow(PushButton(language.translate("Tables", "Print…"), papers)),
            Grow(PushButton(language.translate("Tables", "More…"), self._offer_more)),
            gap=0,
        )

    def _show_round(self, number: int) -> None:
        self._shown_round = number
        self._screen.refresh()

    def _clock(self) -> list[QWidget]:
        screen, language, reading = self._screen, self._screen.language, self._screen.state.clock
        time_left = ClockLabel(screen.tournament_session, TITLE)
        if reading.running_since is None:
            caption = (
                language.translate("Tables", "Resume")
                if reading.has_run
                else language.translate("Tables", "Start")
            )
            toggle = PushButton(caption, partial(screen.make, changes.StartClock()), icon=Icon.PLAY)
        else:
            toggle = PushButton(
                language.translate("Tables", "Pause"), partial(screen.make, changes.PauseClock())
            )
        toggle.setAccessibleDescription(language.translate("Tables", "The round’s clock"))
        less = icon_button(
            Icon.MINUS, language.translate("Tables", "One minute less"), partial(self._add_time, -60)
        )
        more = icon_button(
            Icon.PLUS, language.translate("Tables", "One minute more"), partial(self._add_time, 60)
        )
        less.repeats = more.repeats = True
        return [
            row(named(less, "less"), Grow(time_left), named(more, "more"), gap=0.2),
            named(toggle, "clock"),
        ]

    def _add_time(self, seconds: int) -> None:
        left = round(self._screen.state.clock.left(self._screen.tournament_session.now())) + seconds
        self._screen.make(changes.SetClock(min(max(left, 0), MOST_MINUTES * 60)))

    def _notices(self, played: Round) -> list[str]:
        language, state = self._screen.language, self._screen.state
        if not played.open_tables:
            return []
        notices = (
            [wording.time_is_up(language)] if state.clock.is_up(self._screen.tournament_session.now()) else []
        )
        if played.outdated and not played.has_results:
            notices.append(
                language.translate("Tables", "The standings have changed since this round was seated.")
            )
        sizes = [len(table.players) for table in played.open_tables if table.gives_points]
        if small := next(
            (each for each in played.open_tables if len(each.players) < played.plan.seats[0]), None
        ):
            words = language.translate("Tables", "Table {number} has too few players for these rules.")
            notices.append(words.format(number=small.number))
        elif sizes and max(sizes) - min(sizes) > 1:
            notices.append(
                language.translate("Tables", "The tables are uneven: move a player, or seat them again.")
            )
        if waiting := state.waiting():
            notices.append(
                language.translate("Tables", "Without a seat: {names}").format(names=self._some(waiting))
            )
        if final_has_free_seat(state):
            notices.append(
                language.translate("Tables", "A seat in the final is free for the next in the standings.")
            )
        if tied := tied_at_the_cut(state):
            words = language.translate(
                "Tables", "A true tie for a seat in the final, decided by lot: {names}"
            )
            notices.append(words.format(names=self._some(tied)))
        return notices

    def _some(self, players: Sequence[str]) -> str:
        names = [self._screen.state.names[player] for player in players[:_MOST_NAMED]]
        return ", ".join(names + ["…"] * (len(players) > _MOST_NAMED))

    def _open_table(self, played: Round, table: Table) -> None:
        screen, language = self._screen, self._screen.language

        def type_in() -> None:
            screen.context.stack.push(SlipScreen(screen, played.number, table.number))

        if table.is_open:
            read_in = partial(table_game.ask_for_game, screen, played, table)
            replies = [
                DialogButton(language.translate("Tables", "Type in the scores"), type_in),
                *table_game.ways_to_play(screen, played, table),
                DialogButton(language.translate("Tables", "Read in an exported game"), read_in),
            ]
        else:
            clear = partial(screen.make, changes.ClearScore(played.number, table.number))
            replies = [
                DialogButton(language.translate("Tables", "Correct the scores"), type_in),
                DialogButton(language.translate("Tables", "Clear the result"), clear, Icon.BIN),
            ]
        who = partial(choose_player, screen, language.translate("Tables", "Which player?"), table.players)
        replies.append(
            DialogButton(
                language.translate("Tables", "One of the players…"), lambda: who(partial(open_player, screen))
            )
        )
        title = wording.where(language, played.number, table.number)
        about = [
            seats_line(language, screen.state, table),
            wording.ending(language, played.plan),
            rematches.at_table(language, screen.state, played, table),
        ]
        screen.offer(title, "\n".join(filter(None, about)), replies, gold=True, width=40)

    def _offer_more(self) -> None:
        screen, language, present = self._screen, self._screen.language, self._screen.state.rounds[-1]
        restart = partial(screen.make, changes.SetClock(present.plan.minutes * 60))
        replies = [
            DialogButton(
                language.translate("Tables", "Type in the scores"),
                lambda: screen.context.stack.push(SlipScreen(screen, present.number)),
            ),
            DialogButton(
                language.translate("Tables", "Read in an exported game"),
                partial(table_game.ask_for_game, screen, present),
            ),
            DialogButton(language.translate("Tables", "Put the clock back to the start"), restart),
        ]
        if not screen.state.all_seated:
            early = language.translate("Tables", "{action}, without waiting").format(
                action=seating_caption(screen)
            )
            replies.append(DialogButton(early, partial(seat_round, screen)))
        screen.offer(wording.round_name(language, present), "", replies)
