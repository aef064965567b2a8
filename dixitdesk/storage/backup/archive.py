"""The backup file: a ZIP of a user's files, byte for byte, so that damaged or newer ones are kept too."""

import re
import shutil
import zlib
from collections.abc import Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec

from dixitdesk.engine.shapes import parse_json
from dixitdesk.storage import files
from dixitdesk.storage.backup.refusals import BackupCode
from dixitdesk.storage.errors import StorageError, reading, writing
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.progress import OnProgress

SUFFIX = ".dixitbackup"
MOST_GIGABYTES, MOST_FILES = 20, 200_000
_INDEX, _FORMAT, _VERSION = "backup.json", "dixitdesk-backup", 1
# Nothing else is packed or unpacked, so no name in a backup can lead out of its folder.
_CONFIG_NAMES = re.compile(r"settings\.json|pasha\.toml")
_DATA_NAMES = re.compile(
    # With its journal, a database that was left in the middle of a change is still whole.
    r"people\.json|(games|tournaments|album)\.sqlite3(-journal)?"
    r"|decks/[^/\\:\x00]{1,100}\.json|decks/pictures/own-[0-9a-f]{32}\.(jpg|json)"
)
_ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError)


class _Index(msgspec.Struct):
    format: str
    version: int


def back_up(folders: Folders, path: Path, on_progress: OnProgress) -> None:
    """Nothing may be saved meanwhile."""
    sources = _files_in(folders.config, _CONFIG_NAMES) | _files_in(folders.data, _DATA_NAMES)
    with reading(folders.data):
        _check_limits([source.stat().st_size for source in sources.values()], path)
    with files.replacing(path) as file, ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(_INDEX, msgspec.json.encode(_Index(_FORMAT, _VERSION)))
        for done, (name, source) in enumerate(sources.items(), 1):
            with reading(source):
                source.open("rb").close()
            archive.write(source, name, ZIP_STORED if source.suffix == ".jpg" else None)
            on_progress(done, len(sources))


def unpack(path: Path, folder: Path, on_progress: OnProgress) -> Folders:
    """Every file is checked against its checksum, so a damaged backup is refused before any of it is used."""
    with reading(path):
        file = path.open("rb")
    try:
        with file, ZipFile(file) as archive:
            members = _members(archive, path)
            for done, member in enumerate(members, 1):
                target = folder / member.filename
                with writing(target):
                    target.parent.mkdir(parents=True, exist_ok=True)
                    with archive.open(member) as packed, target.open("wb") as unpacked:
                        shutil.copyfileobj(packed, unpacked)
                on_progress(done, len(members))
    except (*_ZIP_FAULTS, OSError) as error:
        raise StorageError(_why_unreadable(path), path) from error
    return Folders(folder, folder, folder)


def _files_in(folder: Path, names: re.Pattern[str]) -> dict[str, Path]:
    with reading(folder):
        found = (each for pattern in ("*", "decks/*", "decks/pictures/*") for each in folder.glob(pattern))
        named = {each.relative_to(folder).as_posix(): each for each in sorted(found) if each.is_file()}
    return {name: each for name, each in named.items() if names.fullmatch(name)}


def _members(archive: ZipFile, path: Path) -> list[ZipInfo]:
    members = archive.infolist()
    _check_limits([member.file_size for member in members], path)
    if _INDEX not in archive.namelist():
        raise StorageError(BackupCode.NOT_A_BACKUP, path)
    # Other methods unpack without a bound.
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise StorageError(BackupCode.DAMAGED_BACKUP, path)
    with archive.open(_INDEX) as file:
        stored = files.bytes_of(file, path)
    if files.read_versioned(path, lambda: parse_json(stored), _Index, _VERSION).format != _FORMAT:
        raise StorageError(BackupCode.NOT_A_BACKUP, path)
    patterns = _CONFIG_NAMES, _DATA_NAMES
    return [each for each in members if any(names.fullmatch(each.filename) for names in patterns)]


def _check_limits(sizes: Sequence[int], path: Path) -> None:
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_GIGABYTES * 10**9:
        raise StorageError(BackupCode.BACKUP_TOO_LARGE, path, gigabytes=MOST_GIGABYTES, files=MOST_FILES)


def _why_unreadable(path: Path) -> BackupCode:
    """A backup that was cut short still begins with its index."""
    with reading(path), path.open("rb") as file:
        return BackupCode.DAMAGED_BACKUP if _INDEX.encode() in file.read(64) else BackupCode.NOT_A_BACKUP
