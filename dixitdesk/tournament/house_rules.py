"""Applies the changes to how points are counted: house scoring, penalties and bonuses."""

import re
from dataclasses import replace

from dixitdesk.engine.errors import BadSetup, IllegalMove
from dixitdesk.engine.refusals import Code
from dixitdesk.tournament.changes import Adjust, HouseScoring, WithdrawAdjustment
from dixitdesk.tournament.people import known
from dixitdesk.tournament.refusals import TournamentCode
from dixitdesk.tournament.rounds import outdated
from dixitdesk.tournament.state import Tournament
from dixitdesk.typed_text import name_key, tidy

MOST_PLACES, MOST_POINTS, LONGEST_REASON = 12, 999, 80


def place_points_from(text: str) -> tuple[int, ...]:
    """As people type them: "10 6 3", "10, 6, 3" or "10-6-3"."""
    words = re.findall(r"[^\s,;/]+", re.sub(r"(?<=\d)-|\s-\s", " ", text))
    if not all(re.fullmatch("[0-9]{1,4}", word) for word in words):
        raise BadSetup(TournamentCode.PLACE_POINTS, places=MOST_PLACES, highest=MOST_POINTS)
    return tuple(map(int, words))


def rescored(state: Tournament, scoring: HouseScoring) -> Tournament:
    points = list(scoring.place_points)
    descends = points == sorted(points, reverse=True)
    if points and not (
        descends and len(points) <= MOST_PLACES and points[-1] >= 0 < points[0] <= MOST_POINTS
    ):
        raise BadSetup(TournamentCode.PLACE_POINTS, places=MOST_PLACES, highest=MOST_POINTS)
    return outdated(replace(state, scoring=scoring))


def adjusted(state: Tournament, change: Adjust) -> Tournament:
    known(state, change.player)
    if not 1 <= abs(change.points) <= MOST_POINTS:
        raise BadSetup(TournamentCode.ADJUSTMENT_RANGE, highest=MOST_POINTS)
    if not name_key(change.reason) or len(tidy(change.reason)) > LONGEST_REASON:
        raise BadSetup(TournamentCode.NEEDS_A_REASON, longest=LONGEST_REASON)
    new = Adjust(change.player, change.points, tidy(change.reason))
    return outdated(replace(state, adjustments=(*state.adjustments, new)))


def withdrawn(state: Tournament, change: WithdrawAdjustment) -> Tournament:
    left, old = list(state.adjustments), Adjust(change.player, change.points, change.reason)
    if old not in left:
        raise IllegalMove(Code.NOTHING_TO_TAKE_BACK)
    left.remove(old)
    return outdated(replace(state, adjustments=tuple(left)))
