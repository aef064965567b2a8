"""`dixitdesk`: opens the window."""

import argparse
import sys
from pathlib import Path

from dixitdesk import __version__
from dixitdesk.ui.app.process_tuning import tuned_startup
from dixitdesk.ui.app.qt_preflight import find_problem, offer_to_install


def main() -> int:
    parser = argparse.ArgumentParser(prog="dixitdesk", description="Opens the games table.")
    parser.add_argument("file", nargs="?", type=Path, help="an exported game, deck or tournament to open")
    parser.add_argument("--version", action="version", version=__version__)
    arguments = parser.parse_args()
    problem = find_problem()
    if problem and offer_to_install(problem.packages):
        problem = find_problem()
    if problem:
        print(problem.advice, file=sys.stderr)
        return 1
    # Only now, because importing Qt fails without its libraries.
    with tuned_startup():
        from dixitdesk.ui.app.main import run

    return run(arguments.file)


if __name__ == "__main__":
    sys.exit(main())
