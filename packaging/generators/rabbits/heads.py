"""A rabbit's head, ears and expressions, drawn around the middle of the head."""

from dataclasses import replace

from dixitdesk.people import Mood
from generators.cards.canvas import mix
from generators.cards.geometry import Point, polar
from generators.rabbits import costumes
from generators.rabbits.characters import Character, Ear
from generators.rabbits.figure import CREAM, INK, ROSE, Figure, limb, lit, oval, shaded

_FRONT = (
    "M0-43C25-43 41-30 45-10Q47 1 57 8Q55 11 52 11Q55 16 58 18Q55 21 51 20Q52 24 53 26C42 39 23 43 0 43"
    "C-23 43-42 39-53 26Q-52 24-51 20Q-55 21-58 18Q-55 16-52 11Q-55 11-57 8Q-47 1-45-10C-41-30-25-43 0-43Z"
)
_PROFILE = (
    "M-4-43C24-45 40-30 46-12C49-3 58 2 57 16C55 36 30 42 4 42Q-24 42-40 30Q-38 27-37 25Q-44 25-49 20"
    "Q-45 18-43 15Q-48 13-51 8Q-44 3-43-8C-41-30-26-43-4-43Z"
)
_EYES = ((-20, 0), (20, 0))
_MOUTH = "#7a2440"


def paint_front(figure: Figure, character: Character, fur: str, mood: Mood) -> None:
    for side in figure.both_sides():
        ear = _posed(character.ears[side > 0], mood, side)
        _ear(figure, (36, -26) if ear.is_lop else (21, -32), ear, fur)
    figure.solid(_FRONT, fur)
    figure.fur((0, 0), 47, 41, fur)
    figure.glow(oval(0, 22, 36, 22), lit(fur, 0.85), 1, 0.5)
    figure.glow(oval(-8, -24, 24, 14), CREAM, 0.35)
    for _ in figure.both_sides():
        figure.glow(oval(34, 18, 14, 11), "#ff5c80", 0.55)
    if character.mask:
        character.mask(figure, _EYES)
    for side in figure.both_sides():
        with figure.placed(*_EYES[1], widen=side):
            _eye(figure, character, fur, mood, side)
        figure.line(_brow(mood, side), shaded(fur, 0.75), 2)
        figure.line("M24 20Q42 15 60 16M24 24Q42 24 58 29", lit(fur, 0.85), 0.8, 0.9)
    _mouth(figure, mood, shaded(fur, 0.85))
    figure.solid("M-6 12Q0 9 6 12Q5 17 0 19Q-5 17-6 12Z", "#f06c8c", edge=0.9)
    if mood is Mood.SULKING:
        figure.solid("M29 12Q35 21 33 25A4.4 4.4 0 0 1 25 24Q25 19 29 12Z", "#a8e4ff", edge=0.8)
    if character.eyewear:
        character.eyewear(figure, _EYES)
    (costumes.crown if mood is Mood.CROWNED else character.hat)(figure)


def paint_profile(figure: Figure, character: Character, fur: str) -> None:
    """Facing right, with the ears streaming behind."""
    ear, eye = character.ears[0], (16, -3)
    lean = 84 if ear.is_lop else 48
    with figure.placed(widen=-1):
        _ear(figure, (6, -32), Ear(lean - 20, 26, ear.length + 8, ear.width), shaded(fur, 0.15))
        _ear(figure, (22, -24), Ear(lean + 6, 24, ear.length + 10, ear.width + 2), fur)
    figure.solid(_PROFILE, fur)
    figure.fur((0, 0), 41, 40, fur)
    figure.glow(oval(33, 21, 25, 18), lit(fur, 0.85), 1, 0.5)
    figure.glow(oval(4, 19, 15, 11), "#ff5c80", 0.55)
    if character.mask:
        character.mask(figure, [eye])
    with figure.placed(*eye):
        _eye(figure, character, fur, Mood.HOPPING, -1)
    figure.line("M8-21Q16-26 24-21", shaded(fur, 0.75), 2)
    figure.flat("M24 21Q38 28 51 23Q46 36 36 35Q27 32 24 21Z", _MOUTH)
    figure.flat("M30 30Q37 28 42 34Q35 37 30 30Z", ROSE)
    figure.flat("M42 25L49 24L48 30L43 31Z", "#ffffff")
    figure.line("M22 19Q36 29 51 23Q55 20 55 13", shaded(fur, 0.85), 1.5)
    figure.solid("M49 5Q56 2 60 7Q60 13 55 14Q50 11 49 5Z", "#f06c8c", edge=0.9)
    figure.line("M38 15Q20 10 2 12M38 18Q20 20 4 27", lit(fur, 0.85), 0.8, 0.9)
    if character.eyewear:
        character.eyewear(figure, [eye])
    with figure.placed(0, -1, -6, widen=0.9):
        character.hat(figure)


