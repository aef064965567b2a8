"""Composes photos of the built-in cards on a table, with the true corners of each."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.decks.scan.geometry import UNIT_SQUARE, Array, homography, length, short_and_long

TABLES = ("wood", "cloth", "white", "dark", "flatbed")
# Of the card's width.
TOLERANCE = 0.015
_CARD = np.array([1, 1.5])
_SHEETS = [(1, 1.41), (1, 1.41), (1, 1), (0.75, 1.06), (1, 0.71)]


@dataclass(frozen=True)
class TablePhoto:
    image: Image.Image
    # In reading order: the ids, and the corners in pixels.
    cards: list[str]
    corners: Array

    def errors(self, found: Array) -> Array:
        """By true card and found quad, the distance of the worst corner, in widths of the card."""
        distances = length(self.corners[:, None] - found.reshape(-1, 4, 2)).max(axis=2)
        return np.asarray(distances / short_and_long(self.corners)[:, :1])


def compose(
    seed: int,
    count: int,
    table: str = "wood",
    size: tuple[int, int] = (1200, 900),
    *,
    cards: list[str] | None = None,
    gap: float = 0.15,
    slant: float = 15,
    border: bool = False,
    glare: bool = False,
    drawings: bool = False,
    blur: float = 1,
) -> TablePhoto:
    """`gap` is in widths of a card, and `slant` in degrees. Glare is on the first card.

    `drawings` are crayon on sheets of several shapes, and `blur` multiplies the softness of the lens.
    """
    random = np.random.default_rng(seed)
    cards = cards or [str(card) for card in random.permutation(list(built_in_deck().cards))[:count]]
    corners = np.empty((0, 4, 2))
    if count:
        shapes = random.choice(_SHEETS, count) if drawings else [_CARD] * count
        corners = _photographed(
            _laid_out(shapes, gap, size, random), slant * (table != "flatbed"), size, random
        )
    image = _table(table, size, random)
    shadow = random.uniform(-0.025, 0.025, 2), random.uniform(0.005, 0.02), random.uniform(0.25, 0.55)
    if table == "flatbed":
        shadow = (shadow[0] / 5, 0.004, 0.3)
    for quad in corners:
        _cast_shadow(image, quad, *shadow)
    for card, quad in zip(cards, corners, strict=True):
        _lay(image, _drawn(random) if drawings else _printed(card, border), quad)
    image = _through_camera(image, corners[0] if glare else None, blur, random)
    return TablePhoto(image, cards, corners)


def _laid_out(
    shapes: Sequence[Array], gap: float, size: tuple[int, int], random: np.random.Generator
) -> Array:
    """A grid laid by hand: each card is as crooked as the gaps allow."""
    count = len(shapes)
    columns = max(range(1, count + 1), key=lambda n: min(size[0] / n, size[1] / 1.5 / math.ceil(count / n)))
    quads = []
    for place, shape in enumerate(shapes):
        middle = (
            np.array([place % columns, place // columns]) * (_CARD + gap) + random.uniform(-1, 1, 2) * gap / 6
        )
        quads.append(middle + (UNIT_SQUARE - 0.5) * shape @ _rotation(random.uniform(-1, 1) * gap / 3))
    return np.array(quads)


def _rotation(angle: float) -> Array:
    return np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])


def _photographed(quads: Array, slant: float, size: tuple[int, int], random: np.random.Generator) -> Array:
    quads = (quads - quads.mean(axis=(0, 1))) @ _rotation(random.uniform(-0.1, 0.1) * bool(slant))
    distance, tilt = 1.1 * np.ptp(quads, axis=(0, 1)).max() + 1, math.radians(slant)
    seen = quads * (1, math.cos(tilt)) / (distance - quads[..., 1:] * math.sin(tilt))
    seen -= (seen.min(axis=(0, 1)) + seen.max(axis=(0, 1))) / 2
    scale = (size / np.ptp(seen, axis=(0, 1))).min() * random.uniform(0.78, 0.94)
    return np.asarray(seen * scale + np.divide(size, 2))


def _table(kind: str, size: tuple[int, int], random: np.random.Generator) -> Image.Image:
    # Textures are made at one size, so that a seed gives the same table in a small photo as in a large one.
    side = 1400

    def noise(columns: int, rows: int) -> Array:
        cells = Image.fromarray(random.standard_normal((rows, columns), np.float32))
        return np.asarray(cells.resize((side, side), Image.Resampling.BICUBIC))

    y, x = np.indices((side, side), np.float32)
    if kind == "wood":
        colour = np.array([176, 124, 78]) * random.uniform(0.6, 1.2)
        shade = 0.07 * np.sin(y / 4 + 5 * noise(4, 14)) + 0.06 * noise(14, 400) + 0.05 * noise(2, 9)
        shade -= 0.45 * ((y + random.integers(200)) % 230 < 2)
        shade = shade.T if random.random() < 0.5 else shade
    elif kind == "cloth":
        colour = random.choice([(48, 110, 72), (150, 48, 52), (62, 84, 140), (196, 182, 156)])
        shade = 0.05 * (np.sin(x * 1.3) + np.sin(y * 1.3)) + 0.04 * noise(600, 600) + 0.03 * noise(7, 9)
    else:
        colour = np.array({"white": (232, 230, 225), "flatbed": (236, 236, 238), "dark": (38, 36, 38)}[kind])
        shade = noise(300, 300) * (0.04 if kind == "dark" else 0.006)
    texture = Image.fromarray(
        ((1 + shade[..., None]) * colour.astype(np.float32)).clip(0, 255).astype(np.uint8)
    )
    return texture.resize(
        size, Image.Resampling.BILINEAR, (0, 0, side * size[0] / max(size), side * size[1] / max(size))
    )


@cache
def _printed(card: str, border: bool) -> Image.Image:
    with Image.open(built_in_deck().cards[card].image) as picture:
        face = picture.convert("RGB")
    if border:
        art, face = face, Image.new("RGB", face.size, (244, 242, 236))
        face.paste(art.resize((900, 1400)), (50, 50))
    face.putalpha(_rounded())
    return face


def _drawn(random: np.random.Generator) -> Image.Image:
    """A house, a sun and scribbles, some of which run off the paper."""
    paper = Image.new("RGBA", (1000, 1500), (250, 248, 242))
    pen = ImageDraw.Draw(paper)

    def crayon() -> tuple[int, ...]:
        return tuple(random.integers(20, 230, 3).tolist())

    x, y = random.integers((100, 600), (450, 900)).tolist()
    pen.rectangle((x, y, x + 400, y + 450), outline=crayon(), width=12)
    pen.polygon((x, y, x + 200, y - 300, x + 400, y), crayon())
    pen.ellipse((y - 100, x - 50, y + 100, x + 200), crayon())
    for start in random.uniform(0, paper.size, (5, 2)):
        pen.line(
            (start + random.normal(0, 70, (14, 2)).cumsum(axis=0)).ravel().tolist(), crayon(), 14, "curve"
        )
    return paper


@cache
def _rounded() -> Image.Image:
    mask = Image.new("L", (1000, 1500))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, 999, 1499), 55, fill=255)
    return mask


def _warped(face: Image.Image, quad: Array, margin: int) -> tuple[Image.Image, tuple[int, int]]:
    """The face in perspective with smooth edges, and where it goes."""
    face = face.reduce(next((n for n in (10, 5, 4, 2) if 1000 / n >= short_and_long(quad)[0]), 1))
    padded = face.crop((-2, -2, face.width + 2, face.height + 2))
    origin = quad.min(axis=0).astype(int) - margin
    width, height = quad.max(axis=0).astype(int) + margin - origin
    coefficients = homography(quad - origin, UNIT_SQUARE * face.size + 2).ravel()[:8].tolist()
    warped = padded.transform(
        (width, height), Image.Transform.PERSPECTIVE, coefficients, Image.Resampling.BILINEAR
    )
    return warped, (origin[0], origin[1])


def _cast_shadow(image: Image.Image, quad: Array, offset: Array, softness: float, depth: float) -> None:
    width = float(short_and_long(quad)[0])
    mask, origin = _warped(_rounded(), quad + offset * width, int(3 * softness * width) + 2)
    image.paste(
        "black",
        origin,
        mask.filter(ImageFilter.GaussianBlur(softness * width)).point(lambda value: value * depth),
    )


def _lay(image: Image.Image, face: Image.Image, quad: Array) -> None:
    warped, origin = _warped(face, quad, 2)
    image.paste(warped, origin, warped)


def _through_camera(
    image: Image.Image, glaring: Array | None, blur: float, random: np.random.Generator
) -> Image.Image:
    """Uneven, tinted light, a soft lens, a sensor's noise, and JPEG."""
    y, x = np.mgrid[-0.5:0.5:32j, -0.5:0.5:32j]
    light = 1 + random.uniform(-0.3, 0.3) * x + random.uniform(-0.3, 0.3) * y - 0.3 * (x * x + y * y)
    lamp = (
        light[..., None]
        / light.max()
        * random.uniform(0.85, 1)
        * (1, random.uniform(0.95, 1), random.uniform(0.86, 1))
    )
    image = ImageChops.multiply(
        image, Image.fromarray((lamp * 255).astype(np.uint8)).resize(image.size, Image.Resampling.BILINEAR)
    )
    if glaring is not None:
        side = int(short_and_long(glaring)[0])
        spot = Image.fromarray((340 * np.exp(-22 * (x * x + y * y))).clip(0, 255).astype(np.uint8))
        left, top = (glaring.mean(axis=0) - side / 2).astype(int)
        image.paste("white", (left, top), spot.resize((side, side), Image.Resampling.BILINEAR))
    image = image.filter(ImageFilter.GaussianBlur(blur * max(image.size) / 3500))
    noise = random.integers(0, 11, (image.height, image.width, 3), np.uint8)
    file = io.BytesIO()
    ImageChops.add(image, Image.fromarray(noise), offset=-5).save(file, "JPEG", quality=90)
    return Image.open(file).convert("RGB")
