"""The pictures on the cards, a richer treasure for each value, and on the tiles. The app adds the numbers."""

from collections.abc import Callable

from dixitdesk.ui.pasha.palace.art import CUBE, NO_SNAKE, STAR
from generators.cards import brushes
from generators.cards.canvas import Canvas
from generators.cards.geometry import oval, polar, polyline, smooth, taper
from generators.palace.shapes import BRONZE, CREAM, GOLD, INK, RUBY, coin, gem, gilt, rounded, star

_LEAF = "#1c4c30"


def card(value: int) -> Canvas:
    """The upper third stays dark and empty, for the number."""
    canvas, (treasure, light, dark) = Canvas(f"card {value}", 172, 258), _CARDS[value]
    canvas.background(canvas.radial(light, dark, centre=(0.5, 0.74), radius=0.55))
    with canvas.layer(at=(86, 134)):
        if value > 0:
            fade = canvas.gradient(
                (0, "#ffe0a0", 0), (1, "#ffe0a0", 0.22), start=(0, -40), to=(0, 40), absolute=True
            )
            for angle in range(0, 360, 20):
                ray = [(0, 50), polar((0, 50), 230, angle), polar((0, 50), 230, angle + 9)]
                canvas.path(polyline(ray, closed=True), fade)
            canvas.glow(0, 48, 80, "#ffd880", opacity=0.6)
        canvas.ellipse(0, 124, 130, 38, dark)
        canvas.glow(0, 99, 72, "#08040c", squash=0.16)
        treasure(canvas)
        for at in ((-64, -22), (64, -12), (60, -90), (-62, -96))[: max(0, value - 1)]:
            brushes.spark(canvas, at, 0.7, "#fffbe8")
    canvas.line(rounded(6, 6, 160, 246, 7), canvas.gold, 2)
    return canvas


def emblem(paint: Callable[[Canvas], None]) -> Canvas:
    canvas = Canvas("emblem", 100, 100)
    with canvas.layer(at=(50, 50)):
        paint(canvas)
    return canvas


def _snake(canvas: Canvas) -> None:
    canvas.ellipse(0, 60, 44, 9, "#28140c")
    spine = [(8, 66), (20, 48), (-6, 34), (-12, 16), (2, 4)]
    canvas.path(taper(spine, [20, 17, 15, 17]), "#68b850", _LEAF, 1.4)
    canvas.line(smooth(spine[:-1]), "#f0e070", 5, dash=".1 9")
    canvas.line("M28 10l12 3l6-4m-6 4l4 6", "#ff6070", 2)
    canvas.path("M-12 2C-10-14 14-14 28 2C34 12 20 18 6 16C-6 16-13 12-12 2Z", "#7cc85c", _LEAF, 1.4)
    canvas.line("M6 9Q18 14 28 9", _LEAF, 1.5)
    for x in (1, 13):
        canvas.circle(x, -5, 6, "#fff4b0", _LEAF, 1.2)
        canvas.ellipse(x + 1.5, -4, 1.8, 3.6, INK)
        canvas.path(f"M{x - 6.5} -7a6.5 6.5 0 0 1 13 1.5Z", "#48984c")
    basket = "M-44 60Q0 74 44 60C58 78 48 98 34 101H-34C-48 98-58 78-44 60Z"
    canvas.path(basket, "#c88c48", "#5c3018", 1.5)
    with canvas.layer(clip=basket):
        for band in range(6):
            weave = f"M{band % 2 * 7 - 58} {64 + band * 7}Q0 {78 + band * 7} 58 {64 + band * 7}"
            canvas.line(weave, RUBY if band == 2 else "#7c4420", 3, dash="7 8")
    canvas.shade(basket, "#301028", (12, 5), blur=5)
    canvas.line("M-44 60Q0 74 44 60", "#e8b868", 6)


