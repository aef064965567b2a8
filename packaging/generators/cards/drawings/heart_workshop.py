"""A robot on a scrap heap sews up a torn heart with golden thread."""

import math
from itertools import pairwise

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, polyline, smooth, taper

INK = "#10262e"
TEAL = "#2f8583"
TIN = "#a9d3c3"
RUST = "#b4562a"
COPPER = "#e3964e"
GOLD = "#ffd876"
CREAM = "#fff2cb"
RED = "#dd2b35"

HEART = "M0-82C26-160 170-160 172-40C174 46 66 108 0 172C-66 108-174 46-172-40C-170-160-26-160 0-82Z"
TORN_HEART = (
    "M-52-128L-26-88L-52-60L-14-28L-20-8L4 12L28-22L14-48L50-72L40-126C90-166 170-136 172-40"
    "C174 46 66 108 0 172C-66 108-174 46-172-40C-170-130-100-158-52-128Z"
)


def paint(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#0b2e3c"), (0.35, "#17606a"), (0.6, "#69a793"), (0.76, "#f4bf78")))
    brushes.starfield(canvas, (30, 30, 770, 420), 80)
    _yard(canvas)
    _mended_hearts(canvas)
    _heap(canvas, [(-30, 1010), (160, 930), (420, 850), (640, 770), (830, 800)], "#52281e", 150)
    canvas.glow(300, 600, 380, "#ffc878", opacity=0.5)
    canvas.glow(420, 960, 340, INK, opacity=0.75, squash=0.55)
    with canvas.layer(shadow=8):
        _sewing_arm(canvas)
        _leg(canvas, (480, 800), (262, 850), (196, 1000), -4)
        _torso(canvas)
        _leg(canvas, (572, 812), (410, 876), (428, 1040), -16)
        with canvas.layer(at=(492, 352), rotate=-17):
            _head(canvas)
    with canvas.layer(at=(292, 694), rotate=-11, scale=0.98, shadow=9):
        _heart(canvas)
    with canvas.layer(shadow=5):
        _holding_arm(canvas)
    _thread(canvas)
    _heap(canvas, [(-30, 1110), (170, 1150), (420, 1180), (640, 1110), (830, 1020)], "#24191f", 45)
    with canvas.layer(at=(620, 1050), shadow=5):
        _mouse_and_spool(canvas)
    for root, height in (((58, 1130), 190), ((690, 900), 90), ((736, 1060), 120)):
        _daisy(canvas, root, height)


def _yard(canvas: Canvas) -> None:
    for left, top, width in ((46, 560, 26), (94, 640, 20), (690, 470, 28), (738, 540, 22)):
        canvas.glow(left + 30, top - 50, 80, "#bfe0c8", opacity=0.3, squash=0.7)
        canvas.path(
            f"M{left} {top}h{width}l10 420h{-width - 20}Z", canvas.gradient("#174c58", "#3c6a66", "#3c6a66")
        )
        canvas.line(f"M{left - 2} {top + 6}h{width + 4}m0 30h{-width - 4}", "#7db5a0", 5)
    canvas.path(
        "M0 800L60 750V800L120 750V800L180 750V820H600V700L660 660V700L730 660V700L800 660V1000H0Z", "#3c6a66"
    )
    for x in range(40, 150, 28):
        canvas.rect(x, 812, 12, 20, GOLD, opacity=0.55)
    _heap(canvas, [(-30, 870), (110, 890), (300, 900), (650, 740), (830, 700)], "#94603c", 60)


def _mended_hearts(canvas: Canvas) -> None:
    wire = [(230, -10), (420, 84), (620, 128), (820, 110)]
    canvas.line(smooth(wire), "#0a222b", 3.5)
    for fraction, drop, scale in ((0.12, 60, 0.15), (0.3, 36, 0.12), (0.66, 46, 0.17), (0.83, 130, 0.22)):
        (x, y), _ = along(wire, fraction)
        canvas.line(f"M{x} {y}v{drop}", GOLD, 1.5)
        canvas.glow(x, y + drop + 10, scale * 460, "#ff9a60", opacity=0.6)
        with canvas.layer(at=(x, y + drop + 10), scale=scale, rotate=canvas.between(-14, 14)):
            canvas.path(HEART, canvas.gradient("#ff7a5c", "#b82234"), COPPER, 7)
            canvas.line("M0-80L30 10L0 130M-24-30L46-56M-10 20L62 0M-20 60L54 80", GOLD, 12)


def _gear(canvas: Canvas, at: Point, radius: float, fill: str, edge: str) -> None:
    turn = canvas.between(0, 30)
    teeth = [
        polar(at, radius * reach, turn + tooth * 30 + step)
        for tooth in range(12)
        for step, reach in ((0, 0.82), (4, 1), (14, 1), (18, 0.82))
    ]
    canvas.path(polyline(teeth, closed=True), fill, edge, 1.5)
    canvas.circle(*at, radius * 0.6, mix(fill, INK, 0.45), edge, 1)
    for spoke in range(5):
        canvas.line(polyline([at, polar(at, radius * 0.62, turn + spoke * 72)]), fill, radius * 0.16)
    canvas.circle(*at, radius * 0.17, fill, edge, 1.5)


def _heap(canvas: Canvas, crest: list[Point], colour: str, count: int) -> None:
    canvas.path(smooth(crest) + "V1220H-30Z", canvas.gradient(colour, mix(colour, INK, 0.6)))
    for index in range(count):
        (x, y), _ = along(crest, canvas.between(0, 1))
        depth = (index / count) ** 1.5 * min(1200 - y, count * 2.4)
        tint = canvas.random.choice((RUST, COPPER, TEAL, TEAL))
        fill = mix(mix(colour, tint, canvas.between(0.2, 0.8) * min(1, count / 130)), INK, depth / 520)
        edge = mix(fill, COPPER, 0.55)
        with canvas.layer(
            at=(x, y + depth + 8), rotate=canvas.between(-70, 70), scale=canvas.between(0.6, 1.2)
        ):
            _scrap(canvas, index % 7, fill, edge)


def _scrap(canvas: Canvas, kind: int, fill: str, edge: str) -> None:
    if kind == 0:
        canvas.path("M-24-32Q0-42 24-32V32Q0 42-24 32Z", fill, edge, 1.5)
        canvas.line("M-24-32Q0-22 24-32M-24-10Q0 0 24-10M-24 12Q0 22 24 12", edge, 1.5)
    elif kind == 2:
        canvas.line("M-20 30" + "c50 0 50-22 20-22c-30 0-30 10-20 10" * 5, edge, 3)
    elif kind == 4:
        canvas.path("M-12 44V-16Q-12-44 16-44H36V-50H46V-14H36V-20H20Q12-20 12-12V44Z", fill, edge, 1.5)
    elif kind == 5:
        canvas.path("M-44-24H40L46 26H-40Z", fill, edge, 1.5)
        canvas.line("M-35-16H33L37 18H-32Z", edge, 3.5, dash="0.1 12")
    else:
        _gear(canvas, (0, 0), 44, fill, edge)


def _plate(canvas: Canvas, outline: str, colour: str, depth: float = 14) -> None:
    canvas.path(outline, canvas.gradient(mix(colour, CREAM, 0.45), colour, to=(1, 0.6)), INK, 2.5)
    canvas.shade(outline, "#123c48", (depth, depth * 0.3), blur=depth * 0.45, opacity=0.65)


def _hose(canvas: Canvas, spine: list[Point], width: float) -> None:
    canvas.line(smooth(spine), INK, width + 4)
    canvas.line(smooth(spine), "#5c8c8a", width)
    for step in range(16):
        at, heading = along(spine, step / 15)
        with canvas.layer(at=at, rotate=heading):
            canvas.line(f"M0 {-width / 2}q6 {width / 2} 0 {width}", INK, 2.5)


def _joint(canvas: Canvas, at: Point, radius: float) -> None:
    canvas.circle(
        *at, radius, canvas.radial(GOLD, COPPER, "#7a341e", centre=(0.3, 0.3), radius=0.8), INK, 2.5
    )
    canvas.circle(*at, radius * 0.55, "none", "#7a341e", 2)
    canvas.line(polyline([polar(at, radius * 0.3, 40), polar(at, radius * 0.3, 220)]), INK, 3.5)


def _finger(canvas: Canvas, knuckles: list[Point]) -> None:
    for start, end in pairwise(knuckles):
        canvas.path(taper([start, end], [18, 15]), canvas.gradient(CREAM, TIN), INK, 2)
    for knuckle in knuckles[:-1]:
        canvas.circle(*knuckle, 3.5, RUST)


def _sewing_arm(canvas: Canvas) -> None:
    _hose(canvas, [(430, 530), (340, 514), (258, 462)], 32)
    _plate(canvas, taper([(252, 456), (228, 384), (212, 322)], [40, 60, 36]), TIN)
    canvas.line("M199 346L236 336M215 420L262 402", RUST, 7)
    _joint(canvas, (256, 464), 27)
    _joint(canvas, (412, 522), 36)
    _finger(canvas, [(228, 270), (244, 236), (240, 204)])
    _finger(canvas, [(214, 262), (218, 220), (202, 190)])
    _finger(canvas, [(198, 264), (186, 222), (154, 216)])
    _plate(canvas, "M194 316Q170 284 186 260Q210 248 238 266Q244 296 228 314Z", TIN, 8)
    canvas.path(taper([(92, 128), (176, 286)], [1, 7, 9, 11]), canvas.gradient("#ffffff", "#cfe6e0"), INK, 1)
    canvas.line("M168 271L175 284", INK, 3)
    _finger(canvas, [(188, 292), (154, 270), (144, 240)])
    brushes.spark(canvas, (95, 134), 2.2)


def _leg(canvas: Canvas, hip: Point, knee: Point, ankle: Point, turn: float) -> None:
    _plate(canvas, taper([hip, knee], [84, 76, 50]), TEAL)
    _plate(canvas, taper([knee, ankle], [40, 66, 58, 40]), TIN)
    canvas.line(polyline([knee, ankle]), RUST, 6, dash="0.1 19")
    _joint(canvas, knee, 35)
    with canvas.layer(at=ankle, rotate=turn):
        _plate(canvas, "M-28-8H30Q42 24 38 54H-100C-106 10-60 2-34 16Z", COPPER)
        canvas.path("M-104 52H42V66H-104Z", "#4a2a22", INK)
        canvas.line("M-56 12Q-42 30-46 52M-28 4H32", "#7a341e", 3)


def _torso(canvas: Canvas) -> None:
    _hose(canvas, [(510, 420), (520, 456), (524, 500)], 52)
    canvas.line("M640 620L704 606", COPPER, 13)
    for y in (580, 632):
        canvas.circle(712, y - 2, 20, "none", canvas.gold, 11)
    _plate(canvas, "M460 740H630Q660 830 590 856H480Z", RUST)
    body = "M420 510Q500 462 606 486C670 510 672 660 640 764Q540 806 436 764C404 680 396 580 420 510Z"
    _plate(canvas, body, "#6fb3a6", 34)
    with canvas.layer(clip=body):
        _rust(canvas, (620, 740), 60)
        _rust(canvas, (440, 510), 36)
        canvas.line("M410 534Q510 484 630 514M420 742Q540 784 660 738", INK, 6, dash="0.1 18", opacity=0.7)
    with canvas.layer(at=(510, 590), scale=0.33, rotate=-4):
        canvas.path(HEART, canvas.gradient("#08161c", "#3a1c20"), COPPER, 20)
        _gear(canvas, (54, -20), 62, "#80502c", COPPER)
        canvas.line("M-90-100C-110 0-20-30-50 50M-10 140C10 90-20 90-14 70", RED, 11)


def _rust(canvas: Canvas, at: Point, radius: float) -> None:
    for _ in range(70):
        reach = canvas.between(0, 1)
        spot = polar(at, radius * reach, canvas.between(0, 360))
        canvas.circle(*spot, 1.5 + (1 - reach) * radius * 0.2, RUST, opacity=0.55)


def _head(canvas: Canvas) -> None:
    canvas.line("M10-110C6-150 30-170 62-166", COPPER, 6)
    canvas.glow(70, -164, 54, GOLD)
    canvas.circle(70, -164, 12, CREAM, COPPER)
    _plate(canvas, "M-112-24H-134Q-144 6-134 36H-112Z", COPPER, 6)
    skull = "M-118-10C-122-90-60-116 4-116C80-116 126-80 124 0C124 70 90 98 0 100C-80 100-116 70-118-10Z"
    _plate(canvas, skull, TIN, 28)
    with canvas.layer(clip=skull):
        canvas.path("M-130-44Q-10-86 130-50V-130H-130Z", canvas.gradient(COPPER, "#8a3c20", to=(1, 0)), INK)
        canvas.line("M-130-55Q-10-97 130-61", GOLD, 5, dash="0.1 17")
        canvas.line("M-74-86Q-50-104-16-106", CREAM, 5, opacity=0.7)
        _rust(canvas, (84, 76), 44)
        canvas.glow(-70, 100, 110, "#ff8c5a", opacity=0.6)
    _joint(canvas, (114, 10), 28)
    for x, radius, slope in ((-72, 31, -16), (22, 37, 14)):
        canvas.circle(x, 4, radius + 7, canvas.gold, INK, 2.5)
        with canvas.layer(at=(x, 4), clip=oval(0, 0, radius, radius)):
            canvas.circle(0, 0, radius, canvas.radial("#fffbe6", "#ffe08a"))
            canvas.circle(-8, 12, 18, INK)
            canvas.circle(-14, 9, 5.5, "#ffffff")
            with canvas.layer(rotate=slope):
                canvas.path("M-44-44H44V-10Q0-4-44-10Z", "#4f9a92", INK, 3)
        canvas.circle(x, 4, radius, "none", INK, 2)
    canvas.path("M-32 26L-48 52H-22Z", COPPER, INK)
    canvas.line("M-52 70Q-26 86 4 70m-2-5l6 8", INK, 4)
    canvas.path("M44 44C32 62 34 74 45 74C56 74 56 62 44 44Z", "#dffcff", TEAL, 1.5)


def _heart(canvas: Canvas) -> None:
    canvas.path("M-40-104L-60-56L4 20L56-72L42-104L0-70Z", "#40081c")
    canvas.path(TORN_HEART, canvas.radial("#ff7058", RED, "#a5162c", centre=(0.3, 0.25), radius=0.8))
    with canvas.layer(clip=TORN_HEART):
        for y in range(-140, 180, 34):
            for x in range(-180 + y % 68 // 2, 180, 34):
                canvas.line(f"M{x} {y}q-8-6-6-12M{x} {y}q8-6 6-12M{x} {y}v-14", "#ffab86", 1.4, opacity=0.4)
    canvas.shade(TORN_HEART, "#4c0a28", (16, 20), blur=12, opacity=0.65)
    canvas.shade(TORN_HEART, "#ffd9a0", (-5, -5), blur=3, opacity=0.8)
    canvas.line("M4 6L-12 36L12 68L-8 104L6 134L0 168", "#520c20", 6)
    for x, y in ((-3, 20), (0, 50), (4, 80), (-2, 110), (3, 138)):
        stitch = f"M{x - 19} {y - 9}l38 18m0-18l-38 18"
        canvas.line(stitch, "#701424", 8)
        canvas.line(stitch, GOLD, 4.5)
    canvas.line("M-32 2L40-14L-44-34L44-52", GOLD, 4)
    with canvas.layer(at=(-104, -20), rotate=-14):
        canvas.rect(-27, -25, 54, 50, TEAL, corner=6)
        canvas.line("M-22-20H22V20H-22Z", CREAM, 2.2, dash="5 6")


def _holding_arm(canvas: Canvas) -> None:
    _hose(canvas, [(624, 540), (662, 620), (650, 712)], 34)
    _joint(canvas, (622, 532), 42)
    _plate(canvas, taper([(644, 718), (560, 738), (484, 736)], [42, 64, 40]), TIN)
    canvas.line("M506 714V760M600 706L610 754", RUST, 7)
    _joint(canvas, (648, 716), 29)
    _finger(canvas, [(450, 714), (432, 680), (404, 662)])
    _finger(canvas, [(430, 718), (390, 706), (358, 712)])
    _finger(canvas, [(424, 736), (384, 732), (352, 742)])
    _finger(canvas, [(428, 754), (392, 758), (364, 770)])
    _plate(canvas, "M476 716Q450 700 424 710Q412 736 424 764Q456 772 476 756Z", TIN, 8)


def _thread(canvas: Canvas) -> None:
    thread = (
        "M344 634C320 520 150 580 120 470C100 390 150 330 172 279"
        "C130 300 60 330 62 420C64 470 96 440 72 424C40 420 60 640 96 760"
        "C130 880 60 960 110 1060C150 1130 300 1090 360 1130C440 1170 520 1110 586 1074"
    )
    for width, opacity in ((18, 0.1), (10, 0.2), (3.8, 1)):
        canvas.line(thread, GOLD, width, opacity=opacity)
    for step in range(14):
        place = (130 + 70 * math.sin(step * 2.3), 300 + step * 22)
        brushes.spark(canvas, place, canvas.between(0.3, 0.9))


def _mouse_and_spool(canvas: Canvas) -> None:
    canvas.glow(0, 10, 130, GOLD, opacity=0.45)
    canvas.rect(-36, -26, 72, 84, canvas.gradient(CREAM, GOLD, "#b8782c", to=(1, 0)))
    for y in range(-22, 54, 7):
        canvas.line(f"M-36 {y}q36 12 72 3", "#a8642c", 1.2)
    for y in (-38, 54):
        canvas.rect(-50, y, 100, 15, "#9a5630", corner=7)
    canvas.line("M26-44C70-36 84-70 64-88", "#e9a996", 3.5)
    canvas.circle(-10, -124, 14, "#bfae9e")
    mouse = "M-20-38C-30-60-20-78-14-86Q-36-92-46-108Q-20-124 2-112C14-104 12-94 14-88C40-70 40-44 26-38Z"
    canvas.path(mouse, "#f3e6d2")
    canvas.shade(mouse, "#6a5a60", (10, 2), blur=5)
    canvas.circle(12, -118, 16, "#e9a996", "#f3e6d2", 5)
    canvas.circle(-21, -107, 3.2, INK)
    canvas.circle(-46, -108, 3.6, RED)
    canvas.line("M-38-103l-18 8m18-8l-10 15", CREAM, 1)
    canvas.line("M-4-72Q-18-62-32-74M8-39H-26", "#d9b9a4", 6)


def _daisy(canvas: Canvas, root: Point, height: float) -> None:
    with canvas.layer(at=root):
        canvas.line(f"M0 0Q-14 {-height / 2} 6 {-height}", "#5fae94", 3.5)
        canvas.path("M-4-24Q-34-28-36-56Q-8-50-4-24Q24-34 24-60Q0-52-4-24Z", "#5fae94")
        for degrees in range(0, 360, 33):
            with canvas.layer(at=(6, -height), rotate=degrees):
                canvas.ellipse(13, 0, 9, 3.6, CREAM)
        canvas.circle(6, -height, 6.5, COPPER)
