"""Turns a tournament into a request for seats, and the answer into the change that seats the round."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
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

    # By number: the final, the tables that have played, or a whole round that was worked out before.
    settled: dict[int, tuple[PlayerId, ...]]
    final: int | None
    again: bool
    # None where there is nothing to search for.
    request: SeatingRequest | None = None
    # The numbers of the tables that the request fills.
    numbers: tuple[int, ...] = ()

    def change(self, answer: Sequence[Tables] = ()) -> Seat:
        tables = self.settled | dict(zip(self.numbers, answer[0] if answer else (), strict=True))
        seating = tuple(tables.get(number, ()) for number in range(1, max(tables) + 1))
        return Seat(seating, self.final, tuple(answer[1:]) or None, self.again)


def draw(state: Tournament, seed: int, *, again: bool = False) -> Draw:
    """Of the next round or, `again`, of the present round's tables that have no result.

    Where the players do not fit, the refusal says what would work.
    """
    plan, earlier = plan_of(state), state.rounds[:-1] if again else state.rounds
    if len(earlier) >= plan.all_rounds:
        raise IllegalMove(TournamentCode.NO_ROUND_LEFT)
    if state.ahead and state.ahead_fits and not again and len(earlier) < plan.rounds:
        return Draw(dict(enumerate(state.ahead[0], 1)), None, again)
    played = [table for table in present_of(state).tables if table.scores] if again else []
    settled = {table.number: table.players for table in played}
    final = next((table.number for table in played if table.final), None)
    is_last = len(earlier) == plan.rounds
    busy = {player for table in played for player in table.players} | state.out
    ranked = [each for each in _ranked(state, earlier, seed) if each.player not in busy]
    if is_last and final is None:
        finalists, ranked = [each.player for each in ranked[: plan.final]], ranked[plan.final :]
        if len(finalists) < plan.seats[0]:
            raise BadSetup(TournamentCode.FINAL_TOO_SMALL, fewest=plan.seats[0], players=len(finalists))
        others = [each.player for each in ranked if plan.alongside]
        final = _table_for_final(state, finalists, others, set(settled))
        settled[final] = tuple(finalists)
    if is_last and (not plan.alongside or not ranked):
        return Draw(settled, final, again)
    count = plan.tables - len(settled)
    if settled:
        # What is left over takes no more tables than it can fill.
        count = max(min(count, len(ranked) // plan.seats[0]), 1)
    check_fit(len(ranked), count, plan.seats[0], plan.seats[-1])
    numbers = tuple(number for number in range(1, count + len(settled) + 1) if number not in settled)[:count]
    request = _request(state, earlier, ranked, numbers, seed)
    if plan.format is Format.FIXED and not settled:
        planned = (present_of(state).seating, *state.ahead) if again else state.ahead
        request = replace(request, rounds=plan.rounds - len(earlier), planned=planned)
    return Draw(settled, final, again, request, numbers)


def remedies(state: Tournament, *, again: bool = False) -> list[Plan]:
    """Plans that differ in one thing, and under which the round can be seated."""
    plan, found = plan_of(state), []
    for alike in _other_plans(plan, len(state.active), len(state.rounds) - again):
        found += [other for other in alike if other != plan and _works(state, other, again)][:1]
    return found


def tied_at_the_cut(state: Tournament) -> list[PlayerId]:
    """Those between whom only lots decided a seat in the final."""
    final = state.rounds[-1].final if state.rounds else None
    if final is None or not final.is_open:
        return []
    ranked = [each for each in standings(state, state.rounds[:-1]) if each.player not in state.out]
    left_out = {each.place for each in ranked if each.player not in final.players}
    split = left_out & {each.place for each in ranked if each.player in final.players}
    return [each.player for each in ranked if each.place in split]


def final_has_free_seat(state: Tournament) -> bool:
    """Whether a finalist has left a seat that the next in the standings could take."""
    present = state.present_round
    if present is None or present.final is None or not present.final.is_open:
        return False
    return len(present.final.players) < min(present.plan.final, len(state.active))


def _ranked(state: Tournament, earlier: Sequence[Round], seed: int) -> list[Standing]:
    """Lots order a true tie, so that entering early is no advantage."""
    ranked = standings(state, earlier)
    Random(seed).shuffle(ranked)
    return sorted(ranked, key=lambda each: each.place)


def _table_for_final(
    state: Tournament, finalists: Sequence[PlayerId], others: Sequence[PlayerId], taken: set[int]
) -> int:
    """A pinned finalist's table, or else the first that nobody else needs."""
    free = [number for number in range(1, plan_of(state).tables + len(taken) + 1) if number not in taken]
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


def _other_plans(plan: Plan, players: int, rounds_done: int) -> Iterator[list[Plan]]:
    """Lists of plans, each with the smallest change first."""
    others = players - plan.final if rounds_done == plan.rounds else players
    workable = workable_tables(others, plan.seats[0], plan.seats[-1])
    nearest = {count + extra for count in (*workable[:1], *workable[-1:]) for extra in (0, 1)}
    yield [plan.changed(tables=count) for count in sorted(nearest, key=lambda n: abs(n - plan.tables))]
    larger = [
        name for name, seats in plan.game_rules.seats.items() if seats[-1] >= math.ceil(others / plan.tables)
    ]
    yield [plan.changed(rules=name) for name in larger]
    if rounds_done == plan.rounds:
        yield [plan.changed(alongside=False), plan.changed(final=0)]


def _works(state: Tournament, plan: Plan, again: bool) -> bool:
    try:
        plan.check()
        draw(replace(state, plan=plan, ahead_fits=False), 0, again=again)
    except Refusal as refusal:
        # Without its final, a tournament that is too small for one is simply over.
        return refusal.code == "no-round-left" and not again
    return True
