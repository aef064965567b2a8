"""Setting up a game of Dixit: who plays, and for how long."""

from collections.abc import Mapping
from functools import partial
from typing import Self

import msgspec
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from dixitdesk.decks.deck import CARD_BACK
from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import Refusal, check_player_count
from dixitdesk.games.dixit.duration import likely_minutes
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import HIGHEST_TARGET, MOST_REAL_CARDS, MOST_TELLS, Options
from dixitdesk.games.dixit.rule_sets import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    RULE_SETS,
    RuleSet,
    suggested_rules,
)
from dixitdesk.refusals import explain
from dixitdesk.storage.saved_game import seat_ids
from dixitdesk.ui.dixit.bots.character_wording import character_line
from dixitdesk.ui.dixit.bots.setup_notes import check_computers, guessing_note
from dixitdesk.ui.dixit.deck_choice import DeckChoice
from dixitdesk.ui.dixit.setup_choices import DixitSetupChoices, Length
from dixitdesk.ui.dixit.wording import rules_name
from dixitdesk.ui.kit.buttons import Choice, Switch, choice_row
from dixitdesk.ui.kit.fields import Stepper
from dixitdesk.ui.kit.layout import Grow, Panel, column, row
from dixitdesk.ui.kit.painted_widgets import Decoration
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import HEADING, LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.spreads import paint_trio
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.pickers import picker, question_row
from dixitdesk.ui.shell.voting_picker import voting_row
from dixitdesk.ui.table.player_list import SeatChoice
from dixitdesk.ui.table.setup import SetupScreen


