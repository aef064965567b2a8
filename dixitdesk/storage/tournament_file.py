"""A tournament as one file that opens on another computer: its log, one change a line."""

from pathlib import Path

import msgspec

from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.shapes import parse_json, shaped
from dixitdesk.storage import files
from dixitdesk.storage.errors import Damaged, StorageError
from dixitdesk.tournament.changes import Line
from dixitdesk.tournament.journal import Journal

SUFFIX = ".dixittournament"
FORMAT = "dixitdesk-tournament"
VERSION = 1


class _Version(msgspec.Struct):
    version: int


def export_tournament(journal: Journal, path: Path) -> None:
    log = ",\n".join(f"    {line_as_json(line)}" for line in journal.log)
    data = f'{{\n  "format": "{FORMAT}",\n  "version": {VERSION},\n  "log": [\n{log}\n  ]\n}}\n'.encode()
    # Better refused here than on the other computer.
    if len(data) > files.LARGEST_FILE_MB * 1_000_000:
        raise StorageError("file-too-large", path, megabytes=files.LARGEST_FILE_MB)
    files.write_atomically(path, data)


def read_tournament(path: Path) -> Journal:
    text = files.read_text(path)
    try:
        data = parse_json(text)
    except Refusal as reason:
        raise (
            Damaged(path, reason) if FORMAT in text else StorageError("not-a-tournament", path)
        ) from reason
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise StorageError("not-a-tournament", path)
    return restore(data.get("version"), data.get("log"), path)


def restore(version: object, log: object, source: Path) -> Journal:
    """Checks a stored tournament change by change."""
    try:
        if shaped({"version": version}, _Version).version > VERSION:
            raise StorageError("newer-file", source)
        journal = Journal.replay(shaped(log, list[Line]))
        if not journal.state.name:
            raise Refusal("empty-name")
    except StorageError:
        raise
    except Refusal as reason:
        raise Damaged(source, reason) from reason
    return journal


def line_as_json(line: Line) -> str:
    return msgspec.json.format(msgspec.json.encode(line), indent=0).decode()
