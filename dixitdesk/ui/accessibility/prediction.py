"""Predicts the next letter and the word that is being typed."""

import re
import zipfile
from bisect import bisect_left
from collections import Counter
from functools import cache
from heapq import nlargest

from dixitdesk.assets import RESOURCES
from dixitdesk.bots.dixit.card_clues import card_clues_in, themes_in
from dixitdesk.bots.dixit.spelling import written_words
from dixitdesk.decks.deck import built_in_deck
from dixitdesk.typed_text import unaccented

# The tables give a word's frequency in twentieths of a Zipf. Clues are seldom "the" or "and", so the
# commonest words count for no more than this, and a word of the cards counts for more than its frequency.
_COMMONEST, _CARD_WORD_BONUS, _STEPS_PER_DOUBLING = 100, 40, 12
_SHORTEST_WORD = 4


class Predictor:
    """One language's likely letters and words. It knows nothing of anyone's hand.

    Letters follow from the computer players' word table. Whole words are offered only if the cards' own texts
    have them too, since that table has lost its accents and holds words that are not for children.
    """

    def __init__(self, language: str) -> None:
        self._spellings = _card_words(language)
        self._frequencies = dict.fromkeys(self._spellings, 0) | _frequencies(language)
        self._sorted = sorted(self._frequencies)

    def letters(self, begun: str, count: int) -> list[str]:
        """The likeliest first. There are none for a word that is unknown or complete."""
        begun, weights = unaccented(begun), Counter[str]()
        for word in self._starting_with(begun):
            if "a" <= (letter := word[len(begun) : len(begun) + 1]) <= "z":
                weights[letter] += self._weight(word)
        return [letter for letter, _ in weights.most_common(count)]

    def words(self, begun: str, count: int) -> list[str]:
        """The likeliest first, after the one that is complete as it stands."""
        plain = unaccented(begun)
        known = filter(self._spellings.__contains__, self._starting_with(plain) if plain else ())
        best = nlargest(count, known, key=lambda word: (word == plain, self._weight(word)))
        is_other_word = len(plain) >= _SHORTEST_WORD and plain in self._frequencies and plain not in best
        return [*[begun] * is_other_word, *(self._spellings[word] for word in best)][:count]

    def _starting_with(self, begun: str) -> list[str]:
        return self._sorted[bisect_left(self._sorted, begun) : bisect_left(self._sorted, f"{begun}\uffff")]

    def _weight(self, word: str) -> int:
        steps = min(self._frequencies[word], _COMMONEST) + _CARD_WORD_BONUS * (word in self._spellings)
        return round(2 ** (steps / _STEPS_PER_DOUBLING))


@cache
def predictor_for(language: str) -> Predictor:
    return Predictor(language)


def last_word(text: str) -> str:
    """The letters at the end of a text."""
    return re.split(r"[\W\d_]", text)[-1]


def _card_words(language: str) -> dict[str, str]:
    """The usual spelling of each word, by its letters without accents."""
    texts = [*themes_in(language)]
    for card in built_in_deck().cards.values():
        texts += card.title[language], card.description[language]
    for clues in card_clues_in(language).values():
        texts += *clues.clues, *clues.associations
    counted = Counter(written_words(" ".join(texts).lower()))
    return {unaccented(word): word for word, _ in reversed(counted.most_common())}


def _frequencies(language: str) -> dict[str, int]:
    """Read without NumPy and without the vectors. An array's bytes follow a header of one line."""
    with zipfile.ZipFile(RESOURCES / "word-vectors" / f"{language}.npz") as table:
        words, steps = (table.read(f"{name}.npy")[10:].partition(b"\n")[2] for name in ("words", "zipf"))
    return dict(zip(words.decode().split("\n"), steps, strict=True))
