"""Splits text into words, and finds the base forms, typos and compounds that they may be."""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from dixitdesk.typed_text import unaccented

_WORD = re.compile(r"[^\W\d_]{2,}|\d+")
_SHORTEST_PART = 3
# An ending, and what the dictionary's form has in its place.
_ENDINGS = {
    "en": {"ies": ["y"], "es": [""], "s": [""], "ed": ["", "e"], "ing": ["", "e"], "er": ["", "e"]}
    | {"est": ["", "e"], "ier": ["y"], "iest": ["y"], "ly": [""], "ness": [""], "ish": [""]},
    "fr": {"aux": ["al"], "es": [""], "s": [""], "x": [""], "e": [""], "ette": ["", "e"], "ement": ["", "e"]}
    | {
        ending: ["er", "ir", "re", ""] for ending in ("ais", "ait", "aient", "ant", "ent", "ons", "ez", "ees")
    },
    "nl": {ending: [""] for ending in ("etjes", "tjes", "pjes", "jes", "etje", "tje", "pje", "je", "s", "e")}
    | {ending: ["", "en"] for ending in ("en", "den", "ten", "de", "te", "end", "ende", "ste", "t")},
}


def written_words(text: str) -> list[str]:
    """A lone letter, such as the l of "l’eau", is no word."""
    return _WORD.findall(text)


def words_of(text: str) -> list[str]:
    return written_words(unaccented(text))


def stem(word: str) -> str:
    """Crude, but the same for most forms of a word in all three languages."""
    return word[:5] if len(word) > 5 else word.rstrip("se") or word


def base_forms(word: str, language: str) -> Iterator[str]:
    for ending, replacements in _ENDINGS[language].items():
        root = word.removesuffix(ending)
        if root != word and len(root) >= _SHORTEST_PART:
            # "Hopping", "papillonnait" and "webben" double a letter before their ending.
            roots = (root, root[:-1]) if root[-1] == root[-2] else (root,)
            yield from (each + replacement for each in roots for replacement in replacements)


def typos(word: str) -> Iterator[str]:
    """Whatever is one letter away: dropped, swapped, mistyped or added."""
    for cut in range(len(word) + 1):
        head, tail = word[:cut], word[cut:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail[1:]
            yield head + letter + tail


def halves(word: str) -> Iterator[tuple[str, str]]:
    """The ways to cut a compound, with or without the letters that Dutch joins it by."""
    for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
        head, tail = word[:cut], word[cut:]
        for joint in ("", "s", "e", "en"):
            if head.endswith(joint) and len(head) - len(joint) >= _SHORTEST_PART:
                yield head.removesuffix(joint), tail
