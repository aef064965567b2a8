"""The form of a seating request that the searches work on."""

from collections import Counter
from itertools import combinations, groupby
from random import Random

from dixitdesk.engine.errors import BadSetup
from dixitdesk.tournament.refusals import TournamentCode
from dixitdesk.tournament.seating.fitting import table_sizes, tables_for
from dixitdesk.tournament.seating.request import Layout, SeatedRound, SeatingRequest
from dixitdesk.typed_text import unaccented


class SeatingProblem:
    """A request in numbers. Each empty chair counts as a player, so that every table is full."""

    def __init__(self, request: SeatingRequest) -> None:
        self.tables, self.rounds = request.tables, request.rounds
        self.players = len(request.players)
        self.size = tables_for(self.players, self.tables)
        self.seats = self.tables * self.size
        self.empty_chairs = range(self.players, self.seats)
        self._numbers = {player: number for number, player in enumerate(request.players)}
        self.pinned = {
            self._numbers[player]: max(0, min(table, self.tables - 1))
            for player, table in sorted(request.pinned.items())
            if player in self._numbers
        }
        self._check_pins()

        members: dict[str, list[int]] = {}
        for player, number in self._numbers.items():
            members.setdefault(unaccented(request.groups.get(player, "")).rstrip("."), []).append(number)
        # A club that everyone is in says nothing.
        self.groups = [each for name, each in members.items() if name and 1 < len(each) < self.players]

        self.met: Counter[tuple[int, int]] = Counter()
        self.short_tables: Counter[int] = Counter()
        self.starts: Counter[int] = Counter()
        for played in request.played:
            self._remember(played)
        # For a Swiss round: the first and last rank that each player shares.
        self.ranks = (
            None
            if request.points is None
            else _ranks([request.points.get(each, 0) for each in self._numbers])
        )

    def numbered(self, seated: SeatedRound) -> Layout:
        return [[self._numbers[player] for player in table if player in self._numbers] for table in seated]

    def may_avoid_repeats(self) -> bool:
        """False where counting alone shows that someone must meet someone again."""
        if self.rounds == 1 and not self.met:
            return True
        meetings = sum(size * (size - 1) for size in table_sizes(self.players, self.tables)) // 2
        strangers = self.players * (self.players - 1) // 2 - len(self.met)
        return self.size <= self.tables and self.rounds * meetings <= strangers

    def fitted(self, preferred: Layout, random: Random) -> Layout:
        """The layout nearest to this one that seats everyone evenly, with the pinned at their tables."""
        layout: Layout = [[] for _ in range(self.tables)]
        for player, table in self.pinned.items():
            layout[table].append(player)
        turned = self._turned_to_pins(
            [*preferred, *([] for _ in range(self.tables - len(preferred)))][: self.tables]
        )
        not_full = [table for table in range(self.tables) if len(layout[table]) < self.size]
        random.shuffle(not_full)
        not_full.sort(key=lambda table: sum(player < self.players for player in turned[table]))
        for chair, table in zip(self.empty_chairs, not_full, strict=False):
            layout[table].append(chair)
        waiting = set(range(self.players)) - self.pinned.keys()
        for seated, wanted in zip(layout, turned, strict=True):
            seated += [player for player in wanted if player in waiting][: self.size - len(seated)]
            waiting.difference_update(seated)
        rest = sorted(waiting)
        random.shuffle(rest)
        for seated in layout:
            seated += [rest.pop() for _ in range(self.size - len(seated))]
        return layout

    def _turned_to_pins(self, preferred: Layout) -> Layout:
        """Moving a whole table to where one of its players is pinned changes no meeting."""
        if self.ranks is None:
            for table, player in {table: player for player, table in self.pinned.items()}.items():
                found = next((index for index, seated in enumerate(preferred) if player in seated), table)
                preferred[table], preferred[found] = preferred[found], preferred[table]
        return preferred

    def _check_pins(self) -> None:
        full_tables = self.tables - len(self.empty_chairs)
        for rank, (table, pins) in enumerate(Counter(self.pinned.values()).most_common()):
            seats = self.size if rank < full_tables else self.size - 1
            if pins > seats:
                raise BadSetup(TournamentCode.TOO_MANY_PINNED, table=table + 1, players=pins, seats=seats)

    def _remember(self, played: SeatedRound) -> None:
        largest = max(map(len, played), default=0)
        for table, present in zip(played, self.numbered(played), strict=True):
            self.met.update(combinations(sorted(present), 2))
            if len(table) < largest:
                self.short_tables.update(present)
            if table and table[0] in self._numbers:
                self.starts[self._numbers[table[0]]] += 1


def _ranks(points: list[float]) -> dict[int, tuple[int, int]]:
    """Best first."""
    ranks: dict[int, tuple[int, int]] = {}
    for _, level in groupby(sorted(range(len(points)), key=lambda each: -points[each]), points.__getitem__):
        tied = list(level)
        ranks |= dict.fromkeys(tied, (len(ranks), len(ranks) + len(tied) - 1))
    return ranks
