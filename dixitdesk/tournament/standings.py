"""Placement points, tie-breaks and places. All figures are exact, so that a tie is a true one."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from fractions import Fraction
from functools import cache, lru_cache, partial

from msgspec import Struct
from msgspec.structs import replace

from dixitdesk.engine.contract import PlayerId
from dixitdesk.tournament.plan import MOST_ROUNDS, MOST_TABLES
from dixitdesk.tournament.roster.entrants import MOST_PLAYERS
from dixitdesk.tournament.state import Round, Table, Tournament


class RankCriterion(Enum):
    """The criteria that rank players, in the order in which they are compared."""

    FINALIST = auto()
    FINAL_SCORE = auto()
    SEMI_FINAL = auto()
    POINTS = auto()
    # Or whoever came last at every table would stand below those who never came.
    HAS_PLAYED = auto()
    WINS = auto()
    MARGIN = auto()
    OPPONENTS = auto()


TIE_BREAKS = (RankCriterion.WINS, RankCriterion.MARGIN, RankCriterion.OPPONENTS)


class Placing(Struct, frozen=True, gc=False):
    """One player's game at one table."""

    round: int
    table: Table
    score: int
    place: int
    # How many share that place, this player included.
    sharing: int
    # The score less the table's mean.
    margin: Fraction
    points: Fraction


class Standing(Struct, frozen=True, gc=False):
    """A player's figures and place in the standings. Thousands are made after each change, hence a struct."""

    player: PlayerId
    # The semi-final and the final are not among them: they give no points.
    placings: tuple[Placing, ...]
    points: Fraction
    wins: Fraction
    margin: Fraction
    opponents: Fraction
    # The number of the round whose points do not count.
    dropped_round: int | None = None
    # In the player's own semi-final, with equal scores parted by points and tie-breaks. 0 without one.
    semi_place: int = 0
    semi: Placing | None = None
    # 0 outside the finals, 1 in the lowest or only one, and so on up.
    final_height: int = 0
    final: Placing | None = None
    place: int = 0
    tied: bool = False

    @property
    def finalist(self) -> bool:
        return self.final_height > 0

    @property
    def has_played(self) -> bool:
        return bool(self.placings or self.semi or self.final)

    @property
    def merits(self) -> dict[RankCriterion, Fraction | int]:
        return dict(zip(RankCriterion, self.figures, strict=True))

    @property
    def figures(self) -> tuple[Fraction | int, ...]:
        """One for each criterion, in their order."""
        final_score = self.final.score if self.final else 0
        semi = MOST_PLAYERS - self.semi_place if self.semi_place else 0
        tie_breaks = (bool(self.placings), self.wins, self.margin, self.opponents)
        return (self.final_height, final_score, semi, self.points, *tie_breaks)


@lru_cache(maxsize=4096)
def points_for(place: int, sharing: int, among: int, place_points: tuple[int, ...] = ()) -> Fraction:
    """The mean over the places that are shared. Without `place_points`, they run evenly from 100 to 0."""
    if place_points:
        return Fraction(sum(place_points[place - 1 : place - 1 + sharing]), sharing)
    return 100 * (among - place - Fraction(sharing - 1, 2)) / (among - 1) if among > 1 else Fraction(100)


@lru_cache(maxsize=MOST_TABLES * (MOST_ROUNDS + 2))
def placings_at(number: int, table: Table, place_points: tuple[int, ...] = ()) -> Mapping[PlayerId, Placing]:
    """Cached, since a change leaves nearly every table as it was."""
    scores = list((table.scores or {}).values())

    def placing(score: int) -> Placing:
        place, sharing = 1 + sum(other > score for other in scores), scores.count(score)
        margin = Fraction(score * len(scores) - sum(scores), len(scores))
        points = points_for(place, sharing, len(scores), place_points)
        return Placing(number, table, score, place, sharing, margin, points)

    return {player: placing(score) for player, score in (table.scores or {}).items()}


