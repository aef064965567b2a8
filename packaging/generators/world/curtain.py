"""The velvet curtain, and the valance that hangs in front of it."""

import math

import numpy as np
from PIL import Image

from generators.cards.brushes import spark
from generators.cards.geometry import Point, polyline
from generators.world import finish
from generators.world.canvas import HEIGHT, WIDTH, LandscapeCanvas
from generators.world.finish import Pixels

# The valance's height, the level at which its swags meet, and how far they sag below that.
_VALANCE, _DROP, _SAG = 320, 200, 44
_SWAG = WIDTH / 7
# From the depth of a fold to the sheen on its edge.
_VELVET = np.array([(14, 2, 18), (58, 5, 30), (112, 10, 38), (168, 24, 48), (226, 70, 76)]) / 255
_SHEEN = (1, 0.16, 0.06)


def curtain(width: int) -> Image.Image:
    x, y = _grid(width, HEIGHT)
    size, aside = (x.shape[1], x.shape[0]), np.abs(x - WIDTH / 2)
    # The pleats are regular at the rail, and wander as they fall.
    wander = finish.noise(size, (22, 2), octaves=2) * (3 + 5 * y / HEIGHT)
    light = _folds(x / 15 + wander) * (0.35 + 0.65 * np.exp(-((aside / 620) ** 2) - ((y - 500) / 620) ** 2))
    light *= 1 - 0.75 * np.exp(-(((x - WIDTH / 2 + wander * 2) / 7) ** 2))
    # On each side, a drape is gathered at a cord.
    inward, cord = WIDTH / 2 - aside, 700
    edge = np.where(y < cord, 75 + 300 * np.abs(1 - y / cord) ** 0.62, 75 + 95 * np.tanh((y - cord) / 190))
    light *= 1 - 0.85 * np.exp(-(inward - edge).clip(0) / 60)
    drape = _folds(inward / edge * 34 + wander * 0.35) * (0.42 + 0.36 * inward / edge)
    cover = ((edge - inward) / 1.5).clip(0, 1)
    picture = _velvet(light * (1 - cover) + drape * cover).convert("RGBA")
    picture.alpha_composite(finish.rasterise(_tiebacks(cord), width))
    return finish.to_image(finish.darken(finish.on_paper(finish.to_pixels(picture)), _SHEEN))


def valance(width: int) -> Image.Image:
    x, y = _grid(width, _VALANCE)
    swing = np.abs(np.sin(x / _SWAG * np.pi)) ** 0.8
    below_hem = y - _DROP - _SAG * swing
    depth = y - swing * (_SAG + (_DROP - y).clip(0) * 0.25)
    folds = _folds(depth / 6.5 + finish.noise((x.shape[1], x.shape[0]), (14, 4)) * 2)
    velvet = finish.to_pixels(_velvet(folds * (0.3 + 0.5 * swing) * (0.35 + 0.65 * y / _DROP)))
    cloth = (-below_hem).clip(0, 1)
    shadow = 0.8 * (1 - below_hem / 70).clip(0, 1) ** 2
    picture = finish.to_image(finish.darken(finish.on_paper(velvet), _SHEEN) * cloth[..., None])
    # It fades out at the top, which shows only under an unusually tall header.
    picture.putalpha(finish.to_image(np.maximum(cloth, shadow) * (y / 30).clip(0, 1)))
    picture.alpha_composite(finish.rasterise(_trimmings(), width, _VALANCE))
    return picture


def _grid(width: int, height: int) -> tuple[Pixels, Pixels]:
    """Each pixel's place, in the canvas's units."""
    y, x = np.indices((width * height // WIDTH, width), dtype=np.float32) * np.float32(WIDTH / width)
    return x, y


def _folds(phase: Pixels) -> Pixels:
    """Light on round folds with sharp creases between them. Velvet shines where it turns away."""
    roundness = np.abs(np.sin(phase / 2))
    sheen = np.exp(-(((phase % (2 * np.pi) - 1.9) / 0.75) ** 2))
    return np.asarray(0.14 + 0.5 * roundness**0.9 + 0.26 * sheen)


def _velvet(light: Pixels) -> Image.Image:
    size = light.shape[1], light.shape[0]
    crushed = light * (1 + 0.16 * finish.noise(size, (150, 14), octaves=3))
    steps = np.linspace(0, 1, len(_VELVET))
    return finish.to_image(
        np.dstack([np.interp(crushed, steps, part).astype(np.float32) for part in _VELVET.T])
    )


def _tiebacks(cord: float) -> LandscapeCanvas:
    canvas = LandscapeCanvas("curtain")
    for flip in (False, True):
        with canvas.layer(at=(WIDTH * flip, 0), flip=flip):
            _rope(canvas, f"M-10 {cord - 26}Q50 {cord + 26} 84 {cord - 6}", 15)
            _tassel(canvas, (70, cord + 10), 1.9)
    canvas.rect(0, 930, WIDTH, 150, canvas.gradient((0, "#0e0212", 0), (1, "#0e0212", 0.7)))
    return canvas


def _trimmings() -> LandscapeCanvas:
    canvas = LandscapeCanvas("valance")
    hem = [(x, _DROP + _SAG * abs(math.sin(x / _SWAG * math.pi)) ** 0.8) for x in range(0, WIDTH + 1, 2)]
    for x, y in hem:
        thread = f"M{x} {y:.1f}l{canvas.between(-1.5, 1.5):.1f} {canvas.between(15, 21):.1f}"
        canvas.line(thread, canvas.pick("#f7d583", "#d9a040", "#a86c24", "#ffeab0"), 1.5)
    _rope(canvas, polyline(hem), 7)
    for swag in range(1, 7):
        _tassel(canvas, (swag * _SWAG, _DROP + 6), 1)
        canvas.circle(swag * _SWAG, _DROP + 8, 11, canvas.gold, "#7a4514", 1.5)
        spark(canvas, (swag * _SWAG, _DROP + 8), 0.8, "#8a1430")
    return canvas


def _rope(canvas: LandscapeCanvas, course: str, width: float) -> None:
    canvas.line(course, "#5a2c10", width * 1.25)
    canvas.line(course, "#d9a040", width * 0.9, dash=f"0.1 {width * 0.9}")
    canvas.line(course, "#fff0b8", width * 0.4, dash=f"0.1 {width * 0.9}")


def _tassel(canvas: LandscapeCanvas, at: Point, scale: float) -> None:
    with canvas.layer(at=at, scale=scale):
        _rope(canvas, "M0 0V30", 4)
        canvas.path("M-6 42Q-12 60-12 76Q0 81 12 76Q12 60 6 42Z", canvas.gold, "#7a4514", 1)
        canvas.line("M-4 46L-8 76M-1 46L-3 78M2 46L3 78M4 46L8 76", "#8a5418", 0.9)
        canvas.circle(0, 36, 7.5, canvas.gold, "#7a4514", 1)
        canvas.rect(-7, 42, 14, 4, "#8a1430", corner=2)
