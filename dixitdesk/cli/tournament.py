"""The `tournament` commands, which read exported tournaments."""

import argparse
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

from dixitdesk.cli.output import complain
from dixitdesk.cli.parser import Commands
from dixitdesk.engine.errors import Refusal, check_range
from dixitdesk.storage.tournaments.tournament_file import read_tournament
from dixitdesk.tournament.draw import draw
from dixitdesk.tournament.journal import Journal
from dixitdesk.tournament.refusals import TournamentCode
from dixitdesk.tournament.season.league import league
from dixitdesk.tournament.season.record import MOST_EVENINGS, Season
from dixitdesk.tournament.seating.schedule import seat
from dixitdesk.tournament.standings import standings


def add_commands(commands: Commands) -> None:
    tournament = commands.add_parser("tournament", help="rank or seat exported tournaments")
    actions = tournament.add_subparsers(required=True, metavar="ACTION")

    ranking = actions.add_parser("standings", help="rank a tournament's players")
    ranking.add_argument("file", type=Path)
    ranking.set_defaults(run=_standings)

    seating = actions.add_parser("seat", help="seat a tournament's next round, without changing the file")
    seating.add_argument("file", type=Path)
    seating.add_argument("--seed", type=int, default=0, metavar="S")
    seating.set_defaults(run=_seat)

    season = actions.add_parser("season", help="rank the members over several tournaments")
    season.add_argument("files", type=Path, nargs="+", metavar="FILE")
    season.add_argument("--best", type=int, metavar="N", help="count only each member's N best results")
    season.add_argument(
        "--by",
        choices=("place", "points"),
        default="place",
        help="an evening earns 100 to 0 by place (the default), or the points of its standings",
    )
    season.set_defaults(run=_season)


def _standings(arguments: argparse.Namespace) -> Iterator[object]:
    state = read_tournament(arguments.file).state
    yield [_row(each.place, state.names[each.player], each.points) for each in standings(state)]


def _seat(arguments: argparse.Namespace) -> Iterator[object]:
    state = read_tournament(arguments.file).state
    drawn = draw(state, arguments.seed)
    tables = drawn.change(seat(drawn.request) if drawn.request else ()).tables
    yield {"tables": [[state.names[player] for player in table] for table in tables]}


def _season(arguments: argparse.Namespace) -> Iterator[object]:
    if arguments.best is not None:
        check_range("--best", arguments.best, 1, MOST_EVENINGS)
    journals = [read_tournament(path) for path in arguments.files]
    _note_copies(arguments.files, journals)
    season = Season("", best=arguments.best or 0, by_points=arguments.by == "points")
    ranked = league(season, {number: journal.state for number, journal in enumerate(journals)})
    yield [_row(each.place, each.name, each.points) | {"events": len(each.results)} for each in ranked]


def _note_copies(paths: list[Path], journals: list[Journal]) -> None:
    seen: dict[object, Path] = {}
    for path, journal in zip(paths, journals, strict=True):
        if (first := (journal.events[0].line.at, journal.state.name)) in seen:
            complain(Refusal(TournamentCode.COUNTED_TWICE, path=path, other=seen[first]))
        seen[first] = path


def _row(place: int, name: str, points: Fraction) -> dict[str, object]:
    return {"place": place, "name": name, "points": float(points)}
