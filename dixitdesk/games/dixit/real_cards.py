"""The one function that applies an entry when the table holds real cards, and the app only keeps score.

Any past turn can be corrected, so the standing is always worked out from a list of what happened.
"""

from dataclasses import dataclass, replace

from dixitdesk.engine.contract import Entry, PlayerId
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.games.dixit import comings, entries, standings
from dixitdesk.games.dixit.ballots import Ballots
from dixitdesk.games.dixit.options import CardId
from dixitdesk.games.dixit.state import Ending, Phase, Standing


@dataclass(frozen=True)
class _Played:
    storyteller: PlayerId
    ballots: Ballots
    # What the table chose where a correction moved the end: True to stop after this turn, False to play on.
    stop: bool | None = None


_Event = _Played | entries.Join | entries.Leave | entries.ShareWin


@dataclass(frozen=True, kw_only=True)
class RealState(Standing):
    founders: tuple[PlayerId, ...]
    events: tuple[_Event, ...] = ()
    pile_size: int = 0
    # Whether the last refill needs the discards.
    reshuffled: bool = False
    # The turn after which the game's ending was met, tie or no tie.
    ended_after: int | None = None
    # In a dispute: the game as it would be if the table stopped, and the phase to play on in.
    if_stopped: "RealState | None" = None
    interrupted: Phase = Phase.SCORED

    @property
    def chosen(self) -> tuple[PlayerId, ...]:
        return tuple(player for player in self.players if self.phase is Phase.VOTE and player in self.votes)

    @property
    def waiting_for(self) -> tuple[PlayerId, ...]:
        return self.seating.yet_to_vote((), self.votes) if self.phase is Phase.VOTE else ()

    @property
    def between_turns(self) -> bool:
        return self.phase is Phase.SCORED or (self.phase is Phase.VOTE and not self.votes)


def places(count: int) -> tuple[CardId, ...]:
    """Stand-ins for the cards that lie on the real table."""
    return tuple(f"place-{number}" for number in range(1, count + 1))


def dealt(state: RealState) -> RealState:
    return replace(state, pile_size=state.options.deck_size - len(state.players) * state.hand_size)


def apply(state: RealState, entry: Entry) -> RealState:
    match state.phase, entry:
        case Phase.DRAW_STORYTELLER, entries.StorytellerDrawn(player):
            return replace(state, storyteller=player, phase=Phase.VOTE)
        case Phase.VOTE | Phase.CLAIM | Phase.SCORED | Phase.OVER, entries.Correct(number, ballots):
            return _correct(state, number, ballots)
        case Phase.OVER, _:
            raise IllegalMove("game-over")
        case Phase.VOTE, entries.Vote() as vote:
            return standings.with_vote(state, vote, owners=())
        case Phase.VOTE, entries.TakeBack(player):
            return standings.without_vote(state, player)
        case Phase.VOTE, entries.Reveal():
            if state.waiting_for:
                raise IllegalMove("still-waiting")
            return replace(state, phase=Phase.CLAIM)
        case Phase.VOTE | Phase.CLAIM, entries.Settle(ballots):
            return _happen(state, _Played(state.storyteller, ballots))
        case Phase.VOTE | Phase.CLAIM, entries.Abandon():
            return replace(state, votes={}, trap=None, phase=Phase.VOTE)
        case Phase.SCORED, entries.NextTurn():
            return replace(
                state, storyteller=standings.seat_after(state, state.storyteller), phase=Phase.VOTE
            )
        case Phase.SCORED, entries.ShareWin() as share if state.contenders:
            return _happen(state, share)
        case _, (entries.Join() | entries.Leave()) as change if state.between_turns:
            return _happen(state, change)
        case Phase.DISPUTE, entries.StopThere() if state.if_stopped is not None:
            return state.if_stopped
        case Phase.DISPUTE, entries.PlayOn():
            return replace(state, phase=state.interrupted, if_stopped=None)
    raise IllegalMove("wrong-phase")


