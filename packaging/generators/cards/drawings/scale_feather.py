"""On giant scales one feather outweighs a mountain of gold and the king on top of it."""

from itertools import pairwise

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, polyline, smooth, taper

SERPENTINE = "#0f3a38"
MARBLE = "#f0e8dc"
VEIN = "#8c9498"
GOLD = "#f2c255"
BRONZE = "#8a5418"
CRIMSON = "#b01e3c"
SKIN = "#f4b890"
INK = "#2a1820"

PIVOT = (372, 290)
LOW_HOOK, HIGH_HOOK = (205, 470), (556, 96)
LOW_PAN, HIGH_PAN = (205, 985), (572, 610)


def paint(canvas: Canvas) -> None:
    _hall(canvas)
    _floor(canvas)
    with canvas.layer(shadow=8):
        _stand(canvas)
    _chains(canvas, LOW_HOOK, LOW_PAN, 142)
    _chains(canvas, HIGH_HOOK, HIGH_PAN, 168)
    _hoard(canvas)
    with canvas.layer(at=(574, 428), scale=0.92, rotate=-5, shadow=5):
        _king(canvas)
    with canvas.layer(at=(640, 672), rotate=-6):
        _page(canvas)
    _pan(canvas, HIGH_PAN, 172)
    canvas.ellipse(*LOW_PAN, 146, 24, canvas.gradient("#5a3410", "#b87c28"))
    _feather(canvas)
    _pan(canvas, LOW_PAN, 146)
    with canvas.layer(at=(610, 1120), scale=0.95):
        _goose(canvas)


def _veins(canvas: Canvas, outline: str, colour: str, count: int) -> None:
    with canvas.layer(clip=outline):
        for _ in range(count):
            points = [(canvas.between(-150, 800), canvas.between(-100, 1200))]
            for _ in range(8):
                points.append(polar(points[-1], canvas.between(20, 60), canvas.between(-5, 95)))
            canvas.path(taper(points, [0.2, 2.6, 0.6, 1.8, 0.2]), colour, opacity=canvas.between(0.12, 0.4))


def _hall(canvas: Canvas) -> None:
    canvas.background(canvas.gradient("#d8d4c8", "#fff8e8"))
    _veins(canvas, "M0 0H800V1000H0Z", "#4a5858", 70)
    apse = "M50 960L84 330C100-70 700-70 716 330L750 960Z"
    canvas.path(apse, canvas.gradient("#0a2428", SERPENTINE, "#2c6c5e"), MARBLE, 20)
    canvas.line(apse, "#b88c40", 4)
    _veins(canvas, apse, "#8cc4ac", 70)
    with canvas.layer(clip=apse):
        for ring in range(5):
            radius = 150 + ring * 52
            for degrees in range(186, 360, 14):
                corners = [(radius, 0), (radius + 40, 0), (radius + 40, 11), (radius, 11)]
                coffer = polyline([polar((400, 370), r, degrees + d) for r, d in corners], closed=True)
                canvas.path(coffer, "#04161a", "#6c9478", 2, opacity=0.35)
        canvas.line("M60 400Q400 350 740 400M60 424Q400 376 740 424", "#6c9c88", 5, opacity=0.35)
        for x in range(96, 720, 126):
            canvas.path(
                f"M{x - 4} 950L{x} 560a44 56 0 0 1 88 0L{x + 92} 950Z", "#04181c", "#6c9c88", 5, opacity=0.42
            )
    canvas.shade(apse, "#020c10", (-26, -30), blur=18, opacity=0.6)
    for flip in (False, True):
        with canvas.layer(at=(400, 0), flip=flip):
            canvas.path("M318 350H384L410 930H334Z", canvas.gradient(VEIN, MARBLE, "#ffffff", to=(1, 0)))
            canvas.line("M330 370L348 910M346 370L366 910M362 370L384 910", VEIN, 3, opacity=0.6)
            canvas.path(
                "M302 318H400V334Q384 340 384 364H318Q318 340 302 334ZM326 906H410V932H320Z", canvas.gold
            )
            for step in range(8):
                at, heading = along([(336, 230), (310, 150), (256, 84), (190, 44)], step / 7)
                with canvas.layer(at=at, rotate=heading):
                    canvas.path("M0 0Q6-18 28-16Q22 0 0 0Q6 18 28 16Q22 0 0 0Z", "#d8a440")
    for spread in (0, 40, 90):
        canvas.path(
            f"M{110 - spread / 2} 0H{150 + spread / 3}L{270 + spread} 1000H{140 - spread}Z",
            canvas.gradient((0, "#fff4d0", 0.04), (1, "#fff4d0", 0.12)),
        )


