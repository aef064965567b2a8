from random import Random

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.engine.match import Match
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import Options
from dixitdesk.people import Person, Rabbit
from dixitdesk.storage.saved_game import SavedGame, seat_ids

PEOPLE = (Person("Zoé", Rabbit.STAR), Person("Daan", Rabbit.MOON, "nl"), Person("Mamie", Rabbit.HEART))


def some_move(match):
    return match.game.choices(match.view(match.awaited[0]))[0]


def saved_game(moves=0, seed=0, **options):
    random = Random(seed)
    options = Options(**{"cards": tuple(built_in_deck().cards), **options})
    match = Match.begin(DIXIT, options, seat_ids(3), random)
    while moves and match.outcome is None:
        match, moves = match.play(some_move(match), random), moves - 1
    return SavedGame(match, dict(zip(match.players, PEOPLE, strict=True)))


def fill_disk(game_store):
    """SQLite then answers as it does to a full disk."""
    database = game_store._connection
    [pages] = database.execute("PRAGMA page_count").fetchone()
    database.execute(f"PRAGMA max_page_count = {pages}")
