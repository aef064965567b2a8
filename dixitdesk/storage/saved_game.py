"""A game as it is stored and exported: who played, with which options, and the log."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import GenericAlias
from typing import Any, cast

import msgspec

from dixitdesk.bots.players import bot_of_kind
from dixitdesk.engine.contract import Entry, PlayerId
from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.match import AnyMatch, Match
from dixitdesk.engine.refusals import Code
from dixitdesk.engine.shapes import parse_json, shaped
from dixitdesk.games.registry import listing_of, listings
from dixitdesk.people import Person, check_people
from dixitdesk.storage import files
from dixitdesk.storage.errors import Damaged, StorageError
from dixitdesk.typed_text import tidy

FORMAT = "dixitdesk-game"
VERSION = 1


class SavedGame(msgspec.Struct, frozen=True):
    match: AnyMatch
    people: Mapping[PlayerId, Person]


class _Versions(msgspec.Struct):
    version: int
    game: str = ""
    rules_version: int = 0


class GameHeader(msgspec.Struct, kw_only=True):
    """All of a saved game but its log."""

    format: str = FORMAT
    version: int = VERSION
    game: str
    rules_version: int
    seats: tuple[PlayerId, ...]
    people: dict[PlayerId, Person]
    options: Any


def seat_ids(count: int) -> tuple[PlayerId, ...]:
    return tuple(f"p{number}" for number in range(1, count + 1))


def header_of(saved: SavedGame) -> GameHeader:
    match = saved.match
    return GameHeader(
        game=match.game.id,
        rules_version=match.game.rules_version_for(match.options, match.log),
        seats=match.players,
        people=dict(saved.people),
        options=match.options,
    )


def restore(header: object, log: object, source: Path) -> SavedGame:
    """Checks a stored game move by move."""
    try:
        _check_versions(shaped(header, _Versions), source)
        return _replay(shaped(header, GameHeader), log)
    except StorageError:
        raise
    except Refusal as reason:
        raise Damaged(source, reason) from reason


def export_game(saved: SavedGame, path: Path) -> None:
    """One field, and one log entry, a line."""
    fields = msgspec.structs.asdict(header_of(saved))
    lines = [f'  "{name}": {_one_line(value)},' for name, value in fields.items()]
    log = ",\n".join(f"    {_one_line(entry)}" for entry in saved.match.log)
    files.write_atomically(path, "\n".join(["{", *lines, '  "log": [', log, "  ]", "}", ""]).encode())


def read_game(path: Path) -> SavedGame:
    text = files.read_text(path)
    try:
        data = parse_json(text)
    except Refusal as reason:
        raise (Damaged(path, reason) if FORMAT in text else StorageError(Code.NOT_A_GAME, path)) from reason
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise StorageError(Code.NOT_A_GAME, path)
    log = data.pop("log", None)
    return restore(data, log, path)


def _check_versions(stored: _Versions, source: Path) -> None:
    listing = listings().get(stored.game)
    if stored.version > VERSION or (listing and stored.rules_version > listing.game.rules_version):
        raise StorageError(Code.NEWER_FILE, source)


def _replay(header: GameHeader, log: object) -> SavedGame:
    game = listing_of(header.game).game
    entries = shaped(log, cast(type[Sequence[Entry]], GenericAlias(list, game.entry_type)))
    match = Match.replay(game, shaped(header.options, game.options_type), header.seats, entries)
    if header.people.keys() != match.scores.keys():
        raise Refusal(Code.SEATS_AND_PEOPLE_DIFFER)
    people = {player: header.people[player] for player in match.scores}
    check_people([people[player] for player in match.seated])
    for player, person in people.items():
        if not player:
            raise Refusal(Code.UNKNOWN_PLAYER, player=player)
        # Someone who has left may share a name or a rabbit, but needs a name all the same.
        check_people([person])
        if person.bot is not None:
            bot_of_kind(game.id, person.bot)
    tidied = {
        seat: msgspec.structs.replace(person, name=tidy(person.name)) for seat, person in people.items()
    }
    return SavedGame(match, tidied)


def _one_line(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()
