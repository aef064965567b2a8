from random import Random

from dixitdesk.engine.early_end import EndNow
from dixitdesk.people import Person, Rabbit
from dixitdesk.storage.saved_game import SavedGame
from tests.storage.games import saved_game


def game_of(*names, seed=0, finished=True):
    """Two turns of Dixit between three. A name that ends in "!" is a computer's."""
    match = saved_game(moves=12, seed=seed).match
    if finished:
        match = match.play(EndNow(), Random(seed))
    people = [
        Person(name.rstrip("!"), rabbit, bot="normal" if name.endswith("!") else None)
        for name, rabbit in zip(names, Rabbit, strict=False)
    ]
    return SavedGame(match, dict(zip(match.players, people, strict=True)))


def played(data):
    return {member.person.name: member.played.total() for member in data.family_records().members}