def _hourglass(canvas: Canvas) -> None:
    glass = "M-26 4H26C28 34 5 42 4 50C5 58 28 66 26 94H-26C-28 66-5 58-4 50C-5 42-28 34-26 4Z"
    canvas.path(glass, "#d8f0ff", "#ffffff", 1.5, opacity=0.55)
    with canvas.layer(clip=glass):
        canvas.path("M-30 24Q0 30 30 24V50H-30ZM-30 96Q-10 76 0 72Q10 76 30 96Z", "#f8a040")
    canvas.line("M0 50V74", "#f8a040", 2)
    canvas.line("M-19 10Q-19 22-13 30", "#ffffff", 2.5)
    for x in (-37, 31):
        canvas.rect(x, 2, 6, 94, gilt(canvas))
    for y in (-4, 92):
        canvas.path(rounded(-43, y, 86, 10, 4), gilt(canvas), BRONZE, 1.2)


def _teapot(canvas: Canvas) -> None:
    canvas.line("M-62 26C-72 12-52 6-60-8", CREAM, 4, opacity=0.55)
    canvas.line("M32 46C74 26 72 84 34 82", GOLD, 6)
    canvas.path(taper([(-30, 78), (-50, 66), (-54, 46), (-63, 36)], [18, 11, 8, 6]), "#e8f0f8", "#28508c", 1)
    pot = "M-20 30H20C50 48 52 84 24 98H-24C-52 84-50 48-20 30Z"
    canvas.path(pot, "#f8f8f0", "#28508c", 1.2)
    canvas.path(star(0, 66, 22, 13), "#2c70c0")
    canvas.line("M-32 44Q0 52 32 44M-33 90Q0 96 33 90", "#2c70c0", 4, dash=".1 7")
    canvas.shade(pot, "#28306c", (10, 6), blur=6)
    gem(canvas, 0, 66, 7, RUBY)
    canvas.path("M-23 31C-20 12-4 14 0 2C4 14 20 12 23 31Z", gilt(canvas), BRONZE, 1.2)
    gem(canvas, 0, 2, 4.5, "#28b0f0")


def _lamp(canvas: Canvas) -> None:
    smoke = taper([(-62, 32), (-58, 14), (-40, 6), (-46, -8), (-60, -14)], [2, 9, 6, 1])
    canvas.path(smoke, "#e0fff0", opacity=0.6)
    canvas.line("M36 52C70 22 82 70 38 74", "#a86818", 8)
    canvas.line("M36 51C70 21 82 69 38 73", "#ffdc80", 4.5)
    canvas.path("M-22 98Q-4 90-6 80H14Q12 90 30 98Z", gilt(canvas), BRONZE, 1.2)
    lamp = "M-68 34Q-60 32-54 38Q-42 54-22 48H36C52 60 40 86 4 86C-34 86-46 66-68 34Z"
    canvas.path(lamp, gilt(canvas), BRONZE, 1.4)
    canvas.shade(lamp, "#80400c", (5, 9), blur=4, opacity=0.7)
    canvas.line("M-30 64Q4 76 41 62", BRONZE, 3, dash=".1 6")
    canvas.line("M-16 55Q0 58 20 55", "#fffbe8", 3)
    canvas.path("M-16 48Q-12 30 7 27Q26 30 30 48Z", gilt(canvas), BRONZE, 1.4)
    gem(canvas, 7, 22, 6, RUBY)
    gem(canvas, 5, 70, 6.5, RUBY)


def _ring(canvas: Canvas) -> None:
    canvas.path(oval(0, 66, 31, 29), "none", BRONZE, 13)
    canvas.path(oval(0, 66, 31, 29), "none", gilt(canvas), 10)
    canvas.path("M-22 28H22L13 46H-13Z", gilt(canvas), BRONZE, 1.2)
    canvas.path("M-20-8H20L36 10L0 42L-36 10Z", "#48c0f0", "#e8fcff", 1.5)
    canvas.path("M-20-8L-13 10L0-8L13 10L20-8Z", "#c8f4ff")
    canvas.path("M-13 10H13L0 42Z", "#90e0fc")
    canvas.path("M13 10H36L0 42Z", "#2880d0")
    for x in (-22, 22):
        gem(canvas, x, 44, 5.5, RUBY)
    brushes.spark(canvas, (-24, -2), 1.5, "#ffffff")


