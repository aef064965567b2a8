"""The screen for typing in a score slip."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import Refusal
from dixitdesk.refusals import explain
from dixitdesk.session.tournament_games import Reported
from dixitdesk.storage.data_files import data_file
from dixitdesk.tournament import wording
from dixitdesk.tournament.attendance import no_show
from dixitdesk.tournament.changes import Score
from dixitdesk.tournament.refusals import TournamentCode
from dixitdesk.tournament.state import Round, Table
from dixitdesk.tournament.totals import score_warning
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, Switch
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.layout import Grow, Panel, column, middle, named, row
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import BODY, HEADING, LEFT, SMALL, STRONG, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.tournament.base import Tab, TournamentScreenBase
from dixitdesk.ui.tournament.number_field import NumberField
from dixitdesk.ui.tournament.player_picker import choose_player

_ONE_COLUMN = 8


class SlipScreen(Screen):
    """A form for a table's number and then each score in the slip's order, with Enter after each.

    Without a table, it asks for the number first, since slips come back in any order.
    It asks for the last slip's too: typed by habit, the number would otherwise become the first score.
    """

    def __init__(
        self,
        screen: TournamentScreenBase,
        round_number: int,
        table: int | None = None,
        reported: Reported | None = None,
    ) -> None:
        super().__init__(screen.context)
        self._screen, self._round_number = screen, round_number
        self._saved = ""
        self._turn_to(table)
        if reported is not None:
            screen.typed_scores |= {
                (round_number, each): str(score) for each, score in reported.scores.items()
            }
            self._short = reported.short

    @property
    def _round(self) -> Round:
        return self._screen.state.round(self._round_number)

    @property
    def _table(self) -> Table:
        return self._round.table(self._number)

    def wants(self, path: Path) -> bool:
        return self._screen.wants(path)

    def take_files(self, paths: Sequence[Path]) -> None:
        self.context.stack.pop()
        self._screen.take_files(paths)

    def build(self) -> QWidget:
        language, table = self.language, self._table
        self._fields = [self._score_field(seat, player) for seat, player in enumerate(table.players)]
        self._notes: dict[Field | None, Text] = {}
        lines = [
            column(
                row(
                    Grow(Text(f"{seat}.  {field.accessibleName()}", STRONG, align=LEFT)), row(field, width=6)
                ),
                self._note_for(field),
                gap=0,
            )
            for seat, field in enumerate(self._fields, 1)
        ]
        half = len(lines) if len(lines) <= _ONE_COLUMN else -(-len(lines) // 2)
        halves = [column(*part, Grow(), gap=0, least=16) for part in (lines[:half], lines[half:]) if part]
        slip = Panel(Grow(Scroller(row(*map(Grow, halves), gap=1))), least=20)
        self._save = PushButton(
            language.translate("Slip", "Save the scores"), self._submit, ButtonStyle.PRIMARY
        )
        side = self._side()
        if not self._asks_number:
            self.first_focus = self._fields[0] if self._fields else None
        when = wording.round_at(language, self._round, table)
        title = f"{when} · {wording.table_number(language, table.number)}"
        body = middle(row(side, Grow(slip), gap=0.6, width=54 if len(halves) > 1 else 43))
        return self.framed(title, body, middle(named(self._save, "save")))

    def _side(self) -> QWidget:
        language, table = self.language, self._table
        caption = language.translate("Organiser", "Table number")
        self.first_focus = self._number_field = number = NumberField(
            caption, str(table.number), lambda _: self._go_to_table(self._number_field.text())
        )
        self._short_switch = Switch(
            language.translate("Slip", "Time was called: a short game"),
            on=self._short,
            on_change=self._set_short,
        )
        absent = PushButton(language.translate("Slip", "Someone did not play"), self._ask_who_is_absent)
        advice = language.translate("Slip", "Press Enter after each number. The * key marks a short game.")
        if table.scores is not None:
            advice = language.translate(
                "Slip", "This table has a result. Saving corrects it, and the standings."
            )
        waiting = language.translate("Slip", "%n slip(s) to go", "", len(self._round.open_tables))
        return Panel(
            row(Grow(Text(caption, HEADING, Tone.ACCENT, LEFT)), row(named(number, "table"), width=5)),
            Text(advice, SMALL, Tone.SOFT, LEFT),
            self._short_switch,
            self._note_for(None),
            Grow(),
            Text(self._saved, SMALL, Tone.SOFT, LEFT) if self._saved else None,
            Text(waiting, SMALL, Tone.SOFT, LEFT) if self._round.open_tables else None,
            absent,
            gap=0.3,
            width=19,
        )

    def _note_for(self, field: Field | None) -> Text:
        """Where a problem shows: under its score or, with None, beside the slip."""
        note = self._notes[field] = Text("", BODY, Tone.WARNING, LEFT)
        note.hide()
        return note

    def _score_field(self, seat: int, player: PlayerId) -> NumberField:
        screen, key, stored = self._screen, (self._round_number, player), self._table.scores
        text = screen.typed_scores.get(key, "" if stored is None else str(stored[player]))
        field = NumberField(
            screen.state.names[player],
            text,
            partial(self._after, seat),
            signed=self._round.plan.game_rules.negative_scores,
            on_star=lambda: self._short_switch.toggle(),
        )
        field.setObjectName(f"score-{player}")
        field.textChanged.connect(partial(self._typed, key))
        return field

    def _turn_to(self, table: int | None) -> None:
        self._asks_number = table is None
        self._number = table or self._round.open_tables[0].number
        self._short = self._table.short
        if self._table.scores is not None:
            # A correction starts from what counts, and not from one that was given up.
            self._forget_typed()
        # Whether the organiser has been told that these scores are unlikely.
        self._warned = False

    def _go_to_table(self, text: str) -> None:
        if (
            not text
            or not 1 <= int(text) <= len(self._round.tables)
            or not self._round.table(int(text)).players
        ):
            self._complain(
                explain(Refusal(TournamentCode.NO_SUCH_TABLE, table=text or "?"), self.language),
                self._number_field,
            )
            return
        if int(text) != self._number:
            self._turn_to(int(text))
        self._asks_number = False
        self.refresh(f"score-{self._table.players[0]}")

    def _typed(self, key: tuple[int, PlayerId], text: str) -> None:
        self._screen.typed_scores[key] = text
        self._calm()

    def _set_short(self, short: bool) -> None:
        self._short = short
        self._calm()

    def _calm(self) -> None:
        self._warned = False
        for note in self._notes.values():
            note.set_or_hide("")
        self._save.relabel(self.language.translate("Slip", "Save the scores"))
        for field in self._fields:
            field.set_problem("")

    def _after(self, seat: int, enter: QKeyEvent) -> None:
        if self._fields[seat].number is None:
            self._ask_for(self._fields[seat])
        elif seat + 1 < len(self._fields):
            self._fields[seat + 1].setFocus(Qt.FocusReason.TabFocusReason)
        elif self._warned:
            # Overruling a warning takes the button, so that Enter by habit does not.
            self._save.setFocus()
        else:
            # By way of the button, so that the next screen's primary one ignores a repeated Enter.
            self._save.keyPressEvent(enter)

    def _submit(self) -> None:
        language, table = self.language, self._table
        if blank := next((field for field in self._fields if field.number is None), None):
            self._ask_for(blank)
            return
        scores = {
            player: field.number or 0 for player, field in zip(table.players, self._fields, strict=True)
        }
        change = Score(self._round_number, table.number, scores, self._short)
        try:
            self._screen.tournament_session.check(change)
            likely = self._round.plan.game_rules.likely_scores(len(scores), data_file)
        except Refusal as refusal:
            self._complain(explain(refusal, language))
            return
        if (scores, self._short) == (table.scores, table.short):
            self._go_on(corrected=True)
        elif not self._warned and (found := score_warning(likely, list(scores.values()), short=self._short)):
            field = self._fields[found.seat or 0]
            self._complain(wording.warning_line(language, found, field.accessibleName()), field)
            self._warned = True
            self._save.relabel(language.translate("Slip", "The slip is right: save"))
        else:
            self._screen.make(change, then=partial(self._go_on, corrected=table.scores is not None))

    def _go_on(self, *, corrected: bool) -> None:
        screen = self._screen
        self._forget_typed()
        if corrected or not self._round.open_tables:
            if not any(screen.state.open_tables()):
                screen.tab = Tab.STANDINGS
            self.context.stack.pop()
            return
        self._saved = self.language.translate("Slip", "Saved: {result}").format(result=screen.last_change())
        self._turn_to(None)
        self.refresh("table")

    def _forget_typed(self) -> None:
        for player in self._table.players:
            self._screen.typed_scores.pop((self._round_number, player), None)

    def _ask_for(self, blank: Field) -> None:
        missing = self.language.translate("Slip", "Type a score for {name}.")
        self._complain(missing.format(name=blank.accessibleName()), blank)

    def _complain(self, problem: str, field: Field | None = None) -> None:
        self._notes.get(field, self._notes[None]).set_or_hide(problem)
        announce(self, problem)
        if field is not None:
            field.set_problem(problem)
            field.setFocus()
            field.selectAll()

    def _ask_who_is_absent(self) -> None:
        def take_off(player: PlayerId) -> None:
            self._screen.make(no_show(self._screen.state, player, self._round_number), then=go_on)

        def go_on() -> None:
            if self._table.players:
                self.refresh()
            else:
                self.context.stack.pop()

        choose_player(
            self._screen,
            self.language.translate("Organiser", "Who is not here?"),
            self._table.players,
            take_off,
        )
