"""Pasha's easy and normal players, who go by rules of thumb."""

from random import Random

from dixitdesk.engine.contract import AnyGame, Move
from dixitdesk.games.pasha import hands
from dixitdesk.games.pasha.entries import LayCard, Nudge, Place, Restart, Roll
from dixitdesk.games.pasha.sharing import Marker, best_in_column, ranking, share_cards, strongest_first
from dixitdesk.games.pasha.squares import Dice, Row, Square, square_of
from dixitdesk.games.pasha.state import Phase
from dixitdesk.games.pasha.view import View

_POINTS_FOR_A_CUBE = 2


def odd_dice(dice: Dice) -> tuple[int, ...]:
    """Those that do not show the most frequent face; of two such faces, the higher."""
    favourite = max(dice, key=lambda face: (dice.count(face), face))
    return tuple(die for die, face in enumerate(dice) if face != favourite)


def easy(game: AnyGame, view: View, random: Random) -> Move:
    if view.phase is not Phase.DECIDE:
        return random.choice(game.choices(view))
    rolled = odd_dice(view.throw.dice)
    return Roll(view.player, rolled) if rolled and view.throw.rolls_left else Place(view.player)


def normal(game: AnyGame, view: View, random: Random) -> Move:
    """Looks only at the markers and cards already on the table."""
    if view.phase is Phase.LAY:
        return LayCard(view.player, _sensible_card(view))
    if view.phase is not Phase.DECIDE:
        return random.choice(game.choices(view))
    dice, square = view.throw.dice, square_of(view.throw.dice)
    leads = _ranking_with(view, square)[0] == view.player
    good_enough = leads and (len(view.queue) == 1 or square.row >= Row.FULL_HOUSE)
    if view.throw.rolls_left and odd_dice(dice) and not (good_enough and square.row is not Row.FOUR):
        return Roll(view.player, odd_dice(dice))
    if view.throw.may_restart and not leads and square.row < Row.FULL_HOUSE:
        return Restart(view.player)
    if view.cubes:
        nudges = hands.nudges(dice, view.options.variants.cubes_wrap)
        die, step, better = max(
            nudges, key=lambda nudge: (_gain(view, square_of(nudge[2])), square_of(nudge[2]))
        )
        if _gain(view, square_of(better)) - _gain(view, square) >= _POINTS_FOR_A_CUBE:
            return Nudge(view.player, die, step)
    return Place(view.player)


def _sensible_card(view: View) -> int:
    """A high card when the markers so far look easy to beat, a low one when they do not."""
    if not view.markers:
        return view.hand[len(view.hand) // 2]
    return view.hand[-1] if view.markers[0].square.row < Row.FULL_HOUSE else view.hand[0]


def _markers_with(view: View, square: Square) -> tuple[Marker, ...]:
    # The view's markers are ranked already, so the new one only needs its side of a stack.
    mine = Marker(view.player, square)
    placed = (*view.markers, mine) if view.options.variants.earlier_wins else (mine, *view.markers)
    return strongest_first(placed, earlier_wins=True)


def _ranking_with(view: View, square: Square) -> tuple[str, ...]:
    return ranking(_markers_with(view, square))


def _gain(view: View, square: Square) -> int:
    cards = share_cards(_ranking_with(view, square), view.stakes.values())[view.player]
    tiles = [
        tile for tile in view.tiles if best_in_column(_markers_with(view, square), tile.column) == view.player
    ]
    return sum(cards) + sum(tile.points + tile.cubes for tile in tiles)
