"""Turns flat vector shapes into paint on paper: a trembling edge, a wash, grain, a vignette, a gold frame.

These are NumPy operations and not SVG filters, which take ten times as long.
"""

import io
import zlib

import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image

from generators.cards.canvas import WIDTH, Canvas

Pixels = NDArray[np.float32]


def render(canvas: Canvas, width: int, seed: str) -> Image.Image:
    picture = on_paper(canvas, width, seed).convert("RGBA")
    picture.alpha_composite(rasterise(_frame(), width))
    return picture.convert("RGB")


def on_paper(canvas: Canvas, width: int, seed: str, tremble: float = 1.7) -> Image.Image:
    chance = np.random.default_rng(zlib.crc32(seed.encode()))
    flat = rasterise(canvas, width).convert("RGB")
    pixels = _tremble((np.asarray(flat) / 255).astype(np.float32), chance, tremble)
    wash = _noise(chance, flat.size, cells=(5, 13), octaves=5)
    grain = _noise(chance, flat.size, cells=(440, 660), octaves=1)
    # Pigment shows most in the middle tones, and least in black and white.
    pixels += (0.2 * wash + 0.11 * grain)[..., None] * pixels * (1 - pixels) * 2
    return Image.fromarray((pixels.clip(0, 1) * 255).round().astype(np.uint8))


def rasterise(canvas: Canvas, width: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(
        svg_string=canvas.svg(),
        width=width,
        height=width * canvas.height // canvas.width,
        skip_system_fonts=True,
    )
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def _frame() -> Canvas:
    frame = Canvas("frame")
    frame.background(frame.radial((0.6, "#140a22", 0), (1, "#140a22", 0.42), radius=0.75))
    frame.line(
        "M44 22H756a22 22 0 0 1 22 22V1156a22 22 0 0 1-22 22H44a22 22 0 0 1-22-22V44a22 22 0 0 1 22-22Z",
        frame.gold,
        3,
    )
    return frame


def _noise(
    chance: np.random.Generator, size: tuple[int, int], cells: tuple[int, int], octaves: int
) -> Pixels:
    total = np.zeros(size[::-1], dtype=np.float32)
    for octave in range(octaves):
        grid = chance.uniform(-0.5, 0.5, (cells[1] << octave, cells[0] << octave)).astype(np.float32)
        total += np.asarray(Image.fromarray(grid).resize(size, Image.Resampling.BICUBIC)) * 0.6**octave
    return total


def _tremble(pixels: Pixels, chance: np.random.Generator, amount: float) -> Pixels:
    height, width = pixels.shape[:2]
    reach = amount * width / WIDTH
    rows, columns = np.mgrid[:height, :width]
    x = (columns + reach * _noise(chance, (width, height), (32, 48), 3)).clip(0, width - 1.001)
    y = (rows + reach * _noise(chance, (width, height), (32, 48), 3)).clip(0, height - 1.001)
    left, top = x.astype(int), y.astype(int)
    across, down = (x - left)[..., None], (y - top)[..., None]
    upper = pixels[top, left] * (1 - across) + pixels[top, left + 1] * across
    lower = pixels[top + 1, left] * (1 - across) + pixels[top + 1, left + 1] * across
    return np.asarray(upper * (1 - down) + lower * down, dtype=np.float32)
