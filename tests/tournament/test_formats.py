"""Semi-finals, several finals, mixed games, house points, adjustments, other rankings, and Swiss."""

import json
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from dixitdesk.engine.errors import Refusal
from dixitdesk.language import language_of
from dixitdesk.storage.tournaments.tournament_file import export_tournament, read_tournament
from dixitdesk.storage.tournaments.tournament_store import TournamentStore
from dixitdesk.tournament import changes, explanations, proposals, rankings, rematches, wording
from dixitdesk.tournament.draw import remedies, tied_at_the_cut
from dixitdesk.tournament.house_rules import place_points_from
from dixitdesk.tournament.plan import Format
from tests.support.swiss_days import swiss_days
from tests.tournament.days import Day

SAMPLES = Path(__file__).parents[1] / "samples"
ENGLISH = language_of("en")


def numbers(players):
    return [int(player[1:]) for player in players]


def order(day):
    return numbers(each.player for each in day.ranked)


def refusal_of(day, change):
    with pytest.raises(Refusal) as raised:
        day.make(change)
    return raised.value.code


def ranked_by_entry(players, **plan):
    """After one round that ranks everyone in the order of entry."""
    day = Day(players, rounds=1, rules="odyssey", **plan)
    day.play({number: 100 - number for number in range(1, players + 1)})
    return day


def test_semi_finals_are_dealt_to_and_fro_and_send_their_best_to_the_finals():
    day = ranked_by_entry(10, tables=2, final=4, semis=2, finals=2)
    day.draw()
    assert [numbers(table) for table in day.tables] == [[1, 4, 5, 8], [2, 3, 6, 7]]
    assert not day.state.waiting()
    points = {each.player: each.points for each in day.ranked}
    day.make(changes.Score(2, 1, {"e1": 5, "e4": 9, "e5": 9, "e8": 20}))
    day.make(changes.Score(2, 2, {"e2": 20, "e3": 1, "e6": 12, "e7": 11}))
    day.draw()
    assert [numbers(table) for table in day.tables] == [[2, 8, 4, 6], [5, 7, 1, 3]]
    day.make(changes.Score(3, 2, {"e5": 30, "e7": 31, "e1": 32, "e3": 33}))
    day.draw(again=True)
    day.make(changes.Score(3, 1, {"e2": 1, "e8": 7, "e4": 7, "e6": 9}))
    assert day.state.is_over
    assert order(day) == [6, 8, 4, 2, 3, 1, 7, 5, 9, 10]
    assert {each.player: each.points for each in day.ranked} == points
    assert (
        explanations.tie_note(ENGLISH, day.ranked, 1, day.state.names)
        == "Ahead of Player 4 by the semi-finals"
    )
    assert [
        line.split(" · ")[0] for line in explanations.round_by_round(ENGLISH, day.state, day.ranked[4])
    ] == [
        "Round 1",
        "Semi-final",
        "Final B",
    ]


def test_seated_semi_finals_hold_the_plan_and_follow_a_correction():
    day = ranked_by_entry(12, tables=3, final=4, semis=2, alongside=True)
    day.draw()
    assert sorted(numbers(day.tables[2])) == [9, 10, 11, 12]
    for other in ({"semis": 0}, {"rounds": 2}):
        assert refusal_of(day, changes.Replan(day.state.plan.changed(**other))) == "semis-are-seated"
    day.make(changes.Adjust("e12", 200, "Late slip"))
    assert day.state.present_round.outdated
    day.draw(again=True)
    assert day.tables[0][0] == "e12"


def test_too_few_for_the_semi_finals_go_straight_to_the_final():
    day = ranked_by_entry(5, tables=2, final=3, semis=2)
    with pytest.raises(Refusal):
        day.draw()
    [other] = remedies(day.state)
    assert wording.remedy(ENGLISH, day.state.plan, other, 2) == "Go straight to the final"


