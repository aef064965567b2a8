"""Scores that a table is unlikely to have reached: a slipped digit, or a slip added up wrongly."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from dixitdesk.games.dixit.rule_sets import RULE_SETS, RuleSet
from dixitdesk.games.pasha.components import Components
from dixitdesk.tournament.plan import Plan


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


def score_warning(
    plan: Plan, scores: Sequence[int], box: Components | None, *, short: bool
) -> ScoreWarning | None:
    """`box` holds the cards and tiles of a game of Pasha."""
    players = len(scores)
    if plan.game == "pasha" and box is not None:
        one, total = _pasha(box, players)
    elif plan.tells is not None:
        one, total = _dixit(RULE_SETS[plan.rules], players, plan.tells * players)
    else:
        return _warning_at_target(plan, scores, short=short)
    if short:
        one, total = range(min(one.start, 0), one.stop), range(min(one.start, 0), total.stop)
    for seat, score in enumerate(scores):
        if score not in one:
            return ScoreWarning(CheckedValue.ONE_SCORE, score, one, seat)
    return None if sum(scores) in total else ScoreWarning(CheckedValue.TOTAL, sum(scores), total)


def _warning_at_target(plan: Plan, scores: Sequence[int], *, short: bool) -> ScoreWarning | None:
    best = max(scores)
    winning = range(0 if short else plan.target, plan.target + _best_turn(RULE_SETS[plan.rules], len(scores)))
    if best not in winning:
        return ScoreWarning(CheckedValue.BEST_SCORE, best, winning, scores.index(best))
    others = range(0 if short else plan.target // 6, winning.stop)
    return (
        None
        if min(scores) in others
        else ScoreWarning(CheckedValue.ONE_SCORE, min(scores), others, scores.index(min(scores)))
    )


def _dixit(rules: RuleSet, players: int, turns: int) -> tuple[range, range]:
    """One player's likely score, and the table's possible total."""
    voters, spread = players - 1, math.sqrt(turns)
    one = range(
        max(round(1.5 * turns - 3 * spread), 0),
        min(round(3 * turns + 4 * spread), turns * _best_turn(rules, players)) + 1,
    )
    # The least is a turn in which all find the card or, at a large table, just one does.
    least = min(2 * voters, 6 + min(voters - 1, rules.most_lured or voters))
    most = max(3 * voters, rules.points_among_three * voters + 1 if players == 3 else 3 * voters + 1)
    if rules.votes_allowed(players) > 1:
        most += voters + 1
    return one, range(least * turns, most * turns + 1)


def _best_turn(rules: RuleSet, players: int) -> int:
    found = rules.points_among_three if players == 3 else 3 + (rules.votes_allowed(players) > 1)
    return found + min(players - 2, rules.most_lured or players)


def _pasha(box: Components, players: int) -> tuple[range, range]:
    """Every card goes to someone; tiles and unspent cubes may add to that."""
    cards, debts = sum(box.cards), -sum(card for card in box.cards if card < 0)
    tiles = sum(tile.points + tile.cubes for tile in box.tiles)
    one = range(-debts * players, 2 * (cards + debts) + tiles + box.cubes + 1)
    return one, range(cards * players, (cards + debts + box.cubes) * players + tiles + 1)
