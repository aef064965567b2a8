"""Placement points, tie-breaks and places. All figures are exact, so that a tie is a true one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction

from dixitdesk.engine.contract import PlayerId
from dixitdesk.tournament.state import Round, Table, Tournament


class RankCriterion(Enum):
    """The criteria that rank players, in the order in which they are compared."""

    FINALIST = auto()
    FINAL_SCORE = auto()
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

    @property
    def points(self) -> Fraction:
        seats, mean_place = len(self.table.players), self.place + Fraction(self.sharing - 1, 2)
        return 100 * (seats - mean_place) / (seats - 1)

    @property
    def win(self) -> Fraction:
        return Fraction(self.place == 1, self.sharing)


@dataclass(frozen=True)
class Standing:
    """A player's figures and place in the standings."""

    player: PlayerId
    # The final is not among them: it gives no points.
    placings: tuple[Placing, ...]
    points: Fraction
    wins: Fraction
    margin: Fraction
    opponents: Fraction
    finalist: bool = False
    final: Placing | None = None
    place: int = 0
    tied: bool = False

    @property
    def merits(self) -> dict[RankCriterion, Fraction | int]:
        final_score = self.final.score if self.final else 0
        tie_breaks = (bool(self.placings), self.wins, self.margin, self.opponents)
        figures = (self.finalist, final_score, self.points, *tie_breaks)
        return dict(zip(RankCriterion, figures, strict=True))


def placings_at(number: int, table: Table) -> dict[PlayerId, Placing]:
    scores = list((table.scores or {}).values())
    return {
        player: Placing(
            number,
            table,
            score,
            place=1 + sum(other > score for other in scores),
            sharing=scores.count(score),
            margin=Fraction(score * len(scores) - sum(scores), len(scores)),
        )
        for player, score in (table.scores or {}).items()
    }


def standings(state: Tournament, rounds: Sequence[Round] | None = None) -> list[Standing]:
    """Best first, after all rounds or only the given ones. Tied players are in the order of entry."""
    rounds = state.rounds if rounds is None else rounds
    played: dict[PlayerId, list[Placing]] = defaultdict(list)
    for each in rounds:
        for table in (table for table in each.tables if not table.final):
            for player, placing in placings_at(each.number, table).items():
                played[player].append(placing)
    points = {player: _sum(placing.points for placing in played[player]) for player in state.players}
    strength = {player: points[player] / len(games) for player, games in played.items() if games}
    final = rounds[-1].final if rounds else None
    in_final = placings_at(len(rounds), final) if final else {}
    return _placed(
        Standing(
            player,
            tuple(played[player]),
            points[player],
            wins=_sum(placing.win for placing in played[player] if placing.place == 1),
            margin=_sum(placing.margin for placing in played[player]),
            opponents=_opponents_mean(player, played[player], strength),
            finalist=final is not None and player in final.players,
            final=in_final.get(player),
        )
        for player in state.players
        if player not in state.absent
    )


def ranks_alike(one: Tournament, other: Tournament) -> bool:
    """A quick test that two states have the same standings. It may say no where they do."""
    return one.rounds is other.rounds and one.players is other.players and one.absent == other.absent


def deciding_criterion(one: Standing, other: Standing) -> RankCriterion | None:
    """None for a true tie."""
    others = other.merits
    return next((merit for merit, figure in one.merits.items() if figure != others[merit]), None)


def tie_break(one: Standing, other: Standing) -> RankCriterion | None:
    """What parts two players who are level on what counts first: the final's score, or else the points."""
    found = deciding_criterion(one, other)
    is_plain = found in (RankCriterion.FINALIST, RankCriterion.FINAL_SCORE, RankCriterion.HAS_PLAYED)
    return None if is_plain or (found is RankCriterion.POINTS and one.final is None) else found


def _opponents_mean(
    player: PlayerId, placings: Sequence[Placing], strength: Mapping[PlayerId, Fraction]
) -> Fraction:
    """By the game that they played, so that an opponent who leaves early does not count against anyone."""
    met = [strength[other] for placing in placings for other in placing.table.players if other != player]
    return _sum(met) / max(len(met), 1)


def _placed(unplaced: Iterable[Standing]) -> list[Standing]:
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
