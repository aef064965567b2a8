"""Writes the drawings of the rabbits and their podium: `python3 packaging/launch.py paint rabbits`."""

from pathlib import Path

from dixitdesk.games.medals import Emblem
from dixitdesk.people import Mood, Rabbit
from generators.rabbits.medals import medal
from generators.rabbits.podium import scenery
from generators.rabbits.poses import draw

RESOURCES = Path(__file__).resolve().parents[3] / "resources"


def drawings() -> dict[str, str]:
    """By their paths under `resources`."""
    rabbits = {f"rabbits/{rabbit}-{mood}.svg": draw(rabbit, mood) for rabbit in Rabbit for mood in Mood}
    medals = {f"podium/medal-{emblem}.svg": medal(emblem) for emblem in Emblem}
    return rabbits | medals | {f"podium/{name}.svg": svg for name, svg in scenery().items()}


def main() -> None:
    for path, svg in drawings().items():
        (RESOURCES / path).write_bytes(svg.encode())


if __name__ == "__main__":
    main()
