"""Setting up a game of Dixit: who plays, and for how long."""

from collections.abc import Mapping
from functools import partial

import msgspec
from PySide6.QtWidgets import QWidget

from dixitdesk.decks.deck import CARD_BACK
from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import Refusal
from dixitdesk.games.dixit.duration import likely_minutes
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import HIGHEST_TARGET, MOST_TELLS, Options
from dixitdesk.games.dixit.rule_sets import rule_set
from dixitdesk.refusals import explain
from dixitdesk.ui.dixit.deck_choice import DeckChoice
from dixitdesk.ui.dixit.plan import Length, Plan
from dixitdesk.ui.kit.buttons import Choice, Pill, Switch, choices
from dixitdesk.ui.kit.fields import Stepper
from dixitdesk.ui.kit.layout import Grow, Panel, Scroller, column, row
from dixitdesk.ui.kit.text import HEADING, LEFT, SMALL, Ornament, Text
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.pieces.spreads import paint_trio
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.pickers import picker
from dixitdesk.ui.shell.roster import Seat
from dixitdesk.ui.shell.setup import Setup


class DixitSetup(Setup[Plan]):
    def __init__(self, desk: Desk) -> None:
        self._rules = rule_set("classic")
        super().__init__(desk, DIXIT, Plan, self._rules.fewest_players)
        self._decks = DeckChoice(self, self.plan)
        self._volunteer: Seat | None = None
        self._lengths: dict[Length, Choice] = {}

    def check_count(self, players: int) -> None:
        self._rules.check_players(players)

    def options(self, seats: Mapping[PlayerId, Seat]) -> Options:
        volunteer = next((player for player, seat in seats.items() if seat is self._volunteer), None)
        options = self.plan.options(self.plan.length, self._decks.dealt()).fitted(len(seats))
        return msgspec.structs.replace(options, first_storyteller=volunteer)

    def game_panel(self) -> QWidget:
        language = self.language
        self._decks.reload()
        captions = {
            Length.SHORT: language.translate("DixitSetup", "Short"),
            Length.CLASSIC: language.translate("DixitSetup", "Classic"),
            Length.CUSTOM: language.translate("DixitSetup", "Custom"),
        }
        for length, caption in captions.items():
            choose = partial(self._change, "length", length)
            self._lengths[length] = Choice(
                caption, chosen=length is self.plan.length, on_chosen=choose, detail_lines=3
            )
            self._lengths[length].setObjectName(length)
        self._describe_lengths()
        parts = column(
            row(*(Grow(choice) for choice in self._lengths.values()), gap=0.1),
            self._custom_options() if self.plan.length is Length.CUSTOM else None,
            self._first_storyteller(),
            self._decks.build(),
            self._deck_note(),
            Grow(Ornament(partial(paint_trio, images=[CARD_BACK] * 3))),
            gap=0.3,
        )
        return Panel(
            Text(language.translate("DixitSetup", "How long?"), HEADING, THEME.gold, LEFT),
            Grow(Scroller(parts)),
        )

    def _describe_lengths(self) -> None:
        language, players = self.language, len(self.roster.seats)
        aims = {
            Length.SHORT: language.translate("DixitSetup", "Everyone tells twice"),
            Length.CLASSIC: language.translate("DixitSetup", "First to reach 30 points"),
            Length.CUSTOM: language.translate("DixitSetup", "Choose your own ending"),
        }
        for length, choice in self._lengths.items():
            minutes = likely_minutes(self._options(length).fitted(players), players)
            duration = language.translate("DixitSetup", "about {minutes} min").format(minutes=minutes)
            choice.set_detail(f"{aims[length]}\n{duration}")

    def _custom_options(self) -> QWidget:
        language, plan = self.language, self.plan
        endings = {
            False: language.translate("DixitSetup", "To a score"),
            True: language.translate("DixitSetup", "By turns"),
        }
        caption, field, highest = (
            language.translate("DixitSetup", "Points to reach"),
            "target",
            HIGHEST_TARGET,
        )
        if plan.ends_by_tells:
            caption, field, highest = (
                language.translate("DixitSetup", "Clues per player"),
                "tells",
                MOST_TELLS,
            )
        forced = plan.ends_by_tells or self._runs_out()
        reshuffle = Switch(
            language.translate("DixitSetup", "Reshuffle when the pile runs out"),
            on=plan.reshuffle or forced,
            on_change=partial(self._adjust, "reshuffle"),
        )
        reshuffle.setEnabled(not forced)
        return column(
            choices("ending", endings, plan.ends_by_tells, partial(self._change, "ends_by_tells")),
            Stepper(
                language, caption, getattr(plan, field), range(1, highest + 1), partial(self._adjust, field)
            ),
            reshuffle,
            Switch(
                language.translate("DixitSetup", "Break a tie with a deciding turn"),
                on=plan.deciding_turn,
                on_change=partial(self._adjust, "deciding_turn"),
            ),
            gap=0,
        )

    def _first_storyteller(self) -> QWidget:
        language, roster = self.language, self.roster
        question = language.translate("DixitSetup", "Who tells first?")

        def captions() -> dict[Seat | None, str]:
            lots = language.translate("DixitSetup", "Draw lots")
            return {seat: roster.label(seat) if seat else lots for seat in (None, *roster.seats)}

        def choose(seat: Seat | None) -> None:
            self._volunteer = seat
            self.refresh()

        def ask() -> None:
            self.desk.stage.open_overlay(picker(question, captions(), self._volunteer, choose))

        if self._volunteer not in roster.seats:
            self._volunteer = None
        button = Pill(captions()[self._volunteer], ask)
        button.setObjectName("first-storyteller")
        button.setAccessibleDescription(question)
        return row(Grow(Text(question, align=LEFT)), button)

    def _deck_note(self) -> QWidget | None:
        try:
            self._rules.check_deck(len(self.roster.seats), len(self._decks.cards))
        except Refusal as refusal:
            return Text(explain(refusal, self.language), SMALL, THEME.warning, LEFT)
        if not self._runs_out():
            return None
        note = self.language.translate(
            "DixitSetup",
            "With {cards} cards, the pile would run out before everyone has "
            "told twice, so played cards are reshuffled.",
        )
        return Text(note.format(cards=len(self._decks.cards)), SMALL, THEME.soft_text, LEFT)

    def _runs_out(self) -> bool:
        return self._options(self.plan.length).runs_out_early(len(self.roster.seats))

    def _options(self, length: Length) -> Options:
        return self.plan.options(length, self._decks.cards)

    def _adjust(self, field: str, value: object) -> None:
        setattr(self.plan, field, value)
        self._describe_lengths()

    def _change(self, field: str, value: object) -> None:
        setattr(self.plan, field, value)
        self.refresh()
