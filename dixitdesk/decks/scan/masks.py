"""The pixels that quads cover."""

import numpy as np
from PIL import Image, ImageDraw

from dixitdesk.decks.scan.geometry import Array


def mask_of(quads: Array, size: tuple[int, int]) -> Array:
    mask = Image.new("1", size)
    pen = ImageDraw.Draw(mask)
    for quad in quads:
        pen.polygon(quad.ravel().tolist(), fill=1)
    return np.asarray(mask)
