"""`dixitdesk-cli`: a thin layer over the functions that the window uses. It imports no Qt."""

import argparse
import errno
import json
import os
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from fractions import Fraction
from pathlib import Path
from random import Random
from typing import NoReturn, TextIO

from msgspec import Struct

from dixitdesk import __version__
from dixitdesk.bots.dixit.guessing import rankings
from dixitdesk.bots.players import bot_of_kind
from dixitdesk.bots.simulation import play_out
from dixitdesk.decks.deck import built_in_deck
from dixitdesk.engine.contract import Move
from dixitdesk.engine.errors import BadSetup, Malformed, Refusal, check_range
from dixitdesk.engine.match import AnyMatch, Match
from dixitdesk.engine.refusals import Code
from dixitdesk.engine.shapes import parse_json, shaped
from dixitdesk.games.listing import GameRequest
from dixitdesk.games.pasha import odds
from dixitdesk.games.pasha.squares import parse_dice, parse_square
from dixitdesk.games.registry import listing_of
from dixitdesk.language import terminal_language
from dixitdesk.people import Person, Rabbit
from dixitdesk.refusals import explain
from dixitdesk.storage import files
from dixitdesk.storage.data_files import data_file
from dixitdesk.storage.decks.deck_import import ImportReport, import_pictures
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.storage.errors import StorageError, writing
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.lines import lines_of
from dixitdesk.storage.saved_game import SavedGame, export_game, read_game, seat_ids
from dixitdesk.storage.tournaments.roster_file import read_roster
from dixitdesk.tournament.roster.entrants import MOST_PLAYERS
from dixitdesk.tournament.seating.fitting import tables_for
from dixitdesk.tournament.seating.request import MOST_ROUNDS, request_for
from dixitdesk.tournament.seating.schedule import repeats, seat

_LONGEST_LINE = 100_000
_MOST_GAMES = 1_000_000
_MOST_ROLLS = _MOST_CUBES = 100
_BAD_INPUT = 2
_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    """An argument parser that raises a `Refusal` instead of printing its usage."""

    def error(self, message: str) -> NoReturn:
        raise Malformed(Code.USAGE, detail=message)

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        # The text of --help or --version is still in the buffer.
        with _printing(sys.stdout):
            sys.stdout.flush()
        super().exit(status, message)


class _PipeClosed(Exception):
    """Raised when the reader of our output has closed the pipe."""


