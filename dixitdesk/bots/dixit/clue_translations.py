"""Translates the app's own clues. It goes by their words alone, so a translation gives no card away."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from dixitdesk.bots.dixit.card_clues import card_clues_in, listed_themes
from dixitdesk.bots.dixit.picture_bank import listed_sayings
from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.typed_text import tidy_clue


def clue_in(language: str, clue: str, *, from_computer: bool = False) -> str:
    """It takes a tidied clue. Any other than the app's comes back as it is.

    So does a theme, unless a computer gave it: a person who types one word may mean another sense of it.
    """
    if from_computer and (theme := _translations(listed_themes, language).get(clue)):
        return theme
    return _translations(_listed_clues, language).get(clue, clue)


@cache
def _translations(listed: Callable[[str], Sequence[str]], language: str) -> Mapping[str, str]:
    own, translations = listed(language), dict[str, str]()
    for source in (language, *LANGUAGE_NAMES):
        for clue, translation in zip(listed(source), own, strict=True):
            translations.setdefault(tidy_clue(clue), translation)
    return translations


def _listed_clues(language: str) -> list[str]:
    cards = card_clues_in(language)
    return [*(clue for card in sorted(cards) for clue in cards[card].clues), *listed_sayings(language)]
