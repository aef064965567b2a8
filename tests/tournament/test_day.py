"""Planning, seating, and all that goes wrong on the day."""

from random import Random

import pytest

from dixitdesk.engine.errors import Refusal
from dixitdesk.language import LANGUAGE_NAMES, language_of
from dixitdesk.refusals import explain
from dixitdesk.tournament import changes, wording
from dixitdesk.tournament.draw import draw, final_has_free_seat, remedies, tied_at_the_cut
from dixitdesk.tournament.history import ChangeDescriber
from dixitdesk.tournament.journal import Journal
from dixitdesk.tournament.plan import Format
from dixitdesk.tournament.proposals import minutes_to_go, possible_tables, proposals
from dixitdesk.tournament.roster.entrants import Entrant
from dixitdesk.tournament.seating.fitting import check_fit
from dixitdesk.tournament.seating.schedule import repeats
from tests.tournament.days import Day

ENGLISH = language_of("en")


def refusal_of(action, *arguments, **named):
    with pytest.raises(Refusal) as raised:
        action(*arguments, **named)
    return raised.value.code


def test_23_players_with_three_boxes():
    best = proposals("dixit", 23, 3, 210)[0]
    assert wording.tables_line(ENGLISH, best, 23) == "3 tables of 8, 8 and 7"
    assert (best.rules, best.tells, best.rounds, best.final, best.minutes) == ("odyssey", 1, 5, 6, 25)
    assert minutes_to_go(best) == 200


@pytest.mark.parametrize("game", ["dixit", "pasha"])
def test_every_proposal_can_be_seated_and_one_is_made_whenever_the_tables_suffice(game):
    for players in [*range(3, 50), 200, 2000]:
        for tables in (1, 2, 3, 7, 40, 1000):
            found = proposals(game, players, tables, 180)
            assert bool(found) == (tables >= possible_tables(game, players)[0]), (players, tables)
            for plan in found:
                plan.check()
                check_fit(players, plan.tables, plan.seats[0], plan.seats[-1])
                assert plan.tables <= tables
                assert minutes_to_go(plan) <= 180


@pytest.mark.parametrize("rules", ["party", "team"])
def test_party_and_team_are_not_for_tournaments(rules):
    assert refusal_of(Day, 8, rules=rules) == "not-for-tournaments"


def test_fixed_rounds_are_worked_out_together():
    day = Day(16, tables=4, rounds=5)
    day.draw()
    for _ in range(4):
        day.score()
        assert draw(day.state, 2).request is None
        day.draw()
    assert repeats(each.seating for each in day.state.rounds) == 0
    assert refusal_of(day.draw) == "no-round-left"


def test_a_drop_out_does_not_spoil_a_plan_without_repeats():
    day = Day(25, tables=5, rounds=6)
    day.draw()
    day.make(changes.Drop("e7"))
    for _ in range(5):
        day.draw()
    assert repeats(each.seating for each in day.state.rounds) == 0
    assert [day.state.round(number).table_of("e7") is None for number in (1, 2, 6)] == [False, True, True]


