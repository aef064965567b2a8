"""Turns a landscape into paint on paper, and tones it down where words will lie on it."""

import io

import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image

from generators.cards import canvas as card
from generators.world.canvas import HEIGHT, WIDTH, LandscapeCanvas

Pixels = NDArray[np.floating]
# Relative luminances at which the themes' faintest text keeps 4.5:1, and their outlines 3:1, after JPEG.
_LIGHTEST_BY_NIGHT, _DARKEST_BY_DAY = 0.08, 0.5
_LUMINANCE = np.array([0.2126, 0.7152, 0.0722], dtype=np.float32)


def rasterise(canvas: LandscapeCanvas, width: int, height: int = HEIGHT) -> Image.Image:
    """The top `height` units of the canvas, `width` pixels wide."""
    svg = canvas.svg().replace(f'"0 0 {card.WIDTH} {card.HEIGHT}"', f'"0 0 {WIDTH} {height}"', 1)
    png = resvg_py.svg_to_bytes(
        svg_string=svg, width=width, height=width * height // WIDTH, skip_system_fonts=True
    )
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def render(canvas: LandscapeCanvas, width: int) -> Pixels:
    return on_paper(to_pixels(rasterise(canvas, width)))


def on_paper(pixels: Pixels) -> Pixels:
    size = pixels.shape[1], pixels.shape[0]
    pigment = 0.2 * noise(size, (12, 12), octaves=5) + 0.07 * noise(size, (800, 450))
    return np.asarray(pixels + pigment[..., None] * pixels * (1 - pixels) * 2).clip(0, 1)


def noise(size: tuple[int, int], cells: tuple[int, int], octaves: int = 1) -> Pixels:
    """Smooth noise around zero."""
    chance, total = np.random.default_rng(cells), np.zeros(size[::-1], dtype=np.float32)
    for octave in range(octaves):
        grid = chance.uniform(-0.5, 0.5, (cells[1] << octave, cells[0] << octave)).astype(np.float32)
        total += np.asarray(Image.fromarray(grid).resize(size, Image.Resampling.BICUBIC)) * 0.6**octave
    return total


def darken(pixels: Pixels, glow: tuple[float, float, float]) -> Pixels:
    """Dims the lights and leaves the shadows, so that pale words can be read anywhere."""
    light = _linear(pixels)
    luminance = (light @ _LUMINANCE)[..., None] + 1e-6
    # A dimmed yellow would look like mud, so the brightest lights take the glow's colour.
    share = ((luminance - _LIGHTEST_BY_NIGHT) / 0.3).clip(0, 0.85)
    tint = np.array(glow, dtype=np.float32)
    hue = light / luminance * (1 - share) + tint / (tint @ _LUMINANCE) * share
    return _encoded(hue * _LIGHTEST_BY_NIGHT * np.tanh(luminance / _LIGHTEST_BY_NIGHT))


def lighten(pixels: Pixels) -> Pixels:
    """Lifts the shadows as a mist would, so that dark words can be read anywhere."""
    light = _linear(pixels)
    luminance = (light @ _LUMINANCE)[..., None]
    wanted = _DARKEST_BY_DAY + (1 - _DARKEST_BY_DAY) * luminance**1.25
    # Mist alone would wash the colours out, so their distance from grey is kept as far as it fits.
    tint = light - luminance
    room = (1 - wanted) / (tint.max(axis=2, keepdims=True) + 1e-6)
    return _encoded(wanted + tint * np.minimum(1.05, room))


def to_pixels(picture: Image.Image) -> Pixels:
    return np.asarray(picture.convert("RGB"), dtype=np.float32) / np.float32(255)


def to_image(pixels: Pixels) -> Image.Image:
    return Image.fromarray((pixels.clip(0, 1) * 255).round().astype(np.uint8))


def _linear(pixels: Pixels) -> Pixels:
    return np.where(pixels <= 0.04045, pixels / 12.92, ((pixels + 0.055) / 1.055) ** 2.4)


def _encoded(light: Pixels) -> Pixels:
    return np.where(light <= 0.0031308, light * 12.92, 1.055 * light.clip(0) ** (1 / 2.4) - 0.055)
