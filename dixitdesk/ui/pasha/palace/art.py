"""The files of Pasha's pictures, which `generators.palace` paints."""

from pathlib import Path

from dixitdesk.assets import RESOURCES
from dixitdesk.games.pasha.components import Tile

FOLDER = RESOURCES / "pasha"
PAINTED_CARDS = (-1, 1, 2, 3, 4, 5, 7)
STAR, CUBE, NO_SNAKE = (FOLDER / f"tile-{name}.webp" for name in ("points", "cubes", "discard"))


def palace_picture(*, day: bool) -> Path:
    return FOLDER / f"palace-{'day' if day else 'night'}.webp"


def card_picture(value: int) -> Path:
    """A value from a corrected box borrows the picture of the nearest one."""
    nearest = min(PAINTED_CARDS, key=lambda painted: abs(painted - value))
    return FOLDER / f"card-{nearest if nearest > 0 else 'minus'}.webp"


def tile_picture(tile: Tile) -> Path:
    return STAR if tile.points else CUBE if tile.cubes else NO_SNAKE
