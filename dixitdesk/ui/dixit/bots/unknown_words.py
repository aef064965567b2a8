"""What a storyteller is told, in private, of words that the computer players do not know."""

from collections.abc import Sequence

from dixitdesk.decks.deck import Card
from dixitdesk.games.dixit.entries import LONGEST_CLUE
from dixitdesk.language import Language
from dixitdesk.typed_text import tidy_clue

_MOST_NAMED, _LONGEST_SHOWN = 3, 24


def unknown_words_note(language: Language, clue: str, hand: Sequence[Card] = ()) -> str:
    """Empty if they know every word."""
    if not 0 < len(clue := tidy_clue(clue)) <= LONGEST_CLUE:
        return ""
    from dixitdesk.bots.dixit.meaning import unknown_words

    words = unknown_words(clue, language.code, hand)[:_MOST_NAMED]
    shown = (word if len(word) <= _LONGEST_SHOWN else f"{word[:_LONGEST_SHOWN]}…" for word in words)
    note = language.translate("DixitComputers", "The computers do not know {words}.")
    return note.format(words=language.listed(list(map(language.quoted, shown)))) if words else ""
