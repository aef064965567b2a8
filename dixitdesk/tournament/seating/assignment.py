"""Assigns the players to the places in a finished design, which changes no count of repeats."""

from collections import Counter
from itertools import combinations
from random import Random

from dixitdesk.tournament.seating.problem import SeatingProblem
from dixitdesk.tournament.seating.request import Layout

_WORK = 1_500_000
_EMPTY_CHAIR = 100
_SIDESTEP = 0.002


def assign_players(design: list[Layout], problem: SeatingProblem, random: Random) -> list[Layout]:
    """Clubmates get parts that meet as little as possible. So, above all, do the empty chairs."""
    parts = _by_column(problem, random)
    apart = [(group, 1) for group in problem.groups] + [(list(problem.empty_chairs), _EMPTY_CHAIR)]
    mates = {player: (group, weight) for group, weight in apart if len(group) > 1 for player in group}
    if mates:
        parts = _improved(parts, mates, _meetings(design, problem.seats), random)
    player_of = {part: player for player, part in enumerate(parts)}
    rounds = [[[player_of[part] for part in table] for table in layout] for layout in design]
    for layout in rounds:
        random.shuffle(layout)
    return rounds


def _by_column(problem: SeatingProblem, random: Random) -> list[int]:
    """Each player's part. A club shares a column where it fits, because a column of a grid never meets."""
    columns: list[list[int]] = [[] for _ in range(problem.size)]
    groups = [list(problem.empty_chairs), *sorted(problem.groups, key=len, reverse=True)]
    others = set(range(problem.seats)).difference(*groups)
    for group in [*groups, sorted(others)]:
        waiting = random.sample(group, len(group))
        while waiting:
            fitting = (column for column in columns if len(column) + len(waiting) <= problem.tables)
            column = next(fitting, min(columns, key=len))
            free = problem.tables - len(column)
            column += waiting[:free]
            del waiting[:free]
    order = [player for column in columns for player in random.sample(column, len(column))]
    return sorted(range(problem.seats), key=order.__getitem__)


def _meetings(design: list[Layout], seats: int) -> list[Counter[int]]:
    meetings: list[Counter[int]] = [Counter() for _ in range(seats)]
    for layout in design:
        for table in layout:
            for a, b in combinations(table, 2):
                meetings[a][b] += 1
                meetings[b][a] += 1
    return meetings


def _improved(
    parts: list[int], mates: dict[int, tuple[list[int], int]], meetings: list[Counter[int]], random: Random
) -> list[int]:
    def trouble(player: int) -> int:
        group, weight = mates.get(player, ((), 0))
        met = meetings[parts[player]]
        return weight * sum([met.get(parts[mate], 0) for mate in group])

    members, work = list(mates), 0
    total = least = sum(map(trouble, members)) // 2
    best = list(parts)
    while total and work < min(_WORK, 300 * len(parts) ** 2):
        a, b = random.choice(members), random.randrange(len(parts))
        work += 30 + 4 * len(mates[a][0])
        before = trouble(a) + trouble(b)
        parts[a], parts[b] = parts[b], parts[a]
        change = trouble(a) + trouble(b) - before
        if change <= 0 or random.random() < _SIDESTEP**change:
            total += change
            if total < least:
                least, best = total, list(parts)
        else:
            parts[a], parts[b] = parts[b], parts[a]
    return best
