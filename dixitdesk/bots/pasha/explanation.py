"""Why the expert takes its step, as facts that the coach can put into words."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from dixitdesk.bots.pasha.expert import aim_of, best_step, chance_to_be_passed
from dixitdesk.bots.pasha.suggestion import keeps_a_match, matching_dice
from dixitdesk.games.pasha import odds
from dixitdesk.games.pasha.components import Tile
from dixitdesk.games.pasha.forecast import forecast, markers_with
from dixitdesk.games.pasha.sharing import Marker, ranking
from dixitdesk.games.pasha.squares import MISS, SQUARES, Row, Square, square_of
from dixitdesk.games.pasha.view import View

# A goal that is reached less often than this is named only if there is no nearer one.
_WITHIN_REACH = 0.3
# A rival who is passed less often than this is not what the step is for.
_HOPELESS = 0.03
# The part of a chance that must come from cubes before they are mentioned.
_FROM_CUBES = 0.1
# In points.
_NEARLY_AS_GOOD = 0.25

_ChanceOf = Callable[[Callable[[Square], bool]], float]
_Goal = tuple[Square, Tile | Marker | None]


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
    # Whether that chance counts on cubes, spent later in the turn.
    needs_cubes: bool = False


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
    square, prize = _tile_goal(view, advice, chance_of) or _height_goal(view, chance_of, here)
    wanted = partial(_takes, view, prize) if isinstance(prize, Tile) else square.__le__
    chance, needs_cubes = chance_of(wanted), False
    if view.cubes and (view.throw.rolls_left or advice == odds.StartAgain()):
        needs_cubes = chance - chance_of(wanted, attempt=replace(view.attempt, cubes=0)) > _FROM_CUBES
    return Explanation(advice, square, prize, chance, needs_cubes)


def close_second(view: View) -> odds.Reroll | None:
    """The best way to keep only matching dice, where the expert gives them all up for hardly any gain."""
    best, dice = best_step(view), view.throw.dice
    if not isinstance(best, odds.Reroll) or keeps_a_match(dice, best.dice):
        return None
    worths = {advice: worth for worth, advice in odds.priced_steps(aim_of(view), view.attempt)}
    odd = {*range(len(dice))} - matching_dice(dice)
    keeps = [
        each
        for each in worths
        if isinstance(each, odds.Reroll) and keeps_a_match(dice, each.dice) and odd <= {*each.dice}
    ]
    second = max(keeps, key=worths.__getitem__, default=None)
    return second if second and worths[best] - worths[second] < _NEARLY_AS_GOOD else None


def _tile_goal(view: View, advice: odds.Advice, chance_of: _ChanceOf) -> _Goal | None:
    """A tile is the reason only if the expert would play otherwise without the tiles."""
    if not view.tiles or best_step(replace(view, tiles=())) == advice:
        return None
    chances = {tile: chance_of(partial(_takes, view, tile)) for tile in view.tiles}
    tile = max(chances, key=chances.__getitem__)
    if chances[tile] < _HOPELESS:
        return None
    return next(square for square in SQUARES if _takes(view, tile, square)), tile


def _height_goal(view: View, chance_of: _ChanceOf, here: Square) -> _Goal:
    """The highest goal within reach: a rival's marker or, where none can be passed, a row."""
    goals: list[_Goal] = [
        (least, marker)
        for marker in _rivals_above(view, here)
        if (least := view.square_that_passes(marker)) and chance_of(least.__le__) >= _HOPELESS
    ]
    if not goals:
        rows = [row for row in (Row.FOUR, Row.THREE) if row > here.row] or [Row.FIVE]
        goals = [(Square(row, 1), None) for row in rows]
    return next((goal for goal in goals if chance_of(goal[0].__le__) >= _WITHIN_REACH), goals[-1])


def _rivals_above(view: View, square: Square) -> list[Marker]:
    """The best marker of each rival who would stay ahead, the strongest first."""
    players = ranking(markers_with(view, square))
    ahead = players[: players.index(view.player)]
    return [next(marker for marker in view.markers if marker.player == rival) for rival in ahead]


def _takes(view: View, tile: Tile, square: Square) -> bool:
    return square.column == tile.column and (tile, view.player) in forecast(view, square).tiles
