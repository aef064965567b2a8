"""The forecast of a round's prizes, against what the rules then hand out."""

from random import Random

import pytest

from dixitdesk.games.pasha.entries import Place
from dixitdesk.games.pasha.forecast import forecast, markers_with
from dixitdesk.games.pasha.squares import square_of
from tests.games.pasha.playing import Game


def test_a_card_has_no_taker_until_enough_markers_stand():
    game = Game([3], [7], [-1]).lay(3)
    assert forecast(game.room).cards == ((3, None),)
    game.turn(3, "66621").lay(7)
    assert forecast(game.room).cards == ((7, "A"), (3, None))
    assert forecast(game.room, square_of((2, 2, 2, 2, 5))).cards == ((7, "B"), (3, "A"))


@pytest.mark.parametrize("variants", [{}, {"earlier_wins": True}, {"two_markers": True}])
def test_the_last_forecast_of_a_round_comes_true(variants):
    game, dice = Game([], [], [], [], **variants), Random(1)
    while game.room.outcome is None:
        # Few faces, so that markers often stack.
        view = game.lay().roll(dice.choices("123", k=5)).room
        square = square_of(view.throw.dice)
        if not game.play(Place).room.queue:
            played, told = game.room.history[-1], forecast(view, square)
            taken = [(card, player) for player, cards in played.cards_taken.items() for card in cards]
            assert (sorted(told.cards), told.tiles) == (sorted(taken), played.tiles)
            assert markers_with(view, square) == played.markers
    assert len(game.room.history) == 9
