"""Who would take which card and tile if the round ended now."""

from dataclasses import dataclass

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha.components import Tile
from dixitdesk.games.pasha.sharing import Marker, best_in_column, ranking, share_cards
from dixitdesk.games.pasha.squares import Square
from dixitdesk.games.pasha.view import View


@dataclass(frozen=True)
class Forecast:
    """The prizes of a round, each with the player who would take it, or None."""

    # Highest first.
    cards: tuple[tuple[int, PlayerId | None], ...]
    tiles: tuple[tuple[Tile, PlayerId | None], ...]


def forecast(view: View, square: Square | None = None) -> Forecast:
    """With a `square`, the player whose turn it is counts as standing there."""
    markers = view.markers if square is None else markers_with(view, square)
    unclaimed = sorted(view.stakes.values(), reverse=True)
    cards: list[tuple[int, PlayerId | None]] = []
    for player, taken in (share_cards(ranking(markers), unclaimed) if markers else {}).items():
        for card in taken:
            unclaimed.remove(card)
            cards.append((card, player))
    cards += [(card, None) for card in unclaimed]
    return Forecast(
        tuple(sorted(cards, key=lambda prize: -prize[0])),
        tuple((tile, best_in_column(markers, tile.column)) for tile in view.tiles),
    )


def markers_with(view: View, square: Square) -> tuple[Marker, ...]:
    """The markers, strongest first, once the player whose turn it is has placed one on the square."""
    earlier_wins = view.options.variants.earlier_wins
    above = sum(each.square >= square if earlier_wins else each.square > square for each in view.markers)
    return (*view.markers[:above], Marker(view.player, square), *view.markers[above:])
