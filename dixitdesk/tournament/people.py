"""Applies the changes by which players enter, leave and come back."""

from dataclasses import replace

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import BadSetup, IllegalMove, check_range
from dixitdesk.engine.refusals import Code
from dixitdesk.tournament import rounds
from dixitdesk.tournament.changes import CheckIn, ComeBack, Enter, NoShow, TournamentPlayer
from dixitdesk.tournament.plan import MOST_TABLES
from dixitdesk.tournament.refusals import TournamentCode
from dixitdesk.tournament.roster.entrants import LONGEST_NAME, MOST_PLAYERS, entrant
from dixitdesk.tournament.state import Tournament
from dixitdesk.typed_text import tidy


def entered(state: Tournament, change: Enter) -> Tournament:
    if not change.players:
        raise BadSetup(Code.EMPTY_NAME)
    if len(state.players) + len(change.players) > MOST_PLAYERS:
        raise BadSetup(TournamentCode.TOURNAMENT_FULL, most=MOST_PLAYERS)
    players = {**state.players, **{player.id: _checked(player) for player in change.players}}
    if len(players) != len(state.players) + len(change.players):
        raise IllegalMove(Code.SAME_PLAYER_TWICE)
    state = replace(state, players=players, ahead_fits=False)
    if change.absent:
        state = checked_in(state, CheckIn(tuple(player.id for player in change.players), here=False))
    if change.table is not None:
        for player in change.players:
            state = rounds.moved(state, player.id, change.table)
    return state


def edited(state: Tournament, player: TournamentPlayer) -> Tournament:
    before, after = known(state, player.id), _checked(player)
    sits_alike = (before.group, before.pinned) == (after.group, after.pinned)
    return replace(
        state, players={**state.players, after.id: after}, ahead_fits=state.ahead_fits and sits_alike
    )


def removed(state: Tournament, player: PlayerId) -> Tournament:
    if state.has_sat(known(state, player).id):
        raise IllegalMove(TournamentCode.HAS_A_SEAT, name=state.names[player])
    players = {each: details for each, details in state.players.items() if each != player}
    adjustments = tuple(each for each in state.adjustments if each.player != player)
    return replace(_let_in(state, {player}), players=players, adjustments=adjustments)


def checked_in(state: Tournament, change: CheckIn) -> Tournament:
    players = {known(state, player).id for player in change.players}
    state = replace(state, door_used=True)
    if change.here:
        return _let_in(state, players)
    if seated := next(filter(state.has_sat, change.players), None):
        raise IllegalMove(TournamentCode.HAS_COME, name=state.names[seated])
    return replace(state, out=state.out | players, absent=state.absent | players, ahead_fits=False)


def dropped(state: Tournament, player: PlayerId) -> Tournament:
    if known(state, player).id in state.out:
        raise IllegalMove(TournamentCode.HAS_LEFT, name=state.names[player])
    return replace(state, out=state.out | {player}, ahead_fits=False)


def not_shown(state: Tournament, change: NoShow) -> Tournament:
    state = rounds.without(state, known(state, change.player).id, change.round)
    if change.absent:
        return checked_in(state, CheckIn((change.player,), here=False))
    return replace(state, out=state.out | {change.player}) if change.round == len(state.rounds) else state


def come_back(state: Tournament, change: ComeBack) -> Tournament:
    if known(state, change.player).id not in state.out:
        raise IllegalMove(TournamentCode.HAS_NOT_LEFT, name=state.names[change.player])
    state = _let_in(state, {change.player})
    return state if change.table is None else rounds.moved(state, change.player, change.table)


def known(state: Tournament, player: PlayerId) -> TournamentPlayer:
    if player not in state.players:
        raise IllegalMove(Code.UNKNOWN_PLAYER, player=player)
    return state.players[player]


def _let_in(state: Tournament, players: set[PlayerId]) -> Tournament:
    return replace(state, out=state.out - players, absent=state.absent - players, ahead_fits=False)


def _checked(player: TournamentPlayer) -> TournamentPlayer:
    if not player.id:
        raise IllegalMove(Code.UNKNOWN_PLAYER, player=player.id)
    if player.pinned is not None:
        check_range("pinned", player.pinned, 1, MOST_TABLES)
    tidied = entrant(player.name, player.first_name, player.group)
    if len(category := tidy(player.category)) > LONGEST_NAME:
        raise BadSetup(Code.NAME_TOO_LONG, longest=LONGEST_NAME)
    return TournamentPlayer(player.id, tidied.name, tidied.first_name, tidied.group, player.pinned, category)
