"""How many cards the scanner cuts out exactly, and how fast, in composed photos."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

import numpy as np

from dixitdesk.decks.scan.photo import scan
from dixitdesk.decks.sources import gather
from dixitdesk.decks.workers import in_workers
from dixitdesk.engine.errors import Refusal
from tests.decks.table_photos import TABLES, TOLERANCE, TablePhoto, compose

# The scanner is never tuned on these seeds.
FIRST_SEED = 70_000
_DRAWINGS = 6
_COUNTS = (1, 4, _DRAWINGS, 12, 24, 40, 60)
# The scanner searches at the smaller size, which is four times as quick to compose. Each table's
# fullest photo, which takes longest, has 12 megapixels.
_SIZE, _FULL_SIZE = (2000, 1500), (4000, 3000)
# An outline this far from every card, in widths of a card, is false and not merely inexact.
_FALSE = 0.1


@dataclass(frozen=True)
class Trial:
    """One photo to compose."""

    seed: int
    table: str
    count: int

    @property
    def size(self) -> tuple[int, int]:
        return _FULL_SIZE if self.count == max(_COUNTS) else _SIZE

    def photo(self) -> TablePhoto:
        random = Random(self.seed)
        return compose(
            self.seed,
            self.count,
            self.table,
            self.size,
            gap=random.choice((0.03, 0.06, 0.15, 0.35)),
            slant=random.choice((0, 10, 20, 30)),
            border=random.random() < 0.2,
            drawings=self.count == _DRAWINGS,
            blur=random.choice((1, 1, 1, 2)),
        )


def trials(first_seed: int) -> list[Trial]:
    return [Trial(seed, *case) for seed, case in enumerate(product(TABLES, _COUNTS), first_seed)]


def run(scratch: Path, first_seed: int = FIRST_SEED) -> Iterator[str]:
    planned = trials(first_seed)
    exact, false, seconds = np.array([each for _, each in in_workers(partial(_score, scratch), planned)]).T
    tables, counts = np.array([each.table for each in planned]), np.array([each.count for each in planned])

    def share(chosen: np.ndarray) -> str:
        return f"{exact[chosen].sum() / counts[chosen].sum():.1%}"

    within = f"{share(counts > 0)} with every corner within {TOLERANCE:.1%} (target 95%)"
    yield f"Scanning {counts.sum()} cards in {len(planned)} photos: {within}"
    yield "By table: " + ", ".join(f"{table} {share(tables == table)}" for table in TABLES)
    yield f"Drawings: {share(counts == _DRAWINGS)}"
    yield f"False cards: {false.sum():.0f} (target {counts.sum() // 50})"
    slowest = seconds[counts == max(_COUNTS)].max()
    yield f"CPU time to scan {max(_COUNTS)} cards in 12 megapixels: at most {slowest:.1f} s (target 2 s)"


def _score(scratch: Path, trial: Trial) -> tuple[int, int, float]:
    """The exact cards, the false ones, and the seconds."""
    photo, path = trial.photo(), scratch / f"table-{trial.seed}.jpg"
    photo.image.save(path, quality=92)
    [source], started = gather([path]), time.process_time()
    if isinstance(scanned := scan(source), Refusal):
        raise scanned
    seconds = time.process_time() - started
    errors = photo.errors(
        np.reshape([card.outline.corners for card in scanned.cards], (-1, 4, 2)) * trial.size
    )
    return int((errors < TOLERANCE).any(axis=1).sum()), int((errors > _FALSE).all(axis=0).sum()), seconds
