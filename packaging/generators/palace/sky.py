"""The sky behind the palace, by night or by day, and the pasha on his flying carpet."""

from dixitdesk.ui.pasha.palace.plan import HEIGHT, ROOF, WIDTH
from generators.cards import brushes
from generators.cards.canvas import Canvas
from generators.cards.geometry import oval, taper
from generators.palace.shapes import CREAM, GOLD, INK, RUBY, gem, gilt, onion, rounded, star

_FUR, _STRIPE, _WHISKER = "#f4a050", "#b85828", "#40180c"


def paint(canvas: Canvas, *, day: bool) -> None:
    if day:
        colours = "#58a8e8", "#8cccf4", "#c8e8f8", "#fff0d0"
    else:
        colours = "#101444", "#2c2874", "#a04c90", "#ffac80"
    canvas.background(canvas.gradient(*colours, to=(0, (ROOF + 30) / HEIGHT)))
    if day:
        canvas.glow(285, 48, 130, "#fff8d0")
        canvas.circle(285, 48, 30, canvas.gradient("#fffbe0", "#ffd860"))
    else:
        brushes.starfield(canvas, (0, 0, WIDTH, 130), 110)
        _moon(canvas)
    for x, y, scale in ((30, 205, 0.8), (430, 178, 0.7), (730, 160, 0.6), (1030, 176, 0.7)):
        _cloud(canvas, x, y, scale, ("#ffffff", "#d0e4f8") if day else ("#84449c", "#f89c94"))
    _city(canvas, 232, "#a8b4dc" if day else "#58347c")
    _city(canvas, 360, "#8890c4" if day else "#281e5c")
    with canvas.layer(at=(146, 176), rotate=-4, scale=0.94, shadow=5):
        _carpet(canvas)
        _pasha(canvas)


def _moon(canvas: Canvas) -> None:
    canvas.glow(272, 46, 110, "#ffe8b0", opacity=0.4)
    with canvas.layer(at=(272, 48), rotate=-16, scale=0.58):
        moon = "M14-52A54 54 0 1 0 42 34C22 42 2 36-8 24Q-2 23 0 19Q-8 18-11 14Q-1 13 1 8Q-10 0-12-10"
        canvas.path(f"{moon}C-14-28-4-44 14-52Z", canvas.gradient("#fffbe4", "#ffd884"))
        canvas.line("M-33-9Q-27-2-20-8M-20 19Q-14 24-7 24", "#8c5030", 2.4)
        canvas.circle(-31, 10, 7, "#ff8c80", opacity=0.5)


def _cloud(canvas: Canvas, x: float, y: float, scale: float, colours: tuple[str, str]) -> None:
    with canvas.layer(at=(x, y), scale=scale, opacity=0.8):
        fill = canvas.gradient(*colours, start=(0, -60), to=(0, 14), absolute=True)
        for across, up, radius in ((-10, 28, 36), (38, 16, 28), (-56, 12, 26), (76, 4, 17), (-92, 2, 15)):
            canvas.circle(across, -up, radius, fill)
        canvas.rect(-135, 3, 270, 12, colours[1], corner=6)


def _city(canvas: Canvas, level: float, colour: str) -> None:
    x = -20.0
    while x < WIDTH + 20:
        half, height = canvas.between(9, 18), canvas.between(8, 36)
        canvas.rect(x - half * 0.8, level - height, half * 1.6, height + 4, colour)
        with canvas.layer(at=(x, level - height + 1)):
            canvas.path(onion(half, half * 1.8), colour)
        x += half * 2 + canvas.between(0, 14)
    canvas.rect(0, level, WIDTH, HEIGHT, colour)


def _carpet(canvas: Canvas) -> None:
    rug = "M-122-12C-96 2-70-16-30-14C20-12 60-22 104-16Q122-14 128-26L116 10C80 26 40 8-6 16"
    canvas.path(f"{rug}C-50 24-96 30-132 10Z", canvas.gradient("#0c6878", "#20a8a0"), GOLD, 3)
    canvas.line("M-120 7C-90 21-50 15-6 8C40 1 80 17 110 4", CREAM, 3.4, dash=".1 9")
    for x, y in ((-122, -12), (-132, 10), (128, -26), (116, 10)):
        canvas.circle(x, y, 3.5, GOLD)
        canvas.path(f"M{x} {y}l-5 14h9Z", GOLD)


