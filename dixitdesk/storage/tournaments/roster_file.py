"""Opens a list of players."""

from pathlib import Path

from dixitdesk.storage.files import read_bytes
from dixitdesk.tournament.roster.draft import RosterDraft
from dixitdesk.tournament.roster.entrants import LARGEST_FILE_MB, Roster
from dixitdesk.tournament.roster.reading import draft_from_bytes, roster_from_bytes


def read_roster(path: Path) -> Roster:
    return roster_from_bytes(read_bytes(path, LARGEST_FILE_MB))


def read_draft(path: Path) -> RosterDraft:
    return draft_from_bytes(read_bytes(path, LARGEST_FILE_MB))
