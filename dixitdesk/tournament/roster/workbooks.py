"""Reads the text in XLSX and ODS files.

Libraries for this build a sheet's whole rectangle, so one stray cell far down costs them gigabytes.
This reads only the cells that hold something.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, iterparse

from dixitdesk.engine.errors import Refusal
from dixitdesk.tournament.roster.grid import MOST_COLUMNS, MOST_ROWS, GridRow, rows_of
from dixitdesk.tournament.roster.refusals import RosterCode

MOST_UNPACKED_MB = 30
_MOST_ELEMENTS = 600_000
_Record = tuple[int, list[tuple[int, str]]]
# The last line of each merged cell, by its first line and its column.
_Merges = dict[tuple[int, int], int]


def sheets_in(data: bytes) -> dict[str, list[GridRow]]:
    """The sheets that are neither hidden nor empty, by name."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            package, names = _Package(archive), archive.namelist()
            # Both formats allow only these two, and the others would unpack without a bound.
            if {each.compress_type for each in archive.infolist()} - {
                zipfile.ZIP_STORED,
                zipfile.ZIP_DEFLATED,
            }:
                raise Refusal(RosterCode.DAMAGED_WORKBOOK)
            if "xl/workbook.xml" in names:
                sheets = dict(_xlsx_sheets(package))
            elif "mimetype" in names and b"spreadsheet" in archive.open("mimetype").read(100):
                sheets = dict(_ods_sheets(package))
            else:
                raise Refusal(RosterCode.NOT_A_ROSTER)
    except (
        zipfile.BadZipFile,
        zlib.error,
        ParseError,
        EOFError,
        LookupError,
        ValueError,
        RuntimeError,
        OSError,
    ) as error:
        raise Refusal(RosterCode.DAMAGED_WORKBOOK) from error
    return {name: rows for name, rows in sheets.items() if rows}


class _Package:
    """A workbook's ZIP, whose XML parts are streamed within limits on size."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive = archive
        self._bytes = self._elements = 0

    def elements(self, part: str, *tags: str) -> Iterator[Element]:
        """Each of those tags once it is complete, and all without their namespaces."""
        # `zipfile` never gives more than the size that an entry declares.
        self._bytes += self.archive.getinfo(part).file_size
        self._check()
        with self.archive.open(part) as file:
            for event, element in iterparse(file, ("start", "end")):
                if event == "start":
                    self._elements += 1
                    self._check()
                    continue
                element.tag = element.tag.rpartition("}")[2]
                if element.tag in tags:
                    yield element
                    element.clear()

    def _check(self) -> None:
        if self._bytes > MOST_UNPACKED_MB * 1_000_000 or self._elements > _MOST_ELEMENTS:
            raise Refusal(RosterCode.WORKBOOK_TOO_LARGE)


def _attribute(element: Element, name: str, default: str = "") -> str:
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), default)


def _xlsx_sheets(package: _Package) -> Iterator[tuple[str, list[GridRow]]]:
    parts, strings = {}, []
    for link in package.elements("xl/_rels/workbook.xml.rels", "Relationship"):
        part = posixpath.normpath(posixpath.join("/xl", link.get("Target", ""))).lstrip("/")
        parts[link.get("Id")] = part
        if link.get("Type", "").endswith("/sharedStrings"):
            strings = [_xlsx_text(string) for string in package.elements(part, "si")]
    for sheet in package.elements("xl/workbook.xml", "sheet"):
        if sheet.get("state", "visible") == "visible":
            yield (
                sheet.get("name", ""),
                rows_of(_xlsx_records(package, parts[_attribute(sheet, "id")], strings)),
            )


def _xlsx_records(package: _Package, part: str, strings: list[str]) -> Iterator[_Record]:
    line, records = 0, []
    merges: _Merges = {}
    for row in package.elements(part, "row", "mergeCell"):
        if row.tag == "mergeCell":
            if corners := re.fullmatch(r"([A-Z]+)(\d+):[A-Z]+(\d+)", row.get("ref", "")):
                merges[int(corners[2]), _column_of(corners[1])] = int(corners[3])
            continue
        line, column, cells = int(row.get("r", line + 1)), -1, []
        for cell in row:
            column = _column_of(cell.get("r", "")) if "r" in cell.attrib else column + 1
            kind, value = cell.get("t"), cell.findtext("v", "")
            if kind == "inlineStr":
                cells += [(column, _xlsx_text(string)) for string in cell.iterfind("is")]
            elif value and kind != "e":
                cells.append((column, strings[int(value)] if kind == "s" else value))
            elif formula := cell.findtext("f"):
                # A name such as "-Ann" or "=Bob", which the spreadsheet took for a sum.
                cells += [(column, f"={formula}")] if re.fullmatch(r"[\w .+-]+", formula) else []
        records.append((line, cells))
    return _unmerged(records, merges)


def _unmerged(records: list[_Record], merges: _Merges) -> Iterator[_Record]:
    """A merged cell's text goes to each of its rows that holds anything else."""
    above: dict[int, tuple[int, str]] = {}
    for line, cells in records:
        if cells:
            inherited = [(column, text) for column, (last, text) in above.items() if line <= last]
            yield line, sorted(dict(inherited + cells).items())
        for column, text in cells:
            if column < MOST_COLUMNS and (line, column) in merges:
                above[column] = merges[line, column], text