def _crown(canvas: Canvas) -> None:
    cushion = "M-66 78Q0 62 66 78Q60 88 68 100Q0 110-68 100Q-60 88-66 78Z"
    canvas.path(cushion, canvas.gradient("#e04860", "#801838"), GOLD, 2)
    canvas.path("M-42 66C-50 10 50 10 42 66Z", "#a02048")
    tips = (-58, 24), (-29, 12), (0, 0), (29, 12), (58, 24)
    crown = "M-46 80L-58 24Q-40 58-29 12Q-16 62 0 0Q16 62 29 12Q40 58 58 24L46 80Q0 92-46 80Z"
    canvas.path(crown, gilt(canvas), BRONZE, 1.4)
    canvas.line("M-47 68Q0 80 47 68", "#fffbe8", 4.5, dash=".1 7")
    for x, y in tips:
        gem(canvas, x, y, 5.5, "#f8f0e8")
    for x, radius, colour in ((-30, 6, "#28b0f0"), (0, 9, RUBY), (30, 6, "#30c878")):
        gem(canvas, x, 56, radius, colour)


def _chest(canvas: Canvas) -> None:
    canvas.path("M-54 44L-60 0Q-58-18-40-18H40Q58-18 60 0L54 44Z", "#6c2c1c", gilt(canvas), 4)
    canvas.path("M-46 40L-50 2Q-48-9-38-9H38Q48-9 50 2L46 40Z", canvas.gradient("#38103c", "#a04050"))
    canvas.glow(0, 32, 62, "#ffe890", squash=0.7)
    for level, count in enumerate((1, 3, 5, 6, 7)):
        for index in range(count):
            coin(canvas, (index - (count - 1) / 2) * 14, 22 + level * 6 + canvas.between(-2, 2))
    gem(canvas, 28, 32, 7, "#28b0f0")
    gem(canvas, -33, 39, 6, "#30c878")
    gem(canvas, -6, 16, 8, RUBY)
    canvas.path("M-58 48H58L53 96H-53Z", canvas.gradient("#b4642c", "#5c2818"), "#3c180c", 1.5)
    canvas.line("M-56 65H56M-54 81H54", "#3c180c", 1.2, opacity=0.7)
    for x in (-46, 34):
        canvas.rect(x, 48, 12, 48, gilt(canvas))
    canvas.rect(-61, 45, 122, 9, gilt(canvas), corner=3)
    canvas.path("M-11 52H11V70L0 78L-11 70Z", gilt(canvas), BRONZE, 1)
    canvas.circle(0, 62, 3, INK)
    canvas.line("M0 62v7", INK, 2.4)
    canvas.line("M14 42C14 80 36 84 32 42", "#fff8f0", 5.5, dash=".1 6")
    for x, y in ((-62, 98), (-50, 102), (58, 100), (66, 95), (20, 103)):
        coin(canvas, x, y)


def _star(canvas: Canvas) -> None:
    canvas.path(star(0, 4, 48, 23, 5), gilt(canvas), BRONZE, 3)
    canvas.path(star(0, 4, 27, 13, 5), "#fff8d8", opacity=0.7)


def _cube(canvas: Canvas) -> None:
    for face, colour in (
        ("M0-44L40-22L0 0L-40-22Z", "#ffc890"),
        ("M-40-22L0 0V46L-40 24Z", "#f08838"),
        ("M40-22L0 0V46L40 24Z", "#b85420"),
    ):
        canvas.path(face, colour, "#ffe0b8", 2.5)


def _banned_snake(canvas: Canvas) -> None:
    canvas.circle(0, 0, 44, CREAM)
    with canvas.layer(at=(0, -29), scale=0.62):
        _snake(canvas)
    canvas.circle(0, 0, 44, "none", RUBY, 8)
    canvas.line("M-31-31L31 31", RUBY, 7)


# The picture, and the ground's light and dark colours.
_CARDS = {
    -1: (_snake, "#68649c", "#181430"),
    1: (_hourglass, "#3c84d0", "#102458"),
    2: (_teapot, "#58a850", "#103820"),
    3: (_lamp, "#28b4a8", "#0a3448"),
    4: (_ring, "#a058d0", "#301458"),
    5: (_crown, "#e07828", "#54200c"),
    7: (_chest, "#e04858", "#500c34"),
}
EMBLEMS = {STAR: _star, CUBE: _cube, NO_SNAKE: _banned_snake}
