"""Scores how well a clue fits a card, from the card's title, description and associations."""

import math
import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from dixitdesk.bots.dixit import lexicon, spelling
from dixitdesk.bots.dixit.card_clues import card_clues_in, card_clues_of, themes_in
from dixitdesk.bots.dixit.lexicon import Floats, unit
from dixitdesk.bots.dixit.names import things_by_name
from dixitdesk.bots.dixit.reading import THINGS_LANGUAGE, reading_of
from dixitdesk.decks.deck import Card, built_in_deck
from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.typed_text import tidy, unaccented

_CLAUSE_END = re.compile(r"[.,:;!?]")
_SAME_STEM = 0.8
_GIST_WEIGHT = 2.5
# What an unrelated card scores, and so the fair score of a card that has no words.
_NO_IDEA = 0.6
_WORTH_SAYING, _WORTH_RECALLING, _SAME_THOUGHT = 0.3, 0.55, 0.9
_TELLING_WEIGHT = 0.65


class Link(NamedTuple):
    """The association or detail of a card that is nearest to a clue."""

    thought: str
    # Whether it only repeats the clue.
    is_the_clue: bool


class _Phrases:
    """Several phrases, with their words in one matrix."""

    def __init__(self, texts: Sequence[str], language: str, names: Collection[str] = ()) -> None:
        read = {text: phrase for text in texts if (phrase := lexicon.read(text, language, names))}
        words = [word for phrase in read.values() for word in phrase]
        self.texts = list(read)
        if not words:
            return
        self._starts = np.cumsum([0, *map(len, read.values())])[:-1]
        self._spellings = np.array([word.spelling for word in words])
        self._stems = np.array([spelling.stem(word.spelling) for word in words])
        self._vectors = np.array([word.vector for word in words])
        self._weights = np.array([word.weight for word in words], np.float32)
        self.gists = unit(np.add.reduceat(self._vectors * self._weights[:, None], self._starts))
        self.gist = unit(self.gists.sum(axis=0))

    def fit(self, clue: "_Phrases") -> float:
        """The sum of three readings: word by word, the one best phrase, and the drift of it all."""
        if not (self.texts and clue.texts):
            return _NO_IDEA
        similarity = self._similarity(clue)
        by_word = np.average(similarity.max(axis=1), weights=clue._weights)
        return float(by_word + self._overlaps(clue, similarity).max() + _GIST_WEIGHT * self.gist @ clue.gist)

    def closest(self, clue: "_Phrases") -> tuple[float, str]:
        """The phrase that is nearest to the clue, after its nearness."""
        if not (self.texts and clue.texts):
            return 0, ""
        overlaps = self._overlaps(clue, self._similarity(clue))
        return float(overlaps.max()), self.texts[overlaps.argmax()]

    def _similarity(self, clue: "_Phrases") -> Floats:
        """A row for each word of the clue. Squared, so that faint similarities count for little."""
        similarity = np.maximum(
            clue._vectors @ self._vectors.T, _SAME_STEM * (clue._stems[:, None] == self._stems)
        )
        similarity[clue._spellings[:, None] == self._spellings] = 1
        return np.asarray(similarity**2, np.float32)

    def _overlaps(self, clue: "_Phrases", similarity: Floats) -> Floats:
        """For each phrase, how far it covers the clue and the clue covers it."""
        covers = np.average(
            np.maximum.reduceat(similarity, self._starts, axis=1), axis=0, weights=clue._weights
        )
        covered = np.add.reduceat(similarity.max(axis=0) * self._weights, self._starts)
        return np.asarray(
            np.sqrt(covers * covered / np.add.reduceat(self._weights, self._starts)), np.float32
        )


def preload() -> None:
    """Loads everything, so that no decision has to wait for it."""
    for language in LANGUAGE_NAMES:
        lexicon.table_of(language)
        card_clues_in(language)
    things_by_name()


