"""Seats the rounds to come. The work is counted in steps, never in seconds, so a seed has one answer."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from random import Random

from dixitdesk.engine.errors import BadSetup, check_range
from dixitdesk.engine.refusals import Code
from dixitdesk.tournament.refusals import TournamentCode
from dixitdesk.tournament.seating import rotations
from dixitdesk.tournament.seating.assignment import assign_players
from dixitdesk.tournament.seating.constructions import constructed
from dixitdesk.tournament.seating.first_seats import starters
from dixitdesk.tournament.seating.fitting import tables_for
from dixitdesk.tournament.seating.local_search import REPEAT, LocalSearch, Penalties
from dixitdesk.tournament.seating.problem import SeatingProblem
from dixitdesk.tournament.seating.request import (
    LARGEST_TABLE,
    MOST_ROUNDS,
    Layout,
    SeatedRound,
    SeatingRequest,
)
from dixitdesk.tournament.seating.swiss import swiss_round

_MOST_WORK = 13_000_000
# While nobody meets twice, all else is worth less than a repeat. Once some must, it is worth more.
_MILD = Penalties(clubmate=REPEAT * 2 // 5, unfair_share=REPEAT // 5, both_started=1)
_STRICT = Penalties(clubmate=REPEAT * 3, unfair_share=REPEAT * 8, both_started=1)
_HOT, _WARM, _COLD, _FROZEN = 0.4 * REPEAT, 0.18 * REPEAT, 0.1 * REPEAT, 0.01 * REPEAT


def seat(request: SeatingRequest) -> tuple[SeatedRound, ...]:
    _check(request)
    problem, random = SeatingProblem(request), Random(request.seed)
    layouts = [swiss_round(problem, random)] if problem.ranks else _fixed_rounds(request, problem, random)
    rounds = [
        [[player for player in table if player < problem.players] for table in each] for each in layouts
    ]
    if not problem.ranks:
        rounds = [_larger_tables_first(layout, problem) for layout in rounds]
    tables = [table for layout in rounds for table in layout]
    for table, starter in zip(tables, starters(tables, problem.starts, random), strict=True):
        random.shuffle(table)
        table.sort(key=starter.__ne__)
    return tuple(
        tuple(tuple(request.players[each] for each in table) for table in layout) for layout in rounds
    )


def repeats(rounds: Iterable[SeatedRound]) -> int:
    """Over all pairs, the meetings beyond their first."""
    met = Counter(pair for tables in rounds for table in tables for pair in combinations(sorted(table), 2))
    return met.total() - len(met)


def _check(request: SeatingRequest) -> None:
    players = len(request.players)
    if len(set(request.players)) < players:
        raise BadSetup(Code.SAME_PLAYER_TWICE)
    check_range("rounds", request.rounds, 1, MOST_ROUNDS if request.points is None else 1)
    if request.tables > players:
        raise BadSetup(TournamentCode.TOO_MANY_TABLES, tables=request.tables, players=players)
    if request.tables < (least := tables_for(players, LARGEST_TABLE)) or not players:
        raise BadSetup(
            TournamentCode.TOO_FEW_TABLES, players=players, least=max(1, least), largest=LARGEST_TABLE
        )


def _fixed_rounds(request: SeatingRequest, problem: SeatingProblem, random: Random) -> list[Layout]:
    search = _fewest_repeats(request, problem, random)
    penalties = _STRICT if search.best_has_repeats else _MILD
    if problem.groups or (problem.empty_chairs and search.best_has_repeats):
        search = LocalSearch(problem, search.best, random, penalties)
        search.run(_work(problem) // 2, _WARM * (1.5 if penalties is _STRICT else 1), _COLD / 2)
    return _polished(search.best, problem, random, penalties)


def _fewest_repeats(request: SeatingRequest, problem: SeatingProblem, random: Random) -> LocalSearch:
    def search_from(start: list[Layout]) -> LocalSearch:
        return LocalSearch(problem, _fitted(start, problem, random), random, Penalties())

    searches = []
    for start in _starts(request, problem, random):
        searches.append(search_from(start))
        if not searches[-1].best_has_repeats:
            return searches[-1]
    if searches:
        searches = [min(searches, key=lambda each: each.best_score)]
        searches[0].run(_work(problem) // 4, _WARM, _COLD, until_no_repeats=True)
    # A design is a deep hole in which a search finds little, so a start from nothing competes with it.
    if all(each.best_has_repeats for each in searches):
        searches.append(search_from([]))
        searches[-1].run(_work(problem), _HOT, _COLD, until_no_repeats=True)
    return min(searches, key=lambda each: each.best_score)


def _starts(request: SeatingRequest, problem: SeatingProblem, random: Random) -> Iterator[list[Layout]]:
    """The cheapest to find comes first."""
    if request.planned:
        yield [problem.numbered(planned) for planned in request.planned]
    if problem.met:
        return
    design = constructed(problem.tables, problem.size, problem.rounds)
    yield assign_players(design, problem, random)
    is_worth_a_search = problem.seats <= rotations.MOST_PLAYERS and problem.may_avoid_repeats()
    if len(design) < problem.rounds and is_worth_a_search:
        found = rotations.rotated(problem.tables, problem.size, problem.rounds)
        if found:
            yield assign_players(found, problem, random)


def _polished(
    layouts: list[Layout], problem: SeatingProblem, random: Random, penalties: Penalties
) -> list[Layout]:
    """Too cold to add a repeat: what is left to gain is in the short tables."""
    search = LocalSearch(problem, layouts, random, penalties)
    search.run(_work(problem) // 4, _COLD / 2, _FROZEN)
    return search.best


def _fitted(preferred: list[Layout], problem: SeatingProblem, random: Random) -> list[Layout]:
    return [
        problem.fitted(preferred[number] if number < len(preferred) else [], random)
        for number in range(problem.rounds)
    ]


def _work(problem: SeatingProblem) -> int:
    return min(_MOST_WORK, 6_000 * problem.seats**2 * problem.rounds)


def _larger_tables_first(layout: Layout, problem: SeatingProblem) -> Layout:
    fixed = set(problem.pinned.values())
    free = iter(
        sorted((table for number, table in enumerate(layout) if number not in fixed), key=len, reverse=True)
    )
    return [table if number in fixed else next(free) for number, table in enumerate(layout)]
