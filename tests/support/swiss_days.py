"""Simulated Swiss days, for comparing the seating with one that follows the standings strictly."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from random import Random

from dixitdesk.tournament import changes
from dixitdesk.tournament.plan import Format
from tests.tournament.days import Day


@dataclass
class Tally:
    """Over all days: the ranks of the leader's tablemates, and the pairs who met again."""

    ranks: int = 0
    mates: int = 0
    repeats: int = 0

    @property
    def mean_rank(self):
        return self.ranks / self.mates

    def add(self, tables, order, met):
        mates = [player for table in tables if order[0] in table for player in table if player != order[0]]
        self.ranks += sum(order.index(player) + 1 for player in mates)
        self.mates += len(mates)
        self.repeats += sum(pair in met for table in tables for pair in combinations(sorted(table), 2))


def swiss_days(players: int, size: int, seeds: range) -> dict[int, tuple[Tally, Tally]]:
    """For rounds 3 and 4, the app's tally and the strict one, both from the same earlier rounds."""
    tallies = {number: (Tally(), Tally()) for number in (3, 4)}
    for seed in seeds:
        random, met = Random(seed), Counter()
        day = Day(players, tables=players // size, rounds=4, format=Format.SWISS)
        skill = {player: random.gauss(20, 3) for player in day.state.players}
        for number in range(1, 5):
            order = [each.player for each in day.ranked]
            day.draw(seed=seed)
            if number in tallies:
                tallies[number][0].add(day.tables, order, met)
                tallies[number][1].add([order[n : n + size] for n in range(0, players, size)], order, met)
            for table, seated in enumerate(day.tables, 1):
                met.update(combinations(sorted(seated), 2))
                scores = {player: max(0, round(random.gauss(skill[player], 5))) for player in seated}
                day.make(changes.Score(number, table, scores))
    return tallies
