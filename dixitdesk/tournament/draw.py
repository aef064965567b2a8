"""Turns a tournament into a request for seats, and the answer into the change that seats the round."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, takewhile
from random import Random

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import BadSetup, IllegalMove, Refusal
from dixitdesk.tournament.changes import Seat, Tables
from dixitdesk.tournament.plan import Format, Plan
from dixitdesk.tournament.refusals import TournamentCode
from dixitdesk.tournament.rounds import plan_of, present_of
from dixitdesk.tournament.seating.fitting import check_fit, workable_tables
from dixitdesk.tournament.seating.request import SeatingRequest
from dixitdesk.tournament.standings import Standing, standings
from dixitdesk.tournament.state import Round, Tournament


@dataclass(frozen=True)
class Draw:
    """A round that is being seated: the tables that are settled, and a request for the others."""

    # By number: the finals or semi-finals, the tables that have played, or a round worked out before.
    settled: dict[int, tuple[PlayerId, ...]]
    again: bool
    # Their numbers. The final for the top places comes first.
    finals: tuple[int, ...] = ()
    semis: tuple[int, ...] = ()
    # None where there is nothing to search for.
    request: SeatingRequest | None = None
    # The numbers of the tables that the request fills.
    numbers: tuple[int, ...] = ()

    def change(self, answer: Sequence[Tables] = ()) -> Seat:
        tables = self.settled | dict(zip(self.numbers, answer[0] if answer else (), strict=True))
        seating = tuple(tables.get(number, ()) for number in range(1, max(tables) + 1))
        final = next(iter(self.finals), None)
        return Seat(seating, final, tuple(answer[1:]) or None, self.again, self.finals[1:], self.semis)


def draw(state: Tournament, seed: int, *, again: bool = False) -> Draw:
    """Of the next round or, `again`, of the present round's tables that have no result.

    Where the players do not fit, the refusal says what would work.
    """
    whole, earlier = plan_of(state), state.rounds[:-1] if again else state.rounds
    number = len(earlier) + 1
    if number > whole.all_rounds:
        raise IllegalMove(TournamentCode.NO_ROUND_LEFT)
    if state.ahead and state.ahead_fits and not again and number <= whole.rounds:
        return Draw(dict(enumerate(state.ahead[0], 1)), again)
    plan = whole.of_round(number)
    played = [table for table in present_of(state).tables if table.scores] if again else []
    settled = {table.number: table.players for table in played}
    busy = {player for table in played for player in table.players} | state.out
    ranked = [each for each in _ranked(state, earlier, seed) if each.player not in busy]
    drawn = Draw(settled, again)
    if number > plan.rounds:
        drawn = _last_stage(state, plan, number, [each.player for each in ranked], drawn)
        settled = drawn.settled
        chosen = {player for table in settled.values() for player in table}
        ranked = [each for each in ranked if each.player not in chosen]
        if not plan.alongside or not ranked:
            return drawn
    count = plan.tables - len(settled)
    if settled:
        # What is left over takes no more tables than it can fill.
        count = max(min(count, len(ranked) // plan.seats[0]), 1)
    check_fit(len(ranked), count, plan.seats[0], plan.seats[-1])
    numbers = tuple(each for each in range(1, count + len(settled) + 1) if each not in settled)[:count]
    request = _request(state, earlier, ranked, numbers, seed)
    if plan.format is Format.FIXED and not settled:
        planned = (present_of(state).seating, *state.ahead) if again else state.ahead
        request = replace(request, rounds=_rounds_alike(whole, number), planned=planned)
    return replace(drawn, request=request, numbers=numbers)


def remedies(state: Tournament, *, again: bool = False) -> list[Plan]:
    """Plans that differ in one thing, and under which the round can be seated."""
    plan, found = plan_of(state), []
    for alike in _other_plans(plan, len(state.active), len(state.rounds) - again + 1):
        found += [other for other in alike if other != plan and _works(state, other, again)][:1]
    return found


def seats_at_stake(state: Tournament) -> int:
    """How many of the standings go on to the semi-finals or finals, while those are still to be seated."""
    plan = state.plan
    if plan is None or state.has_final:
        return 0
    return plan.final * (plan.semis if plan.semis and len(state.rounds) <= plan.rounds else plan.finals)


def tied_at_the_cut(state: Tournament) -> list[PlayerId]:
    """Those between whom only lots decided a seat in a final or in the semi-finals."""
    present = state.present_round
    tables = [*present.finals, *present.semis] if present else []
    if not any(table.is_open for table in tables):
        return []
    ranked = [each for each in standings(state, state.rounds[:-1]) if each.player not in state.out]
    tiers = {player: table.tier for table in tables for player in table.players}
    reached: dict[int, set[int | None]] = defaultdict(set)
    for each in ranked:
        reached[each.place].add(tiers.get(each.player))
    return [each.player for each in ranked if len(reached[each.place]) > 1]


def final_has_free_seat(state: Tournament) -> bool:
    """Whether a finalist or semi-finalist has left a seat that the next in the standings could take."""
    present = state.present_round
    tables = [*present.finals, *present.semis] if present else []
    if present is None or not tables or not all(table.is_open for table in tables):
        return False
    seated = sum(len(table.players) for table in tables)
    return seated < min(present.plan.final * len(tables), len(state.active))


def _last_stage(state: Tournament, plan: Plan, number: int, ranked: list[PlayerId], drawn: Draw) -> Draw:
    """Adds the tables of the semi-finals or finals, apart from those that have played."""
    is_final, present = plan.key_of(number) == "final", state.rounds[-1]
    before = [*present.finals, *present.semis] if drawn.again else []
    kept = {index: table.number for index, table in enumerate(before) if table.scores}
    # A table's tier is settled with its result, and so the number of tiers is too.
    count = len(before) if kept else plan.finals if is_final else plan.semis
    groups = (_finalists if is_final else _semi_finalists)(ranked, count - len(kept), plan)
    chosen = {player for group in groups for player in group}
    others = [player for player in ranked if plan.alongside and player not in chosen]
    settled, numbers = dict(drawn.settled), []
    for index in range(count):
        if index in kept:
            numbers.append(kept[index])
        elif groups:
            group = groups.pop(0)
            later = [player for each in groups for player in each]
            numbers.append(_table_for_final(state, plan, group, [*later, *others], set(settled)))
            settled[numbers[-1]] = tuple(group)
    if is_final:
        return replace(drawn, settled=settled, finals=tuple(numbers))
    return replace(drawn, settled=settled, semis=tuple(numbers))


def _finalists(ranked: list[PlayerId], tables: int, plan: Plan) -> list[list[PlayerId]]:
    """A lower final for which too few are left is not played."""
    groups = [ranked[index * plan.final : (index + 1) * plan.final] for index in range(tables)]
    if groups and len(groups[0]) < plan.seats[0]:
        raise BadSetup(TournamentCode.FINAL_TOO_SMALL, fewest=plan.seats[0], players=len(groups[0]))
    return [group for group in groups if len(group) >= plan.seats[0]]


def _semi_finalists(ranked: list[PlayerId], tables: int, plan: Plan) -> list[list[PlayerId]]:
    """Dealt to and fro (1, 4, 5 against 2, 3, 6), so that the tables are equally strong."""
    if len(ranked) < (fewest := tables * plan.seats[0]):
        raise BadSetup(TournamentCode.SEMIS_TOO_SMALL, fewest=fewest, players=len(ranked))
    groups: list[list[PlayerId]] = [[] for _ in range(tables)]
    for player, group in zip(ranked[: tables * plan.final], cycle([*groups, *groups[::-1]]), strict=False):
        group.append(player)
    return groups


def _rounds_alike(plan: Plan, first: int) -> int:
    """How many rounds from this one on have as many tables, so that they can be worked out together."""
    later = map(plan.of_round, range(first, plan.rounds + 1))
    wanted = plan.of_round(first)
    return len(
        list(takewhile(lambda each: (each.tables, each.seats) == (wanted.tables, wanted.seats), later))
    )


def _ranked(state: Tournament, earlier: Sequence[Round], seed: int) -> list[Standing]:
    """Lots order a true tie, so that entering early is no advantage."""
    ranked = standings(state, earlier)
    Random(seed).shuffle(ranked)
    return sorted(ranked, key=lambda each: each.place)


def _table_for_final(
    state: Tournament, plan: Plan, finalists: Sequence[PlayerId], others: Sequence[PlayerId], taken: set[int]
) -> int:
    """A pinned finalist's table, or else the first that nobody else needs."""
    free = [number for number in range(1, plan.tables + len(taken) + 1) if number not in taken]
    wanted = [pin for player in finalists if (pin := state.players[player].pinned) in free and pin]
    needed = {state.players[player].pinned for player in others}
    return next(iter(wanted + [number for number in free if number not in needed]), free[0])


