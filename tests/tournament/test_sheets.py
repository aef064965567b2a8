import csv
import io
import zipfile

import pytest

from dixitdesk.language import language_of
from dixitdesk.tournament.documents import Heading, Results, Standings, StandingsRow
from dixitdesk.tournament.roster.reading import roster_from_bytes
from dixitdesk.tournament.roster.workbooks import sheets_in
from dixitdesk.tournament.sheets import results_xlsx, standings_csv

NAMES = [
    'Zoé; "Zo", Jr.',
    "=1+1",
    "+32",
    "-Ann",
    "@Bob",
    "007",
    "<b>&",
    "<r>x</r>",
    "{=1}",
    "http://x.y",
    "_x0041_",
]
STANDINGS = Standings(
    Heading("=2+2", "Final"),
    ("Round 1", "Wins"),
    (
        StandingsRow(1, NAMES[0], 1000 / 3, "=club", True, (-0.001, 2)),
        *(StandingsRow(place, name, 50, figures=(-1.5, None)) for place, name in enumerate(NAMES[1:], 2)),
    ),
    ("Ties go to wins.",),
)


@pytest.mark.parametrize(
    ("code", "delimiter", "first_row"),
    [
        ("fr", ";", ["1", NAMES[0], "'=club", "333,33", "0,00", "2", "oui"]),
        ("nl", ";", ["1", NAMES[0], "'=club", "333,33", "0,00", "2", "ja"]),
        ("en", ",", ["1", NAMES[0], "'=club", "333.33", "0.00", "2", "yes"]),
    ],
)
def test_csv(code, delimiter, first_row):
    data = standings_csv(STANDINGS, language_of(code))
    assert data.startswith(b"\xef\xbb\xbf")
    _, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter)
    assert rows[0] == first_row
    assert [row[1] for row in rows[1:6]] == ["'=1+1", "'+32", "'-Ann", "'@Bob", "'007"]
    # A negative number is no formula.
    assert rows[1][4].replace(",", ".") == "-1.50"


def test_xlsx_has_numbers_and_no_formula():
    data = results_xlsx(Results(STANDINGS), language_of("nl"))
    rows = [list(row.cells.values()) for row in sheets_in(data)["Stand"]]
    assert rows[:3] == [
        ["=2+2"],
        ["Final"],
        ["Plaats", "Naam", "Club of gezin", "Punten", "Round 1", "Wins", "Gedeelde plaats"],
    ]
    assert [row[1] for row in rows[3:-1]] == NAMES
    assert rows[-1] == ["Ties go to wins."]
    sheet = zipfile.ZipFile(io.BytesIO(data)).read("xl/worksheets/sheet1.xml").decode()
    assert "<v>333.33333" in sheet
    assert "<f" not in sheet
    assert "hyperlink" not in sheet


@pytest.mark.parametrize("code", ["fr", "nl", "en"])
def test_standings_serve_as_the_next_roster(code):
    language = language_of(code)
    for data in (standings_csv(STANDINGS, language), results_xlsx(Results(STANDINGS), language)):
        entrants = roster_from_bytes(data).entrants
        assert [each.name for each in entrants] == NAMES
        assert entrants[0].group == "=club"
