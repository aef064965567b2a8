"""The lit balls from which a solid die takes all its colours, and the soft patches under it."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from dixitdesk.ui.pieces.dice.pose import seen

Pixels = NDArray[np.float64]
# From deep shade to full light.
_RAMPS = {
    "ivory": ("#6e5560", "#a88c7c", "#dcc6a2", "#fff7e0"),
    "amber": ("#5c1c14", "#a8401a", "#e8782c", "#ffb254"),
}


def pictures() -> dict[str, Image.Image]:
    return {f"{material}.png": _ball(ramp) for material, ramp in _RAMPS.items()} | {
        "shadow.png": _patch("#060a18", softness=0.3),
        "contact.png": _patch("#060a18", softness=0.12),
        "glow.png": _patch("#ffd970", softness=0.3),
    }


def _ball(ramp: tuple[str, ...], side: int = 96) -> Image.Image:
    x, y = np.meshgrid(*[np.linspace(-1, 1, side)] * 2)
    radius = np.hypot(x, y)
    outside = np.maximum(radius, 1)
    normals = np.stack([x / outside, y / outside, np.sqrt(np.maximum(1 - radius**2, 0))], -1)
    light = _unit(np.array(seen((-0.42, 0.12, 0.9))))
    channels = np.array([ImageColor.getrgb(colour) for colour in ramp]).T
    colours = np.stack([np.interp(normals @ light, (-0.55, -0.05, 0.5, 0.9), each) for each in channels], -1)
    gloss = np.maximum(normals @ _unit(light + np.array((-0.25, -0.1, 0.8))), 0) ** 46
    colours += (255 - colours) * 0.95 * gloss[..., None]
    from_the_felt = np.maximum(0.15 - normals @ np.array(seen((0, 0, 1))), 0)
    colours += from_the_felt[..., None] * np.array([-20, 30, 20])
    return _picture(colours, (1.01 - radius) * side / 2)


def _patch(colour: str, softness: float, side: int = 256) -> Image.Image:
    """A die's blurred footprint, which is 1 wide in a picture that is 1.6 wide."""
    x, y = np.meshgrid(*[np.linspace(-0.8, 0.8, side)] * 2)
    beyond = np.hypot(np.maximum(abs(x) - 0.33, 0), np.maximum(abs(y) - 0.33, 0)) - 0.17
    cover = np.clip(0.5 - beyond / (2 * softness), 0, 1)
    return _picture(np.ones((side, side, 3)) * ImageColor.getrgb(colour), cover**2 * (3 - 2 * cover))


def _unit(vector: Pixels) -> Pixels:
    return vector / float(np.linalg.norm(vector))


def _picture(colours: Pixels, opacity: Pixels) -> Image.Image:
    return Image.fromarray(np.dstack([colours, opacity * 255]).clip(0, 255).astype(np.uint8))
