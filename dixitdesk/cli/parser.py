"""The argument parser, to which each module of commands adds its own."""

import argparse
import sys
from typing import NoReturn, TypeAlias

from dixitdesk.cli.output import printing
from dixitdesk.engine.errors import Malformed
from dixitdesk.engine.refusals import Code


class Parser(argparse.ArgumentParser):
    """An argument parser that raises a `Refusal` instead of printing its usage."""

    def error(self, message: str) -> NoReturn:
        raise Malformed(Code.USAGE, detail=message)

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        # The text of --help or --version is still in the buffer.
        with printing(sys.stdout):
            sys.stdout.flush()
        super().exit(status, message)


Commands: TypeAlias = "argparse._SubParsersAction[Parser]"
