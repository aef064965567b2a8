"""The `records` command."""

import argparse
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from dixitdesk.cli.parser import Commands
from dixitdesk.storage.errors import reading
from dixitdesk.storage.family.family_store import FamilyStore
from dixitdesk.storage.family.game_records import record_of
from dixitdesk.storage.family.identities import Identities
from dixitdesk.storage.family.records import FamilyRecords
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.game_store import GameStore
from dixitdesk.storage.saved_game import read_game
from dixitdesk.typed_text import unaccented


def add_commands(commands: Commands) -> None:
    records = commands.add_parser("records", help="count each person's finished games and wins")
    records.add_argument(
        "files",
        type=Path,
        nargs="*",
        default=(),
        metavar="GAME_FILE",
        help="exported games; your saved ones by default",
    )
    records.set_defaults(run=_records)


def _records(arguments: argparse.Namespace) -> Iterator[object]:
    exported = [record_of(read_game(path)) for path in arguments.files]
    records = FamilyRecords(exported, Identities()) if exported else _saved_records(Folders.of_user())
    yield [
        {"name": member.person.name, "game": game, "played": played, "wins": member.wins[game]}
        for member in sorted(records.members, key=lambda member: unaccented(member.person.name))
        for game, played in sorted(member.played.items())
    ]


def _saved_records(folders: Folders) -> FamilyRecords:
    with reading(folders.games):
        if not folders.games.exists():
            return FamilyRecords([], Identities())
    with closing(GameStore.open(folders.games)) as game_store:
        return FamilyStore(folders, lambda: game_store).records()
