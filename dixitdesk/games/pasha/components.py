"""The cards and tiles in the box. They are data, and a saved game keeps the values it was played with."""

import tomllib
from typing import Annotated, Literal

from msgspec import Meta, Struct

from dixitdesk.engine.errors import Malformed, Refusal
from dixitdesk.engine.refusals import Code
from dixitdesk.engine.shapes import DEEPEST_NESTING, check_nesting, shaped, too_deep, unparsable
from dixitdesk.games.pasha.refusals import PashaCode

FILE_NAME = "pasha.toml"
ROUNDS = 9
HAND_SIZE = 3
_VERSION = 1

_Card = Annotated[int, Meta(ge=-20, le=20)]


class Tile(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    group: Literal["A", "B", "C"]
    column: Annotated[int, Meta(ge=1, le=6)]
    points: Annotated[int, Meta(ge=0, le=20)] = 0
    cubes: Annotated[int, Meta(ge=0, le=5)] = 0
    discards_negatives: bool = False


class Components(Struct, frozen=True, forbid_unknown_fields=True):
    """The cubes, cards and tiles that a game is played with."""

    cubes: Annotated[int, Meta(ge=0, le=9)]
    cards: Annotated[tuple[_Card, ...], Meta(min_length=ROUNDS, max_length=ROUNDS)]
    tiles: Annotated[tuple[Tile, ...], Meta(min_length=ROUNDS, max_length=ROUNDS)]
    extra_roll_card: int | None = None
    restart_card: int | None = None

    def check(self) -> None:
        if 0 in self.cards:
            raise Malformed(PashaCode.CARD_WORTH_NOTHING)
        for card in (self.extra_roll_card, self.restart_card):
            if card is not None and card not in self.cards:
                raise Malformed(PashaCode.NO_SUCH_CARD, card=card)
        for number, tile in enumerate(self.tiles, 1):
            if bool(tile.points) + bool(tile.cubes) + tile.discards_negatives != 1:
                raise Malformed(PashaCode.TILE_REWARD, number=number)


def parse_components(text: str) -> Components:
    # The parser's time and memory grow with the square of a dotted key's length.
    if any(line.partition("#")[0].count(".") > DEEPEST_NESTING for line in text.splitlines()):
        raise too_deep()
    try:
        # A word processor turns a minus into a dash, and straight quotes into curly ones.
        data = tomllib.loads(text.translate(str.maketrans("−–“”\u00a0", '--"" ')))
    except RecursionError:
        raise too_deep() from None
    except ValueError as error:
        raise unparsable(error) from error
    check_nesting(data)
    if shaped(data.pop("version", _VERSION), int) > _VERSION:
        raise Refusal(Code.NEWER_FILE)
    components = shaped(data, Components)
    components.check()
    return components
