"""How well and how fast Pasha's expert plays, and how fast the coach answers."""

import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from dixitdesk.bots.players import bot_of_kind
from dixitdesk.bots.simulation import play_out
from dixitdesk.engine.contract import AnyGame, Move
from dixitdesk.engine.match import Match
from dixitdesk.games.pasha import odds
from dixitdesk.games.pasha.components import FILE_NAME, parse_components
from dixitdesk.games.pasha.game import PASHA
from dixitdesk.games.pasha.options import Options
from dixitdesk.games.pasha.squares import SQUARES
from dixitdesk.storage.data_files import data_file
from dixitdesk.storage.saved_game import seat_ids

_GAMES = 1000
_SEATS = seat_ids(4)


def run(_: Path) -> Iterator[str]:
    # The coach goes first, so that its first answer includes building the tables.
    yield _coach("the usual rules", odds.Attempt((1, 2, 3, 5, 5), rolls=2, cubes=5))
    hardest = odds.Attempt((1, 2, 3, 5, 5), 2, 11, may_restart=True, cube_buys_roll=True, cubes_wrap=True)
    yield _coach("every option and 11 cubes", hardest)
    yield _expert_against("easy", target=88)
    yield _expert_against("normal", target=35)


def _coach(name: str, attempt: odds.Attempt) -> str:
    slowest = 0.0
    for goal in SQUARES:
        started = time.perf_counter()
        odds.consult(goal, attempt)
        slowest = max(slowest, time.perf_counter() - started)
    return f"Coach, {name}: slowest answer {slowest * 1000:.0f} ms (target 50)"


def _expert_against(rival: str, target: int) -> str:
    options, random = Options(components=data_file(FILE_NAME, parse_components)), Random(1)
    wins, slowest = 0.0, 0.0

    def expert(game: AnyGame, view: object, random: Random) -> Move:
        nonlocal slowest
        started = time.perf_counter()
        move = bot_of_kind("pasha", "expert")(game, view, random)
        slowest = max(slowest, time.perf_counter() - started)
        return move

    started = time.perf_counter()
    for number in range(_GAMES):
        seat = _SEATS[number % len(_SEATS)]
        bots = dict.fromkeys(_SEATS, bot_of_kind("pasha", rival)) | {seat: expert}
        outcome = play_out(Match.begin(PASHA, options, _SEATS, random), bots, random).outcome
        wins += 1 / len(outcome.winners) if outcome and seat in outcome.winners else 0
    seconds = (time.perf_counter() - started) / _GAMES
    return (
        f"Expert against three {rival}: wins {wins / _GAMES:.1%} (target {target}%), "
        f"slowest decision {slowest * 1000:.0f} ms (100), {seconds:.2f} s a game (1)"
    )
