"""Reads a roster from a file or from pasted text."""

import re

from dixitdesk.encoding import decoded
from dixitdesk.engine.errors import Refusal
from dixitdesk.tournament.roster.columns import ColumnGuess, columns_under, columns_without_header, header_of
from dixitdesk.tournament.roster.delimited import lines_in, rows_in
from dixitdesk.tournament.roster.draft import RosterDraft
from dixitdesk.tournament.roster.entrants import LARGEST_FILE_MB, Roster
from dixitdesk.tournament.roster.grid import GridRow, too_many_players
from dixitdesk.tournament.roster.headers import Role
from dixitdesk.tournament.roster.messages import chat_rows, recipient_rows
from dixitdesk.tournament.roster.phrases import is_heading
from dixitdesk.tournament.roster.refusals import RosterCode
from dixitdesk.tournament.roster.rows import leading_titles, stands_apart
from dixitdesk.tournament.roster.workbooks import sheets_in

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".ods")
# What Excel writes as "CSV (Macintosh)" and "CSV (MS-DOS)" in western Europe.
_OLD_ENCODINGS = ("mac_roman", "cp850")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_DOCUMENTS = re.compile(
    r"\W*(%PDF-|\\rtf|!doctype |html\b|xml version)|\s*(\[\s*[\"{]|\{\s*\")", re.IGNORECASE
)


def roster_from_bytes(data: bytes) -> Roster:
    return draft_from_bytes(data).roster()


def draft_from_bytes(data: bytes) -> RosterDraft:
    """The content says what kind of file it is, because the name often does not."""
    if data.startswith(_OLD_OFFICE):
        raise Refusal(RosterCode.OLD_OR_LOCKED_WORKBOOK)
    if not data.startswith(b"PK\x03\x04"):
        return draft_from_text(decoded(data, *_OLD_ENCODINGS))
    sheets = sheets_in(data)
    if len(sheets) < 2:
        return _draft(next(iter(sheets.values()), []))
    headed = [name for name, rows in sheets.items() if _has_header(rows)]
    if not headed or any(sheets[name] != sheets[headed[0]] for name in headed):
        raise Refusal(RosterCode.SEVERAL_SHEETS, sheets=", ".join(headed or sheets))
    draft = _draft(sheets[headed[0]])
    draft.notes.insert(0, Refusal(RosterCode.SHEET_READ, sheet=headed[0]))
    return draft


def draft_from_text(text: str) -> RosterDraft:
    if len(text) > LARGEST_FILE_MB * 1_000_000:
        raise too_many_players()
    if _OTHER_DOCUMENTS.match(text[:100]):
        raise Refusal(RosterCode.NOT_A_ROSTER)
    lines = lines_in(text)
    if rows := chat_rows(lines):
        return RosterDraft(rows, ColumnGuess({0: Role.NAME, 1: Role.STATUS}), names_are_unique=True)
    if rows := recipient_rows(lines):
        return RosterDraft(rows, ColumnGuess({0: Role.NAME, 1: Role.EMAIL}))
    return _draft(rows_in(lines))


def _has_header(rows: list[GridRow]) -> bool:
    found = header_of(rows)
    return len(rows) > found[0] + 1 if found else len(rows) > 1 and is_heading(rows[0].text)


def _draft(rows: list[GridRow]) -> RosterDraft:
    found = header_of(rows)
    start = found[0] + 1 if found else leading_titles(rows)
    body = [row for row in rows[start:] if len(row.cells) > 1 or not is_heading(row.text)]
    if not body:
        raise Refusal(RosterCode.NO_NAMES)
    if found:
        return RosterDraft(rows, columns_under(rows[start - 1], body), start, rows[start - 1])
    guess = columns_without_header(body)
    if len(body[0].cells) == 1 and stands_apart(body):
        guess.notes.append(Refusal(RosterCode.FIRST_LINE_KEPT, line=body[0].line, text=body[0].text))
    return RosterDraft(rows, guess, start)
