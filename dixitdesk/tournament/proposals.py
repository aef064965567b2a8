"""Plans that fit the players, the tables and the time. Durations are estimates, not measurements."""

import math

from dixitdesk.games.dixit import duration
from dixitdesk.games.dixit.rule_sets import suggested_rules
from dixitdesk.tournament.plan import MOST_MINUTES, MOST_ROUNDS, SEATS, GameId, Plan
from dixitdesk.tournament.seating.fitting import workable_tables

# For handing in slips and finding the next table.
CHANGEOVER_MINUTES = 10
_PASHA_MINUTES_A_PLAYER = 7
# The best first. A final is of the first size.
_GOOD_SIZES = {"dixit": (6, 5, 8, 4, 12), "pasha": (4, 5, 3)}
_FEWEST_TURNS = 6
_MOST_PROPOSALS, _MOST_PROPOSED_ROUNDS = 3, min(8, MOST_ROUNDS)


def game_minutes(plan: Plan, players: int) -> int:
    """At the largest table, for which the others wait."""
    largest = min(math.ceil(players / plan.tables), plan.seats[-1])
    if plan.game == "pasha":
        return 5 * math.ceil(_PASHA_MINUTES_A_PLAYER * max(largest, 1) / 5)
    return min(duration.likely_minutes(plan.dixit_options(), largest), MOST_MINUTES)


def minutes_to_go(plan: Plan, rounds_done: int = 0) -> int:
    return max((plan.all_rounds - rounds_done) * (plan.minutes + CHANGEOVER_MINUTES) - CHANGEOVER_MINUTES, 0)


def possible_tables(game: GameId, players: int) -> range:
    """Under whichever rules seat the most."""
    seats = max(SEATS[game].values(), key=len)
    return workable_tables(players, seats[0], seats[-1])


def usual_tables(game: GameId, players: int) -> int:
    return max(math.ceil(players / _GOOD_SIZES[game][0]), 1)


def proposals(game: GameId, players: int, tables: int, minutes: int) -> list[Plan]:
    """The best first, and none if the tables cannot seat everyone."""
    possible = possible_tables(game, players)
    wished = (min(math.ceil(players / size), tables) for size in _GOOD_SIZES[game])
    counts = [count for count in dict.fromkeys(wished) if count in possible]
    plans = [_plan(game, players, count, minutes, final=True) for count in counts[: _MOST_PROPOSALS - 1]]
    plans += [_plan(game, players, count, minutes, final=False) for count in counts[:1]]
    # One that overruns is offered last.
    return sorted(dict.fromkeys(plans), key=lambda plan: minutes_to_go(plan) > minutes)


def _plan(game: GameId, players: int, tables: int, minutes: int, *, final: bool) -> Plan:
    largest = math.ceil(players / tables)
    plan = Plan(game=game, tables=tables, rounds=1)
    if game == "dixit":
        plan = plan.changed(rules=suggested_rules(largest), tells=math.ceil(_FEWEST_TURNS / largest))
    plan = plan.changed(minutes=game_minutes(plan, players))
    rounds = (minutes + CHANGEOVER_MINUTES) // (plan.minutes + CHANGEOVER_MINUTES)
    rounds = min(max(rounds, 1), _MOST_PROPOSED_ROUNDS)
    if not final or rounds < 3 or tables < 2:
        return plan.changed(rounds=rounds)
    finalists = min(_GOOD_SIZES[game][0], largest)
    others = workable_tables(players - finalists, plan.seats[0], plan.seats[-1])
    return plan.changed(rounds=rounds - 1, final=finalists, alongside=bool(others) and others[0] < tables)
