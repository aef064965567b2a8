"""A door stands ajar in a wheat field, and the night pours out of it."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, smooth, taper

STRAW = "#ffe49a"
WHEAT = "#eab23e"
BRONZE = "#9a5a1c"
EARTH = "#55290f"
NIGHT = "#12144a"
STARLIGHT = "#a8c8ff"
RED = "#c63a2c"
CREAM = "#fff5dc"

FLOOD = (
    "M410 246V520C410 640 330 690 220 744C80 810 70 920 220 990C320 1040 300 1120 200 1210H760"
    "C780 1060 620 980 500 930C400 888 410 840 470 800Q530 764 540 720V246Z"
)
PLUME = (
    "M450 340C370 360 340 260 320 180C296 80 220 30 200-40H-40V300"
    "C40 280 100 320 160 380C230 450 340 430 450 500Z"
)


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _hills(canvas)
    _field(canvas, 560, 740)
    _doorway(canvas)
    _plume(canvas)
    _field(canvas, 760, 1240)
    _night(canvas)
    _owl(canvas)
    _door(canvas)
    for x in range(560, 730, 11):
        tone = mix(STRAW, WHEAT, canvas.between(0.3, 1))
        _ear(canvas, (x, canvas.between(770, 810) - (x - 560) * 0.2), 0.42, canvas.between(-4, 22), tone)
    with canvas.layer(at=(650, 972), scale=0.9, shadow=5):
        _hare(canvas)
    _foreground(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#74bcc4"), (0.26, "#d4e6cc"), (0.44, "#fff0bc")))
    canvas.glow(700, 120, 300, CREAM)
    canvas.circle(700, 120, 44, "#fffbe8")
    for x, y, scale in ((100, 490, 0.9), (730, 420, 0.9), (470, 120, 0.6)):
        with canvas.layer(at=(x, y), scale=scale):
            canvas.path(
                "M-150 0C-140-30-110-36-90-28C-90-80-20-96 4-54C34-74 74-56 76-28C110-36 140-20 150 0Z",
                canvas.gradient((0.3, "#fffdf0"), (1, CREAM, 0.2)),
            )
    brushes.far_bird(canvas, (730, 270), 0.5, 0, BRONZE)
    brushes.far_bird(canvas, (580, 110), 0.4, 10, BRONZE)


def _hills(canvas: Canvas) -> None:
    canvas.path("M0 500Q140 466 320 510T800 486V700H0Z", "#c8c48c")
    for x, height in ((70, 50), (90, 66), (108, 42), (716, 48), (734, 36)):
        canvas.path(f"M{x} 504q-18-14 0-{height}q18 {height - 14} 0 {height}Z", "#84986c")
    canvas.path("M150 500v-18l14-12l14 12h24v18Z", CREAM)
    canvas.path("M164 468h32l10 15h-28Z", "#c87850")
    canvas.path("M0 530Q200 490 420 530T800 514V1200H0Z", canvas.gradient("#fadc84", WHEAT, BRONZE))
    for x in range(-300, 1100, 50):
        canvas.line(f"M{x * 0.7 + 120} 540Q{x * 0.8 + 60} 560 {x - 40} 600", BRONZE, 1.2, opacity=0.25)


def _ear(canvas: Canvas, at: Point, scale: float, lean: float, colour: str) -> None:
    edge = mix(colour, EARTH, 0.45)
    with canvas.layer(at=at, scale=scale, rotate=lean):
        canvas.line("M0 0Q-4 90 14 220", mix(colour, BRONZE, 0.3), 3)
        grains = "".join(f"M0 {y}q-15-4-13-22q13 6 13 22q15-4 13-22q-13 6-13 22" for y in range(-60, 1, 12))
        awns = "".join(f"M-12 {y}l-11-34M12 {y}l11-34" for y in range(-80, -19, 12))
        canvas.line(awns, colour, 0.9)
        canvas.path(f"M0-66q-9-12 0-26q9 14 0 26{grains}", colour, edge, 1.1)


def _field(canvas: Canvas, top: float, bottom: float) -> None:
    y = top
    while y < bottom:
        near = (y - 530) / 670
        x = -20.0
        while x < 820:
            tone = mix(STRAW, "#c8822a", min(1, max(0, near * 0.7 + canvas.between(-0.25, 0.35))))
            at = (x, y + canvas.between(-26, 26) * (near + 0.2))
            _ear(canvas, at, 0.12 + near * 0.62, canvas.between(2, 24), tone)
            if canvas.random.random() < 0.04:
                canvas.ellipse(x, y - 6, 3 + near * 8, 2 + near * 6, RED)
            x += (11 + near * 22) * canvas.between(0.6, 1.4)
        y += 14 + near * 54


def _doorway(canvas: Canvas) -> None:
    frame = "M384 750V216H676V750Z"
    with canvas.layer(shadow=8):
        canvas.path(frame, canvas.gradient("#e4cca0", CREAM, to=(1, 0)), BRONZE, 1.5)
        canvas.path("M366 218V202L530 152L694 202V218Z", CREAM, BRONZE, 1.5)
    canvas.line("M366 204H694M420 196L530 164L640 196ZM396 750V232H664V750", BRONZE, 1.5, opacity=0.6)
    canvas.circle(530, 183, 9, canvas.gold, BRONZE, 1.2)
    canvas.rect(410, 246, 240, 504, NIGHT)


def _plume(canvas: Canvas) -> None:
    with canvas.layer(blur=22, opacity=0.8):
        canvas.path(PLUME, "#7c60c0", "#7c60c0", 40)
    with canvas.layer(blur=7):
        canvas.path(PLUME, canvas.gradient(NIGHT, "#2c2c8c", NIGHT, NIGHT, to=(1, 1)))
    with canvas.layer(clip=PLUME):
        canvas.glow(170, 220, 190, "#6a6ce0", opacity=0.6)
        brushes.starfield(canvas, (0, 0, 420, 520), 460)
    for strand in range(-4, 5):
        d = strand * 10
        current = [
            (450, 430 + d * 2.4),
            (320 + d, 350 + d * 1.6),
            (190 - d * 1.6, 220 + d * 2),
            (50 - d * 3, 90 + d * 3),
        ]
        canvas.line(smooth(current), STARLIGHT, 1.2, opacity=0.3, dash=f"{110 + d} 30 6 20")


def _owl(canvas: Canvas) -> None:
    with canvas.layer(at=(236, 290), rotate=-14, scale=1.1, shadow=4):
        for root, first, flip in (((-8, -4), -80, True), ((12, -2), -72, False)):
            with canvas.layer(at=root, flip=flip):
                for length, colour in ((1, CREAM), (0.6, "#f0cc8c")):
                    for feather in range(6, -1, -1):
                        with canvas.layer(
                            rotate=first + 28 + feather * 12, scale=length * (1 - feather * 0.075)
                        ):
                            canvas.path("M0 0Q50-24 104-8Q70 16 0 8Z", colour, BRONZE, 1)
        canvas.path("M-4 30L8 66Q26 66 36 52L18 24Z", "#f0cc8c", BRONZE, 1)
        canvas.path("M-22-10C-28 30 0 50 16 44C32 30 26 0 18-16Z", CREAM, BRONZE, 1)
        canvas.line("M-8 16H16M-2 26H18", BRONZE, 2.4, dash="0.1 8")
        canvas.circle(-4, -16, 24, "#e8b868", BRONZE, 1)
        canvas.path("M-6-26C-28-44-36-4-6 6C24-4 16-44-6-26Z", "#ffffff", BRONZE, 1)
        for x in (-15, 3):
            canvas.ellipse(x, -17, 3.6, 4.4, NIGHT)
        canvas.path("M-9-12H-3L-6-3Z", BRONZE)


def _night(canvas: Canvas) -> None:
    canvas.path(FLOOD, canvas.gradient(NIGHT, NIGHT, "#22247c", NIGHT))
    with canvas.layer(clip=FLOOD):
        for x, y, colour in ((470, 620, "#5a7ce0"), (260, 860, "#8c54c8"), (480, 1080, "#2c8cc0")):
            canvas.glow(x, y, 210, colour, opacity=0.65)
        for strand in range(-5, 6):
            d = strand * 10
            river = [(500 + d, 380), (462 + d, 600), (380 + d * 1.5, 750), (262 + d * 2.2, 870)]
            river += [(470 + d * 3, 1040), (470 + d * 4.6, 1220)]
            canvas.line(smooth(river), STARLIGHT, 1.3, opacity=0.35, dash=f"{120 + d} 30 6 20")
        brushes.starfield(canvas, (50, 100, 780, 1200), 900)
    for x, y, scale in ((456, 400, 2.6), (430, 640, 2), (110, 130, 2.2), (520, 1070, 2.8), (390, 1110, 1.7)):
        canvas.glow(x, y, scale * 20, STRAW, opacity=0.7)
        brushes.spark(canvas, (x, y), scale, CREAM)
    canvas.glow(270, 850, 130, STRAW, opacity=0.6)
    canvas.path("M250 780C190 820 214 906 284 902Q330 896 344 856C290 890 228 846 250 780Z", CREAM)
    canvas.line("M200 892C180 920 330 936 356 896M176 900C170 950 350 960 384 912", STARLIGHT, 2, opacity=0.7)
    for x, y, size in ((330, 610, 12), (290, 650, 8), (170, 720, 9)):
        canvas.path(
            f"M{x + size * 1.6} {y - size * 1.6}L{x + size} {y}a{size} {size} 0 1 1-{size}-{size}Z", NIGHT
        )
        brushes.spark(canvas, (x, y), size / 14)


def _door(canvas: Canvas) -> None:
    with canvas.layer(shadow=7):
        canvas.path("M650 246L514 222V796L650 750Z", canvas.gradient("#a82828", "#e05434", to=(1, 0)))
        canvas.path("M514 222L502 226V790L514 796Z", "#f0b498")
    for panel in (
        "M540 268L576 272V490L540 491Z",
        "M594 274L630 278V488L594 489Z",
        "M540 562L576 558V726L540 736Z",
        "M594 556L630 552V712L594 722Z",
    ):
        canvas.path(panel, "#8c2024", WHEAT, 2, opacity=0.75)
    canvas.line("M650 300v34M650 660v34", EARTH, 7)
    canvas.rect(521, 500, 16, 58, canvas.gold, corner=7)
    canvas.circle(532, 514, 13, canvas.gold, BRONZE)
    canvas.line("M529 540v8", EARTH, 4)
    vine = [(690, 760), (660, 660), (684, 560), (662, 450), (682, 350), (664, 270)]
    canvas.line(smooth(vine), "#4c6c34", 3)
    for step in range(20):
        at, heading = along(vine, step / 19)
        with canvas.layer(at=at, rotate=heading + (50 if step % 2 else -50)):
            canvas.path("M0 0Q8-16 28 0Q8 16 0 0Z", "#5c8040" if step % 3 else "#88a048")


def _hare(canvas: Canvas) -> None:
    canvas.glow(10, 0, 110, EARTH, squash=0.2)
    canvas.circle(78, -22, 17, CREAM)
    canvas.path("M-34-146C-36-190-24-222-6-236C4-206-6-170-22-142Z", "#5c3018")
    body = (
        "M60 0C92-30 70-98 10-108Q-4-114-10-134C14-150 42-190 42-218C10-206-16-172-28-148"
        "C-56-152-80-126-90-106C-88-90-62-88-48-86C-54-60-44-40-42-14Q-62-10-60 0Z"
    )
    canvas.path(body, "#84481f", EARTH, 1.5)
    canvas.shade(body, STRAW, (6, -5), blur=3, opacity=0.8)
    canvas.path("M-86-98Q-64-104-44-88C-30-70-34-54-43-40C-50-56-52-72-48-86Q-76-88-86-98Z", "#ecd8c4")
    canvas.path("M-16-146Q6-184 32-204Q20-168-16-146Z", "#e09a84")
    canvas.line("M40-70C0-76-10-36 12-14Q-14-14-16-2M-22-50Q-20-24-26-4", EARTH, 2.4)
    canvas.line("M10-94l10 4M28-86l10 6M30-54l8 8M46-50l6 10M26-36l6 8M-14-88l8 6", WHEAT, 1.6)
    canvas.circle(-55, -122, 7, NIGHT, CREAM, 2.4)
    canvas.circle(-57, -124, 2, CREAM)
    canvas.circle(-89, -106, 4, EARTH)
    canvas.line("M-78-100l-28 8M-76-98l-20 18", CREAM, 1.2)


def _foreground(canvas: Canvas) -> None:
    for step in range(2, 22):
        (x, y), _ = along([(110, 850), (140, 950), (240, 1020), (276, 1110)], step / 21)
        _ear(canvas, (x - 16, y + canvas.between(0, 30)), 0.6, canvas.between(4, 34), WHEAT)
    with canvas.layer(shadow=6):
        for x, y, lean in (
            (50, 900, 8),
            (104, 990, 16),
            (20, 1050, 4),
            (180, 1080, 26),
            (120, 1130, 8),
            (250, 1170, 30),
            (770, 1040, -8),
            (720, 1130, -16),
            (660, 1190, -22),
            (780, 1190, -4),
        ):
            _ear(canvas, (x, y), 1.45, lean, mix(STRAW, WHEAT, canvas.between(0, 0.8)))
        for x, y in ((76, 1090), (176, 1140), (738, 1126)):
            _poppy(canvas, (x, y))


def _poppy(canvas: Canvas, at: Point) -> None:
    with canvas.layer(at=at, rotate=canvas.between(-20, 20), squash=0.85):
        canvas.path(taper([(0, 0), (8, 70), (0, 150)], [4, 5]), "#4c6c34")
        for turn in (0, 180, 90, 270):
            with canvas.layer(rotate=turn):
                canvas.path(
                    "M0 0C-44-14-32-44-8-40Q0-46 10-40C34-42 42-14 0 0Z",
                    canvas.gradient("#f05c38", "#a82024"),
                    "#8c2024",
                    1,
                )
        canvas.circle(0, 0, 9, NIGHT)
        canvas.line(oval(0, 0, 13, 13), NIGHT, 3, dash="0.1 6")
