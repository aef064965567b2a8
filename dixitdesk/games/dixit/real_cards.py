"""The one function that applies an entry when the table holds real cards, and the app only keeps score.

Any past turn can be corrected, so the standing is always worked out from a list of what happened.
"""

from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import takewhile

from dixitdesk.engine.contract import Entry, PlayerId
from dixitdesk.engine.early_end import CallLastTurn, CancelLastTurn, EndNow
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.engine.refusals import Code
from dixitdesk.games.dixit import entries, membership, standings
from dixitdesk.games.dixit.ballots import Ballots
from dixitdesk.games.dixit.options import CardId, Options
from dixitdesk.games.dixit.refusals import DixitCode
from dixitdesk.games.dixit.state import CommonState, Ending, Phase

# Each correction scores every turn again. Without a limit, a small file could take hours to open.
MOST_TURNS_RESCORED = 20_000


@dataclass(frozen=True)
class _Played:
    storyteller: PlayerId
    ballots: Ballots
    clue: str
    deciding: bool


_Event = _Played | entries.Join | entries.Leave


@dataclass(frozen=True, kw_only=True)
class RealState(CommonState):
    """The state of a game with real cards, of which the app knows only what the table reports."""

    founders: tuple[PlayerId, ...]
    events: tuple[_Event, ...] = ()
    pile_size: int = 0
    # Whether the last refill needs the discards.
    reshuffled: bool = False
    # The first turn after which an ending was met, even if the table then played on.
    first_end: tuple[int, Ending] | None = None
    # In a dispute: the game as it would be if the table stopped, and the phase to play on in.
    if_stopped: "RealState | None" = None
    interrupted: Phase = Phase.SCORED
    rescored: int = field(default=0, compare=False)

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


def start(options: Options, founders: tuple[PlayerId, ...], storyteller: PlayerId, phase: Phase) -> RealState:
    zeros = dict.fromkeys(founders, 0)
    return _dealt(
        RealState(
            options=options,
            phase=phase,
            founders=founders,
            players=founders,
            storyteller=storyteller,
            scores=zeros,
            times_told=zeros,
        )
    )


def apply(state: RealState, entry: Entry) -> RealState:
    match state.phase, entry:
        case Phase.DRAW_STORYTELLER, entries.StorytellerDrawn(player):
            return replace(state, storyteller=player, phase=Phase.VOTE)
        case Phase.VOTE | Phase.CLAIM | Phase.SCORED | Phase.OVER, entries.Correct(number, ballots):
            if (rescored := state.rescored + len(state.events)) > MOST_TURNS_RESCORED:
                raise IllegalMove(DixitCode.TOO_MANY_CORRECTIONS)
            return replace(_correct(state, number, ballots), rescored=rescored)
        case Phase.OVER, _:
            raise IllegalMove(Code.GAME_OVER)
        case Phase.VOTE, entries.Vote() as vote:
            return standings.with_vote(state, vote, owners=())
        case Phase.VOTE, entries.TakeBack(player):
            return standings.without_vote(state, player)
        case Phase.VOTE, entries.Reveal():
            if state.waiting_for:
                raise IllegalMove(Code.STILL_WAITING)
            return replace(state, phase=Phase.CLAIM)
        case Phase.VOTE | Phase.CLAIM, entries.Settle(ballots, clue):
            if len(clue) > entries.LONGEST_CLUE:
                raise IllegalMove(DixitCode.CLUE_TOO_LONG, longest=entries.LONGEST_CLUE)
            played = _happen(
                state, _Played(state.storyteller, ballots, clue, deciding=bool(state.contenders))
            )
            judged = standings.judged(played, pile_is_short=played.reshuffled)
            # Nobody draws after the last turn.
            return replace(judged, pile_size=state.pile_size) if judged.outcome else judged
        case Phase.VOTE | Phase.CLAIM, entries.Abandon():
            return replace(state, votes={}, trap=None, phase=Phase.VOTE)
        case Phase.SCORED, entries.NextTurn():
            return replace(
                state, storyteller=standings.seat_after(state, state.storyteller), phase=Phase.VOTE
            )
        case Phase.SCORED, entries.ShareWin() if state.contenders:
            return standings.won_by(state, state.contenders, Ending.AGREED)
        case _, entries.Join() as join if state.between_turns:
            return _happen(state, join)
        case _, entries.Leave() as leave if state.between_turns:
            return membership.after_leaving(_happen(state, leave), was_tied=bool(state.contenders))
        case Phase.VOTE | Phase.CLAIM | Phase.SCORED, (CallLastTurn() | CancelLastTurn()) as call:
            return standings.with_last_turn(state, call)
        case Phase.VOTE | Phase.CLAIM, EndNow():
            # Should a correction reopen the game, whoever was about to tell still does.
            before = standings.seat_after(state, state.storyteller, -1)
            return standings.stopped(replace(state, votes={}, trap=None, storyteller=before))
        case Phase.SCORED, EndNow():
            return standings.stopped(state)
        case Phase.DISPUTE, entries.StopThere() if state.if_stopped is not None:
            return replace(state.if_stopped, rescored=state.rescored)
        case Phase.DISPUTE, entries.PlayOn():
            return replace(state, phase=state.interrupted, if_stopped=None)
    raise IllegalMove(Code.WRONG_PHASE)


