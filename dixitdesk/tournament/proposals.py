"""Proposes plans that fit the players, the tables and the time. Durations are estimates."""

import math

from dixitdesk.games.tournament_rules import tournament_rules
from dixitdesk.tournament.plan import MOST_MINUTES, MOST_ROUNDS, Plan
from dixitdesk.tournament.seating.fitting import workable_tables

# For handing in slips and finding the next table.
CHANGEOVER_MINUTES = 10
_MOST_PROPOSALS, _MOST_PROPOSED_ROUNDS = 3, min(8, MOST_ROUNDS)


def game_minutes(plan: Plan, players: int) -> int:
    """At the largest table, for which the others wait."""
    largest = min(math.ceil(players / plan.tables), plan.seats[-1])
    return min(plan.game_rules.minutes(largest), MOST_MINUTES)


def minutes_to_go(plan: Plan, rounds_done: int = 0) -> int:
    return max((plan.all_rounds - rounds_done) * (plan.minutes + CHANGEOVER_MINUTES) - CHANGEOVER_MINUTES, 0)


def widest_seats(game: str) -> range:
    """The seats at a table under whichever rules seat the most."""
    return max(tournament_rules(game).seats.values(), key=len)


def possible_tables(game: str, players: int) -> range:
    seats = widest_seats(game)
    return workable_tables(players, seats[0], seats[-1])


def usual_plan(game: str, table_size: int | None = None) -> Plan:
    """One round at one table, by the rules that suit its size."""
    rules = tournament_rules(game)
    return Plan(game=game, tables=1, rounds=1).changed(**rules.proposed(table_size or rules.good_sizes[0]))


def usual_tables(game: str, players: int) -> int:
    return max(math.ceil(players / tournament_rules(game).good_sizes[0]), 1)


def proposals(game: str, players: int, tables: int, minutes: int) -> list[Plan]:
    """The best first, and none if the tables cannot seat everyone."""
    possible = possible_tables(game, players)
    wished = (min(math.ceil(players / size), tables) for size in tournament_rules(game).good_sizes)
    counts = [count for count in dict.fromkeys(wished) if count in possible]
    plans = [_plan(game, players, count, minutes, final=True) for count in counts[: _MOST_PROPOSALS - 1]]
    plans += [_plan(game, players, count, minutes, final=False) for count in counts[:1]]
    # One that overruns is offered last.
    return sorted(dict.fromkeys(plans), key=lambda plan: minutes_to_go(plan) > minutes)


def _plan(game: str, players: int, tables: int, minutes: int, *, final: bool) -> Plan:
    largest = math.ceil(players / tables)
    plan = usual_plan(game, largest).changed(tables=tables)
    plan = plan.changed(minutes=game_minutes(plan, players))
    rounds = (minutes + CHANGEOVER_MINUTES) // (plan.minutes + CHANGEOVER_MINUTES)
    rounds = min(max(rounds, 1), _MOST_PROPOSED_ROUNDS)
    if not final or rounds < 3 or tables < 2:
        return plan.changed(rounds=rounds)
    finalists = min(tournament_rules(game).good_sizes[0], largest)
    others = workable_tables(players - finalists, plan.seats[0], plan.seats[-1])
    return plan.changed(rounds=rounds - 1, final=finalists, alongside=bool(others) and others[0] < tables)
