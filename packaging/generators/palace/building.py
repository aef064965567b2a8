"""The palace: a tower for each face and a storey for each row, brighter and richer towards the top."""

from dixitdesk.games.pasha.squares import FACES, SQUARES, Row, Square
from dixitdesk.ui.pasha.palace.plan import HEIGHT, ROOF, STOREY, WIDTH, WING, column_middle, floor_of, sign_of
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import along, smooth
from generators.palace.shapes import CREAM, GOLD, INK, PLUM, RUBY, gilt, onion, rounded, star

_HALF_TOWER = 63
_STOREYS = list(Row)[1:]
# By row.
_NIGHT_WALLS = "#40347c", "#644c9c", "#8c58a4", "#bc6c9c", "#e48c8c", "#f8b488", "#ffdc98"
_DAY_WALLS = "#8878b8", "#a08cd0", "#c094d4", "#e4a0c4", "#f8b4ac", "#ffd0a4", "#ffe8a8"
_ROUND_ARCH = "M-28 0V-42A28 28 0 0 1 28-42V0Z"
_POINTED_ARCH = "M-28 0V-36C-28-58-8-56 0-73C8-56 28-58 28-36V0Z"
_LOBED_ARCH = "M-28 0V-34Q-31-52-16-53Q-16-67 0-73Q16-67 16-53Q31-52 28-34V0Z"
# By column: a dome's colour, and that of its pattern.
_DOMES = (
    ("#2c78c0", "#9cd8f4"),
    ("#d04868", "#ffd0b8"),
    ("#17a0a0", "#c0f4dc"),
    ("#8858c8", "#f4c8f0"),
    ("#e8783c", "#ffe8b0"),
    ("#f4b83c", "#b87020"),
)


def paint(canvas: Canvas, *, day: bool) -> None:
    walls = _DAY_WALLS if day else _NIGHT_WALLS
    for row in _STOREYS:
        recess = mix(walls[row], "#281858", 0.45 if day else 0.78)
        canvas.rect(WING[1], floor_of(row + 1), column_middle(6) - WING[1], STOREY + 1, recess)
    _tower(canvas, *WING, walls)
    for x in range(WING[0] + 7, WING[1], 16):
        canvas.path(f"M{x - 6} {ROOF}v-9l6-8l6 8v9Z", "#ffe4ac", "#b87868", 1)
    for column in FACES:
        middle = column_middle(column)
        with canvas.layer(at=(middle, ROOF)):
            _turret(canvas, column)
        _tower(canvas, middle - _HALF_TOWER, middle + _HALF_TOWER, walls)
        for row in _STOREYS:
            with canvas.layer(at=(middle, floor_of(row) - 8)):
                if Square(row, column) in SQUARES:
                    _window(canvas, row, walls[row], day=day)
                else:
                    _rose(canvas)
    canvas.rect(0, floor_of(Row.PAIR), WIDTH, STOREY, walls[Row.MISS])
    for row in Row:
        _cornice(canvas, floor_of(row + 1), walls[row])
        canvas.path(rounded(*sign_of(row), 12), "#1e1a50", mix(GOLD, walls[row], 0.3), 2.2)
    _pond(canvas)


def _tower(canvas: Canvas, left: float, right: float, walls: tuple[str, ...]) -> None:
    for row in _STOREYS:
        top = floor_of(row + 1)
        canvas.rect(left, top, right - left, STOREY + 1, walls[row])
        for _ in range(7):
            x, y = canvas.between(left, right - 24), top + 14 * canvas.random.randint(1, 6)
            canvas.rect(x, y, 24, 11, canvas.random.choice((CREAM, PLUM)), corner=2, opacity=0.07)
    rounding = canvas.gradient((0, "#ffe8c0", 0.3), (0.4, "#ffe8c0", 0), (1, "#2c1050", 0.3), to=(1, 0))
    canvas.rect(left, ROOF, right - left, 6 * STOREY, rounding)


def _cornice(canvas: Canvas, y: float, wall: str) -> None:
    left, width = WING[0] - 6, column_middle(6) + _HALF_TOWER + 12 - WING[0]
    canvas.rect(left + 6, y + 4, width - 12, 14, canvas.gradient((0, PLUM, 0.4), (1, PLUM, 0)))
    canvas.rect(left, y - 2, width, 8, mix(wall, CREAM, 0.45), corner=3)
    canvas.line(f"M{left + 8} {y + 2}h{width - 16}", mix(wall, PLUM, 0.3), 2.6, dash=".1 10")


