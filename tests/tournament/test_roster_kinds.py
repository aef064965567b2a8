"""Lists as forms, ticket shops, chats and people write them, and the organiser's corrections."""

import io

import pytest
import xlsxwriter

from dixitdesk.cli import main
from dixitdesk.tournament.roster.draft import RosterDraft
from dixitdesk.tournament.roster.entrants import Entrant
from dixitdesk.tournament.roster.headers import Role
from dixitdesk.tournament.roster.reading import draft_from_text, roster_from_bytes
from tests.tournament.test_roster import (
    NAMES,
    WITH_CLUBS,
    clubs,
    lines,
    names,
    notes,
    ods,
    ods_row,
    roster_from_text,
)


def reasons(draft: RosterDraft):
    return [row.reason.code if row.reason else row.entrant.name for row in draft.rows]


@pytest.mark.parametrize("name", ["Nick", "Klas", "Age", "Page", "Beste"])
@pytest.mark.parametrize("place", [0, 2, 4])
def test_no_first_name_passes_for_a_header(name, place):
    first = ["Ann", "Bob", "Cas", "Dan"]
    first.insert(place, name)
    assert names(roster_from_text("\n".join(first))) == first
    both = [f"{each},{last}" for each, last in zip(first, ("Li", "Wu", "Ray", "Fox", "Roy"), strict=True)]
    assert names(roster_from_text("\n".join(both))) == [each.replace(",", " ") for each in both]


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("Order,Attendee first name,Attendee last name", "{n},{first},{last}"),
        ("Name,Ticket name,Attendee name", "Pat Roy {n},Day pass,{first} {last}"),
        ("Ticket,Order Name,Ticket First Name,Ticket Last Name", "Player,Pat Roy,{first},{last}"),
        ("", "{first} {last};Joueur;{n}"),
        ("Nom acheteur;Prénom acheteur;Nom participant;Prénom participant", "Roy;Pat;{last};{first}"),
        ("Naam koper;Naam deelnemer", "Pat Roy {n};{first} {last}"),
        ("Your name,Your child’s name", "Pat Roy {n},{first} {last}"),
        ("Nom et prénom;Prénom de l’élève;Nom de l’élève", "Pat Roy {n};{first};{last}"),
        ("Naam ouder;Voornaam kind;Achternaam", "Pat Roy {n};{first};{last}"),
        ("Naam,Eet je mee?,Kom je met de auto?", "{first} {last},nee,nee"),
        ("Name,Reserve a meal?,Do you have a ticket?", "{first} {last},yes,no"),
        ("Kind;Ouder", "{first} {last};Pat Roy {n}"),
        ("Horodateur,Comment vous appelez-vous ?", "{n}/3/2026,{first} {last}"),
        ("Tijdstempel,Hoe heet je?", "{n}-3-2026,{first} {last}"),
        ("ID,E-mail,Naam,Naam2", "{n},anonymous,,{first} {last}"),
        ("| Nom | Âge |\n|:--|--:|", "| {first} {last} | {n} |"),
        ("Zaterdag bij ons 🎲\nZet je naam erbij", "{n}) {first} {last}"),
        ("", "{n} {first} {last}"),
        ("", "{n}. {first} {last} ✅"),
        ("", "- {first} {last} (arrive à 21h)"),
        ("", "{n}/ {first} {last}"),
        ("", "{n}\ufe0f\u20e3 {first} {last}"),
        ("", "-{first} {last}"),
        ("", "- [x] {first} {last}"),
        ("", "{first} {last} <p{n}@example.org>"),
        ("", "Table {n}:\n{first} {last}\n-----"),
        ("", "[0{n}/03/2026, 09:10:02] {first} {last}: Yes, with cake: two!"),
        ("", "0{n}-03-2026 09:10 - {first} {last}: ik kom\n0{n}-03-2026 09:11 - {first} {last}: met taart"),
    ],
)
def test_the_players_and_nothing_else(header, form):
    assert names(roster_from_text(lines(header, form))) == NAMES


@pytest.mark.parametrize("separator", ["; ", ", "])
def test_the_recipients_of_an_email(separator):
    text = separator.join(["To: Ann Lee <a@example.org>", '"Ray, Bob" <b@example.org>', "c@example.org"])
    assert reasons(draft_from_text(text)) == ["Ann Lee", "Ray, Bob", "has-no-name"]


