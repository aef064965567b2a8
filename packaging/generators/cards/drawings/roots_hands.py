"""Two trees kept apart by a wall hold hands with their roots."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, smooth, spline, taper

GOLD = "#f6cd72"
COPPER = "#cf7434"
BARK = "#4a2614"
SOIL = "#1d100f"
STONE = "#6c7078"
GROUND = "M0 462Q150 424 400 466Q650 424 800 462V1200H0Z"
LEFT_ARM: list[Point] = [(160, 330), (158, 450), (112, 590), (140, 720), (250, 815)]
RIGHT_ARM: list[Point] = [(640, 330), (644, 450), (690, 590), (660, 720), (550, 815)]


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _soil(canvas)
    _buried_things(canvas)
    _far_wall(canvas)
    _crown(canvas, (160, 345), -88, ("#a06a14", "#f0b92e", "#ffe07a"))
    _crown(canvas, (640, 345), -92, ("#74241a", "#c9542a", "#ee8c44"))
    _wall(canvas)
    _arm(canvas, RIGHT_ARM, COPPER)
    _arm(canvas, LEFT_ARM, GOLD)
    with canvas.layer(at=(400, 915), scale=1.17):
        _hands(canvas)
    _ivy(canvas)
    _grass(canvas)
    brushes.specks(canvas, (170, 660, 630, 1120), 70, "#ffe9a8")
    for at in ((400, 735), (352, 700), (452, 690), (215, 990), (610, 960)):
        brushes.spark(canvas, at, canvas.between(0.8, 1.6))


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#56687a"), (0.08, "#a9b2ac"), (0.16, "#f8e4b4")))
    for y in (60, 110, 150):
        canvas.glow(canvas.between(200, 600), y, 420, "#e8e6d4", squash=0.08, opacity=0.5)
    canvas.path("M0 230Q160 150 340 186T800 170V500H0Z", "#a9b0a8")
    canvas.path("M0 270Q200 290 400 240T800 270V500H0Z", "#959e8c")
    for x in range(10, 800, 37):
        canvas.ellipse(x, 328 - canvas.between(0, 14), 6, canvas.between(12, 24), "#727e6c")
    canvas.path("M0 340Q200 310 400 326T800 320V500H0Z", canvas.gradient("#8c9068", "#bcac64"))
    canvas.path("M0 404Q200 372 400 406T800 390V500H0Z", "#787844")


def _soil(canvas: Canvas) -> None:
    canvas.path(GROUND, "#553220")
    for index, y in enumerate((540, 650, 790, 940, 1090)):
        edge = smooth([(x, y + 26 * math.sin(x / 120 + y)) for x in range(-50, 900, 100)])
        canvas.path(edge + "V1200H-50Z", mix("#43271b", SOIL, index / 4))
        canvas.line(edge, GOLD, 2, opacity=0.25, dash="1 9")
    for _ in range(210):
        size = canvas.between(2, 6) ** 2 / 2.4
        with canvas.layer(
            at=(canvas.between(0, 800), canvas.between(490, 1200)), rotate=canvas.between(-40, 40)
        ):
            canvas.ellipse(0, 0, size, size * 0.6, "#85583c", opacity=0.35)
    canvas.glow(400, 860, 420, "#f0a030", opacity=0.85)


def _buried_things(canvas: Canvas) -> None:
    with canvas.layer(at=(112, 1092), rotate=-12):
        canvas.line("M-50 0H14l9-5M36 10l44 14", "#94683e", 11)
        canvas.path("M-52-14H-28V8L-16 42Q-42 54-68 40L-52 8Z", "#7c828a", "#b4b4ac")
        canvas.circle(-44, 24, 7, "#9a5230")
    with canvas.layer(at=(686, 1098)):
        canvas.path(oval(0, 0, 66, 48), "#8a5628", SOIL, 5)
        canvas.glow(0, 0, 64, GOLD, opacity=0.7)
        canvas.path("M42 34C56-20-4-34-22-10L-46-12Q-30 6-22 10Q-30 26-24 34Z", "#35303e")
        canvas.circle(-46, -12, 5, "#f09c98")
        canvas.line("M-22-6q5 4 10-1", "#e8dcd0", 2)
        canvas.line("M-18 20l-16-6M-18 21l-18 1M-18 22l-15 8M10 34h14", "#f09c98", 5)


def _far_wall(canvas: Canvas) -> None:
    course: list[Point] = [(372, 184), (430, 214), (366, 262), (456, 328), (462, 390), (400, 466)]
    for index, (x, y) in enumerate(spline(course, steps=22)):
        near = (index / 110) ** 1.7
        half, height = 3 + 46 * near, 12 + 148 * near
        haze = 0.7 * (1 - index / 110) ** 2
        for row in range(6):
            tone = mix(mix("#2c2e3a", "#5a5e6a", canvas.between(0, 1)), "#b4b8b0", haze)
            canvas.rect(x - half, y - height + row * height / 6, half * 2, height / 6, tone)
        canvas.rect(x - half, y - height - 2, half * 2, 3, "#c4c4bc")
        if index % 5 == 0:
            base, point = 1 + near * 2, 5 + near * 26
            spike = f"M{x - base} {y - height}l{base} {-point}l{base} {point}Z"
            canvas.path(spike, "#26262e")


def _wall(canvas: Canvas) -> None:
    wall = "M350 304H450L456 570L432 576L428 606L400 640L376 608L370 580L344 572Z"
    canvas.path(wall, "#26262e")
    with canvas.layer(clip=wall):
        for row in range(6, 19):
            for column in range(4):
                tone = mix(mix(STONE, "#3c404c", canvas.between(0, 1)), "#6a4a30", max(0, row - 11) / 9)
                x, y = 322 + column * 46 - row % 2 * 23, 132 + row * 27
                canvas.rect(x, y, 43, 24, tone, corner=5)
                canvas.line(f"M{x + 5} {y + 3}h30", "#b0b2b0", 1.5, opacity=0.4)
        canvas.line(
            "M400 640l-8-40l16-26l-14-34l12-26l-8-36l8-24M408 574l22-14M394 540l-20-14", "#ffd980", 3.5
        )
    canvas.shade(wall, SOIL, (18, 0))
    canvas.rect(344, 298, 112, 13, "#9a9c9c", corner=3)


def _crown(canvas: Canvas, fork: Point, heading: float, leaves: tuple[str, str, str]) -> None:
    x, y = fork
    for turn, length in ((0, 215), (-24, 190), (24, 195), (-54, 135), (52, 135), (-4, 128)):
        tip = polar(fork, length, heading + turn)
        limb = [(x, y + 20), polar(fork, length * 0.4, heading + turn * 0.6), tip]
        canvas.path(taper(limb, (28, 13, 4)), "#5e3620")
        for depth, colour in enumerate(leaves):
            for _ in range(130 - depth * 40):
                angle, reach = canvas.between(0, 360), math.sqrt(canvas.between(0, 1)) * (66 - depth * 9)
                across, down = polar((0, 0), reach, angle)
                at = (tip[0] + across, tip[1] + down * 0.66 - depth * 10)
                with canvas.layer(at=at, rotate=angle + canvas.between(-50, 50)):
                    canvas.path("M-9 0Q0-10 11 0Q0 10-9 0Z", mix(colour, leaves[0], canvas.between(0, 0.3)))
    for _ in range(9):
        with canvas.layer(
            at=(x + canvas.between(-130, 150), canvas.between(320, 430)), rotate=canvas.between(0, 180)
        ):
            canvas.path("M-9 0Q0-9 10 0Q0 9-9 0Z", leaves[1])


def _rootlet(canvas: Canvas, start: Point, heading: float, width: float, colour: str) -> None:
    points = [start]
    for _ in range(4):
        heading += canvas.between(-32, 32) + (90 - heading) * 0.1
        points.append(polar(points[-1], 7 + width * 2, heading))
    canvas.path(taper(points, (width, width * 0.5, 0.6)), colour)
    if width > 3:
        for point, turn in ((points[1], -45), (points[2], 45)):
            _rootlet(canvas, point, heading + turn, width * 0.45, colour)


def _arm(canvas: Canvas, course: list[Point], colour: str) -> None:
    outward = 1 if course[0][0] < 400 else -1
    for fraction, turn, width in (
        (0.3, 55, 19),
        (0.3, -48, 19),
        (0.45, 45, 12),
        (0.55, -50, 9),
        (0.7, 20, 17),
        (0.85, 5, 18),
        (0.97, 0, 12),
    ):
        _rootlet(canvas, along(course, fraction)[0], 90 + turn * outward, width, mix(colour, BARK, 0.45))
    outline = taper(course, (38, 58, 84, 104, 92))
    canvas.path(outline, canvas.gradient((0, "#5e3620"), (0.3, mix(colour, BARK, 0.5)), (0.85, colour)))
    samples = spline(course, steps=5)
    with canvas.layer(clip=outline):
        for strand in range(-6, 7):
            grain = [
                (x + strand * (3 + i * 0.45) + 5 * math.sin(i * 0.9 + strand), y)
                for i, (x, y) in enumerate(samples)
            ]
            canvas.line(smooth(grain), BARK, 1.4 + strand % 2, opacity=0.5, dash=f"{120 + strand * 9} 14")
    canvas.shade(outline, BARK, (-16 * outward, 0))


def _finger(canvas: Canvas, joints: list[Point], width: float, colour: str) -> None:
    outline = taper(joints, (width, width * 0.98, width * 0.72))
    canvas.path(outline, colour, mix(colour, BARK, 0.75), 2)
    canvas.shade(outline, BARK, (-5, 6), blur=4, opacity=0.4)
    for fraction, mark in ((0.48, "M0-7q4 7 0 14M6-5q3 5 0 10"), (0.95, "M-10-6Q8-9 8 0T-10 6Q-13 0-10-6")):
        at, heading = along(joints, fraction)
        with canvas.layer(at=at, rotate=heading):
            canvas.line(mark, BARK, 1.4, opacity=0.55)


def _hands(canvas: Canvas) -> None:
    far = "M166-106C140-70 132-20 118 30L60 110L-60 40L-10-70C30-100 70-96 112-124Z"
    canvas.path(far, COPPER)
    canvas.line("M146-104Q110-60 100-10M126-106Q100-76 84-40M154-84Q126-40 116 6", BARK, 1.6, opacity=0.5)
    fingers: tuple[list[Point], ...] = (
        [(-26, 58), (8, 102), (20, 140)],
        [(-2, 42), (48, 96), (64, 146)],
        [(20, 22), (80, 76), (102, 130)],
        [(38, -4), (104, 44), (132, 94)],
    )
    for joints in fingers:
        _rootlet(canvas, joints[-1], 80, 8, mix(GOLD, BARK, 0.3))
        _finger(canvas, joints, 33, GOLD)
    near = "M-164-66C-124-40-112 10-70 46L-34 72Q20 60 56-12C20-50-40-90-106-122Z"
    canvas.path(near, GOLD)
    canvas.glow(-25, -8, 80, "#fff3c8", opacity=0.7)
    canvas.line(
        "M-150-76C-100-36-90 10-26 54M-140-90C-90-60-70-50-50-28S-20 20 4 40M-126-102C-70-76-20-30 24 16"
        "M-112-110Q-30-66 40-8M-72-16c-14-24 14-16 20 4s-10 14-20-4",
        BARK,
        1.6,
        opacity=0.45,
    )
    tips: tuple[list[Point], ...] = (
        [(-132, 22), (-114, 4), (-92, -14)],
        [(-120, 58), (-96, 34), (-68, 8)],
        [(-96, 84), (-72, 58), (-46, 30)],
        [(-64, 100), (-46, 78), (-26, 56)],
    )
    for joints in tips:
        _rootlet(canvas, joints[0], 125, 8, mix(COPPER, BARK, 0.3))
        _finger(canvas, joints, 29, COPPER)
    _finger(canvas, [(70, -72), (14, -72), (-34, -40)], 40, COPPER)
    canvas.path("M56-90L104-106L110-50L56-54Z", COPPER)
    canvas.line("M120-108Q80-80 36-80M116-90Q84-64 44-62", BARK, 1.6, opacity=0.5)
    canvas.line("M20 88Q38 84 46 68", "#4c8a3c", 6)
    for degrees in range(0, 360, 45):
        canvas.circle(*polar((35, 80), 9, degrees), 5, "#fffaf0", BARK, 0.6)
    canvas.circle(35, 80, 5, "#f0a020")


def _ivy(canvas: Canvas) -> None:
    for at, tilt in (((244, 806), 40), ((556, 808), -40), ((150, 722), 58), ((672, 690), -68)):
        with canvas.layer(at=at, rotate=tilt):
            vine: list[Point] = [(-14, -54), (8, -22), (0, 16), (16, 54)]
            canvas.line(smooth(vine), "#3c5c28", 5)
            for step in range(7):
                place, heading = along(vine, step / 6)
                with canvas.layer(at=place, rotate=heading + (60 if step % 2 else -60)):
                    canvas.path("M0 0Q12-17 32 0Q12 17 0 0Z", "#7c9c3c", "#3c5c28", 1.5)
                    canvas.line("M0 0H24", "#d4dc84", 1.2)


def _grass(canvas: Canvas) -> None:
    for x in range(0, 800, 3):
        if not 345 < x < 455:
            y = 448 + 18 * (abs(abs(x - 400) - 230) / 200) ** 2 + canvas.between(0, 8)
            blade = f"M{x} {y}q0-10 {canvas.between(-8, 8)} {-canvas.between(10, 26)}"
            canvas.line(blade, canvas.random.choice(("#5f6230", "#87823a", "#b6a04c")), 3)
