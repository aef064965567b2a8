"""A violin lies across a Venetian canal as a bridge, and a couple dances on its strings."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, smooth, taper

INK = "#161430"
TEAL = "#14485c"
VIOLET = "#54447c"
CORAL = "#f09470"
LAMP = "#ffd884"
CREAM = "#fff4dc"
VARNISH = "#c8541c"
WALNUT = "#4c1814"
HORIZON = 690
BODY = (
    "M0 0C0-90 40-132 96-132C140-132 164-112 176-94L186-96C178-62 250-54 262-84L272-80"
    "C290-104 312-110 340-108C392-104 420-60 420 0C420 60 392 104 340 108"
    "C312 110 290 104 272 80L262 84C250 54 178 62 186 96L176 94C164 112 140 132 96 132"
    "C40 132 0 90 0 0Z"
)


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _basilica(canvas)
    _water(canvas)
    for flip in (False, True):
        with canvas.layer(at=(800 if flip else 0, 0), flip=flip):
            _palaces(canvas, 60 if flip else 0)
    _lanterns(canvas)
    _quays(canvas)
    with canvas.layer(at=(48, 792), rotate=-7):
        _violin(canvas)
        _fittings(canvas)
    with canvas.layer(at=(392, 724), scale=1.08):
        canvas.glow(0, -150, 230, CREAM, opacity=0.4)
        _gentleman(canvas)
        _lady(canvas)
    with canvas.layer(at=(450, 1092), rotate=-4):
        _gondola(canvas)
    _poles(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(
        canvas.gradient(
            (0, "#101c44"), (0.17, "#28547c"), (0.3, "#8c88a0"), (0.41, "#f8b088"), (0.54, "#ffe4a0")
        )
    )
    brushes.starfield(canvas, (100, 20, 470, 260), 70)
    brushes.starfield(canvas, (580, 20, 760, 230), 33)
    canvas.glow(520, 130, 90, CREAM, opacity=0.4)
    canvas.path("M520 96a34 34 0 1 1-26 56a32 32 0 0 0 26-56Z", CREAM)
    for _ in range(14):
        x, y = canvas.between(150, 650), canvas.between(300, 540)
        canvas.path(taper([(x - 110, y + 4), (x, y), (x + 110, y - 2)], (1, 14, 1)), "#ffc8a8", opacity=0.35)


def _basilica(canvas: Canvas) -> None:
    haze = canvas.gradient("#94648c", "#e0a08c")
    canvas.path(
        "M240 700V630h14V500l4-6v-20l13-46l13 46v20l4 6V640H470V610h14V580"
        "C480 540 510 520 524 516V496l8-24l8 24v20C556 520 584 540 580 580v30h20v90Z",
        haze,
    )
    for x in range(494, 574, 17):
        canvas.rect(x, 588, 6, 18, LAMP, corner=3)


def _water(canvas: Canvas) -> None:
    canvas.rect(
        0,
        HORIZON,
        800,
        520,
        canvas.gradient((0, "#ffd898"), (0.3, "#c88880"), (0.55, "#2c6c7c"), (1, "#0c2440")),
    )
    canvas.glow(290, 960, 290, INK, squash=0.2, opacity=0.7)
    for _ in range(330):
        y = canvas.between(HORIZON, 1200)
        x, span = canvas.random.gauss(430, 190), canvas.between(0.3, 1) * (14 + (y - HORIZON) / 9)
        colour = (
            canvas.random.choice((LAMP, CORAL, TEAL))
            if abs(x - 430) < 170
            else canvas.random.choice((TEAL, VIOLET, "#58a0a0"))
        )
        canvas.path(
            f"M{x - span:.0f} {y:.0f}q{span:.0f} -6 {span * 2:.0f} 0q{-span:.0f} 4 {-span * 2:.0f} 0Z",
            colour,
            opacity=0.65,
        )


def _palaces(canvas: Canvas, drop: float) -> None:
    for left, right, top, foot, tone in (
        (176, 232, 470, 730, "#a87088"),
        (104, 180, 330, 780, "#7c4870"),
        (-10, 110, 120, 860, "#3c2c58"),
    ):
        top += round(drop * (right - left) / 100)
        width, slope = right - left, (right - left) * 0.62
        canvas.path(
            f"M{left} {top}L{right} {top + slope}V{foot - 30}L{left} {foot}Z",
            canvas.gradient(tone, mix(tone, CORAL, 0.3)),
        )
        canvas.line(f"M{left} {top}l{width + 5} {slope + 3}", mix(tone, INK, 0.5), width / 9)
        with canvas.layer(at=(left + width * 0.6, top + slope * 0.6), scale=width / 100):
            canvas.path("M-7 0V-34L-16-58H16L7-34V4Z", mix(tone, INK, 0.3))
        for floor in range(4):
            y, fall = top + (foot - top) * (0.2 + floor * 0.19), slope * (0.85 - floor * 0.26)
            canvas.line(f"M{left} {y + 6}l{width} {fall}", LAMP, 1.5, opacity=0.4)
            for bay in (0.2, 0.5, 0.8):
                with canvas.layer(
                    at=(left + width * bay, y + fall * bay), scale=width / 105 * (1.1 - bay * 0.2)
                ):
                    _window(canvas, tone)


def _window(canvas: Canvas, wall: str) -> None:
    lit = canvas.between(0, 1) < 0.6
    if lit:
        canvas.glow(0, -28, 44, LAMP, opacity=0.35)
    trim = mix(wall, CREAM, 0.45)
    canvas.path(
        "M-10 0V-42C-12-54-2-56 0-68C2-56 12-54 10-42V2Z",
        canvas.gradient(LAMP, CORAL) if lit else mix(wall, INK, 0.6),
        trim,
        2,
    )
    canvas.line("M-14-16L14-12M-12-15V0M-4-14V1M4-13V2M12-12V3", mix(wall, INK, 0.6), 2)


def _lanterns(canvas: Canvas) -> None:
    cord: list[Point] = [(100, 196), (260, 270), (480, 290), (700, 262)]
    canvas.line(smooth(cord), INK, 1.6)
    for step in range(1, 11):
        (x, y), _heading = along(cord, step / 11)
        colour = (LAMP, "#ff9878")[step % 2]
        canvas.glow(x, y + 16, 40, colour, opacity=0.7)
        canvas.path(oval(x, y + 16, 11, 14), canvas.radial(CREAM, colour))
        canvas.line(f"M{x - 4:.0f} {y + 2:.0f}h8m-8 28h8", INK, 3)


def _quays(canvas: Canvas) -> None:
    for place, flip, height in (((0, 880), False, 130), ((800, 742), True, 230)):
        with canvas.layer(at=place, flip=flip):
            canvas.glow(70, -90, 130, INK, opacity=0.8)
            wall = f"M-10 0H128V{height}H-10Z"
            canvas.path(wall, canvas.gradient("#7c5470", "#20284c"))
            canvas.path(f"M128 0L160-44V{height - 60}L128 {height}Z", canvas.gradient("#c88478", "#3c4060"))
            canvas.path("M-10 6H130L164-46H-10Z", "#dcac98", VIOLET, 1.5)
            with canvas.layer(clip=wall):
                for row in range(1, 11):
                    canvas.line(f"M0 {row * 22}H130", INK, 1.4, opacity=0.4)
                    for x in range(row % 2 * 22, 130, 44):
                        canvas.line(f"M{x} {row * 22}v22", INK, 1.4, opacity=0.4)
            for ripple in range(5):
                canvas.line(
                    f"M{ripple * 9} {height + ripple * 10}h{140 - ripple * 24}",
                    INK if ripple else "#78b0b0",
                    4,
                    opacity=0.5,
                )


def _violin(canvas: Canvas) -> None:
    with canvas.layer(at=(0, 36), squash=0.74, shadow=8):
        canvas.path(BODY, WALNUT, "#e89848", 5)
    for depth in range(32, 0, -3):
        with canvas.layer(at=(0, depth), squash=0.74):
            canvas.path(BODY, canvas.gradient(WALNUT, "#8c3418", WALNUT, "#8c3418", WALNUT, to=(1, 0)))
    canvas.glow(650, 40, 80, INK, squash=0.25)
    canvas.path("M606 0H680L676 14H686V40H600V14H610Z", canvas.gradient(VIOLET, "#dcac98"), VIOLET, 1.5)
    canvas.path("M410 34Q440 34 450 12L620 0V-16H410Z", VARNISH, WALNUT, 2)
    with canvas.layer(squash=0.74):
        canvas.path(
            BODY, canvas.radial("#ffc060", "#e87c28", "#9c3014", centre=(0.45, 0.45), radius=0.6), LAMP, 3.5
        )
        with canvas.layer(clip=BODY):
            for y in range(-130, 130, 8):
                canvas.line(f"M0 {y}Q210 {y * 1.15} 420 {y}", WALNUT, 1, opacity=0.13)
        with canvas.layer(at=(9, 0), scale=0.957, squash=0.965):
            canvas.line(BODY, WALNUT, 2)
        for side in (-1, 1):
            hole = [(146, 70), (150, 82), (172, 70), (204, 46), (236, 36), (244, 46)]
            canvas.path(taper([(x, y * side) for x, y in hole], (3, 5, 13, 5, 3)), INK)
            canvas.circle(148, 66 * side, 8, INK)
            canvas.circle(241, 48 * side, 6.5, INK)
        canvas.path(taper([(26, -50), (56, -98), (112, -110)], (2, 10, 2)), CREAM, opacity=0.55)


def _fittings(canvas: Canvas) -> None:
    for x in (616, 644):
        canvas.line(f"M{x} -46L{x + 8} 22", INK, 6)
        canvas.path(oval(x, -50, 11, 9), INK, LAMP, 1.2)
        canvas.path(oval(x + 9, 24, 12, 10), INK, LAMP, 1.2)
    canvas.path(
        "M596-26L660-26C640-70 700-84 712-44C720-10 690 10 660 6L596 2Z",
        canvas.gradient("#f09838", VARNISH),
        WALNUT,
        2.5,
    )
    canvas.line("M660-26C676-8 702-22 698-44C692-64 666-58 670-42Q678-30 686-42", WALNUT, 3)
    canvas.path("M270-32L600-26V-6L270 12Z", INK, VIOLET, 2)
    canvas.path("M4-6Q60-8 116-26Q128-4 116 18Q60 6 4 8Z", INK, VIOLET, 2)
    canvas.path("M186-30L194-50Q206-24 198 6L188 28Z", "#ffe4b0", WALNUT, 2)
    for string in range(4):
        canvas.line(
            f"M108 {-18 + string * 9}L198 {-44 + string * 15}"
            f"L600 {-25 + string * 5.5}L640 {-20 + string * 5}",
            CREAM,
            2,
        )


def _gentleman(canvas: Canvas) -> None:
    skin = "#9c6040"
    for leg in ([(44, -140), (34, -72), (42, -12)], [(54, -140), (76, -78), (116, -22)]):
        canvas.path(taper(leg, (30, 21, 16, 10)), INK)
    canvas.path("M48-16V-2H18q4-8 18-14ZM112-30l14 8l-14 20l-10-1Z", INK)
    canvas.path(taper([(30, -222), (2, -246), (-4, -290)], (20, 16, 11)), TEAL)
    canvas.path("M-10-290q-6-14 2-22q10 2 10 22Z", skin)
    canvas.line("M-10-288h12", CREAM, 4)
    canvas.path("M34-256h14v26H34Z", skin)
    coat = (
        "M28-234Q46-242 62-228C70-204 60-180 64-160C84-140 112-132 134-112L106-108L112-92"
        "C76-98 48-116 28-146C28-180 18-210 28-234Z"
    )
    canvas.path(coat, "#1a5870", LAMP, 1.3)
    canvas.shade(coat, INK, (10, 0), blur=5, opacity=0.6)
    canvas.path("M30-238L44-236L28-186Q20-214 30-238Z", CREAM)
    with canvas.layer(at=(36, -262), rotate=-12):
        canvas.path("M-16-16C-8-30 20-26 20-4C20 12 6 22-8 20Q-16 18-16 8L-22 4L-17-4Z", skin)
        canvas.path("M-18-14C-22-36 24-38 24-6Q22 6 15 10L10-4L4-2L2-14Q-8-12-18-14Z", INK)
        canvas.line("M-13-4q4 4 9 0M-15 11q5 3 9-2", INK, 1.6)


def _lady(canvas: Canvas) -> None:
    skin = "#f4c0a0"
    canvas.line("M-8-50L-2-8", skin, 9)
    canvas.path("M-8-14l9-2l12 16q-14 2-21-14Z", WALNUT)
    skirt = (
        "M-26-168H2C22-130 34-80 26-40Q4-20-20-36Q-46-16-72-40Q-104-26-122-56Q-156-52-164-84"
        "Q-186-92-184-116C-120-100-70-140-26-168Z"
    )
    canvas.path(skirt, canvas.gradient("#e83850", "#a8143c"), LAMP, 2.5)
    for x, y in ((-20, -36), (-72, -40), (-122, -56), (-164, -84)):
        canvas.path(
            taper([(-14, -164), (x * 0.42 - 6, -100 + x * 0.08), (x, y - 4)], (1, 8, 3)),
            "#680c34",
            opacity=0.55,
        )
    canvas.line("M24-56Q0-36-20-52Q-46-32-68-56Q-100-42-116-70Q-146-66-154-96", LAMP, 4, dash="1 9")
    canvas.path(taper([(-24, -212), (-14, -250), (-9, -296)], (13, 10, 7)), skin, WALNUT, 1)
    canvas.path("M-12-294q-6-12 4-16q6 4 4 16Z", skin)
    canvas.path("M-44-246l12-2q2 18 16 24l6 20l-38-4q-2-12 6-18Z", skin, WALNUT, 1)
    canvas.path(
        "M-46-210Q-30-204-14-216C0-206-4-190 2-166Q-12-158-28-166C-30-182-42-192-46-210Z",
        "#d02448",
        LAMP,
        1.5,
    )
    with canvas.layer(at=(-44, -256), rotate=-20):
        canvas.path("M14-16C4-28-18-24-18-4C-18 10-4 20 8 18Q14 16 14 7L19 3L14-4Z", skin, WALNUT, 1)
        canvas.path("M16-14C12-36-28-32-24-2Q-20 10-12 12Q-10-4-2-6Q6-8 16-14Z", WALNUT)
        canvas.circle(-28, -14, 13, WALNUT)
        canvas.circle(-17, -20, 6, CREAM, LAMP, 2)
        canvas.line("M2-3q4 4 9 0", INK, 1.5)
        canvas.line("M7 10q3 3 7 0", "#c01838", 2.4)
        canvas.circle(0, 6, 4, CORAL, opacity=0.7)
    canvas.path(taper([(48, -218), (28, -180), (-8, -176)], (21, 16, 12)), "#206880", INK, 1)
    canvas.path("M-10-182q-14-4-22 2l8 2l-7 3l8 1l-4 4q10 2 17-1Z", "#9c6040")
    canvas.path(taper([(-36, -214), (-4, -200), (34, -222)], (13, 10, 7)), skin, WALNUT, 0.8)
    canvas.path("M30-225q10-8 22-3l-8 2l8 4l-8 0l4 4q-10 2-15-1Z", skin)
    for place in ((150, -60), (-170, -160), (120, -200)):
        brushes.spark(canvas, place, 1, CREAM)


def _gondola(canvas: Canvas) -> None:
    canvas.glow(0, 36, 260, INK, squash=0.14)
    canvas.path("M-170-22Q0-40 190-26L120 6H-120Z", "#8c1c38", LAMP, 1.5)
    canvas.path(
        "M20-4C4-30 20-52 30-58C18-68 20-80 22-96L34-86H44L56-96C60-80 60-68 50-58"
        "C66-44 70-20 62-8C90-10 80-40 94-44C98-14 90 2 60 2Z",
        CREAM,
    )
    canvas.line("M27-76q4-4 8 0M42-76q4-4 8 0M28-68l-14-2M48-68l16-2M36-30V-4", INK, 1.5)
    canvas.line("M29-57H51", "#d02448", 4)
    canvas.path("M-244-76C-200-10-100-2 0-2S200-16 250-70C230 0 150 34 0 34S-220 10-244-76Z", INK, LAMP, 2)
    canvas.line("M-170 0Q0 36 170 2", LAMP, 2.4, dash="1 10", opacity=0.8)
    canvas.path("M-236-58L-244-104Q-236-126-256-130Q-276-124-276-106H-254L-246-56Z", canvas.gold)
    canvas.line("M-252-96h-18M-251-87h-18M-249-78h-18M-247-69h-18", LAMP, 4)
    canvas.line("M-130-12V-84q4-14 22-8v8", INK, 3)
    canvas.glow(-108, -68, 70, LAMP)
    canvas.path("M-118-78l10-8l10 8l-3 24h-14Z", CREAM, INK, 2)


def _poles(canvas: Canvas) -> None:
    for place, turn in (((72, 1020), -4), ((124, 1086), 3), ((742, 960), 3)):
        with canvas.layer(at=place, rotate=turn):
            pole = "M-14 0H14V260H-14Z"
            canvas.path(pole, canvas.gradient("#787890", "#ecd0b8", "#585878", to=(1, 0)))
            with canvas.layer(clip=pole):
                for y in range(20, 280, 44):
                    canvas.line(f"M-22 {y + 14}l44-28", "#173c68", 17)
            canvas.path("M-18 4V-6Q-10-20-4-22Q0-38 4-22Q10-20 18-6V4Z", canvas.gold)
