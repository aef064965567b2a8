"""A chameleon in a party hat wears the pattern of the wallpaper at a costume ball."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, smooth, taper

WALL = "#f2c452"
STRIPE = "#f8dc88"
TEAL = "#178c8c"
PINK = "#e83c78"
PLUM = "#38184c"
BLUE = "#3050c0"
CREAM = "#fff6e4"
UMBER = "#54240c"
CONFETTI = (TEAL, PINK, BLUE, CREAM, "#ff8434", "#9c4cd0")
BACK = [(330, 352), (420, 292), (530, 300), (620, 380), (668, 490)]
CHAMELEON = (
    "M128 440C140 380 190 340 240 326C280 300 310 270 336 272C350 300 342 330 330 352"
    "C390 280 480 276 540 304C620 346 660 430 676 510C710 620 670 730 580 732C510 732 474 680 486 630"
    "C498 584 560 570 590 604C612 630 596 668 566 664C548 660 546 640 558 634C540 616 514 636 522 662"
    "C534 704 600 704 624 656C644 610 630 550 594 506C520 530 410 520 334 478C280 520 170 510 128 440Z"
)
LEGS = (
    "M358 440C380 420 410 440 416 480C424 520 400 550 376 584Q398 596 392 620Q374 622 364 604"
    "Q354 630 332 626Q326 600 346 580C360 550 376 526 372 508Q350 470 358 440Z"
    "M580 430C550 410 500 450 474 490C464 514 484 540 492 558Q466 572 472 596Q492 598 504 578"
    "Q520 592 536 578Q536 558 520 550L514 510C560 500 600 470 580 430Z"
)
CONE = "M-62 0L0-186L62 0Q0 24-62 0Z"


def paint(canvas: Canvas) -> None:
    with canvas.layer(at=(-50, 0), scale=1.14):
        _wallpaper(canvas)
        _dusk(canvas)
        _cast_shadow(canvas)
        _sconce(canvas)
        _chameleon(canvas)
        with canvas.layer(at=(246, 330), rotate=-20, shadow=6):
            _hat(canvas)
    _garlands(canvas)
    with canvas.layer(at=(0, 90)):
        _crowd(canvas)
    with canvas.layer(at=(150, 950), scale=0.68, shadow=8):
        _flamingo(canvas)
    with canvas.layer(at=(660, 1024), rotate=8, scale=0.64, shadow=8):
        _zebra(canvas)
    with canvas.layer(at=(365, 1108), rotate=-8, scale=0.66, shadow=8):
        _frog(canvas)
    canvas.rect(0, 800, 800, 400, canvas.gradient((0, PLUM, 0), (0.45, PLUM, 0.1), (1, PLUM, 0.25)))
    _confetti(canvas)


def _wallpaper(canvas: Canvas) -> None:
    canvas.background(WALL)
    for column in range(9):
        x = column * 100
        canvas.rect(x - 27, 0, 54, 1000, STRIPE)
        canvas.line(f"M{x + 50} 0V1000", CREAM, 4, dash="0.1 12")
        for y in range(column % 2 * 55, 1000, 110):
            with canvas.layer(at=(x, y)):
                canvas.path("M0 40Q-24 38-24 16Q-4 18 0 40Q4 18 24 16Q24 38 0 40Z", "#80ac70")
                canvas.line("M0 0V50", "#80ac70", 2)
                for degrees in range(-90, 270, 72):
                    canvas.circle(*polar((0, 0), 10, degrees), 7.5, "#ec8468")
                canvas.circle(0, 0, 5, CREAM)


def _dusk(canvas: Canvas) -> None:
    """The wall dims away from the candle, leaving the chameleon the brightest thing on it."""
    with canvas.layer(blend="multiply"):
        canvas.background(canvas.radial("#fffaf0", "#ecd0b0", "#b88488", centre=(0.25, 0.38), radius=0.75))


def _cast_shadow(canvas: Canvas) -> None:
    with canvas.layer(at=(30, 30), blur=5, opacity=0.62):
        canvas.path(CHAMELEON, "#4c1c30")
        canvas.path(LEGS, "#4c1c30")
        with canvas.layer(at=(246, 330), rotate=-20):
            canvas.path(CONE, "#4c1c30")


def _sconce(canvas: Canvas) -> None:
    arm = "M820 600C700 540 560 560 440 592S220 640 150 600Q110 574 112 548"
    with canvas.layer(shadow=5):
        canvas.line(arm, "#6c3818", 16)
        canvas.line("M330 614C370 690 270 720 262 670Q262 646 288 654", "#6c3818", 9)
        canvas.line(arm, "#d09838", 4)
        canvas.path("M76 536H148Q140 562 112 562Q84 562 76 536Z", "#8c5020")
    canvas.rect(100, 486, 22, 50, CREAM, corner=4)
    canvas.glow(104, 468, 90, "#ffffff", opacity=0.8)
    canvas.path("M111 484C90 474 102 458 100 442C116 456 128 474 111 484Z", "#ff8434")


def _skin(canvas: Canvas, outline: str, depth: float) -> None:
    with canvas.layer(shadow=depth / 2.2):
        canvas.path(outline, WALL)
    with canvas.layer(clip=outline):
        _wallpaper(canvas)
    canvas.shade(outline, "#a85410", (depth * 0.4, depth), blur=depth / 2, opacity=0.55)
    canvas.shade(outline, "#ffffff", (-4, -7), blur=4, opacity=0.7)
    canvas.line(outline, UMBER, 3 + depth / 7)


def _chameleon(canvas: Canvas) -> None:
    for step in range(19):
        at, heading = along(BACK, 0.03 + step / 19.5)
        with canvas.layer(at=at, rotate=heading):
            canvas.path("M-10 8L2-17L11 8Z", "#ec8468", UMBER, 3.5)
    _skin(canvas, CHAMELEON, 24)
    _skin(canvas, LEGS, 9)
    canvas.line("M132 444Q200 476 274 458q10-2 16 8M330 352Q354 420 334 478", UMBER, 4.5)
    canvas.glow(284, 440, 40, PINK, opacity=0.5)
    canvas.circle(156, 412, 3, UMBER)
    _skin(canvas, oval(232, 396, 42, 42), 9)
    for radius in (33, 25):
        canvas.line(oval(229, 400, radius, radius), UMBER, 1.3, opacity=0.6)
    canvas.circle(226, 404, 17, CREAM, UMBER)
    canvas.circle(225, 409, 10.5, PLUM)
    canvas.circle(221, 405, 3.2, "#ffffff")


def _hat(canvas: Canvas) -> None:
    canvas.path(CONE, BLUE)
    with canvas.layer(clip=CONE):
        for y in range(-150, 20, 50):
            canvas.line(f"M-70 {y + 20}Q0 {y + 14} 70 {y - 30}", PINK, 20)
            canvas.line(f"M-70 {y + 45}Q0 {y + 39} 70 {y - 5}", CREAM, 6, dash="0.1 15")
    canvas.shade(CONE, PLUM, (20, 0))
    for x in range(-60, 61, 15):
        canvas.circle(x, 12 - x * x / 300, 10, CREAM, "#c8a8b0", 1)
    for degrees in range(0, 360, 18):
        canvas.line(smooth([(0, -190), polar((0, -190), 27, degrees)]), PINK if degrees % 36 else TEAL, 5)


def _garlands(canvas: Canvas) -> None:
    with canvas.layer(shadow=5):
        for cord in ([(270, -10), (480, 130), (820, 150)], [(-20, 130), (200, 50), (320, -30)]):
            canvas.line(smooth(cord), PLUM, 3)
            for step in range(9):
                at, heading = along(cord, (step + 0.5) / 9)
                with canvas.layer(at=at, rotate=heading, scale=1 if cord[0][0] > 0 else 0.66):
                    canvas.path("M-25 0H25L0 62Z", CONFETTI[step % 6])
                    brushes.spark(canvas, (0, 18), 0.9, WALL)
        for x, y, colour in ((752, 290, TEAL), (700, 230, PINK)):
            canvas.line(f"M{x} {y}q20 120 90 260", PLUM, 1.4)
            canvas.ellipse(
                x,
                y,
                42,
                52,
                canvas.radial(CREAM, colour, mix(colour, PLUM, 0.4), centre=(0.3, 0.3), radius=0.8),
            )


def _crowd(canvas: Canvas) -> None:
    canvas.rect(0, 880, 800, 320, canvas.gradient("#7c2c74", PLUM))
    canvas.line("M0 880H800", CREAM, 12)
    canvas.line("M0 896H800", WALL, 5, dash="0.1 13")
    for x in range(20, 800, 130):
        canvas.line(f"M{x} 924h104v220h-104Z", "#c070a0", 2.5, opacity=0.6)


def _ruff(canvas: Canvas, at: Point, radius: float, colour: str) -> None:
    for reach, tint in ((1, mix(colour, PLUM, 0.25)), (0.76, colour)):
        for degrees in (*range(-10, 90, 17), *range(190, 85, -17)):
            with canvas.layer(at=at, squash=0.6), canvas.layer(rotate=degrees, scale=radius * reach / 100):
                canvas.path("M0 0L88-18Q116 0 88 18Z", tint, mix(colour, PLUM, 0.5), 1.6)


def _flamingo(canvas: Canvas) -> None:
    for turn, colour in ((-62, BLUE), (-36, TEAL), (-10, "#9c4cd0")):
        with canvas.layer(at=(-6, -24), rotate=turn):
            canvas.path("M0 0C-30-40-26-100 12-124C4-90 30-50 0 0Z", colour)
            canvas.line("M0 0Q-8-60 6-110", CREAM, 1.5)
    neck = taper([(-20, 330), (30, 220), (-10, 130), (-50, 55), (-24, -2), (24, 4)], (96, 52, 42, 46, 70))
    canvas.path(neck, "#ff7898")
    canvas.shade(neck, "#b01c60", (-14, 6))
    for row in range(5):
        for x in range(-150, 70 + row * 8, 30):
            y = 400 - row * 28 + abs(x + 30) * 0.3
            canvas.path(
                f"M{x - row * 6} {y}q-6 44 16 58q22-18 18-58q-17-14-34 0Z",
                mix(PINK, "#ffb0c0", row / 5),
                "#b01c60",
                1.2,
            )
    canvas.path("M48-16C100-12 126 26 112 88C96 56 76 40 42 34Z", CREAM, PLUM, 1.5)
    canvas.path("M104 12Q124 44 112 88Q100 62 84 48Z", PLUM)
    canvas.line("M46 18Q90 22 108 70", PLUM, 2)
    canvas.path("M-36-38Q0-20 30-28Q54-22 50-4Q40 22 10 18Q-26 10-36-38Z", TEAL, WALL, 3)
    canvas.path("M0-6Q18-20 36-2Q16 10 0-6Z", CREAM)
    canvas.circle(23, -4, 6.5, PLUM)
    for drop in (0, 18, 36):
        canvas.line(f"M{-20 + drop * 0.45} {160 + drop}q30 14 52-16", CREAM, 9, dash="0.1 10")


def _zebra(canvas: Canvas) -> None:
    for step in range(13):
        at, heading = along([(0, -66), (70, -40), (116, 50), (136, 180)], step / 12)
        canvas.line(smooth([at, polar(at, 40, heading - 90)]), PLUM if step % 2 else CREAM, 22)
    head = (
        "M-20-64L-30-132Q4-116 12-70L44-128Q66-90 46-54C110-10 130 100 146 240H-20C0 180 4 130-10 92"
        "C-40 100-70 118-96 126C-140 134-166 90-146 58C-110 20-70-44-20-64Z"
    )
    canvas.path(head, CREAM)
    with canvas.layer(clip=head):
        for y in range(-30, 240, 36):
            canvas.path(taper([(160, y - 30), (80, y + 6), (10, y + 34)], (26, 17, 1)), PLUM)
        for step in range(5):
            x, y = -128 + step * 19, 26 - step * 21
            canvas.path(taper([(x, y), (x + 42, y + 28), (x + 62, y + 70)], (15, 9, 1)), PLUM)
        canvas.ellipse(-128, 94, 50, 52, "#584068")
    canvas.shade(head, "#8060a0", (10, 14), opacity=0.4)
    canvas.line("M-140 104Q-100 116-80 82M-19-108l12 34M42-104l-10 36", PLUM, 5)
    canvas.ellipse(-134, 72, 6, 9, PLUM)
    canvas.path("M-82-14Q-40-50 0-36Q30-40 52-62Q52 16-10 22Q-40 20-50 4Q-70 8-82-14Z", PINK, WALL, 4)
    canvas.path("M-34-6Q-12-30 14-12Q-6 12-34-6Z", CREAM)
    canvas.circle(-15, -7, 9, PLUM)
    canvas.circle(-18, -10, 2.6, CREAM)
    canvas.path("M-30 210H160L200 330H-90Z", BLUE)
    _ruff(canvas, (60, 185), 130, "#30b8b0")
    canvas.path("M-128 104L-216 92L-214 74L-126 94Z", WALL, PLUM, 1.5)
    canvas.line("M-214 83C-270 76-268 20-236 24C-212 30-224 58-240 48", "#ff8434", 13)


def _frog(canvas: Canvas) -> None:
    canvas.path("M-70 40H70L110 160H-110Z", PINK)
    _ruff(canvas, (0, 40), 124, CREAM)
    canvas.path("M-22-62L-32-112L-12-94L2-122L14-94L34-112L24-62Z", canvas.gold, UMBER, 1.5)
    head = "M-78-30C-96-96-24-106-20-62H20C24-106 96-96 78-30C122 20 70 62 0 62C-70 62-122 20-78-30Z"
    canvas.path(head, "#78c050")
    canvas.shade(head, "#186048", (10, 14))
    canvas.path("M-66 2Q0 22 66 2Q46 50 0 50Q-46 50-66 2Z", PLUM)
    canvas.path("M-24 46Q0 22 24 46Q0 54-24 46Z", "#ff7898")
    canvas.path("M0-48Q-50-96-98-72Q-88-16-40-26L0-34L40-26Q88-16 98-72Q50-96 0-48Z", BLUE, WALL, 2.5)
    for x in (-50, 50):
        canvas.circle(x, -54, 16, CREAM)
        canvas.circle(x + 5, -57, 8, PLUM)
        canvas.circle(x / 5, -12, 2.5, PLUM)


def _confetti(canvas: Canvas) -> None:
    for index in range(230):
        x, y = canvas.between(0, 800), canvas.between(0, 1200)
        if (40 < x < 760 and 290 < y < 860) or (y > 740 and index % 4 != 1):
            continue
        with canvas.layer(at=(x, y), rotate=canvas.between(0, 180)):
            if index % 16:
                canvas.rect(-5, -3, 11, 7, CONFETTI[index % 6], corner=index % 2 * 4)
            else:
                canvas.line("M0 0c20-16 24 12 10 8s14-26 24-8s-14 14-4 0s20-6 24 0", CONFETTI[index % 5], 3)
