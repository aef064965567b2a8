"""Writes the pictures of the dice and their tray: `python3 packaging/launch.py paint dice`."""

from pathlib import Path

from generators.dice import furniture, lighting

FOLDER = Path(__file__).resolve().parents[3] / "resources" / "dice"


def main() -> None:
    for name, picture in (furniture.pictures() | lighting.pictures()).items():
        picture.save(FOLDER / name, optimize=True, quality=85)


if __name__ == "__main__":
    main()
