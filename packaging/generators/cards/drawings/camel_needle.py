"""A caravan walks a red thread up from the dunes and through the eye of a giant needle."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, smooth, taper

NIGHT = "#0c1840"
SAND = "#f4bc74"
DUSK = "#6c3c68"
HIDE = "#e4a458"
THREAD = "#e43438"
TEAL = "#149c9c"
CREAM = "#fff0cc"
INK = "#3c2030"
CLIMB = [
    (770, 838),
    (560, 812),
    (330, 796),
    (130, 770),
    (56, 694),
    (130, 612),
    (280, 548),
    (450, 500),
    (620, 440),
    (820, 330),
]
NEEDLE = (
    "M0-230C58-230 76-170 74-60C72 60 66 150 40 230C30 270 28 330 26 400C22 560 14 700 3 800H-3"
    "C-14 700-22 560-26 400C-28 330-30 270-40 230C-66 150-72 60-74-60C-76-170-58-230 0-230Z"
)
EYE = "M0-190C-34-190-44-140-43-50C-42 50-34 186 0 186C34 186 42 50 43-50C44-140 34-190 0-190Z"
CAMEL = (
    "M-110-170C-112-200-90-214-70-222C-50-270-10-276 14-232C30-212 50-204 66-196C90-184 108-196 112-230"
    "C114-256 116-280 136-288C152-296 170-290 182-284C198-282 212-276 211-264C210-252 200-248 190-250"
    "C176-248 164-248 156-250C156-200 140-146 84-138C70-128 50-122 30-122C-10-112-44-120-66-134"
    "C-90-128-108-146-110-170Z"
)
LEGS: list[list[Point]] = [
    [(-66, -160), (-56, -112), (-62, -72), (-46, -38), (-32, -7)],
    [(44, -160), (36, -112), (30, -72), (20, -38), (14, -7)],
    [(-82, -172), (-82, -116), (-104, -74), (-104, -38), (-104, -7)],
    [(52, -166), (66, -116), (84, -76), (88, -40), (94, -7)],
]


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _dunes(canvas)
    _thimble(canvas)
    _needle(canvas, "M-100-250H100V260H-100Z")
    _caravan(canvas)
    _needle(canvas, "M-100-250H0V240H100V782H-100Z")
    brushes.spark(canvas, (462, 128), 3.6, "#ffffff")
    _foreground(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(
        canvas.gradient((0, NIGHT), (0.3, "#183468"), (0.5, "#38648c"), (0.62, "#c89c94"), (0.7, "#ffd898"))
    )
    for step in range(9):
        x, y = step * 100, 420 - step * 46
        canvas.glow(x, y, 170, "#7c9cdc", opacity=0.2)
        brushes.specks(canvas, (x - 70, y - 80, x + 70, y + 80), 60, CREAM, (0.4, 1.2))
    brushes.starfield(canvas, (0, 0, 800, 620), 120)
    canvas.glow(100, 820, 420, "#ffe0a0", squash=0.5, opacity=0.7)
    for x, y, length in ((520, 640, 300), (590, 676, 240), (130, 690, 200), (-20, 400, 190)):
        wisp = [(x, y), (x + length * 0.4, y - 10), (x + length * 0.7, y - 2), (x + length, y - 14)]
        canvas.path(taper(wisp, [1, 22, 10, 1]), "#f8c8b0", opacity=0.22)
    with canvas.layer(at=(178, 188), scale=1.2):
        canvas.glow(0, 0, 160, CREAM, opacity=0.55)
        canvas.circle(0, 0, 60, canvas.gradient("#fffbe8", "#e4cc98", to=(1, 1)))
        canvas.circle(0, 0, 46, stroke="#c8ac78", width=3)
        for x, y in ((-13, -13), (13, -13), (-13, 13), (13, 13)):
            canvas.circle(x, y, 7, "#384c80")
        canvas.line("M-13-13L13 13M13-13L-13 13", "#d89c48", 3)


def _dune(canvas: Canvas, crest: Point, width: float, haze: float) -> None:
    with canvas.layer(at=crest, scale=width / 400):
        hill = "M-620 260C-340 150-160 30 0 0C120 20 300 150 620 220V900H-620Z"
        canvas.path(
            hill, canvas.gradient((0, mix("#ffd890", CREAM, haze)), (0.3, mix("#c8744c", SAND, haze)))
        )
        with canvas.layer(clip=hill):
            for row in range(22):
                y = 20 + row * 13
                canvas.line(f"M-420 {y + 60}q90-10 160-34t150-18t170-22", "#a85840", 1.4, opacity=0.24)
        lee = "M0 0C70 50-70 90 0 150S200 240 120 420V900H620V220C300 150 120 20 0 0Z"
        canvas.path(lee, canvas.gradient((0, mix(DUSK, "#e0a898", haze)), (0.2, mix("#b06858", SAND, haze))))
        canvas.line("M0 0C70 50-70 90 0 150S200 240 120 420", CREAM, 3.5, dash="11 12")


def _dunes(canvas: Canvas) -> None:
    for crest, width, haze in (
        ((230, 806), 170, 0.85),
        ((560, 814), 200, 0.8),
        ((40, 836), 190, 0.7),
        ((750, 836), 250, 0.5),
        ((200, 884), 330, 0.25),
        ((720, 944), 460, 0.05),
    ):
        _dune(canvas, crest, width, haze)


def _thimble(canvas: Canvas) -> None:
    with canvas.layer(at=(640, 1030), rotate=3, scale=0.95):
        canvas.glow(-10, 8, 90, "#ffc060", squash=0.35)
        canvas.path(
            "M-44 0L-34-84C-30-116 30-116 34-84L44 0Q0 12-44 0Z",
            canvas.gradient("#fff4dc", "#a8acc4", "#484c7c", to=(1, 0)),
        )
        for row in range(6):
            canvas.line(
                f"M{-26 - row} {-88 + row * 10}q{26 + row} 7 {54 + row * 2} 0", "#484c7c", 4, dash="0.1 9"
            )
        canvas.line("M-42-22Q0-12 42-22M-45-1Q0 11 45-1", "#d8a048", 5)
        canvas.path("M-18 5V-22Q-7-44 5-22V6Z", "#ffd868", INK, 2)
        for x, lean in ((-66, -14), (66, 8)):
            canvas.path(taper([(x, 4), (x + lean * 0.3, -40), (x + lean, -78)], [7, 4]), INK)
            for turn in range(-200, 40, 36):
                with canvas.layer(at=(x + lean, -78), rotate=turn):
                    canvas.path("M0 0Q18-12 36 4Q18 0 0 0Z", "#144c54")


def _needle(canvas: Canvas, part: str) -> None:
    steel = canvas.gradient(
        (0, "#ffffff"),
        (0.2, "#dce4f0"),
        (0.45, "#f8f8fc"),
        (0.58, "#8c9cc0"),
        (0.8, "#b8c4dc"),
        (1, "#6070a0"),
        to=(1, 0),
    )
    with canvas.layer(at=(486, 322), rotate=7, clip=part):
        canvas.path(NEEDLE + EYE, steel)
        canvas.line(EYE, "#4c5888", 5)
        canvas.line(NEEDLE, "#485080", 1.5)
        canvas.line("M-22-210C-58-190-60-120-58-50C-56 50-50 130-32 200", "#ffffff", 5)
        canvas.path(taper([(0, 204), (0, 260), (0, 380)], [14, 9, 1]), "#586898", opacity=0.7)
        canvas.path(taper([(24, 250), (15, 480), (3, 780)], [2, 11, 2]), "#343c70", opacity=0.7)


def _caravan(canvas: Canvas) -> None:
    thread = smooth(CLIMB)
    canvas.line(smooth(CLIMB[4:]), "#ff8060", 16, opacity=0.2)
    canvas.path(taper(CLIMB, [1.5, 3, 6, 9, 9]), THREAD)
    canvas.line(thread, "#ffb090", 1.6, dash="5 8")
    for place, scale in ((0.03, 0.1), (0.08, 0.12), (0.125, 0.14), (0.2, 0.17), (0.255, 0.2), (0.315, 0.24)):
        at, heading = along(CLIMB, place)
        with canvas.layer(at=at, scale=scale, rotate=heading + 180, flip=True):
            _camel(canvas, "#70405c", "#402858")
    for place, scale, cloth in ((0.555, 0.38, THREAD), (0.642, 0.5, "#7848a0"), (0.79, 0.88, TEAL)):
        at, heading = along(CLIMB, place)
        with canvas.layer(at=at, scale=scale, rotate=heading, shadow=4):
            _camel(canvas, HIDE, cloth)
            canvas.shade(CAMEL, "#70344c", (6, 16), opacity=0.4)
    at, heading = along(CLIMB, 0.925)
    with canvas.layer(at=at, scale=0.82, rotate=-8):
        _guide(canvas)


def _camel(canvas: Canvas, hide: str, cloth: str) -> None:
    dark = mix(hide, INK, 0.4)
    for index, leg in enumerate(LEGS):
        tone = dark if index < 2 else hide
        canvas.path(taper(leg, [52, 38, 22, 14, 20, 11, 10, 13]), tone)
        x, y = leg[-1]
        canvas.path(f"M{x - 9} {y + 6}q0-14 12-12q14 2 16 12Z", tone)
    canvas.path(taper([(-106, -186), (-124, -160), (-126, -112)], [8, 5, 12, 1]), dark)
    canvas.path(CAMEL, hide)
    canvas.path("M134-282Q112-290 112-306Q132-304 142-288Z", dark)
    canvas.line("M186-260q12 4 23-1M196-275l7 2M152-281q9-6 18 0", INK, 2.2)
    canvas.path("M153-274q8-7 16 0q-8 8-16 0Z", INK)
    canvas.circle(163, -275, 1.6, CREAM)
    canvas.line("M184-283L178-250M180-264L138-262L132-284M114-224Q132-206 152-212", THREAD, 4)
    for step in range(7):
        canvas.line(f"M{148 - step * step * 0.9} {-200 + step * 8}l-7 8", dark, 1.6)
    canvas.path("M146-210l7 18h-16Z", canvas.gold)
    canvas.path("M-76-220C-52-274-8-280 18-230L30-216L34-154Q-22-140-78-156Z", cloth, "#f8d078", 4)
    canvas.line("M-74-172l11-11 11 13 11-11 11 13 11-12 11 12 11-13 10 11 10-12 8 9", CREAM, 3)
    canvas.path("M-24-246l20 24-20 24-20-24Z", "#f8d078")
    canvas.circle(-24, -222, 7, THREAD)
    for x in range(-72, 36, 17):
        canvas.path(f"M{x} -150l5 20h-10Z", THREAD)


def _guide(canvas: Canvas) -> None:
    canvas.line("M-34-96Q-84-100-104-226", "#f8d078", 2)
    canvas.glow(58, -112, 90, "#ffd070")
    canvas.line("M-10-30L-20 3l10-3M10-30L20-12l10-5", "#a86840", 8)
    canvas.path(
        "M-12-120Q-26-70-44-26Q-4-10 28-34Q18-80 14-120Z", canvas.gradient(CREAM, "#a8b0d8", to=(1, 1))
    )
    canvas.line("M-4-76L-14-26M8-74L10-28", "#8088b8", 1.6)
    canvas.line("M-19-82L18-80", TEAL, 7)
    canvas.path(taper([(6, -110), (30, -112), (48, -134)], [16, 15, 10]), CREAM)
    canvas.path(taper([(-8, -110), (-20, -96), (-32, -96)], [15, 12]), CREAM)
    canvas.line("M48-135l7-7h5M-33-96l-5-2", "#a86840", 7)
    canvas.line("M60-142v14", "#f8d078", 2)
    canvas.path("M60-130l10 10-3 20h-14l-3-20Z", "#fff4b8", "#d88c30", 2.5)
    canvas.path("M-8-146H16L22-132L17-130Q16-116 2-118Q-10-124-8-146Z", "#b87448")
    canvas.circle(11, -137, 1.8, INK)
    canvas.path("M18-143C22-170-22-172-18-142Q-24-128-42-122Q-14-116-4-140Z", TEAL, CREAM, 1.2)


def _foreground(canvas: Canvas) -> None:
    canvas.path("M392 1076L820 1116V1156Z", DUSK, opacity=0.6)
    canvas.path(
        "M330 1092Q370 1084 394 1060Q420 1084 470 1094Q400 1112 330 1092Z",
        canvas.gradient(CREAM, SAND, "#a86058", to=(1, 0)),
    )
    canvas.path("M-10 1050C160 1050 300 1170 810 1160V1210H-10Z", canvas.gradient("#583060", "#241840"))
    canvas.line("M-10 1050C160 1050 300 1170 810 1160", SAND, 2.5)
    slack = [
        (190, 1060),
        (270, 1050),
        (310, 1010),
        (440, 992),
        (540, 930),
        (500, 890),
        (660, 872),
        (770, 838),
    ]
    canvas.path(taper(slack, [8, 5, 3, 1.5]), THREAD)
    canvas.glow(170, 1134, 140, NIGHT, squash=0.25)
    with canvas.layer(at=(142, 1046), rotate=-13, shadow=7):
        wood = canvas.gradient("#f8d8a0", "#a06440", to=(1, 0))
        canvas.path(oval(0, 76, 80, 24), wood, INK)
        canvas.path("M-60-70H60V66Q0 92-60 66Z", canvas.gradient("#ff7058", THREAD, "#701838", to=(1, 0)))
        for y in range(-58, 66, 8):
            canvas.line(f"M-60 {y}q60 26 120 2", "#701838", 1.5, opacity=0.6)
        canvas.path(oval(0, -66, 80, 24), "#885038", INK)
        canvas.path(oval(0, -75, 80, 24), wood, INK)
        canvas.line(oval(0, -75, 54, 15), "#885038", 1.5)
        canvas.ellipse(0, -75, 16, 6, INK)
