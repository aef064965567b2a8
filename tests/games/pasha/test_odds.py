from functools import cache
from itertools import combinations, product

import pytest

from dixitdesk.games.pasha.odds import Attempt, Reroll, StartAgain, StopRolling, chance_of, consult
from dixitdesk.games.pasha.squares import Row, Square, square_of

FIVE = Square(Row.FIVE, 1)


def advice_for(goal, attempt):
    chance, advice = consult(goal, attempt)
    assert chance == pytest.approx(chance_of(goal, attempt), abs=1e-9)
    return advice


@pytest.mark.parametrize(("cubes", "chance"), [(0, 0.0460286425), (5, 0.9596606980)])
def test_five_of_a_kind(cli, cubes, chance):
    [answer] = cli("odds", "--at-least", "five", "--rolls", 3, "--cubes", cubes)
    assert answer["probability"] == pytest.approx(chance, abs=1e-10)


@pytest.mark.parametrize(
    ("arguments", "chance"),
    [
        ("pair --rolls 1", 7056 / 7776),
        ("full-house --rolls 1", 456 / 7776),
        ("five:6 --rolls 1", 1 / 7776),
        ("miss --rolls 1", 1),
        ("five --rolls 2 --dice 6,6,6,6,1", 11 / 36),
        ("three:6 --rolls 0 --dice 6,6,5,1,2", 0),
        ("three:6 --rolls 0 --dice 6,6,5,1,2 --cubes 1", 1),
    ],
)
def test_chances_that_can_be_counted_by_hand(cli, arguments, chance):
    assert cli("odds", "--at-least", *arguments.split())[0]["probability"] == pytest.approx(chance)


@cache
def by_brute_force(goal, dice, rolls, cubes):
    """Tries a nudge at every moment, and every roll die by die."""
    options = [square_of(dice) >= goal]
    for die, step in product(range(5), (1, -1)):
        if cubes and 1 <= dice[die] + step <= 6:
            moved = (*dice[:die], dice[die] + step, *dice[die + 1 :])
            options.append(by_brute_force(goal, tuple(sorted(moved)), rolls, cubes - 1))
    for size in range(5 if rolls else 0):
        options += [after_keeping(goal, keep, rolls, cubes) for keep in set(combinations(dice, size))]
    return max(options)


@cache
def after_keeping(goal, keep, rolls, cubes):
    falls = list(product(range(1, 7), repeat=5 - len(keep)))
    return sum(by_brute_force(goal, tuple(sorted(keep + fall)), rolls - 1, cubes) for fall in falls) / len(
        falls
    )


@pytest.mark.parametrize("goal", [Square(Row.FULL_HOUSE, 4), Square(Row.FOUR, 6)])
@pytest.mark.parametrize("dice", [(1, 2, 3, 5, 6), (1, 1, 3, 3, 6)])
def test_against_brute_force(goal, dice):
    assert chance_of(goal, Attempt(dice, 2, 2)) == pytest.approx(by_brute_force(goal, dice, 2, 2), abs=1e-12)


def test_the_options_and_the_restart_count():
    nearly = (6, 6, 6, 6, 1)
    assert chance_of(FIVE, Attempt(nearly, 0, 1, cubes_wrap=True)) == 1
    assert chance_of(FIVE, Attempt(nearly, 0, 1, cube_buys_roll=True)) == pytest.approx(1 / 6)
    assert chance_of(FIVE, Attempt(nearly, 0, 0, may_restart=True)) == pytest.approx(0.0460286425)
    assert advice_for(FIVE, Attempt(nearly, 0, 0, may_restart=True)) == StartAgain()


def test_advice_rolls_before_it_spends_and_spends_no_more_than_it_must():
    assert advice_for(FIVE, Attempt((6, 2, 6, 6, 1), 1, 0)) == Reroll((1, 4))
    assert advice_for(FIVE, Attempt((6, 6, 4, 6, 6), 0, 5)) == StopRolling(
        ((2, 1), (2, 1)), Square(Row.FIVE, 6)
    )
    assert advice_for(Square(Row.THREE, 6), Attempt((6, 6, 5, 1, 2), 1, 1)) == Reroll((3, 4))
    assert advice_for(Square(Row.PAIR, 1), Attempt((6, 6, 5, 1, 2), 2, 5)).nudges == ()
