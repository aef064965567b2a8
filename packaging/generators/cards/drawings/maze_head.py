"""A head in profile is a hedge maze, and a small walker unwinds her red yarn deep inside it."""

import math
from itertools import pairwise

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, polar, polyline, smooth, spline, taper

CREAM = "#fbf0d0"
GRAVEL = "#f0d9a0"
SHADE = "#12382f"
HEDGE = "#2f7444"
LEAF = "#6aa84c"
SUNLIT = "#bcd86c"
YARN = "#dc2c30"
INK = "#2a1f30"
SKIN = "#eab48c"

Cell = tuple[int, int]  # ring, sector

CENTRE = (458, 400)
CLEARING = 92
RING = 47
SECTORS = (10, 20, 20, 40, 40, 40, 40, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80)
# From the nape, over the crown, down the face to the chest.
PROFILE = spline(
    [
        *((742, 1010), (640, 920), (596, 810), (610, 700), (690, 580), (738, 430), (708, 250), (590, 138)),
        *((430, 108), (282, 150), (192, 250), (164, 370), (172, 436), (140, 510), (98, 582), (112, 608)),
        *((152, 620), (150, 650), (140, 674), (164, 696), (152, 720), (174, 752), (172, 806), (216, 842)),
        *((310, 828), (356, 850), (362, 930), (290, 1020)),
    ]
)
BUST = [*PROFILE, *spline([(290, 1020), (400, 1056), (600, 1054), (742, 1010)])]
HAIRLINE = spline([(176, 304), (262, 316), (326, 400), (338, 520), (398, 610), (400, 730), (334, 830)])
FACE = [*HAIRLINE, (60, 900), (60, 304)]


def paint(canvas: Canvas) -> None:
    _park(canvas)
    canvas.glow(540, 1056, 330, "#4a5430", opacity=0.7, squash=0.16)
    canvas.path(polyline(BUST), GRAVEL)
    with canvas.layer(clip=polyline(BUST)):
        canvas.glow(*CENTRE, 300, "#fffbe0")
        brushes.specks(canvas, (300, 100, 750, 1060), 700, "#b89858", (0.6, 1.4))
        _face(canvas)
    route = _maze(canvas)
    _features(canvas)
    _yarn(canvas, route)
    with canvas.layer(at=(CENTRE[0] + 4, CENTRE[1] + 62), scale=0.66):
        _walker(canvas)
    with canvas.layer(at=(118, 1040)):
        _gardener(canvas)
    with canvas.layer(at=(330, 1150), shadow=3):
        _cat(canvas)
    _rose_bush(canvas, (20, 1190), 130)
    _rose_bush(canvas, (770, 1200), 130)


def _park(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#f4e0b0"), (0.3, "#fdf4d8"), (0.7, CREAM)))
    canvas.glow(110, 130, 260, "#ffffff")
    canvas.circle(110, 130, 46, "#f8d478")
    for degrees in range(0, 360, 12):
        ray = [polar((110, 130), 56, degrees), polar((110, 130), 76 if degrees % 24 else 100, degrees)]
        canvas.path(taper(ray, [4, 0]), "#e8bc60")
    for x, y, scale in ((690, 130, 1.1), (70, 470, 0.8), (730, 660, 0.8)):
        with canvas.layer(at=(x, y), scale=scale):
            cloud = "M-90 0q4-24 32-20q8-34 44-26q30-22 54 10q34-6 38 20q18 2 20 16Z"
            canvas.path(cloud, canvas.gradient((0.3, "#ffffff"), (1, "#ffffff", 0.1)))
    for x, y, scale in ((84, 330, 0.7), (130, 266, 0.5), (66, 392, 0.45)):
        brushes.far_bird(canvas, (x, y), scale, -10, HEDGE)
    canvas.path("M-10 790Q100 740 300 800T810 760V1210H-10Z", "#dde0ac")
    for x in (*range(10, 150, 22), *range(630, 800, 22)):
        canvas.path(taper([(x, 850), (x, canvas.between(750, 795))], [10, 22, 16, 1]), "#b0c890")
    canvas.path(
        "M-10 846Q200 820 420 850T810 836V1210H-10Z", canvas.gradient("#c8d898", "#f0e0a8", "#d8c888")
    )
    for x in range(-900, 1700, 220):
        canvas.path(f"M{400 + (x - 400) * 0.3} 852h33L{x + 110} 1210h-110Z", LEAF, opacity=0.13)
    for x, y, scale in ((660, 872, 0.5), (722, 930, 0.85)):
        _topiary(canvas, (x, y), scale)


def _topiary(canvas: Canvas, foot: Point, scale: float) -> None:
    with canvas.layer(at=foot, scale=scale):
        canvas.glow(22, 4, 46, "#5a5430", opacity=0.5, squash=0.25)
        canvas.line("M0-18V-110", "#5a3a2a", 4)
        canvas.path("M-16-22H16L11 2H-11Z", "#c8704c")
        for y, radius in ((-52, 25), (-90, 18), (-117, 11)):
            canvas.circle(0, y, radius, canvas.radial(SUNLIT, LEAF, HEDGE, centre=(0.3, 0.3), radius=0.8))


def _inside(point: Point, polygon: list[Point]) -> bool:
    x, y = point
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
        for (x0, y0), (x1, y1) in pairwise([*polygon, polygon[0]])
    )
    return crossings % 2 == 1


