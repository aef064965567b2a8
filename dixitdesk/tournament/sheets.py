"""Writes standings and raw scores as CSV or XLSX. Whatever a name looks like, it stays text."""

import csv
import io
import re

from dixitdesk.language import Language
from dixitdesk.tournament.documents import Figure, Results, Standings, StandingsRow

# What a spreadsheet would take for a formula, a number or a date.
_NOT_TEXT = re.compile(r"\s*[=+\-@]|[\t\r]|\d[\d\s.,:/%eE+-]*$")
_DECIMALS = 2
_HEADER_ROW = 3


class _Dropped(float):
    """Points that do not count, which a workbook strikes out."""


def standings_csv(standings: Standings, language: Language) -> bytes:
    return _csv(_grid(standings, language), language)


def scores_csv(results: Results, language: Language) -> bytes:
    return _csv(_scores_grid(results, language), language)


def results_xlsx(results: Results, language: Language) -> bytes:
    """A sheet of standings, one of raw scores, and one for the other rankings if there are any."""
    import xlsxwriter

    file, standings = io.BytesIO(), results.standings
    parts = {language.translate("Printing", "Standings"): (_grid(standings, language), standings.notes)}
    if results.tables:
        parts[language.translate("Printing", "Scores")] = (_scores_grid(results, language), ())
    if results.rankings:
        notes = tuple(each.note for each in results.rankings if each.note)
        parts[language.translate("Standings", "By category or club")] = (
            _rankings_grid(results, language),
            notes,
        )
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        title = book.add_format({"bold": True, "font_size": 16})
        header = book.add_format({"bold": True, "bg_color": "#372863", "font_color": "#ffffff"})
        # The text format keeps a name from becoming a formula when its cell is edited.
        text = book.add_format({"num_format": "@"})
        decimals = {"num_format": "0." + "0" * _DECIMALS}
        decimal, struck = book.add_format(decimals), book.add_format(decimals | {"font_strikeout": True})
        for name, (grid, notes) in parts.items():
            sheet = book.add_worksheet(name)
            sheet.write_string(0, 0, standings.heading.title, title)
            sheet.write_string(1, 0, standings.heading.subtitle, text)
            for column, cells in enumerate(zip(*grid, strict=True)):
                for row, cell in enumerate(cells, _HEADER_ROW):
                    if isinstance(cell, str):
                        sheet.write_string(row, column, cell, header if row == _HEADER_ROW else text)
                    elif cell is not None:
                        style = (
                            struck
                            if isinstance(cell, _Dropped)
                            else decimal
                            if isinstance(cell, float)
                            else None
                        )
                        sheet.write_number(row, column, cell, style)
                longest = max(len(cell) for cell in cells if isinstance(cell, str))
                sheet.set_column(column, column, max(9, longest + 3))
            for row, note in enumerate(notes, _HEADER_ROW + len(grid) + 1):
                sheet.write_string(row, 0, note)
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
    rows, yes = standings.rows, language.translate("Printing", "yes")
    columns: list[list[Figure]] = [
        [language.translate("Printing", "Place"), *(row.place for row in rows)],
        [language.translate("Printing", "Name"), *(row.name for row in rows)],
    ]
    if standings.has_groups:
        columns.append(
            [language.translate("Printing", "Club or family"), *(row.group or None for row in rows)]
        )
    columns.append([language.translate("Printing", "Points"), *(float(row.points) for row in rows)])
    for index, title in enumerate(standings.columns):
        columns.append([title, *(_figure(row, index) for row in rows)])
    if any(row.tied for row in rows):
        columns.append([language.translate("Printing", "Tied"), *(yes if row.tied else None for row in rows)])
    return [list(row) for row in zip(*columns, strict=True)]


def _figure(row: StandingsRow, index: int) -> Figure:
    figure = row.figures[index]
    return _Dropped(figure) if figure is not None and index in row.dropped else figure


def _scores_grid(results: Results, language: Language) -> list[list[Figure]]:
    header: list[Figure] = [
        language.translate("Printing", "Tournament"),
        language.translate("Printing", "Round"),
        language.translate("Printing", "Table"),
        language.translate("Printing", "Game"),
        language.translate("Printing", "Name"),
        language.translate("Printing", "Score"),
        language.translate("Printing", "Place"),
        language.translate("Printing", "Points"),
    ]
    rows: list[list[Figure]] = [
        [
            table.tournament,
            table.round,
            table.table,
            table.game,
            each.name,
            each.score,
            each.place,
            each.points,
        ]
        for table in results.tables
        for each in table.scores
    ]
    return [header, *rows]


def _rankings_grid(results: Results, language: Language) -> list[list[Figure]]:
    header: list[Figure] = [
        language.translate("Printing", "Standings"),
        language.translate("Printing", "Place"),
        language.translate("Printing", "Name"),
        language.translate("Printing", "Points"),
    ]
    rows: list[list[Figure]] = [
        [ranking.title, row.place, row.name, row.points]
        for ranking in results.rankings
        for row in ranking.rows
    ]
    return [header, *rows]


def _csv(grid: list[list[Figure]], language: Language) -> bytes:
    """French and Dutch spreadsheets expect semicolons and a decimal comma, and Excel a mark before UTF-8."""

    def written(cell: Figure) -> str:
        if isinstance(cell, str):
            return f"'{cell}" if _NOT_TEXT.match(cell) else cell
        return figure_text(cell, language, _DECIMALS)

    text = io.StringIO()
    writer = csv.writer(text, delimiter="," if language.code == "en" else ";")
    writer.writerows(map(written, row) for row in grid)
    return text.getvalue().encode("utf-8-sig")
