"""Setting up a game of Dixit: who plays, and for how long."""

from contextlib import suppress
from functools import partial

import msgspec
from PySide6.QtWidgets import QWidget

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.engine.errors import Malformed
from dixitdesk.engine.match import Match
from dixitdesk.engine.shapes import shaped
from dixitdesk.games.dixit.duration import likely_minutes
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import HIGHEST_TARGET, MOST_TELLS, Options
from dixitdesk.games.dixit.rule_sets import rule_set
from dixitdesk.storage.saved_game import SavedGame, seat_ids
from dixitdesk.ui.dixit.plan import Length, Plan
from dixitdesk.ui.kit.buttons import Choice, Look, Pill, Switch, choices
from dixitdesk.ui.kit.fields import Stepper
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Panel, Scroller, column, middle, row
from dixitdesk.ui.kit.text import HEADING, LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.pieces.spreads import FannedPictures
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.roster import Roster, Seat
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.shell.sheets import Reply, Sheet


class DixitSetup(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._cards = tuple(built_in_deck().cards)
        self._rules = rule_set("classic")
        self._plan = Plan()
        with suppress(Malformed):
            self._plan = shaped(desk.settings.setups.get(DIXIT.id, {}), Plan)
        self._roster = Roster(self, self._rules.fewest_players, self._check_count)
        self._volunteer: Seat | None = None
        self._lengths: dict[Length, Choice] = {}

    def build(self) -> QWidget:
        language = self.language
        players = self._roster.build()
        start = Pill(language.translate("DixitSetup", "Deal the cards"), self._start, Look.GOLD)
        start.setObjectName("start")
        self.first_focus = self.first_focus or start
        body = middle(row(Grow(players), Grow(self._game_panel()), gap=0.8, width=54))
        return self.framed(language.translate("DixitSetup", "A new game of Dixit"), body, middle(start))

    def _game_panel(self) -> QWidget:
        language = self.language
        captions = {
            Length.SHORT: language.translate("DixitSetup", "Short"),
            Length.CLASSIC: language.translate("DixitSetup", "Classic"),
            Length.CUSTOM: language.translate("DixitSetup", "Custom"),
        }
        for length, caption in captions.items():
            choose = partial(self._change, "length", length)
            self._lengths[length] = Choice(
                caption, chosen=length is self._plan.length, on_chosen=choose, detail_lines=3
            )
            self._lengths[length].setObjectName(length)
        self._describe_lengths()
        parts = column(
            row(*(Grow(choice) for choice in self._lengths.values()), gap=0.1),
            self._custom_options() if self._plan.length is Length.CUSTOM else None,
            self._first_storyteller(),
            self._reshuffle_note(),
            Grow(FannedPictures([built_in_deck().back] * 3)),
            gap=0.3,
        )
        return Panel(
            Text(language.translate("DixitSetup", "How long?"), HEADING, THEME.gold, LEFT),
            Grow(Scroller(parts)),
        )

    def _describe_lengths(self) -> None:
        language, players = self.language, len(self._roster.seats)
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
        language, plan = self.language, self._plan
        endings = {
            False: language.translate("DixitSetup", "To a score"),
            True: language.translate("DixitSetup", "By turns"),
        }
        if plan.ends_by_tells:
            field, caption, highest = (
                "tells",
                language.translate("DixitSetup", "Clues per player"),
                MOST_TELLS,
            )
        else:
            field, caption, highest = (
                "target",
                language.translate("DixitSetup", "Points to reach"),
                HIGHEST_TARGET,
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
        language, roster = self.language, self._roster
        question, drawn = (
            language.translate("DixitSetup", "Who tells first?"),
            language.translate("DixitSetup", "Draw lots"),
        )

        def choose(seat: Seat | None) -> None:
            self._volunteer = seat
            self.refresh()

        def ask() -> None:
            replies = [
                Reply(
                    roster.label(seat) if seat else drawn,
                    partial(choose, seat),
                    Icon.CHECK if seat is self._volunteer else None,
                )
                for seat in (None, *roster.seats)
            ]
            self.desk.stage.open_overlay(Sheet(question, "", replies, gold=False))

        if self._volunteer not in roster.seats:
            self._volunteer = None
        button = Pill(roster.label(self._volunteer) if self._volunteer else drawn, ask)
        button.setObjectName("first-storyteller")
        button.setAccessibleDescription(question)
        return row(Grow(Text(question, align=LEFT)), button)

    def _reshuffle_note(self) -> QWidget | None:
        if not self._runs_out():
            return None
        note = self.language.translate(
            "DixitSetup",
            "With {cards} cards, the pile would run out before everyone has "
            "told twice, so played cards are reshuffled.",
        )
        return Text(note.format(cards=len(self._cards)), SMALL, THEME.soft_text, LEFT)

    def _runs_out(self) -> bool:
        return self._options(self._plan.length).runs_out_early(len(self._roster.seats))

    def _options(self, length: Length) -> Options:
        return self._plan.options(length, self._cards)

    def _check_count(self, players: int) -> None:
        self._rules.check_players(players)
        self._rules.check_deck(players, len(self._cards))

    def _adjust(self, field: str, value: object) -> None:
        setattr(self._plan, field, value)
        self._describe_lengths()

    def _change(self, field: str, value: object) -> None:
        setattr(self._plan, field, value)
        self.refresh()

    def _start(self) -> None:
        people, desk = self._roster.people(), self.desk
        if people is None:
            return
        seats = seat_ids(len(people))
        volunteer = seats[self._roster.seats.index(self._volunteer)] if self._volunteer else None
        options = msgspec.structs.replace(
            self._options(self._plan.length).fitted(len(seats)), first_storyteller=volunteer
        )
        setups = desk.settings.setups | {DIXIT.id: msgspec.to_builtins(self._plan)}
        with desk.reporting(self.language.translate("DixitSetup", "The game cannot start")):
            desk.sit_down(
                SavedGame(
                    Match.begin(DIXIT, options, seats, desk.random), dict(zip(seats, people, strict=True))
                )
            )
            desk.store_settings(desk.settings.remembering(people).changed(setups=setups))
