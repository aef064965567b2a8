"""The commands that score, simulate and check games."""

import argparse
import sys
import time
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from random import Random

from msgspec import Struct

from dixitdesk.bots.dixit.guessing import rankings
from dixitdesk.bots.players import bot_of_kind
from dixitdesk.bots.simulation import play_out
from dixitdesk.cli.output import complain
from dixitdesk.cli.parser import Commands
from dixitdesk.decks.deck import Card, built_in_deck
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
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.lines import lines_of
from dixitdesk.storage.saved_game import SavedGame, export_game, read_game, seat_ids
from dixitdesk.vision.model_files import is_installed

_LONGEST_LINE = 100_000
_MOST_GAMES = 1_000_000
_MOST_ROLLS = _MOST_CUBES = 100


class _AnySlip(Struct):
    game: str


def add_commands(commands: Commands) -> None:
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
    # Lazy, since no other command needs worker processes and the decks.
    from dixitdesk.storage.decks.deck_store import DeckStore
    from dixitdesk.vision.embedder import WorkerEmbedder

    folders = Folders.of_user()
    deck_store = DeckStore(folders.decks)
    embedder = WorkerEmbedder(folders.picture_model) if is_installed(folders.picture_model) else None

    def find_card(card: str) -> Card | None:
        known = card in built_in_deck().cards or deck_store.pictures.holds(card)
        return deck_store.card(card) if known else None

    try:
        yield from rankings(lines_of(sys.stdin.buffer, _LONGEST_LINE), _LONGEST_LINE, find_card, embedder)
    finally:
        if embedder is not None:
            embedder.close(wait=True)
            if embedder.failure is not None:
                complain(embedder.failure)