def _place(cell: Cell, out: float = 0.5, around: float = 0.5) -> Point:
    ring, sector = cell
    return polar(CENTRE, CLEARING + (ring + out) * RING, (sector + around) * 360 / SECTORS[ring])


def _inward(cell: Cell) -> Cell:
    ring, sector = cell
    return ring - 1, sector * SECTORS[ring - 1] // SECTORS[ring]


def _onward(cell: Cell) -> Cell:
    ring, sector = cell
    return ring, (sector + 1) % SECTORS[ring]


def _carve(canvas: Canvas, cells: list[Cell], start: Cell) -> dict[Cell, Cell]:
    """The cell each one is entered from, on a walk that prefers to follow its ring."""
    neighbours: dict[Cell, list[Cell]] = {cell: [] for cell in cells}
    for cell in cells:
        for other, weight in ((_onward(cell), 3), (_inward(cell), 1)):
            if other in neighbours:
                neighbours[cell] += [other] * weight
                neighbours[other] += [cell] * weight
    parents, trail = {start: start}, [start]
    while trail:
        if fresh := [cell for cell in neighbours[trail[-1]] if cell not in parents]:
            step = canvas.random.choice(fresh)
            parents[step] = trail[-1]
            trail.append(step)
        else:
            trail.pop()
    return parents


def _maze(canvas: Canvas) -> list[Point]:
    """Plants the hedges, and gives the way from the clearing to the gate."""
    every = [(ring, sector) for ring, count in enumerate(SECTORS) for sector in range(count)]
    cells = [
        cell
        for cell in every
        if _inside(_place(cell), BUST)
        and not _inside(_place(cell), FACE)
        and min(math.dist(_place(cell), edge) for edge in BUST + HAIRLINE) > 17
    ]
    start = (0, 9)
    parents = _carve(canvas, cells, start)
    gate = min(parents, key=lambda cell: math.dist(_place(cell), (520, 1040)))
    walls = []
    for cell in every:
        ring_wall = [_place(cell, 0, step / 8) for step in range(9)]
        spoke = [_place(cell, step / 6, 1) for step in range(7)]
        for other, wall in ((_inward(cell), ring_wall), (_onward(cell), spoke)):
            is_open = parents.get(cell) == other or parents.get(other) == cell
            if not is_open and (cell in parents or other in parents) and (cell, wall) != (start, ring_wall):
                walls.append([point for point in wall if _inside(point, BUST) and not _inside(point, FACE)])
    gate_x, gate_y = _place(gate)
    walls = [[(x, y) for x, y in wall if y < gate_y or abs(x - gate_x) > 30] for wall in walls]
    base = BUST[len(PROFILE) :]
    border = [[p for p in base if p[0] < gate_x - 28], [p for p in base if p[0] > gate_x + 28], PROFILE]
    _hedges(canvas, [*(wall for wall in walls if len(wall) > 1), HAIRLINE, *border])
    route = [gate]
    while route[-1] != start:
        route.append(parents[route[-1]])
    return [_place(cell) for cell in reversed(route)]


