"""Houses, lanterns and a boat. Each building stands on the origin of the layer that it is painted in."""

from generators.cards.geometry import Point, oval, polar, taper
from generators.world.canvas import LandscapeCanvas
from generators.world.plants import flower, leaf, tuft

_FRAME = "#47263a"


def window(canvas: LandscapeCanvas, at: Point, width: float, height: float) -> None:
    half = width / 2
    with canvas.layer(at=at):
        canvas.lamplight(0, 0, height * 1.7)
        arch = f"M{-half} {height / 2}v{half - height}a{half} {half} 0 0 1 {width} 0v{height - half}Z"
        canvas.path(arch, canvas.gradient("#fff3b8", "#ffb040"), _FRAME, width / 9)
        canvas.line(f"M0 {-height / 2}v{height}M{-half} 0h{width}", _FRAME, width / 12)


def lantern(canvas: LandscapeCanvas, at: Point, hangs_from: float, scale: float, colour: str) -> None:
    canvas.line(f"M{at[0]} {hangs_from}V{at[1]}", canvas.tone("#b9a0a0", "#6b4a3c"), 1.4)
    with canvas.layer(at=at, scale=scale):
        canvas.lamplight(0, 0, 58, colour)
        canvas.ellipse(0, 0, 10, 12, canvas.radial("#fffbe0", colour))
        canvas.line(oval(0, 0, 5, 12), "#c4622a", 0.7, opacity=0.6)
        canvas.rect(-5, -14, 10, 3.5, _FRAME)
        canvas.rect(-4, 11, 8, 3, _FRAME)


def windmill(canvas: LandscapeCanvas) -> None:
    canvas.glow(0, 0, 110, "#081028", opacity=0.5, squash=0.2)
    canvas.path("M-56 0Q0 12 56 0L34-140H-34Z", canvas.gradient("#8f7fb0", "#e9d4cc", "#fff0d0", to=(1, 0)))
    for _ in range(22):
        canvas.rect(canvas.between(-36, 24), canvas.between(-120, -6), 12, 5, "#7f6494", opacity=0.25)
    roof = "M-46-136Q-36-178 0-196Q36-178 46-136Q0-126-46-136Z"
    canvas.path(roof, canvas.gradient("#6c2450", "#e8604e", to=(1, 0)))
    window(canvas, (0, -18), 26, 42)
    window(canvas, (4, -76), 16, 22)
    with canvas.layer(at=(4, -146), shadow=4):
        for turn in range(38, 360, 90):
            with canvas.layer(rotate=turn):
                canvas.path("M2-26H30L36-122H2Z", canvas.gradient("#fff3da", "#e3b9c0"), "#5a3446", 1.8)
                slats = "".join(f"M2 {-y}H{30 + y // 22}" for y in range(42, 120, 16))
                canvas.line(f"{slats}M17-26L19-122", "#7a4a56", 1)
                canvas.line("M0 0V-128", "#4a2a3c", 5)
        canvas.circle(0, 0, 9, canvas.gold, "#4a2a3c")
    _grass(canvas, 60)


def burrow(canvas: LandscapeCanvas) -> None:
    greens = canvas.tone("#4c9c78", "#a4d874"), canvas.tone("#1c5a54", "#62ac5c")
    mound = "M-150 24C-110-10-96-128 0-130C92-128 112-16 160 22Z"
    canvas.path(mound, canvas.gradient((0, greens[0]), (0.7, greens[1]), (1, greens[1], 0)))
    for _ in range(120):
        place = polar((0, -24), canvas.between(66, 102), canvas.between(190, 350))
        tuft(canvas, place, canvas.between(8, 15), canvas.pick(*greens), 2)
    canvas.rect(52, -138, 15, 36, canvas.gradient("#7a3446", "#d8745a", to=(1, 0)))
    canvas.rect(48, -143, 23, 7, "#4a2440", corner=2)
    canvas.lamplight(0, -30, 130)
    canvas.circle(0, -42, 58, "#5c5078")
    for turn in range(140, 405, 22):
        with canvas.layer(at=polar((0, -42), 52, turn), rotate=turn):
            canvas.rect(-9, -9, 18, 18, canvas.pick("#c9b4bc", "#a898b4", "#dcc8c0"), corner=5)
    canvas.circle(0, -42, 43, canvas.gradient("#ee7a4c", "#a8323e"), _FRAME)
    canvas.line("M-24-76v68M-8-84v82M8-84v82M24-76v68", "#7a2436", 1.3, opacity=0.7)
    canvas.circle(28, -34, 4, canvas.gold)
    for place in ((-86, -34), (0, -54), (86, -34)):
        window(canvas, place, 19, 24)
    for turn in range(185, 360, 9):
        leaf(canvas, polar((0, -42), 64, turn), 0.5, turn + canvas.between(40, 140), canvas.pick(*greens))
    for turn in (200, 232, 275, 310, 342):
        flower(canvas, polar((0, -42), 70, turn), 7, "#ffc9dc")
    _grass(canvas, 60)


