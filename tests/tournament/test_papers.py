import re
from dataclasses import replace

import pytest
from PySide6.QtGui import QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.language import LANGUAGE_NAMES, language_of
from dixitdesk.tournament.documents import (
    Certificate,
    Heading,
    ScoreTrack,
    SeatingChart,
    Slip,
    Standings,
    StandingsRow,
)
from dixitdesk.tournament.plan import Plan
from dixitdesk.ui.kit.theme import apply_style
from dixitdesk.ui.printing.certificates import certificates_printout
from dixitdesk.ui.printing.output import save_pdf, send_to_printer
from dixitdesk.ui.printing.page_painter import PagePainter, fitted
from dixitdesk.ui.printing.seating import seating_printout
from dixitdesk.ui.printing.slips import slips_printout
from dixitdesk.ui.printing.standings import standings_printout
from dixitdesk.ui.printing.track import track_printout

LONG = "Marie-Éléonore de La Tour d’Auvergne-Vandenbroucke-Maréchale"
NAMES = (
    LONG,
    "<b>Bob</b> &Co",
    "M" * 60,
    "Émile",
    "Eva",
    "Dan",
    *(f"Player {number}" for number in range(194)),
)
HEADING = Heading("Tournoi <i>de printemps</i> " * 2, "Round 2")
EN, FR, NL = map(language_of, ("en", "fr", "nl"))
PLAN = Plan(tables=1, rounds=1)
FIVE_POINTS = 18


def page_count(path):
    return len(re.findall(rb"/Type /Page\b", path.read_bytes()))


@pytest.fixture
def printed(qapp, monkeypatch, tmp_path):
    """Saves a paper, checks that all its text is legible and on the page, and gives each page's texts."""
    apply_style(qapp)
    pages, write = {}, PagePainter.text

    def spy(painter, box, text, style, *more, **options):
        used, wrap = fitted(text, style, box)
        assert painter.page.contains(box) or not text, text
        assert used.size >= FIVE_POINTS, text
        assert used.needs(text, box.width(), wrap).height() <= box.height() or not text, text
        pages.setdefault(painter, []).append(text)
        write(painter, box, text, style, *more, **options)

    def save(printout):
        pages.clear()
        save_pdf(printout, tmp_path / "paper.pdf")
        assert page_count(tmp_path / "paper.pdf") == len(pages) == len(printout.pages)
        return list(pages.values())

    monkeypatch.setattr(PagePainter, "text", spy)
    return save


def names_on(pages):
    return [text for page in pages for text in page if text in NAMES]


@pytest.mark.parametrize(("players", "tables"), [(8, 1), (23, 3), (200, 17), (200, 50)])
def test_seating_by_table_and_by_name(printed, players, tables):
    seated = tuple(NAMES[table:players:tables] for table in range(tables))
    pages = printed(seating_printout([SeatingChart(HEADING, seated, frozenset({0}))], FR))
    names = names_on(pages)
    assert names[:players] == [name for table in seated for name in table]
    assert names[players : players + 4] == ["<b>Bob</b> &Co", "Dan", "Émile", "Eva"]
    index = [text for page in pages if "Round 2 · Trouvez votre table" in page for text in page]
    for number, table in enumerate(seated, 1):
        assert all(index[index.index(name) + 1] == str(number) for name in table)


@pytest.mark.parametrize(("players", "columns"), [(0, 3), (31, 7), (200, 9), (8, 20)])
def test_standings(printed, players, columns):
    titles = (*(f"Ronde {number}" for number in range(columns - 1)), "Overwinningen")
    rows = tuple(
        StandingsRow(place, name, 1000 / 3, "Spelclub Gent" * (columns > 7), place == 2, (62.5,) * columns)
        for place, name in enumerate(NAMES[:players], 1)
    )
    pages = printed(standings_printout(Standings(HEADING, titles, rows, ("A note. " * 40,) * 3), NL))
    texts = [text for page in pages for text in page]
    assert names_on(pages)[:players] == list(NAMES[:players])
    assert texts.count("62,5") == players * columns
    assert ("333,3" in texts) == ("2=" in texts) == bool(players)
    assert any(text.count("A note.") == 120 for text in pages[-1])


