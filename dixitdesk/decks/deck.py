"""Cards and decks, and the built-in deck: a picture and a TOML file of texts for each card."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from msgspec import Struct

from dixitdesk.assets import RESOURCES
from dixitdesk.language import Language

BUILT_IN = "reveries"
_FOLDER = RESOURCES / "decks" / BUILT_IN
CARD_BACK = _FOLDER / "back.webp"
PLACEHOLDER = RESOURCES / "decks" / "placeholder.png"

# "title", "description" and, for some own cards, the "guess" of the picture model, each by language code.
Words = Mapping[str, Mapping[str, str]]


@dataclass(frozen=True)
class Card:
    """A picture card. Its title and description are read lazily."""

    id: str
    file: Path
    read_words: Callable[[Path], Words] = field(compare=False, repr=False)
    is_readable: Callable[[Path], bool] = field(default=lambda _: True, compare=False, repr=False)

    @cached_property
    def is_missing(self) -> bool:
        """Whether its file is gone or cannot be read."""
        return not self.is_readable(self.file)

    @property
    def image(self) -> Path:
        """The picture to show."""
        return PLACEHOLDER if self.is_missing else self.file

    @property
    def title(self) -> Mapping[str, str]:
        return self._words["title"]

    @property
    def description(self) -> Mapping[str, str]:
        return self._words["description"]

    def guess(self, language: Language) -> str:
        """What the picture model thinks that it shows, if it has looked."""
        return self._words.get("guess", {}).get(language.code, "")

    def alt_text(self, language: Language) -> str:
        """Its description or else the guess, which is marked as one."""
        if (description := self.description[language.code]) or not self.guess(language):
            return description
        marked = language.translate("Card", "The computer’s guess: {subjects}.")
        return marked.format(subjects=self.guess(language))

    @cached_property
    def _words(self) -> Words:
        return self.read_words(self.file)


class Deck(Struct, frozen=True):
    """A named set of cards, of which some may be hidden."""

    id: str
    name: str
    cards: Mapping[str, Card]
    hidden: frozenset[str] = frozenset()

    @property
    def in_play(self) -> tuple[str, ...]:
        return tuple(card for card in self.cards if card not in self.hidden)


@cache
def built_in_deck() -> Deck:
    ids = sorted(words.stem for words in _FOLDER.glob("*.toml"))
    return Deck(BUILT_IN, BUILT_IN, {card: Card(card, _FOLDER / f"{card}.webp", _read_words) for card in ids})


def _read_words(image: Path) -> Words:
    import tomllib  # Lazy, since the home screen reads no card.

    return tomllib.loads(image.with_suffix(".toml").read_text(encoding="utf-8"))
