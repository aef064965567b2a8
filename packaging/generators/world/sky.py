"""The sky and the far distance."""

import math

from generators.cards.brushes import far_bird, spark, starfield
from generators.cards.canvas import mix
from generators.cards.geometry import Point, oval, polar, polyline, taper
from generators.world.canvas import HEIGHT, WIDTH, LandscapeCanvas
from generators.world.plants import leaf

_CRESCENT = (
    "M-78-146A165 165 0 1 1-140 88C-85 128-8 122 24 82Q34 68 33 58Q28 50 42 45Q26 40 34 33L36 22"
    "C20 22 4 16 12 4C24-12 42-26 44-46C48-100-4-150-78-146Z"
)


def sky(canvas: LandscapeCanvas, horizon: float, night: tuple[str, ...]) -> None:
    colours = ("#6fb6ee", "#9fd4f6", "#cdeaf6", "#fdeedc", "#ffe2b8") if canvas.day else night
    canvas.rect(0, 0, WIDTH, HEIGHT, canvas.gradient(*colours, to=(0, horizon), absolute=True))
    with canvas.layer(opacity=0 if canvas.day else 1):
        for x, y, colour in ((620, 210, "#4fc8d0"), (1000, 130, "#3f6ee8"), (1150, 330, "#d878d0")):
            with canvas.layer(at=(x, y), rotate=-12):
                canvas.glow(0, 0, 620, colour, opacity=0.24, squash=0.26)
        starfield(canvas, (0, 0, WIDTH, horizon * 0.8), 620)
    if canvas.day:
        for x, y, scale in ((470, 250, 0.5), (530, 215, 0.4), (575, 268, 0.32), (1370, 330, 0.4)):
            far_bird(canvas, (x, y), scale, 8, "#ffffff")


def halo(canvas: LandscapeCanvas, centre: Point, radii: range) -> None:
    """Broken rings of light."""
    for radius in radii:
        dash = " ".join(f"{canvas.between(*span):.0f}" for span in ((20, 110), (10, 40), (2, 9), (14, 50)))
        fading = 0.7 * (1 - (radius - radii.start) / (radii.stop - radii.start))
        canvas.line(oval(*centre, radius, radius), "#fff4cc", 1.4, opacity=fading, dash=dash)


def cloud(canvas: LandscapeCanvas, at: Point, width: float, top: str, foot: str, opacity: float = 1) -> None:
    fill = canvas.gradient(top, mix(top, foot, 0.7), foot)
    with canvas.layer(at=at, opacity=opacity):
        for row, puffs in enumerate((6, 5)):
            for puff in range(puffs):
                across = (puff + row / 2) / 5
                swell = (0.07 + 0.085 * math.sin(across * math.pi)) * (1 - 0.2 * row)
                radius = width * swell * canvas.between(0.85, 1.15)
                x, y = (across - 0.5) * width * 0.85, row * width * 0.055 - radius * 0.55
                canvas.circle(x, y, radius, fill)
                for curl in (radius * 0.62, radius * 0.3):
                    arc = f"M{x - curl} {y}a{curl} {curl} 0 0 1 {curl * 1.55} {-curl * 0.82}"
                    canvas.line(arc, mix(top, "#ffffff", 0.4), 1.3, opacity=0.55)


def mountain(canvas: LandscapeCanvas, peak: Point, height: float, colour: str, lit: str) -> None:
    slope = [(0.0, 0.0), (0.54, 0.42), (0.78, 0.47), (1.55, 1)]
    with canvas.layer(at=peak, scale=height):
        body = [(-1.55, 1), (-0.7, 0.48), (-0.46, 0.4), *slope]
        face = [*slope, (0.3, 1), (0.03, 0.55), (0.16, 0.35), (-0.05, 0.2)]
        fills = (
            canvas.gradient(colour, mix(colour, lit, 0.4)),
            canvas.gradient((0, lit, 0.9), (1, lit, 0)),
        )
        # `polyline` rounds to a tenth of a unit.
        with canvas.layer(scale=0.01):
            for points, fill in zip((body, face), fills, strict=True):
                canvas.path(polyline([(x * 100, y * 100) for x, y in points], closed=True), fill)


def moon(canvas: LandscapeCanvas) -> None:
    """Asleep, with a carrot on a string."""
    canvas.glow(20, 0, 400, "#8fc4ff", opacity=0.55)
    canvas.glow(-30, -8, 210, "#3a2090")
    with canvas.layer(blur=14):
        canvas.path(_CRESCENT, "#ffcf70", opacity=0.85)
    canvas.path(_CRESCENT, canvas.radial("#fffdea", "#fff0b4", "#f6c866", centre=(0.55, 0.45), radius=0.6))
    canvas.shade(_CRESCENT, "#d98a3a", (16, 8), blur=12)
    for x, y, radius in ((60, -118, 11), (116, -66, 16), (140, -8, 8), (122, 62, 14), (66, 122, 11)):
        canvas.circle(x, y, radius, "#e2a74e", opacity=0.42)
    canvas.glow(84, 14, 38, "#ff7f78", opacity=0.7)
    canvas.line("M56-32q20 20 44 0M66-25l-3 9M78-22v10M90-25l4 9", "#74401f", 3.2)
    canvas.line("M56-58q22-14 44 0M30 14q8-6 12 2", "#c58c40", 3)
    canvas.line("M40 45Q58 50 70 36M66 32q6 1 8 7", "#b04a3a", 3.4)
    canvas.line("M-74-146V-92", "#f7d583", 2)
    canvas.glow(-76, -6, 165, "#ff7a60", opacity=0.7)
    canvas.glow(-74, -8, 100, "#ffe9a0")
    with canvas.layer(at=(-74, -48), rotate=-5):
        for turn in (-44, 44, -20, 20, 0):
            leaf(canvas, (0, 3), 1.4 - abs(turn) / 130, turn, mix("#b6f08a", "#3aa870", abs(turn) / 50))
        root = "M0-2C34-4 31 26 20 54Q8 88 0 108Q-10 84-20 54C-31 26-34-4 0-2Z"
        canvas.path(root, canvas.gradient("#e8741c", "#ffb834", "#fff0a0", to=(1, 0)), "#a84a14", 1.6)
        canvas.line("M-26 20q10 4 20 2M24 36q-8 4-17 2M-19 52q8 3 15 1M12 70q-5 2-10 1", "#b85414")
    for place in ((-128, -52), (-22, -70), (-112, 40), (-28, 48)):
        spark(canvas, place, 1.1, "#ffffff")


def sun(canvas: LandscapeCanvas) -> None:
    canvas.glow(0, 0, 460, "#fff6d0")
    for turn in range(0, 360, 15):
        reach, sway = (160, 0) if turn % 30 else (188, 5)
        ray = [polar((0, 0), 100, turn), polar((0, 0), 140, turn + sway), polar((0, 0), reach, turn)]
        canvas.path(taper(ray, [30, 15, 1]), "#ffd668" if turn % 30 else "#f9b544")
    canvas.circle(0, 0, 112, canvas.radial("#fffbd8", "#ffe88e", "#fbc552", centre=(0.42, 0.4), radius=0.62))
    for flip in (False, True):
        with canvas.layer(flip=flip):
            canvas.glow(62, 22, 36, "#ff7f68", opacity=0.7)
            canvas.line("M22-12q20-24 40 0", "#74401f", 4.5)
            canvas.line("M24-46q20-14 40-2", "#d89a3c", 3.4)
    canvas.line("M-8 14q8 9 16 0", "#d89a3c", 3)
    canvas.line("M-32 40q32 32 64 0", "#b04a3a", 4.5)