def _column_of(reference: str) -> int:
    column = 0
    for letter in reference.rstrip("0123456789")[:3]:
        column = 26 * column + ord(letter) - ord("A") + 1
    return column - 1


def _xlsx_text(string: Element) -> str:
    text = "".join(each.text or "" for each in (*string.iterfind("t"), *string.iterfind("r/t")))
    return re.sub("_x([0-9A-Fa-f]{4})_", lambda escape: chr(int(escape[1], 16)), text)


def _ods_sheets(package: _Package) -> Iterator[tuple[str, list[GridRow]]]:
    if "META-INF/manifest.xml" in package.archive.namelist():
        for _ in package.elements("META-INF/manifest.xml", "encryption-data"):
            raise Refusal(RosterCode.OLD_OR_LOCKED_WORKBOOK)
    hidden, line = set(), 1
    records: list[_Record] = []
    merges: _Merges = {}
    for element in package.elements("content.xml", "style", "table-row", "table"):
        if element.tag == "style":
            if any(_attribute(each, "display") == "false" for each in element.iterfind("table-properties")):
                hidden.add(_attribute(element, "name"))
        elif element.tag == "table-row":
            times = int(_attribute(element, "number-rows-repeated", "1"))
            if (cells := _ods_cells(element, line, merges)) and len(records) <= MOST_ROWS:
                records += [(line + each, cells) for each in range(min(times, MOST_ROWS + 1))]
            line += times
        else:
            if _attribute(element, "style-name") not in hidden:
                yield _attribute(element, "name"), rows_of(_unmerged(records, merges))
            records, merges, line = [], {}, 1


def _ods_cells(row: Element, line: int, merges: _Merges) -> list[tuple[int, str]]:
    cells, column = [], 0
    for cell in row:
        times = int(_attribute(cell, "number-columns-repeated", "1"))
        # A comment on a cell has paragraphs too, one level down.
        text = " ".join(map(_ods_text, cell.iterfind("p")))
        if text.strip() and cell.tag == "table-cell":
            cells += [(each, text) for each in range(column, min(column + times, MOST_COLUMNS))]
            if spanned := _attribute(cell, "number-rows-spanned"):
                merges[line, column] = line + int(spanned) - 1
        column += times
    return cells


def _ods_text(element: Element) -> str:
    if element.tag in ("s", "tab", "line-break"):
        return " "
    return (element.text or "") + "".join(_ods_text(child) + (child.tail or "") for child in element)
