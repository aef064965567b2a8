"""The 252 hands that five dice can make when their order is ignored, and the steps between them."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement

from dixitdesk.games.pasha.squares import DICE, FACES, SQUARES, Dice, nudged, square_of

# Every sorted set of dice that can be kept, the smallest first. The last 252 are the hands.
KEEPS = [keep for size in range(DICE + 1) for keep in combinations_with_replacement(FACES, size)]
_PLACES = {keep: place for place, keep in enumerate(KEEPS)}
FIRST_HAND = _PLACES[(1,) * DICE]
HANDS = KEEPS[FIRST_HAND:]


def keep_index(dice: Dice) -> int:
    return _PLACES[tuple(sorted(dice))]


def hand_index(dice: Dice) -> int:
    return keep_index(dice) - FIRST_HAND


@cache
def with_one_more() -> list[list[int]]:
    return [[keep_index((*keep, face)) for face in FACES] for keep in KEEPS[:FIRST_HAND]]


@cache
def with_one_less() -> list[set[int]]:
    return [{_PLACES[keep[:die] + keep[die + 1 :]] for die in range(len(keep))} for keep in KEEPS]


def nudges(dice: Dice, wrap: bool) -> Iterator[tuple[int, int, Dice]]:
    """Each die and step that one cube allows, with the dice that result."""
    for die, face in enumerate(dice):
        for step in (1, -1):
            if (turned := nudged(face, step, wrap=wrap)) is not None:
                yield die, step, (*dice[:die], turned, *dice[die + 1 :])


@cache
def one_cube_away(wrap: bool) -> list[set[int]]:
    return [{hand_index(dice) for _, _, dice in nudges(hand, wrap)} for hand in HANDS]


@cache
def cube_costs(wrap: bool) -> list[list[int]]:
    """For each square, the fewest cubes that turn each hand into it."""
    neighbours = one_cube_away(wrap)
    table = []
    for square in SQUARES:
        costs = {index: 0 for index, hand in enumerate(HANDS) if square_of(hand) == square}
        frontier = list(costs)
        for hand in frontier:
            for neighbour in neighbours[hand]:
                if neighbour not in costs:
                    costs[neighbour] = costs[hand] + 1
                    frontier.append(neighbour)
        table.append([costs[index] for index in range(len(HANDS))])
    return table
