"""Tidies and compares names and clues as people type or paste them."""

import re
import unicodedata
from functools import lru_cache

# Controls, halves of a cut emoji, and the marks that would turn the rest of a sentence around.
_DROPPED_CATEGORIES = {"Cc", "Cs"}
_DROPPED = set("\u200b\u2060\ufeff\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Spaces, joiners and accents without a letter; then Hangul fillers, blank Braille and reserved invisibles.
_BLANK_CATEGORIES = {"Zs", "Cf", "Mn", "Me"}
_BLANK = re.compile("[\u115f\u1160\u3164\uffa0\u2800\u2065\ufff0-\ufff8\U000e0000-\U000e0fff]")
_PLAIN_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ʼ": "'"})


def tidy(text: str) -> str:
    """One line, single spaces, composed accents and nothing invisible."""
    kept = (
        char
        for char in text
        if char.isspace() or not (char in _DROPPED or unicodedata.category(char) in _DROPPED_CATEGORIES)
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def tidy_clue(text: str) -> str:
    """The tidied text, or nothing if none of it would show."""
    clue = tidy(text)
    shows = any(unicodedata.category(char) not in _BLANK_CATEGORIES for char in _BLANK.sub("", clue))
    return clue if shows else ""


# The same names come back at each move, and at each change to a tournament of 2,000 players.
@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """Equal for two names that would read the same; empty for one that shows nothing."""
    visible = "".join(char for char in tidy(name) if unicodedata.category(char) != "Cf")
    return unicodedata.normalize("NFKC", visible).casefold().strip()


def unaccented(text: str) -> str:
    """Tidied and without capitals or accents, for sorting and searching: Søren comes with Soren."""
    if (text := tidy(text)).isascii():
        return text.lower()
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
    return "".join(
        each for each in plain if not unicodedata.combining(each) and unicodedata.category(each) != "Cf"
    )
