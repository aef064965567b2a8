"""The step that a table suggests to a person: an obvious one, unless that is a real mistake."""

from functools import lru_cache

from dixitdesk.bots.pasha.expert import aim_of
from dixitdesk.games.pasha import odds
from dixitdesk.games.pasha.squares import DICE, SQUARES, Dice, square_of
from dixitdesk.games.pasha.view import View

# In points. Smaller gains are left for the player, or the coach, to find.
REGRET = 1


def sensible_step(view: View) -> odds.Advice:
    """Keeps matching dice or stops, unless that loses `REGRET`. It never rerolls everything over a pair."""
    return _sensible_step(aim_of(view), view.attempt, view.throw.dice)


# The table and the phones each ask after every move.
@lru_cache(maxsize=1)
def _sensible_step(aim: odds.Aim, attempt: odds.Attempt, dice: Dice) -> odds.Advice:
    square, everything = square_of(dice), odds.Reroll(tuple(range(DICE)))
    steps = odds.priced_steps(aim, attempt)
    if matching_dice(dice):
        steps = [(worth, advice) for worth, advice in steps if advice != everything]
    obvious: list[odds.PricedStep] = [(aim.worths[SQUARES.index(square)], odds.StopRolling((), square))]
    if attempt.rolls:
        obvious += [(worth, advice) for worth, advice in steps if advice == _odd_ones_out(dice)]
    (best_worth, best), (obvious_worth, most_obvious) = odds.best_of(steps), odds.best_of(obvious)
    return best if best_worth - obvious_worth >= REGRET else most_obvious


def matching_dice(dice: Dice) -> set[int]:
    """The dice whose face shows more than once."""
    return {die for die, face in enumerate(dice) if dice.count(face) > 1}


def keeps_a_match(dice: Dice, loose: tuple[int, ...]) -> bool:
    """Whether all the dice of some pair, or of something better, stay."""
    return bool({dice[die] for die in matching_dice(dice)} - {dice[die] for die in loose})


def _odd_ones_out(dice: Dice) -> odds.Reroll:
    """Keeps the most frequent face, or both of two pairs. Of a miss it keeps nothing."""
    kept = max(2, *map(dice.count, dice))
    return odds.Reroll(tuple(die for die, face in enumerate(dice) if dice.count(face) < kept))
