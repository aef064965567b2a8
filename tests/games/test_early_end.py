"""Ending early, where the property test of every game does not say what must happen."""

from random import Random

import pytest

from dixitdesk.bots.players import any_legal_move
from dixitdesk.engine.early_end import CallLastTurn, CancelLastTurn, EndNow
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.games.dixit.ballots import Ballots
from dixitdesk.games.dixit.entries import Correct, Leave, NextTurn, PlayOn, Settle
from dixitdesk.games.dixit.options import TieRule
from dixitdesk.games.dixit.state import Ending, Phase
from dixitdesk.session.tournament_games import game_for, reported
from dixitdesk.storage.saved_game import SavedGame
from dixitdesk.tournament.changes import Seat
from tests.games.dixit.playing import Game
from tests.support.drivers import NAMES
from tests.tournament.days import Day

OWNERS = ("A", "B", "C", "D")
ONLY_B_FINDS = Ballots(OWNERS, {"B": (1,), "C": (2,), "D": (2,)})
ONLY_C_FINDS = Ballots(OWNERS, {"B": (3,), "C": (1,), "D": (3,)})
ALL_FIND = Ballots(OWNERS, dict.fromkeys("BCD", (1,)))


def test_a_last_turn_that_ends_in_a_tie_has_no_deciding_turn():
    outcome = Game(target=2, tie=TieRule.DECIDE).play(CallLastTurn()).turn().room.outcome
    assert outcome.winners == ("B", "C", "D")


def test_a_last_turn_that_reaches_the_target_says_so():
    assert Game(target=5).play(CallLastTurn()).turn("C>B D>B").room.outcome.reason == Ending.TARGET


def test_those_still_in_a_deciding_turn_share_the_win():
    game = Game(target=2, tie=TieRule.DECIDE).turn().turn()
    assert game.tell().play(EndNow()).room.outcome.winners == ("C", "D")


def test_someone_who_has_walked_off_cannot_win():
    game = Game().turn("C>B D>B").lay_out().play(Leave("B"), EndNow())
    assert (game.room.outcome.winners, game.room.table, game.scores) == (("A",), (), [3, 5, 0, 0])


@pytest.mark.parametrize("moves", [[CancelLastTurn()], [CallLastTurn()] * 2, [EndNow()]])
def test_what_changes_nothing_or_has_no_winner_is_refused(moves):
    with pytest.raises(IllegalMove):
        Game().play(*moves)


def test_a_correction_keeps_the_call_and_names_a_stopped_games_new_winner():
    game = Game(cards=0, real_cards=84).play(Settle(ONLY_B_FINDS), CallLastTurn(), Correct(1, ALL_FIND))
    assert game.room.last_turn_called
    game.play(NextTurn(), EndNow(), Correct(1, ONLY_C_FINDS))
    assert (game.room.phase, game.room.outcome.winners) == (Phase.OVER, ("C",))


def test_a_stopped_game_that_a_correction_reopens_skips_no_storyteller():
    game = Game(cards=0, real_cards=84, target=5).play(Settle(ALL_FIND), NextTurn(), EndNow())
    assert game.play(Correct(1, ONLY_B_FINDS), PlayOn(), NextTurn()).room.storyteller == "B"


@pytest.mark.parametrize("game", ["dixit", "pasha"])
def test_a_tournaments_table_that_ends_early_hands_in_a_short_game(game):
    day, random = Day(NAMES[:6], game=game, tables=2), Random(1)
    day.make(Seat((("e3", "e4", "e6"), ("e5", "e2", "e1"))))
    played = day.state.present_round
    saved = game_for(day.state, played, played.table(1), None, random)
    match = saved.match.play(CallLastTurn(), random)
    while match.outcome is None:
        match = match.play(any_legal_move(match.game, match.view(match.awaited[0]), random), random)
    result = reported(day.state, played, played.table(1), SavedGame(match, saved.people))
    assert (result.short, result.scores) == (True, match.scores)
