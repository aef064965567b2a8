"""Works until it is killed: `python -m tests.hardening.victim WORK SEED`.

After each step it writes a line with what a user would now take as saved.
"""

import json
import os
import sys
from itertools import count
from pathlib import Path
from random import Random

from dixitdesk.bots.players import any_legal_move
from dixitdesk.sitting.organiser import Organiser
from dixitdesk.sitting.sitting import Sitting
from dixitdesk.storage.archive import Archive
from dixitdesk.storage.deck_import import import_pictures
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.saved_game import export_game
from dixitdesk.storage.tournament_file import export_tournament, read_tournament
from dixitdesk.storage.user_data import UserData
from tests.hardening.witness import PICTURES_AN_IMPORT, fingerprint
from tests.pasha.playing import pasha_game
from tests.storage.games import saved_game

_DAY = Path(__file__).parents[1] / "samples" / "version-1" / "spring-cup.dixittournament"


def games(data, random, new_game):
    """Goes on with the game that the last kill cut short."""
    library, kind = data.library, new_game().match.game.id
    left = [each.id for each in library.summaries(1000) if each.game == kind and not each.finished]
    while True:
        game_id = left.pop() if left else library.add(new_game())
        sitting = Sitting.resume(library, game_id, random)
        while True:
            match = sitting.snapshot().match
            yield "game", game_id, len(match.log), fingerprint(match.log)
            if match.outcome is not None:
                break
            if random.random() < 0.1:
                data.store(data.settings.changed(keys={"count": str(len(match.log))}))
                export_game(sitting.snapshot(), data.folders.data / "export.json")
            sitting.play(any_legal_move(match.game, sitting.view(sitting.awaited[0]), random))


def tournaments(data, random):
    first, *rest = (line.change for line in read_tournament(_DAY).log)
    while True:
        organiser = Organiser.found(Archive(data.folders.tournaments), f"{first.name} {random.random()}")
        for change in rest:
            organiser.make(change)
            log = organiser.journal.log
            yield "tournament", organiser.id, len(log), fingerprint(log)
            if random.random() < 0.1:
                export_tournament(organiser.journal, data.folders.data / "export.dixittournament")


def imports(data, random):
    """Each deck is made and then extended."""
    from tests.decks.pictures import flag

    folder = data.folders.data / "incoming"
    folder.mkdir(parents=True, exist_ok=True)
    decks = len(data.shelf.decks())
    for number in count(2 * decks):
        for each in range(PICTURES_AN_IMPORT):
            picture = flag((30 + each, 60))
            picture.paste(tuple(random.randbytes(3)), (0, 40, 30, 60))
            picture.save(folder / f"{each}.png")
        deck = import_pictures(data.shelf, [folder], f"Deck {number // 2}", lambda *_: say("busy")).deck_id
        cards = list(data.shelf.deck(deck).cards)
        yield "deck", deck, len(cards), fingerprint(cards)


WORKS = {
    "dixit": lambda data, random: games(data, random, lambda: saved_game(seed=random.random(), target=8)),
    "pasha": lambda data, random: games(data, random, lambda: pasha_game("AB", seed=random.random())),
    "tournament": tournaments,
    "import": imports,
}


def say(*words):
    os.write(sys.stdout.fileno(), json.dumps(words).encode() + b"\n")


def main(work, seed):
    for saved in WORKS[work](UserData(Folders.of_user()), Random(seed)):
        say("saved", *saved)


if __name__ == "__main__":
    main(*sys.argv[1:])
