"""Deals and discards until every hand has its size."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.engine.refusals import Code
from dixitdesk.games.dixit.options import CardId
from dixitdesk.games.dixit.state import Phase, State


def deal(state: State) -> State:
    """Goes on in the state's own phase, after any cut or shuffle that it must ask for first."""
    if state.phase is Phase.OVER:
        return state
    return _draw_up(replace(state, after_dealing=state.phase))


def reseat(state: State) -> State:
    """A leaver's hand is discarded, and a newcomer's is empty."""
    left = tuple(card for player, hand in state.hands.items() if player not in state.players for card in hand)
    hands = {player: state.hands.get(player, ()) for player in state.players}
    return replace(state, hands=hands, discards=state.discards + left)


def after_shuffle(state: State, cards: tuple[CardId, ...]) -> State:
    check_same_cards(cards, state.discards)
    return _draw_up(replace(state, pile=state.pile + cards, discards=()))


def after_cut(state: State, cut: Mapping[PlayerId, tuple[CardId, ...]]) -> State:
    hands = {
        player: tuple(card for card in hand if card not in cut.get(player, ()))
        for player, hand in state.hands.items()
    }
    discarded = tuple(
        card for player, hand in state.hands.items() for card in hand if card not in hands[player]
    )
    check_same_cards((card for cards in cut.values() for card in cards), discarded)
    if any(len(hands[player]) != min(len(hand), state.hand_size) for player, hand in state.hands.items()):
        raise IllegalMove(Code.BAD_SHUFFLE)
    return _draw_up(replace(state, hands=hands, discards=state.discards + discarded))


def pile_is_short(state: State) -> bool:
    return len(state.pile) < sum(max(state.hand_size - len(hand), 0) for hand in state.hands.values())


def check_same_cards(first: Iterable[CardId], second: Iterable[CardId]) -> None:
    if sorted(first) != sorted(second):
        raise IllegalMove(Code.BAD_SHUFFLE)


def _draw_up(state: State) -> State:
    if any(len(hand) > state.hand_size for hand in state.hands.values()):
        return replace(state, phase=Phase.CUT_HANDS)
    if pile_is_short(state):
        return replace(state, phase=Phase.SHUFFLE_PILE)
    hands, pile = {}, state.pile
    for player in state.players:
        missing = state.hand_size - len(state.hands[player])
        hands[player], pile = state.hands[player] + pile[:missing], pile[missing:]
    return replace(state, hands=hands, pile=pile, phase=state.after_dealing)
