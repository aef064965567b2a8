"""The named computer players, each with a rabbit, a temperament and a taste in clues."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from dixitdesk.people import Person, Rabbit
from dixitdesk.typed_text import name_key


class Temperament(Enum):
    BOLD = auto()
    CAREFUL = auto()
    DREAMY = auto()


class Taste(Enum):
    SHORT = auto()
    LONG = auto()
    # Clues that speak to someone: "Shall I wake him?"
    CHATTY = auto()


class Character(NamedTuple):
    name: str
    rabbit: Rabbit
    temperament: Temperament
    taste: Taste


# One for each rabbit. Those that people are given first come last.
CHARACTERS = (
    Character("Pixel", Rabbit.MOON, Temperament.CAREFUL, Taste.SHORT),
    Character("Nova", Rabbit.STAR, Temperament.DREAMY, Taste.LONG),
    Character("Zigzag", Rabbit.LIGHTNING, Temperament.BOLD, Taste.CHATTY),
    Character("Orion", Rabbit.RING, Temperament.CAREFUL, Taste.LONG),
    Character("Bip", Rabbit.DROP, Temperament.BOLD, Taste.SHORT),
    Character("Luna", Rabbit.HEART, Temperament.DREAMY, Taste.CHATTY),
    Character("Turbo", Rabbit.CROSS, Temperament.BOLD, Taste.SHORT),
    Character("Momo", Rabbit.CLOVER, Temperament.CAREFUL, Taste.CHATTY),
    Character("Kiwi", Rabbit.DIAMOND, Temperament.DREAMY, Taste.SHORT),
    Character("Atlas", Rabbit.SQUARE, Temperament.BOLD, Taste.LONG),
    Character("Tango", Rabbit.TRIANGLE, Temperament.CAREFUL, Taste.CHATTY),
    Character("Cosmo", Rabbit.CIRCLE, Temperament.DREAMY, Taste.LONG),
)


def character_of(computer: Person) -> Character:
    """By its name or, once it has been given another, by its rabbit. So nothing more is stored."""
    named = (each for each in CHARACTERS if name_key(each.name) == name_key(computer.name))
    return next(named, None) or next(each for each in CHARACTERS if each.rabbit is computer.rabbit)


def new_computer(names: Iterable[str]) -> Person:
    """A computer player with none of these names."""
    taken = set(map(name_key, names))
    free = next((each for each in CHARACTERS if name_key(each.name) not in taken), None)
    return Person(free.name if free else "", (free or CHARACTERS[0]).rabbit, bot="normal")
