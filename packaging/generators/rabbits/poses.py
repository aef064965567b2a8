"""A whole rabbit in each mood. No pose covers the symbol."""

from collections.abc import Sequence

from dixitdesk.people import Mood, Rabbit
from dixitdesk.ui.kit.theme import RABBIT_COLOURS
from dixitdesk.ui.pieces.rabbit import SYMBOLS
from generators.cards.geometry import Point
from generators.rabbits import costumes, heads
from generators.rabbits.characters import CHARACTERS, Character
from generators.rabbits.figure import CREAM, INK, ROSE, Figure, limb, lit, oval, puff, shaded

_NECK = 160
_TORSO = "M0 150C24 150 34 166 40 188C50 220 44 248 0 248C-44 248-50 220-40 188C-34 166-24 150 0 150Z"
# Shoulder, elbow and paw of the arm on the right.
_RESTING = ((29, 172), (42, 188), (42, 207))
_HANGING = ((30, 176), (43, 196), (45, 218))
_ON_HIP = ((29, 172), (54, 188), (42, 206))
_TO_ELBOW = ((29, 170), (38, 177), (43, 186))
_ON_CHIN = ((43, 186), (34, 172), (22, 159))
_RAISED = ((28, 176), (56, 164), (73, 138))
# The arms on the left and right, then how far the head sinks and tilts.
_POSES = {
    Mood.WAITING: (_RESTING, _RESTING, 0, -3),
    Mood.THINKING: (_ON_HIP, _TO_ELBOW, 1, -8),
    Mood.CHEERING: (_RAISED, _RAISED, -1, 4),
    Mood.SULKING: (_HANGING, _HANGING, 9, 6),
    Mood.CROWNED: (_ON_HIP, _RAISED, 0, -3),
}


def draw(rabbit: Rabbit, mood: Mood) -> str:
    figure = Figure()
    if mood is Mood.HOPPING:
        _leap(figure, rabbit)
    else:
        with figure.placed(100):
            _stand(figure, rabbit, mood)
    return figure.svg()


def _stand(figure: Figure, rabbit: Rabbit, mood: Mood) -> None:
    character, fur = CHARACTERS[rabbit], RABBIT_COLOURS[rabbit]
    _, _, sunk, tilt = _POSES[mood]
    figure.glow(oval(0, 252, 66, 8), INK, 0.45, 0.4)
    with figure.placed(0, _NECK):
        if mood is Mood.CROWNED:
            costumes.cape(figure, "#b82848")
        elif character.back:
            character.back(figure)
    figure.solid(puff(-46 * character.girth, 230, 12, 12, 9), CREAM, edge=1)
    if character.tutu:
        figure.solid(puff(0, 224, 60, 15, 18), character.tutu, edge=1)
        figure.solid(puff(0, 218, 52, 11, 16), ROSE, edge=1)
    _arms(figure, character, fur, mood, _RAISED)
    with figure.placed(widen=character.girth):
        figure.solid(_TORSO, fur)
        figure.fur((0, 208), 44, 40, fur)
    _symbol(figure, rabbit, (0, 210))
    for side in figure.both_sides():
        _foot(figure, fur, character.boots, mood, side)
    _arms(figure, character, fur, mood, _RESTING, _HANGING, _ON_HIP, _TO_ELBOW)
    figure.glow(oval(0, 166 + sunk, 40, 16), shaded(fur, 0.8), 0.45)
    with figure.placed(0, _NECK + sunk / 2):
        (costumes.ermine if mood is Mood.CROWNED else character.neck)(figure)
    with figure.placed(0, 119 + sunk, tilt, widen=(2 + character.girth) / 3):
        heads.paint_front(figure, character, fur, mood)
    if mood is Mood.THINKING:
        _arm(figure, _ON_CHIN, fur)
    _flourish(figure, mood, 73 + (character.girth - 1) * 30, fur)


def _flourish(figure: Figure, mood: Mood, paw: float, fur: str) -> None:
    if mood is Mood.THINKING:
        figure.solid(oval(66, 84, 3.5) + oval(74, 71, 5), CREAM, edge=1)
        figure.solid(puff(76, 46, 19, 13, 9), CREAM, edge=1)
        figure.flat("".join(oval(x, 46, 2.8) for x in (67, 76, 85)), shaded(CREAM, 0.85))
    elif mood is Mood.CHEERING:
        for x, y, size in ((-84, 104, 10), (86, 102, 8), (-76, 196, 7), (82, 186, 10), (-90, 168, 5)):
            figure.spark(x, y, size)
    elif mood is Mood.CROWNED:
        with figure.placed(paw + 2, 124, 6):
            costumes.golden_carrot(figure)
        figure.solid(oval(paw, 138, 9.5), fur)
        for x, y, size in ((-76, 70, 10), (-86, 170, 7), (84, 54, 7)):
            figure.spark(x, y, size)


