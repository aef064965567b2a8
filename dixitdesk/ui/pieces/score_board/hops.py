"""How the rabbits get from their old totals to their new ones, all hopping to one beat."""

import math
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF

from dixitdesk.engine.contract import PlayerId
from dixitdesk.people import Mood
from dixitdesk.ui.pieces.score_board.placement import RabbitSpot
from dixitdesk.ui.pieces.score_board.scores import BoardScores
from dixitdesk.ui.pieces.score_board.stone_path import StonePath

# A rabbit that has further to go clears several stones at a time.
_MOST_HOPS = 6
# In a rabbit's heights.
_HOP_HEIGHT = 0.32
# The part of a beat that a rabbit spends in the air.
_AIRBORNE = 0.86


class RabbitPose(NamedTuple):
    """A rabbit at one moment."""

    spot: RabbitSpot
    mood: Mood
    facing_left: bool = False
    # How far above its spot it is.
    lift: float = 0


def hop_count(scores: BoardScores) -> int:
    """The number of beats until the last rabbit has landed."""
    return min(_MOST_HOPS, max(abs(scores.gain(player)) for player in scores.people))


class HopRoute:
    """One rabbit's way over the stones."""

    def __init__(
        self, scores: BoardScores, player: PlayerId, path: StonePath, start: RabbitSpot, end: RabbitSpot
    ) -> None:
        self._start, self._end, self._beats = start, end, hop_count(scores)
        self._gain, self._last_mood = scores.gain(player), scores.mood(player)
        last = path.numbers.index(scores.totals[player])
        first = path.numbers.index(scores.totals[player] - self._gain)
        hops = min(abs(last - first), _MOST_HOPS)
        between = (path.numbers[first + round((last - first) * hop / hops)] for hop in range(1, hops))
        self._hops = list(pairwise([start.foot, *map(path.foothold, between), end.foot])) if hops else []

    def pose_at(self, beat: float) -> RabbitPose:
        if beat >= self._beats:
            return RabbitPose(self._end, self._last_mood)
        if beat <= 0:
            return RabbitPose(self._start, Mood.WAITING)
        if not self._hops:
            # It only makes room for those who come or go.
            foot = _between(self._start.foot, self._end.foot, beat / self._beats)
            return RabbitPose(RabbitSpot(foot, self._start.height), Mood.WAITING)
        if beat >= len(self._hops):
            return RabbitPose(self._end, Mood.CHEERING if self._gain > 0 else Mood.SULKING)
        (start, end), flown = self._hops[int(beat)], min(1, beat % 1 / _AIRBORNE)
        spot = RabbitSpot(_between(start, end, flown), self._end.height)
        lift = math.sin(flown * math.pi) * _HOP_HEIGHT * spot.height
        return RabbitPose(spot, Mood.HOPPING, end.x() < start.x(), lift)


def _between(start: QPointF, end: QPointF, share: float) -> QPointF:
    return start + (end - start) * share
