"""The rankings beside the main one: within each category, and of the clubs."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from dixitdesk.engine.contract import PlayerId
from dixitdesk.tournament.changes import TournamentPlayer
from dixitdesk.tournament.standings import Standing, in_order, points_for
from dixitdesk.tournament.state import Tournament
from dixitdesk.typed_text import unaccented

COUNTING_FOR_A_CLUB = 3


@dataclass(frozen=True)
class ClubStanding:
    """A club's place, with the players who count for it."""

    name: str
    place: int
    points: Fraction
    best: tuple[PlayerId, ...]


def points_by_place(ranked: Sequence[Standing]) -> dict[PlayerId, Fraction]:
    """From 100 for the winner to 0 for the last who played. Unlike their points, this counts the final."""
    played = in_order(each for each in ranked if each.has_played)
    sharing = Counter(each.place for each in played)
    return {each.player: points_for(each.place, sharing[each.place], len(played)) for each in played}


def by_category(state: Tournament, ranked: Sequence[Standing]) -> dict[str, list[Standing]]:
    groups = _grouped(state, ranked, lambda player: player.category)
    return {name: in_order(groups[name]) for name in sorted(groups, key=unaccented)}


def by_club(state: Tournament, ranked: Sequence[Standing]) -> list[ClubStanding]:
    """Best first, and none unless two clubs have played."""
    clubs, worth = _grouped(state, ranked, lambda player: player.group), points_by_place(ranked)
    if len(clubs) < 2:
        return []
    best = {name: tuple(each.player for each in clubs[name][:COUNTING_FOR_A_CLUB]) for name in clubs}
    totals = {name: sum((worth[player] for player in best[name]), Fraction()) for name in clubs}
    found: list[ClubStanding] = []
    for name in sorted(clubs, key=totals.__getitem__, reverse=True):
        place = found[-1].place if found and found[-1].points == totals[name] else len(found) + 1
        found.append(ClubStanding(name, place, totals[name], best[name]))
    return found


def _grouped(
    state: Tournament, ranked: Sequence[Standing], label: Callable[[TournamentPlayer], str]
) -> dict[str, list[Standing]]:
    """Those who played, under the first spelling of their label."""
    spellings: dict[str, str] = {}
    groups: dict[str, list[Standing]] = defaultdict(list)
    for each in ranked:
        if each.has_played and (name := label(state.players[each.player])):
            groups[spellings.setdefault(unaccented(name).rstrip("."), name)].append(each)
    return groups