class DixitSetup(SetupScreen[DixitSetupChoices]):
    """The screen that sets up a game of Dixit."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context, DIXIT, DixitSetupChoices, FEWEST_PLAYERS)
        self.player_list.describe_computer = character_line
        self._decks = DeckChoice(self, self.choices)
        self._volunteer: SeatChoice | None = None
        self._lengths: dict[Length, Choice] = {}

    @classmethod
    def with_real_cards(cls, context: AppContext) -> Self:
        setup = cls(context)
        setup.choices.real_cards = True
        return setup

    def check_count(self, players: int) -> None:
        check_player_count(players, FEWEST_PLAYERS, MOST_PLAYERS)

    def seats_computers(self) -> bool:
        return not self.choices.real_cards

    def options(self, seats: Mapping[PlayerId, SeatChoice]) -> Options:
        check_computers(seats.values(), real_cards=self.choices.real_cards)
        volunteer = next((player for player, seat in seats.items() if seat is self._volunteer), None)
        options = self.choices.options(self.choices.length, len(seats), self._decks.dealt()).fitted(
            len(seats)
        )
        return msgspec.structs.replace(options, first_storyteller=volunteer)

    def game_panel(self) -> QWidget:
        language = self.language
        self._decks.reload()
        captions = {
            Length.SHORT: language.translate("DixitSetup", "Short"),
            Length.CLASSIC: language.translate("DixitSetup", "Long")
            if self._rules.usual_tells
            else language.translate("DixitSetup", "Classic"),
            Length.CUSTOM: language.translate("DixitSetup", "Custom"),
        }
        for length, caption in captions.items():
            choose = partial(self._change, "length", length)
            self._lengths[length] = Choice(caption, chosen=length is self.choices.length, on_chosen=choose)
            self._lengths[length].setObjectName(length)
        self._reshuffle: Switch | None = None
        self._problem, self._note = Text("", SMALL, Tone.WARNING, LEFT), Text("", SMALL, Tone.SOFT, LEFT)
        parts = column(
            row(*(Grow(choice) for choice in self._lengths.values()), gap=0.1),
            self._custom_options() if self.choices.length is Length.CUSTOM else None,
            self._problem,
            guessing_note(self.context, self.player_list.seats, self._decks.cards),
            self._rules_choice(),
            self._teams(),
            self._first_storyteller(),
            voting_row(self.context, self.refresh),
            *self._cards_choice(),
            self._note,
            Grow(Decoration(partial(paint_trio, images=[CARD_BACK] * 3))),
            gap=0.1,
        )
        self._describe_game()
        return Panel(
            Text(language.translate("DixitSetup", "How long?"), HEADING, Tone.ACCENT, LEFT),
            Grow(Scroller(parts)),
        )

    def _describe_lengths(self) -> None:
        language, players = self.language, len(self.player_list.seats)
        computers = sum(bool(seat.bot) for seat in self.player_list.seats)
        by_tells = {
            None: language.translate("DixitSetup", "First to reach 30 points"),
            1: language.translate("DixitSetup", "Everyone tells once"),
            2: language.translate("DixitSetup", "Everyone tells twice"),
        }
        aims = {length: by_tells[self._options(length).tells] for length in (Length.SHORT, Length.CLASSIC)}
        aims[Length.CUSTOM] = language.translate("DixitSetup", "Choose your own ending")
        for length, choice in self._lengths.items():
            minutes = likely_minutes(self._options(length).fitted(players), players, computers)
            duration = language.translate("DixitSetup", "about {minutes} min").format(minutes=minutes)
            choice.set_detail(f"{aims[length]}\n{duration}")

    def _custom_options(self) -> QWidget:
        language, choices = self.language, self.choices
        endings = {
            False: language.translate("DixitSetup", "To a score"),
            True: language.translate("DixitSetup", "By turns"),
        }
        caption, field, highest = (
            language.translate("DixitSetup", "Points to reach"),
            "target",
            HIGHEST_TARGET,
        )
        if choices.ends_by_tells:
            caption, field, highest = (
                language.translate("DixitSetup", "Clues per player"),
                "tells",
                MOST_TELLS,
            )
        self._reshuffle = Switch(
            language.translate("DixitSetup", "Reshuffle when the pile runs out"),
            on=choices.reshuffle,
            on_change=partial(self._adjust, "reshuffle"),
        )
        return column(
            choice_row("ending", endings, choices.ends_by_tells, partial(self._change, "ends_by_tells")),
            Stepper(
                language,
                caption,
                getattr(choices, field),
                range(1, highest + 1),
                partial(self._adjust, field),
            ),
            self._reshuffle,
            Switch(
                language.translate("DixitSetup", "Break a tie with a deciding turn"),
                on=choices.deciding_turn,
                on_change=partial(self._adjust, "deciding_turn"),
            ),
            self._plain_three(),
            gap=0,
        )

    def _plain_three(self) -> QWidget | None:
        if len(self.player_list.seats) != 3:
            return None
        return Switch(
            self.language.translate("DixitSetup", "Hold six cards and give one, not seven and two"),
            on=self.choices.plain_three,
            on_change=partial(self._adjust, "plain_three"),
        )

    def _first_storyteller(self) -> QWidget:
        language, player_list = self.language, self.player_list
        question = language.translate("DixitSetup", "Who tells first?")

        def captions() -> dict[SeatChoice | None, str]:
            lots = language.translate("DixitSetup", "Draw lots")
            return {seat: player_list.label(seat) if seat else lots for seat in (None, *player_list.seats)}

        def choose(seat: SeatChoice | None) -> None:
            self._volunteer = seat
            self.refresh()

        def ask() -> None:
            self.context.stack.open_overlay(picker(language, question, captions(), self._volunteer, choose))

        if self._volunteer not in player_list.seats:
            self._volunteer = None
        return question_row("first-storyteller", question, captions()[self._volunteer], ask)

    @property
    def _rules(self) -> RuleSet:
        return self._options(self.choices.length).rule_set

    def _rules_choice(self) -> QWidget:
        language, choices = self.language, self.choices
        question, suggested = (
            language.translate("DixitSetup", "Which rules?"),
            suggested_rules(len(self.player_list.seats)),
        )
        fitting = language.translate("DixitSetup", "{rules} (suggested)").format(
            rules=rules_name(language, suggested)
        )
        captions: dict[str | None, str] = {None: fitting}
        for name, rules in RULE_SETS.items():
            captions[name] = f"{rules_name(language, name)} ({rules.fewest_players}–{rules.most_players})"
        choose = partial(self._change, "rules")
        about = language.translate("DixitSetup", "The Rules screen explains each of them.")

        def ask() -> None:
            self.context.stack.open_overlay(
                picker(language, question, captions, choices.rules, choose, about)
            )

        return question_row("rules", question, captions[choices.rules], ask)

    def _teams(self) -> QWidget | None:
        seats = self.player_list.seats
        if not self._rules.teams or len(seats) % 2 or len(seats) < self._rules.fewest_players:
            return None
        half = len(seats) // 2
        pairs = ", ".join(f"{seat + 1}+{seat + half + 1}" for seat in range(half))
        note = self.language.translate(
            "DixitSetup", "Partners sit opposite each other and share a rabbit: seats {pairs}."
        )
        return Text(note.format(pairs=pairs), SMALL, Tone.SOFT, LEFT)

    def _cards_choice(self) -> list[QWidget]:
        language, choices = self.language, self.choices
        real = Switch(
            language.translate("DixitSetup", "We hold real cards; just keep score"),
            on=choices.real_cards,
            on_change=partial(self._change, "real_cards"),
        )
        real.setObjectName("real-cards")
        if not choices.real_cards:
            return [self._decks.build(), real]
        caption, allowed = language.translate("DixitSetup", "Cards in play"), range(1, MOST_REAL_CARDS + 1)
        return [
            real,
            Stepper(language, caption, choices.cards_in_box, allowed, partial(self._adjust, "cards_in_box")),
        ]

    def _describe_game(self) -> None:
        """Updates all that follows from the choices, together, so that no two lines disagree."""
        options, problem = self._options(self.choices.length), self._problem_line()
        runs_out = not problem and options.runs_out_early(len(self.player_list.seats))
        note = self.language.translate(
            "DixitSetup",
            "With {cards} cards, the pile would run out before everyone has "
            "told twice, so played cards are reshuffled.",
        )
        is_news = runs_out and not self._rules.reshuffles and options.tells != 1
        self._problem.set_or_hide(problem)
        self._note.set_or_hide(note.format(cards=options.deck_size) if is_news else "")
        self._describe_lengths()
        if self._reshuffle is not None:
            forced = runs_out or options.tells is not None or self._rules.reshuffles
            with QSignalBlocker(self._reshuffle):
                self._reshuffle.setChecked(forced or self.choices.reshuffle)
            self._reshuffle.setEnabled(not forced)

    def _problem_line(self) -> str:
        try:
            check_computers(self.player_list.seats, real_cards=self.choices.real_cards)
            self._options(self.choices.length).check(seat_ids(len(self.player_list.seats)))
        except Refusal as refusal:
            return explain(refusal, self.language)
        return ""

    def _options(self, length: Length) -> Options:
        return self.choices.options(length, len(self.player_list.seats), self._decks.cards)

    def _adjust(self, field: str, value: object) -> None:
        setattr(self.choices, field, value)
        self._describe_game()

    def _change(self, field: str, value: object) -> None:
        setattr(self.choices, field, value)
        self.refresh()
