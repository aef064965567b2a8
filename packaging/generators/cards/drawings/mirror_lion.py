"""A kitten puts its paw to a tall mirror, and a crowned lion does the same."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import oval, polar, smooth, taper

GLASS = "M280 960V330C280 220 370 196 410 160Q490 104 570 160C610 196 700 220 700 330V960Z"
UMBER = "#3a180f"
RUST = "#9a4018"
OCHRE = "#d9963a"
TAWNY = "#f2b755"
CREAM = "#fff1d2"
WINE = "#8c1f2c"
TEAL = "#0f3f4a"
GINGER = "#f5a24a"


def paint(canvas: Canvas) -> None:
    _wall(canvas)
    _floor(canvas)
    _frame(canvas)
    with canvas.layer(clip=GLASS):
        _savannah(canvas)
        _lion(canvas)
        canvas.path("M280 400L520 120H580L280 480ZM280 510L610 130H624L280 530Z", CREAM, opacity=0.09)
    canvas.line(GLASS, UMBER, 4)
    _curtain(canvas)
    canvas.glow(215, 1082, 170, UMBER, squash=0.2)
    with canvas.layer(at=(196, 1080), scale=1.02, shadow=6):
        _kitten(canvas)
    canvas.glow(322, 872, 40, CREAM, opacity=0.45)
    brushes.spark(canvas, (316, 846), 1.4, CREAM)
    _wool(canvas)
    _mouse(canvas)
    brushes.specks(canvas, (70, 200, 300, 800), 60, CREAM)


def _wall(canvas: Canvas) -> None:
    canvas.background(canvas.gradient("#efbf62", OCHRE, "#9c5522", to=(1, 0.6)))
    for row in range(10):
        for column in range(10):
            with canvas.layer(at=(column * 92 + row % 2 * 46, row * 78), opacity=0.26):
                canvas.path(
                    "M0 16Q-13-6 0-26Q13-6 0 16ZM-3 18Q-24 16-24-6Q-8-2-3 18ZM3 18Q24 16 24-6Q8-2 3 18Z", RUST
                )
                canvas.circle(0, 26, 3, CREAM)
    canvas.rect(0, 720, 800, 290, canvas.gradient("#5e2c18", UMBER))
    canvas.rect(0, 708, 800, 18, RUST)
    canvas.line("M0 708H800M0 976H800", TAWNY, 2, opacity=0.6)
    for x in range(-60, 800, 150):
        canvas.line(f"M{x} 756h122v190h-122Z", RUST, 3, opacity=0.6)
    canvas.path("M40 100L420 1000H150L0 560Z", canvas.gradient((0, CREAM, 0.45), (1, CREAM, 0)))


def _floor(canvas: Canvas) -> None:
    canvas.rect(0, 1000, 800, 200, canvas.gradient("#a55c26", "#63301a"))
    for x in range(-300, 1100, 70):
        canvas.line(f"M{x} 1000L{400 + (x - 400) * 1.7} 1200", UMBER, 2, opacity=0.5)
    canvas.ellipse(250, 1130, 400, 96, WINE)
    for inset, dash, width in ((8, "none", 3), (20, "1 16", 7), (32, "none", 2), (56, "14 10", 3)):
        canvas.line(oval(250, 1130, 400 - inset * 2, 96 - inset), OCHRE, width, dash=dash, opacity=0.8)
    canvas.glow(300, 1090, 300, TAWNY, opacity=0.4, squash=0.3)


def _frame(canvas: Canvas) -> None:
    with canvas.layer(shadow=14):
        for x, flip in ((300, True), (680, False)):
            with canvas.layer(at=(x, 970), flip=flip):
                canvas.path("M-40 0C-20 30 10 22 8 46C6 64 60 66 56 44C52 30 30 34 26 0Z", canvas.gold, RUST)
        canvas.line(GLASS, RUST, 62)
        canvas.line(GLASS, canvas.gold, 54)
    canvas.line(GLASS, "#b0702a", 34)
    canvas.line(GLASS, "#f7d680", 26)
    for y in range(350, 950, 40):
        for x, flip in ((262, True), (718, False)):
            with canvas.layer(at=(x, y), flip=flip):
                canvas.path("M0 20C-10 4 2-14 16-18C20 0 14 14 0 20Z", canvas.gold, RUST, 1.4)
    canvas.line(GLASS, RUST, 16, dash="2 20", opacity=0.45)
    for flip in (False, True):
        with canvas.layer(at=(490, 116), flip=flip):
            scroll = smooth([(10, 0), (70, -6), (130, 36), (190, 62), (222, 100), (200, 112), (196, 92)])
            canvas.line(scroll, RUST, 15)
            canvas.line(scroll, canvas.gold, 11)
    for turn in (-72, 72, -48, 48, -24, 24, 0):
        with canvas.layer(at=(490, 132), rotate=turn):
            canvas.path("M0 0C-24-44-14-68 0-70C14-68 24-44 0 0Z", canvas.gold, RUST)
    canvas.circle(490, 126, 12, WINE, TAWNY, 3)


def _savannah(canvas: Canvas) -> None:
    canvas.rect(270, 110, 440, 860, canvas.gradient("#0b2634", TEAL, "#2f8078", "#e9c67a", "#e9c67a"))
    brushes.starfield(canvas, (280, 140, 700, 420), 70)
    canvas.path("M270 770Q400 740 710 770V970H270Z", canvas.gradient("#47705a", "#10302e"))
    canvas.line("M312 764Q316 730 300 708M313 740L332 706", TEAL, 4)
    canvas.path("M270 712Q300 682 362 708Q320 718 270 712Z", TEAL)


def _lion(canvas: Canvas) -> None:
    canvas.path(taper([(640, 920), (686, 850), (664, 770), (678, 720)], [20, 14, 11]), OCHRE)
    canvas.path("M672 738C648 712 676 690 692 670C690 700 708 722 672 738Z", UMBER)
    body = "M420 620C400 740 440 830 440 960H680C700 880 660 820 640 780C640 700 630 640 600 600Z"
    canvas.path(body, canvas.gradient("#c27a2c", "#8c4a1e"))
    canvas.path("M600 960C590 924 640 914 668 930Q690 944 684 960Z", OCHRE, RUST)
    canvas.shade(body, UMBER, (-30, 0), blur=14)
    standing = (
        "M520 690C504 780 520 850 518 904C480 906 468 940 478 958H580C596 920 590 860 604 800"
        "C630 750 630 700 610 660Z"
    )
    raised = (
        "M410 650C390 710 400 760 392 790C356 790 322 820 320 862C318 900 352 916 384 904"
        "C420 880 470 850 484 810C500 760 500 700 490 660Z"
    )
    for leg in (standing, raised):
        canvas.path(leg, TAWNY, RUST)
        canvas.shade(leg, RUST, (22, 6), blur=10, opacity=0.65)
    canvas.line("M502 934q-6 10-3 24M528 932q-5 12-2 26M554 934q-2 12 0 24", RUST, 3)
    canvas.line("M326 844q14-8 28-6M322 870q16-12 34-10M336 896q12-14 28-16", RUST, 3)
    with canvas.layer(at=(492, 470), rotate=-9, shadow=8):
        _mane(canvas)
        canvas.path(taper([(-14, 100), (-4, 170), (-16, 240)], [60, 56, 0]), "#d87424", RUST, 1)
    with canvas.layer(at=(476, 470), rotate=-9, scale=1.08):
        _lion_face(canvas)
    with canvas.layer(at=(466, 338), rotate=-7, shadow=4):
        _crown(canvas)
    for _ in range(46):
        x, lean = canvas.between(280, 700), canvas.between(-14, 14)
        blade = [(x, 964), (x + lean / 3, 948), (x + lean, canvas.between(916, 944))]
        canvas.path(taper(blade, [5, 0]), "#2c5a44")


def _mane(canvas: Canvas) -> None:
    canvas.ellipse(0, 30, 160, 190, RUST)
    for reach, colour in ((200, "#6a2812"), (176, "#9a3e16"), (152, "#c45e1c"), (128, "#e08628")):
        for step in range(18):
            for side in (-1, 1):
                angle = 90 - step * 10.3 + canvas.between(-3, 3)
                length = reach * (1 + 0.62 * max(0, math.sin(math.radians(angle))) ** 3)
                length += canvas.between(-8, 12)
                lock = [
                    polar((0, 0), length - back, angle + turn)
                    for back, turn in ((92, -14), (54, -11), (24, 0), (0, 5))
                ]
                lock = [(x * side, y) for x, y in lock]
                tone = mix(colour, TAWNY if side < 0 else UMBER, canvas.between(0, 0.22))
                canvas.path(taper(lock, [26, 40, 24, 0]), tone, mix(colour, UMBER, 0.5), 1)
                canvas.line(smooth(lock), TAWNY, 1.2, opacity=0.5)


def _ruff(canvas: Canvas) -> None:
    """The locks that fall over the brow and cheeks."""
    for flip in (False, True):
        with canvas.layer(flip=flip):
            for lock in (
                [(92, 10), (96, 50), (78, 88), (74, 124)],
                [(94, -36), (108, 0), (102, 40), (108, 76)],
                [(66, -92), (96, -66), (104, -30), (120, 0)],
                [(4, -112), (40, -102), (70, -78), (94, -50)],
            ):
                canvas.path(taper(lock, [10, 28, 20, 0]), "#d87424", RUST, 1.2)
                canvas.line(smooth(lock), TAWNY, 1.3)


def _lion_face(canvas: Canvas) -> None:
    for x in (-88, 94):
        canvas.path(oval(x, -98, 27, 30), TAWNY, RUST)
        canvas.ellipse(x, -96, 15, 19, "#6a2812")
    face = (
        "M0-98C34-122 84-100 96-56C112-20 104 20 86 50C74 72 62 92 46 108L-58 108C-72 90-80 68-88 44"
        "C-102 10-98-26-88-58C-76-100-32-120 0-98Z"
    )
    canvas.path(face, canvas.gradient("#ffd581", TAWNY, OCHRE, to=(1, 0.7)), RUST)
    canvas.shade(face, RUST, (16, 4), opacity=0.6)
    _ruff(canvas)
    with canvas.layer(at=(-8, 0)):
        canvas.path("M-42 90Q-44 124-24 134L-16 130L0 146L14 131L24 134Q44 124 42 90Z", "#f2dcb0", RUST, 1.5)
        canvas.path("M-34 92L0 72L34 92Q0 104-34 92Z", UMBER)
        for flip in (False, True):
            with canvas.layer(flip=flip):
                canvas.path("M18-40C16-10 26 14 32 38L54 46C38 22 32 0 34-22Z", RUST, opacity=0.3)
                canvas.path("M0 50L30 34C56 44 66 66 56 84C44 102 12 98 0 80Z", CREAM)
                canvas.line("M0 58V78C12 98 46 98 60 72", UMBER, 3)
                canvas.path("M28-14Q52 2 72-28Q52-8 28-14Z", CREAM, CREAM, 4)
                canvas.path("M20-44Q44-66 74-44Q46-54 20-44Z", CREAM, opacity=0.8)
                canvas.path("M24-8C22-42 50-48 76-35C64-30 62-12 32-16Z", UMBER)
                canvas.path("M31-21C32-38 50-40 63-34C60-20 46-15 31-21Z", "#f9c23c")
                canvas.line("M14-52Q20-70 40-76M82-4Q80 24 64 40", RUST, 2, opacity=0.6)
                canvas.line("M20 68H48M22 78H44", RUST, 3, dash="0.1 9")
                canvas.line("M50 62Q86 54 120 68M50 70Q88 70 116 90M46 78Q78 84 100 110", CREAM, 1.3)
        for x in (-48, 43):
            canvas.circle(x, -26, 7.5, UMBER)
            canvas.circle(x - 3, -30, 2.6, "#ffffff")
        canvas.path("M-30 34Q-16 26 0 31Q16 26 30 34C30 48 10 50 0 64C-10 50-30 48-30 34Z", "#66281e")
        canvas.line("M-18 35Q-10 33-3 36", "#e09a78", 3)
        canvas.line("M0-90V-54", RUST, 2, opacity=0.5)


def _crown(canvas: Canvas) -> None:
    canvas.path("M-56 0C-64-70 64-70 56 0Z", "#b0222e")
    canvas.path(
        "M-58 14L-82-62Q-52-14-40-78Q-20-16 0-94Q20-16 40-78Q52-14 82-62L58 14Q0-2-58 14Z", canvas.gold, RUST
    )
    for x, y in ((-82, -62), (-40, -78), (0, -94), (40, -78), (82, -62)):
        canvas.circle(x, y, 7, CREAM, RUST, 1)
    canvas.line("M-58 14Q0-2 58 14", CREAM, 15)
    canvas.line("M-52 12Q0-2 58 14", UMBER, 5, dash="1 20")
    for x, colour in ((-38, "#1f8a86"), (0, "#c8283a"), (38, "#1f8a86")):
        canvas.path(f"M{x}-34l8 11l-8 11l-8-11Z", colour, RUST, 1)
    brushes.spark(canvas, (-52, -92), 1.8, CREAM)


def _curtain(canvas: Canvas) -> None:
    with canvas.layer(shadow=10):
        for fold in range(6, -1, -1):
            top, waist = fold * 36, 10 + fold * 10
            canvas.path(
                f"M-10-10H{top}C{top} 240 {waist + 50} 470 {waist} 590C{waist + 20} 700 {waist} 860 "
                f"{waist + 10} 1030H-10Z",
                canvas.gradient((0.6, "#4e1220"), (1, "#c23c34" if fold % 2 else WINE), to=(1, 0)),
                OCHRE,
                1.2,
            )
    canvas.line("M0 606Q44 610 76 584Q92 610 90 644", TAWNY, 6)
    canvas.path("M90 636C76 644 82 656 76 690H104C98 656 104 644 90 636Z", canvas.gold, RUST, 1.2)


def _kitten(canvas: Canvas) -> None:
    tail = [(-60, -16), (-112, -40), (-116, -104), (-96, -146), (-110, -176)]
    canvas.path(taper(tail, [24, 26, 22, 14]), GINGER)
    canvas.line("M-122-42l16-10M-130-78l20-2M-122-116l18 8M-106-146l16-2", RUST, 6, opacity=0.7)
    canvas.circle(-109, -175, 8, CREAM)
    paw = taper([(30, -128), (80, -142), (114, -192)], [46, 29, 29])
    canvas.path(paw, canvas.gradient((0.5, GINGER), (0.7, CREAM), start=(0, 1), to=(1, 0)))
    canvas.line("M112-204l-4 9M122-201l-5 9M70-150l10 14", RUST, 2.4, opacity=0.7)
    body = (
        "M-60 0C-96-20-88-80-48-116C-32-132-24-146-20-170L54-170C66-140 68-110 54-84C50-60 48-40 50-22"
        "C72-22 76 0 60 2Z"
    )
    canvas.path(body, GINGER)
    with canvas.layer(clip=body):
        canvas.path("M20-170L12-140L22-142L20-116L30-120L34-94L56-70L80-170ZM14-30H80V4H14Z", CREAM)
        for x, y in ((-30, -142), (-48, -120), (-68, -98), (-82, -70), (-84, -42)):
            canvas.path(taper([(x, y), (x + 22, y + 4), (x + 38, y + 18)], [13, 0]), RUST, opacity=0.65)
    canvas.shade(body, RUST, (-10, 10), opacity=0.45)
    canvas.line("M-34-76C4-80 18-44 2-20M12-92Q24-50 20-6M54-9v9M63-9v8", RUST, 2.4)
    canvas.path("M-36 2C-40-20 4-26 18-12Q24 2 10 3Z", CREAM, RUST, 1.5)
    canvas.line("M-20-158Q16-138 56-156", "#17707a", 9)
    canvas.circle(36, -138, 8, canvas.gold, RUST, 1.2)
    with canvas.layer(at=(10, -206), rotate=-20):
        _kitten_face(canvas)


def _kitten_face(canvas: Canvas) -> None:
    head = (
        "M-58-18Q-74-60-60-92Q-30-78-14-54Q6-58 22-52Q36-76 56-84Q68-54 58-22Q66-6 66 6Q76 16 68 28"
        "C58 56-20 66-54 40L-72 38L-62 26L-78 18L-64 10Q-66-6-58-18Z"
    )
    canvas.path(head, "#ffb45c")
    canvas.shade(head, RUST, (-10, 6), opacity=0.45)
    canvas.path("M-52-34Q-62-58-56-78Q-36-66-28-50ZM34-48Q42-64 53-72Q58-54 53-36Z", "#e8776c")
    canvas.line("M-52-44l12-4M-54-54l14 3", CREAM, 1.5)
    canvas.path("M-4 48C2 24 28 24 36-8C42 14 72 8 68 28C60 46 24 56-4 48Z", CREAM)
    canvas.path(
        "M-8-54L6-30L2-55ZM8-55L20-28L18-53ZM24-50L33-30L32-48ZM-64 2L-34 10L-64 12ZM-62 24L-34 22L-56 33Z",
        RUST,
        opacity=0.7,
    )
    for x, rx in ((4, 17), (52, 10.5)):
        canvas.path(oval(x, -4, rx, 17), "#8fd0a8", UMBER, 2.6)
        canvas.ellipse(x + rx * 0.25, -7, rx * 0.66, 12.5, "#1c1010")
        canvas.circle(x + rx * 0.36, -13, rx * 0.26, "#ffffff")
    canvas.path("M32 14L48 13L41 23Z", "#d85c60", "#d85c60", 3)
    canvas.line("M41 24Q36 35 26 30M41 24Q46 33 53 28", UMBER, 2)
    canvas.ellipse(40, 35, 4, 4.5, WINE)
    canvas.line("M14 28Q-14 26-40 40M16 34Q-8 38-26 54M64 22Q84 14 98 16M64 28Q82 26 94 32", CREAM, 1.4)


def _wool(canvas: Canvas) -> None:
    canvas.line("M600 1136C520 1170 470 1090 430 1104S470 1150 400 1136S320 1080 262 1084", "#5cc0b4", 3.5)
    canvas.glow(650, 1140, 90, UMBER, squash=0.25)
    ball = oval(630, 1094, 50, 50)
    canvas.path(ball, "#1f7c80")
    for x, y, count in ((560, 1150, 15), (700, 1160, 9)):
        with canvas.layer(clip=ball):
            for ring in range(count, 3, -1):
                canvas.circle(x, y, ring * 9.5, "#2c9490", "#8adaca", 2)
    canvas.shade(ball, TEAL, (14, 12), opacity=0.8)


def _mouse(canvas: Canvas) -> None:
    with canvas.layer(at=(176, 706), scale=1.1):
        canvas.line("M-18-3C-44 0-40 26-26 34", "#7a5a54", 2.4)
        canvas.path("M-20 0C-28-24-8-34-2-40C4-54 16-48 34-38C26-30 18-30 14-26Q20-10 12 0Z", "#6b4c48")
        canvas.circle(2, -51, 9, "#e89a88", "#6b4c48", 3)
        canvas.circle(17, -41, 2, CREAM)
        canvas.circle(34, -38, 2.5, WINE)
        canvas.line("M10-20l12-4M8 0h10", "#6b4c48", 3.5)
