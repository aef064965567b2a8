"""Why the expert takes its step, as facts that the coach can put into words."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from dixitdesk.bots.pasha.expert import aim_of, best_step, chance_to_be_passed
from dixitdesk.games.pasha import odds
from dixitdesk.games.pasha.components import Tile
from dixitdesk.games.pasha.forecast import forecast, markers_with
from dixitdesk.games.pasha.sharing import Marker, ranking
from dixitdesk.games.pasha.squares import MISS, SQUARES, Row, Square, square_of
from dixitdesk.games.pasha.view import View

# A goal that is reached less often than this is named only if there is no nearer one.
_WITHIN_REACH = 0.3


@dataclass(frozen=True)
class Explanation:
    """The expert's step, and what it is for."""

    advice: odds.Advice
    # Where the marker goes, or the least that a roll hopes for.
    square: Square
    # The tile that it is after, or the rival's marker that it means to pass.
    prize: Tile | Marker | None
    # For a roll, how often it works. Otherwise, how often a rival ends higher.
    chance: float


def explain(view: View) -> Explanation:
    advice = best_step(view)
    here = square_of(view.throw.dice) if view.throw.dice else MISS
    if isinstance(advice, odds.StopRolling):
        square = advice.square
        passed = [marker for marker in _rivals_above(view, here) if marker not in _rivals_above(view, square)]
        tiles = [tile for tile in view.tiles if _takes(view, tile, square) and not _takes(view, tile, here)]
        gains: list[Tile | Marker] = [*passed, *tiles]
        return Explanation(advice, square, next(iter(gains), None), chance_to_be_passed(view, square))
    chance_of = partial(odds.chance_after, advice, aim=aim_of(view), attempt=view.attempt)
    return _for_a_tile(view, advice, chance_of) or _for_height(view, advice, chance_of, here)


_ChanceOf = Callable[[Callable[[Square], bool]], float]


def _for_a_tile(view: View, advice: odds.Advice, chance_of: _ChanceOf) -> Explanation | None:
    """A tile is the reason only if the expert would play otherwise without the tiles."""
    if not view.tiles or best_step(replace(view, tiles=())) == advice:
        return None
    chances = {tile: chance_of(partial(_takes, view, tile)) for tile in view.tiles}
    tile = max(chances, key=chances.__getitem__)
    if not chances[tile]:
        return None
    square = next(square for square in SQUARES if _takes(view, tile, square))
    return Explanation(advice, square, tile, chances[tile])


def _for_height(view: View, advice: odds.Advice, chance_of: _ChanceOf, here: Square) -> Explanation:
    """Names the highest goal within reach: a rival's marker or, with none above, a row."""
    goals: list[tuple[Square, Marker | None]] = [
        (least, marker) for marker in _rivals_above(view, here) if (least := view.square_that_passes(marker))
    ]
    if not goals:
        rows = [row for row in (Row.FOUR, Row.THREE) if row > here.row] or [Row.FIVE]
        goals = [(Square(row, 1), None) for row in rows]
    for square, marker in goals:
        if (chance := chance_of(square.__le__)) >= _WITHIN_REACH:
            return Explanation(advice, square, marker, chance)
    return Explanation(advice, square, marker, chance)


def _rivals_above(view: View, square: Square) -> list[Marker]:
    """The best marker of each rival who would stay ahead, the strongest first."""
    players = ranking(markers_with(view, square))
    ahead = players[: players.index(view.player)]
    return [next(marker for marker in view.markers if marker.player == rival) for rival in ahead]


def _takes(view: View, tile: Tile, square: Square) -> bool:
    return square.column == tile.column and (tile, view.player) in forecast(view, square).tiles
