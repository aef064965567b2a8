"""An elephant with a parasol crosses a spider's thread between two circus towers."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, oval, polar, polyline, smooth, taper

WINE = "#4c0e24"
RED = "#c8202e"
CORAL = "#f4805c"
CREAM = "#fff0d8"
GOLD = "#f4c462"
HIDE = "#c4d0dc"
SLATE = "#5c6490"
TEAL = "#16707c"
BLACK = "#22101e"


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _balloons(canvas)
    _fairground(canvas)
    _bunting(canvas)
    with canvas.layer(at=(76, 770), rotate=3, scale=0.64, shadow=7):
        _tower(canvas)
        _roof(canvas)
    with canvas.layer(at=(716, 900), rotate=-4, scale=1.2, shadow=9):
        _tower(canvas)
    thread = "M130 776L334 832L440 838L622 800"
    canvas.line(thread, CREAM, 8, opacity=0.2)
    canvas.line(thread, "#ffffff", 3)
    for x, y in ((200, 798), (244, 810), (490, 830), (550, 818)):
        canvas.circle(x, y, 4, CREAM)
    with canvas.layer(at=(392, 835), rotate=-3, scale=0.98, shadow=8):
        _elephant(canvas)
    with canvas.layer(at=(692, 860), scale=1.05, shadow=4):
        _spider(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#6c1028"), (0.45, RED), (0.72, CORAL), (0.88, "#ffd49a")))
    for x, aim in ((180, -70), (560, -112), (360, -88)):
        beam = [(x, 1120), polar((x, 1120), 1300, aim - 6), polar((x, 1120), 1300, aim + 6)]
        canvas.path(polyline(beam, closed=True), canvas.gradient((0, CREAM, 0.04), (1, CREAM, 0.3)))
    brushes.starfield(canvas, (30, 30, 770, 480), 120)
    for x, y, scale in ((720, 600, 0.9), (150, 260, 1.1), (230, 960, 1.1), (560, 940, 0.8)):
        with canvas.layer(at=(x, y), scale=scale, opacity=0.25 + y / 2400):
            canvas.path(
                "M-160 0C-150-26-120-34-96-24C-100-76-30-90-6-52C20-80 74-62 76-28C110-40 150-24 160 0Z",
                canvas.gradient((0, CREAM), (1, CORAL, 0.2)),
            )
            canvas.line("M-74-26C-72-58-30-62-22-36M16-36C30-54 56-44 56-24", CREAM, 2)


def _fairground(canvas: Canvas) -> None:
    canvas.path("M0 1050Q160 1010 360 1044T800 1030V1200H0Z", "#d86858")
    hub = (500, 1010)
    canvas.circle(*hub, 60, stroke="#a83444", width=3)
    canvas.line("M470 1100L500 1010L530 1100", "#a83444", 4)
    for degrees in range(0, 360, 30):
        x, y = polar(hub, 60, degrees)
        canvas.line(polyline([hub, (x, y)]), "#a83444", 1.4)
        canvas.path(f"M{x - 7} {y + 2}a7 9 0 0 0 14 0Z", "#a83444")
    canvas.path("M0 1100Q300 1056 800 1096V1200H0Z", canvas.gradient("#8c2438", WINE))
    for x, y, scale in ((170, 1096, 0.46), (430, 1100, 0.4), (580, 1116, 0.5), (300, 1140, 0.9)):
        canvas.glow(x, y, 150 * scale, GOLD, opacity=0.7, squash=0.4)
        with canvas.layer(at=(x, y), scale=scale):
            _tent(canvas)
    for _ in range(70):
        x, y = canvas.between(110, 640), canvas.between(1136, 1196)
        canvas.line(f"M{x} {y}v-8", BLACK, 6)
        canvas.circle(x, y - 15, 3, BLACK)


def _tent(canvas: Canvas) -> None:
    for stripe in range(9):
        x, colour = stripe * 20 - 90, CREAM if stripe % 2 else RED
        canvas.rect(x, -46, 20, 46, mix(colour, WINE, 0.3))
        canvas.path(f"M0-120Q{x * 0.3}-70 {x * 1.1}-48q11 16 22 0Q{x * 0.3 + 6}-70 0-120Z", colour)
    canvas.path("M-22 0Q-4-16 0-38Q4-16 22 0Z", "#ffd860")
    canvas.path("M0-116V-146L28-138L0-130", TEAL, TEAL)


def _tower(canvas: Canvas) -> None:
    shaft = "M-56 40H56L76 760H-76Z"
    with canvas.layer(clip=shaft):
        canvas.path(shaft, CREAM)
        for y in range(40, 800, 92):
            canvas.path(f"M-80 {y + 50}Q0 {y + 44} 80 {y - 10}v46Q0 {y + 90}-80 {y + 96}Z", RED)
        canvas.path(shaft, canvas.gradient((0, WINE, 0.3), (0.3, WINE, 0), (1, WINE, 0.75), to=(1, 0)))
    for y in (140, 350):
        canvas.path(f"M-26 {y}v-34a15 18 0 0 1 30 0v34Z", "#ffd860", WINE, 4)
    canvas.path("M-80 16Q-56 34-56 62H56Q56 34 80 16Z", TEAL, GOLD)
    for x in range(-70, 71, 20):
        canvas.path(f"M{x - 10} 16a10 14 0 0 0 20 0Z", CREAM)
    canvas.rect(-86, 0, 172, 17, canvas.gold, corner=6)


def _roof(canvas: Canvas) -> None:
    canvas.line("M-58 0V-110M0 0V-110M58 0V-110", GOLD, 7)
    canvas.path("M-74-104C-100-170-14-186 0-250C14-186 100-170 74-104Z", TEAL, GOLD, 3)
    canvas.line("M-30-104C-44-160-6-190 0-250C6-190 44-160 30-104M0-250V-300", GOLD, 2.5)
    canvas.path("M0-300Q30-308 60-286Q30-290 0-274Z", CREAM)


def _leg(canvas: Canvas, outline: str, foot: Point, turn: float, colour: str) -> None:
    canvas.path(outline, colour)
    canvas.shade(outline, SLATE, (-16, 0), opacity=0.6)
    with canvas.layer(at=foot, rotate=turn):
        for x in (-8, 9, 25):
            canvas.path(f"M{x - 7} 0C{x - 8}-18 {x + 8}-18 {x + 7} 0Z", CREAM, SLATE, 1.2)
        canvas.line("M-28-32Q0-24 28-32", GOLD, 9)
        canvas.line("M-24-31Q0-24 28-32", RED, 4, dash="0.1 12")
        canvas.line("M-16-58q16 6 30 0M-12-68q12 5 22 0", SLATE, 1.4, opacity=0.7)


def _elephant(canvas: Canvas) -> None:
    far = mix(HIDE, SLATE, 0.4)
    canvas.line("M-176-290C-210-300-214-340-196-366", far, 8)
    canvas.path("M-198-360C-210-384-186-396-168-402C-172-384-174-364-198-360Z", BLACK)
    _leg(canvas, "M-170-260L-176-196L-252-176L-236-110C-190-126-120-124-90-170Z", (-244, -143), 76, far)
    _leg(canvas, "M70-270C140-260 196-236 204-196L214-116L148-106L138-172L60-170Z", (181, -111), -9, far)
    _leg(canvas, "M-150-220C-150-130-84-110-66-72L-62-14L2-8L-4-110L-30-220Z", (-30, -11), 6, far)
    body = (
        "M-186-270C-186-380-80-424 30-404C110-396 140-320 124-250C110-180 66-130 54-70L56 2Q22 6-12 0"
        "C-4-50-12-100-14-146C-100-130-186-170-186-270Z"
    )
    _leg(canvas, body, (22, 2), 0, HIDE)
    canvas.shade(body, SLATE, (-4, 26), blur=14, opacity=0.35)
    canvas.line("M-14-146Q-18-180-10-206M-150-196q20 22 50 30M-120-194q20 16 44 20", SLATE, 1.8, opacity=0.6)
    _blanket(canvas)
    with canvas.layer(at=(246, -548), rotate=-28, scale=1.15):
        _parasol(canvas)
    _head(canvas)


def _blanket(canvas: Canvas) -> None:
    hem: list[Point] = [(-140, -366), (-140, -290), (-118, -240), (-60, -226), (0, -240), (24, -300)]
    canvas.path(f"{smooth(hem)}L24-408Q-80-426-140-366Z", canvas.gradient("#20949c", "#104858"), GOLD, 7)
    canvas.line("M-124-374C-130-270-116-244-60-242C0-244 8-280 8-404", CREAM, 4, dash="0.1 11")
    for x, y in ((-136, -262), (-114, -236), (-86, -226), (-56, -224), (-26, -228), (2, -240)):
        canvas.path(f"M{x} {y}l-6 26q6 4 12 0Z", GOLD, "#a86428", 1)
    for degrees in range(0, 360, 36):
        with canvas.layer(at=(-72, -318), rotate=degrees):
            canvas.path("M0-8Q-12-24 0-42Q12-24 0-8Z", GOLD)
    canvas.circle(-72, -318, 11, RED, CREAM)


def _head(canvas: Canvas) -> None:
    head = (
        "M40-400C44-470 120-490 164-452C188-432 194-402 206-388C226-366 256-392 258-430"
        "C260-470 240-490 244-520C250-552 294-552 296-524L280-520C276-532 264-526 266-512"
        "C272-486 298-466 298-420C296-340 226-306 176-324C164-322 154-318 144-318L166-300"
        "C140-276 50-290 40-400Z"
    )
    canvas.path("M130-326L180-328L162-300Z", "#b04858")
    with canvas.layer(shadow=5):
        canvas.path(head, "#d8e0e6")
    canvas.shade(head, SLATE, (3, 14), opacity=0.5)
    canvas.line(
        "M204-378q0 16-8 28M226-372q4 14 2 26M248-386q10 10 14 22M260-414q12 2 20 10M260-444q10-2 20 0"
        "M252-472q8-4 16-4",
        SLATE,
        1.6,
    )
    canvas.path(taper([(160, -332), (190, -300), (236, -296)], [18, 14, 2]), CREAM, SLATE, 1.2)
    canvas.glow(128, -356, 34, "#f07878", opacity=0.8)
    canvas.line("M116-338Q128-320 150-322M128-428Q144-430 156-442", SLATE, 3)
    canvas.path(oval(148, -398, 14, 16), "#ffffff", SLATE, 1.5)
    canvas.circle(152, -393, 9, BLACK)
    canvas.circle(154, -397, 2.8, "#ffffff")
    canvas.line("M133-398Q138-420 160-410M134-404l-9-3M138-411l-8-6", BLACK, 2.6)
    ear = "M92-432C60-490-30-480-38-420C-42-384-18-372-12-344C-2-296 44-280 64-314C80-340 100-380 92-432Z"
    with canvas.layer(shadow=5):
        canvas.path(ear, HIDE)
    canvas.path(
        "M80-420C52-466-16-460-20-416C-22-386 0-372 4-348C12-312 40-304 52-328C66-350 84-380 80-420Z",
        canvas.gradient("#f4bcb4", "#c8889c", to=(1, 1)),
    )
    canvas.line("M74-404Q40-430 8-426M70-390Q40-394 14-380M66-376Q44-366 32-340", "#a86884", 1.5)
    with canvas.layer(at=(116, -468), rotate=8):
        canvas.path("M-26 0L-20-36H20L26 0Q0 8-26 0Z", TEAL, GOLD, 3)
        canvas.path("M0-36C-14-66-46-72-72-52C-50-54-48-42-34-46C-20-46-12-42 0-36Z", CREAM)
        brushes.spark(canvas, (0, -16), 1.2, GOLD)


def _parasol(canvas: Canvas) -> None:
    canvas.line("M0-178V56a12 12 0 0 0 24 0", GOLD, 5)
    for panel in range(6):
        x = panel * 46 - 138
        left, right = -60 - abs(x) * 0.08, -60 - abs(x + 46) * 0.08
        hem = f"{x} {left}Q{x + 23}-84 {x + 46} {right}"
        canvas.line(f"M{hem}", CREAM, 10, dash="0.1 9")
        canvas.path(
            f"M0-156Q{x * 0.8}-146 {hem}Q{(x + 46) * 0.8}-146 0-156Z",
            CREAM if panel % 2 else GOLD,
            "#b87030",
            1.5,
        )
        canvas.circle(x * 0.84 + 19, -96, 5, RED)
    canvas.circle(0, -178, 6, GOLD)


def _spider(canvas: Canvas) -> None:
    for leg in (
        [(-6, -8), (-40, -4), (-64, 42)],
        [(0, -6), (-22, 8), (-36, 40)],
        [(8, -6), (20, 12), (2, 38)],
        [(10, -10), (50, 4), (44, 35)],
        [(-10, -22), (-44, -24), (-70, -58)],
        [(-10, -16), (-40, -46), (-52, -62)],
        [(0, -30), (-34, -84), (-38, -66)],
        [(10, -30), (24, -100), (-6, -104)],
    ):
        canvas.line(polyline(leg), BLACK, 5)
        canvas.circle(*leg[1], 3.6, GOLD)
        canvas.ellipse(*leg[2], 6, 4.5, BLACK)
    canvas.line("M-72-59L-38-66Q-10-76-6-104C-30-130-40-100-6-104", CREAM, 2)
    canvas.circle(30, -32, 32, canvas.radial("#6c3060", BLACK, centre=(0.4, 0.3)))
    canvas.line("M24-62Q44-36 26-2M42-58Q58-34 44-8", GOLD, 3)
    canvas.circle(-4, -34, 23, BLACK)
    for x in (-15, 2):
        canvas.circle(x, -39, 8, CREAM)
        canvas.circle(x - 3, -41, 3.6, BLACK)
    canvas.path("M-15-25H3Q-6-14-15-25Z", CREAM)
    canvas.path("M-18-56L12-54M-10-57l2-20l16 1l-3 21Z", TEAL, TEAL, 4)
    canvas.path("M-24-78q-8 10-2 11q6 0 2-11Z", "#c8f0ff")


def _balloons(canvas: Canvas) -> None:
    for x, y, scale, colour in ((130, 170, 1, GOLD), (216, 110, 0.7, "#30a8ac"), (250, 230, 0.55, CREAM)):
        with canvas.layer(at=(x, y), scale=scale, rotate=10):
            canvas.line("M0 40C-14 70 14 90-6 130", CREAM, 1.4)
            canvas.path(
                "M0 36C-56-6-26-44 0-44C26-44 56-6 0 36L6 44H-6Z",
                canvas.gradient(colour, mix(colour, WINE, 0.3)),
            )
            canvas.line("M-22-12Q-20-30-6-33", "#ffffff", 4, opacity=0.7)


def _bunting(canvas: Canvas) -> None:
    canvas.line("M90 900Q330 1080 650 1000", WINE, 1.5)
    for step in range(1, 16):
        t = step / 16
        at = (90 + 480 * t + 80 * t * t, 900 + 360 * t - 260 * t * t)
        with canvas.layer(at=at, rotate=36 - 52 * t, scale=0.8 + t * 0.4):
            canvas.path("M-11 0H11L0 26Z", (TEAL, CREAM, RED)[step % 3])
