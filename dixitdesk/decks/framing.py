"""Which part of a picture a card shows, and which way up."""

from typing import Annotated, NamedTuple, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

CARD_ASPECT = 1.5
MOST_ZOOM = 4.0
# A picture that is nearer than this to a card's aspect is painted as one.
_SAME_ASPECT = 0.01
_Share = Annotated[float, Meta(ge=0, le=1)]


class CropBox(NamedTuple):
    """A rectangle in a picture's pixels."""

    left: float
    top: float
    right: float
    bottom: float


class Crop(Struct, frozen=True):
    """A card-shaped window on a picture. The picture fills it from a zoom of 1 upward."""

    zoom: Annotated[float, Meta(gt=0, le=MOST_ZOOM)] = 1.0
    # The window's centre, as shares of the picture's width and height.
    x: _Share = 0.5
    y: _Share = 0.5

    def box(self, width: float, height: float) -> CropBox:
        """The part of a picture of that size that shows."""
        across = min(width, height / CARD_ASPECT) / self.zoom
        across, down = min(across, width), min(across * CARD_ASPECT, height)
        left = min(max(self.x * width - across / 2, 0), width - across)
        top = min(max(self.y * height - down / 2, 0), height - down)
        return CropBox(left, top, min(left + across, width), min(top + down, height))


class Framing(Struct, frozen=True, omit_defaults=True):
    """How a card is made from a picture: turned clockwise, and then cropped unless it is shown whole."""

    quarter_turns: int = 0
    crop: Crop | None = None

    def turned(self) -> Self:
        """A quarter further, around the same spot of the picture."""
        crop = self.crop and Crop(self.crop.zoom, 1 - self.crop.y, self.crop.x)
        return replace(self, quarter_turns=(self.quarter_turns + 1) % 4, crop=crop)


def is_card_shaped(width: float, height: float) -> bool:
    return abs(height / width - CARD_ASPECT) < _SAME_ASPECT


def whole_zoom(width: float, height: float) -> float:
    """The zoom at which all of a picture of that size shows."""
    return min(width * CARD_ASPECT / height, height / CARD_ASPECT / width)
