"""Reads a clue as its own words, and as the things that its names and emoji call to mind."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from dixitdesk.bots.dixit import lexicon, spelling
from dixitdesk.bots.dixit.card_clues import card_clues_in
from dixitdesk.bots.dixit.emoji import emoji_in
from dixitdesk.bots.dixit.names import KnownName, names_in, things_by_name
from dixitdesk.typed_text import unaccented

# The language of a reading's `things`.
THINGS_LANGUAGE = "en"
# On the Zipf scale. A commoner word is taken for a name only if it has a capital or is the whole clue.
_RARE = 3.6
# A shorter word with a capital is more often a name than a slip, and is one letter from many words.
_SHORTEST_MENDED = 8


class Reading(NamedTuple):
    """A clue as the computers take it."""

    language: str
    # The clue, followed by the names of its emoji.
    text: str
    # The words that must not be mended into others.
    names: frozenset[str] = frozenset()
    things: tuple[str, ...] = ()
    # More of them, too loose to be given as a reason: "blue" for a cold face.
    keywords: tuple[str, ...] = ()
    # The words that `things` stand for.
    explained: frozenset[str] = frozenset()
    # Whether the clue is one ordinary word that also happens to be a title, as "Bear" is.
    may_be_literal: bool = False


@lru_cache(maxsize=64)
def reading_of(clue: str, expected: str) -> Reading:
    language = lexicon.language_of_text(clue, expected)
    if clue in _prepared_clues(expected):
        # These were written to be read word by word, and seeded simulations depend on that.
        return Reading(language, clue)
    known = [*(name for name in names_in(clue) if _is_meant(name, language)), *_misspelt(clue, language)]
    explained = frozenset(word for name in known for word in spelling.words_of(name.typed))
    capitals = (word for word in spelling.written_words(clue) if word.istitle())
    names = explained | {unaccented(word) for word in capitals if len(word) < _SHORTEST_MENDED}
    pictured = emoji_in(clue, THINGS_LANGUAGE)
    things = (*(thing for name in known for thing in name.things), *(emoji.name for emoji in pictured))
    text = " ".join([clue, *(emoji.name for emoji in emoji_in(clue, language))])
    keywords, zipf = tuple(emoji.keywords for emoji in pictured), lexicon.table_of(language).zipf
    literal = any(name.is_whole_clue and zipf(unaccented(name.typed)) >= _RARE for name in known)
    return Reading(language, text, names, things, keywords, explained, literal)


def _is_meant(name: KnownName, language: str) -> bool:
    """Whether "lost" or "my way" is a title here, and not an ordinary part of a sentence."""
    has_capital = any(map(str.isupper, name.typed[name.opens_clue :]))
    zipf = lexicon.table_of(language).zipf
    return (
        name.is_whole_clue or has_capital or any(zipf(word) < _RARE for word in spelling.words_of(name.typed))
    )


def _misspelt(clue: str, language: str) -> Iterator[KnownName]:
    """Long words that mean nothing as they are, and are one letter from a name: "Pinochio"."""
    table = things_by_name()
    for word in spelling.words_of(clue):
        if len(word) >= _SHORTEST_MENDED and word not in table and not lexicon.knows(word, language, {word}):
            meant = next((typo for typo in spelling.typos(word) if typo in table), None)
            if meant:
                yield KnownName(word, table[meant], opens_clue=False, is_whole_clue=False)


@cache
def _prepared_clues(language: str) -> frozenset[str]:
    return frozenset(clue for card in card_clues_in(language).values() for clue in card.clues)
