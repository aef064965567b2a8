"""Runs the benchmarks, in a home folder of their own."""

import argparse
import importlib
import os
import tempfile
from pathlib import Path

_NAMES = ("phones", "window", "dixit", "pasha", "decks", "seating", "album", "medals")


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmark")
    parser.add_argument("name", nargs="?", choices=_NAMES, help="all of them by default")
    chosen = parser.parse_args().name
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    for name in [chosen] if chosen else _NAMES:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["DIXITDESK_HOME"] = scratch
            for line in importlib.import_module(f"tests.benchmarks.{name}").run(Path(scratch)):
                print(line, flush=True)


if __name__ == "__main__":
    main()
