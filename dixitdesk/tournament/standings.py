"""Placement points, tie-breaks and places. All figures are exact, so that a tie is a true one."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache

from dixitdesk.engine.contract import PlayerId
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


@dataclass(frozen=True)
class Placing:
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

    @property
    def win(self) -> Fraction:
        return Fraction(self.place == 1, self.sharing)


@dataclass(frozen=True)
class Standing:
    """A player's figures and place in the standings."""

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
        final_score = self.final.score if self.final else 0
        semi = MOST_PLAYERS - self.semi_place if self.semi_place else 0
        tie_breaks = (bool(self.placings), self.wins, self.margin, self.opponents)
        figures = (self.final_height, final_score, semi, self.points, *tie_breaks)
        return dict(zip(RankCriterion, figures, strict=True))


@lru_cache(maxsize=4096)
def points_for(place: int, sharing: int, among: int, place_points: tuple[int, ...] = ()) -> Fraction:
    """The mean over the places that are shared. Without `place_points`, they run evenly from 100 to 0."""
    if place_points:
        return Fraction(sum(place_points[place - 1 : place - 1 + sharing]), sharing)
    return 100 * (among - place - Fraction(sharing - 1, 2)) / (among - 1) if among > 1 else Fraction(100)


def placings_at(number: int, table: Table, place_points: tuple[int, ...] = ()) -> dict[PlayerId, Placing]:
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
    played: dict[PlayerId, list[Placing]] = defaultdict(list)
    for each in rounds:
        for table in (table for table in each.tables if table.gives_points):
            for player, placing in placings_at(each.number, table, state.scoring.place_points).items():
                played[player].append(placing)
    earned = {player: _sum(placing.points for placing in played[player]) for player in state.players}
    strength = {player: earned[player] / len(games) for player, games in played.items() if games}
    adjusted: Counter[PlayerId] = Counter()
    for adjustment in state.adjustments:
        adjusted[adjustment.player] += adjustment.points
    droppable = [
        each for each in rounds if state.scoring.drop_worst and each.gives_points and each.has_results
    ]

    def standing_of(player: PlayerId) -> Standing:
        lost, dropped = _worst_round(player, played[player], droppable) if droppable else (0, None)
        extra = adjusted[player] - lost
        return Standing(
            player,
            tuple(played[player]),
            earned[player] + extra if extra else earned[player],
            wins=_sum(placing.win for placing in played[player] if placing.place == 1),
            margin=_sum(placing.margin for placing in played[player]),
            opponents=_opponents_mean(player, played[player], strength),
            dropped_round=dropped,
        )

    found = {player: standing_of(player) for player in state.players if player not in state.absent}
    for each in rounds[-2:]:
        for table in each.semis:
            found |= _after_semi([found[player] for player in table.players], placings_at(each.number, table))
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


def _after_semi(seated: Sequence[Standing], placings: Mapping[PlayerId, Placing]) -> dict[PlayerId, Standing]:
    def order(standing: Standing) -> tuple[Fraction | int, ...]:
        return (placings[standing.player].score if placings else 0, *standing.merits.values())

    return {
        each.player: replace(
            each,
            semi=placings.get(each.player),
            semi_place=1 + sum(order(other) > order(each) for other in seated),
        )
        for each in seated
    }


def _opponents_mean(
    player: PlayerId, placings: Sequence[Placing], strength: Mapping[PlayerId, Fraction]
) -> Fraction:
    """By the game that they played, so that an opponent who leaves early does not count against anyone."""
    met = [strength[other] for placing in placings for other in placing.table.players if other != player]
    return _sum(met) / max(len(met), 1)


def in_order(unplaced: Iterable[Standing]) -> list[Standing]:
    """Any of the players, with their places among themselves."""
    alike: dict[tuple[Fraction | int, ...], list[Standing]] = defaultdict(list)
    for standing in unplaced:
        alike[tuple(standing.merits.values())].append(standing)
    placed: list[Standing] = []
    for _, group in sorted(alike.items(), key=lambda item: item[0], reverse=True):
        place = len(placed) + 1
        placed += [replace(standing, place=place, tied=len(group) > 1) for standing in group]
    return placed


def _sum(fractions: Iterable[Fraction]) -> Fraction:
    """Like denominators first, which is several times quicker than reducing after each term."""
    numerators: dict[int, int] = defaultdict(int)
    for fraction in fractions:
        numerators[fraction.denominator] += fraction.numerator
    return sum((Fraction(top, bottom) for bottom, top in numerators.items()), Fraction())
