"""`platforms webkit`: whole games on the phones' page in WebKitGTK, which shares Safari's engine."""

import argparse
import sys
from pathlib import Path

from tests.platforms.programs import exit_code_of, require, run

_GAMES = Path(__file__).with_name("webkit_games.py")


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="launch.py platforms webkit",
        description="Plays Dixit and Pasha on the phones' page in WebKitGTK. Other arguments go to pytest.",
    )
    _, for_pytest = parser.parse_known_args(arguments)

    def check():
        require({"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"})
        run(sys.executable, "-m", "pytest", "-n0", _GAMES, *for_pytest, minutes=20)

    return exit_code_of(check)
