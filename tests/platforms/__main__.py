"""The command line of `launch.py platforms`."""

import argparse
import sys
from importlib import import_module

CHECKS = {
    "wine": "runs the tests and builds the Windows app under Wine",
    "webkit": "plays the phones' games in WebKitGTK",
    "wayland": "drives the window on two Wayland screens",
}


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="launch.py platforms",
        description="Checks DixitDesk on another platform, from Linux. Each check has its own --help.",
    )
    parser.add_argument(
        "check", choices=CHECKS, help="; ".join(f"{name} {job}" for name, job in CHECKS.items())
    )
    check = parser.parse_args(arguments[:1]).check
    return import_module(f"tests.platforms.{check}").main(arguments[1:])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