def _leap(figure: Figure, rabbit: Rabbit) -> None:
    character, fur = CHARACTERS[rabbit], RABBIT_COLOURS[rabbit]
    far, boots = shaded(fur, 0.2), character.boots or fur
    if character.back:
        with figure.placed(116, 146, 84, widen=0.5):
            character.back(figure)
    figure.solid(limb([(76, 214), (62, 236), (40, 249)], [26, 17, 16]), shaded(boots, 0.2))
    _arm(figure, [(134, 168), (160, 168), (183, 174)], far)
    _arm(figure, [(128, 178), (152, 192), (173, 198)], fur)
    figure.solid(puff(32, 184, 15, 15, 9), CREAM, edge=1)
    figure.solid(
        "M118 138C152 142 156 180 132 206C112 228 76 240 52 226C26 208 40 176 66 160Q92 142 118 138Z", fur
    )
    figure.solid(limb([(52, 218), (32, 228), (15, 244)], [22, 19, 23]), boots)
    figure.solid("M42 196C52 178 80 186 80 210C80 234 50 240 39 226Q34 210 42 196Z", fur)
    figure.fur((90, 188), 46, 32, fur)
    _symbol(figure, rabbit, (96, 190), 0.9)
    with figure.placed(128, 146, 20, 0.85, widen=-1):
        character.neck(figure)
    with figure.placed(139, 114, -6, 0.92):
        heads.paint_profile(figure, character, fur)


def _symbol(figure: Figure, rabbit: Rabbit, centre: Point, scale: float = 1) -> None:
    """On a bib of pale fur."""
    with figure.placed(*centre, scale=scale):
        figure.glow(oval(0, 0, 37, 38), lit(RABBIT_COLOURS[rabbit], 0.86), 1, 0.74)
        with figure.placed(scale=2.4):
            figure.flat(SYMBOLS[rabbit], INK)


def _arms(figure: Figure, character: Character, fur: str, mood: Mood, *shown: Sequence[Point]) -> None:
    """Only those that are held in one of the given ways, since some go behind the body."""
    for side in figure.both_sides():
        if (arm := _POSES[mood][side > 0]) in shown:
            _arm(figure, [(x + (character.girth - 1) * 30, y) for x, y in arm], fur)


def _arm(figure: Figure, joints: Sequence[Point], fur: str) -> None:
    figure.solid(limb(joints, [18, 18, 19]), fur)
    figure.glow(oval(*joints[-1], 9), lit(fur, 0.8), 0.9)
    if joints[-1][1] < _NECK - 10:
        x, y = joints[-1]
        figure.flat(
            oval(x, y + 2, 3.8, 3.2)
            + "".join(oval(x + n * 4.4, y - 4.6 + abs(n) * 1.6, 1.7) for n in (-1, 0, 1)),
            ROSE,
        )


def _foot(figure: Figure, fur: str, boots: str, mood: Mood, side: int) -> None:
    if mood is Mood.SULKING or (mood is Mood.CHEERING and side > 0):
        # Seen from the sole: sitting down, or kicking.
        with figure.placed(42, 236 if mood is Mood.SULKING else 230, 28):
            figure.solid(oval(0, 0, 14, 20), boots or fur)
            if boots:
                figure.line("M-7-9H7M-8-2H8M-6 10H6", shaded(boots), 2.4)
            else:
                figure.flat(oval(0, 6, 7, 8) + oval(-7, -8, 3) + oval(0, -12, 3) + oval(7, -8, 3), ROSE)
    elif boots:
        figure.solid("M12 238H36Q54 240 54 251Q54 256 46 256H14Q8 250 12 238Z", boots)
        figure.solid("M10 235Q24 238 39 232L40 239Q24 245 10 242Z", lit(boots, 0.2), edge=1)
    else:
        figure.solid("M8 248C8 234 40 234 50 245Q56 256 42 256H18Q8 256 8 248Z", lit(fur, 0.2))
        figure.line("M34 255Q35 251 32 248M43 255Q44 250 40 247", shaded(fur, 0.6), 1.1)
