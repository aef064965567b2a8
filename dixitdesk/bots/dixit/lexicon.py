"""Turns text into word vectors, with the tables that packaging/generators/word_vectors.py makes."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from dixitdesk.assets import RESOURCES
from dixitdesk.bots.dixit import spelling
from dixitdesk.language import LANGUAGE_NAMES

Floats = NDArray[np.float32]

FOLDER = RESOURCES / "word-vectors"
# How the tables store their numbers in one byte each.
FULL_LENGTH, STEPS_PER_ZIPF = 127, 20
# On the Zipf scale, 7 is "the" and 4 is "lantern". The rarer word says more.
_ZIPF, _WEIGHT = (4.0, 7.2), (1.0, 0.03)
# How much commoner a text's words must be in another language than in the expected one.
_HOME_ADVANTAGE = 1.2
_SHORTEST_TYPO, _LONGEST_WORD = 4, 40
_RAREST_PART = 3.0


@dataclass(frozen=True, eq=False)
class Word:
    spelling: str
    # Shorter than 1 where the meaning is unsure, and zero where it is unknown.
    vector: Floats
    weight: float


class _Table:
    """One language's word vectors and word frequencies."""

    def __init__(self, language: str) -> None:
        with np.load(FOLDER / f"{language}.npz", allow_pickle=False) as stored:
            words = stored["words"].tobytes().decode().split("\n")
            self._zipf: list[float] = (stored["zipf"] / STEPS_PER_ZIPF).tolist()
            self._vectors: NDArray[np.int8] = stored["vectors"]
        self._rows = dict(zip(words, range(len(words)), strict=True))

    def zipf(self, word: str) -> float:
        """Zero for a word that is not here."""
        return self._zipf[self._rows[word]] if word in self._rows else 0

    def commonest(self, words: Iterable[str]) -> str | None:
        return max(filter(self._rows.__contains__, words), key=self.zipf, default=None)

    def word(self, word: str) -> Word:
        vector = self._vectors[self._rows[word]] / np.float32(FULL_LENGTH)
        return Word(word, vector, float(np.interp(self.zipf(word), _ZIPF, _WEIGHT)))

    def unknown_word(self, word: str) -> Word:
        """It can still match its own spelling, as a name in an own deck does."""
        return Word(word, np.zeros(self._vectors.shape[1], np.float32), 1)


@cache
def table_of(language: str) -> _Table:
    return _Table(language)


def unit(vectors: Floats) -> Floats:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), np.float32)


def language_of_text(text: str, expected: str) -> str:
    words = spelling.words_of(text)

    def likelihood(language: str) -> float:
        return sum(map(table_of(language).zipf, words)) + _HOME_ADVANTAGE * (language == expected)

    return max(LANGUAGE_NAMES, key=likelihood)


def read(text: str, language: str, names: Collection[str] = ()) -> list[Word]:
    """A word among `names` is never mended into another, as Mulan would be into Milan."""
    return [
        word for typed in spelling.words_of(text) for word in _understand(typed, language, typed in names)
    ]


def knows(word: str, language: str, names: Collection[str] = ()) -> bool:
    return any(each.vector.any() for each in read(word, language, names))


@lru_cache(maxsize=30_000)
def _understand(typed: str, language: str, is_name: bool) -> Sequence[Word]:
    table = table_of(language)
    if table.zipf(typed):
        return [table.word(typed)]
    if not typed.isalpha() or len(typed) > _LONGEST_WORD:
        return [table.unknown_word(typed)]
    if meant := table.commonest(spelling.base_forms(typed, language)):
        return [table.word(meant)]
    for other in map(table_of, LANGUAGE_NAMES):
        if other.zipf(typed):
            return [other.word(typed)]
    if is_name:
        return [table.unknown_word(typed)]
    if len(typed) >= _SHORTEST_TYPO and (meant := table.commonest(spelling.typos(typed))):
        return [table.word(meant)]
    return [table.word(part) for part in _parts(typed, language)] or [table.unknown_word(typed)]


def _parts(compound: str, language: str, most: int = 3) -> Sequence[str]:
    """The fewest known words that make it up, and of those the longest and commonest."""
    table = table_of(language)
    cuts = [(head, tail) for head, tail in spelling.halves(compound) if table.zipf(head) >= _RAREST_PART]
    ways = [
        [head, last]
        for head, tail in cuts
        if (last := table.commonest([tail]) or table.commonest(spelling.base_forms(tail, language)))
    ]
    if not ways and most > 2:
        ways = [[head, *rest] for head, tail in cuts if (rest := _parts(tail, language, most - 1))]
    return max(ways, key=lambda parts: min(table.zipf(part) + len(part) / 2 for part in parts), default=())