def _hedges(canvas: Canvas, rows: list[list[Point]]) -> None:
    outline = "".join(polyline(row) for row in rows)
    with canvas.layer(at=(6, 11)):
        canvas.line(outline, "#6a6430", 19, opacity=0.35)
    for drop, colour in ((7, SHADE), (3, SHADE), (-1, "#1f5a3c"), (-4, HEDGE)):
        with canvas.layer(at=(0, drop)):
            canvas.line(outline, colour, 17)
    leaves = dict.fromkeys((HEDGE, "#4a9048", LEAF, SUNLIT), "")
    for row in rows:
        for (x0, y0), (x1, y1) in pairwise(row):
            for _ in range(round(math.dist((x0, y0), (x1, y1)) * 0.75)):
                t, dx, dy = canvas.random.random(), canvas.between(-8, 8), canvas.between(-8, 7)
                light = 1.9 - (dx + dy * 1.4) / 11 - y0 / 1400 + canvas.between(-0.5, 0.7)
                x, y = x0 + (x1 - x0) * t + dx, y0 + (y1 - y0) * t + dy - 4
                leaves[list(leaves)[min(3, max(0, int(light)))]] += _leaf(canvas, x, y, 3.4)
    for colour, foliage in leaves.items():
        canvas.path(foliage, colour)


def _leaf(canvas: Canvas, x: float, y: float, size: float) -> str:
    dx, dy = polar((0, 0), size, canvas.between(0, 360))
    return (
        f"M{x - dx:.1f} {y - dy:.1f}Q{x - dy:.1f} {y + dx:.1f} {x + dx:.1f} {y + dy:.1f}"
        f"Q{x + dy:.1f} {y - dx:.1f} {x - dx:.1f} {y - dy:.1f}Z"
    )


def _face(canvas: Canvas) -> None:
    canvas.path(polyline(FACE), canvas.gradient("#cfe088", "#7cb45c", start=(0.3, 0.3), to=(1, 0.7)))
    with canvas.layer(clip=polyline(FACE)):
        for y in range(200, 900, 44):
            canvas.line(f"M80 {y + 60}Q260 {y + 90} 420 {y}", "#f0f8b8", 20, opacity=0.2)
        canvas.glow(282, 610, 96, "#f8a090", opacity=0.85)
        for index in range(13):
            heart = polar((282, 610), 16 * math.sqrt(index), index * 137.5)
            for degrees in range(0, 360, 60):
                canvas.circle(*polar(heart, 5.6 - index * 0.2, degrees), 3.4 - index * 0.1, "#fffdf2")
            canvas.circle(*heart, 2.6, "#e8a838")


def _features(canvas: Canvas) -> None:
    pond = "M206 462Q244 430 298 470Q252 502 214 490Q218 476 206 462Z"
    canvas.path(pond, "#f4fbf0", "#c8b484", 5)
    with canvas.layer(clip=pond):
        canvas.circle(236, 466, 24, canvas.radial("#0f3c50", "#1f7890", "#6cc4c4"))
        canvas.circle(234, 466, 10, "#0c2430")
        canvas.circle(227, 460, 4, "#ffffff")
    canvas.path(taper([(196, 452), (216, 454), (252, 446), (304, 470)], [2, 8, 9, 2]), SHADE)
    canvas.line("M214 452q-12-4-16-14M226 448q-10-6-11-16M240 446q-7-7-6-16", SHADE, 2.6)
    _hedges(canvas, [spline([(204, 398), (248, 386), (290, 404)])])
    canvas.line("M140 594q22-18 34 2q2 10-8 16", HEDGE, 5)
    lips = "M136 668Q156 660 176 678Q196 688 214 686Q190 722 160 728Q140 722 160 696Q134 688 136 668Z"
    canvas.path(lips, "#9c2438")
    for x, y, size in (
        (148, 674, 11),
        (167, 682, 9),
        (185, 688, 6),
        (160, 714, 12),
        (180, 708, 9),
        (197, 696, 6),
    ):
        _rose(canvas, (x, y), size)


def _rose(canvas: Canvas, at: Point, radius: float) -> None:
    with canvas.layer(at=at, scale=radius / 10, rotate=canvas.between(0, 360)):
        for degrees in range(0, 360, 72):
            canvas.circle(*polar((0, 0), 5, degrees), 5.6, "#d84c58", "#9c2438", 0.6)
        canvas.circle(0, 0, 6, "#f08488")
        canvas.line("M0 0q3-2 3 1t-5 2t0-7t8 2", "#9c2438", 0.9)


def _yarn(canvas: Canvas, route: list[Point]) -> None:
    x, _ = route[-1]
    thread = smooth([(506, 396), (528, 404), *route, (x, 1070), (x + 30, 1112), (x - 40, 1140), (396, 1096)])
    canvas.line(thread, YARN, 4)
    canvas.line(thread, "#ff9c88", 1.2, dash="2 5")


