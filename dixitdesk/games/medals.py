"""The medals at the end of a game. Each goes to whoever has the highest count of something."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from dixitdesk.engine.contract import PlayerId

# As many as fit under the podium.
MOST_MEDALS = 6
# More names than this on one medal would honour nobody.
_MOST_HOLDERS = 3
# For each seat, the turns, from 0, that a computer played.
ComputerTurns = Mapping[PlayerId, Collection[int]]


class Emblem(StrEnum):
    """The picture on a medal."""

    QUILL = "quill"
    MASK = "mask"
    EYE = "eye"
    HEARTS = "hearts"
    CHERRIES = "cherries"
    KEY = "key"
    FLAME = "flame"
    STAR = "star"
    MOON = "moon"
    SUN = "sun"
    DIE = "die"
    ROCKET = "rocket"
    FLAG = "flag"
    GEM = "gem"
    CUBE = "cube"
    UMBRELLA = "umbrella"


@dataclass(frozen=True)
class Contest:
    """Something that was counted during a game, for each player or for each pair."""

    emblem: Emblem
    title: str
    counts: Mapping[PlayerId, int] | Mapping[tuple[PlayerId, PlayerId], int]
    # Puts a count into words.
    reason: Callable[[int], str]
    least: int = 1
    # A spare one is awarded only if that gives someone their first medal.
    spare: bool = False


@dataclass(frozen=True)
class Medal:
    emblem: Emblem
    title: str
    holders: tuple[PlayerId, ...]
    reason: str


def award_medals(contests: Sequence[Contest], people: Sequence[PlayerId]) -> list[Medal]:
    """`people` may get one, and the last of them are looked after first. Anyone else is only a rival."""
    need = {player: rank for rank, player in enumerate(people, 1)}
    won = [(contest, medal) for contest in contests if (medal := _medal_of(contest, need))]
    medals = [medal for contest, medal in won if not contest.spare]
    spares = [medal for contest, medal in won if contest.spare]

    def good_done(medal: Medal) -> list[int]:
        firsts = set(medal.holders).difference(*(each.holders for each in medals))
        return sorted((need[player] for player in firsts), reverse=True)

    while len(medals) < MOST_MEDALS and any(map(good_done, spares)):
        medals.append(max(spares, key=good_done))
    return medals


def _medal_of(contest: Contest, need: Mapping[PlayerId, int]) -> Medal | None:
    best = max(contest.counts.values(), default=0)
    leaders = [each for each, count in contest.counts.items() if count == best]
    pairs = [each for each in leaders if isinstance(each, tuple) and set(each) <= need.keys()]
    if pairs:
        # Two pairs on one medal would read as a foursome.
        holders: tuple[PlayerId, ...] = max(pairs, key=lambda pair: sorted(map(need.__getitem__, pair))[::-1])
    else:
        holders = tuple(player for player in need if player in leaders)
    if best < contest.least or not 0 < len(holders) <= _MOST_HOLDERS:
        return None
    return Medal(contest.emblem, contest.title, holders, contest.reason(best))