def _floor(canvas: Canvas) -> None:
    floor = "M0 930H800V1200H0Z"
    canvas.path(floor, canvas.gradient("#a8b4a8", MARBLE, "#d8ccc0"))
    levels = (930, 950, 978, 1018, 1072, 1146, 1250)
    for row, (top, foot) in enumerate(pairwise(levels)):
        for column in range(-8 + row % 2, 8, 2):
            corners = ((column, top), (column + 1, top), (column + 1, foot), (column, foot))
            tile = polyline([(400 + c * (y - 810) * 0.5, y) for c, y in corners], closed=True)
            canvas.path(tile, "#a07c74", opacity=0.42)
    _veins(canvas, floor, "#586068", 110)
    canvas.glow(205, 1052, 200, INK, opacity=0.8, squash=0.2)
    rim = [polar((0, 0), canvas.between(150, 205), degrees) for degrees in range(0, 361, 30)]
    rim = [(205 + x, 1046 + y * 0.36) for x, y in rim]
    for first, second in pairwise(rim):
        slab = polyline([(205, 1046), first, second], closed=True)
        canvas.path(slab, mix("#fffaf0", "#887c80", canvas.between(0, 0.8)), "#484044", 2.6)
        x, y = first
        u, v = (x - 205) * 0.16, (y - 1046) * 0.3
        canvas.line(f"M{x} {y}l{u} {v + 7}l{u} {v - 9}l{u / 2} {v + 4}", "#484044", 1.6)
    canvas.glow(205, 1052, 150, INK, squash=0.2)
    for x, y, turn in ((84, 1052, -20), (318, 1058, 25), (130, 1076, 10), (268, 1080, -15)):
        with canvas.layer(at=(x, y), rotate=turn):
            canvas.path("M-20 4L-8-12L20-8L16 8Z", "#fffaf0", "#70686c", 2)


def _stand(canvas: Canvas) -> None:
    metal = canvas.gradient("#b87c28", "#fff0b8", "#e2a840", BRONZE, to=(1, 0))
    with canvas.layer(at=(PIVOT[0], 0)):
        canvas.path("M-70 950H70V984H-70Z", canvas.gradient(MARBLE, VEIN, to=(1, 0)))
        canvas.path(
            "M-9 290H9L15 700C42 740 30 790 14 830C14 900 30 926 58 950H-58C-30 926-14 900-14 830"
            "C-30 790-42 740-15 700Z",
            metal,
        )
        for y, radius in ((380, 19), (396, 15), (690, 25), (704, 20), (830, 25), (944, 60)):
            canvas.ellipse(0, y, radius, 7, metal)
        canvas.line("M-12 722Q-24 760-7 812M0 722V812M12 722Q24 760 7 812", BRONZE, 2)
    with canvas.layer(at=PIVOT, rotate=-46.8):
        for flip in (False, True):
            with canvas.layer(flip=flip):
                canvas.path(taper([(0, 0), (90, -12), (180, 6), (254, 0)], [32, 22, 12]), canvas.gold, BRONZE)
                scroll: list[Point] = [(170, 0), (110, -36), (60, -62), (34, -44), (50, -30), (60, -42)]
                canvas.path(taper(scroll, [5, 11, 4]), canvas.gold)
                canvas.line("M40-5Q90-16 140-3T236 2", BRONZE, 4, dash="0 11")
                canvas.circle(254, 0, 15, "none", GOLD, 7)
        canvas.path("M-10-20L0-128L10-20Z", canvas.gold)
        canvas.circle(0, 0, 35, canvas.gold, BRONZE)
        canvas.circle(0, 0, 17, canvas.radial("#ff8080", CRIMSON, centre=(0.5, 0.3)), BRONZE, 3)


def _chains(canvas: Canvas, hook: Point, pan: Point, reach: float) -> None:
    for side in (-1, 1):
        line = [(hook[0], hook[1] + 12), (pan[0] + side * reach * 0.62, (hook[1] + pan[1]) / 2)]
        if pan == LOW_PAN:
            line.pop()
        chain = smooth([*line, (pan[0] + side * reach, pan[1])])
        canvas.line(chain, GOLD, 2.4)
        canvas.line(chain, GOLD, 8, dash="7 14")
        canvas.line(chain, BRONZE, 2.6, dash="7 14")


def _pan(canvas: Canvas, at: Point, reach: float) -> None:
    with canvas.layer(at=at, scale=reach / 150):
        canvas.path(
            "M-150 0Q0 30 150 0C126 88-126 88-150 0Z",
            canvas.gradient(BRONZE, "#ffe9a0", "#d89c38", "#6a3c10", to=(1, 0)),
        )
        canvas.line("M-150 0Q0 30 150 0", "#fff0b8", 7)
        canvas.line("M-126 20Q0 52 126 20", BRONZE, 7, dash="0 14")
        canvas.line("M-104 38Q0 66 104 38", BRONZE, 1.6)


