"""A user's settings and remembered players, in a small JSON file."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Self

import msgspec
from msgspec import Meta

from dixitdesk.people import LanguageCode, Person, Rabbit
from dixitdesk.storage import files
from dixitdesk.storage.accessibility import (
    PlayerAccessibility,
    ScanMilliseconds,
    Scanning,
    SwitchCode,
    TextPercent,
    ThemeName,
)
from dixitdesk.storage.errors import NoSuchFile
from dixitdesk.storage.lenient import convert_leniently, parse_leniently
from dixitdesk.storage.people import read_people_leniently
from dixitdesk.typed_text import name_key

VERSION = 1
_MOST_REMEMBERED = 100

# In percent.
Volume = Annotated[int, Meta(ge=10, le=100)]


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


class Voting(StrEnum):
    """How those at the computer vote."""

    HANDS = "hands"
    TYPED = "typed"
    CURTAIN = "curtain"


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    """A user's settings. Each is declared here, once, with its type and default."""

    # None follows the system.
    language: LanguageCode | None = None
    animations: bool = True
    # These two make up `voting`.
    typed_votes: bool = False
    show_of_hands: bool = True
    # With real cards: whether the votes lie on the table, as they also do with a show of hands.
    open_votes: bool = False
    bot_pace: Pace = Pace.NORMAL
    # Whether the accessibility settings have been offered.
    welcomed: bool = False
    theme: ThemeName = ThemeName.SYSTEM
    text_percent: TextPercent = 100
    # Whether a hand or a vote opens one card at a time.
    one_card: bool = False
    speech: bool = False
    # The effects.
    sounds: bool = True
    sounds_volume: Volume = 80
    music: bool = False
    music_volume: Volume = 60
    # Silences the effects and the music, but neither speech nor the chime of `look_away`.
    muted: bool = False
    scanning: Scanning = Scanning.OFF
    scan_milliseconds: ScanMilliseconds = 1500
    # The switches that were learnt. Space and Enter work besides.
    press_switch: SwitchCode | None = None
    move_switch: SwitchCode | None = None
    # By the `name_key` of a player's name.
    own_comforts: dict[str, PlayerAccessibility] = {}
    # By command, the shortcuts that were changed.
    keys: dict[str, str] = {}
    # 0 is no timer.
    thinking_seconds: Annotated[int, Meta(ge=0, le=3600)] = 0
    large_screen: bool = False
    # Everyone can see the private screen, so a chime says when to look again.
    look_away: bool = False
    # What `look_away` becomes on the large screen. None until the table has said who sees that screen.
    look_away_when_large: bool | None = None
    # For each second screen that was offered: whether it shows the public view.
    room_screens: dict[str, bool] = {}
    # The games that need no more hints.
    learnt: tuple[str, ...] = ()
    # Everyone who has played, the most recent first.
    people: tuple[Person, ...] = ()
    # By game id: who sat at the last table, and the last set-up choices.
    tables: dict[str, tuple[Person, ...]] = {}
    setups: dict[str, Any] = {}

    @property
    def plays_effects(self) -> bool:
        return self.sounds and not self.muted

    @property
    def plays_music(self) -> bool:
        return self.music and not self.muted

    @property
    def voting(self) -> Voting:
        return Voting.TYPED if self.typed_votes else Voting.HANDS if self.show_of_hands else Voting.CURTAIN

    def with_voting(self, voting: Voting) -> Self:
        typed, by_hands = voting is Voting.TYPED, voting is Voting.HANDS
        return self.changed(typed_votes=typed, show_of_hands=by_hands, open_votes=False)

    def person_named(self, name: str) -> Person | None:
        return next((person for person in self.people if name_key(person.name) == name_key(name)), None)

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

    def player_accessibility(self, name: str) -> PlayerAccessibility:
        return self.own_comforts.get(name_key(name), PlayerAccessibility())

    def for_player(self, name: str) -> Self:
        own = msgspec.structs.asdict(self.player_accessibility(name))
        return self.changed(**{field: value for field, value in own.items() if value is not None})

    def with_player_accessibility(self, name: str, accessibility: PlayerAccessibility) -> Self:
        by_name = self.own_comforts | {name_key(name): accessibility}
        return self.changed(
            own_comforts={key: own for key, own in by_name.items() if own != PlayerAccessibility()}
        )

    def with_player_renamed(self, name: str, new: str | None) -> Self:
        """None forgets the player. One who already has the new name keeps their own rabbit and settings."""
        key, new_key = name_key(name), name_key(new or "")

        def renamed(people: Sequence[Person]) -> tuple[Person, ...]:
            stays = new and (key == new_key or all(name_key(each.name) != new_key for each in people))
            return tuple(
                msgspec.structs.replace(each, name=new) if is_them else each
                for each in people
                if not (is_them := name_key(each.name) == key and not each.bot) or stays
            )

        comforts = dict(self.own_comforts)
        if (own := comforts.pop(key, None)) and new:
            comforts.setdefault(new_key, own)
        tables = {game: renamed(table) for game, table in self.tables.items()}
        return self.changed(people=renamed(self.people), tables=tables, own_comforts=comforts)

    def with_hints(self, game: str, shown: bool) -> Self:
        others = tuple(each for each in self.learnt if each != game)
        return self.changed(learnt=others if shown else (*others, game))

    def remembering(self, game: str, table: Sequence[Person]) -> Self:
        """A known player's usual rabbit stays, since the one at this table may be borrowed."""
        seated = {
            name_key(person.name): msgspec.structs.replace(
                person, rabbit=(self.person_named(person.name) or person).rabbit
            )
            for person in table
            if not person.bot
        }
        absent = [person for person in self.people if name_key(person.name) not in seated]
        people = (*seated.values(), *absent)[:_MOST_REMEMBERED]
        return self.changed(people=people, tables=self.tables | {game: tuple(table)})


def load_settings(path: Path) -> Settings:
    """A value that makes no sense falls back to its own default and leaves the others alone."""
    try:
        data = files.read_bytes(path)
    except NoSuchFile:
        return Settings()
    settings = files.read_versioned(path, lambda: parse_leniently(data, "{}"), Settings, VERSION, _convert)
    return settings.changed(own_comforts={name_key(name): own for name, own in settings.own_comforts.items()})


def save_settings(settings: Settings, path: Path) -> None:
    stored = {"version": VERSION, **msgspec.structs.asdict(settings)}
    files.write_atomically(path, msgspec.json.format(msgspec.json.encode(stored)) + b"\n")


def _convert(stored: object, shape: type[Settings]) -> Settings:
    if isinstance(stored, dict):
        stored["people"] = read_people_leniently(stored.get("people"), _MOST_REMEMBERED)
        if isinstance(tables := stored.get("tables"), dict):
            stored["tables"] = {
                game: read_people_leniently(table, len(Rabbit)) for game, table in tables.items()
            }
    return convert_leniently(stored, shape)
