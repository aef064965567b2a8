"""The twelve characters: each one's build, ears and costume."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from dixitdesk.people import Rabbit
from generators.cards.geometry import Point
from generators.rabbits import costumes
from generators.rabbits.costumes import FOREST, NAVY, OILSKIN, PLUM, RED, TEAL
from generators.rabbits.figure import Figure

Garment = Callable[[Figure], None]
Eyewear = Callable[[Figure, Sequence[Point]], None]


@dataclass(frozen=True)
class Ear:
    """An ear's shape. Angles are in degrees, outwards from straight up."""

    lean: float
    # How much further it has turned at its tip.
    bend: float = 0
    length: float = 72
    width: float = 26

    @property
    def is_lop(self) -> bool:
        return self.lean > 90


@dataclass(frozen=True)
class Character:
    """What tells one rabbit from the others, apart from its colour and symbol."""

    ears: tuple[Ear, Ear]
    hat: Garment
    neck: Garment
    iris: str
    girth: float = 1
    back: Garment | None = None
    eyewear: Eyewear | None = None
    mask: Eyewear | None = None
    # Colours.
    boots: str = ""
    tutu: str = ""


_LOP = Ear(128, 50, 68, 28)

CHARACTERS = {
    # The pirate.
    Rabbit.CIRCLE: Character(
        (Ear(18, 4, 76), Ear(20, 105, 80)),
        costumes.tricorn,
        partial(costumes.neckerchief, colour=TEAL),
        "#2f8f8a",
        girth=1.04,
        eyewear=costumes.eye_patch,
        boots="#6b4630",
    ),
    # The sailor.
    Rabbit.TRIANGLE: Character(
        (Ear(16, 8, 76), Ear(16, 8, 76)),
        costumes.sailor_cap,
        partial(costumes.collar, colour=NAVY),
        "#2f5fb8",
    ),
    # The grandmother.
    Rabbit.SQUARE: Character(
        (Ear(34, 100, 70), Ear(34, 100, 70)),
        costumes.bun,
        partial(costumes.shawl, colour=PLUM),
        "#8a5a2c",
        girth=1.14,
        eyewear=costumes.glasses,
    ),
    # The archer.
    Rabbit.DIAMOND: Character(
        (Ear(14, -8, 78, 21), Ear(-2, -6, 74, 21)),
        costumes.archer_cap,
        partial(costumes.clasp, colour=FOREST),
        "#9a6224",
        girth=0.9,
        boots="#a8683a",
    ),
    # The fairy.
    Rabbit.STAR: Character(
        (Ear(16, -34, 74, 28), Ear(16, -34, 74, 28)),
        costumes.garland,
        partial(costumes.clasp, colour="#fdfbff"),
        "#8a4cc0",
        girth=0.9,
        back=partial(costumes.wings, colour="#c4ecff"),
        tutu="#fff0fa",
    ),
    # The cook.
    Rabbit.HEART: Character(
        (_LOP, _LOP), costumes.toque, partial(costumes.neckerchief, colour=RED), "#4a86c8", girth=1.2
    ),
    # The wizard.
    Rabbit.MOON: Character(
        (Ear(98, 30, 56, 24), Ear(98, 30, 56, 24)),
        costumes.wizard_hat,
        partial(costumes.clasp, colour=NAVY),
        "#d89a2c",
        girth=0.96,
        back=partial(costumes.cape, colour=NAVY),
    ),
    # The pilot.
    Rabbit.CROSS: Character(
        (Ear(-4, -40, 72), Ear(24, 44, 74)),
        costumes.flying_cap,
        partial(costumes.scarf, colour=TEAL),
        "#3c8a50",
    ),
    # The puddle jumper.
    Rabbit.DROP: Character(
        (Ear(140, 34, 84, 24), Ear(140, 34, 84, 24)),
        costumes.rain_hat,
        partial(costumes.clasp, colour=OILSKIN),
        "#2c74b0",
        girth=0.95,
        boots=RED,
    ),
    # The hero.
    Rabbit.LIGHTNING: Character(
        (Ear(30, -14, 80, 22), Ear(30, -14, 80, 22)),
        costumes.quiff,
        partial(costumes.clasp, colour=RED),
        "#3c8a50",
        back=partial(costumes.cape, colour=RED),
        mask=costumes.mask,
        boots=PLUM,
    ),
    # The gardener.
    Rabbit.CLOVER: Character(
        (Ear(12, 110, 84, 28), Ear(8, 6, 72, 28)),
        costumes.straw_hat,
        partial(costumes.neckerchief, colour=FOREST),
        "#5c7c2c",
        girth=1.12,
        boots=FOREST,
    ),
    # The conjuror.
    Rabbit.RING: Character(
        (Ear(42, 14, 68, 23), Ear(42, 14, 68, 23)),
        costumes.top_hat,
        partial(costumes.bow_tie, colour=RED),
        "#4a6c9c",
        girth=0.93,
        eyewear=costumes.monocle,
    ),
}
