"""The places of the players at the end of a game."""

from collections.abc import Mapping, Sequence

from dixitdesk.engine.contract import PlayerId


def places_of(scores: Mapping[PlayerId, int], winners: Sequence[PlayerId]) -> dict[PlayerId, int]:
    """Best first. A winner stands above a player with the same score who lost the deciding turn."""
    merit = {player: (player in winners, score) for player, score in scores.items()}
    ranked = sorted(merit, key=merit.__getitem__, reverse=True)
    return {player: 1 + sum(other > merit[player] for other in merit.values()) for player in ranked}
