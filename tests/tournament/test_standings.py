from fractions import Fraction
from random import Random

import pytest

from dixitdesk.bots.players import any_legal_move
from dixitdesk.bots.simulation import play_out
from dixitdesk.decks.deck import built_in_deck
from dixitdesk.language import language_of
from dixitdesk.session.tournament_games import game_for
from dixitdesk.storage.data_files import data_file
from dixitdesk.tournament import changes, explanations, printouts, wording
from dixitdesk.tournament.plan import Plan
from dixitdesk.tournament.totals import CheckedValue, score_warning
from tests.tournament.days import Day

ENGLISH = language_of("en")


def order(day):
    return [(explanations.place_label(each), int(each.player[1:])) for each in day.ranked]


def note(day, player):
    index = [each.player for each in day.ranked].index(player)
    return explanations.tie_note(ENGLISH, day.ranked, index, day.state.names)


def test_placement_points_are_averaged_over_tied_places_and_a_missed_round_earns_nothing():
    day = Day(8)
    day.play({1: 20, 2: 15, 3: 15, 4: 15, 5: 9, 6: 3, 7: 3})
    points = {each.player: each.points for each in day.ranked}
    third = Fraction(100, 3)
    assert [points[f"e{n}"] for n in range(1, 9)] == [100, *[2 * third] * 3, third, third / 4, third / 4, 0]
    assert explanations.round_by_round(ENGLISH, day.state, day.standing("e8")) == [
        "Round 1 · missed, 0 points"
    ]
    assert explanations.round_by_round(language_of("fr"), day.state, day.standing("e2"))[0].endswith("66,7")


def test_wins_come_before_the_margin():
    day = Day(3)
    day.play({1: 10, 2: 9, 3: 0})
    day.play({3: 10, 2: 9, 1: 1})
    assert order(day) == [("1", 1), ("2", 3), ("3", 2)]
    assert note(day, "e1") == "Ahead of Player 3 on margin: −2 to −3"
    assert note(day, "e3") == "Ahead of Player 2 on wins: 1 to 0"


def test_coming_last_is_better_than_not_coming():
    day = Day(4)
    day.play({2: 9, 3: 5, 4: 0})
    assert (order(day)[2:], note(day, "e4")) == ([("3", 4), ("4", 1)], "")


def test_a_shared_win_is_split():
    day = Day(3)
    day.play({1: 9, 2: 9, 3: 0})
    assert [each.wins for each in day.ranked] == [Fraction(1, 2), Fraction(1, 2), 0]


def test_opponents_part_players_who_are_otherwise_level():
    day = Day(6, tables=2)
    day.play({1: 3, 2: 2, 3: 1}, {4: 3, 5: 2, 6: 1})
    assert order(day) == [("1=", 1), ("1=", 4), ("3=", 2), ("3=", 5), ("5=", 3), ("5=", 6)]
    assert note(day, "e1") == "A true tie: equal on every count"
    day.play({5: 3, 6: 2, 2: 1})
    # Player 4 beat 5 and 6, who now average 75 and 25; player 1 beat 2 and 3, who average 25 and 0.
    assert (day.standing("e4").opponents, day.standing("e1").opponents) == (50, Fraction(25, 2))
    assert note(day, "e4") == "Ahead of Player 1 by stronger opponents: 50 to 12.5"


def test_thirds_that_add_up_are_a_tie_on_points():
    day = Day(4)
    day.play({3: 9, 4: 8, 1: 7, 2: 0})
    day.play({2: 9, 1: 8, 3: 7, 4: 0})
    assert day.standing("e1").points == day.standing("e2").points == 100


def test_the_final_orders_its_own_players_only():
    day = Day(6, tables=2, rounds=1, final=3, alongside=True)
    day.play({1: 30, 2: 20, 3: 10}, {4: 25, 5: 20, 6: 15})
    day.play({1: 5, 4: 9, 2: 9}, {5: 30, 3: 2, 6: 1}, final=1)
    assert day.state.is_over
    # Player 5 has the most points of all, but was not in the final.
    assert order(day) == [("1", 4), ("2", 2), ("3", 1), ("4", 5), ("5", 3), ("6", 6)]
    assert [each.points for each in day.ranked] == [100, 50, 100, 150, 50, 0]
    assert note(day, "e4") == "Ahead of Player 2 on points: 100 to 50"
    sheet = printouts.standings(ENGLISH, day.state, day.ranked)
    assert sheet.columns == ("Score in the final", "Wins", "Margin", "Opponents", "Round 1", "Round 2")
    assert [row.figures[:1] + row.figures[-2:] for row in sheet.rows[2:4]] == [
        (5, 100, None),
        (None, 50, 100),
    ]
    places = [each.place for each in printouts.certificates(day.state, day.ranked, "", everyone=True)]
    assert places == [1, 2, 3, None, None, None]


@pytest.mark.parametrize(
    ("value", "shown"), [(Fraction(200, 3), "66,7"), (100, "100"), (Fraction(-1, 100), "0"), (-2, "−2")]
)
def test_figures(value, shown):
    assert wording.number(language_of("nl"), value) == shown


@pytest.mark.parametrize(
    ("plan", "scores", "short", "found"),
    [
        ({}, [14, 12, 9, 15, 11, 13], False, None),
        ({}, [14, 122, 9, 15, 11, 13], False, (CheckedValue.ONE_SCORE, 1)),
        ({}, [14, 41, 9, 15, 11, 13], True, (CheckedValue.ONE_SCORE, 1)),
        ({}, [8, 7, 9, 6, 8, 5], False, (CheckedValue.TOTAL, None)),
        ({}, [8, 7, 9, 6, 8, 0], True, None),
        ({}, [20, 21, 19, 22, 18, 20], False, (CheckedValue.TOTAL, None)),
        ({"tells": None}, [24, 20, 18, 22], False, (CheckedValue.BEST_SCORE, 0)),
        ({"tells": None}, [24, 20, 18, 22], True, None),
        ({"tells": None}, [31, 2, 18, 22], False, (CheckedValue.ONE_SCORE, 1)),
        ({"game": "pasha"}, [30, 25, 4], False, None),
        ({"game": "pasha"}, [30, 2, 4], False, (CheckedValue.TOTAL, None)),
    ],
)
def test_an_unlikely_total_is_flagged(plan, scores, short, found):
    likely = Plan(tables=1, rounds=1, **plan).game_rules.likely_scores(len(scores), data_file)
    flagged = score_warning(likely, scores, short=short)
    assert (flagged and (flagged.figure, flagged.seat)) == found


@pytest.mark.parametrize(
    ("players", "plan"),
    [
        (3, {"rules": "first-edition", "tells": 2}),
        (4, {"tells": 2}),
        (8, {}),
        (6, {"rules": "odyssey"}),
        (11, {"rules": "odyssey"}),
        (5, {"tells": None}),
        (2, {"game": "pasha"}),
        (5, {"game": "pasha"}),
    ],
)
def test_games_that_the_engine_plays_are_seldom_flagged(players, plan):
    day, random = Day(players, **plan), Random(1)
    likely = day.state.plan.game_rules.likely_scores(players, data_file)
    day.make(changes.Seat((day.state.active,)))
    present, warnings = day.state.present_round, []
    for _ in range(20):
        game = game_for(day.state, present, present.table(1), tuple(built_in_deck().cards), random)
        match = play_out(game.match, dict.fromkeys(game.people, any_legal_move), random)
        warnings.append(score_warning(likely, list(match.scores.values()), short=False))
    assert CheckedValue.TOTAL not in [each.figure for each in warnings if each]
    assert warnings.count(None) >= 18
