"""A pawn leaves the chessboard on a red balloon, watched by the king and the queen."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, oval, polar, polyline, taper

BLACK = "#131218"
SLATE = "#4a4a56"
GREY = "#9a98a0"
SILVER = "#d2cec8"
IVORY = "#faf5e8"
RED = "#e3202c"


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _board(canvas)
    _onlookers(canvas)
    with canvas.layer(at=(634, 1196), scale=0.98):
        _queen(canvas)
    with canvas.layer(at=(176, 1216), rotate=1, scale=1.04):
        _king(canvas)
    _balloon(canvas)
    with canvas.layer(at=(437, 420), rotate=20, scale=1.2):
        _runaway(canvas)


def _cloud(canvas: Canvas, puffs: list[tuple[float, float, float]], tone: str) -> None:
    with canvas.layer(shadow=7):
        for x, y, radius in puffs:
            canvas.circle(x, y, radius, canvas.gradient(tone, mix(tone, SLATE, 0.3)))
            for ring in range(1, 6):
                arc = [polar((x, y), radius * (1 - ring * 0.09), a) for a in range(190 + ring * 12, 350, 8)]
                canvas.line(polyline(arc), SLATE, 1.1, opacity=0.35)


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#16161e"), (0.4, "#34343f"), (0.62, "#6c6c76"), (0.76, SILVER)))
    canvas.glow(560, 220, 380, GREY, opacity=0.4)
    for radius in range(140, 900, 26):
        canvas.line(oval(560, 180, radius, radius), SILVER, 1, opacity=0.14, dash="70 12 3 12")
    brushes.specks(canvas, (30, 30, 780, 520), 110, IVORY)
    for at in ((330, 230), (720, 290), (140, 110), (640, 440), (410, 110)):
        brushes.spark(canvas, at, canvas.between(0.7, 1.2), IVORY)
    _cloud(canvas, [(10, 250, 90), (110, 330, 74), (30, 380, 90), (190, 430, 64), (110, 470, 90)], "#84848e")
    _cloud(canvas, [(820, 420, 70), (750, 480, 52), (690, 520, 36), (810, 530, 70)], "#5c5c68")
    _cloud(
        canvas,
        [
            (10, 500, 90),
            (120, 520, 84),
            (232, 610, 70),
            (40, 660, 110),
            (300, 700, 62),
            (170, 720, 110),
            (366, 776, 54),
            (270, 820, 90),
            (50, 830, 110),
            (440, 838, 48),
            (370, 880, 70),
            (510, 880, 44),
        ],
        IVORY,
    )
    for at, scale, tone in (((216, 170), 0.9, IVORY), ((290, 110), 0.6, SILVER), ((690, 372), 0.6, IVORY)):
        brushes.far_bird(canvas, at, scale, -14, tone)


def _ground(across: float, rank: float) -> Point:
    nearness = 1 / (1 + rank * 0.24)
    x = 410 + across * 170 * nearness
    return x, 745 + 490 * nearness + (1 - nearness) * (20 * math.sin(x / 120 + rank * 0.3) - (x - 400) * 0.05)


def _board(canvas: Canvas) -> None:
    for rank in range(15, -1, -1):
        for file in range(-12, 12):
            corners = [_ground(file + a, rank + b) for a, b in ((0, 0), (1, 0), (1, 1), (0, 1))]
            tone = mix(BLACK if (rank + file) % 2 else IVORY, GREY, rank / 22)
            canvas.path(polyline(corners, closed=True), tone, tone, 0.8)
    x, y = _ground(-0.2, 1.45)
    canvas.path(oval(x - 14, y, 34, 14), "none", SLATE, 3, dash="2 8")


def _onlookers(canvas: Canvas) -> None:
    foot = "M-30 0Q-32-12-22-16Q-10-34-10-62H10Q10-34 22-16Q32-12 30 0Q0 9-30 0Z"
    pawn = foot + "M-20-62q20-12 40 0q-20 8-40 0Z" + oval(0, -82, 17, 17)
    rook = (
        "M-32 0Q-32-14-22-18L-17-80L-27-90V-114H-15V-104H-6V-114H6V-104H15V-114H27V-90L17-80L22-18"
        "Q32-14 32 0Q0 9-32 0Z"
    )
    knight = (
        "M-32 0Q-34-14-24-20C-40-60-36-104-12-118L-14-134L0-122C12-124 30-138 42-134L48-118"
        "C36-108 24-96 10-90C14-64 34-48 24-20Q34-14 32 0Q0 9-32 0Z"
    )
    for outline, at, scale, dark, eye in (
        (rook, (470, 900), 0.66, True, -70),
        (pawn, (412, 890), 0.5, True, -86),
        (knight, (356, 1062), 0.95, True, -112),
        (pawn, (428, 966), 0.8, False, -86),
        (pawn, (486, 1030), 1.0, False, -86),
    ):
        with canvas.layer(at=at, scale=scale):
            canvas.glow(-10, 4, 56, BLACK, squash=0.25)
            tones = (BLACK, SLATE) if dark else (GREY, IVORY, IVORY)
            canvas.path(outline, canvas.gradient(*tones, to=(1, 0)), SILVER if dark else BLACK, 1.6)
            canvas.line("M-24-14Q0-7 24-14", SILVER if dark else BLACK, 1.4)
            for x in (6,) if outline == knight else (-8, 3):
                canvas.circle(x, eye, 4, IVORY)
                canvas.circle(x, eye - 1.5, 2.3, BLACK)
            if outline == knight:
                canvas.line("M-18-110C-34-90-36-60-29-36", GREY, 5, dash="1 7")
            elif not dark:
                canvas.ellipse(-2, eye + 10, 2.4, 3.2, BLACK)


def _turned_body(canvas: Canvas, tones: tuple[str, ...], line: str) -> None:
    finish = canvas.gradient(*tones, to=(1, 0))
    stem = "M-58-380C-44-280-62-190-112-130Q0-96 112-130C62-190 44-280 58-380Z"
    canvas.path("M-136-90Q-160-60-146-30V20H146V-30Q160-60 136-90Z", finish, line, 2)
    canvas.path("M-114-136Q-146-112-134-88Q0-44 134-88Q146-112 114-136Z", finish, line, 2)
    canvas.path(stem, finish, line, 2)
    canvas.line("M-126-104Q0-64 126-104", line, 6, dash="0.1 14")
    with canvas.layer(clip=stem):
        for row in range(10):
            spread = 20 + max(0, row - 3) ** 2 * 0.55
            for column in range(-3, 4):
                x = (column + row % 2 / 2) * spread
                brushes.spark(canvas, (x, -350 + row * 24 - x * x / 700), 0.5 + row * 0.03, line)
    canvas.path("M-78-384Q-92-370-76-358Q0-330 76-358Q92-370 78-384Z", finish, line, 2)


def _raised_hand(canvas: Canvas, fill: str, line: str) -> None:
    canvas.path(
        "M-10 0C-12-10-18-14-24-28Q-24-36-17-31L-10-22L-13-52Q-9-60-5-52L-2-34L0-58Q5-63 7-57L7-34L13-53"
        "Q19-55 19-49L14-29L22-41Q28-41 25-34C20-22 16-10 10 0Z",
        fill,
        line,
        1.6,
    )


def _king(canvas: Canvas) -> None:
    sleeve = taper([(40, -340), (104, -304), (148, -372)], [48, 38, 30])
    canvas.path(sleeve, canvas.gradient(SLATE, BLACK), SILVER, 1.6)
    with canvas.layer(at=(150, -380), rotate=22):
        _raised_hand(canvas, SILVER, BLACK)
        canvas.line("M-14 4H14", IVORY, 12)
    _turned_body(canvas, (BLACK, BLACK, "#2c2c36", "#6c6c78", BLACK), SILVER)
    canvas.path("M-68-414C-104-400-102-360-80-348Q0-314 82-352C98-368 90-400 60-410Z", IVORY, BLACK, 2.5)
    for x, y in ((-74, -376), (-50, -358), (-20, -366), (4, -348), (40, -354), (70, -374), (-44, -390)):
        canvas.path(f"M{x} {y - 8}q7 12 0 17q-7-5 0-17Z", BLACK)
    with canvas.layer(at=(0, -458), rotate=-22):
        canvas.path("M-50-44C-76-10-70 20-84 40C-60 62-20 60 0 40V-44Z", BLACK)
        canvas.line("M-52-20q-12 30-14 58M-40-10q-6 30-12 56M-28 14q0 20-8 34", GREY, 1.5)
        face = "M-30-44H44Q52-28 48-18C56-6 72 4 70 12Q64 20 52 18L50 56H-6Q-40 20-30-44Z"
        canvas.path(face, SILVER, BLACK, 2.5)
        canvas.shade(face, SLATE, (-14, 4))
        canvas.path(oval(-28, 0, 9, 14), SILVER, BLACK, 2)
        canvas.path("M-20 4C-8 26 20 26 50 20C70 40 76 70 98 92C60 108-30 84-20 4Z", BLACK, GREY, 1)
        canvas.line("M-8 38q10 34 44 46M10 44q12 30 50 44M54 62q8 16 22 26M28 54q8 16 22 22", GREY, 1.5)
        canvas.path(oval(47, 44, 9, 11), BLACK, SILVER, 3.5)
        canvas.path("M54 20C34 14 26 34 6 26C14 46 42 40 54 28Q66 38 78 26Q66 26 54 20Z", SLATE, SILVER, 1.3)
        canvas.path("M12-10Q22-28 38-16Q36-2 12-10Z", "#ffffff", BLACK, 2)
        canvas.circle(30, -17, 5.4, BLACK)
        canvas.circle(32, -19, 1.6, IVORY)
        canvas.path(taper([(6, -24), (22, -35), (42, -32)], [2, 7, 4]), BLACK)
        canvas.line("M14 0q10 4 20-1M50 12q-6-6 2-9", SLATE, 1.5)
        ebony = canvas.gradient(BLACK, "#2c2c36", "#6c6c78", BLACK, to=(1, 0))
        canvas.path("M-8-130v-22h-18v-16h18v-18h16v18h18v16h-18v22Z", BLACK, SILVER, 2)
        canvas.path("M-50-50L-70-116Q0-152 68-116L48-50Z", ebony, SILVER, 2)
        canvas.line("M-64-108L-40-72L-26-118L0-74L26-118L40-72L62-108", SILVER, 2)
        canvas.path("M-56-60Q0-72 54-60V-42Q0-54-56-40Z", BLACK, SILVER, 2)
        canvas.line("M-46-52Q0-62 48-52", IVORY, 6, dash="0.1 13")


def _queen(canvas: Canvas) -> None:
    canvas.path(taper([(-40, -340), (-98, -300), (-124, -372)], [36, 28, 19]), IVORY, BLACK, 2)
    with canvas.layer(at=(-125, -378), rotate=-14, scale=0.85):
        canvas.path(
            "M2-46C-6-80-26-84-20-116C-44-104-52-122-76-108C-66-88-80-76-68-58C-44-70-26-44 2-46Z",
            "#ffffff",
            BLACK,
            1.8,
        )
        canvas.line("M-28-106Q-50-106-67-104Q-64-84-65-66", BLACK, 3, dash="0.1 7")
        _raised_hand(canvas, IVORY, BLACK)
        canvas.line("M-11 4H11", BLACK, 7)
    _turned_body(canvas, (SILVER, "#ffffff", IVORY, SILVER, "#6c6c78"), BLACK)
    for degrees in range(-200, 21, 20):
        with canvas.layer(at=(0, -384), rotate=degrees + 90, scale=0.9):
            canvas.path("M0 0L-16-84Q0-106 16-84Z", SILVER, BLACK, 1.6)
            canvas.circle(0, -84, 3.4, BLACK)
    canvas.path("M-18-450Q-12-404-44-384Q0-350 46-384Q18-404 26-450Z", IVORY, BLACK, 2)
    canvas.line("M-20-402Q2-384 26-404M-32-390Q2-362 36-392", BLACK, 6, dash="0.1 8")
    with canvas.layer(at=(6, -470), rotate=26):
        canvas.circle(52, 14, 30, BLACK, GREY, 1.5)
        canvas.line("M40 0q26-10 32 16q-6 18-22 12q-8-10 6-14", GREY, 1.5)
        face = (
            "M-34-44Q-44-28-41-14Q-46-2-56 8Q-54 14-45 15L-47 22L-40 27L-44 33L-39 37C-44 54-26 56-8 48"
            "C30 36 44 0 30-44Z"
        )
        canvas.path(face, IVORY, BLACK, 2)
        canvas.shade(face, GREY, (12, 5))
        canvas.glow(-10, 16, 20, GREY, opacity=0.7)
        canvas.path("M-48 20Q-40 19-30 28Q-38 36-45 35L-38 27Z", BLACK)
        canvas.circle(-20, 26, 1.8, BLACK)
        canvas.path("M-32-12Q-20-24-4-9Q-20-1-32-12Z", "#ffffff", BLACK, 1.4)
        canvas.circle(-23, -13, 5.2, BLACK)
        canvas.circle(-25, -15, 1.5, IVORY)
        canvas.line("M-32-13Q-20-25-3-9M-28-17l-5-6M-21-19l-2-7M-14-17l1-6M-35-30Q-20-38-4-26", BLACK, 2)
        canvas.path(
            "M-40-42C-20-70 40-66 50-30C56 0 44 26 24 30C26 10 10 4 8-18Q-8-42-40-42Z", BLACK, GREY, 1
        )
        canvas.line("M0-42Q24-30 26-2Q34 8 34 18M18-44Q42-30 42 2", GREY, 1.4)
        canvas.path(oval(16, 30, 5, 8), "#ffffff", BLACK, 1.6)
        canvas.path("M-26-84Q4-140 34-84Z", GREY, BLACK, 2)
        canvas.path(
            "M-36-52L-58-112L-32-88L-26-122L-8-90L4-128L16-90L34-122L40-88L66-112L44-52Z",
            canvas.gradient("#ffffff", IVORY, GREY, to=(1, 0)),
            BLACK,
            2,
        )
        for tip in ((-58, -114), (-26, -124), (4, -132), (34, -124), (66, -114)):
            canvas.circle(*tip, 7, IVORY, BLACK, 2)
        canvas.path("M-41-62Q4-72 49-62V-46Q4-56-41-44Z", IVORY, BLACK, 2)
        canvas.line("M-32-55Q4-63 44-55", BLACK, 5.5, dash="0.1 12")


def _balloon(canvas: Canvas) -> None:
    canvas.line("M536 276Q534 320 528 356C520 420 560 430 540 474S560 520 548 548", IVORY, 2.4)
    canvas.glow(566, 166, 200, RED, opacity=0.3)
    with canvas.layer(at=(566, 162), rotate=15):
        skin = "M0 112C-50 98-92 46-92-8C-92-66-50-102 0-102S92-66 92-8C92 46 50 98 0 112Z"
        canvas.path("M0 106L-12 126Q0 120 12 126Z", "#b01424")
        canvas.path(skin, canvas.radial("#ff6a58", RED, "#940c20", centre=(0.64, 0.28), radius=0.8))
        canvas.shade(skin, "#ff8c78", (-5, 4), blur=3, opacity=0.6)
        canvas.path(taper([(16, -80), (46, -66), (64, -38)], [4, 15, 5]), "#ffffff", opacity=0.85)
        canvas.circle(68, -18, 4.5, "#ffffff", opacity=0.8)


def _runaway(canvas: Canvas) -> None:
    body = (
        "M-22 0C-20 40-30 70-50 90Q-64 98-58 110Q-72 118-66 136Q0 160 66 136Q72 118 58 110Q64 98 50 90"
        "C30 70 20 40 22 0Z"
    )
    canvas.path(taper([(16, 30), (52, -4), (56, -66)], [17, 13, 11]), IVORY, BLACK, 1.6)
    canvas.path("M48-68q-4-18 10-18q12 2 8 16q-8 10-18 2Z", IVORY, BLACK, 1.6)
    canvas.line("M56-80l9 1M56-74l9 1", BLACK, 1.1)
    canvas.path(taper([(-16, 28), (-52, 38), (-78, 16)], [17, 13, 10]), IVORY, BLACK, 1.6)
    with canvas.layer(at=(-77, 17), rotate=-42, scale=0.56):
        _raised_hand(canvas, IVORY, BLACK)
    canvas.path(body, IVORY, BLACK, 2)
    canvas.shade(body, SLATE, (-18, 4), opacity=0.55)
    canvas.line("M-62 124Q0 146 62 124", BLACK, 4, dash="0.1 10")
    canvas.line("M-50 90Q0 106 50 90M-58 110Q0 130 58 110", BLACK, 1.6)
    canvas.line("M0 28V70", BLACK, 6, dash="0.1 16")
    canvas.path(oval(0, 4, 41, 11), IVORY, BLACK, 2)
    head = oval(0, -38, 41, 41)
    canvas.path(head, IVORY, BLACK, 2)
    canvas.shade(head, SLATE, (-10, 7), opacity=0.45)
    canvas.line("M-22-42q7-10 14 0M8-44q7-10 14 0M-2-34q3 3 5 0", BLACK, 2.8)
    canvas.path("M-13-25Q1-22 15-27Q12-9 1-9Q-9-9-13-25Z", BLACK)
    for x in (-23, 25):
        canvas.glow(x, -29, 12, GREY)
