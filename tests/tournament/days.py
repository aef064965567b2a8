"""Tournaments for tests, built through the log as the app builds them."""

from datetime import UTC, datetime, timedelta

from dixitdesk.tournament import changes
from dixitdesk.tournament.changes import JournalLine
from dixitdesk.tournament.draw import draw
from dixitdesk.tournament.journal import Journal
from dixitdesk.tournament.plan import Plan
from dixitdesk.tournament.roster.entrants import Entrant
from dixitdesk.tournament.seating.schedule import seat
from dixitdesk.tournament.standings import standings

MORNING = datetime(2026, 3, 14, 9, tzinfo=UTC)


class Day:
    """Players have the ids e1, e2... in the order of their names."""

    def __init__(self, names, **plan):
        self.journal, self.now = Journal(), MORNING
        self.make(changes.Name("Spring cup"))
        self.enter(*([f"Player {n}" for n in range(1, names + 1)] if isinstance(names, int) else names))
        self.make(changes.Replan(Plan(**{"tables": 1, "rounds": 3, **plan})))

    @property
    def state(self):
        return self.journal.state

    @property
    def tables(self):
        return [table.players for table in self.state.present_round.tables]

    @property
    def ranked(self):
        return standings(self.state)

    def standing(self, player):
        return next(each for each in self.ranked if each.player == player)

    def wait(self, minutes):
        self.now += timedelta(minutes=minutes)

    def make(self, change):
        self.journal = self.journal.after(JournalLine(self.now, change))

    def enter(self, *names, table=None):
        entrants = [Entrant(name) if isinstance(name, str) else name for name in names]
        self.make(changes.Enter(self.journal.newcomers(entrants), table))

    def draw(self, *, again=False, seed=1):
        drawn = draw(self.state, seed, again=again)
        self.make(drawn.change(seat(drawn.request) if drawn.request else ()))

    def play(self, *tables, final=None):
        """Seats a round as given, and scores it. A table is {number of the player: score}."""
        scored = [{f"e{number}": score for number, score in table.items()} for table in tables]
        self.make(changes.Seat(tuple(tuple(table) for table in scored), final))
        for number, scores in enumerate(scored, 1):
            self.make(changes.Score(len(self.state.rounds), number, scores))

    def score(self, *numbers):
        """At the present round's tables, or all of them: the earlier the entry, the better."""
        present = self.state.present_round
        for table in [present.table(number) for number in numbers] or present.open_tables:
            scores = {player: 3000 - int(player[1:]) for player in table.players}
            self.make(changes.Score(present.number, table.number, scores))
