from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from dixitdesk.engine.errors import Refusal
from dixitdesk.language import language_of
from dixitdesk.refusals import explain
from dixitdesk.tournament.seating import rotations, schedule
from dixitdesk.tournament.seating.constructions import constructed
from dixitdesk.tournament.seating.fitting import check_fit, table_sizes, tables_for, workable_tables
from dixitdesk.tournament.seating.request import SeatingRequest
from dixitdesk.tournament.seating.rings import fields
from dixitdesk.tournament.seating.schedule import repeats, seat
from dixitdesk.tournament.seating.worker import Job
from dixitdesk.tournament.wording import describe_tables


def people(count):
    return tuple(f"p{number}" for number in range(count))


def request(players, size, rounds=1, **more):
    return SeatingRequest(players=people(players), tables=tables_for(players, size), rounds=rounds, **more)


def meetings(rounds):
    return Counter(
        frozenset(pair) for tables in rounds for table in tables for pair in combinations(table, 2)
    )


def met_again(rounds):
    return sum(times - 1 for times in meetings(rounds).values())


def clubmates_met(rounds, groups):
    return sum(times for (a, b), times in meetings(rounds).items() if groups.get(a, a) == groups.get(b, b))


def short_tables(rounds, players):
    short = Counter(
        player
        for tables in rounds
        for table in tables
        if len(table) < max(map(len, tables))
        for player in table
    )
    return [short[player] for player in players]


def first_seats(rounds, players):
    firsts = Counter(table[0] for tables in rounds for table in tables)
    return [firsts[player] for player in players]


def seated(asked):
    rounds = seat(asked)
    assert len(rounds) == asked.rounds
    for tables in rounds:
        assert len(tables) == asked.tables
        assert sorted(player for table in tables for player in table) == sorted(asked.players)
        assert max(map(len, tables)) - min(map(len, tables)) <= 1
        assert all(player in tables[table] for player, table in asked.pinned.items())
    assert repeats(rounds) == met_again(rounds)
    return rounds


TARGETS = [(16, 4, 5), (20, 4, 5), (25, 5, 6), (36, 6, 3), (24, 4, 7), (32, 4, 9)]
NEIGHBOURS = [
    *[(28, 4, 9), (15, 3, 7), (21, 3, 10), (27, 3, 13), (49, 7, 8), (64, 8, 9), (30, 5, 5), (30, 5, 6)],
    *[(40, 4, 13), (18, 3, 8), (23, 4, 7), (31, 4, 9), (18, 4, 5), (12, 2, 11), (9, 2, 9), (200, 6, 6)],
]


@pytest.mark.parametrize(("players", "size", "rounds"), TARGETS + NEIGHBOURS)
@pytest.mark.parametrize("seed", [0, 1])
def test_nobody_meets_twice(players, size, rounds, seed):
    assert met_again(seated(request(players, size, rounds, seed=seed))) == 0


@pytest.mark.parametrize(
    ("players", "size", "rounds", "least"), [(24, 6, 4, 24), (16, 4, 6, 24), (5, 5, 3, 20)]
)
def test_unavoidable_repeats_are_the_fewest_possible(players, size, rounds, least):
    # Six at a table come from four earlier ones; or everyone has met before the last rounds.
    assert met_again(seated(request(players, size, rounds))) == least


def test_23_players_at_three_tables():
    rounds = seated(request(23, 8, 4))
    assert [tuple(map(len, tables)) for tables in rounds] == [(8, 8, 7)] * 4
    # 308 meetings among 253 pairs repeat at least 55 times, and about 120 times by chance.
    assert met_again(rounds) <= 75
    assert max(short_tables(rounds, people(23))) == 2


def test_a_seed_has_one_answer():
    asked = request(14, 5, 3, groups={"p1": "a", "p2": "a"}, pinned={"p3": 0}, seed=5)
    assert seat(asked) == seat(asked) != seat(replace(asked, seed=6))


