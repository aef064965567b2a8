"""The two landscapes. Controls cover their middle, so what there is to see stands at the sides."""

from collections.abc import Callable

from generators.cards.canvas import mix
from generators.cards.geometry import Point, spline, taper
from generators.world import buildings, plants, sky
from generators.world.canvas import WIDTH, LandscapeCanvas


def home(canvas: LandscapeCanvas) -> None:
    """A valley with a lake, under a sleeping moon or a smiling sun."""
    tone = canvas.tone
    sky.sky(canvas, 590, ("#100f3a", "#1c2266", "#3a3a8e", "#9a62a8", "#f7b49a"))
    sky.halo(canvas, (1640, 290), range(175, 330, 13))
    _place(canvas, sky.sun if canvas.day else sky.moon, (1640, 290), 0.92)
    for x, y, width in ((470, 400, 330), (1010, 330, 280), (130, 470, 360), (1380, 470, 260)):
        sky.cloud(canvas, (x, y), width, tone("#b79ad8", "#ffffff"), tone("#6a55a4", "#cfe0f4"), 0.6)
    for x, y, width in ((1830, 450, 260), (1690, 478, 230), (1560, 490, 170)):
        sky.cloud(canvas, (x, y), width, tone("#ffe9d6", "#ffffff"), tone("#a783c6", "#d8dcf4"))
    for x, y in ((90, 430), (380, 440), (610, 410), (830, 470), (1130, 520), (1890, 500), (1330, 555)):
        sky.mountain(canvas, (x, y), 596 - y, tone("#5c509e", "#8fa8d8"), tone("#d9a9cf", "#fff4ec"))
    _lake(canvas)
    woods = [(-20, 575), (200, 555), (420, 570), (640, 556), (860, 600)]
    plants.forest(canvas, woods, 92, tone("#2f3b80", "#4f9498"), tone("#8f9ad8", "#c4ecd0"))
    far = [(-20, 580), (180, 556), (400, 566), (640, 552), (880, 596), (1080, 690), (1300, 790)]
    plants.hill(canvas, far, _greens(canvas, 0), 9)
    plants.tree(canvas, (470, 580), 135, (tone("#5a2f78", "#d8709c"), "#ffc6dc"))
    _place(canvas, buildings.windmill, (250, 640), 1.1)
    middle = [(-20, 700), (260, 690), (560, 716), (960, 730), (1340, 770), (1640, 756), (1940, 700)]
    plants.hill(canvas, middle, _greens(canvas, 0.5), 13)
    plants.tree(canvas, (1860, 760), 200, (tone("#5a2466", "#d0608c"), "#ffbcd0"))
    near = [(-20, 850), (240, 836), (600, 872), (960, 880), (1320, 872), (1660, 850), (1940, 836)]
    plants.hill(canvas, near, _greens(canvas, 1), 18)
    plants.wildflowers(canvas, 790, 50)
    _path(canvas, [(210, 880), (330, 930), (620, 950), (960, 930), (1300, 950), (1600, 925), (1730, 885)])
    _place(canvas, buildings.burrow, (200, 872), 1.15)
    _place(canvas, buildings.teapot, (1735, 880), 1.1)
    for x in (372, 398, 424, 1500, 1526, 1868, 1894):
        plants.lupin(canvas, (x, canvas.between(850, 880)), canvas.between(75, 115))
    plants.great_tree(canvas)
    for x, y, scale, colour in (
        (130, 270, 1.7, "#ffbd55"),
        (215, 190, 1.3, "#ff9a9a"),
        (330, 240, 1.5, "#ffbd55"),
    ):
        buildings.lantern(canvas, (x, y), 60, scale, colour)
    plants.mushroom(canvas, (1800, 1030), 1.2, 4)
    plants.mushroom(canvas, (1735, 1040), 0.65, -12, "#f08a3c")
    plants.mushroom(canvas, (150, 1035), 0.85, -5)
    plants.foreground(canvas, 620)