def _request(
    state: Tournament, earlier: Sequence[Round], ranked: Sequence[Standing], numbers: Sequence[int], seed: int
) -> SeatingRequest:
    players = [state.players[each.player] for each in ranked]
    swiss = plan_of(state).format is Format.SWISS and any(each.has_results for each in earlier)
    return SeatingRequest(
        players=tuple(player.id for player in players),
        tables=len(numbers),
        seed=seed,
        played=tuple(each.seating for each in earlier),
        groups={player.id: player.group for player in players if player.group},
        pinned={player.id: _nearest(numbers, player.pinned) for player in players if player.pinned},
        points={each.player: float(each.points) for each in ranked} if swiss else None,
    )


def _nearest(numbers: Sequence[int], wanted: int) -> int:
    """As an index. The table itself may be gone, or have played already."""
    return min(range(len(numbers)), key=lambda index: abs(numbers[index] - wanted))


def _other_plans(whole: Plan, players: int, number: int) -> Iterator[list[Plan]]:
    """Lists of plans, each with the smallest change first."""
    plan = whole.of_round(number)

    def with_this_round(**values: object) -> Plan:
        return whole.changed(**values) if plan is whole else whole.with_round(number, plan.changed(**values))

    set_apart = {"final": plan.finals, "semis": plan.semis}.get(str(plan.key_of(number)), 0)
    others = players - set_apart * plan.final
    workable = workable_tables(others, plan.seats[0], plan.seats[-1])
    nearest = {count + extra for count in (*workable[:1], *workable[-1:]) for extra in (0, set_apart or 1)}
    yield [with_this_round(tables=count) for count in sorted(nearest, key=lambda n: abs(n - plan.tables))]
    larger = [
        name for name, seats in plan.game_rules.seats.items() if seats[-1] >= math.ceil(others / plan.tables)
    ]
    yield [with_this_round(rules=name) for name in larger]
    if set_apart:
        yield [
            whole.changed(alongside=False),
            whole.changed(semis=0).pruned(),
            whole.changed(final=0).pruned(),
        ]


def _works(state: Tournament, plan: Plan, again: bool) -> bool:
    try:
        plan.check()
        draw(replace(state, plan=plan, ahead_fits=False), 0, again=again)
    except Refusal as refusal:
        # Without its final, a tournament that is too small for one is simply over.
        return refusal.code == "no-round-left" and not again
    return True
