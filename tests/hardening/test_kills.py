"""Kills a working process at random moments. `KILLS=200` makes it a long run, and `-s` prints the tally."""

import json
import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from dixitdesk.storage.game_store import GameStore
from tests.hardening.kill_target import WORKS
from tests.hardening.stored_state import check_everything_reopens, fingerprint, half_written
from tests.storage.games import saved_game

KILLS_A_WORK = int(os.environ.get("KILLS", "10")) // len(WORKS)


def kill_during(work, random):
    """Gives what the victim had confirmed. It never rests and never ends, so the kill falls in its work."""
    command = [sys.executable, "-m", "tests.hardening.kill_target", work, str(random.random())]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE) as victim:
        try:
            # By its steps, so that a slow machine gets as far. The pause then picks a moment within a step.
            steps = random.randint(1, 20 if work == "import" else 60)
            lines = [victim.stdout.readline() for _ in range(steps)]
            time.sleep(random.uniform(0, 0.02))
            assert all(lines) and victim.poll() is None, "it ended by itself"
        finally:
            victim.kill()
        # This ends only once an import's workers, which share the pipe, have gone too.
        lines += victim.stdout.readlines()
    saved = [words[1:] for words in map(json.loads, lines) if words[0] == "saved"]
    return {(kind, key): (length, mark) for kind, key, length, mark in saved}


@pytest.mark.parametrize("work", WORKS)
def test_everything_reopens_and_nothing_confirmed_is_lost(folders, work):
    random, confirmed, in_mid_write = Random(work), {}, 0
    for _ in range(KILLS_A_WORK):
        before = half_written(folders)
        confirmed |= kill_during(work, random)
        in_mid_write += bool(half_written(folders) - before)
        check_everything_reopens(folders, confirmed)
    steps = sum(length for length, _ in confirmed.values())
    print(f"{work}: {KILLS_A_WORK} kills, {in_mid_write} in mid-write, {steps} confirmed entries kept")
    if KILLS_A_WORK >= 50:
        assert in_mid_write and steps, "the kills prove nothing"


def test_a_lost_move_is_noticed(folders):
    saved = saved_game(moves=1)
    with closing(GameStore.open(folders.games)) as game_store:
        confirmed = {("game", game_store.add(saved)): (len(saved.match.log), fingerprint(saved.match.log))}
    check_everything_reopens(folders, confirmed)
    with closing(sqlite3.connect(folders.games)) as database, database:
        database.execute("DELETE FROM entries WHERE number = ?", (len(saved.match.log) - 1,))
    with pytest.raises(AssertionError, match="has lost"):
        check_everything_reopens(folders, confirmed)
