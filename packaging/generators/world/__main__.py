"""Render the backgrounds: `python3 packaging/launch.py paint world [NAME ...]`."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

from generators.world import curtain, finish, landscapes
from generators.world.canvas import LandscapeCanvas

RESOURCES = Path(__file__).resolve().parents[3] / "resources"
FINAL_WIDTH = 3840
_ON_PHONES = "table-night.jpg"
_MOONLIGHT = (0.62, 0.62, 1.4)


def _home(width: int, *, day: bool) -> Image.Image:
    landscapes.home(canvas := LandscapeCanvas("home", day=day))
    return finish.to_image(finish.render(canvas, width))


def _table(width: int, *, day: bool) -> Image.Image:
    landscapes.table(canvas := LandscapeCanvas("table", day=day))
    pixels = finish.render(canvas, width)
    return finish.to_image(finish.lighten(pixels) if day else finish.darken(pixels, _MOONLIGHT))


def _save(picture: Image.Image, file: Path) -> None:
    """At two sizes, since most windows need only the smaller, which decodes several times faster."""
    for copy, quality in ((picture, 62), (picture.reduce(2), 80)):
        copy.save(
            RESOURCES / "world" / file.with_stem(f"{file.stem}-{copy.width}"), quality=quality, optimize=True
        )


PICTURES: dict[str, Callable[[int], Image.Image]] = {
    "home-night.jpg": partial(_home, day=False),
    "home-day.jpg": partial(_home, day=True),
    "table-night.jpg": partial(_table, day=False),
    "table-day.jpg": partial(_table, day=True),
    "curtain.jpg": curtain.curtain,
    "valance.webp": curtain.valance,
}


def main() -> None:
    files = {Path(file).stem: file for file in PICTURES}
    parser = argparse.ArgumentParser(prog="paint world", description="Render the backgrounds.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(files)}; all by default")
    parser.add_argument("--draft", type=Path, metavar="FOLDER", help="write small drafts there instead")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in files]:
        parser.error(f"no picture is named {', '.join(unknown)}")
    for file in (files[name] for name in arguments.names or files):
        if arguments.draft:
            PICTURES[file](FINAL_WIDTH // 4).save(arguments.draft / file, quality=90)
        else:
            _save(picture := PICTURES[file](FINAL_WIDTH), Path(file))
            if file == _ON_PHONES:
                picture.reduce(2).save(RESOURCES / "phones" / "clearing.jpg", quality=70, optimize=True)


if __name__ == "__main__":
    main()
