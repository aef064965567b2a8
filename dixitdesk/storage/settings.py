"""A user's settings and remembered players, in a small JSON file."""

from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Any, Self

import msgspec

from dixitdesk.engine.errors import Malformed
from dixitdesk.engine.shapes import shaped
from dixitdesk.storage import files
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.people import LanguageCode, Person
from dixitdesk.typed_text import likeness

VERSION = 1
_MOST_REMEMBERED = 100


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    """Each setting is declared here, once, with its type and default."""

    # None follows the system.
    language: LanguageCode | None = None
    animations: bool = True
    typed_votes: bool = False
    # With real cards: whether the votes lie on the table, and are not cast in the app.
    open_votes: bool = False
    bot_pace: Pace = Pace.NORMAL
    # The games that need no more hints.
    learnt: tuple[str, ...] = ()
    # Everyone who has played, the most recent first.
    people: tuple[Person, ...] = ()
    # By game id: who sat at the last table, and the last set-up choices.
    tables: dict[str, tuple[Person, ...]] = {}
    setups: dict[str, Any] = {}

    def person_named(self, name: str) -> Person | None:
        return next((person for person in self.people if likeness(person.name) == likeness(name)), None)

    def last_table(self, game: str) -> tuple[Person, ...]:
        """For a game that is new to them, the people of another game's table."""
        other = (person for table in list(self.tables.values())[-1:] for person in table if not person.bot)
        table = self.tables.get(game) or tuple(other)
        return tuple(
            msgspec.structs.replace(person, language=(self.person_named(person.name) or person).language)
            for person in table
        )

    def changed(self, **values: object) -> Self:
        return msgspec.structs.replace(self, **values)

    def with_hints(self, game: str, shown: bool) -> Self:
        others = tuple(each for each in self.learnt if each != game)
        return self.changed(learnt=others if shown else (*others, game))

    def remembering(self, game: str, table: Sequence[Person]) -> Self:
        seated = {likeness(person.name): person for person in table if not person.bot}
        absent = [person for person in self.people if likeness(person.name) not in seated]
        people = (*seated.values(), *absent)[:_MOST_REMEMBERED]
        return self.changed(people=people, tables=self.tables | {game: tuple(table)})


def load_settings(path: Path) -> Settings:
    """A value that makes no sense falls back to its own default and leaves the others alone."""
    try:
        stored = files.read_versioned(path, files.read_text(path).strip() or "{}", dict[str, Any], VERSION)
    except StorageError as error:
        if error.code == "no-such-file":
            return Settings()
        raise
    if isinstance(people := stored.get("people"), list):
        stored["people"] = [person for person in people if _is_person(person)]
    values = {}
    for field in msgspec.structs.fields(Settings):
        with suppress(KeyError, Malformed):
            values[field.name] = shaped(stored[field.name], field.type)
    return Settings(**values)


def save_settings(settings: Settings, path: Path) -> None:
    stored = {"version": VERSION, **msgspec.structs.asdict(settings)}
    files.write_atomically(path, msgspec.json.format(msgspec.json.encode(stored)) + b"\n")


def _is_person(stored: object) -> bool:
    with suppress(Malformed):
        return bool(likeness(shaped(stored, Person).name))
    return False
