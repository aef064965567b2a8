"""Finds scores that a table is unlikely to have reached, such as a mistyped digit or a wrong sum."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from dixitdesk.games.tournament_rules import LikelyScores


class CheckedValue(Enum):
    ONE_SCORE = auto()
    BEST_SCORE = auto()
    TOTAL = auto()


@dataclass(frozen=True)
class ScoreWarning:
    figure: CheckedValue
    value: int
    likely: range
    # From 0, for one player's score.
    seat: int | None = None


def score_warning(likely: LikelyScores, scores: Sequence[int], *, short: bool) -> ScoreWarning | None:
    """The first figure that is outside its range. A short game may have any score down to zero."""

    def check(figure: CheckedValue, value: int, usual: range, seat: int | None = None) -> ScoreWarning | None:
        usual = range(min(likely.each.start, 0), usual.stop) if short else usual
        return None if value in usual else ScoreWarning(figure, value, usual, seat)

    if likely.winner is None:
        found = [check(CheckedValue.ONE_SCORE, score, likely.each, seat) for seat, score in enumerate(scores)]
    else:
        best, worst = max(scores), min(scores)
        found = [
            check(CheckedValue.BEST_SCORE, best, likely.winner, scores.index(best)),
            check(CheckedValue.ONE_SCORE, worst, likely.each, scores.index(worst)),
        ]
    if likely.total is not None:
        found.append(check(CheckedValue.TOTAL, sum(scores), likely.total))
    return next(filter(None, found), None)
