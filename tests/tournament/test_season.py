"""Seasons, their files to publish, and the `tournament` commands."""

import csv
import io
import json
import sqlite3
import zipfile
from contextlib import closing
from html.parser import HTMLParser
from pathlib import Path

import pytest
from msgspec.structs import replace

from dixitdesk.cli import main
from dixitdesk.engine.errors import Refusal
from dixitdesk.language import language_of
from dixitdesk.session.season import SeasonSession
from dixitdesk.storage.tournaments.season_store import SeasonStore
from dixitdesk.storage.tournaments.tournament_file import export_tournament, read_tournament
from dixitdesk.storage.tournaments.tournament_store import TournamentStore
from dixitdesk.tournament import changes, sheets
from dixitdesk.tournament.export.results import tournament_results
from dixitdesk.tournament.export.season_results import season_results
from dixitdesk.tournament.export.web_page import web_page
from dixitdesk.tournament.plan import Format
from dixitdesk.tournament.roster.entrants import Entrant
from dixitdesk.tournament.season.members import joined, parted
from dixitdesk.tournament.season.next_evening import next_name
from dixitdesk.tournament.season.record import Season
from tests.tournament.days import Day

SAMPLES = Path(__file__).parents[1] / "samples"
ENGLISH = language_of("en")


def evening(title, *names):
    """The names finish in this order."""
    day = Day(names, rounds=1)
    day.make(changes.Name(title))
    day.play({number: 30 - number for number in range(1, len(names) + 1)})
    return day


@pytest.fixture
def season_of(tmp_path):
    def make(*days, **settings):
        store = SeasonStore(TournamentStore(tmp_path / "tournaments.sqlite3"))
        evenings = tuple(store.tournaments.add(day.journal) for day in days)
        return SeasonSession(store, store.save(None, Season("Winter", evenings, **settings)))

    return make


def table(session):
    return [(each.place, each.name, each.points, len(each.results)) for each in session.standings]


def member(session, name):
    return next(each.member for each in session.standings if each.name == name)


THREE = [
    ("Zoé De Smet", "Ann", "Bo"),
    ("Ann", "Cy", "Di", "DE SMET, Zoe", "Bo"),
    ("Bo", "Zoé De Smet", "Ann"),
]


def three_evenings():
    return [evening(f"Friday {number}", *names) for number, names in enumerate(THREE, 1)]


def test_members_are_recognised_and_their_best_results_count(season_of):
    session = season_of(*three_evenings())
    assert table(session)[:3] == [(1, "Zoé De Smet", 175, 3), (2, "Ann", 150, 3), (3, "Bo", 100, 3)]
    session.change(replace(session.season, best=2))
    assert table(session) == [
        (1, "Zoé De Smet", 150, 3),
        (1, "Ann", 150, 3),
        (3, "Bo", 100, 3),
        (4, "Cy", 75, 1),
        (5, "Di", 50, 1),
    ]
    assert table(SeasonSession(session.store, session.id)) == table(session)
    session.undo()
    assert (session.season.best, session.can_undo) == (0, False)


def test_the_winner_of_the_final_wins_the_evening(season_of):
    day = Day(["Ann", "Bo", "Cy"], rounds=1, final=3)
    day.play({1: 9, 2: 8, 3: 7})
    day.play({1: 1, 2: 2, 3: 3}, final=1)
    assert [each[1:3] for each in table(season_of(day))] == [("Cy", 100), ("Bo", 50), ("Ann", 0)]
    assert [each[1:3] for each in table(season_of(day, by_points=True))] == [
        ("Ann", 100),
        ("Bo", 50),
        ("Cy", 0),
    ]


def test_namesakes_are_told_apart_by_their_club_on_every_evening(season_of):
    gent, mons = Entrant("Jan", group="Gent"), Entrant("Jan", group="Mons")
    session = season_of(evening("1", mons, "Bo", "Cy"), evening("2", gent, mons, "Bo"))
    assert table(session)[:2] == [(1, "Jan (Mons)", 150, 2), (2, "Jan (Gent)", 100, 1)]


def test_a_wrong_match_is_mended_both_ways(season_of):
    session = season_of(evening("1", "Liz", "Jan", "Bo"), evening("2", "Elisabeth", "Jan", "Bo"))
    before = table(session)
    session.change(joined(session.season, member(session, "Liz"), member(session, "Elisabeth")))
    session.add(session.store.tournaments.add(evening("3", "Liz", "Bo", "Cy").journal))
    assert table(session)[0] == (1, "Liz", 300, 3)
    session.store.tournaments.delete(3)
    session.change(parted(session.season, session.evenings, (2, "e1")))
    assert table(session) == before
    session.change(parted(session.season, session.evenings, (2, "e2")))
    assert [each for each in table(session) if "Jan" in each[1]] == [
        (3, "Jan (1)", 50, 1),
        (3, "Jan (2)", 50, 1),
    ]

    third = session.new_evening("3")
    ids = list(third.state.players)
    assert [player.name for player in third.state.players.values()] == [
        "Liz",
        "Jan",
        "Bo",
        "Elisabeth",
        "Jan",
    ]
    for change in (
        changes.CheckIn(tuple(ids[2:]), here=True),
        changes.Seat((tuple(ids[2:]),)),
        changes.Score(1, 1, dict(zip(ids[2:], (1, 2, 3), strict=True))),
    ):
        third.make(change)
    session.follow(third)
    assert sorted([*each.results] for each in session.standings if "Jan" in each.name) == [[1], [2, third.id]]


