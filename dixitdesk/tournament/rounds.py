"""Applies the changes that seat a round and record its results. No change of seats touches a result."""

from dataclasses import replace

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import IllegalMove, check_player_count
from dixitdesk.engine.refusals import Code
from dixitdesk.tournament.changes import Score, Seat, Swap, Tables
from dixitdesk.tournament.clock import Clock
from dixitdesk.tournament.plan import MOST_FINALS, MOST_TABLES, Format, Plan, RoundKey
from dixitdesk.tournament.refusals import TournamentCode
from dixitdesk.tournament.state import Round, Table, Tournament

LOWEST_SCORE, HIGHEST_SCORE = -999, 9999


def plan_of(state: Tournament) -> Plan:
    if state.plan is None:
        raise IllegalMove(TournamentCode.NO_PLAN)
    return state.plan


def seated(state: Tournament, change: Seat) -> Tournament:
    plan, earlier = plan_of(state), state.rounds[:-1] if change.again else state.rounds
    played = [table for table in present_of(state).tables if table.scores] if change.again else []
    number = len(earlier) + 1
    if number > plan.all_rounds:
        raise IllegalMove(TournamentCode.NO_ROUND_LEFT)
    tables = _tables_of(change, plan.key_of(number))
    for table in played:
        if tables.get(table.number) != replace(table, scores=None, short=False):
            raise IllegalMove(TournamentCode.TABLE_HAS_RESULT, table=table.number)
        tables[table.number] = table
    _check_seating(state, number, change.tables, kept={table.number for table in played})
    for later, seating in enumerate(change.ahead or (), number + 1):
        _check_seating(state, later, seating, kept=set())
    if change.ahead is not None:
        ahead, fits = change.ahead, True
    elif change.again:
        ahead, fits = state.ahead, False
    else:
        ahead, fits = state.ahead[1:], state.ahead_fits and state.ahead[:1] == (change.tables,)
    new = Round(number, plan.of_round(number), tuple(tables.values()))
    clock = state.clock if change.again else Clock(new.plan.minutes * 60)
    return replace(state, rounds=(*earlier, new), ahead=ahead, ahead_fits=fits, clock=clock)


def _tables_of(change: Seat, key: RoundKey) -> dict[int, Table]:
    tables = {number: Table(number, players) for number, players in enumerate(change.tables, 1)}
    finals = [change.final, *change.lower_finals] if change.final in tables and change.final else []
    marked, most = [*finals, *change.semis], MOST_FINALS if finals else 0
    fits = (bool(finals), bool(change.semis)) == (key == "final", key == "semis")
    if not fits or len(tables.keys() & marked) != len(marked) or len(change.lower_finals) >= max(most, 1):
        raise IllegalMove(TournamentCode.BAD_SEATING)
    for tier, number in enumerate(finals, 1):
        tables[number] = replace(tables[number], final=True, tier=tier if change.lower_finals else 0)
    return tables | {number: replace(tables[number], semi=True) for number in change.semis}


def unseated(state: Tournament) -> Tournament:
    if present_of(state).has_results:
        raise IllegalMove(TournamentCode.ROUND_HAS_RESULTS)
    ahead = (present_of(state).seating, *state.ahead)
    return replace(state, rounds=state.rounds[:-1], ahead=ahead, ahead_fits=False, clock=Clock())


def swapped(state: Tournament, change: Swap) -> Tournament:
    present, other_of = present_of(state), {change.player: change.other, change.other: change.player}
    tables = {table.number: table for table in map(present.table_of, other_of) if table is not None}
    if len(other_of) != 2 or not tables:
        raise IllegalMove(TournamentCode.NOTHING_TO_SWAP)
    for player in other_of:
        if present.table_of(player) is None:
            _check_here(state, player)
    for table in tables.values():
        _check_unplayed(table)
        players = tuple(other_of.get(player, player) for player in table.players)
        state = _with_table(state, present.number, replace(table, players=players))
    return replace(state, ahead_fits=False)


