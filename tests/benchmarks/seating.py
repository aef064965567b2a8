"""How well and how fast tournaments are seated."""

import time
from collections.abc import Iterator
from pathlib import Path

from dixitdesk.tournament.seating.fitting import tables_for
from dixitdesk.tournament.seating.request import SeatingRequest
from dixitdesk.tournament.seating.schedule import repeats
from dixitdesk.tournament.seating.worker import Job
from tests.benchmarks.undo import undo
from tests.support.swiss_days import swiss_days

_SEEDS, _SWISS_DAYS = range(5), range(40)
# Players, table size and rounds.
_TARGETS = ((16, 4, 5), (20, 4, 5), (25, 5, 6), (36, 6, 3), (24, 4, 7), (32, 4, 9), (200, 6, 6))
_OTHERS = (
    *((15, 3, 7), (21, 3, 10), (27, 3, 13), (28, 4, 9), (30, 5, 5), (49, 7, 8), (64, 8, 9), (60, 6, 6)),
    *((32, 4, 10), (36, 6, 4), (24, 6, 4), (23, 8, 4)),
)


def run(folder: Path) -> Iterator[str]:
    for case in _TARGETS:
        yield f"{_measure(*case)} (targets 0 and 5 s)"
    for case in _OTHERS:
        yield _measure(*case)
    yield f"{_measure(200, 6, 6, club=20)}, in clubs of 20"
    yield f"{_measure(35, 6, 5, club=4)}, in families of 4"
    yield from swiss()
    yield from undo(folder)


def swiss() -> Iterator[str]:
    for players, size in ((16, 4), (25, 5), (36, 6)):
        for number, (ours, strict) in swiss_days(players, size, _SWISS_DAYS).items():
            yield (
                f"Swiss {players} / {size}, round {number}, against strict standings: "
                f"the leader's tablemates rank {ours.mean_rank:.1f} to {strict.mean_rank:.1f}, "
                f"{ours.mean_rank / strict.mean_rank:.2f} times (target 1.5); "
                f"{ours.repeats / len(_SWISS_DAYS):.1f} repeats to {strict.repeats / len(_SWISS_DAYS):.1f}, "
                f"{ours.repeats / strict.repeats:.2f} times (target 0.75)"
            )


def _measure(count: int, size: int, rounds: int, club: int = 1) -> str:
    """As the window does it, so the time includes starting a process."""
    players = tuple(map(str, range(count)))
    groups = {player: str(number // club) for number, player in enumerate(players)}
    found, slowest = [], 0.0
    for seed in _SEEDS:
        request = SeatingRequest(
            players=players, tables=tables_for(count, size), rounds=rounds, seed=seed, groups=groups
        )
        started = time.perf_counter()
        found.append(repeats(Job(request).result(None) or ()))
        slowest = max(slowest, time.perf_counter() - started)
    spread = " to ".join(map(str, sorted({min(found), max(found)})))
    return f"{count} / {size} / {rounds}: {spread} repeats, slowest {slowest:.2f} s"