def test_two_who_came_on_one_evening_are_never_joined(season_of):
    session = season_of(evening("1", "Ann", "Bo", "Cy"))
    session.change(joined(session.season, member(session, "Ann"), member(session, "Bo")))
    assert len(session.standings) == 3


def test_a_new_evening_is_like_the_last(season_of):
    days = three_evenings()
    days[-1].make(changes.HouseScoring((5, 3, 1)))
    session = season_of(*days)
    before, state = table(session), session.new_evening(next_name(session.season, session.evenings)).state
    assert (state.name, state.plan, state.scoring.place_points) == (
        "Friday 4",
        days[-1].state.plan,
        (5, 3, 1),
    )
    assert (len(state.absent), state.active, state.rounds) == (5, (), ())
    assert table(session) == before


def test_a_damaged_evening_or_season_is_named_and_the_rest_opens(season_of):
    session = season_of(*three_evenings())
    with closing(sqlite3.connect(session.store.tournaments.path)) as database, database:
        database.execute("UPDATE lines SET line = '{' WHERE tournament = 2")
        database.execute("INSERT INTO seasons VALUES (7, 1, '[]'), (8, 2, '{}')")
    again = SeasonSession(session.store, session.id)
    assert ([*again.evenings], again.unreadable[2].code) == ([1, 3], "damaged-file")
    assert session.store.listed() == {8: None, 7: None, 1: session.season}
    with pytest.raises(Refusal) as raised:
        session.store.load(8)
    assert raised.value.code == "newer-file"


class Page(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.tags, self.attributes, self.texts = set(), set(), []
        self.feed(data.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(dict(attributes))

    def handle_data(self, data):
        self.texts.append(data)


def test_whatever_a_name_looks_like_it_stays_text(season_of):
    names = ["<script>alert(1)</script>", "=1+1", "Bo &amp; <b>Cy"]
    day = evening('</title><img src="x">', *(Entrant(name, group=name) for name in names))
    day.make(changes.Adjust("e1", 1, "<a href=x>"))
    session = season_of(day, evening("@two", *names))
    for results in (
        tournament_results(ENGLISH, day.state, day.ranked),
        season_results(ENGLISH, session.season, session.evenings, session.standings),
    ):
        page = Page(data := web_page(results, ENGLISH))
        assert set(names) <= set(page.texts)
        assert not page.tags & {"script", "img", "a", "link"}
        assert not page.attributes & {"src", "href"}
        assert b"url(" not in data
        rows = list(csv.reader(io.StringIO(sheets.scores_csv(results, ENGLISH).decode("utf-8-sig"))))
        assert rows[2][1:] == ["Round 1", "1", "Dixit", "'=1+1", "28", "2", "50.00"]
        book = zipfile.ZipFile(io.BytesIO(sheets.results_xlsx(results, ENGLISH)))
        assert b"<v>28</v>" in book.read("xl/worksheets/sheet2.xml")
        assert not any(b"<f>" in book.read(name) for name in book.namelist())


def exported(day, folder):
    export_tournament(day.journal, path := folder / f"{day.state.name}.dixittournament")
    return path


def test_the_season_command(cli, tmp_path):
    files = [exported(day, tmp_path) for day in three_evenings()]
    [rows] = cli("tournament", "season", *files, "--best", "1")
    assert [tuple(row.values()) for row in rows[2:4]] == [(1, "Bo", 100, 3), (4, "Cy", 75, 1)]


def test_the_season_command_notes_a_copy_and_refuses_nonsense(tmp_path, capsys):
    file = str(exported(evening("One", "Ann", "Bo", "Cy"), tmp_path))
    assert main(["tournament", "season", file, file]) == 0
    assert "same tournament" in capsys.readouterr().err
    assert main(["tournament", "season", file, "--best", "0"]) == 2
    assert main(["tournament", "seat", file]) == 2


def test_the_seat_command_seats_as_the_window_does_and_changes_nothing(cli, tmp_path):
    day = Day(9, tables=3, format=Format.SWISS)
    day.draw()
    day.score()
    before = (file := exported(day, tmp_path)).read_bytes()
    day.draw(seed=4)
    tables = [[day.state.names[player] for player in table] for table in day.tables]
    assert cli("tournament", "seat", file, "--seed", "4") == [{"tables": tables}]
    assert file.read_bytes() == before


def test_the_samples_of_version_2(cli, tmp_path):
    sample = SAMPLES / "version-2" / "club-night.dixittournament"
    export_tournament(read_tournament(sample), tmp_path / "again")
    assert json.loads((tmp_path / "again").read_bytes()) == json.loads(sample.read_bytes())
    [rows] = cli("tournament", "standings", sample)
    assert [(row["name"], row["points"]) for row in rows] == [
        ("Cy", 2),
        ("Ann", 5),
        ("Bo", 3),
        ("Fay", 2),
        ("Ed", 5),
        ("Di", 5),
    ]
    (copy := tmp_path / "store").write_bytes(sample.with_name("tournaments.sqlite3").read_bytes())
    session = SeasonSession(SeasonStore(TournamentStore(copy)), 1)
    assert table(session)[:2] == [(1, "Ann", 100, 2), (2, "Cy (Gent)", 100, 1)]