def teapot(canvas: LandscapeCanvas) -> None:
    blue = "#3558b4"
    canvas.glow(0, 0, 120, "#081028", opacity=0.5, squash=0.2)
    for puff in range(6):
        canvas.glow(-106 + puff**2 * 2.2, -126 - puff * 17, 14 + puff * 3, "#f4f0ff", opacity=0.5 - puff / 15)
    canvas.line("M62-104C118-122 116-40 64-38", "#d4d0ec", 12)
    spout = taper([(-56, -44), (-84, -62), (-92, -96), (-106, -110)], [30, 20, 14, 12])
    canvas.path(spout, canvas.gradient("#fff4e4", "#a49ccc"))
    belly = "M-46 0C-92-30-84-118-36-128H36C84-118 92-30 46 0Z"
    canvas.path(belly, canvas.radial("#fffaec", "#e9dfe8", "#8f86bc", centre=(0.62, 0.3), radius=0.8))
    with canvas.layer(clip=belly):
        canvas.line("M-80-114Q0-96 80-114M-80-14Q0 2 80-14", blue, 8)
        canvas.line("M-80-102Q0-84 80-102", blue, 4, dash="0.1 9")
    canvas.path("M-44-126Q0-176 44-126Q0-118-44-126Z", canvas.gradient("#28409a", "#6c96e4", to=(1, 0)))
    canvas.circle(0, -156, 8, canvas.gold)
    window(canvas, (0, -28), 32, 54)
    for side in (-1, 1):
        window(canvas, (side * 44, -62), 17, 24)
        flower(canvas, (side * 48, -32), 8, blue)
    _grass(canvas, 56)


def lighthouse(canvas: LandscapeCanvas) -> None:
    tower = "M-38 0L-29-128H29L38 0Z"
    canvas.path(tower, canvas.gradient("#8c7cb4", "#eddcd8", "#fff0d6", to=(1, 0)))
    with canvas.layer(clip=tower):
        for y in (-6, -52, -98):
            canvas.path(f"M-45 {y}l90-24v-20l-90 24Z", canvas.gradient("#7a2a5c", "#e2585a", to=(1, 0)))
    canvas.lamplight(0, -150, 130)
    canvas.rect(-20, -168, 40, 34, canvas.radial("#fffbe0", "#ffc050"))
    canvas.line("M-20-168v34M0-168v34M20-168v34", _FRAME, 2.5)
    canvas.path("M-28-166a28 26 0 0 1 56 0Z", canvas.gradient("#1d5a80", "#6fe0d0", to=(1, 0)))
    canvas.rect(-42, -136, 84, 9, "#4a2c5c", corner=3)
    window(canvas, (0, -60), 16, 24)


def boat(canvas: LandscapeCanvas) -> None:
    canvas.path("M-26 0h52l-10 11h-33Z", canvas.tone("#43285a", "#b04a3a"))
    canvas.path("M0-3V-52Q22-26 24-3Z", "#fff0d6")
    canvas.path("M-4-3V-42Q-14-20-22-3Z", "#e9a0b4")
    canvas.line("M-22 16h40M-12 22h22", "#43408a", opacity=0.6)


def _grass(canvas: LandscapeCanvas, half: int) -> None:
    for x in range(-half, half, 7):
        tuft(canvas, (x, 8), canvas.between(8, 17), canvas.tone("#246c60", "#5ca85a"), 3)
