"""Splits CSV and plain text into rows, as editors and spreadsheets save them."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from dixitdesk.engine.errors import Refusal
from dixitdesk.tournament.roster.columns import header_of
from dixitdesk.tournament.roster.grid import MOST_COLUMNS, GridRow, rows_of, too_many_players
from dixitdesk.tournament.roster.refusals import RosterCode

_DELIMITERS = "\t;|,"
_LINES_SAMPLED = 200
_MOST_LINES = 200_000
# The marks of joined files, a terminal's colours, and the fence around a block copied from a chat.
_DEBRIS = re.compile(r"\ufeff|\x1b\[[\d;]*m|^```\w*", re.MULTILINE)


def lines_in(text: str) -> list[str]:
    text = _DEBRIS.sub("", text).rstrip("\0\x1a").rstrip(_DELIMITERS + " \r\n")
    if "\0" in text:
        raise Refusal(RosterCode.NOT_TEXT, line=text.count("\n", 0, text.index("\0")) + 1)
    lines = re.split("\r\r\n|\r\n|[\n\r\u2028\u2029]", text, maxsplit=_MOST_LINES)
    if len(lines) > _MOST_LINES:
        raise too_many_players()
    return lines


def rows_in(lines: list[str]) -> list[GridRow]:
    if declared := re.fullmatch(r'"?sep=(.)"?\W*', lines[0], re.IGNORECASE):
        return _rows(["", *lines[1:]], declared[1] if declared[1] in _DELIMITERS + ":" else ",")
    filled = [line for line in lines if line.strip()]
    delimiter, has_header = _delimiter(filled[:_LINES_SAMPLED])
    if delimiter is None:
        return _rows([line.strip(_DELIMITERS + " ").replace("\t", " ") for line in lines], "\t")
    rows = _rows(lines, delimiter)
    if len(filled) == 1 and not has_header:
        # Names typed one after the other.
        *cells, last = next(_records(filled, delimiter))[1]
        cells += re.split(" (?:and|et|en) ", last) if cells else [last]
        return rows_of((rows[0].line if rows else 1, [(0, cell)]) for cell in cells)
    if delimiter == "," and (header := header_of(rows)):
        _check_commas(lines, rows[header[0]], rows[header[0] :])
    return rows


def _delimiter(sample: list[str]) -> tuple[str | None, bool]:
    """None for one name a line. The second value says whether there is a header."""
    splits = {}
    for delimiter in _DELIMITERS:
        with suppress(Refusal):
            splits[delimiter] = _rows(sample, delimiter)
    headers = {
        each: (rows[found[0]], found[1]) for each, rows in splits.items() if (found := header_of(rows))
    }
    wide = {each: known for each, (row, known) in headers.items() if max(row.cells) > 0}
    if wide:
        return max(wide, key=wide.__getitem__), True
    counts = {each: sum(max(row.cells) > 0 for row in rows) for each, rows in splits.items()}
    for delimiter in sorted(filter(counts.get, counts), key=counts.__getitem__, reverse=True):
        if delimiter == ",":
            is_in_names = len(sample) > 1 and _commas_are_in_names(sample, splits[","], bool(headers))
        else:
            is_in_names = delimiter != "\t" and bool(headers) and 2 * counts[delimiter] < len(sample) - 1
        if not is_in_names:
            return delimiter, bool(headers)
    return None, bool(headers)


def _commas_are_in_names(sample: list[str], rows: list[GridRow], has_header: bool) -> bool:
    """As in "Peeters, Jan" or "Sam Lee, Jr.", and unlike "Jan Peeters, Gent"."""
    split = [row for row in rows if max(row.cells) > 0]
    if 4 * len(split) < len(rows) and split == rows[: len(split)]:
        # Only a title has one.
        return True
    if any(len(row.cells) > 2 or re.search(r"[\d@]", row.text) for row in split):
        return False
    if has_header or 2 * len(split) < len(rows):
        return True
    is_spaced = all(", " in line for line in sample if "," in line)
    seconds = [row.cell(1) for row in split]
    starts_whole = 2 * sum(" " in row.cell(0) for row in split) > len(split)
    return is_spaced and not starts_whole and 2 * len(set(seconds)) > len(seconds)


def _check_commas(lines: list[str], header: GridRow, rows: list[GridRow]) -> None:
    width = len(next(_records(lines[header.line - 1 :], ","))[1])
    for row in rows:
        if width > 1 and max(row.cells) >= width:
            raise Refusal(RosterCode.STRAY_COMMA, line=row.line, text=" | ".join(row.cells.values()))


def _rows(lines: list[str], delimiter: str) -> list[GridRow]:
    return rows_of((line, enumerate(cells[:MOST_COLUMNS])) for line, cells in _records(lines, delimiter))


def _records(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each with the number of its first line. Quotes around a nickname stay as they are."""
    index = 0
    while index < len(lines):
        line, length = lines[index], 1
        cells = line.split(delimiter)
        if '"' in line:
            rest = (lines[each].rstrip(" ") + "\n" for each in range(index, len(lines)))
            reader = csv.reader(
                islice(rest, _LINES_SAMPLED), delimiter=delimiter, skipinitialspace=True, strict=True
            )
            try:
                cells, length = next(reader), reader.line_num
            except csv.Error:
                if line.count('"') % 2:
                    raise Refusal(RosterCode.UNCLOSED_QUOTE, line=index + 1) from None
                cells = _loosely_quoted(line, delimiter)
        yield index + 1, cells
        index += length


def _loosely_quoted(line: str, delimiter: str) -> list[str]:
    """Reads `"Ann" ; "Bob" Lee`: spaces may follow a quoted cell, and any other quote is part of the name."""
    mark = re.escape(delimiter)
    cells = re.findall(rf' *(?:"((?:[^"]|"")*)" *|([^{mark}]*)){mark}', line[:10_000] + delimiter)
    return [quoted.replace('""', '"') or plain for quoted, plain in cells]
