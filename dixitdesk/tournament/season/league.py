"""A season's standings, in exact figures."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from dixitdesk.tournament.rankings import points_by_place
from dixitdesk.tournament.roster.entrants import told_apart
from dixitdesk.tournament.season.members import Evenings, SeasonMember, members
from dixitdesk.tournament.season.record import PlayerAppearance, Season
from dixitdesk.tournament.standings import in_order, standings


@dataclass(frozen=True)
class EveningResult:
    place: int
    points: Fraction


@dataclass(frozen=True)
class SeasonStanding:
    """A member's results and place in a season."""

    member: SeasonMember
    # No two are alike.
    name: str
    # By the evening's id.
    results: Mapping[int, EveningResult]
    # The evenings that are not among the member's best.
    dropped: frozenset[int]
    points: Fraction
    place: int = 0
    tied: bool = False

    @property
    def merits(self) -> tuple[Fraction, int, int]:
        """Points, then evenings won, then evenings played."""
        return self.points, sum(each.place == 1 for each in self.results.values()), len(self.results)


def league(season: Season, evenings: Evenings) -> list[SeasonStanding]:
    """Those who have played, best first."""
    results = _results(season, evenings)
    played = [each for each in members(season, evenings) if results.keys() & each.appearances]

    def standing(member: SeasonMember, name: str) -> SeasonStanding:
        own = {each[0]: results[each] for each in member.appearances if each in results}
        best_first = sorted(own, key=lambda evening: own[evening].points, reverse=True)
        counted = best_first[: season.best or None]
        points = sum((own[evening].points for evening in counted), Fraction())
        return SeasonStanding(member, name, own, frozenset(own.keys() - counted), points)

    unplaced = map(standing, played, told_apart([each.latest for each in played]))
    ranked = sorted(unplaced, key=lambda each: each.merits, reverse=True)
    sharing = Counter(each.merits for each in ranked)
    places: dict[object, int] = {}
    return [
        replace(each, place=places.setdefault(each.merits, place), tied=sharing[each.merits] > 1)
        for place, each in enumerate(ranked, 1)
    ]


def _results(season: Season, evenings: Evenings) -> dict[PlayerAppearance, EveningResult]:
    found: dict[PlayerAppearance, EveningResult] = {}
    for evening, state in evenings.items():
        played = in_order(each for each in standings(state) if each.has_played)
        worth = {each.player: each.points for each in played} if season.by_points else points_by_place(played)
        found |= {(evening, each.player): EveningResult(each.place, worth[each.player]) for each in played}
    return found
