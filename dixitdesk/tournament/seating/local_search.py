"""Improves a schedule by swapping two players in one round, again and again."""

import math
from dataclasses import dataclass
from itertools import combinations, permutations
from operator import itemgetter
from random import Random

from dixitdesk.tournament.seating.problem import SeatingProblem
from dixitdesk.tournament.seating.request import Layout

# Prices. A pair's third meeting costs a little more than its second, and so on.
REPEAT, _ONE_MORE = 100, 2
_SHORT_TABLE = 20
_UNEVEN = 10**9
# With many players, a player looks for a better seat among about this many.
_SEATS_SCANNED = 64


@dataclass(frozen=True)
class Penalties:
    """The costs beside repeats: a clubmate, a short table beyond one's share, a table far from one's rank."""

    clubmate: int = 0
    unfair_share: int = 0
    standings: float = 0
    # Two who have both had a first seat. A table of only such players would give one of them another.
    both_started: int = 0


class LocalSearch:
    """Simulated annealing. Each step takes a player who is badly seated, and tries the best swap for them."""

    def __init__(
        self, problem: SeatingProblem, start: list[Layout], random: Random, penalties: Penalties
    ) -> None:
        self._problem, self._random, self._penalties = problem, random, penalties
        short_seats = problem.short_tables.total() + problem.rounds * len(problem.empty_chairs) * (
            problem.size - 1
        )
        self._fair_share = max(2, short_seats // problem.players + 1)
        self._rounds = [[list(table) for table in layout] for layout in start]
        self._table_of = [[0] * problem.seats for _ in start]
        self._group_of = {player: number for number, group in enumerate(problem.groups) for player in group}
        fewest_starts = min(problem.starts[player] for player in range(problem.players))
        self._started = {player for player, times in problem.starts.items() if times > fewest_starts}
        self._pull = _pull_of_standings(problem, penalties.standings)
        self._meetings = [[0] * problem.seats for _ in range(problem.seats)]
        # What one more meeting of a pair would cost, and what one fewer would save.
        self._price = [[0] * problem.seats for _ in range(problem.seats)]
        self._savings = [[0] * problem.seats for _ in range(problem.seats)]
        self._remember()
        self.cost = self.repeats = 0
        for layout, table_of in zip(self._rounds, self._table_of, strict=True):
            for number, table in enumerate(layout):
                for player in table:
                    table_of[player] = number
                    self.cost += self._pull[player][number] if self._pull else 0
                for a, b in combinations(table, 2):
                    self._count(a, b, 1)
        self.best, self.best_score = self._snapshot(), self._score()

    @property
    def best_has_repeats(self) -> bool:
        return self.best_score[0]

    def _score(self) -> tuple[bool, int]:
        # Only the standings are worth giving up a schedule without repeats.
        return self.repeats > 0 and not self._pull, self.cost

    def _snapshot(self) -> list[Layout]:
        # A swap replaces its two tables, so the others can be shared.
        return [list(layout) for layout in self._rounds]

    def run(self, work: int, hot: float, cold: float, *, until_no_repeats: bool = False) -> None:
        """`work` is counted in pairs compared, so that it takes about as long at every size."""
        problem, random = self._problem, self._random
        movable = [player for player in range(problem.seats) if player not in problem.pinned]
        if problem.tables == 1 or not movable:
            return
        tables = min(problem.tables - 1, max(3, _SEATS_SCANNED // problem.size))
        scan_cost, swap_cost = (tables + 2) * problem.size * (problem.size + 8), 40 * problem.size
        done = 0
        while done < work and self.cost > 0 and (self.repeats or not until_no_repeats):
            number, player = int(random.random() * problem.rounds), random.choice(movable)
            done += 2 * problem.size + 16
            saving = self._saving(player, self._table_of[number][player], self._rounds[number])
            # Those who are content move only now and then, which opens new ways for the others.
            if saving < REPEAT / 4 and random.random() > (0.2 if saving else 0.02):
                continue
            done += scan_cost
            change, other = self._best_swap(number, player, saving, tables)
            temperature = hot * (cold / hot) ** (done / work)
            if change <= 0 or random.random() < math.exp(-change / temperature):
                done += swap_cost
                self._swap(number, player, other)
                if self._score() < self.best_score:
                    self.best, self.best_score = self._snapshot(), self._score()

    def _saving(self, player: int, table: int, layout: Layout) -> int:
        """What the player's leaving that table would save."""
        savings = self._savings[player]
        return sum([savings[other] for other in layout[table]]) + (
            self._pull[player][table] if self._pull else 0
        )

    def _best_swap(self, number: int, player: int, saving: int, tables: int) -> tuple[int, int]:
        problem, layout, pull, savings = self._problem, self._rounds[number], self._pull, self._savings
        home = self._table_of[number][player]
        at_home, prices, all_prices = itemgetter(*layout[home]), self._price[player], self._price
        best, ties = (_UNEVEN, player), 0
        for table in self._near(home, tables):
            at_table = itemgetter(*layout[table])
            going = sum(at_table(prices)) - saving + (pull[player][table] if pull else 0)
            for other in layout[table]:
                change = (
                    going
                    - 2 * prices[other]
                    + sum(at_home(all_prices[other]))
                    - sum(at_table(savings[other]))
                )
                if pull:
                    change += pull[other][home] - pull[other][table]
                if change <= best[0] and other not in problem.pinned and min(player, other) < problem.players:
                    ties = ties + 1 if change == best[0] else 1
                    if ties == 1 or self._random.random() * ties < 1:
                        best = change, other
        return best

    def _near(self, home: int, count: int) -> list[int]:
        tables = self._problem.tables
        first = home - count // 2 if self._pull else int(self._random.random() * tables)
        first = max(0, min(first, tables - count - 1)) if self._pull else first
        return [table % tables for table in range(first, first + count + 1) if table % tables != home]

    def _swap(self, number: int, a: int, b: int) -> None:
        layout, table_of = self._rounds[number], self._table_of[number]
        moves = ((a, b, table_of[a]), (b, a, table_of[b]))
        for leaving, _, table in moves:
            layout[table] = [player for player in layout[table] if player != leaving]
            for player in layout[table]:
                self._count(leaving, player, -1)
        for leaving, coming, table in moves:
            for player in layout[table]:
                self._count(coming, player, 1)
            layout[table].append(coming)
            table_of[coming] = table
            if self._pull:
                self.cost += self._pull[coming][table] - self._pull[leaving][table]

    def _remember(self) -> None:
        problem = self._problem
        for (a, b), times in problem.met.items():
            self._meetings[a][b] = self._meetings[b][a] = times
        for player, times in problem.short_tables.items():
            if problem.empty_chairs:
                self._meetings[player][problem.players] = times
                self._count(player, problem.players, 0)
        for players, price in (
            *((group, self._penalties.clubmate) for group in problem.groups),
            (self._started, self._penalties.both_started),
        ):
            for a, b in permutations(players if price else (), 2):
                self._price[a][b] += price
        for a, b in problem.met:
            self._count(a, b, 0)
        for a, b in combinations(problem.empty_chairs, 2):
            self._price[a][b] = self._price[b][a] = _UNEVEN

    def _count(self, a: int, b: int, step: int) -> None:
        """Adds or takes away a meeting, and prices the next."""
        players = self._problem.players
        if a > b:
            a, b = b, a
        if step:
            self.cost += self._price[a][b] if step > 0 else -self._savings[a][b]
        if b >= players:
            # All the empty chairs count as one.
            times = self._meetings[a][players] = self._meetings[a][players] + step
            price, saving = self._short_table(times), self._short_table(max(0, times - 1))
            for chair in self._problem.empty_chairs:
                self._price[a][chair] = self._price[chair][a] = price
                self._savings[a][chair] = self._savings[chair][a] = saving
            return
        times = self._meetings[a][b] = self._meetings[a][b] + step
        if step and times > (step > 0):
            self.repeats += step
        base = self._penalties.clubmate if self._group_of.get(a, -1) == self._group_of.get(b) else 0
        if a in self._started and b in self._started:
            base += self._penalties.both_started
        price = base + (REPEAT + _ONE_MORE * (times - 1) if times else 0)
        saving = base + (REPEAT + _ONE_MORE * (times - 2) if times > 1 else 0)
        self._price[a][b] = self._price[b][a] = price
        self._savings[a][b] = self._savings[b][a] = saving

    def _short_table(self, earlier: int) -> int:
        return _SHORT_TABLE * earlier + (self._penalties.unfair_share if earlier >= self._fair_share else 0)


def _pull_of_standings(problem: SeatingProblem, weight: float) -> list[list[int]]:
    """For a Swiss round, what it costs to seat each player at each table. It grows with the distance."""
    if problem.ranks is None:
        return []
    width = problem.players / problem.tables

    def price(first: int, last: int, table: int) -> int:
        away = max(0, first + 0.5 - (table + 1) * width, table * width - last - 0.5) / width
        return math.ceil(weight * away * (1 + away))

    rows = {
        ranks: [price(*ranks, table) for table in range(problem.tables)]
        for ranks in set(problem.ranks.values())
    }
    return [rows[problem.ranks[player]] for player in range(problem.players)] + [[0] * problem.tables] * len(
        problem.empty_chairs
    )