def test_a_lot_between_two_finals_is_announced():
    day = Day(6, rounds=1, final=3, finals=2)
    day.play({1: 9, 2: 8, 3: 5, 4: 5, 5: 2, 6: 1})
    day.draw()
    assert tied_at_the_cut(day.state) == ["e3", "e4"]


@pytest.mark.parametrize(
    "seat", [{}, {"final": 1}, {"semis": (1, 1)}, {"semis": (1, 3)}, {"semis": (1,), "lower_finals": (2,)}]
)
def test_a_seating_of_the_wrong_stage_is_refused(seat):
    day = ranked_by_entry(6, tables=2, final=3, semis=2)
    assert refusal_of(day, changes.Seat((("e1", "e2", "e3"), ("e4", "e5", "e6")), **seat)) == "bad-seating"


def test_each_round_plays_its_own_game_at_tables_that_fit_it():
    day = Day(12, tables=2, rounds=3, final=6)
    plan = proposals.with_game(proposals.with_game(day.state.plan, 2, "pasha", 12), 4, "pasha", 12)
    assert refusal_of(day, changes.Replan(plan)) == "final-size"
    day.make(changes.Replan(proposals.mended(plan)))
    while not day.state.is_over:
        day.draw()
        day.score()
    played = [(each.plan.game, [*map(len, each.seating)]) for each in day.state.rounds]
    assert played == [("dixit", [6, 6]), ("pasha", [4, 4, 4]), ("dixit", [6, 6]), ("pasha", [5])]
    assert refusal_of(day, changes.Replan(day.state.plan.with_round(2, None))) == "game-is-settled"


@pytest.mark.parametrize("seed", range(12))
def test_house_scoring_against_an_independent_count(seed):
    random, day = Random(seed), Day(11, tables=3, rounds=4)
    house = sorted(random.sample(range(1, 30), random.randint(1, 5)), reverse=True) if seed % 3 else []
    results = {number: [] for number in range(1, 12)}
    for _ in range(4):
        missing, *here = random.sample(range(1, 12), 11)
        tables = [{n: random.randint(0, 4) for n in each} for each in (here[:3], here[3:6], here[6:])]
        day.play(*tables)
        results[missing].append(0)
        for table in tables:
            scale = (
                [*house, 0, 0, 0]
                if house
                else [Fraction(100 * n, len(table) - 1) for n in range(len(table))][::-1]
            )
            for player, score in table.items():
                shares = [p for p, s in zip(scale, sorted(table.values())[::-1], strict=False) if s == score]
                results[player].append(Fraction(sum(shares), len(shares)))
    day.make(changes.HouseScoring(tuple(house), drop_worst=seed % 2 == 1))
    for change in (changes.Adjust("e1", -7, "Late"), changes.Adjust("e2", 3, "Fair play")):
        day.make(change)
    day.make(changes.WithdrawAdjustment("e2", 3, "Fair play"))
    counted = {n: sum(sorted(each)[seed % 2 :]) - 7 * (n == 1) for n, each in results.items()}
    assert (
        [each.points for each in day.ranked]
        == [counted[n] for n in order(day)]
        == sorted(counted.values())[::-1]
    )


def test_an_only_round_is_not_dropped():
    day = ranked_by_entry(3)
    day.make(changes.HouseScoring(drop_worst=True))
    assert [each.points for each in day.ranked] == [100, 50, 0]


@pytest.mark.parametrize("text", ["10 6 3", "10, 6, 3", "10-6-3", " 10 - 6 - 3 ", "10;6/3"])
def test_points_as_people_type_them(text):
    assert place_points_from(text) == (10, 6, 3)


@pytest.mark.parametrize("text", ["1 2 3", "0", "3 1.5", "3 1 -1", "ten", "1000", "1 " * 13])
def test_points_that_make_no_sense_are_refused(text):
    with pytest.raises(Refusal) as raised:
        Day(3).make(changes.HouseScoring(place_points_from(text)))
    assert raised.value.code == "place-points"


