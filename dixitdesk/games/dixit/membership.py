"""Joining and leaving a game in progress."""

from dataclasses import replace

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.engine.refusals import Code
from dixitdesk.games.dixit import standings
from dixitdesk.games.dixit.entries import Join
from dixitdesk.games.dixit.refusals import DixitCode
from dixitdesk.games.dixit.standings import S
from dixitdesk.games.dixit.state import CommonState, Ending


def joined(state: S, entry: Join) -> S:
    newcomers, players = entry.players, list(state.players)
    if len(newcomers) != (2 if state.rules.teams else 1):
        raise IllegalMove(DixitCode.IN_PAIRS if state.rules.teams else DixitCode.ONE_AT_A_TIME)
    if len({*newcomers, *state.scores}) != len(newcomers) + len(state.scores):
        raise IllegalMove(Code.SAME_PLAYER_TWICE)
    if entry.after not in players:
        raise IllegalMove(Code.UNKNOWN_PLAYER, player=entry.after)
    _check_room(state, len(players) + len(newcomers))
    # A pair takes two seats that face each other.
    for newcomer, neighbour in zip(
        newcomers, (entry.after, state.seating.partners.get(entry.after)), strict=False
    ):
        players.insert(players.index(neighbour or entry.after) + 1, newcomer)
    last_place = min(state.scores[player] for player in state.players)
    return replace(
        state, players=tuple(players), scores={**state.scores, **dict.fromkeys(newcomers, last_place)}
    )


def leavers(
    state: CommonState, player: PlayerId, already_leaving: tuple[PlayerId, ...] = ()
) -> tuple[PlayerId, ...]:
    """Everyone who will have gone, a partner included, if that leaves a table that can play."""
    if player not in state.players or player in already_leaving:
        raise IllegalMove(Code.UNKNOWN_PLAYER, player=player)
    gone = already_leaving + state.seating.side_of(player)
    _check_room(state, len(state.players) - len(gone))
    return gone


def without(state: S, gone: tuple[PlayerId, ...], *, turn_is_played: bool) -> S:
    """Once a turn is played, the next seat tells anyway: so a storyteller who leaves passes that back."""
    storyteller = state.storyteller
    while storyteller in gone:
        storyteller = standings.seat_after(state, storyteller, -1 if turn_is_played else 1)
    return replace(
        state,
        players=tuple(player for player in state.players if player not in gone),
        storyteller=storyteller,
        times_told={player: times for player, times in state.times_told.items() if player not in gone},
        contenders=tuple(player for player in state.contenders if player not in gone),
    )


def after_leaving(state: S, *, was_tied: bool) -> S:
    """Between turns, the game is over if it was waiting only for those who left."""
    if state.contenders:
        alone = state.contenders == state.seating.side_of(state.contenders[0])
        return standings.won_by(state, state.contenders, Ending.DECIDED) if alone else state
    if was_tied:
        return standings.ended(state, Ending.DECIDED)
    return (
        standings.ended(state, Ending.TELLS)
        if state.history and standings.everyone_has_told(state)
        else state
    )


def _check_room(state: CommonState, players: int) -> None:
    state.rules.check_players(players)
    state.rules.check_deck(players, state.options.deck_size)
