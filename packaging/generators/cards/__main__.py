"""Render cards from their sources: `python3 packaging/launch.py paint [ID ...]`."""

import argparse
import importlib
import math
import pkgutil
from pathlib import Path

from PIL import Image

from generators.cards import drawings, finish
from generators.cards.canvas import Canvas

DECK = Path(__file__).resolve().parents[3] / "resources" / "decks" / "reveries"
FINAL_WIDTH = 1000


def main() -> None:
    known = sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(drawings.__path__))
    parser = argparse.ArgumentParser(prog="paint", description="Render cards into the built-in deck.")
    parser.add_argument("cards", nargs="*", metavar="ID", help="the cards to render; all of them by default")
    parser.add_argument(
        "--draft", type=Path, metavar="PNG", help="write one sheet there; leave the deck alone"
    )
    parser.add_argument("--width", type=int, default=500, help="the width of a card on the draft sheet")
    arguments = parser.parse_args()
    cards = arguments.cards or known
    if unknown := [card for card in cards if card not in known]:
        parser.error(f"no drawing is named {', '.join(unknown)}")
    if arguments.draft:
        _contact_sheet([_paint(card, arguments.width) for card in cards]).save(arguments.draft)
        return
    for card in cards:
        _paint(card, FINAL_WIDTH).save(DECK / f"{card}.webp", quality=84)


def _paint(card: str, width: int) -> Image.Image:
    canvas = Canvas(card)
    importlib.import_module(f"generators.cards.drawings.{card.replace('-', '_')}").paint(canvas)
    return finish.render(canvas, width, seed=card)


def _contact_sheet(pictures: list[Image.Image]) -> Image.Image:
    columns = min(len(pictures), max(3, math.ceil(math.sqrt(len(pictures) * 1.5))))
    step_x, step_y = (side + 8 for side in pictures[0].size)
    sheet = Image.new("RGB", (columns * step_x, math.ceil(len(pictures) / columns) * step_y), "#1a1430")
    for index, picture in enumerate(pictures):
        row, column = divmod(index, columns)
        sheet.paste(picture, (column * step_x + 4, row * step_y + 4))
    return sheet


if __name__ == "__main__":
    main()
