"""The built-in deck: a picture and a file of words for each card."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from dixitdesk.assets import RESOURCES
from dixitdesk.engine.errors import Refusal


@dataclass(frozen=True)
class Card:
    id: str
    image: Path

    @property
    def title(self) -> Mapping[str, str]:
        """By language code."""
        return self._words["title"]

    @property
    def description(self) -> Mapping[str, str]:
        return self._words["description"]

    @cached_property
    def _words(self) -> dict[str, dict[str, str]]:
        return tomllib.loads(self.image.with_suffix(".toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Deck:
    name: str
    cards: Mapping[str, Card]
    back: Path


@cache
def built_in_deck() -> Deck:
    folder = RESOURCES / "decks" / "reveries"
    cards = {
        words.stem: Card(words.stem, words.with_suffix(".webp")) for words in sorted(folder.glob("*.toml"))
    }
    return Deck(folder.name, cards, folder / "back.webp")


def all_decks() -> tuple[Deck, ...]:
    return (built_in_deck(),)


def deck_named(name: str) -> Deck:
    for deck in all_decks():
        if deck.name == name:
            return deck
    raise Refusal("unknown-deck", name=name, known=", ".join(deck.name for deck in all_decks()))