def _pasha(canvas: Canvas) -> None:
    """He is a cat, who tosses a die."""
    tail = taper([(-40, -8), (-76, -10), (-92, -34), (-80, -56), (-66, -50)], [15, 14, 13, 10])
    canvas.path(tail, _FUR)
    with canvas.layer(clip=tail):
        canvas.line("M-68-22v24M-74-18l-18 12M-80-32h-22M-80-44l-14-14", _STRIPE, 4)
    coat = "M-54 2C-68-30-44-66-2-68C40-66 60-30 48 0Q0 12-54 2Z"
    canvas.path(coat, RUBY)
    with canvas.layer(clip=coat):
        for line in range(6):
            for x in range(-60 + line % 2 * 7, 60, 14):
                canvas.path(star(x, -60 + line * 12, 3.4, 1.3, 4), GOLD)
        canvas.path(oval(4, -22, 25, 38), CREAM, GOLD, 3)
        canvas.path("M-60-18Q0-4 60-18V-8Q0 6-60-8Z", "#6c44b0")
    canvas.shade(coat, "#38103c", (-12, 5), blur=6)
    for x in (-16, 28):
        canvas.ellipse(x, 3, 14, 8, _FUR)
        canvas.line(f"M{x - 3} 4v6M{x + 4} 4v6", _STRIPE, 1.2)
    for arm in ([(32, -48), (54, -34), (70, -46)], [(-34, -48), (-40, -30), (-18, -24)]):
        canvas.path(taper(arm, [19, 17, 15]), RUBY, "#701838", 1)
        canvas.circle(*arm[-1], 9, _FUR)
    canvas.glow(82, -80, 32, "#fff0c0", opacity=0.6)
    with canvas.layer(at=(82, -80), rotate=24):
        canvas.path(rounded(-10, -10, 20, 20, 4), CREAM, "#a88c7c", 1)
        for pip in (-5, 0, 5):
            canvas.circle(pip, pip, 2, INK)
    with canvas.layer(at=(4, -74), rotate=6):
        _head(canvas)


def _head(canvas: Canvas) -> None:
    head = "M-36 6C-36-16-20-25 0-25C20-25 36-16 36 6C32 22 14 26 0 26C-14 26-32 22-36 6Z"
    canvas.path(head, _FUR)
    canvas.shade(head, _STRIPE, (-7, 4), blur=4)
    canvas.ellipse(0, 14, 16, 11, CREAM)
    for flip in (False, True):
        with canvas.layer(flip=flip):
            canvas.path("M-31-2L-43-32L-16-20Z", _FUR)
            canvas.path("M-30-10L-37-25L-22-18Z", "#f88c98")
            canvas.line("M-21 2Q-15-5-8 2", _WHISKER, 2.2)
            canvas.circle(-23, 11, 5, "#f86c70", opacity=0.5)
            canvas.line("M0 11Q-1 19-9 16", _WHISKER, 1.5)
            canvas.line("M-14 13Q-34 8-48 12M-14 16Q-32 16-44 23", CREAM, 1)
    canvas.path("M-4 7H4L0 12Z", "#c04058")
    turban = "M-29-10C-48-30-28-54 0-54C28-54 48-30 29-10Q14-12 0-18Q-14-12-29-10Z"
    canvas.path(turban, "#fff8e8")
    with canvas.layer(clip=turban):
        canvas.line("M0-18Q-14-34-38-30M0-24Q-8-44-26-48M0-18Q14-34 38-30M-4-30Q8-46 26-48", "#c8a0b0", 1.8)
    canvas.shade(turban, "#8858a8", (-9, 4), blur=5)
    canvas.path(taper([(0, -28), (4, -50), (18, -64), (30, -60)], [2, 11, 9, 1]), "#38d0c0")
    canvas.circle(0, -26, 8, gilt(canvas))
    gem(canvas, 0, -26, 5.5, RUBY)