def test_an_adjustment_needs_points_and_a_reason():
    assert refusal_of(Day(3), changes.Adjust("e1", 5, " ")) == "needs-a-reason"
    assert refusal_of(Day(3), changes.Adjust("e1", 0, "Late")) == "adjustment-range"


def test_rankings_by_category_and_club():
    day = ranked_by_entry(6)
    for player, group, category in zip(
        day.state.players.values(),
        ["Gent", "Liège", "LIEGE", "Liège", "Liège", "Gent"],
        "  jJ j",
        strict=True,
    ):
        day.make(changes.Edit(replace(player, group=group, category=category)))
    [juniors] = rankings.by_category(day.state, day.ranked).values()
    assert [(each.place, each.player) for each in juniors] == [(1, "e3"), (2, "e4"), (3, "e6")]
    clubs = [(each.name, each.points) for each in rankings.by_club(day.state, day.ranked)]
    assert clubs == [("Liège", 80 + 60 + 40), ("Gent", 100 + 0)]


def test_someone_who_never_came_has_no_seat_and_no_place():
    day = Day(5)
    day.make(changes.CheckIn(("e4", "e5"), here=False))
    day.make(changes.CheckIn(("e4",), here=True))
    day.draw()
    day.score()
    assert sorted(numbers(day.tables[0])) == order(day) == [1, 2, 3, 4]
    assert refusal_of(day, changes.CheckIn(("e1",), here=False)) == "has-come"


def test_swiss_puts_the_standings_first_and_still_saves_repeats():
    for ours, strict in swiss_days(16, 4, range(6)).values():
        assert ours.mean_rank <= 1.5 * strict.mean_rank
        assert ours.repeats <= 0.75 * strict.repeats


def test_the_accessible_table_takes_its_players_own_score_group():
    day = Day(12, rules="odyssey", tables=3, format=Format.SWISS)
    day.play({number: 100 - number for number in range(1, 13)})
    day.make(changes.Edit(replace(day.state.players["e12"], pinned=1)))
    day.draw()
    assert [sorted(numbers(table)) for table in day.tables] == [[9, 10, 11, 12], [1, 2, 3, 4], [5, 6, 7, 8]]


def test_the_repeats_that_remain_are_named():
    day = Day(6, tables=2)
    day.play({1: 1, 2: 1, 3: 1}, {4: 1, 5: 1, 6: 1})
    day.play({1: 1, 2: 1, 4: 1}, {3: 1, 5: 1, 6: 1})
    first, second = day.state.rounds
    assert not rematches.counts(day.state, first)
    assert rematches.counts(day.state, second) == {1: 1, 2: 1}
    assert (
        rematches.at_table(ENGLISH, day.state, second, second.table(2)) == "Met before: Player 5 and Player 6"
    )


@pytest.mark.parametrize(
    "change",
    [
        lambda state: changes.CheckIn(("e1",), here=False),
        lambda state: changes.Edit(replace(state.players["e1"], category="Juniors")),
        lambda state: changes.Replan(state.plan.changed(final=3, finals=2)),
        lambda state: changes.Replan(proposals.with_game(state.plan, 2, "pasha", 6)),
        lambda state: changes.HouseScoring(drop_worst=True),
        lambda state: changes.Adjust("e1", 1, "Cake"),
    ],
)
def test_only_what_is_new_makes_a_tournament_version_2(change, tmp_path):
    day, file, store = Day(6), tmp_path / "day", TournamentStore(tmp_path / "store")
    stored = store.add(day.journal)
    export_tournament(day.journal, file)
    assert json.loads(file.read_bytes())["version"] == 1
    assert "finals" not in file.read_text()
    day.make(change(day.state))
    store.append(stored, day.journal)
    export_tournament(day.journal, file)
    assert json.loads(file.read_bytes())["version"] == 2
    assert read_tournament(file).state == store.load(stored).state == day.state
