"""The buildings and creatures along the path. Each is drawn around its own origin."""

from generators.board.scenery import Scenery, flower, lantern, leaf, tuft, window
from generators.cards.brushes import spark
from generators.cards.canvas import mix
from generators.cards.geometry import oval, polar, polyline, taper

_SIDEWAYS = (1, 0)


def moon(canvas: Scenery) -> None:
    canvas.glow(20, 0, 380, "#8fc4ff", opacity=0.6)
    canvas.glow(-30, -8, 210, "#3a2090")
    crescent = (
        "M-78-146A165 165 0 1 1-140 88C-85 128-8 122 24 82Q34 68 33 58Q28 50 42 45Q26 40 34 33L36 22"
        "C20 22 4 16 12 4C24-12 42-26 44-46C48-100-4-150-78-146Z"
    )
    with canvas.layer(blur=14):
        canvas.path(crescent, "#ffcf70", "#ffcf70", 4, opacity=0.85)
    canvas.path(crescent, canvas.radial("#fffdea", "#fff0b4", "#f6c866", centre=(0.55, 0.45), radius=0.6))
    canvas.shade(crescent, "#d98a3a", (16, 8), blur=12)
    for x, y, size in (
        (60, -118, 11),
        (116, -66, 16),
        (140, -8, 8),
        (122, 62, 14),
        (66, 122, 11),
        (14, -142, 6),
    ):
        canvas.circle(x, y, size, "#e2a74e", opacity=0.42)
        canvas.line(f"M{x - size} {y}a{size} {size} 0 0 0 {size * 1.6} {size * 0.8}", "#fffbe6", opacity=0.8)
    canvas.glow(84, 14, 38, "#ff7f78", opacity=0.7)
    canvas.line("M56-32q20 20 44 0M66-25l-3 9M78-22v10M90-25l4 9", "#74401f", 3.2)
    canvas.line("M56-58q22-14 44 0M30 14q8-6 12 2", "#c58c40", 3)
    canvas.line("M40 45Q58 50 70 36M66 32q6 1 8 7", "#b04a3a", 3.4)
    canvas.line("M-74-146V-92", "#f7d583")
    with canvas.layer(at=(-74, -56), scale=0.85):
        _carrot(canvas)


def sun(canvas: Scenery) -> None:
    canvas.glow(50, -10, 460, "#fff6c8")
    with canvas.layer(at=(70, -10)):
        for degrees in range(0, 360, 15):
            reach = 150 if degrees % 30 else 182
            ray = [
                polar((0, 0), 100, degrees),
                polar((0, 0), 135, degrees + 3),
                polar((0, 0), reach, degrees),
            ]
            canvas.path(taper(ray, [30, 16, 1]), "#ffd45c" if degrees % 30 else "#ffb43c")
        canvas.circle(0, 0, 112, canvas.radial("#fffbd8", "#ffe680", "#ffc040", radius=0.55), "#f0a030")
        for side in (-1, 1):
            canvas.glow(side * 62, 24, 36, "#ff7f68", opacity=0.75)
            canvas.line(f"M{side * 22} -12q{side * 20} -24 {side * 40} 0", "#74401f", 4.5)
            canvas.line(f"M{side * 24} -46q{side * 20} -14 {side * 40} 0", "#d8963c", 3.4)
        canvas.line("M-9 16q9 9 18 0", "#d8963c", 3.4)
        canvas.path("M-34 40Q0 54 34 40Q24 76 0 76Q-24 76-34 40Z", "#b04a3a")
        canvas.ellipse(0, 68, 15, 7, "#ff9488")
    canvas.line("M-10-110Q-70-170-140-140V-92", "#8a5a2c", 3)
    with canvas.layer(at=(-140, -56), scale=0.85):
        _carrot(canvas)


