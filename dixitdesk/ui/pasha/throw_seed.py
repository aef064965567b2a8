"""The seed from which the tray works out how a roll tumbles."""

from dixitdesk.games.pasha.squares import FACES
from dixitdesk.games.pasha.view import View


def throw_seed(view: View) -> int:
    """It depends only on what is public, so that every screen and a resumed game show the same dice.

    A cube leaves it as it was: the die turns where it lies.
    """
    throw, rolled = view.throw, list(view.throw.dice)
    for die, step in throw.nudges:
        rolled[die] -= step
    # A variant lets a cube turn a six into a one.
    rolled = [face % len(FACES) for face in rolled]
    # Unlike that of a string, the hash of numbers is the same in every process.
    return hash((view.round_number, len(view.markers), throw.rolls_made, *rolled))