def _coin(canvas: Canvas, at: Point, turn: float) -> None:
    with canvas.layer(at=at, rotate=turn, squash=canvas.between(0.45, 0.8)):
        canvas.circle(0, 4, 12, BRONZE)
        canvas.circle(0, 0, 12, mix("#d8941e", "#fff0a0", canvas.between(0, 1)), "#a8681c", 1)
        canvas.circle(0, 0, 7, "none", "#b87820", 1.2)


def _hoard(canvas: Canvas) -> None:
    x, y = HIGH_PAN
    canvas.glow(x, y - 90, 230, GOLD, opacity=0.35)
    canvas.path(f"M{x - 164} {y + 10}L{x - 40} {y - 180}h80L{x + 164} {y + 10}Z", "#9a6018")
    for row in range(19):
        half = 44 + row * 6.6
        for offset in range(-int(half), int(half) + 1, 15):
            _coin(
                canvas,
                (x + offset, y - 182 + row * 11 + canvas.between(-6, 6)),
                offset * 0.2 + canvas.between(-20, 20),
            )
    for u, v, colour in (
        (-80, -40, CRIMSON),
        (70, -70, "#2070c0"),
        (10, -24, "#18a078"),
        (110, -16, CRIMSON),
    ):
        canvas.path(f"M{x + u} {y + v}l7-8h12l7 8l-13 15Z", colour, "#fff0d0", 1.4)
    for at in ((456, 690), (470, 742), (450, 800), (474, 872), (462, 990), (492, 1004), (440, 1014)):
        _coin(canvas, at, canvas.between(-70, 70) if at[1] < 950 else 0)
    for at in ((470, 540), (660, 500), (600, 560)):
        brushes.spark(canvas, at, 1.8, "#ffffff")


def _king(canvas: Canvas) -> None:
    cloak = "M-40-112C-84-80-80-10-104 34Q0 10 112 46C84-10 90-84 42-114Z"
    canvas.path(cloak, canvas.gradient("#d83048", "#701030"))
    canvas.line("M-102 34Q0 8 110 44", MARBLE, 16)
    canvas.line("M-102 34Q0 8 110 44", INK, 5, dash="2 22")
    for leg, turn in (([(-20, 0), (-52, 22), (-66, 70)], 20), ([(24, 0), (14, 36), (28, 80)], -6)):
        canvas.path(taper(leg, [36, 24, 14]), "#f4ecf0")
        with canvas.layer(at=leg[-1], rotate=turn):
            canvas.path("M9-4L10 16H-24Q-38 12-36 0Q-24 8-8-4Z", "#4a2070")
            canvas.circle(-8, 4, 4, GOLD)
    belly = "M-38-104C-74-60-66 14 0 16C68 14 74-60 40-104Z"
    canvas.path(belly, "#6a3498")
    canvas.shade(belly, INK, (12, 10))
    canvas.line("M-56-26Q0-2 58-26", GOLD, 9)
    canvas.line("M-4-70V6", GOLD, 7, dash="0 15")
    canvas.path(taper([(-42, -96), (-84, -78), (-108, -104)], [32, 27, 20]), "#d83048")
    canvas.path(taper([(46, -96), (88, -84), (104, -114)], [32, 27, 20]), "#c02440")
    for x, y, flip in ((-112, -118, False), (107, -128, True)):
        with canvas.layer(at=(x, y), flip=flip):
            canvas.line("M-7 13h22", MARBLE, 9)
            canvas.ellipse(2, -2, 12, 13, SKIN)
            canvas.line("M2-13h-14M2-6h-16M2 1h-15M2 8h-11M10 0l2-16", SKIN, 6.6)
            canvas.line("M-2-9h-11M-2-2h-12M-2 5h-10", "#b87058", 1.2)
    canvas.path("M-56-104Q0-134 58-104Q54-66 0-68Q-52-66-56-104Z", MARBLE)
    canvas.line("M-44-98Q0-58 48-98", INK, 4, dash="2 16")
    with canvas.layer(at=(-4, -142), rotate=-12):
        canvas.path("M-38-20C-60 0-50 30-30 40Q-16 70-4 74Q20 64 32 40C54 28 58-4 38-20Z", "#b8602c")
        canvas.path("M-33-28H33C42 10 26 30 0 30C-28 30-42 10-33-28Z", SKIN)
        for x in (-16, 13):
            canvas.glow(x * 1.6, 12, 14, "#e85858", opacity=0.7)
            canvas.circle(x, -6, 9.5, "#ffffff", "#8a5040", 1.2)
            canvas.circle(x - 4, -2, 4.2, INK)
        canvas.line("M-28-17l16-7M8-24l18 6", "#7a3818", 4)
        canvas.ellipse(-3, 34, 9, 12, "#501420")
        canvas.path(
            "M-3 14C-20 10-26 30-44 18C-36 38-12 30-3 22C8 30 30 38 40 18C22 30 14 10-3 14Z", "#d88040"
        )
        canvas.ellipse(-4, 9, 8, 8, "#e88870")
        with canvas.layer(at=(6, -32), rotate=12):
            canvas.path("M-36 0L-46-44L-22-22L0-54L22-22L46-44L36 0Z", canvas.gold, BRONZE)
            canvas.line("M-22-9H26", CRIMSON, 9, dash="0 22")
            canvas.line("M-46-44h0M0-54h0M46-44h0", MARBLE, 9)


