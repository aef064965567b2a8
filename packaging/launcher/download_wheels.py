"""`launch.py wheels`: download all that another computer needs, to install with no internet."""

import sys
import tempfile
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from launcher import installer, wheels
from launcher.main import CHECKOUT, exit_code_of
from launcher.messages import Message, say
from launcher.requirements import read_requirements

# Needed on some systems or Pythons only. pip would judge that by this computer, and not by the other.
SOMETIMES_NEEDED = ("jeepney", "typing-extensions")
_PIP_DOWNLOAD = ["-P", "-m", "pip", "download", "--no-input", "--disable-pip-version-check"]


def download_target(target: wheels.Target, checkout: Path) -> None:
    folder = wheels.folder_for(target.platform, checkout)
    requirements = [*read_requirements(checkout).essentials, *SOMETIMES_NEEDED]
    for python in target.pythons:
        download(requirements, target.platform, python, folder, checkout)
    say(Message.WHEELS_READY, folder=folder, pythons=", ".join(target.pythons), checkout=checkout)


def download(requirements: list[str], platform: str, python: str, folder: Path, checkout: Path) -> None:
    say(Message.FETCHING_WHEELS, platform=platform, python=python)
    log = wheels.folder_for(platform, checkout).with_suffix(".log")
    log.parent.mkdir(parents=True, exist_ok=True)
    tags = [f"--python-version={python}", *(f"--platform={tag}" for tag in wheels.PLATFORM_TAGS[platform])]
    with tempfile.TemporaryDirectory() as scratch:
        pins = Path(scratch, "constraints.txt")
        pins.write_text("\n".join(pins_for(python, checkout).values()), encoding="utf-8")
        options = ["--dest", str(folder), *installer.WHEELS_ONLY, "--constraint", str(pins)]
        command = [sys.executable, *_PIP_DOWNLOAD, *tags, *options, *requirements]
        code, output = installer.run_quietly(command, checkout, None)
    if code:
        raise installer.failure(command, output, log, python, platform)


def pins_for(python: str, checkout: Path) -> dict[str, str]:
    """That Python's pins, by name. pip would read their markers as the Python that it runs in."""
    return {
        canonicalize_name(pin.name): f"{pin.name}{pin.specifier}"
        for pin in map(Requirement, read_requirements(checkout).pins)
        if not pin.marker or pin.marker.evaluate({"python_version": python})
    }


def main(arguments: list[str], checkout: Path = CHECKOUT) -> int:
    return exit_code_of(lambda: download_target(wheels.target_from(arguments), checkout))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
