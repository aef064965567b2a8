"""Pasha's part in the property test of all games."""

from collections import Counter
from dataclasses import replace

from dixitdesk.games.pasha.entries import UndoNudge
from dixitdesk.games.pasha.game import PASHA
from dixitdesk.games.pasha.options import Options, Variants
from tests.games.pasha.playing import BOX

GAME = PASHA


def tables():
    for players in range(2, 6):
        yield str(players), players, Options(components=BOX)
    for variant in Variants.__struct_fields__:
        yield variant, 3, Options(components=BOX, variants=Variants(**{variant: True}))
    everything = Variants(**dict.fromkeys(Variants.__struct_fields__, True))
    yield "everything", 2, Options(components=BOX, variants=everything, real_dice=("p1",))


def detours(state, random):
    return [UndoNudge(state.queue[0], die) for die, _ in state.throw.nudges]


def check_pieces(state):
    purses = state.purses.values()
    piles = (*state.hands.values(), *state.reserves.values(), state.stakes.values())
    won = (purse.cards + purse.discarded for purse in purses)
    assert sorted(card for pile in (*piles, *won) for card in pile) == sorted(BOX.cards * len(purses))
    tiles = [*state.tiles, *state.tiles_to_come, *(tile for purse in purses for tile in purse.tiles)]
    assert Counter(tiles) == Counter(BOX.tiles)
    for purse in purses:
        assert 0 <= purse.cubes == BOX.cubes + sum(tile.cubes for tile in purse.tiles) - purse.cubes_spent


def secrets_from(state, viewer):
    """Every card's value is public: only where it lies is secret, which `with_other_secrets` covers."""
    return ()


def with_other_secrets(state, viewer, random):
    hands, reserves = {}, {}
    for player, hand in state.hands.items():
        known = hand if player == viewer else ()
        unknown = [*state.reserves[player], *(() if player == viewer else hand)]
        cards = (*known, *random.sample(unknown, len(unknown)))
        hands[player], reserves[player] = cards[: len(hand)], cards[len(hand) :]
    return replace(state, hands=hands, reserves=reserves, tiles_to_come=state.tiles_to_come[::-1])
