"""What differs between the editions of Dixit."""

from dataclasses import dataclass

from dixitdesk.engine.errors import BadSetup, check_player_count


@dataclass(frozen=True)
class RuleSet:
    fewest_players: int
    most_players: int

    def hand_size(self, players: int) -> int:
        return 7 if players == 3 else 6

    def cards_to_give(self, players: int) -> int:
        return 2 if players == 3 else 1

    def table_size(self, players: int) -> int:
        return 1 + (players - 1) * self.cards_to_give(players)

    def cards_needed(self, players: int) -> int:
        return players * self.hand_size(players) + self.table_size(players)

    def turns_without_reshuffle(self, players: int, cards: int) -> int:
        return 1 + (cards - players * self.hand_size(players)) // self.table_size(players)

    def check_players(self, players: int) -> None:
        check_player_count(players, self.fewest_players, self.most_players)

    def check_deck(self, players: int, cards: int) -> None:
        if cards < self.cards_needed(players):
            raise BadSetup("deck-too-small", players=players, needed=self.cards_needed(players), cards=cards)


RULE_SETS = {"classic": RuleSet(fewest_players=3, most_players=8)}


def rule_set(name: str) -> RuleSet:
    if name not in RULE_SETS:
        raise BadSetup("unknown-rules", name=name, known=", ".join(RULE_SETS))
    return RULE_SETS[name]
