import pytest

from dixitdesk.games.dixit.entries import Reveal, Vote
from dixitdesk.games.dixit.scoring import Award, Reason, Verdict
from tests.games.dixit.playing import Game


@pytest.mark.parametrize(
    ("votes", "points", "verdict"),
    [
        ("B>A C>B D>B E>D", [3, 5, 0, 1, 0], Verdict.SOME_FOUND),
        ("B>A C>A D>A", [0, 2, 2, 2], Verdict.ALL_FOUND),
        ("B>C C>B D>B", [0, 4, 3, 2], Verdict.NONE_FOUND),
        ("B>A C>B", [3, 4, 0], Verdict.SOME_FOUND),
    ],
)
def test_worked_examples(votes, points, verdict):
    game = Game(len(points)).turn(votes)
    assert game.scores == points
    assert game.room.history[0].tally.verdict is verdict


@pytest.mark.parametrize(
    ("rules", "votes", "points"),
    [
        ("first-edition", "B>A C>B", [4, 5, 0]),
        ("first-edition", "B>A C>B D>B", [3, 5, 0, 0]),
        ("odyssey", "B>A C>B D>B E>B F>B", [3, 6, 0, 0, 0, 0]),
        ("odyssey", "B>A C>A,B D>B E>B,C F>B G>C,D", [3, 7, 5, 1, 0, 0, 0]),
        ("odyssey", "B>A,C", [0, 2, 4, 3, 3, 3, 3]),
        ("team", "E>A F>D", [4, 3, 0] * 2),
        ("team", "E>D F>D", [2, 2, 2] * 2),
        ("team", "", [0, 2, 2] * 2),
        ("team", "H>G I>G J>G K>G L>B", [3, 3, 2, 2, 2, 2] * 2),
    ],
)
def test_worked_examples_of_the_other_rule_sets(rules, votes, points):
    assert Game(len(points), rules=rules).turn(votes).scores == points


def test_the_worked_example_of_a_party():
    game = Game(12, rules="party").lay_out()
    for voter, number in zip(game.room.players, [3] * 6 + [1] * 3 + [7] * 2 + [9], strict=True):
        game.play(Vote(voter, (number,), 7 if voter == "A" else None))
    assert game.play(Reveal()).scores == [5] * 6 + [3] * 3 + [0] * 3


def test_a_finder_does_not_get_the_two_points_as_well_as_the_three():
    tally = Game(4).turn("B>A C>D D>C").room.history[0].tally
    assert [award for award in tally.awards if award.player == "B"] == [Award("B", Reason.FOUND, 3)]


def test_the_storyteller_earns_nothing_for_each_vote():
    assert Game(6).turn("F>B").scores == [3, 4, 3, 3, 3, 0]


def test_classic_does_not_cap_lured_votes():
    assert Game(7).turn("C>B D>B E>B F>B G>B").scores == [3, 8, 0, 0, 0, 0, 0]
