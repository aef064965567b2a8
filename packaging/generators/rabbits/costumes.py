"""What the rabbits wear.

Hats and eyewear are drawn around the middle of the head, whose top is at -43. The rest hangs from the neck.
"""

from collections.abc import Sequence

from generators.cards.geometry import Point, polar
from generators.rabbits.figure import CREAM, GOLD, INK, ROSE, Figure, limb, lit, oval, puff, shaded

RED, NAVY, TEAL, PLUM, LEATHER, BLACK = "#dc3c4c", "#3c58bc", "#1f9c98", "#8c4cb4", "#96592f", "#4c4270"
OILSKIN, FOREST, WHITE = "#ffd23c", "#2f7d46", "#fdfbff"


def tricorn(figure: Figure) -> None:
    brim = "M-62-27Q-58-48-38-50Q-24-76 0-76Q24-76 38-50Q58-48 62-27Q30-24 0-33Q-30-24-62-27Z"
    figure.solid(brim, BLACK)
    figure.line("M-58-31Q-54-45-36-46Q-22-72 0-72Q22-72 36-46Q54-45 58-31", GOLD, 3)
    figure.line("M-13-53L13-40M13-53L-13-40", CREAM, 3.2)
    figure.flat(oval(0, -55, 9, 8) + "M-5-50V-43H5V-50Z", CREAM)
    figure.flat(oval(-3.5, -55, 2.3) + oval(3.5, -55, 2.3), INK)


def sailor_cap(figure: Figure) -> None:
    with figure.placed(-4, 0, -9):
        figure.solid("M28-38Q48-40 60-26L50-26L52-17Q42-32 28-32Z", NAVY)
        figure.solid(oval(0, -68, 8), RED)
        figure.solid("M-31-40C-54-50-36-65 0-65C36-65 54-50 31-40Z", WHITE)
        figure.solid("M-32-43Q0-51 32-43V-31Q0-39-32-31Z", NAVY)
        figure.line("M-28-38Q0-45 28-38", GOLD, 1.6)


def bun(figure: Figure) -> None:
    figure.line("M-24-72L20-50M24-74L-18-50", LEATHER, 2.6)
    figure.solid(oval(-24, -72, 3.5) + oval(24, -74, 3.5), RED)
    figure.solid(oval(0, -56, 17, 15), "#e9e4f4")
    figure.line("M-10-60Q0-70 10-60M-6-55Q0-61 6-55", "#a79cc4", 1.1)
    for _ in figure.both_sides():
        figure.solid("M0-46C22-49 42-36 45-15C28-17 8-24 0-37Z", "#e9e4f4")
        figure.line("M6-41Q20-27 38-21M14-42Q28-37 37-27", "#a79cc4", 1.1)


def archer_cap(figure: Figure) -> None:
    figure.solid("M-42-30Q-30-58-6-76Q24-62 48-28Z", FOREST)
    figure.solid("M14-38C14-66 40-92 68-92Q66-80 57-76L61-73Q54-60 43-58L46-54Q32-42 14-38Z", RED)
    figure.line("M14-38Q34-72 62-87", lit(RED), 1.3)
    figure.solid("M-48-26L-44-47Q4-44 60-24Q6-32-48-26Z", "#4ea352")


def garland(figure: Figure) -> None:
    figure.line("M-40-22Q0-52 40-22", FOREST, 3)
    for x, y, colour in ((-35, -28, WHITE), (35, -28, WHITE), (-19, -38, "#9fdcff"), (19, -38, "#9fdcff")):
        _flower(figure, x, y, 5, colour)
    _flower(figure, 0, -42, 6.5, WHITE)


def toque(figure: Figure) -> None:
    figure.solid("M-27-50C-58-60-48-96-22-90C-14-110 16-110 23-90C50-96 58-60 27-50Z", WHITE)
    figure.line("M-15-54Q-22-68-21-82M1-56V-80M16-54Q23-68 22-82", "#b5a5cc", 1.4)
    figure.solid("M-29-54Q0-61 29-54L31-32Q0-39-31-32Z", WHITE)


def wizard_hat(figure: Figure) -> None:
    figure.solid(oval(0, -35, 60, 11), NAVY)
    figure.solid("M-33-38C-22-62-16-92 6-106Q30-112 44-88Q30-96 20-90C20-72 28-56 33-38Q0-28-33-38Z", NAVY)
    figure.solid("M-30-46Q0-37 30-46L33-38Q0-28-33-38Z", GOLD)
    for x, y, size in ((-8, -58, 8), (12, -68, 5), (0, -84, 5), (17, -52, 4), (45, -83, 9)):
        figure.spark(x, y, size)