class _AnySlip(Struct):
    game: str


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = _parser().parse_args(argv)
        for answer in arguments.run(arguments):
            # Bytes, because a Windows console or pipe would not be UTF-8.
            line = json.dumps(answer, ensure_ascii=False).encode(errors="replace") + b"\n"
            with _printing(sys.stdout):
                sys.stdout.buffer.write(line)
                sys.stdout.buffer.flush()
    except Refusal as refusal:
        _complain(refusal)
        return _BAD_INPUT
    except _PipeClosed:
        pass
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="dixitdesk-cli", description="Score, simulate and check games. Answers are JSON.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    commands.add_parser("score", help="score one turn a line from standard input").set_defaults(run=_score)

    simulate = commands.add_parser("simulate", help="play whole games between computer players")
    simulate.add_argument("game")
    simulate.add_argument("--players", type=int, required=True, metavar="N")
    simulate.add_argument("--rules", default="classic", metavar="ID")
    simulate.add_argument("--games", type=int, default=1, metavar="N")
    simulate.add_argument("--seed", type=int, metavar="S")
    simulate.add_argument("--bots", metavar="KIND,KIND,...", help="one kind a seat; random by default")
    simulate.add_argument("--save", type=Path, metavar="DIR", help="export each game there")
    simulate.set_defaults(run=_simulate)

    replay = commands.add_parser("replay", help="check an exported game move by move")
    replay.add_argument("file", type=Path)
    replay.set_defaults(run=_replay)

    chance = commands.add_parser("odds", help="the exact chance of a Pasha square, under best play")
    chance.add_argument("--at-least", required=True, metavar="ROW[:COLUMN]")
    chance.add_argument("--rolls", type=int, required=True, metavar="R", help="the rolls still to make")
    chance.add_argument("--cubes", type=int, default=0, metavar="N")
    chance.add_argument("--dice", metavar="6,6,2,3,1", help="the dice as they lie")
    chance.set_defaults(run=_odds)

    guess = commands.add_parser("guess", help="rank cards for one clue a line from standard input")
    guess.set_defaults(run=_guess)

    deck = commands.add_parser("deck", help="list, show, import or scan decks")
    deck_commands = deck.add_subparsers(required=True, metavar="list|show|import|scan")
    deck_commands.add_parser("list", help="every deck and its size").set_defaults(run=_list_decks)
    show = deck_commands.add_parser("show", help="a deck's cards")
    show.add_argument("name")
    show.set_defaults(run=_show_deck)
    bring = deck_commands.add_parser("import", help="make or extend a deck from pictures")
    bring.add_argument("source", type=Path, metavar="FOLDER_OR_ZIP")
    bring.add_argument("--name", required=True)
    bring.set_defaults(run=_import_deck)
    scan = deck_commands.add_parser("scan", help="make or extend a deck from photos of cards on a table")
    scan.add_argument("photos", type=Path, nargs="+", metavar="PHOTO_OR_FOLDER")
    scan.add_argument("--name", required=True)
    scan.set_defaults(run=_scan_deck)

    schedule = commands.add_parser("schedule", help="seat a roster with the fewest repeated meetings")
    schedule.add_argument("roster", type=Path, help="a CSV, text, XLSX or ODS file")
    room = schedule.add_mutually_exclusive_group(required=True)
    room.add_argument("--table-size", type=int, metavar="K")
    room.add_argument("--tables", type=int, metavar="N")
    schedule.add_argument("--rounds", type=int, required=True, metavar="R")
    schedule.add_argument("--seed", type=int, default=0, metavar="S")
    schedule.set_defaults(run=_schedule)
    return parser


def _score(_: argparse.Namespace) -> Iterator[object]:
    for line in lines_of(sys.stdin.buffer, _LONGEST_LINE):
        try:
            if line is None:
                raise Malformed(Code.LINE_TOO_LONG, longest=_LONGEST_LINE)
            if not line.strip():
                raise Malformed(Code.EMPTY_LINE)
            slip = parse_json(line)
            yield listing_of(shaped(slip, _AnySlip).game).score_slip(slip, data_file)
        except Refusal as refusal:
            yield {"error": refusal.code, "message": explain(refusal, terminal_language())}


def _simulate(arguments: argparse.Namespace) -> Iterator[object]:
    listing = listing_of(arguments.game)
    check_range("--games", arguments.games, 1, _MOST_GAMES)
    deck = tuple(built_in_deck().cards)
    options = listing.options_for(GameRequest(arguments.rules, arguments.players, deck, data_file))
    seats = seat_ids(arguments.players)
    kinds = ["random"] * len(seats) if arguments.bots is None else arguments.bots.split(",")
    if len(kinds) != len(seats):
        raise BadSetup(Code.BOT_COUNT, players=len(seats))
    bots = {seat: bot_of_kind(listing.game.id, kind.strip()) for seat, kind in zip(seats, kinds, strict=True)}

    random, wins, moves = Random(arguments.seed), dict.fromkeys(seats, Fraction()), 0
    started = time.perf_counter()
    for number in range(1, arguments.games + 1):
        match = play_out(Match.begin(listing.game, options, seats, random), bots, random)
        moves += sum(isinstance(entry, Move) for entry in match.log)
        winners = match.outcome.winners if match.outcome else ()
        for winner in winners:
            wins[winner] += Fraction(1, len(winners))
        if arguments.save is not None:
            _export(match, arguments.save / f"{listing.game.id}-{number:04}.json")
    seconds = round(time.perf_counter() - started, 4)
    yield {
        "games": arguments.games,
        "moves": moves,
        "seconds": seconds,
        "wins": list(map(float, wins.values())),
    }


