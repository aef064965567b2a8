"""A tournament as one file that opens on another computer: its log, one change a line."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.refusals import Code
from dixitdesk.engine.shapes import parse_json, shaped
from dixitdesk.storage import files
from dixitdesk.storage.errors import Damaged, StorageError
from dixitdesk.tournament import changes
from dixitdesk.tournament.changes import JournalLine, Replan, Seat
from dixitdesk.tournament.journal import Journal
from dixitdesk.tournament.refusals import TournamentCode

SUFFIX = ".dixittournament"
FORMAT = "dixitdesk-tournament"
VERSION = 2
# Over three times what the most players, tables and rounds take with a drop-out in each round.
LARGEST_FILE_MB = 25
# What version 2 adds to a plan. Each is written only where it differs from this, as version 1 refuses it.
_NEW_IN_A_PLAN = {"semis": 0, "finals": 1, "other_games": ()}


class _Version(msgspec.Struct):
    version: int


def export_tournament(journal: Journal, path: Path) -> None:
    data = _encoded(journal.log)
    if _is_too_large(data):
        data = _encoded([_without_later_rounds(line) for line in journal.log])
    # Better refused here than on the other computer.
    if _is_too_large(data):
        raise StorageError(Code.FILE_TOO_LARGE, path, megabytes=LARGEST_FILE_MB)
    files.write_atomically(path, data)


def read_tournament(path: Path) -> Journal:
    text = files.read_text(path, LARGEST_FILE_MB)
    try:
        data = parse_json(text)
    except Refusal as reason:
        raise (
            Damaged(path, reason) if FORMAT in text else StorageError(TournamentCode.NOT_A_TOURNAMENT, path)
        ) from reason
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise StorageError(TournamentCode.NOT_A_TOURNAMENT, path)
    return restore(data.get("version"), data.get("log"), path)


def restore(version: object, log: object, source: Path) -> Journal:
    """Checks a stored tournament change by change."""
    try:
        if shaped({"version": version}, _Version).version > VERSION:
            raise StorageError(Code.NEWER_FILE, source)
        journal = Journal.replay(shaped(log, list[JournalLine]))
        if not journal.state.name:
            raise Refusal(Code.EMPTY_NAME)
    except StorageError:
        raise
    except Refusal as reason:
        raise Damaged(source, reason) from reason
    return journal


def version_for(log: Iterable[JournalLine]) -> int:
    """The oldest version that holds these lines, so that older releases open whatever they can."""
    return 2 if any(_needs_version_2(line.change) for line in log) else 1


def line_as_json(line: JournalLine) -> str:
    data = msgspec.to_builtins(line)
    if isinstance(line.change, Replan):
        for name, usual in _NEW_IN_A_PLAN.items():
            if getattr(line.change.plan, name) == usual:
                del data["change"]["plan"][name]
    return msgspec.json.format(msgspec.json.encode(data), indent=0).decode()


def _needs_version_2(change: changes.Change) -> bool:
    match change:
        case changes.Enter(players):
            return change.absent or any(player.category for player in players)
        case changes.Edit(player):
            return bool(player.category)
        case Replan(plan):
            return any(getattr(plan, name) != usual for name, usual in _NEW_IN_A_PLAN.items())
        case changes.NoShow():
            return change.absent
        case Seat():
            return bool(change.semis or change.lower_finals)
    return isinstance(change, changes.CheckIn | changes.HouseScoring | changes.Adjust)


def _encoded(lines: Sequence[JournalLine]) -> bytes:
    version = version_for(lines)
    log = ",\n".join(f"    {line_as_json(line)}" for line in lines)
    return f'{{\n  "format": "{FORMAT}",\n  "version": {version},\n  "log": [\n{log}\n  ]\n}}\n'.encode()


def _without_later_rounds(line: JournalLine) -> JournalLine:
    """The rounds that were worked out in advance are most of a long log, and can be worked out again."""
    return JournalLine(line.at, replace(line.change, ahead=None)) if isinstance(line.change, Seat) else line


def _is_too_large(data: bytes) -> bool:
    return len(data) > LARGEST_FILE_MB * 1_000_000