def _page(canvas: Canvas) -> None:
    """He hangs from the high pan to add his own weight."""
    skin = "#9a6040"
    for side in (-1, 1):
        canvas.path(taper([(side * 15, 74), (side * 32, 42), (side * 28, 4)], [17, 14, 10]), "#f0d8b0")
        canvas.line(f"M{side * 28} 8v-30", skin, 12)
    for leg, colour in (
        ([(-10, 128), (-34, 154), (-22, 192)], MARBLE),
        ([(10, 128), (20, 164), (50, 184)], GOLD),
    ):
        canvas.path(taper(leg, [20, 14, 9]), colour)
        canvas.path(f"M{leg[-1][0] + 7} {leg[-1][1] - 4}q4 16-24 22q10-12 11-22Z", CRIMSON)
    canvas.path("M-20 66H20L17 106L30 138Q0 148-30 138L-17 106Z", CRIMSON)
    canvas.path("M0 66H20L17 106L30 138Q14 143 0 143Z", "#e06848")
    canvas.line("M-17 107H17", GOLD, 5)
    canvas.circle(0, 44, 22, INK)
    canvas.ellipse(0, 51, 17, 18, skin)
    canvas.line("M-12 45l7 3l-7 3M12 45l-7 3l7 3", INK, 1.8)
    canvas.line("M-5 60H5", "#ffffff", 4)


def _feather(canvas: Canvas) -> None:
    shaft: list[Point] = [(176, 1004), (166, 900), (184, 790), (232, 690), (292, 634)]
    canvas.glow(205, 820, 190, "#d8fff0", opacity=0.35, squash=1.3)
    for side in (-1, 1):
        for step in range(46):
            t = 0.14 + step / 53
            root, heading = along(shaft, t)
            reach = 14 + 84 * (4 * (t - 0.08) * (1 - t) / 0.85) ** 0.8
            turn = side * (58 - 44 * t * t + step % 11 * -2.2)
            middle = polar(root, reach * 0.55, heading + turn * 1.15)
            barb = [root, middle, polar(root, reach, heading + turn * 0.85)]
            canvas.path(
                taper(barb, [9, 11, 1]), mix("#ffffff", "#b4c8dc", 0.22 + side * 0.2 + step % 3 * 0.07)
            )
    for _ in range(16):
        root, heading = along(shaft, canvas.between(0.09, 0.18))
        turn = canvas.between(-130, 130)
        canvas.line(
            smooth([root, polar(root, 24, heading + turn * 0.6), polar(root, 44, heading + turn)]),
            "#ffffff",
            1.6,
        )
    canvas.path(taper(shaft, [9, 5, 1]), "#fff8e4", "#b0a488", 1)


def _goose(canvas: Canvas) -> None:
    canvas.glow(10, 4, 110, INK, opacity=0.7, squash=0.18)
    canvas.path("M-6-34L-8-4L-34 4H0L1-34ZM24-34L24-2L0 8H32L31-34Z", "#ec8424")
    body = (
        "M-58-190C-48-212-16-206-16-180C-16-156-34-134-22-112C10-120 56-104 98-124C94-108 88-100 76-96"
        "L80-86L96-88C76-40 40-22 0-26C-60-30-74-84-56-124C-46-146-36-160-42-172L-60-174Z"
    )
    canvas.path(body, "#ffffff", "#506070", 2)
    canvas.shade(body, "#7088a8", (8, 14), opacity=0.6)
    canvas.path("M-56-192L-90-186Q-78-172-56-173Q-50-182-56-192Z", "#ec8424")
    canvas.line("M-44-190q6 6 13 0M-84-183Q-66-178-54-184", INK, 2)
    canvas.line("M-22-88C-18-48 36-44 66-88M4-70Q30-66 52-84M2-84Q20-80 38-92", "#7088a8", 2)
    canvas.path(oval(82, -93, 6, 5), "#f0a098")
