"""Votes, points and the end of the game: the rules that do not care whether the cards are real."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from msgspec import structs

from dixitdesk.engine.contract import Outcome, PlayerId
from dixitdesk.engine.early_end import LastTurnEntry, is_called_after
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.engine.refusals import Code
from dixitdesk.games.dixit.ballots import Ballots, check_trap, check_vote
from dixitdesk.games.dixit.entries import Vote
from dixitdesk.games.dixit.options import CardId, TieRule
from dixitdesk.games.dixit.refusals import DixitCode
from dixitdesk.games.dixit.scoring import score_turn
from dixitdesk.games.dixit.state import CommonState, Ending, Phase, Turn

S = TypeVar("S", bound=CommonState)


def with_vote(state: S, vote: Vote, owners: tuple[PlayerId, ...]) -> S:
    seating = state.seating
    if any(player in state.votes for player in seating.side_of(vote.player)):
        raise IllegalMove(DixitCode.ALREADY_CHOSEN)
    check_vote(seating, owners, vote.player, vote.numbers)
    check_trap(seating, vote.trap, expected=state.rules.party and vote.player == state.storyteller)
    return replace(state, votes={**state.votes, vote.player: vote.numbers}, trap=vote.trap or state.trap)


def without_vote(state: S, player: PlayerId) -> S:
    if player not in state.votes:
        raise IllegalMove(Code.NOTHING_TO_TAKE_BACK)
    votes = {voter: vote for voter, vote in state.votes.items() if voter != player}
    return replace(state, votes=votes, trap=None if player == state.storyteller else state.trap)


def scored(state: S, ballots: Ballots, cards: tuple[CardId, ...], clue: str = "", *, deciding: bool) -> S:
    tally = score_turn(state.seating, ballots)
    # In seat order, because the order of voting is nobody's business.
    votes = {player: ballots.votes[player] for player in state.players if player in ballots.votes}
    ballots = structs.replace(ballots, votes=votes)
    turn = Turn(len(state.history) + 1, state.seating, clue, cards, ballots, tally, deciding, state.scores)
    gains = {} if deciding else tally.points
    return replace(
        state,
        scores={player: score + gains.get(player, 0) for player, score in state.scores.items()},
        times_told={
            player: times + (player == state.storyteller) for player, times in state.times_told.items()
        },
        history=(*state.history, turn),
        votes={},
        trap=None,
        phase=Phase.SCORED,
    )


def judged(state: S, *, pile_is_short: bool) -> S:
    """After a turn: over, tied and in need of a deciding turn, or as it was."""
    if state.history[-1].deciding:
        state = thinned_by(state, state.history[-1])
    elif ending := ending_met(state, pile_is_short=pile_is_short):
        state = ended(state, ending)
    return stopped(state) if state.last_turn_called and state.outcome is None else state


def stopped(state: S) -> S:
    """Over, because the table says so. It has no time for a deciding turn, so tied leaders share the win."""
    if not state.history:
        raise IllegalMove(Code.NOTHING_SCORED)
    if state.contenders:
        return won_by(state, state.contenders, Ending.AGREED)
    return ended(state, Ending.STOPPED)


def with_last_turn(state: S, entry: LastTurnEntry) -> S:
    return replace(state, last_turn_called=is_called_after(entry, was_called=state.last_turn_called))


def ending_met(state: CommonState, *, pile_is_short: bool) -> Ending | None:
    options = state.options
    if options.tells is not None:
        return Ending.TELLS if everyone_has_told(state) else None
    if max(state.scores[player] for player in state.players) >= options.target:
        return Ending.TARGET
    return Ending.PILE if pile_is_short and not options.reshuffles else None


def thinned_by(state: S, deciding_turn: Turn) -> S:
    if not state.contenders:
        # They have all left.
        return ended(state, Ending.DECIDED)
    return _won_or_tied(state, _leaders(state.contenders, deciding_turn.tally.points), Ending.DECIDED)


def everyone_has_told(state: CommonState) -> bool:
    tells = state.options.tells
    return tells is not None and all(times >= tells for times in state.times_told.values())


def ended(state: S, ending: Ending) -> S:
    return _won_or_tied(state, _leaders(state.players, state.scores), ending)


def won_by(state: S, winners: tuple[PlayerId, ...], ending: Ending) -> S:
    return replace(state, phase=Phase.OVER, contenders=(), outcome=Outcome(winners, ending))


def seat_after(state: CommonState, player: PlayerId, seats: int = 1) -> PlayerId:
    return state.players[(state.players.index(player) + seats) % len(state.players)]


def last_turn_number(state: CommonState, *, this_turn_is_played: bool) -> int | None:
    """For a game that ends by turns. Newcomers tell too, so it moves when people come and go."""
    tells = state.options.tells
    if tells is None:
        return None
    first = state.players.index(state.storyteller) + this_turn_is_played
    size = len(state.players)
    turns_needed = (
        (state.players.index(player) - first) % size + (tells - times - 1) * size + 1
        for player, times in state.times_told.items()
        if times < tells
    )
    return len(state.history) + max(turns_needed, default=0 if this_turn_is_played else 1)


def _won_or_tied(state: S, leaders: tuple[PlayerId, ...], ending: Ending) -> S:
    tied = len(leaders) > len(state.seating.side_of(leaders[0]))
    if tied and state.options.tie is TieRule.DECIDE and ending is not Ending.STOPPED:
        return replace(state, contenders=leaders)
    return won_by(state, leaders, ending)


def _leaders(players: tuple[PlayerId, ...], points: Mapping[PlayerId, int]) -> tuple[PlayerId, ...]:
    most = max(points.get(player, 0) for player in players)
    return tuple(player for player in players if points.get(player, 0) == most)
