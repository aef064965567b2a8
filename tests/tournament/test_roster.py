import io
import json
import zipfile
from xml.sax.saxutils import escape

import pytest
import xlsxwriter

from dixitdesk.cli import main
from dixitdesk.engine.errors import Refusal
from dixitdesk.language import LANGUAGE_NAMES, language_of
from dixitdesk.refusals import explain
from dixitdesk.storage.tournaments.roster_file import read_roster
from dixitdesk.tournament.roster.entrants import Entrant, entrant, namesakes, short_names, told_apart
from dixitdesk.tournament.roster.reading import draft_from_text, roster_from_bytes

PEOPLE = [
    ("Zoé", "Lefèvre", "Liège"),
    ("Jan", "van der Meer", "Gent"),
    ("Éloïse", "O’Neil", "Liège"),
    ("Bo", "Li", ""),
]
NAMES = [f"{first} {last}" for first, last, _ in PEOPLE]
WITH_CLUBS = [(name, club) for name, (*_, club) in zip(NAMES, PEOPLE, strict=True)]


def lines(header, form):
    rows = [
        form.format(first=first, last=last, club=club, n=n) for n, (first, last, club) in enumerate(PEOPLE, 1)
    ]
    return "\n".join([header, *rows] if header else rows) + "\n"


def roster_from_text(text):
    return draft_from_text(text).roster()


def names(roster):
    return [each.name for each in roster.entrants]


def clubs(roster):
    return [(each.name, each.group) for each in roster.entrants]


def notes(roster):
    return [explain(note, language_of("en")) for note in roster.notes]


def refusal(content):
    with pytest.raises(Refusal) as refused:
        roster_from_bytes(content if isinstance(content, bytes) else content.encode())
    assert all(explain(refused.value, language_of(code)) for code in LANGUAGE_NAMES)
    return explain(refused.value, language_of("en"))


def xlsx(sheets, hidden=(), **options):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, options) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
                sheet.write_row(number, 1, row)
            if name in hidden:
                sheet.hide()
    return file.getvalue()


def packed(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def ods(rows, kind="spreadsheet"):
    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("office", "table", "text")
    )
    table = f'<table:table table:name="A">{rows}</table:table>'
    content = f"<office:document-content {spaces}>{table}</office:document-content>"
    return packed({"mimetype": f"application/vnd.oasis.opendocument.{kind}", "content.xml": content})


def ods_row(cells, times=1):
    inner = "".join(
        f"<table:table-cell><text:p>{escape(cell).replace(' ', '<text:s/>')}</text:p></table:table-cell>"
        for cell in cells
    )
    filler = '<table:table-cell table:number-columns-repeated="16000"/>'
    return f'<table:table-row table:number-rows-repeated="{times}">{inner}{filler}</table:table-row>'


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "|", " ; ", ", "])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac_roman"]
)
def test_any_delimiter_and_encoding(delimiter, encoding):
    text = lines("Name,Club", "{first} {last},{club}").replace(",", delimiter)
    for ending in ("\n", "\r\n", "\r"):
        roster = roster_from_bytes(text.replace("\n", ending).encode(encoding))
        assert (clubs(roster), roster.notes) == (WITH_CLUBS, ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "text",
    ["Inès\nNoël\nJosé\nSøren", "Daniël van ’t Hof\nRenée", "Benoît\nLoïc D’Hondt"],
)
def test_a_short_list_in_a_usual_encoding(text, encoding):
    assert names(roster_from_bytes(text.encode(encoding))) == text.splitlines()


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
@pytest.mark.parametrize("text", ["Zoé\nChloë\nRené", "Daniël\nMariëlle\nRenée"])
def test_what_an_old_excel_saves(text, encoding):
    assert names(roster_from_bytes(text.encode(encoding))) == text.splitlines()


@pytest.mark.parametrize("text", ["Zoé\naÉbÉ", "Søren\nΩμέγα", "José ★☆★\n李明\nZoé 🎲🎲🎲"])
def test_utf_8_stays_utf_8_however_unusual_the_names(text):
    assert names(roster_from_bytes(text.encode())) == text.splitlines()