@pytest.mark.parametrize("case", range(150))
def test_any_day_is_seated_evenly(case, monkeypatch):
    monkeypatch.setattr(schedule, "_MOST_WORK", 100_000)
    monkeypatch.setattr(rotations, "_STEPS", 50_000)
    random = Random(case)
    players, played = people(random.randint(1, 40)), ()
    for _ in range(random.randint(1, 3)):
        tables = tables_for(len(players), random.randint(2, 12))
        is_swiss = random.random() < 0.3
        pinned = random.sample(players, random.randint(0, min(3, len(players) // tables)))
        asked = SeatingRequest(
            players=players,
            tables=tables,
            rounds=1 if is_swiss else random.randint(1, 6),
            seed=case,
            played=played,
            planned=played[-2:],
            groups={player: random.choice("abcde") for player in players if random.random() < case % 3 / 4},
            pinned={player: random.randrange(tables) for player in pinned},
            points={player: random.randint(0, 5) for player in players} if is_swiss else None,
        )
        rounds = seated(asked)
        if not played:
            firsts = first_seats(rounds, players)
            assert max(firsts) - min(firsts) <= 1 or pinned
        played += rounds
        stayed = [player for player in players if random.random() < 0.9]
        players = (*stayed, *(f"late{len(played)}-{number}" for number in range(random.randint(1, 2))))


@pytest.mark.parametrize("size", [4, 8, 9, 16, 25, 27])
def test_finite_fields(size):
    field = fields(size)
    assert all(sorted(field.multiply(a, b) for b in range(size)) == list(range(size)) for a in range(1, size))
    for a, b, c in product(range(size), range(size), (2, 3)):
        assert field.multiply(c, field.add(a, b)) == field.add(field.multiply(c, a), field.multiply(c, b))


def test_no_construction_repeats_a_pair():
    for size, tables in combinations(range(2, 19), 2):
        rounds = constructed(tables, size, 50)
        assert len(rounds) >= 2
        assert met_again(rounds) == 0, (tables, size)


@pytest.mark.parametrize(
    ("players", "size", "rounds", "club"), [(16, 4, 4, 4), (24, 4, 7, 3), (30, 5, 3, 6), (200, 6, 6, 20)]
)
def test_clubs_stay_apart_at_no_cost(players, size, rounds, club):
    groups = {player: f"club {number // club}" for number, player in enumerate(people(players))}
    found = seated(request(players, size, rounds, groups=groups))
    assert (met_again(found), clubmates_met(found, groups)) == (0, 0)


def test_families_stay_apart_where_repeats_cannot_be_avoided():
    groups = {player: f"family {number // 3}" for number, player in enumerate(people(18))}
    assert clubmates_met(seated(request(18, 6, 4, groups=groups)), groups) == 0


def test_a_club_is_the_same_however_typed_and_never_costs_a_perfect_schedule():
    groups = {"p0": "Liège", "p1": " LIEGE."}
    assert all(
        frozenset(groups) not in meetings(seat(request(4, 2, groups=groups, seed=seed))) for seed in range(20)
    )
    assert met_again(seated(request(16, 4, 5, groups=groups))) == 0


def test_pins_cost_only_the_meetings_of_the_pinned():
    assert met_again(seated(request(25, 5, 6, pinned={"p7": 2}))) == 0
    assert met_again(seated(request(36, 4, 4, pinned={"p1": 0, "p2": 0, "p3": 8}))) == 3


@pytest.mark.parametrize(("players", "size", "rounds"), [(37, 4, 4), (200, 6, 6), (19, 4, 4)])
def test_short_tables_and_first_seats_go_round(players, size, rounds):
    found = seated(request(players, size, rounds))
    for counts in (short_tables(found, people(players)), first_seats(found, people(players))):
        assert max(counts) - min(counts) <= 1


def test_the_rounds_left_avoid_those_played():
    plan = seat(request(24, 4, 4))
    present = (*people(24)[2:], "late")
    rest = seated(SeatingRequest(players=present, tables=6, rounds=2, played=plan[:2]))
    assert met_again(plan[:2] + rest) == 0
    third = seated(SeatingRequest(players=present, tables=6, played=plan[:2]))
    assert max(first_seats(plan[:2] + third, present)) == 1


def test_a_perfect_plan_survives_a_drop_out():
    plan = seat(request(28, 4, 9))
    rest = seated(SeatingRequest(players=people(27), tables=7, rounds=8, played=plan[:1], planned=plan[1:]))
    assert met_again(plan[:1] + rest) == 0


def test_a_swiss_round_follows_the_standings():
    points = {player: number for number, player in enumerate(people(12))}
    (tables,) = seated(request(12, 4, points=points))
    assert [sorted(points[player] for player in table) for table in tables] == [
        [8, 9, 10, 11],
        [4, 5, 6, 7],
        [0, 1, 2, 3],
    ]


@pytest.mark.parametrize(("players", "size", "most_repeats"), [(32, 4, 14), (61, 5, 14), (23, 8, 115)])
def test_a_swiss_day(players, size, most_repeats):
    points, played = dict.fromkeys(people(players), 0), ()
    for number in range(4):
        (tables,) = seated(request(players, size, played=played, points=points, seed=number))
        means = [sum(map(points.get, table)) / len(table) for table in tables]
        if number:
            assert means[0] > sum(points.values()) / players > means[-1]
        for table in tables:
            # The lower number always wins.
            for place, player in enumerate(sorted(table, key=people(players).index)):
                points[player] += 100 * (len(table) - 1 - place) / (len(table) - 1)
        played += (tables,)
    assert met_again(played) <= most_repeats
    assert max(short_tables(played, points)) <= 2
    assert max(first_seats(played, points)) <= 1 + (size < 6)


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        (
            request(
                7, 4, pinned={player: number // 4 for number, player in enumerate(people(5))} | {"p4": 0}
            ),
            "too-many-pinned",
        ),
        (request(8, 4, rounds=0), "option-range"),
        (request(8, 4, rounds=2, points={}), "option-range"),
        (SeatingRequest(players=people(3), tables=4), "too-many-tables"),
        (SeatingRequest(players=people(3), tables=0), "too-few-tables"),
        (SeatingRequest(players=people(31), tables=1), "too-few-tables"),
        (SeatingRequest(players=("a", "a"), tables=1), "same-player-twice"),
    ],
)
def test_refusals(asked, code):
    with pytest.raises(Refusal) as refused:
        seat(asked)
    assert refused.value.code == code
    assert explain(refused.value, language_of("fr"))


def test_workable_tables_are_just_those_that_fit():
    for players, (fewest, most) in product(range(1, 60), [(2, 5), (3, 8), (3, 12), (5, 6)]):
        sizes = {tables: table_sizes(players, tables) for tables in range(1, players + 1)}
        fitting = [tables for tables, each in sizes.items() if fewest <= min(each) <= max(each) <= most]
        assert list(workable_tables(players, fewest, most)) == fitting
        assert all(sum(each) == players for each in sizes.values())


@pytest.mark.parametrize(
    ("facts", "advice"),
    [
        ((23, 2, 3, 8), "use 3 to 7 tables"),
        ((5, 2, 3, 8), "number of tables to 1"),
        ((2, 1, 3, 8), "at least 3 players"),
        ((7, 1, 5, 6), "with 6 or 10 players"),
    ],
)
def test_a_misfit_says_what_would_work(facts, advice):
    with pytest.raises(Refusal) as refused:
        check_fit(*facts)
    assert advice in explain(refused.value, language_of("en"))


@pytest.mark.parametrize(
    ("players", "tables", "code", "words"),
    [
        (23, 3, "en", "3 tables of 8, 8 and 7"),
        (6, 1, "en", "1 table of 6"),
        (24, 4, "fr", "4 tables de 6"),
        (35, 6, "nl", "5 tafels van 6 en 1 tafel van 5"),
    ],
)
def test_tables_in_words(players, tables, code, words):
    assert describe_tables(table_sizes(players, tables), language_of(code)) == words


def test_a_worker_gives_the_same_answer_or_refusal():
    asked = request(22, 4, 3, groups={"p1": "a", "p2": "a"}, pinned={"p9": 1}, seed=3)
    job = Job(asked)
    assert job.result(60) == job.result() == seat(asked)
    with pytest.raises(Refusal, match="too-many-tables"):
        Job(replace(asked, tables=99)).result(60)


def test_a_worker_can_be_cancelled_and_its_death_is_reported():
    job = Job(request(2000, 30, 50))
    assert job.result() is None
    job.cancel()
    job.cancel()
    assert job.result(None) is None
    assert not job._process.is_alive()

    job = Job(request(2000, 30, 50))
    job._process.kill()
    with pytest.raises(Refusal, match="seating-failed"):
        job.result(60)