@pytest.mark.parametrize(("tables", "rounds"), [(2, 5), (4, 2)])
def test_the_plan_may_change_after_the_rounds_were_worked_out(tables, rounds):
    day = Day(12, tables=3, rounds=3)
    day.draw()
    day.make(changes.Replan(day.state.plan.changed(tables=tables, rounds=rounds)))
    while not day.state.all_seated:
        day.draw()
        assert list(map(len, day.tables)) == [12 // tables] * tables


def test_swiss_seats_the_winners_together():
    day = Day(9, tables=3, format=Format.SWISS)
    day.play({1: 9, 2: 5, 3: 1}, {4: 9, 5: 5, 6: 1}, {7: 9, 8: 5, 9: 1})
    day.draw()
    assert sorted(map(sorted, day.tables)) == [["e1", "e4", "e7"], ["e2", "e5", "e8"], ["e3", "e6", "e9"]]
    assert not day.state.present_round.outdated
    day.make(changes.Score(1, 1, {"e1": 1, "e2": 5, "e3": 9}))
    assert day.state.present_round.outdated


def test_a_late_entry_sits_down_at_the_smallest_table_and_is_in_the_next_draw():
    day = Day(7, tables=2)
    day.draw()
    small = day.state.free_table()
    assert len(small.players) == 3
    day.enter("Late", table=small.number)
    assert day.tables[small.number - 1] == (*small.players, "e8")
    day.enter("Later")
    assert day.state.waiting() == ["e9"]
    day.score()
    day.draw()
    assert sorted(map(len, day.tables)) == [4, 5]


def test_a_drop_out_plays_the_round_out_keeps_the_points_and_may_come_back():
    day = Day(8, tables=2)
    day.draw()
    day.make(changes.Drop("e1"))
    day.score()
    day.draw()
    assert (day.state.present_round.table_of("e1"), day.standing("e1").points) == (None, 100)
    day.make(changes.ComeBack("e1", day.state.free_table().number))
    day.score()
    assert day.standing("e1").points == 200


def test_a_no_show_leaves_too_few_and_only_the_unplayed_tables_are_seated_again():
    day = Day(9, tables=3)
    day.draw()
    day.score(2)
    played, absent = day.state.present_round.table(2), day.tables[0][0]
    day.make(changes.NoShow(absent, 1))
    assert refusal_of(day.score, 1) == "player-count"
    day.draw(again=True)
    assert day.state.present_round.table(2) == played
    assert (list(map(len, day.tables)), day.state.out) == ([5, 3], {absent})


def test_a_no_show_who_was_given_a_score_is_taken_off_it_later():
    day = Day(4)
    day.play({1: 9, 2: 5, 3: 3, 4: 0})
    day.draw()
    day.make(changes.NoShow("e4", 1))
    assert ([each.points for each in day.ranked], day.state.out) == ([100, 50, 0, 0], set())


def test_after_drop_outs_it_says_what_would_work():
    day = Day(9, tables=3)
    day.make(changes.Drop("e9"))
    with pytest.raises(Refusal) as raised:
        day.draw()
    assert "2" in explain(raised.value, ENGLISH)
    assert [wording.remedy(ENGLISH, day.state.plan, each, 1) for each in remedies(day.state)] == [
        "Use 2 tables"
    ]


def test_too_many_for_the_rules_or_too_few_beside_the_final():
    crowded = Day(18, tables=2)
    assert [(plan.tables, plan.rules) for plan in remedies(crowded.state)] == [(3, "classic"), (2, "odyssey")]
    day = Day(8, tables=2, rounds=1, final=6, alongside=True)
    day.draw()
    day.score()
    assert refusal_of(day.draw) == "too-few-to-seat"
    assert [(plan.final, plan.alongside) for plan in remedies(day.state)] == [(6, False)]


def test_a_round_seated_too_early_is_taken_back_unless_it_has_results():
    day = Day(8, tables=2)
    day.draw()
    day.score(1)
    before = day.state.rounds
    day.draw()
    day.make(changes.Unseat())
    assert day.state.rounds == before
    assert refusal_of(day.make, changes.Unseat()) == "round-has-results"


def test_swapping_keeps_the_seats_and_spares_results():
    day = Day(6, tables=2)
    day.make(changes.Seat((("e1", "e2", "e3"), ("e4", "e5", "e6"))))
    day.make(changes.Swap("e1", "e5"))
    day.make(changes.Swap("e2", "e3"))
    assert day.tables == [("e5", "e3", "e2"), ("e4", "e1", "e6")]
    day.score(2)
    assert refusal_of(day.make, changes.Swap("e2", "e1")) == "table-has-result"
    assert refusal_of(day.make, changes.MovePlayer("e2", 2)) == "table-has-result"


def test_the_final_skips_who_has_left_respects_pins_and_owns_up_to_lots():
    names = [*"ABCDEFGH", Entrant("I", accessible=True)]
    day = Day(names, tables=3, rounds=1, final=3, alongside=True)
    day.play({1: 9, 2: 5, 9: 1}, {4: 9, 5: 5, 6: 1}, {7: 9, 8: 4, 3: 2})
    day.make(changes.Drop("e7"))
    day.draw()
    final = day.state.present_round.final
    assert (final.number, set(final.players[:2]), "e9" in day.tables[0]) == (2, {"e1", "e4"}, True)
    assert (final.players[2] in ("e2", "e5"), tied_at_the_cut(day.state)) == (True, ["e2", "e5"])


def test_the_next_in_the_standings_replaces_an_absent_finalist():
    day = Day(5, rounds=1, final=3)
    day.play({1: 9, 2: 8, 3: 7, 4: 6, 5: 5})
    day.draw()
    day.make(changes.NoShow("e2", 2))
    assert final_has_free_seat(day.state)
    day.draw(again=True)
    assert (day.tables, final_has_free_seat(day.state)) == ([("e1", "e3", "e4")], False)


def test_the_clock_counts_from_its_start_and_undo_leaves_it_alone():
    day = Day(4, minutes=20)
    day.draw()
    day.make(changes.Drop("e1"))
    day.make(changes.StartClock())
    day.wait(5)
    day.make(changes.Undo())
    assert (day.state.out, day.state.clock.as_text(day.now)) == (set(), "15:00")
    day.make(changes.PauseClock())
    day.wait(60)
    day.make(changes.StartClock())
    day.wait(14.5)
    clock = Journal.replay(day.journal.log).state.clock
    assert (clock.as_text(day.now), clock.is_up(day.now)) == ("0:30", False)
    day.wait(1)
    assert (clock.as_text(day.now), clock.is_up(day.now)) == ("0:00", True)


@pytest.mark.parametrize("seed", range(12))
def test_any_day_undoes_redoes_replays_and_has_words(seed):
    random = Random(seed)
    day = Day(11, tables=3, rounds=2, final=4, alongside=seed % 2 == 0, format=list(Format)[seed % 4 // 2])
    for _ in range(80):
        before, length = day.state, len(day.journal.events)
        try:
            _mishap(day, random)
        except Refusal as refusal:
            assert (day.state, bool(explain(refusal, ENGLISH))) == (before, True)
            continue
        after = day.state
        assert len(day.journal.events) == length + 1
        day.make(changes.Undo())
        assert day.state == before
        day.make(changes.Redo())
        assert day.state == after
        for played in after.rounds:
            seated = [player for table in played.tables for player in table.players]
            assert len(seated) == len(set(seated))
        games = [table for each in after.rounds for table in each.tables if table.scores and not table.final]
        assert sum(each.points for each in day.ranked) == sum(50 * len(table.players) for table in games)
    assert Journal.replay(day.journal.log) == day.journal
    for code in LANGUAGE_NAMES:
        describer = ChangeDescriber(language_of(code), day.journal)
        assert not [
            words for words in map(describer.sentence, day.journal.events) if "{" in words or not words
        ]


def _mishap(day, random):
    one, other = random.sample(list(day.state.players), 2)
    number, table = random.randint(1, 3), random.randint(1, 3)

    def score():
        players = day.state.round(number).table(table).players
        day.make(changes.Score(number, table, {player: random.randint(0, 5) for player in players}))

    simple = [
        changes.Remove(one),
        changes.Drop(one),
        changes.NoShow(one, number),
        changes.ComeBack(random.choice([*sorted(day.state.out), one]), random.choice([None, table])),
        changes.Swap(one, other),
        changes.MovePlayer(one, table),
        changes.Unseat(),
        changes.ClearScore(number, table),
        changes.Edit(changes.TournamentPlayer(one, "Twin")),
    ]
    actions = [day.draw, lambda: day.draw(again=True), lambda: day.enter("Late", table=table), score, score]
    random.choice([*actions, *[lambda: day.make(random.choice(simple))] * 6])()