def _walker(canvas: Canvas) -> None:
    canvas.glow(14, 0, 60, "#6a5430", opacity=0.6, squash=0.22)
    canvas.line("M-8-50L-18-6h-9M10-50l6 22l-2 24h11", INK, 8)
    canvas.path(taper([(-6, -124), (-36, -122), (-34, -150)], [15, 12, 10]), "#e8a838")
    dress = "M-12-134C-22-110-26-80-42-46Q0-30 40-48C26-80 22-112 14-134Z"
    canvas.path(dress, "#2f4c94")
    canvas.shade(dress, "#141c48", (10, 0), blur=4)
    canvas.line("M-35-54Q0-40 33-56", CREAM, 3.5, dash="0.1 8")
    canvas.path("M-28-156C-34-198 34-198 28-156Q30-134 38-130Q0-122-34-132Z", "#5a2c24")
    canvas.path("M-20-160C-20-176-6-170 4-178Q18-172 20-158C20-130-20-130-20-160Z", SKIN)
    for x in (-10, 6):
        canvas.ellipse(x, -157, 2.4, 3.2, INK)
        canvas.glow(x * 1.5, -148, 7, YARN, opacity=0.5)
    canvas.line("M-14-164l6-3M4-167l6 3M-4-143q3-2 6 0", "#5a2c24", 1.6)
    canvas.line("M-34-152l6-10M-31-150l8-8M-37-154l3-11", SKIN, 4.5)
    canvas.path(taper([(10, -124), (24, -98), (46, -92)], [15, 12, 10]), "#e8a838")
    canvas.circle(58, -110, 21, YARN)
    canvas.line("M42-120q20-2 32 18M40-111q16 0 26 18M50-128q18 4 27 18M44-98q2-16 14-28", "#ff9c88", 1.6)
    canvas.line("M48-91l16 1M48-93l12-5", SKIN, 5)


def _gardener(canvas: Canvas) -> None:
    canvas.glow(20, 4, 70, "#5a5430", opacity=0.5, squash=0.2)
    canvas.line("M-36 0L14-150M0 4L42-150M42-150L60-4", "#96603c", 5)
    for step in range(1, 7):
        canvas.line(f"M{-36 + step * 7.6} {-step * 23}h{36 - step}", "#96603c", 4)
    canvas.line("M0-118L4-92L-2-72h10M12-118l16 12l-6 12h10", "#3c4c78", 10)
    canvas.path("M-8-166C-20-150-16-126-10-112H20C26-130 20-156 10-168Z", "#c8704c")
    canvas.path("M4-156h14Q30-130 24-104H2Z", CREAM)
    canvas.line("M34-166L76-200M46-158L62-208", "#6c7880", 4)
    canvas.line("M2-158L20-146L40-156M12-162l18-3", "#a85438", 8)
    canvas.line("M41-157l6-3M31-165l6-3", "#96603c", 7)
    canvas.path("M-8-186H14l6 7l-6 2Q12-164 0-166Q-12-170-8-186Z", "#96603c")
    canvas.path("M-2-176q8 4 16 0q4 14-2 18q-12-4-14-18Z", "#ffffff")
    canvas.circle(9, -183, 1.5, INK)
    canvas.path("M-24-178Q-14-186-12-194Q-2-208 10-196L26-196Q4-182-24-178Z", "#e0b04c", "#96603c", 1)


def _cat(canvas: Canvas) -> None:
    canvas.line("M-22-6C-60 0-62-30-50-44", INK, 8)
    canvas.path(
        "M-30 2C-38-26-14-46 8-54C0-64 2-74 0-86L13-79L22-92L29-77C46-74 44-56 32-50L60-60Q72-56 62-49"
        "L30-32L30-6Q42-4 38 2Z",
        INK,
    )
    canvas.ellipse(29, -68, 3, 3.5, SUNLIT)
    canvas.path("M28-50Q34-34 26-20Q16-34 28-50Z", CREAM)


def _rose_bush(canvas: Canvas, centre: Point, radius: float) -> None:
    with canvas.layer(shadow=7):
        canvas.circle(*centre, radius * 0.85, SHADE)
        for amount in (0.1, 0.3, 0.55):
            spots = [polar(centre, canvas.between(30, radius), canvas.between(160, 380)) for _ in range(44)]
            canvas.path(
                "".join(_leaf(canvas, x, y, 20) for x, y in spots), mix(SHADE, LEAF, amount), SHADE, 1
            )
        for degrees in range(190, 360, 28):
            _rose(canvas, polar(centre, canvas.between(0.55, 0.92) * radius, degrees), canvas.between(13, 19))
