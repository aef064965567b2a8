"""`launch.py pins`: check that every pin has a wheel for every supported Python and system."""

import sys
import tempfile
from pathlib import Path

from launcher import download_wheels, wheels
from launcher.errors import LaunchError
from launcher.main import CHECKOUT, exit_code_of
from launcher.messages import Message, say


def check(targets: list[wheels.Target], checkout: Path) -> int:
    missing = []
    for platform, pythons in targets:
        # One folder for all its Pythons, which share most wheels.
        with tempfile.TemporaryDirectory() as folder:
            for python in pythons:
                missing += _without_wheel(platform, python, Path(folder), checkout)
    if missing:
        say(Message.PINS_WITHOUT_WHEEL, pins="\n".join(missing))
        return 1
    say(Message.PINS_HAVE_WHEELS)
    return 0


def _without_wheel(platform: str, python: str, folder: Path, checkout: Path) -> list[str]:
    pins = download_wheels.pins_for(python, checkout)
    missing = []
    # pip stops at the first one that it cannot find.
    while pins:
        try:
            download_wheels.download(["--no-deps", *pins.values()], platform, python, folder, checkout)
            break
        except LaunchError as error:
            if error.missing_package not in pins:
                raise
            missing.append(f"  {pins.pop(error.missing_package)}: {platform}, Python {python}")
    return missing


def main(arguments: list[str], checkout: Path = CHECKOUT) -> int:
    return exit_code_of(lambda: check(wheels.targets_to_check(arguments), checkout))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
