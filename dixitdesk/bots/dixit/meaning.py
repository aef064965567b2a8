"""Scores how well a clue fits a card, from the card's title, description and associations."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from dixitdesk.bots.dixit import lexicon, spelling
from dixitdesk.bots.dixit.card_clues import card_clues_in, card_clues_of, themes_in
from dixitdesk.bots.dixit.lexicon import Floats, unit
from dixitdesk.decks.deck import Card, built_in_deck
from dixitdesk.language import LANGUAGE_NAMES

_CLAUSE_END = re.compile(r"[.,:;!?]")
_SAME_STEM = 0.8
_GIST_WEIGHT = 2.5
# What an unrelated card scores, and so the fair score of a card that has no words.
_NO_IDEA = 0.6
_WORTH_SAYING, _SAME_THOUGHT = 0.2, 0.9
_FAINTEST = 0.22
_TELLING_WEIGHT = 0.65


class Tie(Enum):
    EXACT = auto()
    CLOSE = auto()
    FAINT = auto()


class Link(NamedTuple):
    tie: Tie
    # Without any that only repeats the clue, or one of the others.
    thoughts: list[str]


class _Phrases:
    """Several phrases, with their words in one matrix."""

    def __init__(self, texts: Sequence[str], language: str) -> None:
        read = {text: phrase for text in texts if (phrase := lexicon.read(text, language))}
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
        similarity = self._similarity(clue)
        by_word = np.average(similarity.max(axis=1), weights=clue._weights)
        return float(by_word + self._overlaps(clue, similarity).max() + _GIST_WEIGHT * self.gist @ clue.gist)

    def closest(self, clue: "_Phrases") -> list[tuple[str, float]]:
        """Every phrase with its nearness to the clue, the nearest first."""
        overlaps = self._overlaps(clue, self._similarity(clue))
        return sorted(zip(self.texts, overlaps.tolist(), strict=True), key=lambda pair: -pair[1])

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


def fits(clue: str, language: str, cards: Sequence[Card]) -> list[float]:
    """About 0.6 for a card that has nothing to do with the clue, and 3 for one that plainly has.

    `language` is the one expected. A clue that is clearly in another is read in that one.
    """
    language = lexicon.language_of_text(clue, language)
    heard = _Phrases([clue], language)
    seen = (_seen_in(card, language) for card in cards)
    return [phrases.fit(heard) if heard.texts and phrases.texts else _NO_IDEA for phrases in seen]


def ranking(clue: str, language: str, cards: Sequence[Card]) -> list[Card]:
    """Best first. Ties go by id, so that the order given says nothing."""
    scored = zip(fits(clue, language, cards), cards, strict=True)
    return [card for _, card in sorted(scored, key=lambda pair: (-pair[0], pair[1].id))]


def link_between(clue: str, language: str, card: Card) -> Link:
    """The card's associations and details that are nearest to the clue, if any are near."""
    said_in, written_in = lexicon.language_of_text(clue, language), _language_of_card(card, language)
    associations = card_clues_of(card.id, language).associations
    caption = spelling.written_words(_caption(card, language))
    details = [word for word in caption if _telling_stems(word, written_in)]
    heard, thoughts = _Phrases([clue], said_in), _Phrases([*associations, *details], written_in)
    if not (heard.texts and thoughts.texts):
        return Link(Tie.FAINT, [])
    nearest = thoughts.closest(heard)
    named: list[str] = []
    said: set[str] = set()
    for thought, strength in nearest:
        stems = _telling_stems(thought, written_in)
        if _WORTH_SAYING <= strength < _SAME_THOUGHT and stems and not stems & said:
            named.append(thought)
        said |= stems
    if nearest[0][1] >= _SAME_THOUGHT:
        return Link(Tie.EXACT, named[:1])
    if named:
        return Link(Tie.CLOSE, named[:2])
    drift = dict(zip(thoughts.texts, (thoughts.gists @ heard.gist).tolist(), strict=True))
    faint = sorted((each for each in associations if drift.get(each, 0) >= _FAINTEST), key=drift.__getitem__)
    return Link(Tie.FAINT, faint[-1:] if _telling_stems(clue, said_in) else [])


def themes_of(card: Card, language: str) -> list[str]:
    """For a card without clues of its own: the nearest to its words first. Empty if it has no words."""
    seen, themes = _seen_in(card, language), _phrases(themes_in(language), language)
    if not seen.texts:
        return []
    return [themes.texts[index] for index in np.argsort(-themes.gists @ seen.gist)]


def _telling_stems(text: str, language: str) -> set[str]:
    words = lexicon.read(text, language)
    return {spelling.stem(word.spelling) for word in words if word.weight >= _TELLING_WEIGHT}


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
_phrases = lru_cache(maxsize=128)(_Phrases)
