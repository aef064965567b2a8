"""A pirate has dug a hundred holes in an island that is itself a giant closed treasure chest."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, polyline, smooth, taper

INK = "#2e180c"
WOOD = "#74401e"
SAND = "#f6e2b0"
PAPER = "#fbf0d2"
SEA = "#9c7444"
RUST = "#a43c20"
BRASS = "#e2b050"
SKIN = "#dca06c"


def paint(canvas: Canvas) -> None:
    _backdrop(canvas)
    _waves(canvas)
    with canvas.layer(at=(140, 215), scale=0.95, rotate=-4):
        _ship(canvas)
    canvas.glow(440, 900, 480, INK, squash=0.5, opacity=0.7)
    _box(canvas)
    _lid(canvas)
    _holes(canvas)
    _lock(canvas)
    _surf(canvas)
    _landing(canvas)
    for root, lean, scale in (((618, 462), 1, 0.95), ((572, 444), -0.2, 1.25), ((176, 430), -1, 0.62)):
        _palm(canvas, root, lean, scale)
    canvas.glow(400, 526, 100, INK, squash=0.2, opacity=0.6)
    with canvas.layer(at=(372, 524), scale=0.94, shadow=3):
        _pirate(canvas)
    _serpent(canvas)
    _compass(canvas, (128, 1066))


def _dome(length: float, arc: float) -> Point:
    """A place on the lid: `length` runs left to right and `arc` front to back, both from 0 to 1."""
    depth = (1 - math.cos(arc * math.pi)) / 2
    return 66 + 510 * length + 170 * depth, 660 + 86 * length - 200 * depth - 178 * math.sin(arc * math.pi)


def _strip(left: float, right: float, front: float, back: float) -> str:
    arcs = [front + (back - front) * step / 24 for step in range(25)]
    return polyline(
        [*(_dome(left, arc) for arc in arcs), *(_dome(right, arc) for arc in reversed(arcs))], closed=True
    )


def _backdrop(canvas: Canvas) -> None:
    canvas.background(
        canvas.gradient(
            (0, "#d8b880"), (0.15, PAPER), (0.16, "#e2c894"), (0.3, "#c8a46c"), (0.5, SEA), (1, "#4e2e18")
        )
    )
    for x, y, width in ((300, 96, 150), (640, 70, 170), (680, 150, 120), (60, 60, 110)):
        for k in range(6):
            half = width * (0.25 + k * 0.1)
            canvas.line(f"M{x - half + k * 5} {y + k * 5}h{half * 2}", WOOD, 1, opacity=0.3)


def _waves(canvas: Canvas) -> None:
    y = 196.0
    while y < 1230:
        size = 7 + (y - 190) * 0.036
        x = -canvas.between(0, size * 2)
        crest = (
            f"M{x} {y}"
            + f"q{size * 1.3} {size * 0.5} {size * 2} {-size * 0.4}q0 {size * 0.4} {size * 0.6} {size * 0.4}"
            * int(330 / size + 2)
        )
        for drop, colour, opacity in ((0, PAPER, 0.6), (0.14, INK, 0.35), (0.32, INK, 0.18)):
            with canvas.layer(at=(0, size * drop)):
                canvas.line(crest, colour, 0.8 + size / 28, opacity=opacity)
        y += size * 0.95


def _ship(canvas: Canvas) -> None:
    canvas.line("M-22 0V-104M22 0V-126M46-8L84-32L22-120M-22-100L-58-22", INK, 2)
    for x, y, half in ((-22, -54, 22), (-22, -88, 16), (22, -62, 26), (22, -102, 19)):
        canvas.path(
            f"M{x - half} {y}h{half * 2}q10 16 0 {half * 1.5}q{-half}-8 {-half * 2} 0q8-16 0 {-half * 1.5}Z",
            PAPER,
            INK,
            1.4,
        )
    canvas.path("M22-128q-14-6-32 2l4 8l-4 8q18-6 32-2Z", INK)
    canvas.path("M-62-26H-36V-14H40L62-22Q54 8 36 14H-46Q-60 0-62-26Z", WOOD, INK)
    canvas.line("M-42-2H40", BRASS, 4, dash="0.1 12")


def _box(canvas: Canvas) -> None:
    front, side = "M66 660L576 746L570 1010L78 916Z", "M576 746L746 546L738 810L570 1010Z"
    canvas.path(front, canvas.gradient("#8a5026", "#542a12"), INK, 3)
    canvas.path(side, "#40200e", INK, 3)
    for drop in range(54, 260, 52):
        canvas.line(f"M68 {660 + drop}L574 {746 + drop}L742 {546 + drop}", INK, 2.5)
    with canvas.layer(clip=front):
        for _ in range(90):
            x = canvas.between(30, 570)
            canvas.line(
                f"M{x} {650 + x * 0.17 + canvas.between(0, 260)}q30 2 64 11",
                canvas.random.choice((INK, BRASS)),
                1,
                opacity=0.35,
            )
    for length in (0, 0.2, 0.73, 0.94):
        x, y = _dome(length, 0)
        canvas.path(f"M{x} {y}l31 5v262l-31-5Z", canvas.gradient(BRASS, "#94601e"), INK)
        canvas.line(f"M{x + 15} {y + 44}v210", INK, 7, dash="0.1 32")
    canvas.line("M628 770C620 880 706 800 698 690", INK, 17)
    canvas.line("M628 770C620 880 706 800 698 690", "#b88434", 11)
    canvas.line("M628 768h.1M698 688h.1", BRASS, 22)


def _lid(canvas: Canvas) -> None:
    canvas.path(_strip(0, 1, 0, 0.72), canvas.gradient("#b87c3c", "#844a22"), INK, 3)
    for arc in (0.07, 0.14, 0.21):
        canvas.line(polyline([_dome(0, arc), _dome(1, arc)]), INK, 2)
    for left, right in ((0, 0.06), (0.2, 0.26), (0.73, 0.79), (0.94, 1)):
        canvas.path(_strip(left, right, 0, 0.7), BRASS, INK)
        for step in range(1, 7):
            canvas.circle(*_dome(left + 0.03, step * 0.05), 3.5, INK)
    end = polyline([_dome(1, step / 30) for step in range(31)], closed=True)
    shore = [_dome(step / 22, 0.165 + 0.028 * math.sin(step * 1.7)) for step in range(23)]
    ridge = [_dome(1 - step / 10, 0.69 + 0.01 * math.sin(step * 2)) for step in range(11)]
    beach = smooth(
        [*shore, _dome(1, 0.35), _dome(1, 0.52), *ridge, _dome(-0.01, 0.5), _dome(-0.01, 0.33)], closed=True
    )
    with canvas.layer(shadow=4):
        canvas.path(beach, canvas.gradient(PAPER, SAND, "#e2bc7c"), WOOD, 2)
    with canvas.layer(clip=beach):
        brushes.specks(canvas, (60, 330, 720, 690), 900, WOOD, (0.5, 1.2))
    canvas.path(end, "#4e2812")
    with canvas.layer(clip=end):
        for rise in (46, 92, 138):
            canvas.line(f"M576 {746 - rise}l170-200", INK, 2.5)
    canvas.line(end, INK, 17)
    canvas.line(end, "#c08c38", 12)
    for drop in (-9, 13):
        rim = f"M66 {660 + drop}L576 {746 + drop}L746 {546 + drop}"
        canvas.line(rim, INK, 19)
        canvas.line(rim, BRASS, 14)
        canvas.line(rim, INK, 4.5, dash="0.1 24")
    canvas.line("M66 662L576 748L746 548", "#fff8d0", 4)
    for x in (130, 236, 420, 500, 560):
        canvas.glow(x, 651 + x * 0.169, 50, "#ffe890", squash=0.5, opacity=0.8)
        brushes.spark(canvas, (x, 651 + x * 0.169), canvas.between(1.2, 2.2), "#fffbe8")


def _holes(canvas: Canvas) -> None:
    for row in range(8):
        arc = 0.64 - row * 0.058
        for column in range(13 - row % 2):
            length = 0.05 + (column + row % 2 / 2) * 0.074 + canvas.between(-0.012, 0.012)
            size = (0.6 + row * 0.05) * canvas.between(0.8, 1.15)
            with canvas.layer(at=_dome(length, arc + canvas.between(-0.01, 0.01)), scale=size, rotate=8):
                canvas.path("M2-6Q14-26 25 2Z", "#d8ac68", WOOD, 1)
                canvas.path(oval(0, 0, 17, 10), "#a06c34", PAPER, 2)
                canvas.ellipse(1, 2, 14, 7.5, INK)


def _lock(canvas: Canvas) -> None:
    with canvas.layer(at=(320, 716), rotate=7, shadow=5):
        plate = "M-64 10Q-30 16 0 0Q30 16 64 10C76 90 50 150 0 178C-50 150-76 90-64 10Z"
        canvas.path(plate, canvas.gold, INK, 3)
        canvas.shade(plate, WOOD, (8, 10), opacity=0.6)
        canvas.line("M-52 26C-60 90-40 136 0 162C40 136 60 90 52 26", INK, 5, dash="0.1 17")
        canvas.path("M-24-62H24V14Q0 38-24 14Z", canvas.gold, INK, 3)
        canvas.line("M-24-22H24M-24-12H24M0-44v.1M0 8v.1", INK, 4)
        canvas.path("M-9 88A21 21 0 1 1 9 88L19 134H-19Z", INK)
        for x, y in ((-10, 129), (8, 129), (-1, 122), (3, 114)):
            canvas.path(oval(x, y, 8, 4), "#ffe890", WOOD, 1)


def _surf(canvas: Canvas) -> None:
    shore = [(40, 900), (200, 938), (400, 976), (572, 1004), (660, 910), (760, 796)]
    canvas.path(taper([(x, y + 12) for x, y in shore], (20, 44, 44, 44, 20)), "#dcc08c")
    for step in range(15):
        place, _ = along(shore, step / 14)
        with canvas.layer(
            at=(place[0], place[1] + 6), scale=canvas.between(1, 1.35), rotate=6 if step < 9 else -30
        ):
            canvas.path(
                "M-34 20C-22 8-20-24 6-24C26-24 28-2 14 0Q16-10 6-9C-6-4 6 18 32 20Q0 30-34 20Z",
                PAPER,
                WOOD,
                1.5,
            )
            canvas.line("M-18 16Q-12-14 4-17", WOOD, 1, opacity=0.6)


def _landing(canvas: Canvas) -> None:
    rails = [(492, 640), (484, 730), (490, 850), (482, 990)]
    for colour, width in ((INK, 5), (SAND, 2.6)):
        for side in (0, 24):
            canvas.line(smooth([(x + side, y) for x, y in rails]), colour, width)
        for step in range(1, 18):
            (x, y), _ = along(rails, step / 18)
            canvas.line(f"M{x} {y}l24 3", colour, width)
    with canvas.layer(at=(474, 1006), rotate=8, shadow=3):
        canvas.path("M-58-14Q0-34 56-16Q0 6-58-14Z", INK, SAND, 2)
        canvas.path("M-58-14Q0 6 56-16Q44 20 0 20T-58-14Z", RUST, INK)
        canvas.line("M-18-22l-4 15M18-22l-2 15M0-12L-34 26", SAND, 4)


def _palm(canvas: Canvas, root: Point, lean: float, scale: float) -> None:
    with canvas.layer(at=root, scale=scale):
        trunk = [(0, 0), (lean * 14 + 10, -100), (lean * 62, -196)]
        canvas.path(taper(trunk, (20, 13, 10)), "#a06c34", INK, 1.6)
        for step in range(14):
            (x, y), _ = along(trunk, step / 14)
            canvas.line(f"M{x - 6} {y}q6 4 12 0", INK, 1.2)
        for index, (flip, turn) in enumerate((f, t) for t in (-58, -20, 22) for f in (True, False)):
            with canvas.layer(at=trunk[-1], rotate=-turn if flip else turn, flip=flip):
                canvas.path(
                    "M0 0C24-34 76-30 98 16L82 4L80 16L68-2L62 12L52-6L44 8L36-8L26 6L20-6Z",
                    mix("#4a3814", "#8a7030", index / 6),
                    INK,
                    1.3,
                )
                canvas.line("M0 0C30-24 70-20 94 10", SAND, 1)
        canvas.line(f"M{lean * 62 - 7}-190h.1m14 2h.1", INK, 14)


def _pirate(canvas: Canvas) -> None:
    canvas.line("M-104-30V-190M-116-192H-92", INK, 9)
    canvas.line("M-104-30V-190M-116-192H-92", "#b88448", 5)
    canvas.path("M-124-46H-84C-82-16-92 0-104 6C-116 0-126-16-124-46Z", "#8a7a66", INK)
    canvas.path("M-44-170C-60-130-68-90-72-62Q0-44 76-64C70-100 58-140 44-170Z", "#6a2414", INK)
    canvas.path("M-40-104H40L42-56H12L0-80L-10-52H-40Z", "#4a3420", INK)
    canvas.path("M16-56H38L31-34L30 0H23L22-34Z", "#c8985c", INK)
    canvas.path("M-44-62H-6L-12-42L-12 0H-58Q-60-14-38-18V-42Z", INK)
    belly = "M-34-196H34C50-160 54-124 42-100Q0-86-42-100C-54-124-50-160-34-196Z"
    canvas.path(belly, PAPER, INK)
    with canvas.layer(clip=belly):
        for y in range(-184, -100, 15):
            canvas.line(f"M-56 {y}q56 16 112 0", WOOD, 6)
    canvas.line("M-42-104Q0-90 42-104", INK, 13)
    canvas.path("M-9-106h18v17h-18Z", "none", BRASS, 3.5)
    for flip in (False, True):
        with canvas.layer(flip=flip):
            canvas.path("M22-202L48-192C58-150 70-104 76-64L48-58C44-110 34-150 22-202Z", RUST, INK)
            canvas.line("M32-184Q46-130 54-68", BRASS, 5, dash="0.1 16")
    for arm in ([(-42, -184), (-68, -146), (-88, -152)], [(42, -186), (88, -204), (76, -240)]):
        canvas.path(taper(arm, (30, 26, 25)), RUST, INK)
    canvas.line("M-86-165l-5 25M64-238l25-5", BRASS, 8)
    canvas.path("M-92-164Q-116-172-117-156Q-118-138-94-143Z", SKIN, INK, 1.6)
    canvas.line("M-116-159h11M-116-151h11", INK, 1.2)
    with canvas.layer(at=(0, -232), rotate=-9):
        _pirate_head(canvas)
    canvas.path("M68-244L50-250Q44-256 52-257L42-262Q40-269 50-268L48-274Q70-278 84-248Z", SKIN, INK, 1.6)
    with canvas.layer(at=(112, -14), rotate=12):
        canvas.path("M-34-16Q0-24 36-18L42 18Q0 12-38 22Z", PAPER, INK, 1.6)
        canvas.line("M-26 10q14-20 26-6t12-6", INK, 1.5, dash="3 4")
        canvas.line("M16-10l14 14m0-14l-14 14", RUST, 4)


def _pirate_head(canvas: Canvas) -> None:
    canvas.circle(-39, 16, 7, "none", BRASS, 3)
    canvas.path("M-36-34H36Q44 10 30 30H-30Q-44 10-36-34Z", SKIN, INK)
    canvas.path(
        "M-38 0Q-24 20 0 12Q24 20 38 0Q52 30 36 44Q34 62 18 62Q8 82-4 68Q-24 72-28 54Q-52 40-38 0Z", INK
    )
    canvas.line(
        "M-30 34q-4 12 6 18M-10 46q-4 10 2 16M12 44q6 6 2 14M30 28q6 8 0 14M0 16"
        "Q-16 28-30 18M0 16Q16 28 30 18",
        "#a06c34",
        1.8,
    )
    canvas.line("M-9 35q9-8 18 0", "#e8a888", 4)
    canvas.path(oval(16, -8, 9, 9.5), "#ffffff", INK, 1.5)
    canvas.circle(19, -5, 4, INK)
    canvas.path("M-27-15H-6Q-6 2-16 2T-27-15Z", INK)
    canvas.line("M-38-6L6-30M8-24q12-5 22 5", INK, 3)
    canvas.path(oval(1, 7, 10, 9), "#cc704c", INK, 1.5)
    hat = "M-76-24Q-56-34-48-58C-30-100 30-100 48-58Q56-34 72-28Q40-22 0-34Q-40-18-76-24Z"
    canvas.path(hat, INK, BRASS, 3)
    canvas.line("M-15-57L15-44M15-57L-15-44", PAPER, 3.5)
    canvas.path("M-6-56C-20-80 20-80 6-56Z", PAPER)
    canvas.line("M-4-66h.1M4-66h.1", INK, 4.5)


def _serpent(canvas: Canvas) -> None:
    with canvas.layer(shadow=4):
        for coil, widths in (
            ([(290, 1130), (268, 1092), (280, 1052), (256, 1030)], (34, 22, 12, 0)),
            ([(356, 1134), (378, 1078), (432, 1076), (456, 1136)], (38, 44)),
            ([(650, 1150), (700, 1090), (712, 1010), (664, 976)], (52, 46, 42)),
        ):
            for step in range(1, 10):
                place, heading = along(coil, step / 10)
                with canvas.layer(
                    at=place, rotate=heading + (180 if widths[0] > 50 else 0), scale=widths[1] / 46
                ):
                    canvas.path("M-11-18L0-40L11-18Z", RUST, INK, 1.4)
            outline = taper(coil, widths)
            canvas.path(outline, "#d8bc78", INK)
            with canvas.layer(clip=outline):
                for y in range(960, 1180, 10):
                    canvas.line(
                        f"M{coil[0][0] - 60 + y % 20 * 0.7} {y}" + "q7 11 14 0" * 14, WOOD, 1, opacity=0.7
                    )
            canvas.shade(outline, WOOD, (8, 6), blur=5)
        with canvas.layer(at=(596, 1022), rotate=14):
            canvas.circle(0, 14, 19, "none", INK, 14)
            canvas.line("M0 34V116M0 92H-22M0 112H-26", INK, 15)
            canvas.circle(0, 14, 19, "none", "#ffd868", 9)
            canvas.line("M0 34V116M0 92H-22M0 112H-26M-8 44H8", "#ffd868", 10)
        canvas.path("M668 958L690 922L688 956L716 940L696 976Z", RUST, INK)
        canvas.path(
            "M690 972C670 940 632 948 618 972C596 978 574 988 578 1008C590 1030 660 1020 692 1000",
            "#e6cc8c",
            INK,
        )
        canvas.line("M584 1012Q634 1012 656 990M590 994h3", INK, 2.4)
        canvas.path(oval(640, 974, 10, 9), PAPER, INK, 1.5)
        canvas.circle(636, 973, 4.5, INK)
        canvas.line("M628 966L652 968", INK, 3)
    for x, y in ((290, 1140), (356, 1146), (456, 1148), (652, 1164)):
        canvas.line(f"M{x - 26} {y - 4}q26 14 52 0", PAPER, 16, dash="0.1 11")
    brushes.spark(canvas, (566, 1066), 1.6, "#fffbe8")


def _compass(canvas: Canvas, at: Point) -> None:
    with canvas.layer(at=at, squash=0.86, rotate=8):
        canvas.circle(0, 0, 52, WOOD, PAPER, 2)
        canvas.line(oval(0, 0, 44, 44), PAPER, 3, dash="0.1 8")
        for degrees in (45, 135, 225, 315, 0, 90, 180, 270):
            tip = polar((0, 0), 50 if degrees % 90 else 80, degrees)
            for side, colour in ((-45, PAPER), (45, RUST if degrees == 270 else INK)):
                canvas.path(
                    polyline([(0, 0), tip, polar((0, 0), 17, degrees + side)], closed=True), colour, PAPER, 1
                )
