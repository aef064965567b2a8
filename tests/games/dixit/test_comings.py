import pytest

from dixitdesk.engine.errors import Refusal
from dixitdesk.games.dixit.entries import Abandon, Join, Leave, NextTurn, Reveal, Vote
from dixitdesk.games.dixit.options import TieRule
from tests.games.dixit.playing import Game


def hand_sizes(game):
    return [len(game.own(player).hand) for player in game.room.players]


def test_a_newcomer_starts_level_with_the_last_rabbit_and_hands_are_cut_and_drawn_up():
    game = Game(3, cards=28, reshuffle=True).turn("B>C C>B").turn()
    before = set(game.own("B").hand)
    game.play(Join(("N",), after="B"))
    assert (game.room.players, game.room.scores["N"], hand_sizes(game)) == (("A", "B", "N", "C"), 2, [6] * 4)
    assert set(game.own("B").hand) < before
    assert hand_sizes(game.play(Leave("A"))) == [7] * 3


def test_the_turn_passes_on_rightly_when_the_storyteller_leaves():
    assert Game().play(Leave("A")).room.storyteller == "B"
    assert Game().turn().play(Leave("A"), NextTurn()).room.storyteller == "B"


def test_a_leaver_cannot_win_even_when_the_game_ends_in_the_turn_they_walk_out_of():
    game = Game(5, target=3).lay_out().play(Leave("B"))
    game.play(
        Vote("B", (game.number_of("A"),)), *(Vote(voter, (game.number_of("B"),)) for voter in "CDE"), Reveal()
    )
    assert (game.match.scores["B"], game.match.outcome.winners, game.room.players) == (
        6,
        ("A",),
        tuple("ACDE"),
    )


def test_told_n_times_counts_only_those_seated_from_the_start():
    game = Game(4, tells=1).turn().play(Join(("N",), after="D"), Join(("M",), after="A"))
    assert game.room.last_turn_number == 5
    game.turn().turn().turn()
    assert game.match.outcome is None
    assert game.play(Leave("D")).match.outcome.reason == "tells"


@pytest.mark.parametrize(
    ("arguments", "move", "code"),
    [
        ({"players": 3}, Leave("A"), "player-count"),
        ({"players": 8}, Join(("N",), "A"), "player-count"),
        ({"cards": 34}, Join(("N",), "A"), "deck-too-small"),
        ({}, Join(("B",), "A"), "same-player-twice"),
        ({"players": 6, "rules": "team"}, Join(("N",), "A"), "in-pairs"),
        ({"players": 6, "rules": "team"}, Leave("A"), "player-count"),
    ],
)
def test_a_change_that_breaks_the_game_is_refused_with_its_reason(arguments, move, code):
    with pytest.raises(Refusal, match=code):
        Game(**arguments).play(move)


def test_teams_come_and_go_in_pairs_and_stay_opposite():
    game = Game(6, rules="team").play(Join(("N", "M"), after="F"))
    assert game.room.seating.sides == (("A", "D"), ("B", "E"), ("C", "F"), ("M", "N"))
    assert game.play(Leave("E")).room.seating.sides == (("A", "D"), ("C", "F"), ("M", "N"))


def test_an_abandoned_turn_scores_nothing_and_discards_only_cards_that_were_seen():
    game = Game(5)
    hand = set(game.own("C").hand)
    assert set(game.tell().give("C").play(Abandon()).own("C").hand) == hand
    seen = game.lay_out().room.table
    game.play(Leave("A"), Abandon())
    assert (game.room.history, game.room.storyteller, hand_sizes(game)) == ((), "B", [6] * 4)
    assert not set(seen) & set(game.own("C").hand)


def test_the_last_tied_leader_wins_when_the_others_leave():
    game = Game(5, target=3, tie=TieRule.DECIDE).turn("C>D D>E E>C")
    assert game.room.contenders == ("A", "B")
    assert game.play(Leave("A")).match.outcome.winners == ("B",)
