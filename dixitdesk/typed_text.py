"""Names and clues as people type or paste them."""

import unicodedata

# Controls, halves of a cut emoji, and the marks that would turn the rest of a sentence around.
_DROPPED_CATEGORIES = {"Cc", "Cs"}
_DROPPED = set("\u200b\u2060\ufeff\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_PLAIN_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d"})


def tidy(text: str) -> str:
    """One line, single spaces, composed accents and nothing invisible."""
    kept = (
        letter
        for letter in text
        if letter.isspace() or not (letter in _DROPPED or unicodedata.category(letter) in _DROPPED_CATEGORIES)
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def likeness(name: str) -> str:
    """Equal for two names that would read the same; empty for one that shows nothing."""
    visible = "".join(letter for letter in tidy(name) if unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFKC", visible).casefold().strip()


def unaccented(name: str) -> str:
    """For sorting and searching: Éva comes with Eva, and Søren with Soren."""
    letters = unicodedata.normalize("NFKD", likeness(name)).translate(_PLAIN_LETTERS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
