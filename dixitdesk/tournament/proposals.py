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
    to_go = map(plan.of_round, range(rounds_done + 1, plan.all_rounds + 1))
    return max(sum(each.minutes + CHANGEOVER_MINUTES for each in to_go) - CHANGEOVER_MINUTES, 0)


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


def final_sizes(plan: Plan) -> range:
    """What the games of both the semi-finals and the final can seat."""
    seats = [plan.of_round(number).seats for number in range(plan.rounds + 1, plan.all_rounds + 1)] or [
        plan.seats
    ]
    return range(max(each.start for each in seats), min(each.stop for each in seats))


def mended(plan: Plan) -> Plan:
    """After one choice has changed, with the others made to agree with it."""
    plan = plan.pruned()
    sizes = final_sizes(plan)
    return plan.changed(final=min(max(plan.final, sizes[0]), sizes[-1])) if plan.final else plan


def with_game(plan: Plan, number: int, game: str, players: int) -> Plan:
    """That round plays this game, at the same tables if they can seat everyone."""
    if game == plan.game:
        return plan.with_round(number, None)
    tables = min(possible_tables(game, players), key=lambda n: abs(n - plan.tables), default=plan.tables)
    played = usual_plan(game, min(math.ceil(players / tables), widest_seats(game)[-1])).changed(tables=tables)
    return plan.with_round(number, played.changed(minutes=game_minutes(played, players)))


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
