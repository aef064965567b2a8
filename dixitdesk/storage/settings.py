"""A user's settings and remembered players, in a small JSON file."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import msgspec

from dixitdesk.engine.errors import Malformed
from dixitdesk.engine.shapes import parse_json, shaped
from dixitdesk.storage import files
from dixitdesk.storage.errors import Damaged, StorageError
from dixitdesk.storage.people import LanguageCode, Person
from dixitdesk.typed_text import likeness

VERSION = 1
_MOST_REMEMBERED = 100


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    """Each setting is declared here, once, with its type and default."""

    # None follows the system.
    language: LanguageCode | None = None
    hints: bool = True
    finished_a_game: bool = False
    animations: bool = True
    typed_votes: bool = False
    # Everyone who has played, the most recent first. The first `last_table_size` sat at the last table.
    people: tuple[Person, ...] = ()
    last_table_size: int = 0
    # Each game's last set-up choices, by game id.
    setups: dict[str, Any] = {}

    @property
    def last_table(self) -> tuple[Person, ...]:
        return self.people[: max(self.last_table_size, 0)]

    def person_named(self, name: str) -> Person | None:
        return next((person for person in self.people if likeness(person.name) == likeness(name)), None)

    def changed(self, **values: object) -> Self:
        return msgspec.structs.replace(self, **values)

    def remembering(self, table: Sequence[Person]) -> Self:
        seated = {likeness(person.name) for person in table}
        absent = [person for person in self.people if likeness(person.name) not in seated]
        return self.changed(people=(*table, *absent)[:_MOST_REMEMBERED], last_table_size=len(table))


def load_settings(path: Path) -> Settings:
    """A value that makes no sense falls back to its own default and leaves the others alone."""
    try:
        stored = shaped(parse_json(files.read_text(path)), dict[str, Any])
        version = shaped(stored.get("version", VERSION), int)
    except Malformed as reason:
        raise Damaged(path, reason) from reason
    except StorageError as error:
        if error.code == "no-such-file":
            return Settings()
        raise
    if version > VERSION:
        raise StorageError("newer-file", path)
    values = {}
    for field in msgspec.structs.fields(Settings):
        with suppress(KeyError, Malformed):
            values[field.name] = shaped(stored[field.name], field.type)
    return Settings(**values)


def save_settings(settings: Settings, path: Path) -> None:
    stored = {"version": VERSION, **msgspec.structs.asdict(settings)}
    files.write_atomically(path, msgspec.json.format(msgspec.json.encode(stored)) + b"\n")
