"""Recognises a season's members from one evening to the next, and mends a wrong match."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from msgspec.structs import replace

from dixitdesk.tournament.changes import TournamentPlayer
from dixitdesk.tournament.season.record import PlayerAppearance, Season
from dixitdesk.tournament.state import Tournament
from dixitdesk.typed_text import unaccented

# By id, in the season's order.
Evenings = Mapping[int, Tournament]


@dataclass(frozen=True)
class SeasonMember:
    """One person, as each evening listed them."""

    # By the evening's id, in the season's order.
    listed: Mapping[int, TournamentPlayer]
    # The evenings on which they were not absent.
    came: set[int]
    # As they were last listed under the name that they go by.
    latest: TournamentPlayer

    @property
    def appearances(self) -> list[PlayerAppearance]:
        return [(evening, player.id) for evening, player in self.listed.items()]


def members(season: Season, evenings: Evenings) -> list[SeasonMember]:
    """Everyone on any evening's list. Two who came on the same evening are never one member."""
    groups = _by_name(season, evenings)
    last_listed = [evenings[evening].players[player] for evening, player in (each[-1] for each in groups)]
    group_of = {appearance: group for group in groups for appearance in group}

    def evenings_present(group: list[PlayerAppearance]) -> set[int]:
        return {evening for evening, player in group if player not in evenings[evening].absent}

    for pair in season.same:
        one, other = map(group_of.get, pair)
        if one and other and one is not other and not evenings_present(one) & evenings_present(other):
            group_of |= dict.fromkeys(other, one)
            one += other
            other.clear()

    def member(group: list[PlayerAppearance], latest: TournamentPlayer) -> SeasonMember:
        # Of two spellings on one list, the one who came stands.
        ids = dict(sorted(group, key=lambda each: each[1] not in evenings[each[0]].absent))
        listed = {each: state.players[ids[each]] for each, state in evenings.items() if each in ids}
        return SeasonMember(listed, evenings_present(group), latest)

    return [member(group, latest) for group, latest in zip(groups, last_listed, strict=True) if group]


def joined(season: Season, one: SeasonMember, other: SeasonMember) -> Season:
    """They go by the name of `one`, and both spellings are recognised from now on."""
    return replace(season, same=(*season.same, (one.appearances[0], other.appearances[0])))


def parted(season: Season, evenings: Evenings, appearance: PlayerAppearance) -> Season:
    """That evening's player becomes a member of their own."""
    group = next(each for each in _by_name(season, evenings) if appearance in each)
    if (namesake := next((each for each in group if each != appearance), None)) is None:
        # Whoever was joined through this player stays joined.
        ends = [end for pair in season.same if appearance in pair for end in pair if end != appearance]
        kept = (pair for pair in season.same if appearance not in pair)
        return replace(season, same=(*kept, *((ends[0], end) for end in ends[1:])))
    same = tuple(
        (namesake if a == appearance else a, namesake if b == appearance else b) for a, b in season.same
    )
    return replace(season, same=same, apart=(*season.apart, appearance))


@lru_cache(maxsize=8192)
def name_words(name: str) -> str:
    """The same for "Zoé De Smet" and "DE SMET, Zoe"."""
    return " ".join(sorted(re.findall(r"[^\s,.'’-]+", unaccented(name)))) or name


def _by_name(season: Season, evenings: Evenings) -> list[list[PlayerAppearance]]:
    """Where one list has a name twice, the club tells them apart on every evening, or else their order."""
    lists = (Counter(name_words(each.name) for each in state.players.values()) for state in evenings.values())
    shared = {name for counts in lists for name, count in counts.items() if count > 1}
    groups: dict[Hashable, list[PlayerAppearance]] = defaultdict(list)
    for evening, state in evenings.items():
        seen: Counter[tuple[str, str]] = Counter()
        for player in state.players.values():
            name, appearance = name_words(player.name), (evening, player.id)
            key = (name, name_words(player.group) if name in shared else "")
            seen[key] += 1
            groups[appearance if appearance in season.apart else (key, seen[key])].append(appearance)
    return list(groups.values())