def _window(canvas: Canvas, row: Row, wall: str, *, day: bool) -> None:
    arch = _LOBED_ARCH if row >= Row.FOUR else _POINTED_ARCH if row >= Row.THREE else _ROUND_ARCH
    trim = gilt(canvas) if row is Row.FIVE else mix(wall, CREAM, 0.4)
    canvas.path(arch, "none", trim, 9)
    depth = 0.62 if day else 0.82
    canvas.path(arch, canvas.gradient(mix(wall, "#20144c", depth + 0.15), mix(wall, "#2c2064", depth)))
    if row >= Row.FOUR:
        for flip in (False, True):
            with canvas.layer(flip=flip, clip=arch):
                curtain = "#b02850" if row is Row.FIVE else "#20808c"
                canvas.path("M0-76Q-6-44-25-28L-22 0H-36V-76Z", curtain, GOLD, 1.2)
    if row is Row.FIVE:
        for x in (-48, 48):
            canvas.path(star(x, -62, 9, 4.5), "#e0a030")
            canvas.circle(x, -62, 2.4, RUBY)
    canvas.rect(-38, -1, 76, 6, mix(wall, CREAM, 0.55), corner=3)


def _rose(canvas: Canvas) -> None:
    """It climbs where there is no square, since two pairs never stand in the first column."""
    stems = (
        [(0, 4), (-8, -22), (8, -46), (-4, -74)],
        [(-4, -12), (-26, -30), (-30, -56)],
        [(-2, -24), (24, -32), (32, -60)],
    )
    for stem in stems:
        canvas.line(smooth(stem), "#184c48", 2.4)
        for leaf in range(1, 9):
            at, heading = along(stem, leaf / 8)
            with canvas.layer(at=at, rotate=heading + (145 if leaf % 2 else 35)):
                canvas.path("M0 0Q-7-8 0-16Q7-8 0 0Z", canvas.random.choice(("#2c8c70", "#48a878")))
    for x, y in ((-4, -70), (-29, -48), (28, -46), (6, -40), (-14, -20)):
        canvas.circle(x, y, 6, "#f890a8", "#b03860", 1)


def _turret(canvas: Canvas, column: int) -> None:
    """Each is taller than the last, since a higher face is stronger."""
    half, height, neck = 50 + column * 1.5, 62 + column * 10, 66 + column * 2
    colour, pattern = _DOMES[column - 1]
    canvas.rect(-46, -neck, 92, neck, canvas.gradient("#fff0c4", "#ffdca0", "#c88880", to=(1, 0)))
    canvas.path(rounded(-35, -63, 70, 70, 12), "#241e60", GOLD, 2)
    with canvas.layer(at=(0, -neck)):
        dome = onion(half, height)
        canvas.path(dome, colour)
        for share in (0.25, 0.55, 0.82):
            canvas.line(onion(half * share, height), pattern, 2.2, opacity=0.75)
        canvas.shade(dome, "#28104c", (20, 5), blur=10, opacity=0.6)
        canvas.glow(-half * 0.42, -height * 0.45, 24, "#ffffff", opacity=0.5)
        canvas.rect(-50, -5, 100, 9, gilt(canvas), corner=4)
        canvas.line(f"M0 {4 - height}v-16", GOLD, 2.6)
        canvas.circle(0, -height - 1, 5, gilt(canvas))
        canvas.path(star(0, -height - 16, 8, 3.6, 5), "#ffe9a8")


def _pond(canvas: Canvas) -> None:
    """A miss has no column, so it lands in one long pond."""
    left, right, top = column_middle(1) - 60, column_middle(6) + 60, floor_of(Row.PAIR) + 20
    grotto = rounded(left, top, right - left, STOREY + 40, 40)
    canvas.path(grotto, canvas.gradient("#161038", "#24346c"), "#8c74ac", 5)
    with canvas.layer(clip=grotto):
        for x in range(int(left), int(right), 17):
            with canvas.layer(at=(x, top + 46), rotate=canvas.between(-16, 16)):
                reed = f"M-2 0Q-3-12 0 {-canvas.between(14, 30):.0f}Q3-12 2 0Z"
                canvas.path(reed, canvas.random.choice(("#1c5858", "#247064")))
        canvas.rect(left, top + 42, right - left, 50, canvas.gradient("#1c6c84", "#103858"))
        for _ in range(40):
            ripple = f"M{canvas.between(left, right):.0f} {canvas.between(top + 46, HEIGHT):.0f}h22"
            canvas.line(ripple, "#7cd8d8", 1.3, opacity=0.35)
    for x in (380, 500, 950):
        canvas.ellipse(x, top + 60, 22, 5.5, "#2c9470")
        for angle in (-62, 62, -30, 30, 0):
            with canvas.layer(at=(x, top + 59), rotate=angle):
                canvas.path("M0 0Q-7-9 0-19Q7-9 0 0Z", canvas.gradient("#ffd8e0", "#e06c9c"))
    with canvas.layer(at=(1085, top + 62)):
        canvas.ellipse(0, 0, 24, 6, "#2c9470")
        canvas.ellipse(0, -9, 15, 11, "#68bc60")
        canvas.line("M-7-12Q0-6 7-12", "#1c4c30", 1.3)
        for x in (-7, 7):
            canvas.circle(x, -20, 5, "#fff8dc", "#68bc60", 2)
            canvas.circle(x, -21, 2, INK)
