"""Where the finalists end, who is ranked after not showing, and how figures are rounded."""

from fractions import Fraction

from dixitdesk.language import language_of
from dixitdesk.storage.tournaments.tournament_file import version_for
from dixitdesk.tournament import changes, printouts, wording
from dixitdesk.tournament.attendance import no_show
from dixitdesk.tournament.history import ChangeDescriber
from tests.tournament.days import Day

ENGLISH = language_of("en")


def seated(**plan):
    day = Day(16, tables=4, **plan)
    day.make(changes.Seat(tuple(day.state.active[start : start + 4] for start in range(0, 16, 4))))
    return day


def lines_on_paper(day):
    paper = printouts.standings(ENGLISH, day.state, day.ranked)
    return [number for number, row in enumerate(paper.rows, 1) if row.ends_group], paper.legend


def test_the_line_follows_the_stages_and_passes_over_someone_who_left():
    day = seated(rounds=1, final=3, semis=3, finals=2)
    assert lines_on_paper(day) == ([], "")
    day.score()
    assert lines_on_paper(day) == ([9], "Above the line: 9 go on to the semi-finals")
    day.make(changes.Drop("e1"))
    assert lines_on_paper(day)[0] == [10]
    day.draw()
    day.score()
    assert lines_on_paper(day) == ([6], "Above the line: 6 go on to the final")
    day.draw()
    assert lines_on_paper(day) == ([3, 6], "A line ends each final")


def test_someone_who_never_came_is_not_ranked_until_they_arrive():
    day = seated()
    day.make(no_show(day.state, "e2", 1))
    day.score()
    assert ("e2" in [each.player for each in day.ranked], version_for(day.journal.log)) == (False, 2)
    day.make(changes.ComeBack("e2"))
    assert day.standing("e2").place == 16
    assert ChangeDescriber(ENGLISH, day.journal).sentence(day.journal.events[-1]) == "Player 2 is here"


def test_someone_who_has_played_stays_ranked_and_so_does_a_released_no_show():
    day = seated()
    day.make(changes.NoShow("e2", 1))
    day.score()
    day.make(changes.Seat(tuple(day.state.active[start::3] for start in range(3))))
    day.make(no_show(day.state, "e1", 2))
    assert (len(day.ranked), version_for(day.journal.log)) == (16, 1)


def test_figures_are_rounded_as_python_rounds_fractions():
    for value in (Fraction(top, 40) for top in range(-90, 90)):
        assert Fraction(wording.number(ENGLISH, value).replace("−", "-")) == round(value, 1)


def test_points_earned_beside_the_final_do_not_reorder_a_semi_final():
    day = seated(rounds=1, final=3, semis=2, alongside=True)
    day.score()
    day.draw()
    for table in day.state.present_round.semis:
        day.make(changes.Score(2, table.number, dict.fromkeys(table.players, 9)))
    day.score()
    before = {each.player: each.semi_place for each in day.ranked}
    day.draw()
    day.score()
    assert {each.player: each.semi_place for each in day.ranked} == before
