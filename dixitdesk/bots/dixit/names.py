"""Finds the names in a clue: films, books, songs, characters, people, places and brands."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import dropwhile
from typing import NamedTuple

from dixitdesk.assets import RESOURCES
from dixitdesk.typed_text import tidy, unaccented

FOLDER = RESOURCES / "lore" / "names"
# Lone letters count here, or "Wall-E" would be a wall.
_WORD = re.compile(r"[^\W_]+")
_ARTICLES = {"the", "a", "an", "le", "la", "les", "l", "un", "une", "de", "het", "een"}
_MOST_WORDS = 9


class KnownName(NamedTuple):
    # As the clue has it, without a leading article.
    typed: str
    # What it calls to mind, in English.
    things: tuple[str, ...]
    opens_clue: bool
    is_whole_clue: bool


def names_in(clue: str) -> list[KnownName]:
    """From left to right, the longest name that starts at each word."""
    typed = _WORD.findall(tidy(clue))
    words, table = [unaccented(word) for word in typed], things_by_name()
    found, start = [], 0
    while start < len(words):
        ends = range(min(len(words), start + _MOST_WORDS), start, -1)
        end = next((end for end in ends if " ".join(words[start:end]) in table), start + 1)
        if things := table.get(key := " ".join(words[start:end])):
            found.append(KnownName(" ".join(typed[start:end]), things, start == 0, key == _key(words)))
        start = end
    return found


@cache
def things_by_name() -> Mapping[str, tuple[str, ...]]:
    """A name that is listed twice calls to mind the things of both lines."""
    table: dict[str, tuple[str, ...]] = {}
    for file in sorted(FOLDER.glob("*.txt")):
        for line in file.read_text("utf-8").splitlines():
            if not line.startswith("#"):
                forms, things = line.split("=")
                for key in (_key(_WORD.findall(unaccented(form))) for form in forms.split("|")):
                    table[key] = tuple(dict.fromkeys((*table.get(key, ()), *things.split())))
    return table


def _key(words: Sequence[str]) -> str:
    return " ".join(dropwhile(_ARTICLES.__contains__, words))