@pytest.mark.parametrize("first", ["Chloë", "Łukasz"])
def test_lists_in_two_encodings_that_were_joined_are_refused(first):
    with pytest.raises(Refusal) as caught:
        roster_from_bytes(f"{first}\n".encode() + "Zoé".encode("cp1252"))
    assert (caught.value.values["reason"].code, caught.value.values["line"]) == ("garbled-name", 2)


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("PRÉNOM;NOM;CLUB", "{first};{last};{club}"),
        ("Nom de famille,Prenom,Famille", "{last},{first},{club}"),
        ("Achternaam\tVoornaam\tVereniging", "{last}\t{first}\t{club}"),
        ("first_name,last_name,family", "{first},{last},{club}"),
        ("FirstName,Family name,Team", "{first},{last},{club}"),
        ("Name,Surname,Club", "{first},{last},{club}"),
        ("Nom et prénom;Nom du club", "{first} {last};{club}"),
        ("Voor- en achternaam;Gezin", "{first} {last};{club}"),
        ("First name,Name,Club", "{first},{first} {last},{club}"),
        ("Player,Name,Club", "{n},{first} {last},{club}"),
        ("#,E-mail,Club (optional),Your name *,Paid", "{n},{n}@example.org,{club},{first} {last},yes"),
        ("Kandidaat;Leeftijd;Club", "{first} {last};{n};{club}"),
        ("Tournoi Dixit, 12 mars;;\n;;\nJoueurs;;\n;Joueur;Club", ";{first} {last};{club}\n;;\n"),
        ("sep=;\nNaam;Club;", "  {first}\u00a0 {last} ;{club};"),
        ('"Name","Club","Notes"', '"{first}\n{last}","{club}","a, ""b""\nc"'),
        ('"Name" ; "Club"', '"{first} {last}" ; "{club}" '),
        ("", "{first} {last};{club}"),
        ("", "{first}\x1b[0m {last},{club}"),
        ("Spring cup\n", "{first} {last};{club};{n}"),
        ("", "{n},{first} {last},{club},2010-01-0{n}"),
        ("", "{first}\t{last}\t{club}"),
        ("Dixit tournament\n12 March 2026\n", "{first} {last}, {club}"),
    ],
)
def test_names_and_clubs_in_any_layout(header, form):
    assert clubs(roster_from_text(lines(header, form))) == WITH_CLUBS


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("", "{first} {last}"),
        ("", "\n  {first} {last}\u200b\t"),
        ("", "{n}. {first} {last}"),
        ("", "- {first} {last},"),
        ("", "{first},{last}"),
        ("", "{first} {last};{n}@example.org"),
        ("naam", "{first} {last}"),
        ("Deelnemers\nNaam", "{first} {last}"),
        ("Spring cup, hall 2\n\nName:", "{first} {last}"),
        ("Liste des inscrits", "{first} {last}"),
        ("Players", "{first};{last}"),
    ],
)
def test_plain_lists(header, form):
    assert names(roster_from_text(lines(header, form))) == NAMES


@pytest.mark.parametrize(
    "expected",
    [
        ["=1+1", "<b>", "A & B", "Player 1", "李明"],
        ["Peeters, Jan", "De Smet, An", "Li, Bo"],
        ["Sam Lee, Jr.", "Ann", "Bob"],
        ['"Bo" Li', 'Jan "Konijn" Smit', "Ann"],
        ["Priya Dixit", "Pasha", "Van Nam"],
        ["1", "2", "3"],
        ["Ann"],
    ],
)
@pytest.mark.parametrize("header", ["", "Name\n"])
def test_odd_names_stay_as_they_are(expected, header):
    assert names(roster_from_text(header + "\n".join(expected))) == expected


def test_a_stray_delimiter_or_a_fence_changes_nothing():
    text = lines("", "{first} {last},{club},{n}")
    assert clubs(roster_from_text(text.replace("Bo ", "Bo\t"))) == WITH_CLUBS
    assert clubs(roster_from_text(f"```csv\n{text}```\n")) == WITH_CLUBS
    assert names(roster_from_text("Name\nA&amp;B\nCas\nDan")) == ["A&amp;B", "Cas", "Dan"]