def _posed(ear: Ear, mood: Mood, side: int) -> Ear:
    if mood is Mood.SULKING:
        return replace(ear, lean=max(ear.lean + 12, 116), bend=178 - max(ear.lean + 12, 116))
    if mood is Mood.CHEERING:
        return replace(ear, lean=62, bend=40, length=60) if ear.is_lop else replace(ear, bend=ear.bend / 2)
    if mood is Mood.THINKING and side < 0 and not ear.is_lop:
        return replace(ear, lean=min(ear.lean, 22), bend=115)
    return ear


def _ear(figure: Figure, root: Point, ear: Ear, fur: str) -> None:
    points = [root]
    for turned in (0, 0.08, 0.35, 0.75, 1):
        points.append(polar(points[-1], ear.length / 5, ear.lean + ear.bend * turned - 90))
    figure.solid(limb(points, [ear.width * share for share in (0.55, 0.8, 1, 1.04, 0.88, 0.44)]), fur)
    lining = [ear.width * share for share in (0.16, 0.4, 0.56, 0.52, 0.26)]
    figure.solid(limb(points[:-1], lining), mix(ROSE, fur, 0.18), edge=0)
    figure.flat(limb(points[:4], [2, 4, 3.5, 0.5]), shaded(ROSE), 0.3)


def _eye(figure: Figure, character: Character, fur: str, mood: Mood, side: int) -> None:
    """Not mirrored, so that both eyes look the same way and catch the same light."""
    if mood is Mood.CHEERING:
        figure.line("M-9 3Q0-11 9 3", CREAM if character.mask else INK, 3.4)
        return
    figure.glow(oval(0, 0, 15, 17), shaded(fur), 0.3, 0.55)
    figure.flat(oval(0, 0, 10.2, 12), "#fffdf8")
    gazes = {Mood.THINKING: (2.4, -3), Mood.SULKING: (-side, 2.4), Mood.HOPPING: (2.2, 0)}
    with figure.placed(*gazes.get(mood, (-side * 1.2, 0.4)), scale=0.9 if mood is Mood.THINKING else 1):
        figure.flat(oval(0, 0, 8.2, 9.8), mix(character.iris, INK, 0.55))
        figure.glow(oval(0, 4, 7, 5.6), lit(character.iris, 0.2), 1, 0.5)
        figure.flat(oval(0, -0.8, 5.2, 6.4), INK)
        figure.flat(oval(-2.8, -3.8, 3) + oval(3.2, 3.4, 1.4), "#ffffff")
    with figure.placed(widen=side):
        if mood is Mood.SULKING:
            figure.flat("M-11-7C-8-16 12-16 11.5 1Z", costumes.PLUM if character.mask else shaded(fur, 0.1))
            figure.line("M-9.5-6.5L11.5 0.5", INK, 2)
        else:
            figure.line("M-10.2 0C-10-15 9-16 10.4-2L13-4", INK, 1.9)


def _brow(mood: Mood, side: int) -> str:
    if mood is Mood.SULKING:
        return "M9-21Q17-14 30-13"
    if mood is Mood.THINKING:
        return "M12-21Q20-29 29-22" if side > 0 else "M12-18Q20-20 28-16"
    return "M13-19Q21-24 28-18"


def _mouth(figure: Figure, mood: Mood, line: str) -> None:
    if mood is Mood.SULKING:
        figure.line("M0 19V25M-9 31Q0 21 9 31", line, 1.8)
        figure.line("M-4 33Q0 35 4 33", ROSE, 2)
    elif mood is Mood.THINKING:
        figure.line("M0 19V25M-7 25Q2 29 10 22", line, 1.8)
    else:
        if mood is not Mood.WAITING:
            figure.flat("M-13 23Q-6 27 0 23Q6 27 13 23C12 44-12 44-13 23Z", _MOUTH)
            figure.flat("M-7 35Q0 29 7 35Q0 42-7 35Z", ROSE)
        figure.flat("M-4.5 25L0 23L4.5 25V30Q0 32-4.5 30Z", "#ffffff")
        figure.line("M-4.5 25V30Q0 32 4.5 30V25M0 23V31", line, 0.6, 0.7)
        figure.line("M0 19V22M-14 21Q-7 29 0 22Q7 29 14 21", line, 1.6)