def standings(state: Tournament, rounds: Sequence[Round] | None = None) -> list[Standing]:
    """Best first, after all rounds or only the given ones. Tied players are in the order of entry."""
    rounds = state.rounds if rounds is None else rounds
    tables = [(each.number, table) for each in rounds for table in each.tables if table.gives_points]
    # Sums of fractions are slow, so everything is counted in whole parts. This many make one.
    largest = max((len(table.players) for _, table in tables), default=1)
    unit = 2 * math.lcm(*range(1, largest + 1)) * math.lcm(*range(1, len(rounds) + 1))
    played: dict[PlayerId, list[Placing]] = defaultdict(list)
    earned, wins, margins, opposed, met = (dict.fromkeys(state.players, 0) for _ in range(5))
    for number, table in tables:
        for player, placing in placings_at(number, table, state.scoring.place_points).items():
            played[player].append(placing)
            earned[player] += _parts(placing.points, unit)
            margins[player] += _parts(placing.margin, unit)
            if placing.place == 1:
                wins[player] += unit // placing.sharing
    # By the game that they played, so that an opponent who leaves early does not count against anyone.
    strength = {player: earned[player] // len(games) for player, games in played.items()}
    for scores in (table.scores for _, table in tables if table.scores):
        together = sum(map(strength.__getitem__, scores))
        for player in scores:
            opposed[player] += together - strength[player]
            met[player] += len(scores) - 1
    adjusted: Counter[PlayerId] = Counter()
    for adjustment in state.adjustments:
        adjusted[adjustment.player] += adjustment.points
    droppable = [
        each for each in rounds if state.scoring.drop_worst and each.gives_points and each.has_results
    ]

    # Most figures come up again and again.
    whole = cache(partial(Fraction, denominator=unit))

    def standing_of(player: PlayerId) -> Standing:
        games = played[player]
        lost, dropped = _worst_round(player, games, droppable) if droppable else (0, None)
        return Standing(
            player,
            tuple(games),
            whole(earned[player] + adjusted[player] * unit - _parts(lost, unit)),
            wins=whole(wins[player]),
            margin=whole(margins[player]),
            opponents=Fraction(opposed[player], unit * max(met[player], 1)),
            dropped_round=dropped,
        )

    found = {player: standing_of(player) for player in state.players if player not in state.absent}
    for each in rounds[-2:]:
        at_the_time = found
        if any(map(_has_equal_scores, each.semis)) and each is not rounds[-1] and rounds[-1].gives_points:
            # Points that are earned beside the final must not change who got into it.
            at_the_time = {was.player: was for was in standings(state, rounds[:-1])}
        for table in each.semis:
            placings = placings_at(each.number, table)
            for player, place in _semi_places([at_the_time[one] for one in table.players], placings).items():
                found[player] = replace(found[player], semi=placings.get(player), semi_place=place)
        for height, table in enumerate(reversed(each.finals), 1):
            placings = placings_at(each.number, table)
            for player in table.players:
                found[player] = replace(found[player], final_height=height, final=placings.get(player))
    return in_order(found.values())


def ranks_alike(one: Tournament, other: Tournament) -> bool:
    """A quick test that two states have the same standings. It may say no where they do."""
    parts = ("rounds", "players", "absent", "scoring", "adjustments")
    return all(getattr(one, part) is getattr(other, part) for part in parts)


def deciding_criterion(one: Standing, other: Standing) -> RankCriterion | None:
    """None for a true tie."""
    others = other.merits
    return next((merit for merit, figure in one.merits.items() if figure != others[merit]), None)


def tie_break(one: Standing, other: Standing) -> RankCriterion | None:
    """What parts two players who are level on what counts first: the final's score, or else the points."""
    found = deciding_criterion(one, other)
    is_plain = found in (RankCriterion.FINALIST, RankCriterion.FINAL_SCORE, RankCriterion.HAS_PLAYED)
    counts_first = found in (RankCriterion.SEMI_FINAL, RankCriterion.POINTS) and one.final is None
    return None if is_plain or counts_first else found


def _worst_round(
    player: PlayerId, placings: Sequence[Placing], rounds: Sequence[Round]
) -> tuple[Fraction | int, int | None]:
    """Its points and its number. A missed round is the worst, and a player's only round stays."""
    missed = [(0, each.number) for each in rounds if each.table_of(player) is None]
    results: list[tuple[Fraction | int, int]] = [*missed, *((each.points, each.round) for each in placings)]
    return min(results, key=lambda result: result[0]) if len(results) > 1 else (0, None)


def _has_equal_scores(table: Table) -> bool:
    return table.scores is not None and len(set(table.scores.values())) < len(table.scores)


def _semi_places(seated: Sequence[Standing], placings: Mapping[PlayerId, Placing]) -> dict[PlayerId, int]:
    orders = {each.player: (placings[each.player].score if placings else 0, *each.figures) for each in seated}
    return {player: 1 + sum(other > own for other in orders.values()) for player, own in orders.items()}


def in_order(unplaced: Iterable[Standing]) -> list[Standing]:
    """Any of the players, with their places among themselves."""
    everyone = list(unplaced)
    columns = map(_as_integers, zip(*(each.figures for each in everyone), strict=True))
    alike: dict[tuple[int, ...], list[Standing]] = defaultdict(list)
    for standing, key in zip(everyone, zip(*columns, strict=True), strict=True):
        alike[key].append(standing)
    placed: list[Standing] = []
    for key in sorted(alike, reverse=True):
        place = len(placed) + 1
        placed += [replace(standing, place=place, tied=len(alike[key]) > 1) for standing in alike[key]]
    return placed


def _as_integers(figures: Sequence[Fraction | int]) -> list[int]:
    """Scaled alike, so that they compare exactly as before, and many times faster."""
    ratios = [each.as_integer_ratio() for each in figures]
    unit = math.lcm(*{bottom for _, bottom in ratios})
    return [top * (unit // bottom) for top, bottom in ratios]


def _parts(figure: Fraction | int, unit: int) -> int:
    """The figure times `unit`, which its denominator divides."""
    top, bottom = figure.as_integer_ratio()
    return top * unit // bottom