def _carrot(canvas: Scenery) -> None:
    canvas.lamplight(0, 40, 190, "#ff7a60")
    canvas.glow(0, 40, 120, "#ffe090")
    for degrees in range(0, 360, 20):
        ray = [polar((0, 38), 50, degrees), polar((0, 38), 104 if degrees % 40 else 82, degrees)]
        canvas.path(taper(ray, [4, 0.4]), "#fff6cf", opacity=0.6)
    for degrees, size in ((-44, 1.05), (44, 1.05), (-20, 1.3), (20, 1.3), (0, 1.4)):
        leaf(canvas, (0, 3), size, degrees, mix("#86dc6a", "#2a9060", abs(degrees) / 50))
    root = "M0-2C34-4 31 26 20 54Q8 88 0 108Q-10 84-20 54C-31 26-34-4 0-2Z"
    canvas.path(root, canvas.gradient("#e8741c", "#ffb834", "#fff0a0", to=_SIDEWAYS), "#a84a14", 1.6)
    canvas.line("M-26 20q10 4 20 2M24 36q-8 4-17 2M-19 52q8 3 15 1M12 70q-5 2-10 1", "#b85414")
    for at in ((-54, -4), (52, -22), (-38, 88), (46, 92)):
        spark(canvas, at, 1.2, "#ffffff")


def tower(canvas: Scenery) -> None:
    wall = "M-38 0L-29-128H29L38 0Z"
    canvas.path(wall, canvas.gradient("#9c8cb4", "#eddcd8", "#fff0d6", to=_SIDEWAYS))
    with canvas.layer(clip=wall):
        for y in (-6, -52, -98):
            canvas.path(f"M-45 {y}l90-24v-20l-90 24Z", canvas.gradient("#7a2a5c", "#e2585a", to=_SIDEWAYS))
    canvas.path("M-36-134a36 40 0 0 1 72 0Z", canvas.gradient("#1d5a80", "#6fe0d0", to=_SIDEWAYS))
    canvas.line("M0-174Q-20-160-19-134M0-174Q20-160 19-134M0-174v-14", "#f7d583", 1.5)
    with canvas.layer(at=(12, -156), rotate=-22):
        canvas.path("M0-5L42-8V-10H62V10H42V8L0 5Z", canvas.gold, "#7a4514", 1)
        canvas.ellipse(62, 0, 3, 9, "#d9f6ff")
    canvas.rect(-42, -136, 84, 9, "#4a2c5c", corner=3)
    spark(canvas, (0, -194), 1.1)
    window(canvas, 0, -98, 16, 24)
    window(canvas, 0, -50, 18, 26)


def bridge(canvas: Scenery) -> None:
    for x in (-84, 84):
        canvas.line(f"M{x} -40V-200", canvas.either("#2c1c3e", "#6c4636"), 4.5)
        canvas.circle(x, -202, 5, canvas.gold)
    canvas.line("M-84-198Q0-168 84-198", "#2c1c3e", 1.6)
    for index, at in enumerate(((-60, -179), (-20, -172), (20, -172), (60, -179))):
        lantern(canvas, *at, "#ff8f8f" if index % 2 else "#ffbd55")
    with canvas.layer(scale=1.06, squash=1.22):
        wall = "M-128 14V-22Q0-104 128-22V14H60C56-50-56-50-60 14Z"
        canvas.path("M-60 12C-56-50 56-50 60 12Q0-6-60 12Z", canvas.either("#142456", "#2c6494"))
        canvas.path(wall, canvas.gradient("#dcc4c4", canvas.either("#75689c", "#b09c9c")), "#3a2c5c", 1.5)
        with canvas.layer(clip=wall):
            for row in range(7):
                for x in range(-140 + row % 2 * 13, 140, 27):
                    colour = canvas.pick("#f0dcd0", "#8c7aa4", "#c4aabc")
                    canvas.rect(x, -76 + row * 13, 25, 11, colour, corner=4, opacity=0.55)
        canvas.line("M-66 12C-61-58 61-58 66 12", "#4a3c70", 16)
        canvas.line("M-66 12C-61-58 61-58 66 12", "#f0dcc8", 12, dash="2 13")


