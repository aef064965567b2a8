"""What every system's package says of the app."""

from pathlib import Path
from string import Template
from typing import NamedTuple

from dixitdesk import __version__

CHECKOUT = Path(__file__).resolve().parents[2]
WORK, DIST = CHECKOUT / "build" / "package", CHECKOUT / "dist"

NAME, IDENTIFIER, AUTHORS = "DixitDesk", "org.dixitdesk.DixitDesk", "The DixitDesk developers"
WINDOW_PROGRAM, TERMINAL_PROGRAM = "dixitdesk", "dixitdesk-cli"
MOST_MEGABYTES = 350


class FileType(NamedTuple):
    extension: str
    caption: str


FILE_TYPES = (FileType("dixitdeck", "DixitDesk deck"), FileType("dixittournament", "DixitDesk tournament"))


class BuildError(Exception):
    """Why there is no package, in words for whoever builds it."""


def filled(template: str, **values: object) -> str:
    text = (Path(__file__).with_name("templates") / template).read_text(encoding="utf-8")
    return Template(text).substitute(version=__version__, identifier=IDENTIFIER, authors=AUTHORS, **values)


def size_of(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())