def _happen(state: RealState, event: _Event) -> RealState:
    state = replace(state, events=(*state.events, event))
    match event:
        case _Played():
            return _score(state, event)
        case entries.Join():
            return _rehand(state, comings.joined(state, event))
        case entries.Leave(player):
            gone = comings.leavers(state, player)
            return _rehand(
                state, comings.left_between_turns(state, gone, turn_is_played=state.phase is Phase.SCORED)
            )
    return standings.won_by(state, state.contenders, Ending.AGREED) if state.contenders else state


def _score(state: RealState, played: _Played) -> RealState:
    used = state.seating.table_size
    state = standings.scored(replace(state, storyteller=played.storyteller), played.ballots, places(used))
    if played.stop is None:
        state = standings.judged(state, pile_is_short=state.pile_size < used)
    elif played.stop:
        state = standings.ended(state, Ending.STOPPED)
    if state.outcome or state.contenders:
        state = replace(state, ended_after=state.ended_after or len(state.history))
    return state if state.outcome else _draw(state, used)


def _rehand(before: RealState, after: RealState) -> RealState:
    held = (before.hand_size if player in before.players else 0 for player in after.players)
    return _draw(after, sum(max(after.hand_size - cards, 0) for cards in held))


def _draw(state: RealState, count: int) -> RealState:
    if state.pile_size < count:
        return replace(dealt(state), reshuffled=True)
    return replace(state, pile_size=state.pile_size - count, reshuffled=False)


def _correct(state: RealState, number: int, ballots: Ballots) -> RealState:
    turns = [place for place, event in enumerate(state.events) if isinstance(event, _Played)]
    if not 1 <= number <= len(turns):
        raise IllegalMove("no-such-turn", number=number)
    events = [
        replace(event, ballots=ballots)
        if isinstance(event, _Played) and place == turns[number - 1]
        else event
        for place, event in enumerate(state.events)
    ]
    corrected = _replayed(state, events)
    same_end = (corrected.ended_after, bool(corrected.outcome), len(corrected.history)) == (
        state.ended_after,
        bool(state.outcome),
        len(state.history),
    )
    if same_end:
        return corrected if corrected.outcome else _resumed(corrected, state)

    last = turns[(corrected.ended_after or len(turns)) - 1]
    if corrected.ended_after is None:
        stopped = _replayed(state, [*events[:last], *_ruled(events[last : last + 1], stop=True)])
    else:
        stopped = (
            corrected if corrected.ended_after == state.ended_after else _replayed(state, events[: last + 1])
        )
    going_on = _resumed(_replayed(state, _ruled(events, stop=False), to_the_last=True), state)
    return replace(going_on, phase=Phase.DISPUTE, interrupted=going_on.phase, if_stopped=stopped)


def _ruled(events: list[_Event], *, stop: bool) -> list[_Event]:
    return [replace(event, stop=stop) if isinstance(event, _Played) else event for event in events]


def _replayed(state: RealState, events: list[_Event], *, to_the_last: bool = False) -> RealState:
    """From the start, until the game is over."""
    zeros = dict.fromkeys(state.founders, 0)
    replayed = dealt(
        RealState(
            options=state.options,
            phase=Phase.VOTE,
            founders=state.founders,
            players=state.founders,
            storyteller=state.founders[0],
            scores=zeros,
            times_told=zeros,
        )
    )
    for event in events:
        if replayed.outcome and not to_the_last:
            break
        replayed = _happen(replayed, event)
        if to_the_last:
            replayed = replace(replayed, outcome=None, contenders=(), phase=Phase.SCORED)
    # Whoever joined after the new end keeps a score, since the saved game still names them.
    return replace(replayed, scores={**dict.fromkeys(state.scores, 0), **replayed.scores})


def _resumed(corrected: RealState, present: RealState) -> RealState:
    """Back in the turn that was under way."""
    phase = Phase.SCORED if present.outcome else present.phase
    return replace(
        corrected, phase=phase, storyteller=present.storyteller, votes=present.votes, trap=present.trap
    )