def test_names_on_one_line():
    assert names(roster_from_text(", ".join(NAMES))) == names(roster_from_text(";".join(NAMES))) == NAMES


def test_dutch_particles_first_names_and_access():
    roster = roster_from_text(
        "Achternaam;Tussenvoegsel;Voornaam;Rolstoel\nMeer;van der;Anne Marie;ja\nLi;;Bo;nee"
    )
    assert roster.entrants == (
        Entrant("Anne Marie van der Meer", "Anne Marie", "", True),
        Entrant("Bo Li", "Bo"),
    )


def test_whatever_is_left_out_or_assumed_is_noted():
    roster = roster_from_text(
        "Spring cup\nName;Age;Club\nAnn;9;-\n;8;Gent\nName;Age;Club\nANN;7;geen\nTotal;2\n"
    )
    assert clubs(roster) == [("Ann", ""), ("ANN", "")]
    assert notes(roster) == [
        "Line 1, “Spring cup”, is left out. This is a title.",
        "Line 4, “8 Gent”, is left out. It has no name.",
        "Line 5, “Name”, is left out. This is the header.",
        "Line 7, “Total”, is left out. This is not a name.",
        "Columns not used: Age.",
        "2 players are called Ann. Each gets a club or a number after the name.",
    ]
    assert "Remove it if it is a title" in notes(roster_from_text("Spring cup\n\nAnn\nBob"))[0]
    assert "columns A and B are read as one name" in notes(roster_from_text("Ann;Lee\nBob;Ray"))[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no names"),
        ("Name;Club\n;;\n", "no names"),
        ("Name;Club\n;Gent\n", "no names"),
        ("Ann;Gent\nBob;Gent\nCas;Luik\nDan;Luik", "line 1: “Ann | Gent”. Add a header"),
        ("Ann Lee, Bob Ray\nCas Li, Dan Wu", "Add a header"),
        ("Name,Name\nAnn,Bob", "Columns A (Name) and B (Name)"),
        ("Rood;Geel;Club\nAnn;Bob;Gent", "no column for names, only: Rood, Geel, Club"),
        ("Name,Club\nAnn,Gent\nLee, Bob,Luik", "Line 3 has more columns"),
        ('Name;Club\n"Ann;Gent\nBob;Luik', "Line 2 opens a quotation mark"),
        ("Ann\n" + "x" * 61, "Line 2: A name has at most 60"),
        ("Ann\nZo\ufffd", "Line 2: “Zo\ufffd” has a letter that cannot be read"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        ("%PDF-1.7\nAnn", "not a CSV"),
        ('["Ann", "Bob"]', "not a CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old Office file"),
        (packed({"word/document.xml": ""}), "not a CSV"),
        (ods("", kind="text"), "not a CSV"),
        (ods("<unclosed>"), "damaged"),
        (xlsx({"A": [["Ann"]]})[:-200], "damaged"),
        (xlsx({"Juniors": [["Name"], ["Ann"]], "Adults": [["Name"], ["Bob"]]}), "Juniors, Adults"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "file",
)
def test_a_refusal_names_the_cause(content, cause):
    assert cause in refusal(content)


@pytest.mark.parametrize("inline_strings", [False, True])
def test_xlsx(inline_strings):
    rows = [["Tournoi"], [], ["Prénom", "Nom", "Club", "Âge"], *([*person, 9] for person in PEOPLE)]
    sheets = {"Lisez-moi": [["Bonjour"]], "Inscrits": rows, "Vide": [], "2025": [["Nom"], ["Ann"]]}
    roster = roster_from_bytes(xlsx(sheets, hidden=["2025"], constant_memory=inline_strings))
    assert clubs(roster) == WITH_CLUBS
    assert notes(roster)[0] == "The players are taken from the sheet “Inscrits”."


def test_ods():
    rows = (
        ods_row(["Naam", "Club"])
        + ods_row([], 3)
        + "".join(map(ods_row, WITH_CLUBS))
        + ods_row([], 1_048_000)
    )
    comment = "<office:annotation><text:p>Paid</text:p></office:annotation><text:p>Bo"
    assert clubs(roster_from_bytes(ods(rows.replace("<text:p>Bo", comment)))) == WITH_CLUBS
    assert names(roster_from_bytes(ods(ods_row(["Ann"], 2)))) == ["Ann", "Ann"]


def test_a_stray_cell_in_the_far_corner_does_no_harm():
    rows = {0: ["Name"], 1: ["Ann"], 2: ["Bob"], 1_048_575: [None] * 16_382 + ["oops"]}
    assert names(roster_from_bytes(xlsx({"A": rows}))) == ["Ann", "Bob"]


def test_limits(tmp_path):
    many = "Name\n" + "".join(f"Player {number}\n" for number in range(2000))
    assert len(roster_from_text(many + ";;\n" * 1_000_000).entrants) == 2000
    for content in (many + "One more", "Ann\n" * 2_000_000, "Ann," * 5000, ods(ods_row(["Ann"], 10**9))):
        assert "at most 2000 players" in refusal(content)
    for bomb in (" " * 31_000_000, "<a>" * 700_000):
        assert "too much to read" in refusal(ods(bomb))
    (tmp_path / "big.csv").write_bytes(b" " * 10_000_001)
    for name, code in (("big.csv", "file-too-large"), ("gone.csv", "no-such-file")):
        with pytest.raises(Refusal, match=code):
            read_roster(tmp_path / name)


def test_namesakes_are_told_apart():
    typed = [
        ("Jan Smit", "Gent"),
        ("Ann", ""),
        ("JAN  SMIT", "Luik"),
        ("ann", ""),
        ("Ann (1)", ""),
        ("Bo", "Gent"),
    ]
    people = [entrant(name, group=club) for name, club in typed]
    assert namesakes(people) == [(0, 2), (1, 3)]
    assert told_apart(people) == ["Jan Smit (Gent)", "Ann (2)", "JAN SMIT (Luik)", "ann (3)", "Ann (1)", "Bo"]


def test_first_names_only():
    people = [
        entrant(name) for name in ("Jan Smit", "Jan de Wit", "DUPONT Zoé", "Peeters, An", "Bo Li", "Bo Lu")
    ]
    people.append(entrant("Anne Marie Lee", "Anne Marie"))
    assert short_names(people) == ["Jan S.", "Jan D.", "Zoé", "An", "Bo (1)", "Bo (2)", "Anne Marie"]


def test_the_schedule_command(tmp_path, capfd, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    path = tmp_path / "roster.csv"
    path.write_text("Nom;PMR\nZoé;oui\nAnn\nAnn\n" + "".join(f"P {n}\n" for n in range(13)), "cp1252")
    answers = []
    for room in (["--table-size", "4"], ["--tables", "4"]):
        assert main(["schedule", str(path), *room, "--rounds", "5", "--seed", "7"]) == 0
        out, err = capfd.readouterr()
        answers.append(json.loads(out))
        assert "2 players are called Ann" in err
    answer = answers[0]
    assert answer == answers[1]
    assert (answer["players"][:4], answer["repeats"]) == (["Zoé", "Ann (1)", "Ann (2)", "P 0"], 0)
    assert ["Zoé" in tables[0] for tables in answer["rounds"]] == [True] * 5

    for wrong in (
        "--rounds 3",
        "--rounds 0 --tables 4",
        "--rounds 3 --tables 0",
        "--rounds 3 --tables 17",
        "--rounds 3 --table-size 1",
        "--rounds 3 --table-size 4 --tables 4",
    ):
        assert main(["schedule", str(path), *wrong.split()]) == 2
        out, err = capfd.readouterr()
        assert (out, err.count("\n")) == ("", 1)


@pytest.mark.parametrize("title", ["Club", "Équipe", "Vereniging"])
def test_a_lone_column_of_clubs_is_not_taken_for_people(title):
    with pytest.raises(Refusal) as refused:
        roster_from_text(f"{title}\nLiège\nGent\n")
    assert f"no column for names, only: {title}." in explain(refused.value, language_of("en"))
    assert names(roster_from_text(f"{title}\nName\nZoé\nDaan\n")) == ["Zoé", "Daan"]