@pytest.mark.parametrize(
    ("header", "yes"),
    [
        ("What is your name?,What is the name of your club?,Do you use a wheelchair?", "Yes please"),
        ("Quel est votre nom ?,Dans quel club jouez-vous ?,Besoin d’une table accessible ?", "Oui"),
        ("Wat is je naam?,Van welke vereniging ben je?,Kom je met een rolstoel?", "Ja"),
    ],
)
def test_questions_as_titles(header, yes):
    roster = roster_from_text(lines(header, "{first} {last},{club},{n}").replace(",1", f",{yes}"))
    assert clubs(roster) == WITH_CLUBS
    assert [each.accessible for each in roster.entrants] == [True, False, False, False]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Order status\nAnn,Paid\nBob,Refunded\nCas,Reserved",
        "Nom;Statut\nAnn;Réservé\nBob;Annulée\nCas;En attente de paiement",
        "Naam;Wachtlijst;Betaald\nAnn;nee;nee\nBob;ja;ja\nCas;;nee",
        "Name,Are you coming?\nAnn,Yes\nBob,No\nCas,",
        "Ann\nListe d’attente\nBob\nEnfants :\nCas",
        "Ann\nCas\n\nReserves:\nBob",
        "Naam;Doet mee\nAnn;ja\nBob;nee\nCas;ja",
        "Nom;Tarif\nAnn;Joueur\nBob;Accompagnateur\nCas;Joueur",
        "Hi all,\n\nAnn\nCas\n\nThanks,\nBob",
        "1. Ann\n2. Bob (afgemeld)\n3. Cas",
        "[1/3/26, 9:10] Ann: oui\n[1/3/26, 9:11] Bob: je ne peux pas\n[1/3/26, 9:12] Cas: ok",
    ],
)
def test_whoever_does_not_play_is_listed_and_unticked(text):
    draft = draft_from_text(text)
    assert [each.name for each in draft.entrants] == ["Ann", "Cas"]
    [bob] = [row for row in draft.rows if row.entrant.name == "Bob"]
    assert any("“Bob”, is left out." in note for note in notes(draft.roster()))
    draft.tick(bob, True)
    assert len(draft.entrants) == 3


def test_a_whole_name_stands_in_for_missing_halves_and_a_date_is_no_club():
    text = "Name,First name,Last name,Joined group on\nA. Li,Ann,Li,May 2021\nBo,,,May 2021"
    assert clubs(roster_from_text(text)) == [("Ann Li", ""), ("Bo", "")]


@pytest.mark.parametrize("word", ["and", "et", "en"])
def test_names_in_a_sentence(word):
    assert names(roster_from_text(f"Ann, Bob {word} Cas")) == ["Ann", "Bob", "Cas"]


def test_a_column_that_the_organiser_calls_coming_or_not_unticks_each_no():
    draft = draft_from_text("Ann,Oui\nBob,Non\nCas,Oui")
    draft.set_role(1, Role.STATUS)
    assert reasons(draft) == ["Ann", "is-marked", "Cas"]


def test_a_long_name_is_no_sentence():
    name = "Maria da Luz dos Santos de Oliveira e Silva"
    assert names(roster_from_text(f"Ann\n{name}\nPlease bring your own box along")) == ["Ann", name]


def test_an_address_finds_duplicates_and_is_not_kept():
    draft = draft_from_text(
        "Name;Mail;Club;Status\nZoé Li;a@example.org;;\nBo Li;a@example.org;;\nli zoe;A@example.org;Gent;\n"
        "Bo Li;b@example.org;;\nCy;c@example.org;;cancelled\nCy;c@example.org;;"
    )
    assert reasons(draft) == ["is-header", "Zoé Li", "Bo Li", "is-duplicate", "Bo Li", "is-marked", "Cy"]
    assert draft.entrants[0] == Entrant("Zoé Li", group="Gent")
    assert "example" not in repr(draft.entrants)


def test_a_merged_cell_counts_for_each_of_its_rows():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Gezin", "Naam"])
        sheet.merge_range(1, 0, 2, 0, "Li")
        sheet.write_column(1, 1, ["Ann", "Bob", "Cas"])
    spanning = ods_row(["Li", "Ann"]).replace("-cell>", '-cell table:number-rows-spanned="2">', 1)
    in_ods = ods(ods_row(["Gezin", "Naam"]) + spanning + ods_row(["", "Bob"]) + ods_row(["", "Cas"]))
    for data in (file.getvalue(), in_ods):
        assert clubs(roster_from_bytes(data)) == [("Ann", "Li"), ("Bob", "Li"), ("Cas", "")]


def test_the_organiser_settles_what_cannot_be_guessed():
    draft = draft_from_text("Ann;Gent\nZo\ufffd;Gent\nCas;Luik\nAnn;Luik\n;Luik")
    assert (draft.has_names, draft.entrants) == (False, [])
    draft.set_role(0, Role.NAME)
    assert reasons(draft) == ["Ann", "garbled-name", "Cas", "Ann", "has-no-name"]
    _, zoe, cas, again, blank = draft.rows
    draft.rename(zoe, " Zoé ")
    draft.rename(blank, "Dan")
    draft.tick(cas, False)
    draft.merge(again)
    draft.set_role(1, Role.GROUP)
    assert clubs(draft.roster()) == [("Ann", "Gent"), ("Zoé", "Gent"), ("Dan", "Luik")]


def test_those_who_have_entered_are_recognised_once_each():
    draft = draft_from_text("Name;Club\nJan Li;Gent\nJan Li;Luik\nANN;\nBob;Gent")
    draft.leave_out([Entrant("Jan Li", group="Luik"), Entrant("Ann", group="Mons")])
    assert reasons(draft)[1:] == ["Jan Li", "is-entered", "is-entered", "Bob"]


def test_the_schedule_command_notes_everyone_that_it_leaves_out(tmp_path, capfd, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    waiting = [f"Late {number}" for number in range(15)]
    (path := tmp_path / "list.txt").write_text("\n".join(["Ann", "Bob", "Cas", "Waitlist", *waiting]))
    assert main(["schedule", str(path), "--tables", "1", "--rounds", "1"]) == 0
    out, err = capfd.readouterr()
    assert "Late" not in out
    assert all(f"“{name}”, is left out. Listed under “Waitlist”." in err for name in waiting)