def table(canvas: LandscapeCanvas) -> None:
    """A clearing under a wide sky, which leaves the eye to the cards."""
    tone = canvas.tone
    sky.sky(canvas, 880, ("#070826", "#0d1240", "#161a58", "#282070", "#63388a"))
    for x, y, width in ((170, 520, 400), (1740, 330, 380), (1500, 620, 300), (640, 660, 280)):
        sky.cloud(canvas, (x, y), width, tone("#5c4ea4", "#ffffff"), tone("#262670", "#dcecf8"), 0.55)
    for x, y in ((120, 680), (420, 730), (760, 780), (1230, 770), (1560, 720), (1850, 670)):
        sky.mountain(canvas, (x, y), 920 - y, tone("#1a1a54", "#7c9cdc"), tone("#54449a", "#fff4ec"))
    far = [(-20, 850), (300, 880), (640, 915), (960, 925), (1280, 915), (1620, 880), (1940, 850)]
    plants.forest(canvas, far, 110, tone("#10164a", "#3c9498"), tone("#303c94", "#d4f0dc"))
    plants.hill(canvas, far, (tone("#2c5c80", "#d8f0b8"), *[tone("#16285a", "#8cc49c")] * 2), 8)
    _place(canvas, buildings.windmill, (1740, 900), 0.7)
    for side in ([(-20, 900), (150, 925), (380, 960)], [(1830, 935), (1960, 900)]):
        plants.forest(canvas, side, 150, tone("#070f2e", "#1c7458"), tone("#28508a", "#a8dca8"))
    near = [(-20, 930), (300, 950), (640, 950), (960, 942), (1280, 950), (1620, 952), (1940, 926)]
    greens = tone("#3c8c6c", "#e4f4a0"), tone("#134648", "#8ccc6c"), tone("#061626", "#4c9c54")
    plants.hill(canvas, near, greens, 17)
    plants.wildflowers(canvas, 985, 20)
    for x in (130, 156, 182, 1640, 1666):
        plants.lupin(canvas, (x, canvas.between(1010, 1035)), canvas.between(70, 105))
    plants.great_tree(canvas)
    plants.mushroom(canvas, (1790, 1040), 0.95, 4)
    plants.mushroom(canvas, (1738, 1046), 0.55, -12)
    plants.foreground(canvas, 800)


def _place(
    canvas: LandscapeCanvas, paint: Callable[[LandscapeCanvas], None], at: Point, scale: float
) -> None:
    with canvas.layer(at=at, scale=scale):
        paint(canvas)


def _greens(canvas: LandscapeCanvas, nearness: float) -> list[str]:
    if canvas.day:
        far, near = ("#f0f8c0", "#94d08c", "#58a47c"), ("#e4f490", "#7cc45c", "#3f9050")
    else:
        far, near = ("#a8e2c4", "#347c8c", "#173c62"), ("#8cd090", "#1f665e", "#0a2238")
    return [mix(one, other, nearness) for one, other in zip(far, near, strict=True)]


def _lake(canvas: LandscapeCanvas) -> None:
    water = ("#d4ecf4", "#7cc4ec", "#4c9cdc") if canvas.day else ("#e9acc0", "#5d6cba", "#24488c")
    canvas.rect(0, 590, WIDTH, 220, canvas.gradient(*water))
    canvas.glow(1620, 650, 250, "#ffe9b0", opacity=0.75, squash=0.36)
    for ripple in range(220):
        y, half = canvas.between(596, 780), canvas.between(5, 26)
        x = canvas.random.gauss(1620, (y - 530) * 0.45) if ripple % 2 else canvas.between(900, WIDTH)
        colour = "#fff0c0" if ripple % 2 else "#dcdcfa"
        canvas.line(f"M{x - half:.0f} {y:.0f}h{2 * half:.0f}", colour, 1.6, opacity=canvas.between(0.3, 0.8))
    _place(canvas, buildings.boat, (1640, 680), 1.1)
    _place(canvas, buildings.lighthouse, (1475, 640), 0.7)
    rock = "M1400 656q20-24 50-20q40-8 62 2q26 2 40 18q-76 12-152 0Z"
    canvas.path(rock, canvas.gradient(canvas.tone("#4c548c", "#a4b48c"), canvas.tone("#283068", "#6c8088")))


def _path(canvas: LandscapeCanvas, points: list[Point]) -> None:
    for width in (96, 84, 72, 60):
        canvas.path(taper(points, [width / 2, width, width, width / 2]), "#e0b684", opacity=0.2)
    for x, y in spline(points, steps=40):
        place = x + canvas.between(-18, 18), y + canvas.between(-24, 24)
        colour = canvas.pick("#f0dcb4", "#8f7a70")
        canvas.ellipse(*place, canvas.between(2, 6), canvas.between(1.4, 3), colour, opacity=0.6)
