"""Plays whole games between computer players."""

from collections.abc import Mapping
from random import Random

from dixitdesk.bots.players import Bot, any_legal_move
from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.match import AnyMatch


def play_out(match: AnyMatch, bots: Mapping[PlayerId, Bot], random: Random) -> AnyMatch:
    while match.outcome is None:
        mover = match.awaited[0]
        bot = any_legal_move if mover is None else bots[mover]
        match = match.play(bot(match.game, match.view(mover), random), random)
    return match
