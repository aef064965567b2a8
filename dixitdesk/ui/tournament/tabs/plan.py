"""The Plan tab."""

from collections.abc import Mapping
from datetime import timedelta
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.games.tournament_rules import tournament_games
from dixitdesk.refusals import explain
from dixitdesk.tournament import clock, proposals, wording
from dixitdesk.tournament.plan import MOST_ROUNDS, MOST_TABLES, Format, Plan
from dixitdesk.tournament.seating.fitting import check_fit
from dixitdesk.ui.kit.buttons import ButtonStyle, Choice, PushButton, Switch, choice_row
from dixitdesk.ui.kit.fields import Stepper
from dixitdesk.ui.kit.layout import Grow, Panel, column, middle, named, row
from dixitdesk.ui.kit.navigation import FocusKeepingHolder
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import BODY, HEADING, LEFT, SMALL, STRONG, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.pickers import picker, question_row
from dixitdesk.ui.tournament.base import TournamentScreenBase
from dixitdesk.ui.tournament.formats import options

_T = TypeVar("_T")
_TIMES = (60, 90, 120, 150, 180, 240, 300, 420)
_CLOCKS = (15, 20, 25, 30, 40, 45, 60)
_USUAL_TIME = 180


class PlanTab:
    """The tab that proposes plans and edits a draft. Nothing is changed until the organiser takes it."""

    def __init__(self, screen: TournamentScreenBase) -> None:
        self._screen = screen
        self._stored = stored = screen.state.plan
        self._game = stored.game if stored else next(iter(tournament_games()))
        # None until the organiser says how many there are.
        self._tables = stored.tables if stored else None
        self._minutes = _USUAL_TIME
        self._adjusted: Plan | None = None
        self._shows_more = False
        screen.tournament_session.subscribe(self._follow)

    @property
    def draft(self) -> Plan | None:
        return self._adjusted or self._screen.state.plan or next(iter(self._proposals()), None)

    def _follow(self) -> None:
        """A draft outlives a new player, but not another plan."""
        if self._screen.state.plan is not self._stored:
            self._stored, self._adjusted = self._screen.state.plan, None
            self._game = self._stored.game if self._stored else self._game

    def build(self) -> QWidget:
        self._offers, self._details = FocusKeepingHolder(), FocusKeepingHolder()
        self._show_details()
        if self._screen.state.rounds:
            return middle(column(Grow(self._details), width=36))
        return row(Grow(self._means()), Grow(self._details), gap=0.6)

    # What there is.

    @property
    def _players(self) -> int:
        return len(self._screen.state.active)

    @property
    def _tables_at_hand(self) -> int:
        return self._tables or proposals.usual_tables(self._game, self._players)

    def _proposals(self) -> list[Plan]:
        return proposals.proposals(self._game, self._players, self._tables_at_hand, self._minutes)

    def _means(self) -> QWidget:
        language = self._screen.language
        self._show_offers()
        times = {minutes: wording.duration(language, minutes) for minutes in _TIMES}
        tables = language.translate("Plan", "Tables with a box")
        parts = column(
            choice_row("game", tournament_games(), self._game, partial(self._have, "_game")),
            Stepper(language, tables, self._tables_at_hand, range(1, MOST_TABLES + 1), self._have_tables),
            self._question(
                "time", language.translate("Plan", "Time for it all"), times, self._minutes, "_minutes"
            ),
            self._offers,
            Grow(),
            gap=0.1,
        )
        heading = Text(language.translate("Plan", "What do you have?"), HEADING, Tone.ACCENT, LEFT)
        return Panel(heading, Grow(Scroller(parts)), gap=0.2, least=22)

    def _have(self, what: str, value: object) -> None:
        setattr(self, what, value)
        self._adjusted = next(iter(self._proposals()), None)
        self._screen.refresh()

    def _have_tables(self, tables: int) -> None:
        """The stepper stays as it is, since it may be typed in."""
        if tables != self._tables_at_hand:
            self._tables = tables
            self._adjusted = next(iter(self._proposals()), None)
            self._show_offers()
            self._show_details()
            self._screen.refresh_next_step()

    def _show_offers(self) -> None:
        language, plans = self._screen.language, self._proposals()
        offers = column(gap=0.1)
        for index, plan in enumerate(plans):
            caption = wording.tables_line(language, plan, self._players)
            offer = Choice(caption, chosen=plan == self.draft, on_chosen=partial(self._take, plan))
            length = wording.duration(language, proposals.minutes_to_go(plan))
            details = [wording.rules_name(language, plan), wording.rounds_line(language, plan), length]
            offer.set_detail(" · ".join(filter(None, details)))
            offers.add(named(offer, f"proposal-{index}"))
        if not plans:
            seats = proposals.widest_seats(self._game)
            offers.add(Text(self._misfit(self._tables_at_hand, seats), BODY, Tone.WARNING, LEFT))
        self._offers.hold(offers)

    def _take(self, plan: Plan) -> None:
        self._adjusted = plan
        self._screen.refresh()

    # The plan.

    def _show_details(self) -> None:
        language, plan = self._screen.language, self.draft
        heading = Text(language.translate("Plan", "Your plan"), HEADING, Tone.ACCENT, LEFT)
        if plan is None:
            self._details.hold(Panel(heading, Grow(), least=22))
            return
        self._summary, self._rest = FocusKeepingHolder(), FocusKeepingHolder()
        self._show_rest(plan)
        seated = sum(not (each.final or each.semis) for each in self._screen.state.rounds)
        tables, rounds = language.translate("Organiser", "Tables"), language.translate("Plan", "Rounds")
        parts = column(
            self._summary,
            Stepper(
                language,
                rounds,
                plan.rounds,
                range(seated or 1, MOST_ROUNDS + 1),
                partial(self._step, "rounds"),
            ),
            Stepper(language, tables, plan.tables, range(1, MOST_TABLES + 1), partial(self._step, "tables")),
            self._rest,
            Grow(),
            gap=0.1,
        )
        self._details.hold(Panel(heading, Grow(Scroller(parts)), gap=0.2, least=22))

    def _show_rest(self, plan: Plan) -> None:
        language, state = self._screen.language, self._screen.state
        done = sum(not played.open_tables for played in state.rounds)
        minutes = proposals.minutes_to_go(plan, done)
        finish = language.translate("Plan", "About {duration} to play: from now, until {time}.").format(
            duration=wording.duration(language, minutes),
            time=wording.time_of_day(clock.now() + timedelta(minutes=minutes)),
        )
        to_come = [plan.of_round(number) for number in range(len(state.rounds) + 1, plan.rounds + 1)] or [
            plan
        ]
        misfit = next(filter(None, (self._misfit(each.tables, each.seats) for each in to_come)), "")
        later = language.translate("Plan", "A change counts from the next round that you seat.")
        self._summary.hold(
            column(
                Text(wording.tables_line(language, plan, self._players), STRONG, align=LEFT),
                Text(misfit, SMALL, Tone.WARNING, LEFT) if misfit else Text(finish, SMALL, Tone.SOFT, LEFT),
                Text(later, SMALL, Tone.SOFT, LEFT) if state.rounds else None,
                gap=0.1,
            )
        )
        self._rest.hold(column(*self._choices(plan), *self._more(plan), gap=0.1))

    def _more(self, plan: Plan) -> list[QWidget]:
        caption = self._screen.language.translate("Plan", "More options")
        self._shows_more |= options.in_use(self._screen, plan)
        if self._shows_more:
            heading = Text(caption, STRONG, Tone.ACCENT, LEFT)
            return [
                row(heading, margin=(0, 0.4)),
                *options.option_rows(self._screen, plan, self._take_options),
            ]
        return [middle(PushButton(caption, self._show_more, ButtonStyle.BARE))]

    def _show_more(self) -> None:
        self._shows_more = True
        self._screen.refresh("place-points")

    def _take_options(self, plan: Plan) -> None:
        self._take(proposals.mended(plan))

    def _choices(self, plan: Plan) -> list[QWidget | None]:
        language = self._screen.language
        formats = {each: wording.format_name(language, each) for each in Format}
        finals = {0: language.translate("Plan", "No final")}
        finals |= {size: wording.player_count(language, size) for size in proposals.final_sizes(plan)}
        rules, endings = plan.game_rules.rule_names(language), plan.game_rules.endings(language)
        likely = proposals.game_minutes(plan, self._players)
        clocks = {each: wording.duration(language, each) for each in sorted({*_CLOCKS, likely, plan.minutes})}
        alongside = Switch(
            language.translate("Plan", "The others play during the final"),
            on=plan.alongside,
            on_change=partial(self._adjust, "alongside"),
        )
        about_formats = language.translate(
            "Plan",
            "“Meet new people” repeats as few meetings as possible. "
            "“Swiss” seats players of like standing together, and avoids repeats among near equals.",
        )
        return [
            self._question("final", language.translate("Tournament", "The final"), finals, plan.final),
            named(alongside, "alongside") if plan.final else None,
            self._question(
                "format", language.translate("Plan", "Seating"), formats, plan.format, about=about_formats
            ),
            self._question("rules", language.translate("Command", "Rules"), rules, plan.rules)
            if rules
            else None,
            self._question("tells", language.translate("Plan", "A game ends"), endings, plan.tells)
            if len(endings) > 1
            else None,
            self._question("minutes", language.translate("Plan", "Round clock"), clocks, plan.minutes),
        ]

    def _question(
        self,
        field: str,
        question: str,
        captions: Mapping[_T, str],
        chosen: _T,
        means: str = "",
        about: str = "",
    ) -> QWidget:
        """About a field of the plan or, with `means`, about what there is."""
        take = partial(self._have, means) if means else partial(self._adjust, field)
        dialog = partial(picker, self._screen.language, question, captions, chosen, take, about)
        return question_row(field, question, captions[chosen], lambda: self._screen.open(dialog()))

    def _step(self, field: str, value: int) -> None:
        if (plan := self.draft) is not None and getattr(plan, field) != value:
            self._show_rest(self._change(plan, field, value))
            if not self._screen.state.rounds:
                self._show_offers()
            self._screen.refresh_next_step()

    def _adjust(self, field: str, value: object) -> None:
        if (plan := self.draft) is not None:
            self._change(plan, field, value)
            self._screen.refresh()

    def _change(self, before: Plan, field: str, value: object) -> Plan:
        """The clock follows the length of a game, unless the organiser has set it."""
        plan = proposals.mended(before.changed(**{field: value}))
        if field != "minutes" and before.minutes == proposals.game_minutes(before, self._players):
            plan = plan.changed(minutes=proposals.game_minutes(plan, self._players))
        self._adjusted = plan
        return plan

    def _misfit(self, tables: int, seats: range) -> str:
        try:
            check_fit(self._players, tables, seats[0], seats[-1])
        except Refusal as refusal:
            return explain(refusal, self._screen.language)
        return ""