def windmill(canvas: Scenery) -> None:
    canvas.glow(0, 0, 110, "#082028", opacity=0.6, squash=0.2)
    canvas.path(
        "M-56 0Q0 12 56 0L34-140H-34Z", canvas.gradient("#9f8fb8", "#e9d4cc", "#fff0d0", to=_SIDEWAYS)
    )
    for _ in range(22):
        canvas.rect(
            canvas.between(-36, 24), canvas.between(-120, -6), 12, 5, "#7f6494", corner=2, opacity=0.28
        )
    roof = "M-46-136Q-36-178 0-196Q36-178 46-136Q0-126-46-136Z"
    canvas.path(roof, canvas.gradient("#6c2450", "#e8604e", to=_SIDEWAYS))
    window(canvas, 0, -18, 26, 42)
    window(canvas, 4, -76, 16, 22)
    for degrees in range(38, 360, 90):
        with canvas.layer(at=(4, -146), rotate=degrees):
            canvas.path("M2-26H30L36-122H2Z", canvas.gradient("#fff3da", "#e3b9c0"), "#5a3446", 1.8)
            canvas.line("".join(f"M2 {-up}H33" for up in range(42, 120, 16)) + "M17-26L19-122", "#7a4a56", 1)
            canvas.line("M0 0V-128", "#4a2a3c", 5)
    canvas.circle(4, -146, 9, canvas.gold, "#4a2a3c")


def burrow(canvas: Scenery) -> None:
    mound, green = "M-150 24C-110-10-96-128 0-130C92-128 112-16 160 22Z", canvas.green
    canvas.path(
        mound, canvas.gradient((0, green("#58ac80")), (0.6, green("#246c60")), (1, green("#1c5a54"), 0))
    )
    for _ in range(90):
        at = polar((0, -22), canvas.between(64, 104), canvas.between(190, 350))
        tuft(canvas, *at, canvas.between(8, 15), canvas.pick("#6cbc88", "#2a7c68", "#3f9a72"), 2)
    canvas.rect(52, -138, 15, 36, canvas.gradient("#7a3446", "#d8745a", to=_SIDEWAYS))
    canvas.rect(48, -143, 23, 7, "#4a2440", corner=2)
    for x in (-84, 84):
        window(canvas, x, -34, 17, 22)
    canvas.lamplight(0, -30, 130)
    canvas.circle(0, -42, 58, "#5c5078")
    for degrees in range(140, 405, 22):
        with canvas.layer(at=polar((0, -42), 52, degrees), rotate=degrees):
            canvas.rect(-9, -9, 18, 18, canvas.pick("#c9b4bc", "#a898b4", "#dcc8c0"), corner=5)
    canvas.circle(0, -42, 43, canvas.gradient("#ee7a4c", "#a8323e"), "#47203a")
    canvas.line("M-24-76v68M-8-84v82M8-84v82M24-76v68", "#7a2436", 1.3, opacity=0.7)
    canvas.circle(0, -54, 14, canvas.radial("#fffbe0", "#ffb040"), "#47203a", 3)
    canvas.line("M0-68v28M-14-54h28", "#47203a")
    canvas.circle(28, -34, 4, canvas.gold)
    for degrees in range(185, 360, 9):
        colour = green(canvas.pick("#3f9a72", "#6cc488", "#1f6a5c"))
        leaf(canvas, polar((0, -42), 65, degrees), 0.5, degrees + canvas.between(40, 140), colour)
    for degrees in (200, 232, 275, 310, 342):
        flower(canvas, *polar((0, -42), 70, degrees), 7, "#ffc9dc")


