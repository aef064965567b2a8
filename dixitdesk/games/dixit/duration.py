"""Estimates how long a game takes on one computer. The figures are not measurements."""

import math

from dixitdesk.games.dixit.options import Options

_LEADERS_POINTS_A_TURN = 2.5
_MINUTES_A_TURN = 1.0
_MINUTES_A_PLAYER_A_TURN = 0.5


def likely_turns(options: Options, players: int) -> int:
    if options.tells is not None:
        turns = options.tells * players
    else:
        turns = math.ceil(options.target / _LEADERS_POINTS_A_TURN)
    if not options.reshuffles:
        turns = min(turns, options.rule_set.turns_without_reshuffle(players, options.deck_size))
    return turns


def likely_minutes(options: Options, players: int, computers: int = 0) -> int:
    # Nobody waits for the computer when the cards are real.
    minutes = likely_turns(options, players) * (
        _MINUTES_A_TURN
        + _MINUTES_A_PLAYER_A_TURN * (players - computers) * (0.5 if options.real_cards else 1)
    )
    return max(5, 5 * round(minutes / 5))
