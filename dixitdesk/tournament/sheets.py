"""Writes the standings as CSV or XLSX. Whatever a name looks like, it stays text."""

import csv
import io
import re

from dixitdesk.language import Language
from dixitdesk.tournament.documents import Figure, Standings

# What a spreadsheet would take for a formula, a number or a date.
_NOT_TEXT = re.compile(r"\s*[=+\-@]|[\t\r]|\d[\d\s.,:/%eE+-]*$")
_DECIMALS = 2
_HEADER_ROW = 3


def standings_csv(standings: Standings, language: Language) -> bytes:
    """French and Dutch spreadsheets expect semicolons and a decimal comma, and Excel a mark before UTF-8."""

    def written(cell: Figure) -> str:
        if isinstance(cell, str):
            return f"'{cell}" if _NOT_TEXT.match(cell) else cell
        return figure_text(cell, language, _DECIMALS)

    text = io.StringIO()
    writer = csv.writer(text, delimiter="," if language.code == "en" else ";")
    writer.writerows(map(written, row) for row in _grid(standings, language))
    return text.getvalue().encode("utf-8-sig")


def standings_xlsx(standings: Standings, language: Language) -> bytes:
    import xlsxwriter

    file, grid = io.BytesIO(), _grid(standings, language)
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet(language.translate("Paper", "Standings"))
        title = book.add_format({"bold": True, "font_size": 16})
        header = book.add_format({"bold": True, "bg_color": "#372863", "font_color": "#ffffff"})
        # The text format keeps a name from becoming a formula when its cell is edited.
        text = book.add_format({"num_format": "@"})
        decimal = book.add_format({"num_format": "0." + "0" * _DECIMALS})

        def write(row: int, column: int, cell: Figure, style: object = text) -> None:
            if isinstance(cell, str):
                sheet.write_string(row, column, cell, style)
            elif cell is not None:
                sheet.write_number(row, column, cell, decimal if isinstance(cell, float) else None)

        write(0, 0, standings.heading.title, title)
        write(1, 0, standings.heading.subtitle)
        for column, cells in enumerate(zip(*grid, strict=True)):
            for row, cell in enumerate(cells):
                write(_HEADER_ROW + row, column, cell, text if row else header)
            longest = max(len(cell) for cell in cells if isinstance(cell, str))
            sheet.set_column(column, column, max(9, longest + 3))
        for row, note in enumerate(standings.notes, _HEADER_ROW + len(grid) + 1):
            write(row, 0, note, None)
        sheet.freeze_panes(_HEADER_ROW + 1, 2)
        sheet.repeat_rows(_HEADER_ROW)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
    return file.getvalue()


def figure_text(figure: Figure, language: Language, decimals: int) -> str:
    if not isinstance(figure, float):
        return "" if figure is None else str(figure)
    return f"{figure:z.{decimals}f}".replace(".", "." if language.code == "en" else ",")


def _grid(standings: Standings, language: Language) -> list[list[Figure]]:
    """The header and the rows."""
    rows, yes = standings.rows, language.translate("Paper", "yes")
    columns: list[list[Figure]] = [
        [language.translate("Paper", "Place"), *(row.place for row in rows)],
        [language.translate("Paper", "Name"), *(row.name for row in rows)],
    ]
    if standings.has_groups:
        columns.append([language.translate("Paper", "Club or family"), *(row.group or None for row in rows)])
    columns.append([language.translate("Paper", "Points"), *(float(row.points) for row in rows)])
    for index, title in enumerate(standings.columns):
        columns.append([title, *(row.figures[index] for row in rows)])
    if any(row.tied for row in rows):
        columns.append([language.translate("Paper", "Tied"), *(yes if row.tied else None for row in rows)])
    return [list(row) for row in zip(*columns, strict=True)]
