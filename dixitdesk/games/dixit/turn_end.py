"""What follows the votes: points, the end of the game or a refill, and the next storyteller."""

from collections.abc import Callable
from dataclasses import replace

from dixitdesk.engine.contract import Outcome, PlayerId
from dixitdesk.games.dixit.options import TieRule
from dixitdesk.games.dixit.scoring import score_turn
from dixitdesk.games.dixit.state import Ending, Phase, State, Turn


def reveal(state: State) -> State:
    state = _score(state)
    if state.contenders:
        best = _leaders(state.contenders, state.history[-1].tally.points)
        return _end_or_decide(state, best, Ending.DECIDED)
    if ending := _ending(state):
        return _end_or_decide(state, _leaders(state.players, state.scores.__getitem__), ending)
    return refill(state)


def refill(state: State) -> State:
    """Draws every hand up to size, or asks for a shuffle first where the pile is too small."""
    if len(state.pile) < _cards_wanted(state):
        return replace(state, phase=Phase.SHUFFLE_PILE)
    size = state.rules.hand_size(len(state.players))
    hands, pile = {}, state.pile
    for player in state.players:
        missing = size - len(state.hands[player])
        hands[player], pile = state.hands[player] + pile[:missing], pile[missing:]
    return replace(state, hands=hands, pile=pile, phase=Phase.SCORED if state.history else Phase.TELL)


def next_turn(state: State) -> State:
    seat = (state.players.index(state.storyteller) + 1) % len(state.players)
    return replace(state, storyteller=state.players[seat], phase=Phase.TELL)


def share_win(state: State) -> State:
    return _end(state, state.contenders, Ending.AGREED)


def _score(state: State) -> State:
    tally = score_turn(state.rules, state.players, state.storyteller, state.owners, state.votes)
    deciding = bool(state.contenders)
    scores = {
        player: score + (0 if deciding else tally.points(player)) for player, score in state.scores.items()
    }
    turn = Turn(
        number=len(state.history) + 1,
        storyteller=state.storyteller,
        clue=state.clue,
        cards=state.table,
        owners=state.owners,
        votes={player: state.votes[player] for player in state.players if player in state.votes},
        tally=tally,
        deciding=deciding,
        scores_before=state.scores,
        scores_after=scores,
    )
    return replace(
        state,
        scores=scores,
        times_told={**state.times_told, state.storyteller: state.times_told[state.storyteller] + 1},
        history=(*state.history, turn),
        discards=state.discards + state.table,
        played={},
        clue="",
        table=(),
        votes={},
    )


def _ending(state: State) -> Ending | None:
    options = state.options
    if options.tells is not None:
        return Ending.TELLS if min(state.times_told.values()) >= options.tells else None
    if max(state.scores.values()) >= options.target:
        return Ending.TARGET
    if not options.reshuffles and len(state.pile) < _cards_wanted(state):
        return Ending.PILE
    return None


def _end_or_decide(state: State, leaders: tuple[PlayerId, ...], ending: Ending) -> State:
    if len(leaders) > 1 and state.options.tie is TieRule.DECIDE:
        return refill(replace(state, contenders=leaders))
    return _end(state, leaders, ending)


def _end(state: State, winners: tuple[PlayerId, ...], ending: Ending) -> State:
    return replace(state, phase=Phase.OVER, contenders=(), outcome=Outcome(winners, ending))


def _leaders(players: tuple[PlayerId, ...], points: Callable[[PlayerId], int]) -> tuple[PlayerId, ...]:
    most = max(map(points, players))
    return tuple(player for player in players if points(player) == most)


def _cards_wanted(state: State) -> int:
    size = state.rules.hand_size(len(state.players))
    return sum(size - len(hand) for hand in state.hands.values())
