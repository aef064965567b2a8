"""An old man on a rooftop reels in the moon while cats wait in a row for their supper."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, polyline, smooth, taper

NIGHT = "#0b1440"
MIST = "#5f9fc4"
MOONLIGHT = "#fff1bd"
OILSKIN = "#f0ae35"
RED = "#d24a3c"
SKIN = "#efb28c"
INK = "#1c1634"
MOON = (566, 268)


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _moon(canvas)
    _clouds(canvas)
    _town(canvas)
    _roof(canvas)
    _fisherman(canvas)
    _near_roof(canvas)
    _queue(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, NIGHT), (0.35, "#16307a"), (0.6, "#2c68a8"), (0.75, "#8cc6d4")))
    canvas.glow(*MOON, 470, "#5aa4e0", opacity=0.65)
    brushes.starfield(canvas, (20, 20, 780, 640), 220)
    for ring in range(11):
        dash = f"{canvas.between(90, 240):.0f} 22 3 14 40 30"
        ripple = oval(*MOON, 212 + ring * (16 + ring * 1.7), 212 + ring * (16 + ring * 1.7))
        canvas.line(ripple, "#a9d8f5", 2.4 - ring * 0.1, opacity=0.45 - ring * 0.035, dash=dash)
    for x, y, scale, turn in ((140, 150, 1, 200), (215, 112, 0.7, 190), (96, 232, 0.75, 170)):
        with canvas.layer(at=(x, y), scale=scale, rotate=turn):
            fish = "M40 0L16-15L-12-12L-30 0L-48-15L-43 0L-48 15L-30 0L-12 12L16 15Z"
            canvas.path(fish, "#8fc4f0", "#8fc4f0", 1.3, opacity=0.3)
            for star in ((40, 0), (16, -15), (-12, 12), (-30, 0), (-48, -15), (-48, 15), (20, 3)):
                brushes.spark(canvas, star, 0.55)


def _moon(canvas: Canvas) -> None:
    crescent = (
        "M-92-166C30-226 178-138 182-4C186 140 20 232-128 146C-70 160-10 146 14 112C24 98 14 90 22 82"
        "C10 78 8 68 18 66C40 68 44 46 20 46C8 46 12 38 24 30C6 32-22 28-18 14C-10-2 26-20 34-44"
        "C38-110-20-166-92-166Z"
    )
    canvas.glow(620, 270, 300, "#ffe9a0", opacity=0.55)
    with canvas.layer(at=MOON):
        canvas.path(crescent, canvas.radial("#fffbe2", "#ffe9a4", "#f3c468", radius=0.7), MOONLIGHT)
        canvas.shade(crescent, "#cf8a42", (16, 12), blur=13, opacity=0.6)
        for x, y, size in ((138, -52, 15), (86, -120, 13), (44, -146, 7), (142, 62, 11), (72, 128, 14)):
            canvas.circle(x, y, size, "#e6b660", opacity=0.55)
            canvas.line(f"M{x - size} {y}a{size} {size} 0 0 0 {size * 1.6} {size * 0.8}", "#fffbe2", 2)
        canvas.glow(88, 30, 48, "#f08a6a", opacity=0.75)
        canvas.path("M50-26C52-58 88-60 100-30C88-8 60-8 50-26Z", "#ffffff", "#8a5630", 3)
        canvas.circle(65, -27, 11.5, "#24428c")
        canvas.circle(64, -26, 6, INK)
        canvas.circle(61, -32, 3.2, "#ffffff")
        canvas.path(taper([(48, -76), (70, -82), (106, -58)], [4, 9, 2]), "#a86c34")
        canvas.line("M8 20q14-12 22 2M40 36q22 18 6 44M62-4q18 4 32-8", "#b9783e", 2.5)
        canvas.line("M-22 66L8 76C42 90 56 56 36 50l3 11", "#3a4670", 5)
        canvas.circle(-27, 65, 5.5, stroke="#dfe8f5", width=3)
        for degrees in range(-70, 130, 14):
            place = polar((0, 0), canvas.between(200, 236), degrees)
            with canvas.layer(at=place, rotate=degrees, scale=canvas.between(0.5, 1.1)):
                canvas.path("M-16 0Q12-12 13 0Q12 12-16 0Z", MOONLIGHT, opacity=0.85)


def _clouds(canvas: Canvas) -> None:
    cloud = (
        "M-190 20Q-160-8-120-4C-116-40-70-48-48-28C-34-72 36-70 48-28C74-46 112-32 114-6Q170-10 200 20"
        "Q0 130-190 20Z"
    )
    for x, y, size in ((730, 590, 1.1), (520, 650, 1), (270, 690, 1.2), (20, 660, 1), (700, 690, 1.2)):
        with canvas.layer(at=(x, y), scale=size):
            canvas.path(cloud, canvas.radial((0, "#c9e2ea", 0.85), (1, MIST, 0), centre=(0.5, 0), radius=0.8))
            canvas.line("M-28-12c-4-38 54-42 56-12c0 16-24 16-22 4", MOONLIGHT, 1.5, opacity=0.5)


def _town(canvas: Canvas) -> None:
    canvas.path("M0 760Q200 690 420 750T800 700V1200H0Z", "#5795bd")
    for level, size, depth in ((770, 0.45, 0.14), (830, 0.7, 0.3), (915, 1, 0.46)):
        x = -20.0
        while x < 830:
            with canvas.layer(at=(x, level + canvas.between(-34, 22)), scale=size):
                _house(canvas, mix(MIST, "#14246a", depth + canvas.between(-0.06, 0.08)))
            x += size * canvas.between(62, 80)
        if size < 0.5:
            _belfry(canvas)
        canvas.rect(0, level, 800, 400, canvas.gradient((0, MIST, 0), (0.35, "#86bdd6", 0.85)))


def _belfry(canvas: Canvas) -> None:
    canvas.path("M640 900V670H634Q620 640 650 622L664 560L678 622Q708 640 694 670H688V900Z", "#24407f")
    canvas.line("M664 562V538m-8 9h16", canvas.gold, 2.5)
    canvas.circle(664, 698, 14, "#ffe29a")
    canvas.line("M664 688v10l6 4", NIGHT, 2)


def _house(canvas: Canvas, wall: str) -> None:
    canvas.rect(-36, 0, 72, 260, wall)
    canvas.rect(14, -48, 11, 40, mix(wall, NIGHT, 0.3))
    roof = canvas.random.choice(("M-43 4Q-14-24 0-66Q14-24 43 4Z", "M-43 4L-24-38H24L43 4Z"))
    canvas.path(roof, mix(wall, NIGHT, 0.35), mix(wall, MOONLIGHT, 0.3), 1.2)
    for x in (-20, 8):
        for y in (18, 52, 86):
            lit = canvas.random.random() < 0.5
            canvas.rect(x, y, 12, 19, "#ffd782" if lit else mix(wall, NIGHT, 0.3), corner=4)


def _tiles(canvas: Canvas, outline: str, top: float, size: float, colour: str) -> None:
    canvas.path(outline, colour)
    with canvas.layer(clip=outline):
        for row in reversed(range(9)):
            for column in range(int(860 / size)):
                x, y = (column - row % 2 / 2) * size, top + row * size * 0.62
                tile = f"M{x} {y - size / 2}v{size / 2}a{size / 2} {size / 2} 0 0 0 {size} 0v{-size / 2}Z"
                tone = mix(colour, NIGHT, row * 0.07 + canvas.between(0, 0.25))
                canvas.path(tile, tone, mix(tone, "#b8d8f5", 0.3), 1.4)


def _roof(canvas: Canvas) -> None:
    canvas.path("M0 900H452V1200H0Z", canvas.gradient("#1b2a66", "#4c78ac", "#5a8cba"))
    canvas.line(
        "M20 910V1120M186 910V1120M320 910V1120M446 910V1120M186 1010L320 910L446 1010",
        "#22306e",
        9,
        opacity=0.5,
    )
    canvas.glow(90, 958, 100, "#ffc860", opacity=0.7)
    canvas.path("M58 926h66v62H58Z", "#ffd782", NIGHT, 5)
    canvas.path("M60 928h22q0 30-22 44ZM122 928h-22q0 30 22 44Z", RED)
    canvas.line("M91 926v62M52 990h78", NIGHT, 4)
    with canvas.layer(shadow=8):
        _tiles(canvas, "M-10 806H420Q436 870 482 916H-10Z", 812, 30, "#31438f")
        canvas.line("M0 808H420Q436 870 482 916", "#9dbbe6", 7)
        chimney = "M368 832V690H436V846L402 812Z"
        canvas.path(chimney, canvas.gradient("#552c50", "#b86a5e", to=(1, 0)))
        for row in range(8):
            joints = f"M369 {704 + row * 15}h66M{384 + row % 2 * 16} {704 + row * 15}v-14m28 0v14"
            canvas.line(joints, "#331c44", 1.5, opacity=0.6)
        canvas.path("M388 678l4-36h22l4 36Z", "#c97c5c")
        canvas.rect(360, 674, 84, 17, "#d9b9a4", corner=4)
    canvas.path(
        taper([(403, 638), (420, 606), (470, 598), (510, 566), (580, 572)], [8, 22, 12, 1]),
        "#cfe6f7",
        opacity=0.3,
    )
    canvas.glow(88, 748, 90, "#ffd76e", opacity=0.9)
    for x, y, turn in ((70, 748, 0), (106, 746, 20), (88, 734, 40), (136, 796, 10)):
        star = polyline([polar((x, y), 7 if i % 2 else 16, turn + i * 36) for i in range(10)], closed=True)
        canvas.path(star, "#fff3b8", "#e9a93c", 1.5)
    canvas.path("M56 754H120L112 805H64Z", canvas.gradient("#3f5688", "#b4cde2", to=(1, 0)), "#d8e8f5")
    canvas.line("M58 760Q88 806 118 760", INK, 2.5)


def _fisherman(canvas: Canvas) -> None:
    with canvas.layer(shadow=5):
        _legs(canvas)
        canvas.path(taper([(165, 556), (218, 560), (268, 530)], [48, 38, 30]), "#cf8a28")
        _coat(canvas)
        _rod(canvas)
        _fist(canvas, (282, 520), -24)
        sleeve = taper([(142, 568), (160, 612), (184, 630), (236, 618)], [52, 44, 38, 32])
        canvas.path(sleeve, OILSKIN, "#9c5c22", 1.8)
        canvas.shade(sleeve, "#9c4c22", (-5, 11), blur=5)
        canvas.line("M176 612q-4 12-14 16M186 614q2 10-4 18M228 604l7 30", "#9c5c22", 2)
        _fist(canvas, (256, 613), -12)
        with canvas.layer(at=(146, 488), rotate=-20, scale=1.12):
            _head(canvas)


def _legs(canvas: Canvas) -> None:
    canvas.path(taper([(196, 682), (246, 722), (240, 742), (216, 772)], [58, 44, 32]), "#182352")
    boot = "M-19-52H19L16-18C30-16 46-12 46 0H-20Z"
    leg = taper([(200, 672), (274, 686), (322, 720)], [62, 44, 34])
    canvas.path(leg, "#1a2250")
    canvas.shade(leg, "#a8c8f0", (3, -5), blur=2)
    for at, turn in (((204, 802), 8), ((365, 746), -72)):
        with canvas.layer(at=at, rotate=turn):
            canvas.path(boot, canvas.gradient("#8c2836", RED, to=(1, 0)))
            canvas.line("M-20 0H46M-19-50H19", "#f2dcc0", 5)


def _coat(canvas: Canvas) -> None:
    coat = (
        "M118 540C96 570 104 620 112 650C108 676 92 694 70 704C110 732 160 730 196 712"
        "C222 700 240 680 246 656C240 610 206 560 172 528Z"
    )
    canvas.path(coat, OILSKIN)
    canvas.shade(coat, "#8c3f2a", (-24, 12), blur=12, opacity=0.7)
    canvas.line("M134 660Q128 694 108 712M156 672Q152 700 142 720M222 646Q216 680 190 712", "#9c5c22", 2)
    canvas.path("M170 662l32-8l2 26l-28 9Z", "#3f8c94")
    canvas.line("M170 662l32-8l2 26l-28 9Z", MOONLIGHT, 1.5, dash="3 5")
    for points in (
        [(130, 540), (90, 536), (66, 556), (42, 552)],
        [(130, 544), (96, 566), (80, 596), (54, 606)],
    ):
        canvas.path(taper(points, [20, 17, 22]), RED)
        canvas.line(smooth(points), "#f7e3c4", 4, dash="2 11")


def _rod(canvas: Canvas) -> None:
    rod = [(244, 664), (282, 520), (296, 440), (316, 370), (350, 322), (404, 308)]
    canvas.path(taper(rod, [12, 10, 7, 3.5]), "#e9c88e", "#6a4028", 1.2)
    for step in range(1, 10):
        place, heading = along(rod, step / 10)
        canvas.line(polyline([polar(place, 4, heading + 90), polar(place, 4, heading - 90)]), RED, 3)
    canvas.line("M284 596L304 444L322 376L354 328L404 308L536 333", "#ffffff", 2)
    canvas.circle(470, 320, 10, "#fff6e4")
    canvas.path("M472 310a10 10 0 0 0-4 20Z", RED)
    canvas.circle(274, 606, 23, canvas.gold, "#6a4028")
    canvas.circle(274, 606, 14, stroke="#6a4028", width=1.5)


def _fist(canvas: Canvas, at: Point, turn: float) -> None:
    with canvas.layer(at=at, rotate=turn):
        hand = "M-18-10C-10-14-6-22 6-20Q14-18 9-12Q20-10 16-3Q21 2 15 6Q18 13 9 15C-2 18-10 12-18 10Z"
        canvas.path(hand, SKIN, "#a05c48", 1.5)
        canvas.line("M9-12H-2M16-3H3M15 6H3", "#a05c48", 1.5)


def _head(canvas: Canvas) -> None:
    canvas.path("M-30-20C-50-10-52 8-58 16Q-46 16-42 12Q-42 26-50 32Q-24 34-10 14Z", "#dfe4f2")
    face = "M-30-26H30Q36-14 33-7C44 0 54 8 48 15Q42 19 34 17L20 44H-18Q-36 10-30-26Z"
    canvas.path(face, SKIN)
    canvas.shade(face, "#9c5460", (-10, -6), blur=6)
    canvas.glow(10, 10, 17, RED, opacity=0.6)
    canvas.glow(43, 10, 11, RED, opacity=0.6)
    beard = (
        "M-20 0C-12 22 8 26 32 18C52 30 58 56 48 76C44 88 48 96 56 102C34 104 24 96 18 88Q16 96 20 102"
        "C-2 92-8 76-10 68Q-14 72-14 78C-30 54-30 24-20 0Z"
    )
    canvas.path(beard, "#fbf7ee")
    canvas.shade(beard, "#7f8cc4", (-10, 5), blur=6, opacity=0.7)
    canvas.line("M-12 32q0 18 10 32M4 44q0 24 14 38M24 52q-2 22 12 40M40 48q4 12-2 26", "#a5aed2", 1.4)
    canvas.path("M14 28Q30 32 42 27Q38 46 26 43Q17 40 14 28Z", "#7a2838")
    canvas.path("M36 16C20 12 14 26-2 22C6 36 28 34 37 26Q48 32 54 22Q44 22 36 16Z", "#ffffff", "#a5aed2", 1)
    canvas.path(oval(-22, 2, 7, 10), SKIN, "#a05c48", 1.4)
    canvas.path("M10-5Q18-15 27-7Q20 0 10-5Z", "#ffffff", INK, 1.4)
    canvas.circle(22, -7, 3.8, INK)
    canvas.line("M6-5l-7-2m7 5l-6 3M12 2q7 3 13 0", "#a05c48", 1.2)
    canvas.path(taper([(2, -12), (15, -21), (32, -22)], [3, 9, 5]), "#ffffff")
    canvas.path("M-38-22C-48-66 14-82 32-32Z", RED)
    canvas.line("M-26-30q-4-16 4-28M-10-32q-4-16-2-30M6-34q-2-16-10-28M20-36q-4-14-14-22", "#932c34", 1.6)
    canvas.line("M-36-20Q-6-39 28-36", "#ee7658", 13)
    canvas.circle(-22, -66, 10, "#f7e3c4")


def _near_roof(canvas: Canvas) -> None:
    with canvas.layer(at=(0, 1122), rotate=-4, shadow=9):
        _tiles(canvas, "M-20 0H830V170H-20Z", 14, 56, "#26306e")
        for x in range(-20, 830, 64):
            canvas.rect(x, -8, 66, 24, canvas.gradient("#a9c0e6", "#3c4a92", "#1c2358"), corner=8)


def _queue(canvas: Canvas) -> None:
    cats = (
        (128, 0.66, "#f4eee6", "#d8c8c8", -6),
        (246, 0.98, "#e58a3c", "#a84e26", -20),
        (382, 0.88, "#b9b4c8", "#5e5a80", -10),
        (516, 1.1, "#1d1a36", "#1d1a36", -24),
        (690, 1.0, "#f4e2c4", "#c98448", -14),
    )
    for index, (x, size, fur, stripe, tilt) in enumerate(cats):
        with canvas.layer(at=(x, 1118 - x * 0.07), scale=size, flip=index == 4, shadow=5):
            _cat_body(canvas, fur, stripe, fork=index in (1, 4))
            with canvas.layer(at=(12, -142), rotate=tilt):
                _cat_head(canvas, fur, stripe)


def _cat_body(canvas: Canvas, fur: str, stripe: str, *, fork: bool) -> None:
    tail = [(-36, -10), (-60, 10), (-56, 44), (-30, 56), (-20, 40)]
    canvas.path(taper(tail, [18, 15, 11]), fur, mix(fur, MIST, 0.5), 1.5)
    body = "M-14-128C-20-98-56-80-54-32Q-54 2-24 2H42Q50-8 36-14C36-44 52-80 38-124Z"
    canvas.path(body, fur)
    canvas.shade(body, NIGHT, (-16, 6), opacity=0.45)
    canvas.shade(body, MOONLIGHT, (4, -2), blur=1.5, opacity=0.8)
    for x, y in ((-24, -100), (-37, -82), (-47, -63)):
        canvas.path(f"M{x} {y}q16 0 25 14q-14-6-30-5Z", stripe)
    crease = mix(fur, "#5a5490", 0.6)
    canvas.line("M-32-46C-8-56 6-30-6-12Q10-12 8 0M14-58Q20-30 18 0M30-6v7m7-7v7", crease, 2)
    canvas.path("M-14-118Q14-104 42-118Q46-84 26-64Q-2-82-14-118Z", "#fffaf0")
    canvas.line("M-5-106Q6-86 25-74Q38-88 37-106", RED, 3, dash="4 5")
    canvas.path("M-12-116l-18-10l3 13l-7 11Z", "#fffaf0")
    if fork:
        canvas.line("M62-58L70-124M63-146l-2 16q8 12 17 2l2-16M72-146l-2 20", "#fff4d0", 3.5)
        canvas.path(taper([(36, -66), (52, -64), (64, -82)], [19, 15, 17]), fur, crease, 1.2)


def _cat_head(canvas: Canvas, fur: str, stripe: str) -> None:
    head = (
        "M-36-8Q-44-34-38-56Q-20-48-10-33Q4-36 14-32Q24-48 38-52Q42-30 37-12Q44 2 46 12L40 13L42 20"
        "Q6 46-36 22L-33 16L-44 13Z"
    )
    canvas.path(head, fur, mix(fur, MOONLIGHT, 0.45), 1.6)
    canvas.path("M-32-22L-33-45L-18-31ZM22-29L33-42L33-21Z", "#e59a9c")
    canvas.line("M-4-30l2 10M4-31l1 12M11-29v9M-38 5l11 2", stripe, 3)
    canvas.ellipse(12, 15, 17, 11, mix(fur, "#ffffff", 0.7))
    for x in (-9, 25):
        canvas.path(f"M{x - 11} -3q8-17 21-3q-6 16-21 3Z", "#f2ee8c", INK, 1.5)
        canvas.ellipse(x + 2, -7, 4.5, 5.5, INK)
        canvas.circle(x + 4, -9, 1.8, "#ffffff")
    canvas.path("M7 6h11l-5 6Z", "#d86a78")
    canvas.line("M3 17q7 4 10-5q3 8 9 4", INK, 1.5)
    canvas.line("M-4 13l-42-5M-4 17l-40 8M28 11l32-9M28 15l33 3", "#fffaf0", 1.1)
