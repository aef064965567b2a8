"""Schedules that algebra gives at once."""

from collections.abc import Iterator
from itertools import islice

from dixitdesk.tournament.seating.request import Layout
from dixitdesk.tournament.seating.rings import fields, prime_powers


def constructed(tables: int, size: int, rounds: int) -> list[Layout]:
    """Up to `rounds` rounds. Nobody meets twice, unless there are fewer tables than seats at one."""
    return list(islice(_rounds(tables, size), rounds))


def _rounds(tables: int, size: int) -> Iterator[Layout]:
    if tables == 1:
        yield [list(range(size))]
    elif size == 2:
        yield from _round_robin(2 * tables)
    else:
        yield from _transversal_design(tables, size)
        if tables % size == 0:
            # Those who share a column have not met yet. This completes the affine planes and spaces.
            a_column = tables // size
            for inner in islice(_rounds(a_column, size), None if a_column >= size else 1):
                yield [[column * tables + row for row in table] for column in range(size) for table in inner]


def _transversal_design(tables: int, size: int) -> Iterator[Layout]:
    """The players stand in a grid with a column for each seat. A round is all the lines of one slope."""
    ring, smallest_field = fields(tables), min(prime_powers(tables).values())
    # Two lines cross only once if either their slopes or the columns differ in every field.
    for slope in range(tables if size <= smallest_field or size > tables else smallest_field):
        rises = [ring.multiply(slope, column % tables) for column in range(size)]
        yield [
            [column * tables + ring.add(row, rise) for column, rise in enumerate(rises)]
            for row in range(tables)
        ]


def _round_robin(players: int) -> Iterator[Layout]:
    circle = players - 1
    for turn in range(circle):
        across = [[(turn + step) % circle, (turn - step) % circle] for step in range(1, players // 2)]
        yield [[circle, turn], *across]
