"""Works until it is killed: `python -m tests.hardening.kill_target WORK SEED`.

After each step it writes a line with what a user would now take as saved.
"""

import json
import os
import sys
from itertools import count
from pathlib import Path
from random import Random

from dixitdesk.bots.players import any_legal_move
from dixitdesk.session.game import GameSession
from dixitdesk.session.tournament import TournamentSession
from dixitdesk.storage.decks.deck_import import import_pictures
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.saved_game import export_game
from dixitdesk.storage.tournaments.tournament_file import export_tournament, read_tournament
from dixitdesk.storage.tournaments.tournament_store import TournamentStore
from dixitdesk.storage.user_data import UserData
from tests.album.evenings import played, resumed
from tests.games.pasha.playing import pasha_game
from tests.hardening.stored_state import PICTURES_AN_IMPORT, fingerprint
from tests.storage.games import saved_game

_DAY = Path(__file__).parents[1] / "samples" / "version-1" / "spring-cup.dixittournament"


def games(data, random, new_game):
    """Goes on with the game that the last kill cut short."""
    game_store, kind = data.game_store, new_game().match.game.id
    left = [each.id for each in game_store.summaries(1000) if each.game == kind and not each.finished]
    while True:
        game_id = left.pop() if left else game_store.add(new_game())
        session = GameSession.resume(game_store, game_id, random)
        while True:
            match = session.snapshot().match
            yield "game", game_id, len(match.log), fingerprint(match.log)
            if match.outcome is not None:
                break
            if random.random() < 0.1:
                data.store(data.settings.changed(keys={"count": str(len(match.log))}))
                export_game(session.snapshot(), data.folders.data / "export.json")
            session.play(any_legal_move(match.game, session.view(session.awaited[0]), random))


def tournaments(data, random):
    first, *rest = (line.change for line in read_tournament(_DAY).log)
    while True:
        tournament_session = TournamentSession.create(
            TournamentStore(data.folders.tournaments), f"{first.name} {random.random()}"
        )
        for change in rest:
            tournament_session.make(change)
            log = tournament_session.journal.log
            yield "tournament", tournament_session.id, len(log), fingerprint(log)
            if random.random() < 0.1:
                export_tournament(tournament_session.journal, data.folders.data / "export.dixittournament")


def imports(data, random):
    """Each deck is made and then extended."""
    from tests.decks.pictures import flag

    folder = data.folders.data / "incoming"
    folder.mkdir(parents=True, exist_ok=True)
    decks = len(data.deck_store.decks())
    for number in count(2 * decks):
        for each in range(PICTURES_AN_IMPORT):
            picture = flag((30 + each, 60))
            picture.paste(tuple(random.randbytes(3)), (0, 40, 30, 60))
            picture.save(folder / f"{each}.png")
        deck = import_pictures(
            data.deck_store, [folder], f"Deck {number // 2}", lambda *_: say("busy")
        ).deck_id
        cards = list(data.deck_store.deck(deck).cards)
        yield "deck", deck, len(cards), fingerprint(cards)


def hearts(data, random):
    """Each game's turns are kept one by one, and their spoken clues written in."""
    while True:
        session, kept = resumed(data, data.game_store.add(played([""] * 4, seed=random.random())))
        for number in range(1, 5):
            kept.write_clue(number, f"Clue {number}")
            yield "hearts", session.game_id, number, fingerprint(list(kept.kept.values()))


WORKS = {
    "dixit": lambda data, random: games(data, random, lambda: saved_game(seed=random.random(), target=8)),
    "pasha": lambda data, random: games(data, random, lambda: pasha_game("AB", seed=random.random())),
    "tournament": tournaments,
    "import": imports,
    "hearts": hearts,
}


def say(*words):
    os.write(sys.stdout.fileno(), json.dumps(words).encode() + b"\n")


def main(work, seed):
    for saved in WORKS[work](UserData(Folders.of_user()), Random(seed)):
        say("saved", *saved)


if __name__ == "__main__":
    main(*sys.argv[1:])
