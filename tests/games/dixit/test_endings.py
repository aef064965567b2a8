import pytest

from dixitdesk.engine.contract import Outcome
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.games.dixit.duration import likely_minutes
from dixitdesk.games.dixit.entries import NextTurn, PileShuffled, ShareWin
from dixitdesk.games.dixit.options import Options, TieRule
from tests.games.dixit.playing import Game, bare_cards


def play_out(game):
    while game.match.outcome is None:
        game.turn()
    return game


@pytest.mark.parametrize(("players", "turns"), [(3, 13), (4, 16), (5, 11), (6, 9), (7, 7), (8, 5)])
def test_how_many_turns_84_cards_give(players, turns):
    game = play_out(Game(players, target=999))
    assert (len(game.room.history), game.match.outcome.reason) == (turns, "pile")


@pytest.mark.parametrize("target", [4, 5])
def test_the_game_stops_at_the_target_and_past_it(target):
    game = Game(target=target).turn("C>B D>B")
    assert game.match.outcome == Outcome(("B",), "target")
    with pytest.raises(IllegalMove, match="game-over"):
        game.play(NextTurn())


def test_one_short_of_the_target_goes_on():
    assert Game(target=6).turn("C>B D>B").match.outcome is None


def test_telling_n_times_turns_the_target_off_and_reshuffling_on():
    game = play_out(Game(5, cards=35, tells=2, target=1))
    assert [turn.storyteller for turn in game.room.history] == list("ABCDEABCDE")
    assert game.match.outcome.reason == "tells"


def test_a_reshuffle_takes_the_cards_just_played_and_none_from_a_hand():
    game = Game(4, cards=28, reshuffle=True).turn().lay_out()
    held = {card for player in "ABCD" for card in game.own(player).hand}
    game = Game(4, cards=28, reshuffle=True).turn().turn()
    shuffle = game.match.log[-1]
    assert isinstance(shuffle, PileShuffled)
    assert sorted(shuffle.cards) == sorted(game.room.history[0].cards + game.room.history[1].cards)
    assert not held & set(shuffle.cards)


def test_tied_leaders_share_the_win():
    assert Game(target=2).turn().match.outcome.winners == ("B", "C", "D")


def test_deciding_turns_thin_out_the_leaders_and_move_no_rabbit():
    game = Game(target=2, tie=TieRule.DECIDE).turn()
    assert (game.match.outcome, game.room.contenders) == (None, ("B", "C", "D"))
    game.turn()  # B tells, and everyone finds it.
    assert game.room.contenders == ("C", "D")
    game.turn("B>A D>A")  # A scores most, but is not in the running. C, who tells, beats D.
    assert game.match.outcome == Outcome(("C",), "decided")
    assert game.scores == [0, 2, 2, 2]


def test_a_deciding_turn_reshuffles_when_the_pile_ended_the_game():
    game = Game(4, cards=28, tie=TieRule.DECIDE).turn().turn()
    assert game.room.contenders == ("C", "D")
    assert [len(game.own(player).hand) for player in "ABCD"] == [6] * 4


def test_the_table_may_agree_to_share_but_only_a_tie():
    game = Game(target=2, tie=TieRule.DECIDE).turn().play(ShareWin())
    assert game.match.outcome == Outcome(("B", "C", "D"), "agreed")
    with pytest.raises(IllegalMove):
        Game().turn().play(ShareWin())


@pytest.mark.parametrize(
    ("players", "cards", "reshuffles"),
    [(3, 36, True), (5, 36, True), (5, 84, False), (6, 84, True), (4, 52, False), (4, 51, True)],
)
def test_reshuffling_comes_on_where_the_pile_would_not_let_everyone_tell_twice(players, cards, reshuffles):
    assert Options(cards=bare_cards(cards)).fitted(players).reshuffle is reshuffles


def test_a_likely_duration_counts_turns_and_players():
    cards = bare_cards(84)
    assert likely_minutes(Options(cards=cards, tells=2), 3) == 15
    assert likely_minutes(Options(cards=cards), 4) == 35
    assert likely_minutes(Options(cards=cards), 8) == 25