def teapot(canvas: Scenery) -> None:
    canvas.glow(0, 0, 120, "#082028", opacity=0.6, squash=0.2)
    for puff in range(6):
        canvas.glow(
            -100 + puff * puff * 2.2, -130 - puff * 17, 14 + puff * 3, "#f4f0ff", opacity=0.4 - puff / 20
        )
    canvas.line("M62-104C118-122 116-40 64-38", "#d4d0ec", 12)
    spout = taper([(-56, -44), (-84, -62), (-92, -96), (-106, -110)], [30, 20, 14, 12])
    canvas.path(spout, canvas.gradient("#fff4e4", "#a49ccc"))
    pot = "M-46 0C-92-30-84-118-36-128H36C84-118 92-30 46 0Z"
    canvas.path(pot, canvas.radial("#fffaec", "#e9dfe8", "#8f86bc", centre=(0.62, 0.3), radius=0.8))
    with canvas.layer(clip=pot):
        canvas.line("M-80-114Q0-96 80-114M-80-14Q0 2 80-14", "#3558b4", 8)
        canvas.line("M-80-102Q0-84 80-102", "#3558b4", 4, dash="0 9")
    canvas.path("M-44-126Q0-176 44-126Q0-118-44-126Z", canvas.gradient("#28409a", "#6c96e4", to=_SIDEWAYS))
    canvas.circle(0, -156, 8, canvas.gold)
    window(canvas, 0, -28, 32, 54)
    for x in (-45, 45):
        window(canvas, x, -62, 17, 24)
        flower(canvas, x, -32, 8, "#3558b4")


def sheep(canvas: Scenery) -> None:
    canvas.glow(0, 10, 26, "#0a1a30", opacity=0.6, squash=0.25)
    canvas.line("M-9 2v9M9 2v9", "#241a3c", 3)
    for degrees in range(0, 360, 40):
        x, y = polar((0, 0), 1, degrees)
        canvas.circle(x * 13, y * 7 - 5, 7, "#f8f4fc" if y < 0.3 else "#c9c4e4")
    canvas.ellipse(0, -6, 13, 8, "#f8f4fc")
    canvas.path(oval(19, -3, 6, 7.5) + oval(13, -8, 4.5, 2), "#35284e")
    canvas.circle(18, -11, 4, "#ffffff")


def snail(canvas: Scenery) -> None:
    canvas.path(taper([(-34, 0), (0, -3), (24, -5), (33, -28)], [4, 14, 14, 13]), "#f3dcb0")
    canvas.line("M31-32l-3-14M36-32l5-13", "#f3dcb0")
    canvas.line("M28-47h.1M41-46h.1", "#21153a", 5)
    canvas.circle(-4, -24, 21, canvas.radial("#ffc070", "#c04a48", centre=(0.65, 0.3), radius=0.8))
    canvas.line(polyline([polar((-4, -24), turn / 48, turn) for turn in range(0, 900, 15)]), "#6c2438", 1.8)


def boat(canvas: Scenery) -> None:
    canvas.path("M-26 0h52l-10 11h-33Z", canvas.either("#43285a", "#b8483c"))
    canvas.path("M0-3V-52Q22-26 24-3Z", "#fff8e6")
    canvas.path("M-4-3V-42Q-14-20-22-3Z", "#e9a0b4")
    canvas.line("M-22 16h40M-12 22h22", "#43508a", opacity=0.6)


def fence(canvas: Scenery) -> None:
    canvas.line("M-8-30Q70 4 190 2M-8-16Q70 18 190 16", canvas.either("#6c5a80", "#c9b49c"), 4)
    paint = canvas.gradient(
        canvas.either("#6c5a90", "#d8c8b4"), canvas.either("#d9c8d8", "#fffaf0"), to=_SIDEWAYS
    )
    for post, y in enumerate((0, 10, 19, 26, 31, 34, 35)):
        canvas.path(f"M{post * 30 - 4} {y}v-40l4-6l4 6v40Z", paint)
