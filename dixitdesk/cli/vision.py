"""The `vision` commands, which install and remove the picture model."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from dixitdesk.cli.output import PipeClosed, printing
from dixitdesk.cli.parser import Commands
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.folders import Folders
from dixitdesk.vision.model_files import MODEL

_PERCENT_A_LINE = 5


def add_commands(commands: Commands) -> None:
    vision = commands.add_parser("vision", help="install or remove the picture model")
    vision_commands = vision.add_subparsers(required=True, metavar="install|remove")
    install = vision_commands.add_parser("install", help="download it (1.5 GB), or copy it from a folder")
    install.add_argument("folder", type=Path, nargs="?", metavar="FOLDER")
    install.set_defaults(run=_install)
    vision_commands.add_parser("remove", help="free its disk space").set_defaults(run=_remove)


def _install(arguments: argparse.Namespace) -> Iterator[object]:
    # Lazy, since no other command has a use for TLS.
    from dixitdesk.vision.installing import install

    shown: set[int] = set()

    def show_progress(done: int, total: int) -> None:
        if (step := 100 * done // total // _PERCENT_A_LINE) not in shown:
            shown.add(step)
            with suppress(PipeClosed, StorageError), printing(sys.stderr):
                print(f"{done} / {total} MB", file=sys.stderr, flush=True)

    install(Folders.of_user().picture_model, arguments.folder, show_progress)
    yield {"model": MODEL}


def _remove(_: argparse.Namespace) -> Iterator[object]:
    from dixitdesk.vision.installing import remove

    yield {"freed": remove(Folders.of_user().picture_model)}