def fits(clue: str, language: str, cards: Sequence[Card]) -> list[float]:
    """About 0.6 for a card that has nothing to do with the clue, and 3 for one that plainly has.

    `language` is the one expected. A clue that is clearly in another is read in that one.
    """
    reading = reading_of(clue, language)
    heard = _Phrases([reading.text], reading.language, reading.names)
    by_words = [_seen_in(card, reading.language).fit(heard) for card in cards]
    if not reading.things:
        return by_words
    recalled = _Phrases([" ".join(reading.things + reading.keywords)], THINGS_LANGUAGE)
    by_things = (_seen_in(card, THINGS_LANGUAGE).fit(recalled) for card in cards)
    # The root mean square, in which the better of the two readings counts for more.
    return [math.hypot(max(0, a), max(0, b)) / math.sqrt(2) for a, b in zip(by_words, by_things, strict=True)]


def ranking(clue: str, language: str, cards: Sequence[Card]) -> list[Card]:
    """Best first. Ties go by id, so that the order given says nothing."""
    scored = zip(fits(clue, language, cards), cards, strict=True)
    return [card for _, card in sorted(scored, key=lambda pair: (-pair[0], pair[1].id))]


def link_between(clue: str, language: str, card: Card) -> Link | None:
    """In the words of `language`. None if nothing in the card is near enough to have been a reason."""
    reading, written_in = reading_of(clue, language), _language_of_card(card, language)
    caption = spelling.written_words(_caption(card, language))
    details = [word for word in caption if _is_telling(word, written_in)]
    thoughts = _Phrases([*card_clues_of(card.id, language).associations, *details], written_in)
    nearness, thought = thoughts.closest(_Phrases([reading.text], reading.language, reading.names))
    recalled = (thoughts.closest(_Phrases([thing], THINGS_LANGUAGE)) for thing in reading.things)
    if (best := max(recalled, default=(0, "")))[0] >= max(nearness, _WORTH_RECALLING):
        return Link(best[1], is_the_clue=False)
    if nearness < _WORTH_SAYING or not _is_telling(thought, written_in):
        return None
    return Link(thought, nearness >= _SAME_THOUGHT and reading.text == clue)


def unknown_words(clue: str, language: str, hand: Sequence[Card]) -> list[str]:
    """As they were typed. A word in the description of a card in the hand is known by its spelling."""
    reading = reading_of(clue, language)
    known = reading.explained.union(*(spelling.words_of(_caption(card, language)) for card in hand))
    return [
        word
        for word in dict.fromkeys(spelling.written_words(tidy(clue)))
        if word.isalpha()
        and unaccented(word) not in known
        and not lexicon.knows(word, reading.language, reading.names)
    ]


def themes_of(card: Card, language: str) -> list[str]:
    """For a card without clues of its own: the nearest to its words first. Empty if it has no words."""
    seen, themes = _seen_in(card, language), _phrases(themes_in(language), language)
    if not seen.texts:
        return []
    return [themes.texts[index] for index in np.argsort(-themes.gists @ seen.gist)]


def _is_telling(text: str, language: str) -> bool:
    return any(word.weight >= _TELLING_WEIGHT for word in lexicon.read(text, language))


def _caption(card: Card, language: str) -> str:
    return f"{card.title[language]}. {card.description[language]}"


def _language_of_card(card: Card, language: str) -> str:
    """An own deck has one description, in whichever language it was written."""
    built_in = card.id in built_in_deck().cards
    return language if built_in else lexicon.language_of_text(_caption(card, language), language)


def _seen_in(card: Card, language: str) -> _Phrases:
    texts = (*card_clues_of(card.id, language).associations, *_CLAUSE_END.split(_caption(card, language)))
    return _phrases(texts, _language_of_card(card, language))


# By text and not by card, because an own card's description can be edited.
_phrases = lru_cache(maxsize=256)(_Phrases)
