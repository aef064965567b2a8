"""Opens a list of players."""

from pathlib import Path

from dixitdesk.engine.refusals import Code
from dixitdesk.storage.errors import StorageError, reading
from dixitdesk.tournament.roster.entrants import LARGEST_FILE_MB, Roster
from dixitdesk.tournament.roster.reading import roster_from_bytes


def read_roster(path: Path) -> Roster:
    limit = LARGEST_FILE_MB * 1_000_000
    with reading(path), path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise StorageError(Code.FILE_TOO_LARGE, path, megabytes=LARGEST_FILE_MB)
    return roster_from_bytes(data)
