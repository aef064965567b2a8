"""Five dice, and the square of the board that they make."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from dixitdesk.engine.errors import IllegalMove, Malformed
from dixitdesk.games.pasha.refusals import PashaCode

DICE = 5
FACES = range(1, 7)
Dice = tuple[int, ...]


class Row(IntEnum):
    MISS = 0
    PAIR = 1
    TWO_PAIRS = 2
    THREE = 3
    FULL_HOUSE = 4
    FOUR = 5
    FIVE = 6


class Square(NamedTuple):
    """A square of the board. A stronger one compares greater."""

    row: Row
    column: int


MISS = Square(Row.MISS, 0)
# Weakest first. Two pairs stand in the higher pair's column, which is never 1.
SQUARES = (
    MISS,
    *(Square(row, face) for row in list(Row)[1:] for face in FACES if (row, face) != (Row.TWO_PAIRS, 1)),
)
_ROWS = {
    (5,): Row.FIVE,
    (4, 1): Row.FOUR,
    (3, 2): Row.FULL_HOUSE,
    (3, 1, 1): Row.THREE,
    (2, 2, 1): Row.TWO_PAIRS,
    (2, 1, 1, 1): Row.PAIR,
}


@cache
def square_of(dice: Dice) -> Square:
    groups = sorted(((count, face) for face, count in Counter(dice).items()), reverse=True)
    row = _ROWS.get(tuple(count for count, _ in groups))
    return MISS if row is None else Square(row, groups[0][1])


def nudged(face: int, step: int, *, wrap: bool) -> int | None:
    """None where the die would go past 1 or 6."""
    if wrap:
        return (face + step - 1) % 6 + 1
    return face + step if face + step in FACES else None


def check_faces(faces: Sequence[int], count: int) -> None:
    if len(faces) != count or not all(face in FACES for face in faces):
        raise IllegalMove(PashaCode.BAD_FACES, count=count)


def parse_dice(text: str) -> Dice:
    """From "6,6,2,3,1" or "66231"."""
    faces = tuple("123456".find(letter) + 1 for letter in text if letter not in ",; ")
    check_faces(faces, DICE)
    return faces


def parse_square(text: str) -> Square:
    """From "full-house" or "three:6"."""
    rows = {row.name.lower().replace("_", "-"): row for row in Row}
    name, colon, column = (part.strip() for part in text.lower().partition(":"))
    if name not in rows or (colon and column not in map(str, FACES)):
        raise Malformed(PashaCode.NO_SUCH_SQUARE, name=text, known=", ".join(rows))
    return MISS if rows[name] is Row.MISS else Square(rows[name], int(column or 1))
