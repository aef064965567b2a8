"""Shares out the cards and tiles at the end of a round."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha.squares import Square


@dataclass(frozen=True)
class Marker:
    player: PlayerId
    square: Square


def strongest_first(markers: Sequence[Marker], *, earlier_wins: bool) -> tuple[Marker, ...]:
    """`markers` are in the order in which they were placed."""
    stacked = markers if earlier_wins else markers[::-1]
    return tuple(sorted(stacked, key=lambda marker: marker.square, reverse=True))


def ranking(ranked: Iterable[Marker]) -> tuple[PlayerId, ...]:
    """A player with two markers ranks by the better one."""
    return tuple(dict.fromkeys(marker.player for marker in ranked))


def share_cards(players: Sequence[PlayerId], stakes: Iterable[int]) -> Mapping[PlayerId, tuple[int, ...]]:
    """`players` are strongest first."""
    cards = sorted(stakes, reverse=True)
    positives = [card for card in cards if card > 0]
    taken = {player: tuple(positives[place : place + 1]) for place, player in enumerate(players)}
    taken[players[-1]] += tuple(cards[len(positives) :])
    return taken


def best_in_column(ranked: Iterable[Marker], column: int) -> PlayerId | None:
    return next((marker.player for marker in ranked if marker.square.column == column), None)
