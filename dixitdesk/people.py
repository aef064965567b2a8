"""The people behind the engine's player ids."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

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


def free_rabbit(taken: Collection[Rabbit]) -> Rabbit:
    return next((rabbit for rabbit in Rabbit if rabbit not in taken), Rabbit.CIRCLE)


class UsualRabbits:
    """The rabbits of the remembered players, who are given with the most recent first."""

    def __init__(self, remembered: Sequence[Person]) -> None:
        self._remembered = remembered
        self._by_name = {name_key(person.name): person.rabbit for person in remembered}

    def of(self, person: Person) -> Rabbit | None:
        return None if person.bot else self._by_name.get(name_key(person.name))

    def spare(self, taken: Collection[Rabbit]) -> Rabbit:
        """A free rabbit that is nobody's, or else the one whose owner has been away longest."""
        owned = dict.fromkeys(person.rabbit for person in self._remembered)
        candidates = (*(rabbit for rabbit in Rabbit if rabbit not in owned), *reversed(owned))
        return next((rabbit for rabbit in candidates if rabbit not in taken), Rabbit.CIRCLE)

    def share_out(self, table: Sequence[Person], picked: Collection[int] = ()) -> list[Person]:
        """The table with a different rabbit for each, and their own for every remembered player.

        Of two with the same usual rabbit, the one who has it keeps it and the other borrows a spare.
        `picked` are the seats whose rabbit was chosen on purpose; they yield only to its owner.
        """
        given: dict[int, Rabbit] = {}

        def give(seat: int, rabbit: Rabbit | None) -> None:
            if rabbit and seat not in given and rabbit not in given.values():
                given[seat] = rabbit

        seats = list(enumerate(table))
        for seat, person in sorted(seats, key=lambda each: each[1].rabbit is not self.of(each[1])):
            if seat not in picked or person.rabbit is self.of(person):
                give(seat, self.of(person))
        for seat in picked:
            give(seat, table[seat].rabbit)
        present = {name_key(person.name) for person in table if not person.bot}
        reserved = {rabbit for name, rabbit in self._by_name.items() if name not in present}
        for seat, person in seats:
            give(seat, self.of(person))
            if person.rabbit not in reserved:
                give(seat, person.rabbit)
        for seat, person in seats:
            # Moving from one absent player's rabbit to another's would help nobody.
            if self.spare(given.values()) in reserved:
                give(seat, person.rabbit)
            give(seat, self.spare(given.values()))
        return [replace(person, rabbit=given[seat]) for seat, person in seats]

    def has_picked(self, person: Person, table: Sequence[Person]) -> bool:
        """Whether a remembered player has another rabbit by choice, and has not had to borrow it."""
        usual = self.of(person)
        return usual is not None and not any(other.rabbit is usual is self.of(other) for other in table)

    def after_picks(self, table: Sequence[Person]) -> tuple[Person, ...]:
        """The remembered players, for whom a rabbit picked at this table becomes the usual one."""
        picks = {name_key(person.name): person.rabbit for person in table if self.has_picked(person, table)}
        return tuple(
            replace(person, rabbit=picks.get(name_key(person.name), person.rabbit))
            for person in self._remembered
        )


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