def _export(match: AnyMatch, path: Path) -> None:
    seating = zip(match.players, "ABCDEFGHIJKL", Rabbit, strict=False)
    people = {seat: Person(name, rabbit) for seat, name, rabbit in seating}
    export_game(SavedGame(match, people), files.unused_path(path))


def _replay(arguments: argparse.Namespace) -> Iterator[object]:
    match = read_game(arguments.file).match
    scores = list(match.scores.values())
    yield {"game": match.game.id, "finished": match.outcome is not None, "scores": scores}


def _odds(arguments: argparse.Namespace) -> Iterator[object]:
    dice = None if arguments.dice is None else parse_dice(arguments.dice)
    check_range("--rolls", arguments.rolls, 0 if dice else 1, _MOST_ROLLS)
    check_range("--cubes", arguments.cubes, 0, _MOST_CUBES)
    attempt = odds.Attempt(dice, arguments.rolls, arguments.cubes)
    yield {"probability": odds.chance_of(parse_square(arguments.at_least), attempt)}


def _guess(_: argparse.Namespace) -> Iterator[object]:
    return rankings(lines_of(sys.stdin.buffer, _LONGEST_LINE), _LONGEST_LINE)


def _list_decks(_: argparse.Namespace) -> Iterator[object]:
    decks, problems = _deck_store().survey()
    for problem in problems:
        _complain(problem)
    yield [{"name": deck.name, "cards": len(deck.cards)} for deck in decks]


def _show_deck(arguments: argparse.Namespace) -> Iterator[object]:
    deck = _deck_store().named(arguments.name)
    if deck is None:
        raise Refusal(
            Code.UNKNOWN_DECK,
            name=arguments.name,
            known=", ".join(each.name for each in _deck_store().decks()),
        )
    yield [
        {
            "id": card.id,
            "image": str(card.file),
            "title": card.title,
            "description": card.description,
            "hidden": card.id in deck.hidden,
        }
        for card in deck.cards.values()
    ]


def _import_deck(arguments: argparse.Namespace) -> Iterator[object]:
    yield _import_answer(import_pictures(_deck_store(), [arguments.source], arguments.name))


def _scan_deck(arguments: argparse.Namespace) -> Iterator[object]:
    # Lazy, since it loads NumPy, which most commands do without.
    from dixitdesk.storage.decks.deck_scan import scan_into_deck

    yield _import_answer(scan_into_deck(_deck_store(), arguments.photos, arguments.name))


def _import_answer(report: ImportReport) -> object:
    skipped = [
        {"file": name, "reason": explain(reason, terminal_language())} for name, reason in report.skipped
    ]
    return {"imported": report.imported, "skipped": skipped}


def _schedule(arguments: argparse.Namespace) -> Iterator[object]:
    check_range("--rounds", arguments.rounds, 1, MOST_ROUNDS)
    roster, tables = read_roster(arguments.roster), arguments.tables
    if tables is None:
        check_range("--table-size", arguments.table_size, 2, MOST_PLAYERS)
        tables = tables_for(len(roster.entrants), arguments.table_size)
    request = request_for(roster.entrants, tables, arguments.rounds, arguments.seed)
    rounds = seat(request)
    for note in roster.notes:
        _complain(note)
    yield {"players": request.players, "rounds": rounds, "repeats": repeats(rounds)}


def _deck_store() -> DeckStore:
    return DeckStore(Folders.of_user().decks)


def _complain(refusal: Refusal) -> None:
    with suppress(_PipeClosed, StorageError), _printing(sys.stderr):
        print("dixitdesk-cli:", *explain(refusal, terminal_language()).splitlines(), file=sys.stderr)


@contextmanager
def _printing(stream: TextIO) -> Iterator[None]:
    """Turns a failed write into `_PipeClosed`, or into a refusal such as that of a full disk."""
    try:
        yield
    except OSError as error:
        # Python would fail again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        # Windows reports a closed pipe as an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            raise _PipeClosed from error
        with writing(Path(stream.name)):
            raise


if __name__ == "__main__":
    sys.exit(main())
