"""Games and hearts for the album's tests."""

from pathlib import Path
from random import Random

from msgspec.structs import replace

from dixitdesk.bots.players import any_legal_move
from dixitdesk.games.dixit.entries import Tell
from dixitdesk.session.game import GameSession
from dixitdesk.session.hearts import hearts_of
from dixitdesk.storage.saved_game import SavedGame
from tests.support.dixit_steps import new_game
from tests.support.drivers import NAMES

SAMPLES = Path(__file__).parents[1] / "samples"


def played(clues, names=NAMES[:4], seed=0, **options):
    """One turn for each clue, of which an empty one is said aloud. The deal is always the same."""
    saved, random = new_game(len(names), names, **options), Random(seed)
    match = saved.match
    while len(told := match.view(None).history) < len(clues) and match.outcome is None:
        move = any_legal_move(match.game, match.view(match.awaited[0]), random)
        match = match.play(replace(move, clue=clues[len(told)]) if isinstance(move, Tell) else move, random)
    return SavedGame(match, saved.people)


def resumed(data, game):
    """The session and the hearts of a saved game, or of the game with that id."""
    start = GameSession.resume if isinstance(game, int) else GameSession.open
    session = start(data.game_store, game, Random(0))
    return session, hearts_of(data, session, lambda: None)


def keep(data, saved, *numbers):
    session, hearts = resumed(data, saved)
    for number in numbers:
        hearts.set_kept(number, True)
    return session.game_id


def date_back(data, game, days):
    with data.game_store._connection as database:
        database.execute("UPDATE games SET played_at = played_at - ? WHERE id = ?", (days * 86400, game))
