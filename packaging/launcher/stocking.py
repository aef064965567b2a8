"""`launch.py wheels`: download all that another computer needs, to install with no internet."""

import sys
from pathlib import Path

from launcher import installer, wheels
from launcher.main import CHECKOUT, exit_code_of
from launcher.messages import Message, say
from launcher.recipe import PINS, read_recipe

# Needed on some systems or Pythons only. pip would judge that by this computer, and not by the other.
SOMETIMES_NEEDED = ("jeepney", "typing-extensions")
_PIP_DOWNLOAD = ["-P", "-m", "pip", "download", "--no-input", "--disable-pip-version-check"]


def stock(order: wheels.Order, checkout: Path) -> None:
    folder = wheels.folder_for(order.platform, checkout)
    folder.mkdir(parents=True, exist_ok=True)
    requirements = [*read_recipe(checkout).essentials, *SOMETIMES_NEEDED]
    options = ["--dest", str(folder), "--only-binary", ":all:", "--retries", "2", "--constraint", str(PINS)]
    tags = [f"--platform={tag}" for tag in wheels.PLATFORM_TAGS[order.platform]]
    for python in order.pythons:
        say(Message.FETCHING_WHEELS, platform=order.platform, python=python)
        command = [sys.executable, *_PIP_DOWNLOAD, f"--python-version={python}", *tags, *options]
        code, output = installer.run_quietly([*command, *requirements], checkout, None)
        if code:
            raise installer.failure(command, output, folder.with_suffix(".log"), python, order.platform)
    say(Message.WHEELS_READY, folder=folder, pythons=", ".join(order.pythons), checkout=checkout)


def main(arguments: list[str], checkout: Path = CHECKOUT) -> int:
    return exit_code_of(lambda: stock(wheels.order_from(arguments), checkout))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
