"""Games and hearts for the album's tests."""

from pathlib import Path
from random import Random

from msgspec.structs import replace

from dixitdesk.bots.players import any_legal_move
from dixitdesk.decks.deck import built_in_deck
from dixitdesk.engine.match import Match
from dixitdesk.games.dixit.entries import Tell
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import Options
from dixitdesk.people import Person, Rabbit
from dixitdesk.session.game import GameSession
from dixitdesk.session.hearts import hearts_of
from dixitdesk.storage.saved_game import SavedGame, seat_ids

SAMPLES = Path(__file__).parents[1] / "samples"


def played(clues, names=("Zoé", "Daan", "Mamie", "Lotte"), seed=0, **options):
    """One turn for each clue, of which an empty one is said aloud. The deal is always the same."""
    options = Options(cards=tuple(built_in_deck().cards), **options)
    match, random = Match.begin(DIXIT, options, seat_ids(len(names)), Random(0)), Random(seed)
    while len(told := match.view(None).history) < len(clues) and match.outcome is None:
        move = any_legal_move(match.game, match.view(match.awaited[0]), random)
        match = match.play(replace(move, clue=clues[len(told)]) if isinstance(move, Tell) else move, random)
    return SavedGame(match, dict(zip(match.players, map(Person, names, Rabbit), strict=False)))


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
