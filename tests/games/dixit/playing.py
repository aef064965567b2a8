"""Plays Dixit on bare card ids, with players named A, B, C..."""

from random import Random

from dixitdesk.engine.match import Match
from dixitdesk.games.dixit.entries import Give, LayOut, NextTurn, Reveal, Tell, Vote
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import Options
from dixitdesk.games.dixit.state import Phase


def bare_cards(count):
    return tuple(f"<{number}>" for number in range(count))


class Game:
    def __init__(self, players=4, cards=84, seed=0, **options):
        self.random = Random(seed)
        options = Options(**{"first_storyteller": "A", "cards": bare_cards(cards), **options})
        self.match = Match.begin(DIXIT, options, "ABCDEFGHIJKL"[:players], self.random)

    @property
    def room(self):
        return self.match.view(None)

    def own(self, player):
        return self.match.view(player).own

    def play(self, *moves):
        for move in moves:
            self.match = self.match.play(move, self.random)
        return self

    def tell(self, clue=""):
        if self.room.phase is Phase.SCORED:
            self.play(NextTurn())
        teller = self.room.storyteller
        return self.play(
            Tell(teller, None if self.room.seating.rules.party else self.own(teller).hand[0], clue)
        )

    def give(self, *players):
        """Everyone by default; of a team, the first partner."""
        for player in players or self.room.players:
            if players or player in self.room.waiting_for:
                self.play(Give(player, self.own(player).hand[: self.room.seating.cards_from(player)]))
        return self

    def lay_out(self):
        return self.tell().give().play(LayOut())

    def number_of(self, owner):
        return self.room.table.index(self.own(owner).played[0]) + 1

    def turn(self, votes=""):
        """In the votes, B>A has B vote for A's card. Whoever is not named finds the storyteller's."""
        self.lay_out()
        chosen = dict(vote.split(">") for vote in votes.split())
        for voter in self.room.waiting_for:
            self.play(
                Vote(voter, tuple(map(self.number_of, chosen.get(voter, self.room.storyteller).split(","))))
            )
        return self.play(Reveal())

    @property
    def scores(self):
        return list(self.match.scores.values())
