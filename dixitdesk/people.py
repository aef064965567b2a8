"""The people behind the engine's player ids."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from dixitdesk.engine.errors import BadSetup
from dixitdesk.engine.refusals import Code
from dixitdesk.language import LANGUAGE_NAMES, Language
from dixitdesk.typed_text import name_key, tidy

LONGEST_NAME = 24
LanguageCode = Annotated[str, Meta(pattern=rf"\A({'|'.join(LANGUAGE_NAMES)})\Z")]


class Rabbit(StrEnum):
    """A pawn, named for its symbol. The theme gives it its colour."""

    CIRCLE = "circle"
    TRIANGLE = "triangle"
    SQUARE = "square"
    DIAMOND = "diamond"
    STAR = "star"
    HEART = "heart"
    MOON = "moon"
    CROSS = "cross"
    DROP = "drop"
    LIGHTNING = "lightning"
    CLOVER = "clover"
    RING = "ring"


class Mood(StrEnum):
    """A rabbit's pose and expression."""

    WAITING = "waiting"
    THINKING = "thinking"
    HOPPING = "hopping"
    CHEERING = "cheering"
    SULKING = "sulking"
    CROWNED = "crowned"


class Person(Struct, frozen=True):
    name: str
    rabbit: Rabbit
    # None follows the table's language.
    language: LanguageCode | None = None
    # The kind of computer player, for a seat that is one.
    bot: str | None = None


def rabbit_name(rabbit: Rabbit, language: Language) -> str:
    return {
        Rabbit.CIRCLE: language.translate("Rabbit", "red rabbit with a circle"),
        Rabbit.TRIANGLE: language.translate("Rabbit", "blue rabbit with a triangle"),
        Rabbit.SQUARE: language.translate("Rabbit", "yellow rabbit with a square"),
        Rabbit.DIAMOND: language.translate("Rabbit", "green rabbit with a diamond"),
        Rabbit.STAR: language.translate("Rabbit", "pink rabbit with a star"),
        Rabbit.HEART: language.translate("Rabbit", "white rabbit with a heart"),
        Rabbit.MOON: language.translate("Rabbit", "purple rabbit with a moon"),
        Rabbit.CROSS: language.translate("Rabbit", "orange rabbit with a cross"),
        Rabbit.DROP: language.translate("Rabbit", "turquoise rabbit with a drop"),
        Rabbit.LIGHTNING: language.translate("Rabbit", "lime rabbit with a lightning bolt"),
        Rabbit.CLOVER: language.translate("Rabbit", "brown rabbit with a clover"),
        Rabbit.RING: language.translate("Rabbit", "grey rabbit with a ring"),
    }[rabbit]


def free_rabbit(taken: Collection[Rabbit], newcomer: Person | None) -> Rabbit:
    """The newcomer's usual rabbit if nobody has it, or else the first that nobody has."""
    if newcomer and newcomer.rabbit not in taken:
        return newcomer.rabbit
    return next((rabbit for rabbit in Rabbit if rabbit not in taken), Rabbit.CIRCLE)


def name_problems(names: Sequence[str]) -> list[BadSetup | None]:
    """For each name, why it cannot be used. Of two twins, the later one is at fault."""
    problems: list[BadSetup | None] = []
    seen = set()
    for name in names:
        if not name_key(name):
            problems.append(BadSetup(Code.EMPTY_NAME))
        elif len(tidy(name)) > LONGEST_NAME:
            problems.append(BadSetup(Code.NAME_TOO_LONG, longest=LONGEST_NAME))
        elif name_key(name) in seen:
            problems.append(BadSetup(Code.TWIN_NAME, name=tidy(name)))
        else:
            problems.append(None)
        seen.add(name_key(name))
    return problems


def check_people(people: Sequence[Person]) -> None:
    for problem in name_problems([person.name for person in people]):
        if problem:
            raise problem
    if len({person.rabbit for person in people}) != len(people):
        raise BadSetup(Code.SAME_RABBIT_TWICE)
