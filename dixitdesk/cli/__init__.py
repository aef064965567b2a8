"""`dixitdesk-cli`: a thin layer over the functions that the window uses. It imports no Qt."""

import argparse
import json
import sys
from collections.abc import Sequence

from dixitdesk import __version__
from dixitdesk.cli import decks, games, records, schedule, tournament, vision
from dixitdesk.cli.output import PipeClosed, complain, printing
from dixitdesk.cli.parser import Parser
from dixitdesk.engine.errors import Refusal

__all__: list[str] = []  # Private: see the top package.

_BAD_INPUT = 2
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = _parser().parse_args(argv)
        for answer in arguments.run(arguments):
            # Bytes, because a Windows console or pipe would not be UTF-8.
            line = json.dumps(answer, ensure_ascii=False).encode(errors="replace") + b"\n"
            with printing(sys.stdout):
                sys.stdout.buffer.write(line)
                sys.stdout.buffer.flush()
    except Refusal as refusal:
        complain(refusal)
        return _BAD_INPUT
    except PipeClosed:
        pass
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = Parser(prog="dixitdesk-cli", description="Score, simulate and check games. Answers are JSON.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (games, records, decks, schedule, tournament, vision):
        module.add_commands(commands)
    return parser
