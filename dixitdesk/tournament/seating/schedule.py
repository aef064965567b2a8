"""Seats the rounds to come. The work is counted in steps, never in seconds, so a seed has one answer."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

from dixitdesk.engine.errors import BadSetup, check_range
from dixitdesk.tournament.seating import rotations
from dixitdesk.tournament.seating.casting import cast
from dixitdesk.tournament.seating.constructions import constructed
from dixitdesk.tournament.seating.first_seats import starters
from dixitdesk.tournament.seating.fitting import tables_for
from dixitdesk.tournament.seating.local_search import REPEAT, Concerns, LocalSearch
from dixitdesk.tournament.seating.request import LARGEST_TABLE, MOST_ROUNDS, Layout, Request, Round
from dixitdesk.tournament.seating.room import Room

_MOST_WORK = 13_000_000
# While nobody meets twice, all else is worth less than a repeat. Once some must, it is worth more.
_MILD = Concerns(clubmate=REPEAT * 2 // 5, unfair_share=REPEAT // 5, both_started=1)
_STRICT = Concerns(clubmate=REPEAT * 3, unfair_share=REPEAT * 8, both_started=1)
_STANDINGS_GIVING_WAY = (0.2, 0.05, 0.01)
_HOT, _WARM, _COLD, _FROZEN = 0.4 * REPEAT, 0.18 * REPEAT, 0.1 * REPEAT, 0.01 * REPEAT


def seat(request: Request) -> tuple[Round, ...]:
    _check(request)
    room, random = Room(request), Random(request.seed)
    layouts = _swiss(room, random) if room.ranks else _fixed_rounds(request, room, random)
    rounds = [[[player for player in table if player < room.players] for table in each] for each in layouts]
    if not room.ranks:
        rounds = [_larger_tables_first(layout, room) for layout in rounds]
    tables = [table for layout in rounds for table in layout]
    for table, starter in zip(tables, starters(tables, room.starts, random), strict=True):
        random.shuffle(table)
        table.sort(key=starter.__ne__)
    return tuple(
        tuple(tuple(request.players[each] for each in table) for table in layout) for layout in rounds
    )


def repeats(rounds: Iterable[Round]) -> int:
    """Over all pairs, the meetings beyond their first."""
    met = Counter(pair for tables in rounds for table in tables for pair in combinations(sorted(table), 2))
    return met.total() - len(met)


def _check(request: Request) -> None:
    players = len(request.players)
    if len(set(request.players)) < players:
        raise BadSetup("same-player-twice")
    check_range("rounds", request.rounds, 1, MOST_ROUNDS if request.points is None else 1)
    if request.tables > players:
        raise BadSetup("too-many-tables", tables=request.tables, players=players)
    if request.tables < (least := tables_for(players, LARGEST_TABLE)) or not players:
        raise BadSetup("too-few-tables", players=players, least=max(1, least), largest=LARGEST_TABLE)


def _fixed_rounds(request: Request, room: Room, random: Random) -> list[Layout]:
    search = _fewest_repeats(request, room, random)
    concerns = _STRICT if search.best_has_repeats else _MILD
    if room.groups or (room.empty_chairs and search.best_has_repeats):
        search = LocalSearch(room, search.best, random, concerns)
        search.run(_work(room) // 2, _WARM * (1.5 if concerns is _STRICT else 1), _COLD / 2)
    return _polished(search.best, room, random, concerns)


def _fewest_repeats(request: Request, room: Room, random: Random) -> LocalSearch:
    def search_from(start: list[Layout]) -> LocalSearch:
        return LocalSearch(room, _fitted(start, room, random), random, Concerns())

    searches = []
    for start in _starts(request, room, random):
        searches.append(search_from(start))
        if not searches[-1].best_has_repeats:
            return searches[-1]
    if searches:
        searches = [min(searches, key=lambda each: each.best_score)]
        searches[0].run(_work(room) // 4, _WARM, _COLD, until_no_repeats=True)
    # A design is a deep hole in which a search finds little, so a start from nothing competes with it.
    if all(each.best_has_repeats for each in searches):
        searches.append(search_from([]))
        searches[-1].run(_work(room), _HOT, _COLD, until_no_repeats=True)
    return min(searches, key=lambda each: each.best_score)


def _starts(request: Request, room: Room, random: Random) -> Iterator[list[Layout]]:
    """The cheapest to find comes first."""
    if request.planned:
        yield [room.numbered(planned) for planned in request.planned]
    if room.met:
        return
    design = constructed(room.tables, room.size, room.rounds)
    yield cast(design, room, random)
    is_worth_a_search = room.seats <= rotations.MOST_PLAYERS and room.may_avoid_repeats()
    if len(design) < room.rounds and is_worth_a_search:
        found = rotations.rotated(room.tables, room.size, room.rounds)
        if found:
            yield cast(found, room, random)


def _swiss(room: Room, random: Random) -> list[Layout]:
    ranked = list(room.ranks or ())
    bounds = [table * room.players // room.tables for table in range(room.tables + 1)]
    start = [room.fitted([ranked[first:last] for first, last in pairwise(bounds)], random)]
    # The standings give way by degrees. Where even that leaves repeats, they count in full again.
    attempts = [replace(_MILD, standings=REPEAT * share) for share in _STANDINGS_GIVING_WAY]
    last_resort = replace(_STRICT, standings=REPEAT * room.size / 8)
    for concerns in [*(attempts if room.may_avoid_repeats() else ()), last_resort]:
        search = LocalSearch(room, start, random, concerns)
        search.run(_work(room) // 3, _HOT, _COLD / 3)
        if not search.best_has_repeats:
            break
    return _polished(search.best, room, random, concerns)


def _polished(layouts: list[Layout], room: Room, random: Random, concerns: Concerns) -> list[Layout]:
    """Too cold to add a repeat: what is left to gain is in the short tables and the standings."""
    search = LocalSearch(room, layouts, random, concerns)
    search.run(_work(room) // 4, _COLD / 2, _FROZEN)
    return search.best


def _fitted(wishes: list[Layout], room: Room, random: Random) -> list[Layout]:
    return [
        room.fitted(wishes[number] if number < len(wishes) else [], random) for number in range(room.rounds)
    ]


def _work(room: Room) -> int:
    return min(_MOST_WORK, 6_000 * room.seats**2 * room.rounds)


def _larger_tables_first(layout: Layout, room: Room) -> Layout:
    fixed = set(room.pinned.values())
    free = iter(
        sorted((table for number, table in enumerate(layout) if number not in fixed), key=len, reverse=True)
    )
    return [table if number in fixed else next(free) for number, table in enumerate(layout)]