def flying_cap(figure: Figure) -> None:
    figure.solid("M-49-14C-46-40-24-50 0-50C24-50 46-40 49-14C28-30-28-30-49-14Z", LEATHER)
    figure.line("M-46-24Q0-48 46-24", BLACK, 6)
    for x in (-16, 16):
        figure.solid(oval(x, -39, 15, 13), GOLD)
        figure.solid(oval(x, -39, 10.5, 8.5), "#7fd6f0")
        figure.line(f"M{x - 6} -39l5-5M{x - 2} -36l7-7", WHITE, 1.6, 0.85)


def rain_hat(figure: Figure) -> None:
    figure.solid("M-64-14Q-52-40-32-44H32Q52-40 64-14Q30-32 0-29Q-30-32-64-14Z", OILSKIN)
    figure.solid("M-35-40C-36-80 36-80 35-40Q0-49-35-40Z", OILSKIN)
    figure.line("M0-70V-46M-15-67Q-22-56-21-44M15-67Q22-56 21-44", shaded(OILSKIN), 1, 0.6)
    figure.solid("M-13-70C-16-86 16-86 13-70Q0-66-13-70Z", "#6cc24a")
    for x in (-7, 7):
        figure.solid(oval(x, -83, 4.6), "#6cc24a")
        figure.flat(oval(x, -83, 2), INK)
    figure.line("M-6-75Q0-71 6-75", INK, 1.1)


def straw_hat(figure: Figure) -> None:
    straw = "#f0cf7c"
    figure.solid("M-74-34C-60-52 60-52 74-34C60-18 30-30 0-29C-30-30-60-18-74-34Z", straw)
    figure.line("M-66-34Q-50-28-32-35M66-34Q50-28 32-35M-56-38l14-2M56-38l-14-2", shaded(straw), 1, 0.7)
    figure.solid("M-31-39C-32-76 32-76 31-39Q0-33-31-39Z", straw)
    figure.line("M-21-58Q0-54 21-58M-12-64Q0-62 12-64", shaded(straw), 1, 0.7)
    figure.solid("M-30-49Q0-43 30-49L31-39Q0-33-31-39Z", FOREST)
    _flower(figure, 22, -45, 5.5, WHITE)


def top_hat(figure: Figure) -> None:
    with figure.placed(turn=6):
        figure.solid("M-46-42Q0-50 46-42Q44-29 0-30Q-44-29-46-42Z", BLACK)
        figure.solid("M-25-41L-30-94Q0-104 30-94L25-41Q0-35-25-41Z", BLACK)
        figure.solid("M-26-54Q0-48 26-54L25-41Q0-35-25-41Z", RED)
        figure.line("M-20-89L-17-60", WHITE, 3.5, 0.3)
        figure.line("M-30-94Q0-87 30-94", lit(BLACK), 1.2)


def quiff(figure: Figure) -> None:
    figure.solid(
        "M-16-37Q-22-52-12-62Q-10-52-5-50Q-4-66 12-70Q6-58 9-50Q14-56 22-54Q14-48 14-37Q0-32-16-37Z",
        "#74b83c",
    )


def crown(figure: Figure) -> None:
    with figure.placed(turn=-5):
        figure.solid("M-28-44C-30-78 30-78 28-44Z", RED)
        figure.solid("M-30-36L-40-74L-19-56L0-84L19-56L40-74L30-36Z", GOLD)
        figure.solid("M-32-44Q0-51 32-44L30-31Q0-38-30-31Z", GOLD)
        for x, y in ((-40, -76), (0, -86), (40, -76)):
            figure.solid(oval(x, y, 4.6), CREAM, edge=1)
        figure.solid("M0-68L6-59L0-51L-6-59Z", RED, edge=1)
        for across, down in ((-19, -40), (0, -41.5), (19, -40)):
            figure.solid(oval(across, down, 3.2), TEAL, edge=0.8)


def eye_patch(figure: Figure, eyes: Sequence[Point]) -> None:
    if len(eyes) > 1:
        figure.line("M-48 4L-20-6L22-38", INK, 2.6)
        figure.solid("M-34-6Q-22-15-8-12C-4 14-32 22-34-6Z", BLACK)


def glasses(figure: Figure, eyes: Sequence[Point]) -> None:
    for x, y in eyes:
        figure.flat(oval(x, y, 15.5), WHITE, 0.16)
        figure.line(oval(x, y, 15.5), "#8a3a5c", 2.4)
    figure.line("M-5-2Q0-6 5-2M-36-2L-45-6M36-2L45-6" if len(eyes) > 1 else "M0-6L-30-14", "#8a3a5c", 2.4)


def monocle(figure: Figure, eyes: Sequence[Point]) -> None:
    x, y = eyes[-1]
    figure.line(f"M{x + 11} {y + 11}q12 22 0 32", GOLD, 1.2)
    figure.line(oval(x, y, 15), shaded(GOLD), 3.8)
    figure.line(oval(x, y, 15), GOLD, 2.2)


