"""Reads a roster from a file or from pasted text."""

import re
from collections.abc import Iterator

from dixitdesk.encoding import decoded
from dixitdesk.engine.errors import Refusal
from dixitdesk.tournament.roster.columns import (
    Columns,
    columns_under,
    columns_without_header,
    header_of,
    leading_titles,
    stands_apart,
)
from dixitdesk.tournament.roster.delimited import rows_in
from dixitdesk.tournament.roster.entrants import (
    LARGEST_FILE_MB,
    MOST_PLAYERS,
    Entrant,
    Roster,
    entrant,
    namesakes,
)
from dixitdesk.tournament.roster.grid import GridRow, too_many_players
from dixitdesk.tournament.roster.headers import is_total, is_yes
from dixitdesk.tournament.roster.refusals import RosterCode
from dixitdesk.tournament.roster.workbooks import sheets_in
from dixitdesk.typed_text import name_key

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".ods")
# What Excel writes as "CSV (Macintosh)" and "CSV (MS-DOS)" in western Europe.
_OLD_ENCODINGS = ("mac_roman", "cp850")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_DOCUMENTS = re.compile(
    r"\W*(%PDF-|\\rtf|!doctype |html\b|xml version)|\s*(\[\s*[\"{]|\{\s*\")", re.IGNORECASE
)
_BULLET = re.compile(r"(\d{1,4} ?[.):-]|[-–•*·▪◦]) +|\d{1,4}[.)](?=[^\W\d])|•")
# A lost character, or an accent in UTF-8 within a list that is otherwise in an old encoding.
_GARBLED = re.compile("\ufffd|[Ã√├][^\0-\x7f]")
_MOST_NOTES_OF_A_KIND = 10


def roster_from_bytes(data: bytes) -> Roster:
    """The content says what kind of file it is, because the name often does not."""
    if data.startswith(_OLD_OFFICE):
        raise Refusal(RosterCode.OLD_OR_LOCKED_WORKBOOK)
    if not data.startswith(b"PK\x03\x04"):
        return roster_from_text(decoded(data, *_OLD_ENCODINGS))
    sheets = sheets_in(data)
    if len(sheets) < 2:
        return _roster(next(iter(sheets.values()), []))
    headed = [name for name, rows in sheets.items() if (found := header_of(rows)) and rows[found[0] + 1 :]]
    if not headed or any(sheets[name] != sheets[headed[0]] for name in headed):
        raise Refusal(RosterCode.SEVERAL_SHEETS, sheets=", ".join(headed or sheets))
    roster = _roster(sheets[headed[0]])
    return Roster(roster.entrants, (Refusal(RosterCode.SHEET_READ, sheet=headed[0]), *roster.notes))


def roster_from_text(text: str) -> Roster:
    if len(text) > LARGEST_FILE_MB * 1_000_000:
        raise too_many_players()
    if _OTHER_DOCUMENTS.match(text[:100]):
        raise Refusal(RosterCode.NOT_A_ROSTER)
    return _roster(rows_in(text))


def _roster(rows: list[GridRow]) -> Roster:
    found = header_of(rows)
    start = found[0] + 1 if found else leading_titles(rows)
    header, above, body = rows[start - 1] if found else None, rows[: start - bool(found)], rows[start:]
    if header and len(header.cells) == 1 and 2 * sum(len(row.cells) > 1 for row in body) > len(body):
        # "Players" above several columns is a title.
        header, above = None, rows[:start]
    if header:
        # Lists that were joined repeat their header.
        body = [row for row in body if row.text.casefold() != header.text.casefold()]
    remarks = [row for row in body if is_total(row.text) or row.text.startswith("# ")]
    body = [row for row in body if not (is_total(row.text) or row.text.startswith("# "))]
    if not body:
        raise Refusal(RosterCode.NO_NAMES)
    columns = columns_under(header, body) if header else columns_without_header(body)

    people = list(_entrants(body, columns))
    entrants = tuple(person for _, person in people if person)
    if not entrants:
        raise Refusal(RosterCode.NO_NAMES)
    nameless = [row for row, person in people if not person and any(letter.isalpha() for letter in row.text)]
    left_out = sorted([*above, *remarks, *nameless], key=lambda row: row.line)
    notes = [
        Refusal(RosterCode.LINE_LEFT_OUT, line=row.line, text=row.text)
        for row in left_out[:_MOST_NOTES_OF_A_KIND]
    ]
    if len(left_out) > _MOST_NOTES_OF_A_KIND:
        notes.append(Refusal(RosterCode.LINES_LEFT_OUT, lines=len(left_out)))
    if not header and len(body[0].cells) == 1 and stands_apart(body):
        notes.append(Refusal(RosterCode.FIRST_LINE_KEPT, line=body[0].line, text=body[0].text))
    notes += columns.notes
    notes += [
        Refusal(RosterCode.NAMESAKES, name=entrants[each[0]].name, players=len(each))
        for each in namesakes(entrants)
    ]
    return Roster(entrants, tuple(notes))


def _entrants(rows: list[GridRow], columns: Columns) -> Iterator[tuple[GridRow, Entrant | None]]:
    names = [_joined([row.cell(column) for column in columns.name]) for row in rows]
    if sum(map(bool, names)) > MOST_PLAYERS:
        raise too_many_players()
    is_a_list = 2 * sum(bool(_BULLET.match(name + " ")) for name in names) > len(names)
    for row, name in zip(rows, names, strict=True):
        if is_a_list and (bullet := _BULLET.match(name + " ")):
            name = name[bullet.end() :]
        if not name_key(name):
            yield row, None
            continue
        if _GARBLED.search(name):
            raise Refusal(RosterCode.GARBLED_NAME, line=row.line, text=name)
        first, group = _unguarded(row.cell(columns.first_name)), _unguarded(row.cell(columns.group))
        # A dash or "none" under "Club" does not make a club of all who have none.
        if not re.search(r"\w", group) or name_key(group) in (
            "none",
            "n/a",
            "aucun",
            "aucune",
            "geen",
            "nvt",
            "n.v.t.",
        ):
            group = ""
        try:
            yield row, entrant(name, first, group, is_yes(row.cell(columns.accessible)))
        except Refusal as reason:
            raise Refusal(RosterCode.BAD_LINE, line=row.line, reason=reason) from reason


def _joined(parts: list[str]) -> str:
    first, last = name_key(parts[0]), name_key(parts[-1])
    # Beside "First name", a "Name" column may hold all of it.
    if len(parts) > 1 and first and f" {first} " in f" {last} " and first != last:
        return _unguarded(parts[-1])
    return " ".join(_unguarded(part) for part in parts if part)


def _unguarded(cell: str) -> str:
    """Without what a CSV file puts around text that a spreadsheet would take for a formula."""
    if guarded := re.fullmatch(r"""'([=+\-@\d].*)|="(.*)\"""", cell):
        return guarded[1] or guarded[2]
    return cell
