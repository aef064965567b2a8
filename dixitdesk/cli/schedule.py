"""The `schedule` command."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from dixitdesk.cli.output import complain
from dixitdesk.cli.parser import Commands
from dixitdesk.engine.errors import check_range
from dixitdesk.storage.tournaments.roster_file import read_roster
from dixitdesk.tournament.roster.entrants import MOST_PLAYERS
from dixitdesk.tournament.seating.fitting import tables_for
from dixitdesk.tournament.seating.request import MOST_ROUNDS, request_for
from dixitdesk.tournament.seating.schedule import repeats, seat


def add_commands(commands: Commands) -> None:
    schedule = commands.add_parser("schedule", help="seat a roster with the fewest repeated meetings")
    schedule.add_argument("roster", type=Path, help="a CSV, text, XLSX or ODS file")
    room = schedule.add_mutually_exclusive_group(required=True)
    room.add_argument("--table-size", type=int, metavar="K")
    room.add_argument("--tables", type=int, metavar="N")
    schedule.add_argument("--rounds", type=int, required=True, metavar="R")
    schedule.add_argument("--seed", type=int, default=0, metavar="S")
    schedule.set_defaults(run=_schedule)


def _schedule(arguments: argparse.Namespace) -> Iterator[object]:
    check_range("--rounds", arguments.rounds, 1, MOST_ROUNDS)
    roster, tables = read_roster(arguments.roster), arguments.tables
    if tables is None:
        check_range("--table-size", arguments.table_size, 2, MOST_PLAYERS)
        tables = tables_for(len(roster.entrants), arguments.table_size)
    request = request_for(roster.entrants, tables, arguments.rounds, arguments.seed)
    rounds = seat(request)
    for note in roster.notes:
        complain(note)
    yield {"players": request.players, "rounds": rounds, "repeats": repeats(rounds)}