def test_certificates(printed):
    awards = [
        Certificate(HEADING, LONG, 1, 23),
        Certificate(HEADING, NAMES[2], 14, 23, True),
        Certificate(HEADING, "Eva"),
    ]
    first, shared, plain = printed(certificates_printout(awards, EN))
    assert {LONG, "for first place out of 23"} <= set(first)
    assert "for place 14 out of 23, shared" in shared
    assert {"Eva", "for taking part"} <= set(plain)


@pytest.mark.parametrize("spaces", [1, 30, 44, 120])
def test_a_track_has_every_number(printed, spaces):
    pages = printed(track_printout(ScoreTrack(HEADING, spaces), EN))
    assert [int(text) for page in pages for text in page if text.isdigit()] == list(range(spaces + 1))


def test_a_slip_says_all_that_a_table_needs(printed):
    slip = Slip(PLAN.changed(rules="odyssey", tells=2, minutes=45), "Cup", "Final", 17, NAMES[:7])
    (page,) = printed(slips_printout([slip], EN, NL))
    assert names_on([page]) == list(NAMES[:7])
    assert {"Final", "17", "14", f"First storyteller: {LONG}"} <= set(page)
    assert "15" not in page
    for words in ("storyteller 2 times", "2 keer verteller", "45 minutes", "at most 3", "op twee kaarten"):
        assert words in " ".join(page)

    (page,) = printed(
        slips_printout([replace(slip, plan=PLAN.changed(tells=None, target=20), names=NAMES[:4])], EN, EN)
    )
    text = " ".join(page)
    assert text.count("reaches 20 points") == 1
    assert not re.search("at most|two cards|three players", text)


@pytest.mark.parametrize("code", LANGUAGE_NAMES)
def test_every_kind_of_slip_fits(printed, code):
    slips = [
        Slip(PLAN),
        Slip(PLAN.changed(rules="first-edition", tells=None, minutes=120), seats=6),
        Slip(PLAN.changed(rules="odyssey", minutes=120), seats=12),
        Slip(PLAN.changed(game="pasha"), seats=5),
        Slip(PLAN.changed(game="pasha"), HEADING.title, names=NAMES[:2]),
        Slip(PLAN.changed(rules="odyssey", tells=2), HEADING.title, names=NAMES[:12]),
    ]
    pages = printed(slips_printout(slips, language_of(code), FR))
    assert [len(names_on([page])) for page in pages] == [0, 0, 0, 0, 2, 12, 12]
    assert "24" in pages[-1]


def test_a_pdf_that_cannot_be_written(printed, tmp_path):
    (tmp_path / "paper.pdf").mkdir()
    with pytest.raises(Refusal):
        printed(track_printout(ScoreTrack(HEADING), EN))


def test_printing_follows_the_dialog(printed, qtbot, monkeypatch, tmp_path):
    printout, parent = track_printout(ScoreTrack(HEADING, 120), EN), QWidget()
    qtbot.addWidget(parent)

    def choose(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printer.pdf"))
        dialog.printer().setPageSize(QPageSize(QPageSize.PageSizeId.Letter))
        dialog.printer().setPageRanges(QPageRanges.fromString("2-3"))
        return QPrintDialog.DialogCode.Accepted

    monkeypatch.setattr(QPrintDialog, "exec", lambda _: QPrintDialog.DialogCode.Rejected)
    assert not send_to_printer(printout, parent)
    monkeypatch.setattr(QPrintDialog, "exec", choose)
    assert send_to_printer(printout, parent)
    assert (len(printout.pages), page_count(tmp_path / "printer.pdf")) == (3, 2)
