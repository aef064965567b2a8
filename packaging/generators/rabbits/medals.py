"""The medals: a pleated rosette with two tails, and an emblem in a golden rim."""

from dixitdesk.games.medals import Emblem
from generators.cards.geometry import polar
from generators.rabbits.costumes import NAVY, PLUM, RED, TEAL
from generators.rabbits.figure import CREAM, GOLD, INK, ROSE, Figure, lit, oval, puff, shaded

_SKY, _VIOLET, _ORANGE, _GREEN = "#4f9cf0", "#9470ec", "#f58a3a", "#48a56e"
_HEART = "M0 19C-32-2-14-28 0-9C14-28 32-2 0 19Z"
_RIBBONS = {
    Emblem.QUILL: RED,
    Emblem.MASK: _VIOLET,
    Emblem.EYE: TEAL,
    Emblem.HEARTS: ROSE,
    Emblem.CHERRIES: GOLD,
    Emblem.KEY: _GREEN,
    Emblem.FLAME: _ORANGE,
    Emblem.STAR: _SKY,
    Emblem.MOON: PLUM,
    Emblem.SUN: _SKY,
    Emblem.DIE: RED,
    Emblem.ROCKET: _SKY,
    Emblem.FLAG: _GREEN,
    Emblem.GEM: _VIOLET,
    Emblem.CUBE: _ORANGE,
    Emblem.UMBRELLA: TEAL,
}


def medal(emblem: Emblem) -> str:
    figure, ribbon = Figure(150, 200), _RIBBONS[emblem]
    with figure.placed(75, 75):
        for _ in figure.both_sides():
            figure.cylinder("M0 20L34 14L58 112L35 101L20 121Z", ribbon)
            figure.line("M8 40L23 108M33 36L50 101", GOLD, 2)
        figure.solid(puff(0, 0, 66, 66, 22), ribbon)
        for pleat in range(22):
            corners = (polar((0, 0), 66, 360 * (pleat + part) / 22) for part in (0, 0.4))
            figure.flat("M0 0" + "".join(f"L{x:.1f} {y:.1f}" for x, y in corners), shaded(ribbon, 0.7), 0.3)
        figure.solid(puff(0, 0, 52, 52, 30), CREAM, edge=0.6)
        figure.solid(oval(0, 0, 48), GOLD)
        figure.solid(oval(0, 0, 42), shaded(NAVY, 0.45))
        figure.glow(oval(0, 0, 41), lit(ribbon), 0.4)
        _paint_emblem(figure, emblem)
        figure.spark(-36, -36, 11, CREAM)
    return figure.svg()


def _star(points: int, outer: float, inner: float) -> str:
    corners = (polar((0, 0), inner if n % 2 else outer, 180 * n / points - 90) for n in range(2 * points))
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "Z"


