"""The seating of one turn, which decides who gives cards and who votes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.rule_sets import RuleSet


@dataclass(frozen=True)
class Seating:
    """One turn's players, storyteller and teams."""

    rules: RuleSet
    players: tuple[PlayerId, ...]
    storyteller: PlayerId
    # Both ways round. Empty without teams.
    partners: Mapping[PlayerId, PlayerId]

    @property
    def table_size(self) -> int:
        return self.rules.table_size(len(self.players))

    @property
    def votes_allowed(self) -> int:
        return self.rules.votes_allowed(len(self.players))

    @property
    def sides(self) -> tuple[tuple[PlayerId, ...], ...]:
        """Those who share a rabbit, in seat order."""
        return tuple(dict.fromkeys(map(self.side_of, self.players)))

    def side_of(self, player: PlayerId) -> tuple[PlayerId, ...]:
        if player in self.players and not self.partners:
            return (player,)
        return tuple(each for each in self.players if each in (player, self.partners.get(player)))

    def cards_from(self, player: PlayerId) -> int:
        return 1 if player == self.storyteller else self.rules.cards_to_give(len(self.players))

    def yet_to_give(self, givers: Collection[PlayerId]) -> tuple[PlayerId, ...]:
        """One card does for a team, except that the storyteller's partner adds one."""

        def covered(player: PlayerId) -> bool:
            partner = self.partners.get(player)
            return player in givers or (partner in givers and self.storyteller not in (player, partner))

        return tuple(player for player in self.players if not covered(player))

    def may_vote(self, player: PlayerId, givers: Collection[PlayerId]) -> bool:
        if self.rules.party:
            return True
        return self.storyteller not in self.side_of(player) and not (self.rules.teams and player in givers)

    def yet_to_vote(self, givers: Collection[PlayerId], voters: Collection[PlayerId]) -> tuple[PlayerId, ...]:
        return tuple(
            player
            for player in self.players
            if self.may_vote(player, givers) and not any(each in voters for each in self.side_of(player))
        )

    def barred(self, voter: PlayerId, owners: Sequence[PlayerId]) -> tuple[int, ...]:
        """The numbers of the cards that this player may not vote for."""
        side = () if self.rules.party else self.side_of(voter)
        return tuple(number for number, owner in enumerate(owners, 1) if owner in side)


def opposite_pairs(players: Sequence[PlayerId]) -> dict[PlayerId, PlayerId]:
    return {player: players[(seat + len(players) // 2) % len(players)] for seat, player in enumerate(players)}
