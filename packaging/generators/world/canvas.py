"""A landscape's drawing surface."""

from generators.cards.canvas import Canvas

WIDTH, HEIGHT = 1920, 1080


class LandscapeCanvas(Canvas):
    """A canvas of 1920 by 1080 units, by night or by day. One seed gives the same place at both times."""

    def __init__(self, seed: str, *, day: bool = False) -> None:
        super().__init__(seed)
        self.day = day

    def tone(self, night: str, day: str) -> str:
        return day if self.day else night

    def pick(self, *colours: str) -> str:
        return self.random.choice(colours)

    def lamplight(self, x: float, y: float, radius: float, colour: str = "#ffb84d") -> None:
        self.glow(x, y, radius, colour, opacity=0.12 if self.day else 0.6)
