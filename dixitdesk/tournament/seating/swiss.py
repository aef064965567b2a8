"""Seats a Swiss round: by the standings first, and with few repeats among near equals.

The search works on score groups, the best first. Each gets its table afterwards, so that a player who is
pinned to a table brings their group to it.
"""

from copy import copy
from itertools import pairwise
from random import Random
from statistics import median_low

from dixitdesk.tournament.seating.local_search import REPEAT, LocalSearch, Penalties
from dixitdesk.tournament.seating.problem import SeatingProblem
from dixitdesk.tournament.seating.request import Layout

# A seat just beside one's own group costs less than a repeat, and one a whole group away costs three.
_PENALTIES = Penalties(clubmate=REPEAT // 2, unfair_share=REPEAT * 2, both_started=1, standings=1.5 * REPEAT)
_MOST_WORK = 5_000_000
_HOT, _COLD = 0.4 * REPEAT, 0.02 * REPEAT


def swiss_round(problem: SeatingProblem, random: Random) -> Layout:
    ranked = list(problem.ranks or ())
    bounds = [group * problem.players // problem.tables for group in range(problem.tables + 1)]
    groups = [ranked[first:last] for first, last in pairwise(bounds)]
    group_at = _groups_of_the_pinned(problem, groups)
    by_group = copy(problem)
    by_group.pinned = {player: group_at[table] for player, table in problem.pinned.items()}
    search = LocalSearch(by_group, [by_group.fitted(groups, random)], random, _PENALTIES)
    search.run(min(_MOST_WORK, 1_500 * problem.seats**2), _HOT, _COLD)
    [found] = search.best
    others = (table for group, table in enumerate(found) if group not in group_at.values())
    return [found[group_at[table]] if table in group_at else next(others) for table in range(problem.tables)]


def _groups_of_the_pinned(problem: SeatingProblem, groups: Layout) -> dict[int, int]:
    """For each table that someone is pinned to, their score group, or the nearest that is free."""
    group_of = {player: number for number, group in enumerate(groups) for player in group}
    found: dict[int, int] = {}
    for table in sorted(set(problem.pinned.values())):
        own = median_low(group_of[player] for player, pin in problem.pinned.items() if pin == table)
        free = set(range(problem.tables)).difference(found.values())
        found[table] = min((abs(group - own), group) for group in free)[1]
    return found