def mask(figure: Figure, eyes: Sequence[Point]) -> None:
    """It goes on before the eyes."""
    front = "M0-10Q24-24 50-18Q48 12 22 16Q8 15 0 6Q-8 15-22 16Q-48 12-50-18Q-24-24 0-10Z"
    figure.solid(front if len(eyes) > 1 else "M-41-12Q10-28 36-17Q42 10 18 12Q0 12-8 2L-43 0Z", PLUM)


def neckerchief(figure: Figure, colour: str) -> None:
    figure.solid("M22 10Q40 6 50 16Q36 22 22 12Q38 20 38 32Q24 28 22 10Z", colour)
    figure.solid("M-33-4Q0 4 33-4L33 6Q0 26-33 6Z", colour)
    figure.flat("".join(oval(x, y, 1.7) for x, y in ((-24, 6), (-14, 11), (-3, 12), (8, 11))), CREAM)
    figure.solid(oval(23, 10, 5.5), colour)


def collar(figure: Figure, colour: str) -> None:
    for _ in figure.both_sides():
        figure.solid("M0 14L8-2L32-6L43 12Q20 22 0 14Z", colour)
        figure.line("M8 13Q22 16 37 10", CREAM, 1.6)
    figure.solid(oval(0, 14, 5), RED)


def shawl(figure: Figure, colour: str) -> None:
    for _ in figure.both_sides():
        figure.flat("".join(oval(5 + 8 * n, 18 + n * 1.4, 4.2) for n in range(6)), CREAM)
        figure.solid("M0 2L30-6Q44 4 48 24Q22 22 0 16Z", colour)
    figure.solid(oval(0, 12, 5.5), GOLD)


def scarf(figure: Figure, colour: str) -> None:
    figure.solid("M24 0C46-6 54 10 82-4L78 6L86 12C58 26 46 8 24 12Z", colour)
    figure.line("M62 4L64 15M71 2L73 13", CREAM, 2.6)
    figure.solid("M-34-5Q0 4 34-5Q38 2 34 10Q0 24-34 10Q-38 2-34-5Z", colour)
    figure.line("M-28 6Q0 18 26 7", shaded(colour), 1, 0.7)


def bow_tie(figure: Figure, colour: str) -> None:
    for _ in figure.both_sides():
        figure.solid("M0 10L22-1Q27 10 22 21Z", colour)
    figure.solid(oval(0, 10, 5.5), colour)


def clasp(figure: Figure, colour: str) -> None:
    for _ in figure.both_sides():
        figure.solid("M0 12L6-2L32-6L39 6Q20 18 0 12Z", colour)
    figure.solid(oval(0, 11, 5.5), GOLD)


def ermine(figure: Figure) -> None:
    figure.solid(puff(0, 4, 42, 13, 16), WHITE)
    figure.flat("".join(f"M{x} {y}l2 6h-4Z" for x, y in ((-32, 2), (-16, 8), (0, 9), (16, 8), (32, 2))), INK)


def cape(figure: Figure, colour: str) -> None:
    figure.solid("M-30-2C-54 16-54 54-76 82Q-56 98-36 86Q0 104 36 86Q56 98 76 82C54 54 54 16 30-2Z", colour)
    for _ in figure.both_sides():
        figure.line("M44 34Q52 62 56 88", shaded(colour), 2, 0.6)
        figure.line("M72 80Q56 93 36 82Q18 91 0 91", GOLD, 2.4)


def wings(figure: Figure, colour: str) -> None:
    for _ in figure.both_sides():
        figure.solid("M22 28C50 22 84 36 76 58C64 74 36 54 22 28Z", colour, edge=1)
        figure.solid("M20 26C36-10 74-34 90-18C98 8 62 30 20 26Z", colour, edge=1)
        figure.line("M30 22Q56 0 82-14M50 6Q66 8 80 2M34 32Q52 40 68 54", WHITE, 1.3, 0.9)


def golden_carrot(figure: Figure) -> None:
    for turn in (-28, 28, 0):
        figure.solid(
            limb([(0, -26), polar((0, -26), 12, turn - 90), polar((0, -26), 22, turn - 90)], [3, 9, 3]),
            "#58b858",
        )
    figure.solid("M-11-22C-12-34 12-34 11-22Q8 4 0 22Q-8 4-11-22Z", "#ffb030")
    figure.line("M-9-18H-2M3-11H8M-7-5H-1", shaded("#ffb030"), 1.2)


def _flower(figure: Figure, x: float, y: float, size: float, colour: str) -> None:
    figure.solid(puff(x, y, size * 1.3, size * 1.3, 6), colour, edge=0.9)
    figure.solid(oval(x, y, size * 0.6), GOLD if colour == WHITE else ROSE, edge=0)
