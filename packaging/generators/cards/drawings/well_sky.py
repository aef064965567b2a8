"""From the bottom of a well, a crowned frog reaches for a rope that hangs from a round of sky."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, smooth, taper

MOUTH, MOUTH_RADIUS = (492, 280), 152
SUNLIT, EARTH, DEEP = "#f0c888", "#94592f", "#20120e"
GREEN, GREEN_LIGHT, GREEN_DARK, BELLY = "#74ab38", "#e2f490", "#1c4228", "#f3e8ae"
HEMP, GOLD = "#f0d398", "#f6c84e"


def paint(canvas: Canvas) -> None:
    canvas.background(DEEP)
    _stones(canvas)
    _sky(canvas)
    _growth(canvas)
    _daylight(canvas)
    _rope(canvas)
    _ledge(canvas)
    with canvas.layer(at=(300, 900), scale=1.08, shadow=10):
        _frog(canvas)
    _golden_ball(canvas)
    for root, height, lean in (((790, 1230), 330, -70), ((740, 1250), 220, -90)):
        brushes.frond(canvas, root, height, lean, "#111a0e")


def _wall(depth: float, degrees: float) -> Point:
    """A place on the shaft, `depth` courses of stone below its mouth."""
    radius = MOUTH_RADIUS * 1.135**depth
    drift = radius - MOUTH_RADIUS
    return polar((MOUTH[0] - drift * 0.13, MOUTH[1] + drift * 0.3), radius, degrees)


def _stones(canvas: Canvas) -> None:
    canvas.glow(*MOUTH, 520, EARTH)
    for course in range(16):
        tone = mix(SUNLIT, EARTH, course / 6) if course < 6 else mix(EARTH, DEEP, min((course - 6) / 9, 0.85))
        start = canvas.between(0, 20)
        cuts = [start + i * 18 + canvas.between(-4, 4) for i in range(20)]
        for left, right in zip(cuts, [*cuts[1:], cuts[0] + 360], strict=True):
            top, foot = course + canvas.between(0.03, 0.1), course + canvas.between(0.88, 0.97)
            upper = [_wall(top, a) for a in (left + 1.4, (left + right) / 2, right - 1.4)]
            lower = [_wall(foot, a) for a in (right - 1.4, (left + right) / 2, left + 1.4)]
            stone = [*upper, _wall(top + 0.2, right - 0.4), _wall(foot - 0.2, right - 0.4), *lower]
            stone += [_wall(foot - 0.2, left + 0.4), _wall(top + 0.2, left + 0.4)]
            colour = mix(
                tone, canvas.random.choice((DEEP, DEEP, "#a84828", "#6c6c3c")), canvas.between(0, 0.3)
            )
            light = canvas.gradient(
                mix(colour, SUNLIT, 0.16), mix(colour, DEEP, 0.3), start=upper[1], to=lower[1], absolute=True
            )
            canvas.path(smooth(stone, closed=True), light)
            canvas.line(smooth(upper), mix(colour, "#fff0c8", 0.45), 1 + course * 0.16, opacity=0.7)
            for _ in range(course):
                x, y = _wall(course + canvas.between(0.2, 0.8), canvas.between(left + 2, right - 2))
                canvas.circle(x, y, canvas.between(0.3, 1) * course * 0.3, DEEP, opacity=0.22)
    for x, y, tilt in ((84, 640, 28), (136, 596, 30), (72, 706, 28), (640, 850, -20), (696, 824, -26)):
        with canvas.layer(at=(x, y), rotate=tilt):
            canvas.line("M-15-16l1 33M-5-18v33M5-16l-1 33M15-17l1 32M-22 10L23-9", HEMP, 2.4, opacity=0.75)


def _sky(canvas: Canvas) -> None:
    canvas.glow(*MOUTH, 300, "#fff0c0", opacity=0.9)
    with canvas.layer(at=MOUTH, clip=oval(0, 0, MOUTH_RADIUS, MOUTH_RADIUS)):
        canvas.circle(0, 0, 160, canvas.gradient("#2688e0", "#6cc4f4", "#c8f0fc"))
        for x, y, radius in (
            (-130, 66, 40),
            (-88, 58, 34),
            (-54, 84, 32),
            (-96, 106, 44),
            (-20, 106, 24),
            (-44, 130, 34),
            (96, -70, 20),
            (122, -66, 26),
            (72, -62, 13),
        ):
            canvas.circle(x, y, radius, canvas.gradient("#ffffff", "#ffffff", "#d8eefa"))
        with canvas.layer(rotate=-22):
            canvas.rect(-160, -36, 320, 17, "#51301c")
            canvas.rect(-44, -43, 88, 31, "#6c4424", corner=6)
            canvas.line("".join(f"M{x} -43l3 31" for x in range(-24, 28, 8)), HEMP, 5)
        with canvas.layer(at=(82, 84), rotate=-42, scale=1.12):
            _princess(canvas)
    canvas.line(oval(*MOUTH, MOUTH_RADIUS, MOUTH_RADIUS), "#fff0c8", 4)


def _princess(canvas: Canvas) -> None:
    canvas.path("M-38 44Q-34 0 0 0Q34 0 38 44Z", "#d8506c")
    canvas.path("M-24-22C-26-58 26-58 24-22Q36 0 24 12H-24Q-36 0-24-22Z", "#3a1c18")
    canvas.ellipse(0, -18, 18, 21, "#d99a6c")
    canvas.path("M-20-22Q-6-26 0-36Q6-26 20-22Q18-44 0-44T-20-22Z", "#3a1c18")
    canvas.path("M-11-43L-15-59L-6-52L0-63L6-52L15-59L11-43Z", GOLD)
    for side in (-1, 1):
        canvas.circle(side * 7, -18, 2.4, DEEP)
        canvas.circle(side * 11, -11, 3.6, "#e06858", opacity=0.6)
        for finger in range(4):
            canvas.line(f"M{side * (22 + finger * 4)} 30v-10", "#d99a6c", 3.6)
    canvas.ellipse(0, -6, 3, 3.4, "#8a2830")


def _growth(canvas: Canvas) -> None:
    for degrees, reach in ((158, 6), (170, 9), (180, 5), (208, 7), (218, 4), (322, 4), (14, 4), (28, 8)):
        stem = [_wall(reach * i / 5, degrees + canvas.between(-6, 6)) for i in range(6)]
        canvas.path(taper(stem, (2, 4)), "#2c3816")
        for step in range(reach * 3):
            fraction = step / (reach * 3 - 1)
            place, heading = along(stem, fraction)
            with canvas.layer(
                at=place, rotate=heading + (50 if step % 2 else -50), scale=0.45 + fraction * reach * 0.1
            ):
                colour = mix("#b4c84c", "#2c4c20", min(1, fraction * 0.7 + canvas.between(0, 0.35)))
                canvas.path("M0 0C-4-10 4-18 10-16L14-9Q24-8 32 0Q24 8 14 9L10 16C4 18-4 10 0 0Z", colour)
                canvas.line("M0 0H24M2 0L9-11M2 0L9 11", GREEN_LIGHT, 0.9, opacity=0.5)


def _daylight(canvas: Canvas) -> None:
    beam = canvas.gradient((0, "#fff4d0", 0), (0.15, "#fff4d0", 0.2), (1, "#fff4d0", 0))
    with canvas.layer(blur=6):
        for ray in (
            "M400 340L60 1150H250L450 380Z",
            "M450 380L230 1150H480L520 400Z",
            "M540 390L540 1150H650L570 380Z",
        ):
            canvas.path(ray, beam)
    canvas.background(canvas.radial((0.28, DEEP, 0), (1, DEEP, 0.72), centre=(0.6, 0.27), radius=0.72))
    brushes.specks(canvas, (300, 450, 660, 980), 70, "#ffe9b0")


def _rope(canvas: Canvas) -> None:
    rope = [(484, 262), (494, 350), (532, 450), (574, 550), (580, 650)]
    with canvas.layer(shadow=6):
        canvas.path(taper(rope, (5, 12, 26)), "#8a5a2c", "#51301c", 2)
        fraction = 0.0
        while fraction < 1:
            place, heading = along(rope, fraction)
            size = 2.6 + fraction * 10
            with canvas.layer(at=place, rotate=heading + 48):
                canvas.path(oval(0, 0, size * 1.3, size * 0.5), HEMP, "#8a5a2c", 1)
            fraction += size / 290
        for strand in range(-4, 5):
            wisp = [
                (580, 664),
                (578 + strand * 4, 690),
                (572 + strand * 7, 724 - abs(strand) * 4 + canvas.between(-8, 8)),
            ]
            canvas.path(taper(wisp, (6, 5, 1)), HEMP, "#8a5a2c", 0.8)
        for y in (648, 660):
            canvas.path(taper([(564, y - 3), (580, y + 3), (596, y - 2)], (12, 14, 12)), HEMP, "#8a5a2c", 1.6)


def _ledge(canvas: Canvas) -> None:
    rock = "M-20 1090C80 1050 300 1056 460 1070C560 1066 650 1080 672 1120L690 1220H-20Z"
    with canvas.layer(shadow=10):
        canvas.path(rock, canvas.gradient("#7c5634", DEEP))
    for _ in range(420):
        x = canvas.between(0, 640)
        y = 1066 + (x - 280) ** 2 / 4200 + canvas.between(0, 1) ** 2 * 56
        canvas.circle(x, y, canvas.between(3, 9), mix("#22341a", "#7c8c30", canvas.between(0, 0.9)))
    canvas.glow(290, 1090, 240, DEEP, squash=0.2)
    for x, y, scale, tilt in ((76, 1106, 1.2, -10), (106, 1122, 0.7, 12)):
        canvas.glow(x, y - 50 * scale, 60, "#ffb860", opacity=0.4)
        with canvas.layer(at=(x, y), scale=scale, rotate=tilt):
            canvas.path(taper([(0, 0), (3, -24), (0, -50)], (9, 5)), BELLY)
            canvas.path("M-22-42Q-16-72 0-72T22-42Q0-50-22-42Z", "#ee9a48")


def _fingers(canvas: Canvas, wrist: Point, tips: list[Point], colour: str) -> None:
    for x, y in tips:
        knuckle = ((wrist[0] + x) / 2 + 2, (wrist[1] + y) / 2 - 3)
        canvas.path(taper([wrist, knuckle, (x, y)], (22, 11, 8)), colour)
        canvas.circle(x, y, 7.5, mix(colour, "#f8c060", 0.6))


def _limb(canvas: Canvas, outline: str, colour: str) -> None:
    canvas.path(outline, colour)
    canvas.shade(outline, GREEN_DARK, (-10, 12), opacity=0.7)
    canvas.shade(outline, GREEN_LIGHT, (3, -5), blur=2, opacity=0.8)


def _frog(canvas: Canvas) -> None:
    far = mix(GREEN, GREEN_DARK, 0.2)
    _limb(canvas, taper([(60, -6), (140, -6), (184, -46), (208, -100)], (54, 36, 28, 22)), far)
    _fingers(canvas, (208, -100), [(182, -140), (208, -160), (236, -150), (254, -118)], GREEN)
    canvas.circle(14, -196, 33, far, GREEN_LIGHT, 2)
    body = (
        "M-150 140C-176 60-130-30-78-86C-70-130-40-166 0-184C40-204 96-226 122-212C142-198 134-160 124-126"
        "C128-80 110-48 94-24C112 40 90 120 30 156C-20 182-120 180-150 140Z"
    )
    canvas.path(body, canvas.gradient("#a4cc48", GREEN, "#4c8834"))
    with canvas.layer(clip=body):
        canvas.path("M134-194C90-170 50-110-4-92C-20-40 0 60-40 180H150Z", canvas.gradient(BELLY, "#d6c678"))
        for row in range(8):
            canvas.line(f"M{22 - row * 2} {-50 + row * 25}q44 22 90-{14 - row}", "#a89848", 1.8, opacity=0.5)
        for _ in range(44):
            (x, y), _ = along([(-50, -100), (-90, -30), (-126, 50), (-130, 120)], canvas.between(0, 1))
            size = canvas.between(3, 10)
            canvas.ellipse(x + canvas.between(-26, 44), y, size, size * 1.2, GREEN_DARK, opacity=0.35)
    canvas.shade(body, GREEN_DARK, (-26, 22), blur=16, opacity=0.65)
    canvas.shade(body, "#fbffd0", (5, -6), blur=3, opacity=0.85)
    canvas.line("M131-192C90-170 56-116-4-94Q-14-90-20-82", GREEN_DARK, 4.5)
    canvas.ellipse(-14, -112, 20, 14, "#f09058", opacity=0.45)
    canvas.ellipse(98, -200, 4.5, 3, GREEN_DARK)
    _eye(canvas)
    with canvas.layer(at=(-62, -138), rotate=-50):
        _crown(canvas)
    _limb(canvas, "M-140 160C-190 110-130 50-70 34C-20 22 6 56-12 96C-26 126-60 150-92 166Z", GREEN)
    for x, y in ((-108, 68), (-74, 56), (-42, 56)):
        canvas.path(taper([(x, y), (x + 16, y + 22), (x + 16, y + 50)], (3, 14, 2)), GREEN_DARK, opacity=0.4)
    _limb(canvas, taper([(-134, 160), (-90, 172), (-40, 174)], (36, 28, 22)), GREEN)
    _fingers(canvas, (-44, 174), [(14, 166), (18, 190), (-12, 202)], GREEN)
    _limb(canvas, taper([(-10, -22), (14, 50), (50, 110), (74, 160)], (52, 42, 28, 22)), GREEN)
    _fingers(canvas, (74, 160), [(52, 192), (88, 198), (118, 186), (122, 162)], GREEN)


def _eye(canvas: Canvas) -> None:
    _limb(canvas, oval(-10, -170, 44, 44), "#94c044")
    canvas.circle(-4, -174, 33, canvas.radial("#fff6c0", "#f4c040"), GREEN_DARK, 3)
    canvas.circle(5, -184, 20, "#14120e")
    canvas.circle(12, -192, 8, "#aee4fc")
    canvas.circle(-3, -175, 3, "#ffffff")
    canvas.path("M-26-146Q-37-126-27-121Q-17-126-26-146Z", "#cff0ff")


def _crown(canvas: Canvas) -> None:
    canvas.path(
        "M-34 10L-50-56L-24-30L-16-70L0-34L16-70L24-30L50-56L34 10Q0 0-34 10Z", canvas.gold, "#9a5c1c"
    )
    canvas.line("M-37-10Q0-20 37-10", "#9a5c1c", 2)
    for x, y in ((-50, -58), (-16, -72), (16, -72), (50, -58)):
        canvas.circle(x, y, 6, "#fff8e0")
    for x in (-21, 0, 21):
        canvas.circle(x, -5 + abs(x) / 9, 5, "#2688e0" if x else "#d03444")


def _golden_ball(canvas: Canvas) -> None:
    canvas.glow(552, 1046, 130, GOLD, opacity=0.4)
    canvas.glow(548, 1098, 70, DEEP, squash=0.25)
    canvas.circle(552, 1046, 54, canvas.radial("#fff8d0", GOLD, "#6c3c14", centre=(0.5, 0.2), radius=0.85))
    canvas.line("M499 1046q53 34 106 0M503 1066q49 32 98 0", "#8a5418", 2)
    canvas.line("M501 1056q51 33 102 0", "#fff0b8", 4, dash="1 10")
    canvas.ellipse(552, 1010, 13, 8, "#d0f0ff")
