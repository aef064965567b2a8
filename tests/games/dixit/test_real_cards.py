import pytest

from dixitdesk.engine.errors import IllegalMove
from dixitdesk.games.dixit.ballots import Ballots
from dixitdesk.games.dixit.entries import (
    Correct,
    Join,
    Leave,
    NextTurn,
    PlayOn,
    Reveal,
    Settle,
    ShareWin,
    StopThere,
    Vote,
)
from dixitdesk.games.dixit.options import TieRule
from dixitdesk.games.dixit.state import Phase
from tests.games.dixit.playing import Game

ALL_FIND, B_WINS_BIG = "", "C>B D>B"


def ballots(game, votes, storyteller=None, **more):
    players, storyteller = "ABCD", storyteller or game.room.storyteller
    chosen = dict(vote.split(">") for vote in votes.split())
    numbers = {
        voter: (players.index(chosen.get(voter, storyteller)) + 1,)
        for voter in players
        if voter != storyteller
    }
    return Ballots(tuple(players), numbers, **more)


def play(game, *turns):
    for votes in turns:
        if game.room.phase is Phase.SCORED:
            game.play(NextTurn())
        game.play(Settle(ballots(game, votes)))
    return game


def real(real_cards=84, **options):
    return Game(cards=0, real_cards=real_cards, **options)


def test_the_pile_is_counted_down_to_the_same_end_as_with_the_apps_cards():
    game = play(real(target=999), *[ALL_FIND] * 15)
    assert (game.room.pile_size, game.match.outcome) == (0, None)
    assert (play(game, ALL_FIND).match.outcome.reason, game.room.pile_size) == ("pile", 0)


def test_the_table_is_told_when_to_reshuffle():
    game = play(real(28, reshuffle=True), ALL_FIND)
    assert not game.room.real.reshuffled
    assert (play(game, ALL_FIND).room.real.reshuffled, game.room.pile_size) == (True, 4)


def test_secret_votes_come_out_only_at_the_reveal():
    game = real().play(*(Vote(voter, (2,)) for voter in "BCD"))
    assert game.room.real.ballots is None
    assert game.play(Reveal()).room.real.ballots.votes == dict.fromkeys("BCD", (2,))


def test_a_vote_for_ones_own_card_is_refused_or_earns_nobody_anything():
    game = real()
    with pytest.raises(IllegalMove, match="own-card"):
        game.play(Settle(ballots(game, "B>B")))
    # B has not found it, so not everyone has.
    assert game.play(Settle(ballots(game, "B>B", void_own_votes=True))).scores == [3, 0, 3, 3]


def test_scores_follow_a_correction_even_a_newcomers_and_the_turn_under_way_goes_on():
    game = play(real(), ALL_FIND, ALL_FIND).play(Join(("N",), "D"), NextTurn(), Vote("A", (1,)))
    assert game.scores == [2, 2, 4, 4, 2]
    game.play(Correct(1, ballots(game, "B>C C>D D>C", "A")))
    assert game.scores == [2, 2, 6, 5, 2]
    game.play(Correct(1, ballots(game, "B>A C>A D>B", "A")))
    assert game.scores == [5, 4, 5, 2, 2]
    assert (game.room.phase, game.room.storyteller, game.room.chosen) == (Phase.VOTE, "C", ("A",))


def ended_earlier():
    game = play(real(target=5), ALL_FIND, ALL_FIND)
    return game.play(Correct(1, ballots(game, B_WINS_BIG, "A")))


def test_a_correction_that_brings_the_end_forward_lets_the_table_stop_there():
    game = ended_earlier()
    assert (game.room.phase, game.room.real.would_stop_after) == (Phase.DISPUTE, 1)
    assert (game.play(StopThere()).scores, game.match.outcome.winners) == ([3, 5, 0, 0], ("B",))


def test_or_play_on_for_at_least_one_more_turn():
    game = ended_earlier().play(PlayOn())
    assert (game.scores, game.match.outcome) == ([5, 5, 2, 2], None)
    assert play(game, ALL_FIND).match.outcome.winners == ("A", "B")


@pytest.mark.parametrize(("choice", "winners"), [(StopThere(), ("B", "C", "D")), (PlayOn(), None)])
def test_a_correction_that_undoes_the_end(choice, winners):
    game = play(real(target=5), B_WINS_BIG)
    outcome = game.play(Correct(1, ballots(game, ALL_FIND, "A")), choice).match.outcome
    assert (outcome and outcome.winners) == winners


def test_a_correction_that_keeps_the_end_only_changes_the_winner():
    game = play(real(target=5), B_WINS_BIG)
    assert game.play(Correct(1, ballots(game, "B>C D>C", "A"))).match.outcome.winners == ("C",)


A_AND_D_TIE = "B>C C>B"


def test_stopping_earlier_brings_back_nobody_who_left_and_unseats_no_newcomer():
    game = play(real(target=5), ALL_FIND).play(Leave("B"), Join(("N",), "D"))
    game.play(Correct(1, ballots(game, B_WINS_BIG, "A")), StopThere())
    assert (game.room.players, game.match.outcome.winners) == (tuple("ACDN"), ("A",))


def test_after_playing_on_a_later_correction_can_move_the_end_again():
    game = play(real(target=5), B_WINS_BIG)
    game.play(Correct(1, ballots(game, ALL_FIND, "A")), PlayOn(), Correct(1, ballots(game, B_WINS_BIG, "A")))
    assert game.play(StopThere()).match.outcome.winners == ("B",)


def test_a_deciding_turn_moves_no_rabbit_when_a_correction_undoes_its_tie():
    game = play(real(target=3, tie=TieRule.DECIDE), A_AND_D_TIE, "C>A D>A")
    game.play(Correct(1, ballots(game, B_WINS_BIG, "A")))
    assert (game.scores, game.match.outcome.winners) == ([3, 5, 0, 0], ("B",))


def test_an_agreement_to_share_holds_only_for_those_who_made_it():
    game = play(real(target=3, tie=TieRule.DECIDE), A_AND_D_TIE).play(ShareWin())
    assert game.play(Correct(1, ballots(game, A_AND_D_TIE, "A"))).match.outcome.winners == ("A", "D")
    game.play(Correct(1, ballots(game, "B>D D>B", "A")))
    assert (game.match.outcome, game.room.contenders) == (None, ("A", "C"))
