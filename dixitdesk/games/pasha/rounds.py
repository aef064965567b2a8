"""The deal, and how a round begins and ends."""

from dataclasses import replace

from dixitdesk.engine.contract import Outcome, PlayerId
from dixitdesk.engine.early_end import STOPPED
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.engine.refusals import Code
from dixitdesk.games.pasha import sharing
from dixitdesk.games.pasha.components import HAND_SIZE, ROUNDS, Tile
from dixitdesk.games.pasha.entries import Dealt
from dixitdesk.games.pasha.state import Phase, PlayedRound, Purse, State, Throw


def deal(state: State, dealt: Dealt) -> State:
    box = state.options.components
    if dealt.starter not in state.players:
        raise IllegalMove(Code.UNKNOWN_PLAYER, player=dealt.starter)
    everyones_cards = {player: sorted(cards) for player, cards in dealt.cards.items()}
    if everyones_cards != dict.fromkeys(state.players, sorted(box.cards)) or sorted(dealt.tiles) != list(
        range(ROUNDS)
    ):
        raise IllegalMove(Code.BAD_SHUFFLE)
    tiles = tuple(box.tiles[place] for place in dealt.tiles)
    if [tile.group for tile in tiles] != sorted(tile.group for tile in tiles):
        raise IllegalMove(Code.BAD_SHUFFLE)
    empty_hands = dict.fromkeys(state.players, ())
    return begin(replace(state, hands=empty_hands, reserves=dealt.cards, tiles_to_come=tiles), dealt.starter)


def begin(state: State, starter: PlayerId) -> State:
    if not state.hands[starter]:
        hands = {player: cards[:HAND_SIZE] for player, cards in state.reserves.items()}
        reserves = {player: cards[HAND_SIZE:] for player, cards in state.reserves.items()}
        state = replace(state, hands=hands, reserves=reserves)
    seat = state.players.index(starter)
    passes = 2 if state.options.variants.two_markers else 1
    return next_turn(
        replace(
            state,
            queue=(state.players[seat:] + state.players[:seat]) * passes,
            tiles=state.tiles + state.tiles_to_come[:1],
            tiles_to_come=state.tiles_to_come[1:],
        )
    )


def next_turn(state: State) -> State:
    if not state.queue:
        return _share_out(state)
    return replace(state, throw=Throw(), phase=Phase.READY if state.queue[0] in state.stakes else Phase.LAY)


def stop(state: State) -> State:
    """Ends the game. The stakes and the spent cubes of a round under way go back."""
    if not state.history:
        raise IllegalMove(Code.NOTHING_SCORED)
    hands = {**state.hands, **{player: (*state.hands[player], card) for player, card in state.stakes.items()}}
    unplayed = replace(
        state, purses=state.settled_purses, hands=hands, queue=(), stakes={}, markers=(), throw=Throw()
    )
    return _over(unplayed, STOPPED)


def _share_out(state: State) -> State:
    ranked = sharing.strongest_first(state.markers, earlier_wins=state.options.variants.earlier_wins)
    finished = PlayedRound(
        number=len(state.history) + 1,
        markers=ranked,
        stakes=state.stakes,
        cards_taken=sharing.share_cards(sharing.ranking(ranked), state.stakes.values()),
        tiles=tuple((tile, sharing.best_in_column(ranked, tile.column)) for tile in state.tiles),
        scores_before=state.scores,
    )
    purses = {
        player: replace(purse, cards=purse.cards + finished.cards_taken[player])
        for player, purse in state.purses.items()
    }
    for tile, taker in finished.tiles:
        if taker is not None:
            purses[taker] = _with_tile(purses[taker], tile)
    state = replace(
        state,
        purses=purses,
        settled_purses=purses,
        tiles=tuple(tile for tile, taker in finished.tiles if taker is None),
        stakes={},
        markers=(),
        throw=Throw(),
        history=(*state.history, finished),
        phase=Phase.SCORED,
    )
    if finished.number == ROUNDS:
        return _over(state, "rounds")
    return _over(state, STOPPED) if state.last_round_called else state


def _over(state: State, reason: str) -> State:
    state = replace(state, phase=Phase.OVER)
    best = max(state.scores.values())
    winners = tuple(player for player, score in state.scores.items() if score == best)
    return replace(state, outcome=Outcome(winners, reason))


def _with_tile(purse: Purse, tile: Tile) -> Purse:
    purse = replace(purse, tiles=(*purse.tiles, tile), cubes=purse.cubes + tile.cubes)
    if not tile.discards_negatives:
        return purse
    negatives = tuple(card for card in purse.cards if card < 0)
    return replace(
        purse, cards=tuple(card for card in purse.cards if card > 0), discarded=purse.discarded + negatives
    )