def moved(state: Tournament, player: PlayerId, number: int) -> Tournament:
    present = present_of(state)
    if (old := present.table_of(player)) is None:
        _check_here(state, player)
    else:
        _check_unplayed(old)
        state = without(state, player, present.number)
    table = present_of(state).table(number)
    _check_unplayed(table)
    if len(table.players) >= present.plan.seats[-1]:
        raise IllegalMove(TournamentCode.TABLE_FULL, table=number, most=present.plan.seats[-1])
    state = _with_table(state, present.number, replace(table, players=(*table.players, player)))
    return replace(state, ahead_fits=False)


def without(state: Tournament, player: PlayerId, number: int) -> Tournament:
    """Also from a table that has a result, where an absent player was given a score by mistake."""
    table = state.round(number).table_of(player)
    if table is None:
        raise IllegalMove(TournamentCode.HAS_NO_SEAT, name=state.names[player], round=number)
    players = tuple(each for each in table.players if each != player)
    if table.scores is None:
        return replace(_with_table(state, number, replace(table, players=players)), ahead_fits=False)
    _check_size(state.round(number).plan, len(players))
    scores = {each: table.scores[each] for each in players}
    return replace(
        _with_result(state, number, replace(table, players=players, scores=scores)), ahead_fits=False
    )


def scored(state: Tournament, change: Score) -> Tournament:
    played = state.round(change.round)
    table = played.table(change.table)
    if change.scores.keys() != set(table.players):
        raise IllegalMove(Code.SEATS_AND_PEOPLE_DIFFER)
    if table.scores is None:
        _check_size(played.plan, len(table.players))
    lowest = LOWEST_SCORE if played.plan.game_rules.negative_scores else 0
    if not all(lowest <= score <= HIGHEST_SCORE for score in change.scores.values()):
        raise IllegalMove(TournamentCode.SCORE_RANGE, lowest=lowest, highest=HIGHEST_SCORE)
    scores = {player: change.scores[player] for player in table.players}
    return _with_result(state, change.round, replace(table, scores=scores, short=change.short))


def cleared(state: Tournament, number: int, table_number: int) -> Tournament:
    table = state.round(number).table(table_number)
    if table.scores is None:
        raise IllegalMove(Code.NOTHING_TO_TAKE_BACK)
    return _with_result(state, number, replace(table, scores=None, short=False))


def _with_result(state: Tournament, number: int, table: Table) -> Tournament:
    present, changed = state.rounds[-1], state.round(number).table(table.number).scores != table.scores
    state = _with_table(state, number, table)
    return outdated(state) if changed and number < present.number else state


def outdated(state: Tournament) -> Tournament:
    """Notes that the standings have changed, if the present round was seated by them."""
    present = state.present_round
    if present is None or present.number == 1:
        return state
    if present.final or present.semis or present.plan.format is Format.SWISS:
        return replace(state, rounds=(*state.rounds[:-1], replace(present, outdated=True)))
    return state


def _with_table(state: Tournament, number: int, table: Table) -> Tournament:
    old = state.round(number)
    new = replace(old, tables=(*old.tables[: table.number - 1], table, *old.tables[table.number :]))
    return replace(state, rounds=(*state.rounds[: number - 1], new, *state.rounds[number:]))


def present_of(state: Tournament) -> Round:
    return state.round(max(len(state.rounds), 1))


def _check_seating(state: Tournament, round_number: int, tables: Tables, kept: set[int]) -> None:
    everyone = [player for table in tables for player in table]
    if not everyone or len(tables) > MOST_TABLES:
        raise IllegalMove(TournamentCode.BAD_SEATING)
    if len(set(everyone)) != len(everyone):
        raise IllegalMove(Code.SAME_PLAYER_TWICE)
    seats = plan_of(state).of_round(round_number).seats
    for number, table in enumerate(tables, 1):
        if table and number not in kept:
            check_player_count(len(table), seats[0], seats[-1])
            for player in table:
                _check_here(state, player)


def _check_size(plan: Plan, players: int) -> None:
    check_player_count(players, plan.seats[0], plan.seats[-1])


def _check_here(state: Tournament, player: PlayerId) -> None:
    if player not in state.players:
        raise IllegalMove(Code.UNKNOWN_PLAYER, player=player)
    if player in state.out:
        raise IllegalMove(TournamentCode.HAS_LEFT, name=state.names[player])


def _check_unplayed(table: Table) -> None:
    if table.scores is not None:
        raise IllegalMove(TournamentCode.TABLE_HAS_RESULT, table=table.number)
