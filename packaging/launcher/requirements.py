"""What the environment should hold, according to `pyproject.toml` and the pins."""

import json
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from launcher.errors import LaunchError
from launcher.messages import Message

PINS = Path("packaging", "constraints.txt")
# Hatchling asks for this one only when it builds an editable install.
_EDITABLE_SUPPORT = "editables"


class Requirements(NamedTuple):
    """The packages and pins that a checkout asks for."""

    checkout: Path
    dependencies: list[str]
    essentials: list[str]
    """What the game needs to run, and to be installed without a further download."""
    extras: dict[str, list[str]]
    pins: list[str]
    fingerprint: str
    """Changes when an installed environment goes out of date, and not for a comment or a tool's setting."""

    def requirements_of(self, extras: Iterable[str]) -> list[str]:
        return [requirement for extra in sorted(extras) for requirement in self.extras.get(extra, [])]


def read_requirements(checkout: Path) -> Requirements:
    source = checkout / PINS
    try:
        lines = source.read_text(encoding="utf-8-sig").splitlines()
        source = checkout / "pyproject.toml"
        document = tomllib.loads(source.read_text(encoding="utf-8-sig"))
        project = document["project"]
        essentials = [*project["dependencies"], *document["build-system"]["requires"], _EDITABLE_SUPPORT]
    except (OSError, ValueError, KeyError) as error:
        raise LaunchError(Message.DAMAGED_CHECKOUT, file=source, reason=error) from error
    extras = project.get("optional-dependencies", {})
    pins = [pin for line in lines if (pin := line.partition("#")[0].strip())]
    inputs = {
        "checkout": str(checkout),
        "python": sys.implementation.cache_tag,
        "essentials": essentials,
        "extras": extras,
        "scripts": [project.get("scripts"), project.get("gui-scripts")],
        "pins": pins,
    }
    return Requirements(
        checkout, project["dependencies"], essentials, extras, pins, json.dumps(inputs, sort_keys=True)
    )
