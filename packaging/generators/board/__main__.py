"""Writes the score board's pictures, and the route that the app lays its stones along."""

import io
import json
from pathlib import Path

import numpy as np
import resvg_py
from PIL import Image, ImageChops

from generators.board import landscape, stones
from generators.board.scenery import Scenery
from generators.cards.geometry import spline

FOLDER = Path(__file__).resolve().parents[3] / "resources" / "board"
_STRIP = (0, 0, 1280, 200)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    plan = {
        "extent": landscape.EXTENT,
        "skies": landscape.SKIES,
        "stone": stones.EXTENT,
        "route": [(round(x), round(y)) for x, y in spline(landscape.ROUTE, steps=4)],
    }
    (FOLDER / "plan.json").write_text(json.dumps(plan) + "\n", encoding="utf-8")
    for name, colours in stones.COLOURS.items():
        stones.paint(canvas := Scenery(name, stones.EXTENT), *colours)
        _rasterise(canvas, 2.4).save(FOLDER / f"stone-{name}.webp", quality=90)
    for time, sky in zip(("night", "day"), landscape.SKIES, strict=True):
        landscape.paint_strip(canvas := Scenery("strip", _STRIP, by_day=time == "day"))
        _fade_foot(_rasterise(canvas, 1.5)).save(FOLDER / f"strip-{time}.webp", quality=86)
        landscape.paint(canvas := Scenery("board", landscape.EXTENT, by_day=time == "day"))
        picture = _fade_top(_on_paper(_rasterise(canvas, 2).convert("RGB")), sky)
        picture.save(FOLDER / f"{time}@2x.webp", quality=80)
        picture.reduce(2).save(FOLDER / f"{time}.webp", quality=86)


def _rasterise(canvas: Scenery, scale: float) -> Image.Image:
    width, height = round((canvas.right - canvas.left) * scale), round((canvas.bottom - canvas.top) * scale)
    png = resvg_py.svg_to_bytes(svg_string=canvas.svg(), width=width, height=height, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def _on_paper(picture: Image.Image) -> Image.Image:
    """Adds an uneven wash and a grain, which show most in the middle tones."""
    chance = np.random.default_rng(1)
    paper = Image.new("L", picture.size, 128)
    for columns, depth in ((24, 12), (110, 8), (1500, 11)):
        grid = chance.integers(128 - depth, 129 + depth, (columns * 9 // 16, columns), dtype=np.uint8)
        noise = Image.fromarray(grid).resize(picture.size, Image.Resampling.BICUBIC)
        paper = ImageChops.add(paper, noise, offset=-128)
    return ImageChops.soft_light(picture, paper.convert("RGB"))


def _fade_top(picture: Image.Image, sky: str) -> Image.Image:
    """In a tall window the app goes on with plain sky above it."""
    ramp = Image.linear_gradient("L").point(lambda down: min(255, down * 8)).resize(picture.size)
    return Image.composite(picture, Image.new("RGB", picture.size, sky), ramp)


def _fade_foot(strip: Image.Image) -> Image.Image:
    """The app paints plain ground behind its foot, for the players' names."""
    ramp = Image.linear_gradient("L").point(lambda down: min(255, (255 - down) * 8)).resize(strip.size)
    strip.putalpha(ImageChops.darker(strip.getchannel("A"), ramp))
    return strip


if __name__ == "__main__":
    main()
