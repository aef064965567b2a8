import pytest

from dixitdesk.bots.pasha import expert, simple
from dixitdesk.games.pasha.entries import Nudge, Place, Roll
from dixitdesk.games.pasha.game import PASHA
from tests.games.pasha.playing import Game


def decision(bot, game, random):
    return bot(PASHA, game.match.view(game.room.player), random)


def last_roll(faces, *, rival, stakes):
    game = Game([stakes[0]], [stakes[1]]).turn(stakes[0], rival).lay(stakes[1])
    return game.roll(faces).roll(faces).roll(faces)


def test_easy_keeps_its_most_frequent_face_and_never_spends_a_cube(random):
    assert decision(simple.easy, Game([3], [3]).lay(3).roll("25215"), random) == Roll("A", (0, 2, 3))
    assert decision(simple.easy, last_roll("66651", rival="22223", stakes=(7, -1)), random) == Place("B")


@pytest.mark.parametrize("bot", [simple.normal, expert.expert])
def test_a_cube_is_spent_for_a_prize_and_kept_when_there_is_none(bot, random):
    assert decision(bot, last_roll("66652", rival="22223", stakes=(7, -1)), random) == Nudge("B", 3, 1)
    assert decision(bot, last_roll("66652", rival="22223", stakes=(3, 3)), random) == Place("B")


@pytest.mark.parametrize("rules", ["classic", "two-markers,cube-buys-roll,cubes-wrap,earlier-wins"])
def test_the_levels_are_in_order(cli, rules):
    [result] = cli(
        "simulate",
        "pasha",
        "--players",
        3,
        "--games",
        21,
        "--seed",
        1,
        "--rules",
        rules,
        "--bots",
        "easy,normal,expert",
    )
    assert result["wins"] == sorted(result["wins"])
