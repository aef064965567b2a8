"""Writes Pasha's pictures: `python3 packaging/launch.py paint palace`."""

from dixitdesk.ui.pasha.palace import art, plan
from generators.cards.canvas import Canvas
from generators.cards.finish import on_paper, rasterise
from generators.palace import building, prizes, sky

# In pixels.
_PALACE_WIDTH, _CARD_WIDTH, _TILE_WIDTH = 1500, 480, 200
_QUALITY = 88
# Less than a card's, since walls are straight.
_TREMBLE = 0.6


def main() -> None:
    art.FOLDER.mkdir(exist_ok=True)
    for day in (False, True):
        canvas = Canvas("palace", plan.WIDTH, plan.HEIGHT)
        sky.paint(canvas, day=day)
        building.paint(canvas, day=day)
        picture = on_paper(canvas, _PALACE_WIDTH, "palace", _TREMBLE)
        picture.save(art.palace_picture(day=day), quality=_QUALITY)
    for value in art.PAINTED_CARDS:
        on_paper(prizes.card(value), _CARD_WIDTH, str(value)).save(art.card_picture(value), quality=_QUALITY)
    for path, paint in prizes.EMBLEMS.items():
        rasterise(prizes.emblem(paint), _TILE_WIDTH).save(path, quality=_QUALITY)


if __name__ == "__main__":
    main()
