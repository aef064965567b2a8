"""The step that a table suggests to a person: an obvious one, unless that is a real mistake."""

from collections import Counter

from dixitdesk.bots.pasha.expert import aim_of
from dixitdesk.games.pasha import odds
from dixitdesk.games.pasha.squares import DICE, SQUARES, Dice, square_of
from dixitdesk.games.pasha.view import View

# In points. Smaller gains are left for the player, or the coach, to find.
REGRET = 1


def sensible_step(view: View) -> odds.Advice:
    """Keeps matching dice or stops, unless that loses `REGRET`. It never rerolls everything over a pair."""
    aim, dice = aim_of(view), view.throw.dice
    square, everything = square_of(dice), odds.Reroll(tuple(range(DICE)))
    steps = odds.priced_steps(aim, view.attempt)
    if matching_dice(dice):
        steps = [(worth, advice) for worth, advice in steps if advice != everything]
    obvious: list[odds.PricedStep] = [(aim.worths[SQUARES.index(square)], odds.StopRolling((), square))]
    if view.throw.rolls_left:
        obvious += [(worth, advice) for worth, advice in steps if _keeps_the_obvious(dice, advice)]
    (best_worth, best), (obvious_worth, most_obvious) = odds.best_of(steps), odds.best_of(obvious)
    return best if best_worth - obvious_worth >= REGRET else most_obvious


def matching_dice(dice: Dice) -> set[int]:
    """The dice whose face shows more than once."""
    return {die for die, face in enumerate(dice) if dice.count(face) > 1}


def keeps_a_match(dice: Dice, loose: tuple[int, ...]) -> bool:
    """Whether all the dice of some pair, or of something better, stay."""
    return bool({dice[die] for die in matching_dice(dice)} - {dice[die] for die in loose})


def _keeps_the_obvious(dice: Dice, advice: odds.Advice) -> bool:
    """Whether it keeps all the dice of a most frequent face, and no odd ones. Of a miss it keeps none."""
    if not isinstance(advice, odds.Reroll):
        return False
    kept, most = (
        Counter(face for die, face in enumerate(dice) if die not in advice.dice),
        max(map(dice.count, dice)),
    )
    return not kept if most == 1 else bool(kept) and set(kept.values()) == {most}
