"""Plays Pasha with players named A, B, C... and dice that fall as the test says."""

from collections import Counter
from random import Random

from dixitdesk.assets import RESOURCES
from dixitdesk.engine.match import Match
from dixitdesk.games.pasha.components import FILE_NAME, parse_components
from dixitdesk.games.pasha.entries import Dealt, LayCard, NextRound, Place, Roll, TypeFaces
from dixitdesk.games.pasha.game import ALL_DICE, PASHA
from dixitdesk.games.pasha.options import Options, Variants
from dixitdesk.games.pasha.state import Phase
from dixitdesk.people import Person, Rabbit
from dixitdesk.storage.saved_game import SavedGame, seat_ids

BOX = parse_components((RESOURCES / FILE_NAME).read_text("utf-8"))


def pasha_game(names, bots=(), seed=3, **options):
    seats = seat_ids(len(names) + len(bots))
    traits = [(name, None) for name in names] + [(f"Bot {number}", bot) for number, bot in enumerate(bots)]
    people = {
        seat: Person(name, rabbit, bot=bot)
        for seat, rabbit, (name, bot) in zip(seats, Rabbit, traits, strict=False)
    }
    return SavedGame(Match.begin(PASHA, Options(components=BOX, **options), seats, Random(seed)), people)


class Game:
    """Each of `firsts` lists the cards that lie on top of one player's nine."""

    def __init__(self, *firsts, box=BOX, **variants):
        players = "ABCDE"[: len(firsts)]
        cards = {
            player: (*first, *(Counter(box.cards) - Counter(first)).elements())
            for player, first in zip(players, firsts, strict=True)
        }
        options = Options(components=box, variants=Variants(**variants), real_dice=tuple(players))
        self.match = Match.replay(PASHA, options, players, [Dealt("A", cards, tuple(range(9)))])

    @property
    def room(self):
        return self.match.view(None)

    def play(self, kind, *arguments):
        self.match = self.match.play(kind(self.room.player, *arguments), Random())
        return self

    def roll(self, faces, dice=ALL_DICE):
        return self.play(Roll, dice).play(TypeFaces, tuple(map(int, faces)))

    def lay(self, card=None):
        if self.room.phase is Phase.SCORED:
            self.match = self.match.play(NextRound(), Random())
        if self.room.phase is Phase.LAY:
            self.play(LayCard, card or self.match.view(self.room.player).hand[0])
        return self

    def turn(self, card, faces):
        return self.lay(card).roll(faces).play(Place)
