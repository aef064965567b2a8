"""The editions of Dixit, and what differs between them."""

from dataclasses import dataclass

from dixitdesk.engine.errors import BadSetup, check_player_count
from dixitdesk.engine.refusals import Code
from dixitdesk.games.dixit.refusals import DixitCode


@dataclass(frozen=True)
class RuleSet:
    """One edition's rules: its player counts, hand sizes, votes and scoring limits."""

    fewest_players: int
    most_players: int
    hand: int = 6
    # Whether a table of three holds seven cards and gives two, so that five lie on the table.
    three_give_two: bool = True
    # What the storyteller and a sole finder get at a table of three.
    points_among_three: int = 3
    most_lured: int | None = None
    two_votes_from: int | None = None
    reshuffles: bool = False
    # A game ends when everyone has told this often, unless the table agrees otherwise.
    usual_tells: int | None = None
    party: bool = False
    teams: bool = False

    def hand_size(self, players: int) -> int:
        return self.hand + self.cards_to_give(players) - 1

    def cards_to_give(self, players: int) -> int:
        return 2 if players == 3 and self.three_give_two else 1

    def table_size(self, players: int) -> int:
        return players // 2 + 1 if self.teams else 1 + (players - 1) * self.cards_to_give(players)

    def votes_allowed(self, players: int) -> int:
        return 2 if self.two_votes_from is not None and players >= self.two_votes_from else 1

    def cards_needed(self, players: int) -> int:
        return players * self.hand_size(players) + self.table_size(players)

    def turns_without_reshuffle(self, players: int, cards: int) -> int:
        return 1 + (cards - players * self.hand_size(players)) // self.table_size(players)

    def check_players(self, players: int) -> None:
        check_player_count(players, self.fewest_players, self.most_players)
        if self.teams and players % 2:
            raise BadSetup(DixitCode.ODD_PLAYERS, players=players)

    def check_deck(self, players: int, cards: int) -> None:
        if cards < self.cards_needed(players):
            raise BadSetup(
                DixitCode.DECK_TOO_SMALL, players=players, needed=self.cards_needed(players), cards=cards
            )


FEWEST_PLAYERS, MOST_PLAYERS = 3, 12
RULE_SETS = {
    "classic": RuleSet(3, 8),
    "first-edition": RuleSet(3, 6, points_among_three=4),
    "odyssey": RuleSet(3, 12, most_lured=3, two_votes_from=7, reshuffles=True),
    "party": RuleSet(6, 12, hand=5, reshuffles=True, usual_tells=1, party=True),
    "team": RuleSet(6, 12, hand=4, most_lured=3, reshuffles=True, usual_tells=1, teams=True),
}


def rule_set(name: str) -> RuleSet:
    if name not in RULE_SETS:
        raise BadSetup(Code.UNKNOWN_RULES, name=name, known=", ".join(RULE_SETS))
    return RULE_SETS[name]


def suggested_rules(players: int) -> str:
    """From seven, a single vote is too long a shot."""
    return "odyssey" if players >= 7 else "classic"
