"""Writes the rabbits' drawings: `python3 packaging/launch.py paint rabbits`."""

from pathlib import Path

from dixitdesk.people import Rabbit
from dixitdesk.ui.pieces.rabbit import Mood
from generators.rabbits.poses import draw

FOLDER = Path(__file__).resolve().parents[3] / "resources" / "rabbits"


def main() -> None:
    for rabbit in Rabbit:
        for mood in Mood:
            (FOLDER / f"{rabbit}-{mood}.svg").write_bytes(draw(rabbit, mood).encode())


if __name__ == "__main__":
    main()
