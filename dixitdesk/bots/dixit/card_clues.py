"""The clues and associations of the built-in cards."""

import tomllib
from collections.abc import Mapping
from functools import cache

import msgspec

from dixitdesk.assets import RESOURCES
from dixitdesk.games.dixit.options import CardId


class CardClues(msgspec.Struct, frozen=True):
    # For telling. Guessing never reads them, or one computer would know another's card by heart.
    clues: tuple[str, ...] = ()
    associations: tuple[str, ...] = ()


@cache
def card_clues_in(language: str) -> Mapping[CardId, CardClues]:
    return msgspec.convert(_read(language), dict[CardId, CardClues])


def card_clues_of(card: CardId, language: str) -> CardClues:
    """Empty for a card of an own deck."""
    return card_clues_in(language).get(card, CardClues())


def gist_of(card: CardId, language: str) -> str:
    """The sentence that a built-in card's clues hint at. Empty for a card of an own deck."""
    return _gists_in(language).get(card, "")


@cache
def _gists_in(language: str) -> Mapping[CardId, str]:
    return msgspec.convert(_read("gists")[language], dict[CardId, str])


@cache
def themes_in(language: str) -> tuple[str, ...]:
    """Clues that belong to no card in particular."""
    return tuple(sorted(set(listed_themes(language))))


@cache
def listed_themes(language: str) -> tuple[str, ...]:
    """In the order that all languages share."""
    return msgspec.convert(_read("themes")[language], tuple[str, ...])


def _read(name: str) -> Mapping[str, object]:
    return tomllib.loads((RESOURCES / "lore" / f"{name}.toml").read_text(encoding="utf-8"))