def _paint_emblem(figure: Figure, emblem: Emblem) -> None:
    """Within 36 units of the origin."""
    match emblem:
        case Emblem.QUILL:
            figure.solid(
                "M-15 16C-20-12 4-28 26-27C24-16 21-12 13-8L19-6C14 4 8 7 0 8L5 11Q-4 17-15 16Z", CREAM
            )
            figure.line("M-23 27Q-8-2 16-19", GOLD, 3)
            figure.line("M-20 28q10-6 15-1t16-2", _SKY, 2.4)
        case Emblem.MASK:
            for _ in figure.both_sides():
                figure.solid("M-1-9Q16-10 34-19C36 10 18 24-1 9Z", GOLD, edge=0)
                figure.flat("M7 3Q14-7 26-5Q21 9 7 3Z", INK)
            figure.solid("M0-26L6-15L0-5L-6-15Z", ROSE, edge=0.8)
        case Emblem.EYE:
            figure.line("M0-18V-27M-15-14L-20-22M15-14L20-22", GOLD, 3)
            figure.solid("M-33 3Q0-34 33 3Q0 36-33 3Z", CREAM)
            figure.solid(oval(0, 2, 14), TEAL)
            figure.flat(oval(0, 2, 7), INK)
            figure.flat(oval(-4, -3, 3), CREAM)
        case Emblem.HEARTS:
            for x, y, turn, colour in ((-11, -3, -16, RED), (11, 7, 14, ROSE)):
                with figure.placed(x, y, turn, 1.1):
                    figure.solid(_HEART, colour)
        case Emblem.CHERRIES:
            figure.line("M-14 4Q-10-18 3-27Q12-14 14 6", _GREEN, 3)
            figure.solid("M3-27Q20-32 25-15Q8-12 3-27Z", _GREEN, edge=0)
            for x, y in ((-14, 11), (14, 14)):
                figure.solid(oval(x, y, 13), RED)
        case Emblem.KEY:
            with figure.placed(turn=-40):
                figure.solid("M-8-4H32V15H25V8H20V13H14V4H-8Z", GOLD)
                figure.solid(puff(-18, 0, 13, 13, 6), GOLD)
                figure.flat(oval(-18, 0, 6), INK)
        case Emblem.FLAME:
            figure.solid("M2-33C4-16 24-10 23 9C22 36-22 36-23 9Q-23-4-14-13L-10-3Q-12-22 2-33Z", _ORANGE)
            figure.solid("M1-4C4 6 12 8 11 18C9 31-10 31-11 18Q-11 7 1-4Z", lit(GOLD), edge=0)
        case Emblem.STAR:
            figure.solid(_star(5, 34, 16), GOLD)
        case Emblem.MOON:
            figure.solid("M2-29A29 29 0 1 0 27 12A24 24 0 0 1 2-29Z", lit(GOLD))
            figure.spark(16, -11, 10, CREAM)
        case Emblem.SUN:
            figure.solid(_star(12, 35, 21), _ORANGE, edge=0)
            figure.solid(oval(0, 0, 20), GOLD)
            figure.line("M-8 6Q0 14 8 6M-7-5v2M7-5v2", INK, 2.6)
        case Emblem.DIE:
            with figure.placed(turn=-12):
                figure.solid(
                    "M-16-24H16Q24-24 24-16V16Q24 24 16 24H-16Q-24 24-24 16V-16Q-24-24-16-24Z", CREAM
                )
                figure.flat("".join(oval(x, y, 4.6) for x in (-11, 11) for y in (-13, 0, 13)), INK)
        case Emblem.ROCKET:
            with figure.placed(turn=40):
                figure.solid("M-7 16Q-8 28 0 37Q8 28 7 16Z", GOLD, edge=0)
                figure.solid("M0-12L21 12V23L0 12L-21 23V12Z", RED)
                figure.solid("M0-36C17-20 14 4 9 17H-9C-14 4-17-20 0-36Z", CREAM)
                figure.solid(oval(0, -10, 6.5), _SKY)
        case Emblem.FLAG:
            figure.solid("M-16-23C-2-31 8-14 27-21V5C8 12-2-5-16 3Z", RED)
            figure.line("M-17-26V29", GOLD, 4.5)
            figure.spark(4, -9, 8, CREAM)
        case Emblem.GEM:
            figure.solid("M-17-21H17L30-6L0 30L-30-6Z", "#5fe0d0")
            figure.line("M-30-6H30M-17-21L-11-6L0-21L11-6L17-21M-11-6L0 30L11-6", CREAM, 1.5, 0.85)
        case Emblem.CUBE:
            figure.solid("M0-29L26-15V15L0 30L-26 15V-15Z", GOLD)
            figure.flat("M0-1L26-15V15L0 30Z", shaded(GOLD), 0.7)
            figure.flat("M0-29L26-15L0-1L-26-15Z", CREAM, 0.6)
        case Emblem.UMBRELLA:
            figure.line("M0-31V23a6 6 0 0 1-12 0", GOLD, 3.5)
            figure.solid("M-31 3C-29-37 29-37 31 3Q21-6 10 3Q0-6-10 3Q-21-6-31 3Z", RED)
            figure.flat("M0-27Q11-17 10 3Q0-6-10 3Q-11-17 0-27Z", CREAM, 0.9)
