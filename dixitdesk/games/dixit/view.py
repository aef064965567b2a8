"""Builds a seat's view or the public one. Each field is copied in by name: nothing is hidden by removal."""

from collections.abc import Mapping
from dataclasses import dataclass

from dixitdesk.engine.contract import Outcome, PlayerId, Viewer
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.engine.refusals import Code
from dixitdesk.games.dixit.ballots import Ballots
from dixitdesk.games.dixit.options import CardId
from dixitdesk.games.dixit.real_cards import RealState, places
from dixitdesk.games.dixit.seating import Seating
from dixitdesk.games.dixit.standings import last_turn_number
from dixitdesk.games.dixit.state import Phase, State, Turn

_AFTER_A_TURN = (Phase.SCORED, Phase.DISPUTE, Phase.OVER)


@dataclass(frozen=True)
class Secrets:
    player: PlayerId
    vote: tuple[int, ...]
    hand: tuple[CardId, ...] = ()
    played: tuple[CardId, ...] = ()
    # The cards on the table that this player may not vote for: their own, or their team's.
    barred: tuple[int, ...] = ()


@dataclass(frozen=True)
class RealTable:
    reshuffled: bool
    # The votes, once they are out. They have no owners yet.
    ballots: Ballots | None
    # In a dispute, the turn after which the game would stop.
    would_stop_after: int | None


@dataclass(frozen=True)
class View:
    """The part of a Dixit game's state that one player, or everyone, may see."""

    seating: Seating
    phase: Phase
    between_turns: bool
    clue: str
    waiting_for: tuple[PlayerId, ...]
    # Who has made a choice that they can still take back.
    chosen: tuple[PlayerId, ...]
    departing: tuple[PlayerId, ...]
    cards_played: int
    table: tuple[CardId, ...]
    pile_size: int
    scores: Mapping[PlayerId, int]
    target: int | None
    last_turn_number: int | None
    last_turn_called: bool
    history: tuple[Turn, ...]
    contenders: tuple[PlayerId, ...]
    outcome: Outcome | None
    # None where the app deals the cards.
    real: RealTable | None
    # None in the public view.
    own: Secrets | None

    @property
    def players(self) -> tuple[PlayerId, ...]:
        return self.seating.players

    @property
    def storyteller(self) -> PlayerId:
        return self.seating.storyteller

    @property
    def revealed(self) -> Turn | None:
        """The turn that has just been played, until the next begins."""
        return self.history[-1] if self.history and self.phase in _AFTER_A_TURN else None

    @property
    def turn_number(self) -> int:
        return len(self.history) + (self.revealed is None)


def build_view(state: State | RealState, viewer: Viewer) -> View:
    if viewer not in (None, *state.scores):
        raise IllegalMove(Code.UNKNOWN_PLAYER, player=viewer)
    dealt = state if isinstance(state, State) else None
    return View(
        seating=state.seating,
        phase=state.phase,
        between_turns=state.between_turns,
        clue=dealt.clue if dealt else "",
        waiting_for=state.waiting_for,
        chosen=state.chosen,
        departing=dealt.departing if dealt else (),
        cards_played=len(dealt.played_cards) if dealt else 0,
        table=dealt.table if dealt else places(state.seating.table_size),
        pile_size=len(state.pile) if isinstance(state, State) else state.pile_size,
        scores={player: state.scores[player] for player in state.players},
        target=state.options.winning_score,
        last_turn_number=last_turn_number(state, this_turn_is_played=state.phase in _AFTER_A_TURN),
        last_turn_called=state.last_turn_called,
        history=state.history,
        contenders=state.contenders,
        outcome=state.outcome,
        real=_real_table(state) if isinstance(state, RealState) else None,
        own=None if viewer is None else _secrets(state, viewer),
    )


def _real_table(state: RealState) -> RealTable:
    votes = {player: state.votes[player] for player in state.players if player in state.votes}
    return RealTable(
        reshuffled=state.reshuffled,
        ballots=Ballots((), votes, state.trap) if state.phase is Phase.CLAIM else None,
        would_stop_after=len(state.if_stopped.history) if state.if_stopped else None,
    )


def _secrets(state: State | RealState, player: PlayerId) -> Secrets:
    vote = state.votes.get(player, ())
    # At a party, the clue comes before anyone sees their hand.
    if isinstance(state, RealState) or (state.rules.party and state.between_turns):
        return Secrets(player, vote)
    barred = (
        state.seating.barred(player, state.owners) if state.seating.may_vote(player, state.played) else ()
    )
    return Secrets(player, vote, state.hands.get(player, ()), state.played.get(player, ()), barred)
