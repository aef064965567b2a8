"""An astronaut kneels on the moon and lowers his helmet over a single flower."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, smooth, taper

SPACE = "#080a1a"
DUST = "#9a9aa8"
SUIT = "#f4f2ee"
SEAM = "#70789c"
ORANGE = "#e8742c"
SKIN = "#a86844"
HAIR = "#e4e0dc"
WARM = "#ffd488"
POPPY = "#ec3448"
GROUND = "M-10 610Q380 590 810 760V1210H-10Z"


def paint(canvas: Canvas) -> None:
    canvas.background(canvas.gradient(SPACE, "#1c2240", "#1c2240"))
    for step in range(8):
        x, y = 800 - step * 100, 60 + step * 70
        canvas.glow(x, y, 190, "#6868b0", opacity=0.26)
        brushes.specks(canvas, (x - 70, y - 80, x + 70, y + 80), 60, "#e8ecff", (0.4, 1.2))
    brushes.specks(canvas, (0, 0, 800, 760), 320, "#e8ecff", (0.5, 1.6))
    for at in ((620, 110), (716, 250), (90, 500), (520, 200)):
        brushes.spark(canvas, at, 0.9, "#e8ecff")
    with canvas.layer(at=(216, 226), rotate=-18):
        _earth(canvas)
    _moon(canvas)
    _lander(canvas)
    _far_limbs(canvas)
    _body(canvas)
    with canvas.layer(at=(440, 408), rotate=-27, scale=1.04):
        _head(canvas)
    _collar(canvas)
    _helmet(canvas)
    _hands(canvas)
    _tears(canvas)
    _rocks(canvas)


def _earth(canvas: Canvas) -> None:
    globe = oval(0, 0, 138, 138)
    canvas.glow(-14, -8, 280, "#4890f0", opacity=0.8)
    canvas.path(globe, canvas.radial("#58c0f0", "#1860c0", centre=(0.3, 0.3), radius=0.7))
    africa = [
        (-62, -38),
        (-30, -56),
        (0, -42),
        (30, -40),
        (46, -4),
        (68, -2),
        (46, 34),
        (42, 66),
        (16, 100),
        (0, 60),
        (-8, 18),
        (-52, 14),
        (-72, -10),
    ]
    europe = [
        (-52, -64),
        (-46, -86),
        (-20, -96),
        (-4, -124),
        (60, -130),
        (134, -60),
        (112, -14),
        (88, -42),
        (68, -18),
        (44, -56),
        (10, -70),
        (-2, -58),
        (-20, -76),
    ]
    america = [(-142, -10), (-118, 10), (-96, 36), (-106, 70), (-110, 104), (-150, 60)]
    with canvas.layer(clip=globe):
        for coast in (africa, europe, america):
            canvas.path(smooth(coast, closed=True), canvas.gradient("#78b868", "#d4c880", "#489860"))
        for x, y in ((-130, -56), (-80, 66), (-90, -104), (30, 20), (-40, 112), (20, -92)):
            canvas.path(
                taper([(x, y), (x + 34, y - 9), (x + 62, y + 2), (x + 92, y - 8)], [1, 13, 5, 1]),
                SUIT,
                opacity=0.8,
            )
    canvas.shade(globe, "#0a1434", (52, 34), blur=18, opacity=0.9)
    canvas.shade(globe, "#d8f4ff", (-4, -3), blur=3, opacity=0.9)


def _moon(canvas: Canvas) -> None:
    x: float
    y: float
    size: float
    canvas.path(
        "M-10 580L40 556L84 572L140 540L210 584L270 574L380 630L640 660L720 640L810 690V800H-10Z", "#4c5068"
    )
    canvas.path(
        "M140 540L128 580L90 620L60 600L84 572ZM40 556L24 600L-10 610V580ZM720 640L706 700L640 660Z",
        "#787c94",
    )
    canvas.path(GROUND, canvas.gradient("#b8b8c4", "#7c7c90", "#44445c"))
    with canvas.layer(clip=GROUND):
        for x, y, size in (
            (50, 730, 62),
            (210, 634, 34),
            (760, 830, 70),
            (330, 690, 40),
            (20, 900, 52),
            (420, 1130, 96),
            (710, 1130, 48),
            (70, 1040, 34),
        ):
            _crater(canvas, x, y, size)
        for _ in range(260):
            x, y = canvas.between(0, 800), canvas.between(610, 1200)
            size = canvas.between(0.6, 4.5) * (y - 480) / 600
            canvas.ellipse(x + size, y + size * 0.4, size * 1.8, size * 0.6, "#30304c", opacity=0.5)
            canvas.ellipse(x, y, size, size * 0.7, "#c8c8d0", opacity=0.8)
        for step in range(13):
            (x, y), _heading = along([(110, 644), (170, 668), (260, 700), (400, 770)], step / 12)
            canvas.ellipse(x, y + step % 2 * 8, 4 + step * 0.5, 1.6 + step * 0.2, "#484860")
        with canvas.layer(blur=9):
            canvas.path("M340 980L640 960L830 1010V1120L480 1078Z", "#181830", opacity=0.7)
        canvas.glow(214, 1010, 230, WARM, squash=0.42)


def _crater(canvas: Canvas, x: float, y: float, size: float) -> None:
    canvas.ellipse(x + 3, y + size * 0.08, size * 1.2, size * 0.42, "#44445c", opacity=0.35)
    canvas.ellipse(x, y, size * 1.12, size * 0.37, "#b4b4c4", opacity=0.5)
    canvas.ellipse(x, y, size, size * 0.29, canvas.gradient("#2c2c48", "#50506c", "#9898a8", to=(1, 0.7)))


def _lander(canvas: Canvas) -> None:
    with canvas.layer(at=(92, 634), rotate=-9, scale=0.85):
        canvas.line("M-16-22L-34 0h-5M16-22L34 2h5M0-20V4M10-62l8-14", "#24283c", 3)
        canvas.path("M-22-36H22V-16H-22Z", canvas.gold)
        canvas.path("M-16-36L-21-52L-9-66H10L21-52L16-36Z", SUIT, SEAM, 1.5)
        canvas.path("M-10-56H2L-3-45Z", SPACE)


def _padded(
    canvas: Canvas, bones: list[Point], widths: list[float], tone: str, folds: tuple[float, ...]
) -> None:
    outline = taper(bones, widths)
    canvas.path(outline, tone, "#3c4264", 2.5)
    with canvas.layer(clip=outline):
        for index, fraction in enumerate(folds):
            place, heading = along(bones, fraction)
            with canvas.layer(at=place, rotate=heading):
                if index == 0:
                    canvas.line("M-8-80Q20 0-8 80", ORANGE, 15)
                else:
                    canvas.line("M-8-80Q20 0-8 80", SEAM, 2.4, opacity=0.8)
                    canvas.line("M-2-80Q26 0-2 80", SEAM, 8, opacity=0.16)
    canvas.shade(outline, "#3c4478", (18, 14), blur=10, opacity=0.6)


def _boot(canvas: Canvas, at: Point, rotate: float) -> None:
    with canvas.layer(at=at, rotate=rotate):
        canvas.path(
            "M-38-30H40L44 44H-88C-92 12-66 8-42-2Z",
            canvas.gradient("#c8ccdc", "#687094", to=(1, 0.4)),
            "#3c4264",
        )
        canvas.line("M-40-12H40M-48 4Q-30 16-32 42", "#3c4264", 5)
        canvas.line("M-86 46H42", "#282c48", 12)
        canvas.line("M-82 53H42", "#282c48", 8, dash="6 14")


def _far_limbs(canvas: Canvas) -> None:
    tone = mix(SUIT, SEAM, 0.28)
    _padded(
        canvas,
        [(580, 810), (480, 796), (420, 814), (424, 920)],
        [120, 100, 80],
        tone,
        (0.88, 0.4, 0.52, 0.66),
    )
    _boot(canvas, (426, 946), 0)
    _padded(
        canvas,
        [(470, 548), (396, 620), (346, 656), (272, 680)],
        [92, 76, 58],
        tone,
        (0.94, 0.3, 0.42, 0.54, 0.66),
    )


def _body(canvas: Canvas) -> None:
    with canvas.layer(at=(646, 584), rotate=-22):
        canvas.line("M30-130V-226", "#b8bcd0", 3)
        canvas.glow(30, -228, 26, POPPY)
        canvas.circle(30, -228, 5, "#ff9c8c")
        canvas.rect(
            -70, -140, 138, 280, canvas.gradient("#f0f0f4", "#b4b8d0", "#5c648c", to=(1, 0.3)), corner=30
        )
        canvas.line("M-60-84H66M-60 84H66M26-56h26M26-44h26M26-32h26", SEAM, 3)
        canvas.circle(36, 20, 19, SUIT, "#3c4264", 4)
        canvas.path("M36 20l-15 4a16 16 0 0 1 4-15Z", POPPY)
        canvas.line("M36 20l-13 2", SPACE, 2.5)
    torso = (
        "M430 520C450 470 540 450 584 496C640 560 680 690 680 790"
        "C680 880 560 890 524 820C516 750 440 680 424 600Z"
    )
    canvas.path(torso, SUIT, "#3c4264", 2.5)
    canvas.shade(torso, "#3c4478", (34, 8), blur=16, opacity=0.6)
    canvas.line("M566 484C610 560 624 640 612 730M560 690q30 6 50-8M566 712q22 4 40-6", SEAM, 2.5)
    _boot(canvas, (698, 972), -84)
    _padded(canvas, [(520, 1014), (590, 1004), (670, 976)], [94, 90, 78], SUIT, (0.85, 0.36, 0.5))
    _padded(canvas, [(610, 812), (566, 910), (514, 1010)], [140, 122, 98], SUIT, (0.62, 0.74, 0.82, 0.9))
    canvas.path("M508 768Q600 770 676 724L682 758Q604 806 520 802Z", "#586088", "#3c4264")
    with canvas.layer(at=(604, 862), rotate=22, shadow=2):
        canvas.rect(-20, -48, 42, 46, "#fff4dc")
        canvas.rect(-16, -44, 34, 40, "#78b8d8")
        canvas.path("M-11-8V-24L1-36L13-24V-8Z", "#f8e0a0")
        canvas.line("M-13-23L1-37L15-23", POPPY, 4)
        canvas.rect(-32, -12, 64, 50, "#c8ccdc", corner=8)
        canvas.line("M-26-4H26V32H-26Z", SEAM, 1.5, dash="4 4")
    hose = smooth([(716, 708), (730, 800), (660, 890), (520, 948), (400, 972), (300, 948)])
    with canvas.layer(shadow=3):
        canvas.line(hose, "#24589c", 17)
        canvas.line(hose, "#5c9cdc", 11)
        canvas.line(hose, "#c8e8ff", 3, dash="5 7")


def _head(canvas: Canvas) -> None:
    x: float
    y: float
    face = (
        "M-50-62C-62-44-64-28-62-16C-60-8-68 2-78 18C-82 28-70 32-62 32C-62 38-66 42-64 46L-58 50"
        "C-63 54-61 59-56 62C-58 76-52 88-36 87L-20 86L-22 120H52C48 80 56 56 64 36C90-10 70-80 4-84"
        "C-20-86-40-76-50-62Z"
    )
    canvas.path(face, SKIN)
    canvas.shade(face, "#40202c", (34, 0), blur=14)
    canvas.shade(face, WARM, (-5, 3), blur=3, opacity=0.85)
    canvas.glow(-26, 20, 28, "#e86c58", opacity=0.6)
    beard = "M14 4C10 30-10 44-30 40C-44 32-58 32-66 38C-72 56-68 96-42 100C-4 100 28 66 28 18Z"
    canvas.path(beard, canvas.gradient("#fff0d8", "#a8a8bc", to=(1, 0)))
    canvas.path("M-67 52Q-54 55-44 52Q-52 63-66 60Z", "#b87058")
    canvas.line("M-66 52Q-50 56-39 49", "#583038", 2)
    for x, y in ((-52, 76), (-38, 84), (-26, 68), (-12, 78), (-6, 56), (8, 52), (-40, 70)):
        canvas.line(f"M{x} {y}q5 4 1 9", SEAM, 1.3, opacity=0.7)
    hair = "M-48-62C-30-104 60-104 80-40C88-6 76 30 58 50L40 14L14 8C16-14 4-24 2-42C-10-54-30-54-48-62Z"
    canvas.path(hair, "#b4b4c4")
    for degrees in range(-122, 50, 9):
        for radius in (84, 70, 56):
            x, y = polar((2, -6), radius + canvas.between(-3, 3), degrees)
            canvas.circle(x, y, 9, mix(HAIR, SEAM, (degrees + 122) / 300 + canvas.between(0, 0.15)))
            canvas.line(f"M{x - 4} {y}a4 4 0 1 1 4 4", SEAM, 1.1, opacity=0.7)
    canvas.path("M20-2C26-18 46-14 44 6C42 22 32 32 22 26Z", SKIN, "#703c30", 1.5)
    canvas.line("M28 2q10-8 8 8l-6 8M-66 25q8-8 12 2M-20-6l10-4M-20-1l10 3M-52-46q14-4 26 0", "#703c30", 1.8)
    canvas.line("M-52-6Q-40 6-24-5M-47-2l-4 6M-40 0l-2 7M-32-1v6", "#28141c", 2.8)
    canvas.path(taper([(-58, -27), (-40, -27), (-18, -18)], [7, 8, 2]), HAIR)


def _collar(canvas: Canvas) -> None:
    with canvas.layer(at=(490, 488), rotate=-27, shadow=3):
        canvas.path(
            "M-72-14Q0 12 72-14L76 14Q0 44-76 14Z",
            canvas.gradient("#e8ecf4", "#606890", to=(1, 0)),
            "#3c4264",
        )
        canvas.line("M-72-12Q0 14 72-12", ORANGE, 7)
        canvas.line("M-60 10Q0 30 62 9", "#3c4264", 5, dash="0.1 20")


def _helmet(canvas: Canvas) -> None:
    canvas.glow(214, 840, 280, WARM, opacity=0.55)
    with canvas.layer(at=(214, 836)):
        shell, visor = oval(0, 0, 136, 134), oval(-10, -2, 110, 104)
        canvas.path("M-46 188Q-20 166 0 168Q26 168 50 190Q0 202-46 188Z", "#6c5c58")
        canvas.line("M2 178Q-6 150 0 120", "#3c8c48", 7)
        canvas.path("M0 172Q-16 144-46 158Q-26 178 0 172ZM2 174Q20 150 44 162Q26 180 2 174Z", "#58a850")
        canvas.path(shell, SUIT, "#3c4264", 2.5)
        canvas.shade(shell, "#3c4478", (14, 10))
        canvas.path(visor, canvas.gradient("#2c84c4", "#90d4e4", "#fff4c0"), "#d89c38", 8)
        with canvas.layer(clip=visor):
            canvas.glow(-10, -14, 120, "#fff8d8")
            _flower(canvas)
            brushes.specks(canvas, (-110, -90, 90, 90), 40, "#ffffff")
        canvas.path(taper([(-104, -6), (-90, -54), (-50, -86)], [2, 11, 2]), "#ffffff", opacity=0.8)
        canvas.path(
            "M-84 104Q0 130 84 104V128Q0 156-84 128Z",
            canvas.gradient("#f8f0dc", "#70789c", to=(1, 0)),
            "#3c4264",
        )
        canvas.line("M-83 128Q0 156 83 128", ORANGE, 7)
        canvas.line("M-70 119Q0 138 72 118", "#3c4264", 5, dash="0.1 20")


def _flower(canvas: Canvas) -> None:
    canvas.line("M-2 110C-12 70-24 40-6-10", "#2c7c44", 7)
    canvas.path(
        "M-8 86C-30 84-60 70-68 40C-36 40-16 60-8 86ZM-10 76C0 50 26 40 52 44C42 70 14 80-10 76Z", "#489c48"
    )
    canvas.line("M-10 84Q-34 58-58 47M-8 75Q16 56 42 49", "#c8e890", 1.5)
    for turn in range(6):
        with canvas.layer(at=(-4, -18), rotate=turn * 60 + 14):
            canvas.path(
                "M0 0C-36-18-32-56-8-54Q0-60 8-54C32-56 36-18 0 0Z",
                canvas.gradient("#ff6c58", POPPY, "#981838"),
                "#a01c38",
                1.2,
            )
            canvas.line("M0-18V-42M-6-18l-7-18M6-18l7-18", "#ffb090", 1, opacity=0.7)
    canvas.circle(-4, -18, 11, "#ffd040")
    canvas.line(oval(-4, -18, 17, 17), "#ffe890", 4, dash="0.1 7")


def _glove(canvas: Canvas, at: Point, rotate: float) -> None:
    parts = [
        taper([(-30, y), (-62, y * 1.5 - 2), (-length, y * 1.9 + 6)], [21, 19, 16])
        for y, length in ((18, 76), (6, 88), (-6, 92), (-17, 86))
    ]
    parts.append(taper([(-12, -14), (-26, -40), (-46, -54)], [26, 20, 16]))
    with canvas.layer(at=at, rotate=rotate, shadow=3):
        for finger in parts:
            canvas.path(finger, canvas.gradient("#b4bcd8", SUIT, to=(0.6, 0)), "#3c4264", 2)
        canvas.path("M8-26L-20-26Q-48-26-46 0Q-46 28-24 29L8 26Z", SUIT)
        canvas.line("M8 27L-26 29M-20-12l-20-3M-20 0h-22M-20 12l-20 3", SEAM, 2)
        canvas.rect(-2, -35, 20, 70, "#586088", corner=8)


def _hands(canvas: Canvas) -> None:
    _glove(canvas, (266, 682), -22)
    with canvas.layer(shadow=6):
        _padded(
            canvas,
            [(534, 576), (516, 670), (476, 748), (398, 800)],
            [108, 90, 66],
            SUIT,
            (0.88, 0.38, 0.48, 0.58, 0.68),
        )
    _glove(canvas, (384, 808), -32)
    canvas.circle(532, 596, 26, "#1c3c80", ORANGE, 4)
    brushes.spark(canvas, (532, 596), 1.8)


def _tears(canvas: Canvas) -> None:
    for x, y, radius in ((340, 440, 5), (312, 462, 7), (280, 500, 9)):
        canvas.circle(x, y, radius, canvas.radial("#4878c0", "#c8ecff"))
        canvas.circle(x - radius * 0.3, y - radius * 0.3, radius * 0.3, "#ffffff")


def _rocks(canvas: Canvas) -> None:
    canvas.path(
        "M-10 1090L50 1076L104 1110L126 1150L190 1140L260 1210H-10ZM560 1210L620 1164"
        "L700 1176L760 1130L810 1140V1210Z",
        "#202038",
    )
    canvas.path("M50 1076L104 1110L126 1150L72 1122ZM190 1140L260 1210L176 1166L126 1150Z", "#70687c")
