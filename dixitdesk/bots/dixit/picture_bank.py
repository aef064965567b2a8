"""The prepared clues and subjects that are matched to a picture, in the same order in every language."""

from functools import cache

from dixitdesk.assets import RESOURCES
from dixitdesk.bots.dixit.card_clues import listed_themes

FOLDER = RESOURCES / "vision"


def listed_sayings(language: str) -> tuple[str, ...]:
    """They are all kind, since the picture may be a family photograph."""
    return _column("clues", language)


def listed_picture_clues(language: str) -> tuple[str, ...]:
    return (*listed_sayings(language), *listed_themes(language))


def listed_subjects(language: str) -> tuple[str, ...]:
    return _column("subjects", language)


@cache
def _column(name: str, language: str) -> tuple[str, ...]:
    lines = (FOLDER / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    heading, *rows = (line.split("\t") for line in lines)
    return tuple(row[heading.index(language)] for row in rows)
