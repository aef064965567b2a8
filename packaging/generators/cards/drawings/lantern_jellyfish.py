"""Jellyfish light a night street where a deep-sea diver waits for the bus."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, oval, polar, polyline, smooth, taper

NIGHT = "#150c34"
VIOLET = "#3c2478"
HAZE = "#9a5cc0"
PINK = "#ff8ccc"
AQUA = "#7cecec"
AMBER = "#ffcc74"
LIGHT = "#fff6e0"
BRASS = "#7c4418"
SUIT = "#d0a888"
SUIT_LINE = "#4c2c48"
VANISHING = (300, 800)


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _street(canvas)
    _terrace(canvas, -330)
    _terrace(canvas, 560)
    canvas.glow(300, 780, 220, "#e89ce0", opacity=0.55)
    _lamps(canvas)
    _bus(canvas)
    _bus_stop(canvas)
    with canvas.layer(at=(560, 1128), scale=1.02):
        _diver(canvas)
    _sea_life(canvas)


def _project(across: float, height: float, distance: float) -> Point:
    return VANISHING[0] + across / distance, VANISHING[1] + (300 - height) / distance


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, NIGHT), (0.25, VIOLET), (0.5, "#7c48b0"), (0.66, "#d088d0")))
    brushes.starfield(canvas, (0, 0, 800, 560), 130)
    canvas.path(
        "M200 830V690h30v-30l18-26l18 26v50h20V600l8-8l14-84l14 84l8 8V700h16q0-46 30-52q30 6 30 52h30V830Z",
        "#5c3494",
    )
    canvas.circle(308, 622, 11, AMBER, opacity=0.8)


def _street(canvas: Canvas) -> None:
    canvas.rect(0, 810, 800, 400, canvas.gradient("#a868c0", "#40286c", NIGHT))
    distance = 0.72
    while distance < 6:
        shift = canvas.between(0, 44)
        for column in range(-9, 14):
            x, y = _project(column * 44 + shift, 0, distance)
            tone = mix(VIOLET, canvas.random.choice((HAZE, PINK, NIGHT)), canvas.between(0.1, 0.45))
            canvas.rect(x, y, 39 / distance, 13 / distance**1.5, tone, corner=6, opacity=0.7)
        distance *= 1.055
    for kerb, wall in ((-220, -900), (90, 900)):
        corners = [
            _project(kerb, 0, 0.7),
            _project(kerb, 0, 14),
            _project(wall, 0, 14),
            _project(wall, 0, 0.7),
        ]
        canvas.path(polyline(corners, closed=True), canvas.gradient("#9060b8", "#48307c", "#281850"))
        canvas.line(polyline(corners[:2]), "#c08cd8", 3, opacity=0.6)
        for slab in range(14):
            seam = [_project(side, 0, 0.76 * 1.17**slab) for side in (kerb, wall)]
            canvas.line(polyline(seam), NIGHT, 1.6, opacity=0.4)


def _terrace(canvas: Canvas, across: float) -> None:
    for house in range(8, -1, -1):
        near, far = 0.98 * 1.27**house, 0.98 * 1.27 ** (house + 1)
        height = canvas.between(800, 960)
        tone = mix(("#140c34", "#34123c", "#101c48")[house % 3], HAZE, house / 15)
        middle = near * 1.12
        front = [(0, near), (height, near), (height + 150, middle), (height, far), (0, far)]
        x, y = _project(across, height, near)
        canvas.rect(x if across > 0 else x - 400, y, 400, height / near, mix(tone, NIGHT, 0.4))
        outline = [_project(across, *corner) for corner in front]
        canvas.path(polyline(outline, closed=True), canvas.gradient(tone, mix(tone, HAZE, 0.18)))
        canvas.line(polyline(outline[1:4]), "#a878d0", 5 / near, opacity=0.7)
        for level in range(70, int(height) - 110, 165):
            ledge = [_project(across, level - 22, end) for end in (near, far)]
            canvas.line(polyline(ledge), HAZE, 3 / near, opacity=0.4)
            for start in (near * 1.04, near * 1.15):
                end, centre = start * 1.06, start * 1.03
                pane = [
                    (level, start),
                    (level + 84, start),
                    (level + 104, centre),
                    (level + 84, end),
                    (level, end),
                ]
                lit = canvas.random.random() < 0.42
                glass = mix(AMBER, tone, canvas.between(0, 0.3)) if lit else mix(tone, NIGHT, 0.6)
                canvas.path(polyline([_project(across, *corner) for corner in pane], closed=True), glass)
                bars = ((pane[2], (level, centre)), ((level + 56, start), (level + 56, end)))
                for bar in bars:
                    canvas.line(polyline([_project(across, *tip) for tip in bar]), tone, 3 / near)


def _bus(canvas: Canvas) -> None:
    with canvas.layer(at=(296, 896), scale=0.92):
        canvas.glow(0, 2, 64, NIGHT, squash=0.16)
        canvas.path("M-34-10h14V4h-14ZM20-10h14V4H20Z", NIGHT)
        canvas.rect(-40, -112, 80, 106, "#1c7c90", corner=13)
        for y in (-100, -64):
            canvas.rect(-32, y, 64, 23, "#ffe4a0", corner=4)
        canvas.line("M0-100v60M-10-28h20M-10-22h20M-10-16h20", "#14485c", 3)
        canvas.line("M-38-70H38M-40-8H40", LIGHT, 2.5)
        for x in (-26, 26):
            canvas.glow(x, -24, 30, LIGHT)
            canvas.circle(x, -24, 6, "#ffffff")
            canvas.glow(x, 50, 14, AMBER, squash=4, opacity=0.7)


def _lamp_post(canvas: Canvas, across: float, distance: float, colour: str) -> None:
    iron = mix(NIGHT, HAZE, min(distance / 12, 1))
    with canvas.layer(at=_project(across, 0, distance), scale=1 / distance):
        canvas.glow(0, 20, 190, colour, squash=0.36, opacity=0.55)
        for ripple in range(12):
            half = canvas.between(10, 46)
            canvas.line(
                f"M{-half + 30} {ripple * 13 + 8}h{half * 2}", colour, 3, opacity=0.5 - ripple * 0.035
            )
        canvas.path("M-24 0v-16l9-8v-70l8-14L-5-400h10L7-108l8 14v70l9 8V0Z", iron)
        canvas.line("M-16-96h32M-10-300h20M-14-396h28", iron, 8)
        canvas.line("M0-400C-50-410-56-460-30-460q14 6 2 16M0-400C50-410 56-460 30-460q-14 6-2 16", iron, 6)
        canvas.line("M3-390L5-112M15-90v64M2-404C48-414 52-458 30-462", colour, 2, opacity=0.8)


def _jellyfish(canvas: Canvas, at: Point, scale: float, tilt: float, colour: str) -> None:
    with canvas.layer(at=at, scale=scale, rotate=tilt):
        canvas.glow(0, -20, 250, colour, opacity=0.85)
        for strand in range(13):
            x, phase, length = -90 + strand * 15, canvas.between(0, 2), canvas.between(26, 42)
            thread = [
                (x * (1 - s * 0.04) + math.sin(s * 0.9 + phase) * s * 3, 22 + s * length) for s in range(10)
            ]
            canvas.path(taper(thread, [2.6, 0.7]), mix(colour, LIGHT, 0.4), opacity=0.8)
            canvas.circle(*thread[canvas.random.randrange(4, 10)], 2.8, LIGHT)
        for arm in range(4):
            x, length = -36 + arm * 24, canvas.between(26, 35)
            ribbon = [(x + math.sin(s * 1.1 + arm) * (6 + s * 2), 10 + s * length) for s in range(9)]
            canvas.path(
                taper(ribbon, [20, 26, 12, 22, 9, 15, 6, 9, 0]),
                mix(colour, LIGHT, arm % 2 * 0.5),
                opacity=0.72,
            )
            frill = [(a + (8 - s * 0.8) * (-1) ** s, b) for s, (a, b) in enumerate(ribbon)]
            canvas.line(smooth(frill), LIGHT, 1.4, opacity=0.8)
        bell = "M-104 18C-112-60-60-104 0-104S112-60 104 18" + "q-13 22-26 4q-13 18-26-4" * 4 + "Z"
        shine = canvas.radial(
            (0, "#ffffff"),
            (0.35, mix(colour, LIGHT, 0.6)),
            (0.75, colour),
            (1, mix(colour, HAZE, 0.5), 0.85),
            centre=(0.5, 0.62),
            radius=0.66,
        )
        canvas.path(bell, shine, LIGHT, 2)
        for rib in (-78, -52, -26, 0, 26, 52, 78):
            canvas.line(f"M0-100Q{rib * 1.15}-84 {rib} 20", mix(colour, VIOLET, 0.3), 1.6, opacity=0.5)
        canvas.line("M-98 4Q0 20 98 4", "#ffffff", 6, dash="0.1 13")
        canvas.path(taper([(-84, -30), (-68, -64), (-38, -85)], [2, 9, 2]), "#ffffff", opacity=0.8)
        canvas.glow(0, -26, 56, "#ffffff")
        for x, y in ((-19, -24), (19, -24), (0, -42), (0, -8)):
            canvas.path(oval(x, y, 12, 9), "none", mix(colour, LIGHT, 0.2), 3, opacity=0.8)


def _lamps(canvas: Canvas) -> None:
    for across, distance, colour in (
        (-200, 6.4, AMBER),
        (260, 5.6, AQUA),
        (260, 3.6, PINK),
        (-210, 3.9, PINK),
        (260, 2.3, AMBER),
        (-190, 2.2, AQUA),
    ):
        _lamp_post(canvas, across, distance, colour)
        _jellyfish(canvas, _project(across, 790, distance), 1 / distance, canvas.between(-8, 8), colour)
    _lamp_post(canvas, -226, 1.0, PINK)
    _jellyfish(canvas, (160, 290), 1.0, 10, PINK)
    _jellyfish(canvas, (392, 130), 0.3, -14, AQUA)
    _jellyfish(canvas, (580, 226), 1.22, 5, AMBER)


def _bus_stop(canvas: Canvas) -> None:
    canvas.glow(570, 1110, 270, AMBER, squash=0.3, opacity=0.6)
    with canvas.layer(at=(712, 630)):
        canvas.path("M-6 0H6V450l10 10v22h-32v-22l10-10Z", NIGHT)
        canvas.line("M-4 50V450", AMBER, 1.6, opacity=0.7)
        canvas.circle(0, 0, 46, "#1c7c90", LIGHT, 5)
        canvas.rect(-30, -18, 60, 32, LIGHT, corner=7)
        canvas.line("M-24-6H26", "#1c7c90", 11, dash="0.1 15.5")
        for x in (-16, 16):
            canvas.circle(x, 15, 6.5, LIGHT, "#1c7c90", 2.5)
        canvas.rect(-24, 70, 48, 66, "#d8c0c8", corner=3)
        for row in range(5):
            canvas.line(f"M-16 {82 + row * 11}q4-4 8 0t8 0t8 0t8 0", VIOLET, 1.5)
        star = [polar((0, 300), 8 if tip % 2 else 24, tip * 36 - 76) for tip in range(10)]
        canvas.path(polyline(star, closed=True), "#f87860", "#f87860", 5)


def _limb(canvas: Canvas, joints: list[Point], widths: list[float]) -> None:
    outline = taper(joints, widths)
    canvas.path(outline, SUIT, SUIT_LINE, 2)
    canvas.shade(outline, VIOLET, (16, 10), opacity=0.65)


def _diver(canvas: Canvas) -> None:
    brass = canvas.gradient("#fff0b0", "#e0a040", BRASS, to=(0.8, 1))
    canvas.glow(0, 0, 140, NIGHT, squash=0.18)
    hose = "M44-410C130-420 124-300 112-220S100-40 150-10S240-20 260 10"
    canvas.line(hose, NIGHT, 13)
    canvas.line(hose, "#c05870", 9)
    canvas.line(hose, NIGHT, 7, dash="0.1 12", opacity=0.3)
    _limb(canvas, [(28, -200), (34, -120), (40, -50)], [66, 58, 50])
    _limb(canvas, [(-26, -200), (-42, -122), (-36, -50)], [66, 58, 50])
    canvas.line("M-66-126q20 12 44 2M-62-110q16 8 36 0M12-120q20 10 44-2M18-102q16 6 36-2", SUIT_LINE, 1.8)
    for x in (-36, 42):
        with canvas.layer(at=(x, 0)):
            canvas.path("M-26-56H26L28-6H-56C-60-30-36-30-26-38Z", "#38203c", NIGHT, 2)
            canvas.path("M-56-6C-60-26-44-29-34-32L-28-10H30V2H-58Z", brass, BRASS, 1.5)
            canvas.line("M-25-46H25M-22-32L26-28", "#d09848", 4)
    torso = "M-62-336C-76-290-72-250-62-216Q-62-190-52-176Q0-150 56-176Q64-190 60-216C72-250 76-290 62-336Z"
    canvas.path(torso, SUIT)
    canvas.shade(torso, VIOLET, (24, 0), opacity=0.6)
    canvas.line("M-44-178Q-10-158 2-160M40-284q6 28-2 56M-46-282q-4 26 2 52", SUIT_LINE, 1.8)
    canvas.path("M-64-226Q0-208 62-226V-202Q0-184-64-202Z", "#38203c")
    for x in (-54, -16, 22):
        canvas.rect(x, -222 + (x == -16) * 4, 26, 30, "#9088b0", corner=4)
    canvas.path("M-20-306h16l6 52l-14 18l-14-18Z", "#c83c58", SUIT_LINE, 1.5)
    canvas.line("M-22-282l18-8M-23-266l20-8M-20-250l18-8", LIGHT, 2)
    canvas.line("M66-150q0-30 20-30t20 30", "#38203c", 6)
    canvas.rect(34, -154, 106, 78, canvas.gradient("#a04838", "#541c38"), corner=8)
    canvas.line("M36-128Q86-112 138-128M58-152v74M116-152v74", "#38203c", 2.5)
    canvas.rect(80, -126, 13, 15, AMBER, corner=2)
    _limb(canvas, [(56, -318), (86, -262), (86, -204)], [50, 46, 34])
    _limb(canvas, [(-54, -318), (-84, -256), (-132, -280)], [48, 44, 32])
    canvas.line("M68-264q14 8 34 0M-88-272q4 12-2 26M-76-274q8 8 8 20", SUIT_LINE, 1.8)
    canvas.path("M72-196C62-180 68-166 78-168Q88-160 98-168C106-176 102-188 100-196Z", "#8c5848", SUIT_LINE)
    canvas.line("M80-180v12M90-180v14", SUIT_LINE, 1.4)
    canvas.line("M70-198H102M-128-296l-12 26", "#e0a040", 8)
    canvas.path(
        "M-136-294Q-146-312-152-304L-150-296L-178-304Q-188-298-176-290Q-160-272-142-274Z",
        "#8c5848",
        SUIT_LINE,
    )
    canvas.line("M-166-300C-170-220-90-190-60-214", AMBER, 2.5, dash="0.1 5")
    canvas.circle(-168, -316, 16, LIGHT, "#e0a040", 4.5)
    canvas.line("M-168-326v10l7 4M-168-334v-4", SUIT_LINE, 2)
    canvas.path("M-70-336Q0-372 70-336C66-300 30-292-4-292S-68-304-70-336Z", brass, BRASS, 2)
    canvas.line("M-60-330C-50-294 50-294 60-330", BRASS, 6, dash="0.1 17")
    with canvas.layer(at=(-6, -404), rotate=-8):
        _helmet(canvas, brass)


def _helmet(canvas: Canvas, brass: str) -> None:
    canvas.rect(-10, -80, 24, 18, brass, corner=4)
    canvas.rect(-48, 48, 96, 20, brass, corner=8)
    canvas.circle(
        0,
        0,
        68,
        canvas.radial("#fff4c0", "#e8a848", "#a85c28", "#502440", centre=(0.35, 0.15), radius=0.95),
        BRASS,
        2,
    )
    canvas.line("M14-64Q40-10 24 60", BRASS, 3.5, dash="0.1 10")
    canvas.path(oval(52, -2, 12, 22), "#1c4c68", "#f0c060", 5)
    canvas.line("M52-22v40M42-2h20", "#f0c060", 2)
    canvas.circle(-24, 2, 45, brass, BRASS, 2)
    canvas.line(oval(-24, 2, 40, 40), BRASS, 4, dash="0.1 20.8")
    with canvas.layer(at=(-24, 2), clip=oval(0, 0, 35, 35)):
        canvas.circle(0, 0, 36, "#143c58")
        canvas.ellipse(0, 5, 28, 33, "#f4c0a0")
        canvas.glow(14, 10, 13, "#f06070", opacity=0.7)
        for x in (-15, 7):
            canvas.ellipse(x, -5, 6, 5, "#ffffff")
            canvas.circle(x - 2.4, -4, 3, NIGHT)
        canvas.line("M-22-8h13M0-8h14M-22-14l11-3M2-19q7-3 13 2M-9 24h8", "#6c3428", 2.2)
        canvas.path("M-5 9C-16 6-20 18-29 12C-24 24-10 20-5 15C2 21 16 24 21 11C12 18 6 6-5 9Z", "#a84420")
        canvas.ellipse(-6, 6, 6, 5, "#e89078")
        canvas.line("M14-26Q28-16 29-2", "#ffffff", 3.5, opacity=0.7)
    canvas.circle(-24, 2, 35, "none", BRASS, 2)


def _sea_life(canvas: Canvas) -> None:
    for x, y, radius in (
        (560, 624, 6),
        (548, 598, 9),
        (566, 566, 7),
        (470, 560, 5),
        (690, 500, 8),
        (706, 462, 5),
    ):
        canvas.circle(x, y, radius, "none", AQUA, 1.6)
        canvas.circle(x - radius * 0.3, y - radius * 0.3, radius * 0.22, LIGHT)
    for at, scale, turn in (((410, 1090), 1, 28), ((338, 1050), 0.8, 8), ((318, 1118), 0.9, 20)):
        with canvas.layer(at=at, scale=scale, rotate=turn):
            canvas.glow(0, 0, 52, AQUA, opacity=0.4)
            canvas.path("M-20 0L-42-15Q-35 0-42 15ZM-8-11L-2-25L12-12Z", "#30a0b8")
            canvas.path("M-26 0Q6-30 30 0Q6 28-26 0Z", canvas.gradient(AQUA, LIGHT))
            canvas.line("M10-10q-6 10 0 20M-2-9q-5 9 0 18", "#30a0b8", 1.6)
            canvas.circle(18, -2, 2.4, NIGHT)
    for x, height in ((10, 260), (40, 170), (130, 120), (164, 80), (764, 210), (792, 300), (730, 100)):
        weed = [(x + math.sin(step * 1.4 + x) * 13, 1210 - step * height / 6) for step in range(7)]
        canvas.path(taper(weed, [12, 24, 16, 0]), "#123c54", "#2c8c98", 1.4)
    brushes.specks(canvas, (40, 200, 760, 900), 70, PINK)
