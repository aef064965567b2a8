"""How many cards the scanner cuts out exactly, and how fast, in composed photos of 12 megapixels."""

import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random

import numpy as np

from dixitdesk.decks.scan.photo import cut, scan
from dixitdesk.decks.sources import gather
from dixitdesk.engine.errors import Refusal
from tests.decks.table_photos import TABLES, TOLERANCE, compose

# The scanner is never tuned on these seeds.
FIRST_SEED = 70_000
_COUNTS = (1, 4, 9, 20, 40, 60)
_SIZE = (4000, 3000)
# An outline this far from every card, in widths of a card, is false and not merely inexact.
_FALSE = 0.1


def run(scratch: Path, first_seed: int = FIRST_SEED) -> Iterator[str]:
    path, exact, total = scratch / "table.jpg", dict.fromkeys(TABLES, 0), len(TABLES) * sum(_COUNTS)
    false = flawed = 0
    scanning, cutting = [], []
    for seed, (table, count) in enumerate(product(TABLES, _COUNTS), first_seed):
        random = Random(seed)
        gap, slant = random.choice((0.03, 0.06, 0.15, 0.35)), random.choice((0, 10, 20, 30))
        photo = compose(seed, count, table, _SIZE, gap=gap, slant=slant, border=random.random() < 0.2)
        photo.image.save(path, quality=92)
        [source], started = gather([path]), time.process_time()
        if isinstance(scanned := scan(source), Refusal):
            raise scanned
        scanning.append(time.process_time() - started)
        if table == TABLES[0]:
            cut(source, [card.outline for card in scanned.cards])
            cutting.append(time.process_time() - started - scanning[-1])
        errors = photo.errors(
            np.reshape([card.outline.corners for card in scanned.cards], (-1, 4, 2)) * _SIZE
        )
        exact[table] += int((errors < TOLERANCE).any(axis=1).sum())
        false += int((errors > _FALSE).all(axis=0).sum())
        flawed += sum(bool(card.flaws) for card in scanned.cards)
    share = f"{sum(exact.values()) / total:.1%} with every corner within {TOLERANCE:.1%} (target 95%)"
    yield f"Scanning {total} cards in {len(scanning)} photos: {share}"
    yield "By table: " + ", ".join(f"{table} {count / sum(_COUNTS):.1%}" for table, count in exact.items())
    yield f"False cards: {false} (target {total // 50}). Sharp cards said to have blur or glare: {flawed}"
    for job, seconds in (("scan a photo (target 2 s)", scanning), ("cut its cards out afterwards", cutting)):
        yield f"CPU time to {job}: median {np.median(seconds):.1f} s, most {max(seconds):.1f} s"