def _happen(state: RealState, event: _Event) -> RealState:
    """Scores, seats and the pile. It never ends the game."""
    state = replace(state, events=(*state.events, event))
    if isinstance(event, _Played):
        return _score(state, event)
    if isinstance(event, entries.Join):
        return _rehand(state, membership.joined(state, event))
    gone = membership.leavers(state, event.player)
    return _rehand(state, membership.without(state, gone, turn_is_played=state.phase is Phase.SCORED))


def _score(state: RealState, played: _Played) -> RealState:
    used = state.seating.table_size
    state = replace(state, storyteller=played.storyteller)
    state = standings.scored(state, played.ballots, places(used), played.clue, deciding=played.deciding)
    if state.first_end is None and (
        ending := standings.ending_met(state, pile_is_short=state.pile_size < used)
    ):
        state = replace(state, first_end=(len(state.history), ending))
    return _draw(state, used)


def _rehand(before: RealState, after: RealState) -> RealState:
    held = (before.hand_size if player in before.players else 0 for player in after.players)
    return _draw(after, sum(max(after.hand_size - cards, 0) for cards in held))


def _dealt(state: RealState) -> RealState:
    return replace(state, pile_size=state.options.deck_size - len(state.players) * state.hand_size)


def _draw(state: RealState, count: int) -> RealState:
    if state.pile_size < count:
        return replace(_dealt(state), reshuffled=True)
    return replace(state, pile_size=state.pile_size - count, reshuffled=False)


def _correct(state: RealState, number: int, ballots: Ballots) -> RealState:
    turns = [place for place, event in enumerate(state.events) if isinstance(event, _Played)]
    if not 1 <= number <= len(turns):
        raise IllegalMove(DixitCode.NO_SUCH_TURN, number=number)
    events = [
        replace(event, ballots=ballots)
        if isinstance(event, _Played) and place == turns[number - 1]
        else event
        for place, event in enumerate(state.events)
    ]
    corrected = _replayed(state, events)
    going_on = replace(
        corrected,
        phase=Phase.SCORED if state.outcome else state.phase,
        storyteller=state.storyteller,
        votes=state.votes,
        trap=state.trap,
        last_turn_called=state.last_turn_called,
    )
    if corrected.first_end == state.first_end:
        return _ended_anew(going_on, state) if state.outcome or state.contenders else going_on

    last_turn, ending = corrected.first_end or (len(turns), Ending.STOPPED)
    # Later turns are dropped, but whoever came or went since has still done so.
    kept = [event for place, event in enumerate(events) if place not in turns[last_turn:]]
    stopped = standings.ended(_replayed(state, kept), ending)
    return replace(going_on, phase=Phase.DISPUTE, interrupted=going_on.phase, if_stopped=stopped)


def _ended_anew(corrected: RealState, before: RealState) -> RealState:
    """The end is where it was, but the leaders may be others."""
    was = before.outcome.reason if before.outcome else None
    if was == Ending.STOPPED:
        ending = Ending.STOPPED
    elif corrected.first_end:
        _, ending = corrected.first_end
    else:
        # No turn met an ending and the table did not stop, so it came of someone leaving.
        ending = Ending.TELLS
    state = standings.ended(corrected, ending)
    for turn in reversed(list(takewhile(lambda turn: turn.deciding, reversed(state.history)))):
        state = standings.thinned_by(state, turn) if state.contenders else state
    if before.outcome and was == Ending.AGREED and state.contenders == before.outcome.winners:
        return standings.won_by(state, state.contenders, Ending.AGREED)
    return state


def _replayed(state: RealState, events: list[_Event]) -> RealState:
    return reduce(_happen, events, start(state.options, state.founders, state.founders[0], Phase.VOTE))
