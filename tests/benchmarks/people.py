"""How often computers find the card in rounds that people played. See docs/picture-model.md for the data.

python -m tests.benchmarks.people DATA_FOLDER MODEL_FOLDER [ROUNDS]
"""

import csv
import sys
import time
from collections.abc import Iterator, Sequence
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from dixitdesk.bots.context import Embedder
from dixitdesk.bots.dixit.picture_fit import fits
from dixitdesk.decks.deck import Card, Words
from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.vision.embedder import WorkerEmbedder


class Round(NamedTuple):
    clue: str
    # The storyteller's comes first.
    cards: list[Card]
    people_who_found_it: float


def held_out_rounds(data: Path) -> list[Round]:
    """Every second one. Only the others may guide a change."""
    rounds = []
    for row, answer in zip(_rows(data / "X_val.csv"), _rows(data / "y_val.csv"), strict=True):
        places = [place for place in range(1, 7) if row[f"C{place}_CARD"]]
        votes = {int(float(row[f"C{place}_CARD"])): float(row[f"C{place}_SUCCESS"]) for place in places}
        told = int(answer["TARGET"])
        files = (data / "dixit_base_cards_84" / f"{number}.png" for number in dict.fromkeys([told, *votes]))
        cards = [Card(file.stem, file, _no_words) for file in files]
        rounds.append(Round(row["DESCRIPTION"], cards, votes[told]))
    return rounds[1::2]


def figures(rounds: Sequence[Round], embedder: Embedder) -> Iterator[str]:
    shares = {
        "Chance": [1 / (len(each.cards) - 1) for each in rounds],
        "Computers": [found_when_seated(fits(each.clue, "en", each.cards, embedder)) for each in rounds],
        "People": [each.people_who_found_it for each in rounds],
    }
    for name, found in shares.items():
        margin = 1.96 * stdev(found) / sqrt(len(found))
        yield f"{name}: {fmean(found):.1%} ± {margin:.1%} of {len(found)} rounds"


def found_when_seated(scores: Sequence[float]) -> float:
    """The share of voters' seats from which the first card wins, since each rules out its own card."""
    told, *decoys = scores
    rivals = ([*decoys[:own], *decoys[own + 1 :]] for own in range(len(decoys)))
    return fmean((told >= max(each)) / (1 + each.count(told)) for each in rivals)


def _slowest_clue(cards: Sequence[Card], embedder: Embedder) -> str:
    """Each has another emoji, for which the model is asked a second time."""
    seconds = []
    for animal in map(chr, range(ord("🐀"), ord("🐔"))):
        started = time.perf_counter()
        fits(f"The hour of the {animal}", "en", cards, embedder)
        seconds.append(time.perf_counter() - started)
    return f"Slowest of {len(seconds)} clues: {max(seconds):.2f} s (target 1 s)"


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _no_words(_: Path) -> Words:
    return dict.fromkeys(("title", "description"), dict.fromkeys(LANGUAGE_NAMES, ""))


def main(data: str, model: str, count: str = "") -> None:
    embedder = WorkerEmbedder(Path(model))
    rounds = held_out_rounds(Path(data))[: int(count) if count else None]
    lines = [*figures(rounds, embedder), _slowest_clue(rounds[0].cards, embedder)]
    embedder.close(wait=True)
    if embedder.failure is not None:
        raise embedder.failure
    print(*lines, sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
