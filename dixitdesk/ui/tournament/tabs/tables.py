"""The Tables tab."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.people import Rabbit
from dixitdesk.tournament import changes, rematches, wording
from dixitdesk.tournament.draw import final_has_free_seat, tied_at_the_cut
from dixitdesk.tournament.plan import MOST_MINUTES
from dixitdesk.tournament.state import Round, Table
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, TileButton, icon_button
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, row
from dixitdesk.ui.kit.pager import Pager, PageState, grid, named
from dixitdesk.ui.kit.painted_widgets import FixedPicture
from dixitdesk.ui.kit.text import BODY, HEADING, LEFT, RIGHT, SMALL, STRONG, TITLE, Style, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.rabbit import paint_token
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.tournament import table_game
from dixitdesk.ui.tournament.base import Tab, TournamentScreenBase
from dixitdesk.ui.tournament.cell import Cell
from dixitdesk.ui.tournament.clock_label import ClockLabel
from dixitdesk.ui.tournament.player_dialog import open_player
from dixitdesk.ui.tournament.player_picker import choose_player
from dixitdesk.ui.tournament.seating import seat_round, seating_caption
from dixitdesk.ui.tournament.slip_screen import SlipScreen

_A_PAGE, _MOST_NAMED = 6, 6


class TablesTab:
    """The tab that shows a round: its clock, and who sits at each table with which score."""

    def __init__(self, screen: TournamentScreenBase) -> None:
        self._screen, self._paging = screen, PageState()
        # An earlier round that is shown, for as long as the present one stays the same.
        self._shown_round = self._of = 0

    def build(self) -> QWidget:
        language, state = self._screen.language, self._screen.state
        if not state.rounds:
            empty = language.translate("Tables", "The tables appear here once the first round is seated.")
            return Text(empty, HEADING, Tone.SOFT)
        if self._of != len(state.rounds):
            self._shown_round = self._of = len(state.rounds)
        played = state.round(self._shown_round)
        width = 19 if len(played.used_tables) > 2 else 22
        pages = Pager(
            language,
            played.used_tables,
            lambda tables: grid([self._card(played, table) for table in tables], width),
            self._paging,
            size=_A_PAGE,
            words=lambda table: " ".join([str(table.number), *(state.names[each] for each in table.players)]),
        )
        notices = self._notices(played) if played is state.present_round else []
        lines = [Text(each, SMALL, Tone.WARNING) for each in notices]
        if not (lines or state.has_results):
            hint = language.translate(
                "Tables", "Press a table to type in its scores, or to play it in the app."
            )
            lines.append(Text(hint, SMALL, Tone.SOFT))
        if repeats := rematches.summary(language, state, played):
            lines.append(Text(repeats, SMALL, Tone.SOFT))
        return column(self._bar(played), *lines, Grow(pages), gap=0.2)

    def _bar(self, played: Round) -> QWidget:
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
        heading = row(arrows[0], Text(title, HEADING, Tone.ACCENT), arrows[1], gap=0.1, margin=(0.4, 0))
        if played is not state.present_round or not played.open_tables:
            return row(heading, Grow())
        slips = PushButton(
            language.translate("Tables", "Print…"), partial(self._screen.show_tab, Tab.PAPERS, "tab-papers")
        )
        more = PushButton(language.translate("Tables", "More…"), self._offer_more)
        return row(heading, Grow(), self._clock(), row(slips, more, gap=0.2), gap=0.2)

    def _show_round(self, number: int) -> None:
        self._shown_round = number
        self._screen.refresh()

    def _clock(self) -> QWidget:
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
        return row(named(less, "less"), time_left, named(more, "more"), named(toggle, "clock"), gap=0.2)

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

    def _card(self, played: Round, table: Table) -> QWidget:
        language, names = self._screen.language, self._screen.state.names
        title, scores = wording.table_name(language, table), table.scores or {}
        seats = [names[player] for player in table.players]
        if table.scores is None:
            in_app = table_game.game_under_way(
                self._screen.context, self._screen.tournament_session, played, table
            )
            status = language.translate("Tables", "in the app") if in_app else ""
        elif table.short:
            status = language.translate("Standings", "short game")
        else:
            status = language.translate("Tables", "played")
        figures = [wording.number(language, scores[player]) if scores else "" for player in table.players]
        best = wording.number(language, max(scores.values())) if scores else None
        if not scores:
            figures[0] = language.translate("Tables", "begins")
        content = column(
            row(
                Grow(Text(title, HEADING, Tone.ACCENT, LEFT)),
                Text(status, SMALL, Tone.SOFT) if status else None,
            ),
            *(
                _seat_line(rabbit, name, figure, STRONG if scores else SMALL, won=figure == best)
                for rabbit, name, figure in zip(Rabbit, seats, figures, strict=False)
            ),
            Grow(),
            gap=0.25,
            margin=(1.1, 0.8),
        )
        card = TileButton(title, partial(self._open_table, played, table), content)
        spoken = [f"{name} {figure}".strip() for name, figure in zip(seats, figures, strict=True)]
        card.setAccessibleDescription(", ".join(filter(None, [status, *spoken])))
        return named(card, f"table-{table.number}")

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
            wording.ending(language, played.plan),
            rematches.at_table(language, screen.state, played, table),
        ]
        screen.offer(title, "\n".join(filter(None, about)), replies, gold=True)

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


def _seat_line(rabbit: Rabbit, name: str, figure: str, style: Style, *, won: bool) -> QWidget:
    """With the rabbit that this seat gets in the app."""
    return row(
        FixedPicture(partial(paint_token, rabbit=rabbit), 1.3, 1.3),
        Grow(Cell(name, STRONG if won else BODY, Tone.PLAIN, 6, LEFT)),
        Text(figure, style, Tone.ACCENT if won else Tone.SOFT, RIGHT) if figure else None,
    )
