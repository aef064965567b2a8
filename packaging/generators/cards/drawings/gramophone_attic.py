"""A gramophone blooms in an empty attic, and two dancers made of dust turn in a sunbeam."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, polyline, smooth, taper

DARK = "#341828"
BEAM = "#4e2634"
PEACH = "#ffb48a"
CORAL = "#e8705a"
DUST = "#fff0d4"
LEAF = "#6c8a62"
WINDOW = (270, 215)

GOWN = (
    "M-62-322C-50-312-30-312-18-320C-6-300-12-274-22-250C10-220 30-150 44-70Q52-30 30-12C-10 10-50-26-90-8"
    "C-130 8-160-36-196-34C-226-36-236-70-250-96C-170-96-100-170-58-248C-60-276-78-300-74-318Z"
)
HER_HEAD = (
    "M-58-318Q-56-334-64-346C-84-346-94-362-92-376C-114-372-116-404-94-404Q-86-404-84-398"
    "C-66-412-46-402-42-386L-33-377L-38-372L-35-367L-38-364Q-32-352-46-346Q-42-330-30-316Z"
)
TAILCOAT = (
    "M22-342L52-352C76-346 84-330 80-304Q72-274 74-250C92-214 128-180 160-166Q120-156 94-182Q104-154 122-136"
    "C74-148 52-196 44-232L18-240C10-280 4-320 22-342Z"
)
HIS_HEAD = (
    "M28-342L26-360Q10-358 10-370L6-376L8-381L0-387L7-398C-6-410 4-428 28-428C58-430 66-396 50-372L54-346Z"
)


def paint(canvas: Canvas) -> None:
    _gable(canvas)
    _floor(canvas)
    _rafters(canvas)
    _window(canvas)
    _leftovers(canvas)
    _sunbeam(canvas)
    with canvas.layer(at=(584, 856), scale=1.14):
        _dancers(canvas)
    with canvas.layer(at=(232, 1040), shadow=8):
        _cabinet(canvas)
        _stem(canvas)
    with canvas.layer(at=(240, 590), rotate=-46, shadow=9):
        _bloom(canvas)
    _music(canvas)


def _gable(canvas: Canvas) -> None:
    canvas.background("#6a3844")
    for x in range(0, 800, 38):
        canvas.rect(x, 0, 36, 760, mix("#74404a", "#96585a", canvas.between(0, 0.7)))
        canvas.line(
            f"M{x + canvas.between(8, 28)} {canvas.between(100, 600)}q5 60 0 130", DARK, 1, opacity=0.3
        )
    canvas.glow(*WINDOW, 420, PEACH, opacity=0.7)
    canvas.glow(600, 560, 400, DARK, opacity=0.9)


def _floor(canvas: Canvas) -> None:
    for board in range(-14, 18):
        near, far = 270 + board * 104, 270 + board * 38
        plank = f"M{far} 730h38L{near + 104} 1200h-104Z"
        tone = mix("#b06a58", "#d48c6c", canvas.between(0, 1))
        canvas.path(plank, canvas.gradient("#6a3844", tone, "#96544c"), BEAM, 2)
        for _ in range(4):
            part, side = canvas.between(0.05, 0.9), canvas.between(0.2, 0.8)
            ends = [(270 + (board + side) * (38 + 66 * t), 730 + 470 * t) for t in (part, part + 0.2)]
            canvas.line(polyline(ends), BEAM, 1, opacity=0.35)
    canvas.rect(0, 716, 800, 16, BEAM)


def _rafters(canvas: Canvas) -> None:
    canvas.path("M270 50L-10 400V-10H810V600Z", "#4a2434")
    for step in range(14):
        x, y = 270 + step * 42, 50 + step * 43
        canvas.line(f"M{x} {y}l{step * 42} {step * 43 - 520}", DARK, 2)
    for rise, width in ((0, 22), (-130, 32), (-320, 48)):
        truss = f"M-40 {440 + rise * 1.3}L270 {50 + rise}L840 {632 + rise}"
        canvas.line(truss, DARK, width + 5)
        canvas.line(truss, "#7a4444", width)
        with canvas.layer(at=(0, width * 0.62)):
            canvas.line(truss, PEACH, 3, opacity=0.6)
    hub = (716, 172)
    angles = (0, 45, 90, 130, 175, 225, 270, 315)
    for degrees in angles:
        canvas.line(polyline([hub, polar(hub, 130, degrees)]), DUST, 1, opacity=0.45)
    for radius in range(16, 100, 14):
        canvas.line(
            polyline([polar(hub, radius, degrees) for degrees in angles], closed=True), DUST, 1, opacity=0.4
        )


def _window(canvas: Canvas) -> None:
    canvas.circle(*WINDOW, 78, canvas.gradient("#fffbe8", "#ffd0a0"), BEAM, 16)
    canvas.circle(*WINDOW, 24, "none", "#a8645a", 5)
    for degrees in range(0, 360, 60):
        canvas.line(polyline([polar(WINDOW, 24, degrees), polar(WINDOW, 72, degrees)]), "#a8645a", 5)
    canvas.glow(*WINDOW, 150, DUST, opacity=0.6)


def _leftovers(canvas: Canvas) -> None:
    canvas.glow(620, 1110, 150, DARK, squash=0.3, opacity=0.6)
    with canvas.layer(at=(668, 1060), rotate=14, scale=1.1, squash=0.9, shadow=4):
        canvas.rect(-56, -70, 112, 140, canvas.gold, corner=5)
        canvas.rect(-46, -60, 92, 120, BEAM)
        canvas.rect(-42, -56, 84, 112, "#8c9880")
        canvas.path("M4-12H26L28 36L4 50Z", DARK)
        canvas.path("M-18-34Q-36-10-32 22L-26 40Q-10 54 6 50L-4-12Z", "#fffaf0")
        canvas.circle(15, -24, 9, "#f4c8a0")
        canvas.circle(-11, -20, 8, "#f4c8a0")
        canvas.line("M8-31q8-6 15 1M-19-22q2-9 13-5", DARK, 4)
        canvas.path("M11-12h8l-4 14Z", "#fffaf0")
        canvas.circle(-4, 12, 6, CORAL)
    for place, lean in (((500, 1062), -4), ((514, 1124), 8)):
        with canvas.layer(at=place, rotate=lean, shadow=3):
            canvas.path(
                "M-40-42Q-26-40-12-24Q6-8 22-20Q50-10 52 0H8Q-10-4-26-20L-28 0H-35Q-46-28-40-42Z",
                "#ffd8c0",
                BEAM,
                1.6,
            )
            canvas.line("M-26-35Q-10-50 2-17", "#ffd8c0", 4)
            canvas.circle(24, -17, 6, CORAL)


def _sunbeam(canvas: Canvas) -> None:
    light = canvas.gradient((0, DUST, 0.6), (0.4, PEACH, 0.26), (1, PEACH, 0.2))
    with canvas.layer(blur=4, blend="screen"):
        canvas.path("M322 166L830 640V860Q600 950 410 880L204 244Z", light)
        canvas.path("M300 200L800 760L740 860L280 220ZM250 240L560 880H490L236 244Z", light, opacity=0.5)
        canvas.ellipse(590, 866, 190, 52, PEACH, opacity=0.5)
    for _ in range(420):
        far, side = canvas.between(0.1, 1), canvas.between(0, 1)
        x, y = 270 + far * (150 + side * 420), 215 + far * (660 - side * 90)
        canvas.circle(x, y, canvas.between(0.6, 1.8), DUST, opacity=canvas.between(0.3, 0.9))


def _dusty(canvas: Canvas, outline: str, colour: str) -> None:
    canvas.path(
        outline,
        canvas.gradient(
            (0, colour, 0.95),
            (0.4, colour, 0.75),
            (1, colour, 0.36),
            start=(0, -400),
            to=(0, 0),
            absolute=True,
        ),
    )
    canvas.line(outline, DUST, 2.4, dash="0.1 4 0.1 7 0.1 3")


def _dancers(canvas: Canvas) -> None:
    him = [
        taper([(60, -240), (74, -130), (112, -30)], (38, 26, 13)) + "M106-34L120-34L122-18L102 4Q92 4 96-4Z",
        taper([(36, -236), (38, -130), (54, -14)], (38, 26, 14)) + "M46-14H62V2H22Q24-6 46-14Z",
        TAILCOAT,
        HIS_HEAD,
        taper([(66, -334), (108, -352), (112, -408)], (25, 19, 13)),
    ]
    her = [
        GOWN,
        HER_HEAD,
        taper([(-68, -314), (-112, -292), (-156, -304)], (16, 12, 8))
        + "M-154-308L-170-318L-166-311L-180-313L-172-305L-180-302L-156-299Z",
        taper([(-26, -312), (2, -308), (30, -340)], (15, 12, 8)) + "M25-340L38-353L50-350L34-336Z",
    ]
    with canvas.layer(blur=12, opacity=0.4):
        for shape in (*him, *her):
            canvas.path(shape, PEACH)
    for shape in him:
        _dusty(canvas, shape, "#ffc490")
    canvas.path("M104-408L100-426L106-422L106-440L114-436L120-420L118-408Z", "#ffc490")
    with canvas.layer(at=(112, -436), rotate=24):
        _dusty(canvas, "M-30 0Q0 8 30 0Q24-6 17-6L20-44Q0-50-20-44L-17-6Q-24-6-30 0Z", "#ffc490")
        canvas.line("M-16-13H16", CORAL, 4)
    for shape in her:
        _dusty(canvas, shape, DUST)
    _dusty(canvas, taper([(40, -318), (10, -268), (-40, -262)], (22, 17, 11)), "#ffc490")
    for fold in range(9):
        hem, _ = along([(-236, -84), (-190, -36), (-90, -12), (30, -16)], fold / 8)
        canvas.line(
            smooth([(-54 + fold * 3.6, -246), (hem[0] * 0.5 - 14 + fold * 2, -140), hem]),
            "#ffffff",
            2,
            dash="0.1 4.5",
        )
    canvas.line(
        "M-54-380q4 3 8 0M-58-396Q-62-374-78-362M12-394q4 3 8-1M9-375q6 2 10-3M10-408Q30-410 34-394L48-380"
        "M24-342L20-296L42-344M-58-250Q-40-240-24-248",
        "#b4604c",
        1.8,
    )
    with canvas.layer(clip="".join((GOWN, TAILCOAT, him[0], him[1]))):
        brushes.specks(canvas, (-250, -350, 160, 0), 3600, "#ffffff", (0.5, 1.4))
    for _ in range(1100):
        turn = canvas.between(0, 15)
        spread = canvas.random.gauss(0, 3 + turn * 0.4)
        x = -20 + (200 - turn * 7) * math.cos(turn) * 0.85 + spread
        y = 14 - turn * 13 + 34 * math.sin(turn) + canvas.random.gauss(0, 4)
        canvas.circle(x, y, canvas.between(0.5, 1.6), DUST, opacity=canvas.between(0.4, 1))
    for place in ((-200, -150), (124, -270), (-130, -230), (-130, -60), (90, -80)):
        brushes.spark(canvas, place, canvas.between(0.7, 1.3), "#ffffff")


def _cabinet(canvas: Canvas) -> None:
    canvas.glow(0, 84, 240, DARK, squash=0.3)
    for x, lean in ((-130, -60), (-60, -30), (20, 20), (70, 70), (130, 60)):
        y = 96 - abs(x - 40) * 0.25
        canvas.path(
            taper(
                [(x, y - 20), (x + lean * 0.3, y + 16), (x + lean * 0.8, y + 22), (x + lean, y + 46)],
                (16, 7, 1),
            ),
            DARK,
        )
    canvas.path("M-150-40L50 0V100L-150 54Z", "#7a3428", DARK)
    canvas.path("M50 0L150-66V24L50 100Z", "#a85036", DARK)
    canvas.path("M-160-44L-40-104L160-72L52 2Z", "#d88458", DARK)
    canvas.line("M-158-40L52 4L158-68M-154 54L50 102L154 24", "#4e2020", 11)
    canvas.line("M-132-14L32 20V76L-132 38ZM66 14L136-34V16L66 68Z", "#f0c070", 2)
    canvas.line(
        "M-50 30c-20-30-60-20-54-4c4 10 18 4 12-4M-50 30c20-22 60-2 54 12c-4 10-18 0-12-6", "#f0c070", 2
    )
    canvas.line("M102 16L146 32V62L176 72", canvas.gold, 7)
    canvas.line("M172 71L192 78", DARK, 14)
    canvas.ellipse(4, -54, 112, 38, "#f0c070")
    canvas.ellipse(4, -59, 112, 37, "#22101c")
    for radius in range(46, 110, 10):
        canvas.line(oval(4, -59, radius, radius * 0.33), PEACH, 0.8, opacity=0.4)
    canvas.path("M4-59L74-87L100-77ZM4-59L-70-32L-92-41Z", DUST, opacity=0.3)
    canvas.ellipse(4, -59, 32, 11, CORAL)
    canvas.line("M4-60v-8", DUST, 4)
    canvas.line("M-120-96Q-60-130-40-84", canvas.gold, 9)
    canvas.circle(-38, -78, 14, DUST, "#c8903c", 5)


def _stem(canvas: Canvas) -> None:
    stem = [(-124, -56), (-146, -130), (-162, -220), (-136, -296)]
    for place, turn, scale in (
        ((-146, -130), -8, 1.15),
        ((-158, -190), -26, 0.8),
        ((-140, -110), -140, 0.55),
    ):
        with canvas.layer(at=place, rotate=turn, scale=scale):
            canvas.path(
                "M0 0C40-50 110-40 160 6C100 4 60 44 0 0Z",
                canvas.gradient("#b0bc80", LEAF, "#3c5448"),
                DARK,
                1.5,
            )
            canvas.line("M0 0Q80-20 154 4M36-7l22-20M66-10l24-16M40-7l26 20M74-9l24 14", "#e8d8a0", 1.4)
    horn = taper(stem, (22, 22, 26, 32, 42))
    canvas.path(horn, canvas.gradient("#f4b070", "#e2ad48", "#8c9858"), BEAM)
    canvas.shade(horn, "#6a3424", (-10, 6), blur=6)
    canvas.line("M-146-92l21-6M-174-200l27-2M-175-212l28-1", DUST, 4)


def _petal(canvas: Canvas, fill: str, vein: str) -> None:
    canvas.path(
        "M0 0C40-10 80-52 140-58C170-62 186-42 182-26Q202-18 204 0Q202 18 182 26"
        "C186 42 170 62 140 58C80 52 40 10 0 0Z",
        fill,
        "#b04c40",
        1.6,
    )
    for spread in (-40, -20, 0, 20, 40):
        canvas.line(f"M24 0Q90 {spread * 0.5} {182 - abs(spread) * 0.6} {spread}", vein, 1.3, opacity=0.65)


def _bloom(canvas: Canvas) -> None:
    bell = "M-214-20C-140-24-96-90-40-184L-40 184C-96 90-140 24-214 20Z"
    canvas.path(bell, canvas.gradient("#e2ad48", "#ffd890", CORAL, to=(1, 0)), BEAM)
    canvas.shade(bell, "#6a3424", (0, 18))
    for spread in (-1, -0.5, 0, 0.5, 1):
        canvas.line(f"M-210 {spread * 12}Q-120 {spread * 18}-50 {spread * 130}", "#a8602c", 1.5)
    for turn in (-34, 34, 0):
        with canvas.layer(at=(-216, 0), rotate=turn):
            canvas.path("M0 0Q16-24 68 0Q16 24 0 0Z", LEAF, DARK, 1.2)
    with canvas.layer(at=(20, 0), rotate=90, squash=0.58):
        for degrees in range(18, 378, 36):
            with canvas.layer(rotate=degrees, scale=1.04):
                _petal(canvas, canvas.gradient("#a8383c", CORAL, "#ff9c78", to=(1, 0)), PEACH)
        with canvas.layer(at=(0, 14)):
            for degrees in range(0, 360, 40):
                with canvas.layer(rotate=degrees, scale=0.88):
                    _petal(
                        canvas, canvas.gradient("#8a2434", "#f48464", "#ffc8a0", "#fff0d8", to=(1, 0)), CORAL
                    )
            canvas.glow(0, 14, 116, "#4a1024")
            canvas.circle(0, 14, 34, "#340c1c")
    for degrees in range(-44, 60, 17):
        tip = polar((6, 0), canvas.between(90, 140), degrees)
        canvas.line(f"M4 0Q{tip[0] * 0.5} {tip[1] * 0.1} {tip[0]} {tip[1]}", "#ffe08c", 2.6)
        canvas.circle(*tip, 6.5, "#ffd048", "#b04c40", 1.2)


def _note(canvas: Canvas, at: Point) -> None:
    with canvas.layer(at=at, rotate=canvas.between(-20, 20), scale=canvas.between(0.8, 1.2)):
        canvas.path("M6 0C0 12-16 8-12-1C-8-8 0-8 4-6V-36C10-26 24-26 18-10Q16-22 6-24Z", DUST)


def _music(canvas: Canvas) -> None:
    tune = [(310, 470), (372, 420), (420, 350), (510, 316), (600, 290)]
    for offset in (-10, 0, 10):
        canvas.line(smooth([(x + offset, y + offset) for x, y in tune]), DUST, 1.6, dash="0.1 5")
    for step in range(5):
        _note(canvas, along(tune, 0.14 + step * 0.19)[0])
    for place in ((392, 800), (420, 930), (520, 970), (590, 1000), (730, 950), (400, 1000), (570, 1130)):
        with canvas.layer(at=place, rotate=canvas.between(-50, 50)):
            canvas.path(
                "M-20 0Q0-20 20-8L15-1L21 4Q0 14-20 0Z", canvas.gradient(CORAL, DUST, to=(1, 0)), "#b04c40", 1
            )
