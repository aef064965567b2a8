"""The rows under "More options" in the Plan tab."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from dixitdesk.games.tournament_rules import tournament_games
from dixitdesk.tournament import proposals, wording
from dixitdesk.tournament.house_rules import place_points_from
from dixitdesk.tournament.plan import MOST_FINALS, Plan
from dixitdesk.ui.kit.buttons import Switch
from dixitdesk.ui.kit.layout import named
from dixitdesk.ui.shell.pickers import picker, question_row
from dixitdesk.ui.shell.text_prompt import TextPrompt
from dixitdesk.ui.tournament.base import TournamentScreenBase

_T = TypeVar("_T")


def in_use(screen: TournamentScreenBase, plan: Plan) -> bool:
    scoring = screen.state.scoring
    return any((plan.semis, plan.finals > 1, plan.other_games, scoring.place_points, scoring.drop_worst))


def option_rows(screen: TournamentScreenBase, plan: Plan, take: Callable[[Plan], object]) -> list[QWidget]:
    """The stages and the games go into the draft. The scoring is no part of the plan, and changes at once."""
    return [*_stages(screen, plan, take), *_games(screen, plan, take), *_scoring(screen)]


def _stages(screen: TournamentScreenBase, plan: Plan, take: Callable[[Plan], object]) -> list[QWidget]:
    if not plan.final:
        return []
    language, most = screen.language, min(plan.tables, MOST_FINALS)

    def tables(counts: range, chosen: int) -> dict[int, str]:
        return {
            n: wording.describe_tables([plan.final] * n, language) for n in sorted({*counts, chosen} - {0})
        }

    return [
        _question(
            screen,
            "semis",
            language.translate("Tournament", "The semi-finals"),
            {0: language.translate("Plan", "No semi-finals")} | tables(range(2, most + 1), plan.semis),
            plan.semis,
            lambda count: take(plan.changed(semis=count)),
            language.translate("Plan", "The best of each table go on to the final."),
        ),
        _question(
            screen,
            "finals",
            language.translate("Plan", "Final tables"),
            tables(range(1, most + 1), plan.finals),
            plan.finals,
            lambda count: take(plan.changed(finals=count)),
            language.translate("Plan", "Final A plays for the top places, final B for the next, and so on."),
        ),
    ]


def _games(screen: TournamentScreenBase, plan: Plan, take: Callable[[Plan], object]) -> list[QWidget]:
    language, players = screen.language, len(screen.state.active)

    def choose(number: int, game: str) -> None:
        take(proposals.with_game(plan, number, game, players))

    def captions(number: int) -> dict[str, str]:
        played = plan.of_round(number)
        if played.tables == plan.tables:
            return tournament_games()
        tables = language.translate("Tournament", "%n table(s)", "", played.tables)
        return tournament_games() | {played.game: f"{played.game_name} · {tables}"}

    return [
        _question(
            screen,
            f"game-of-{number}",
            language.translate("Plan", "Game · {round}").format(
                round=wording.planned_round(language, plan, number)
            ),
            captions(number),
            plan.of_round(number).game,
            partial(choose, number),
        )
        for number in range(len(screen.state.rounds) + 1, plan.all_rounds + 1)
    ]


def _scoring(screen: TournamentScreenBase) -> list[QWidget]:
    language, scoring = screen.language, screen.state.scoring
    title = language.translate("Plan", "Points for each place")

    def accept(text: str) -> None:
        screen.tournament_session.make(replace(scoring, place_points=place_points_from(text)))

    def ask() -> None:
        about = language.translate(
            "Plan",
            "From the first at a table down, such as 10 6 3 1. Leave it empty for 100 to 0. "
            "It also counts for the rounds already played.",
        )
        text = " ".join(map(str, scoring.place_points))
        screen.open(TextPrompt(language, title, about, text, accept, screen.show_change))

    drop = Switch(
        wording.worst_is_dropped(language),
        on=scoring.drop_worst,
        on_change=lambda on: screen.make(replace(scoring, drop_worst=on)),
    )
    points = question_row("place-points", title, wording.place_points(language, scoring), ask)
    return [points, named(drop, "drop-worst")]


def _question(
    screen: TournamentScreenBase,
    name: str,
    question: str,
    captions: Mapping[_T, str],
    chosen: _T,
    take: Callable[[_T], object],
    about: str = "",
) -> QWidget:
    dialog = partial(picker, screen.language, question, captions, chosen, take, about)
    return question_row(name, question, captions[chosen], lambda: screen.open(dialog()))
