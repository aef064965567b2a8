"""Rows of cells, whatever file they came from."""

from collections.abc import Iterable
from dataclasses import dataclass

from dixitdesk.engine.errors import Refusal
from dixitdesk.tournament.roster.entrants import MOST_PLAYERS
from dixitdesk.tournament.roster.refusals import RosterCode
from dixitdesk.typed_text import tidy

MOST_COLUMNS = 100
# A form may number many more rows than it has names.
MOST_ROWS = 5 * MOST_PLAYERS
_LONGEST_CELL = 200


@dataclass(frozen=True)
class GridRow:
    """One row of a text file or a spreadsheet."""

    # As the editor or the spreadsheet numbers it.
    line: int
    # By column from 0, without the empty ones.
    cells: dict[int, str]

    def cell(self, column: int | None) -> str:
        return "" if column is None else self.cells.get(column, "")

    @property
    def text(self) -> str:
        return " ".join(self.cells.values())


def rows_of(records: Iterable[tuple[int, Iterable[tuple[int, str]]]]) -> list[GridRow]:
    """Tidied, and without blank rows."""
    rows = []
    for line, cells in records:
        kept = {column: text for column, cell in cells if column < MOST_COLUMNS and (text := _tidied(cell))}
        if kept:
            rows.append(GridRow(line, kept))
        if len(rows) > MOST_ROWS:
            raise too_many_players()
    return rows


def column_letter(column: int) -> str:
    return (column_letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def too_many_players() -> Refusal:
    return Refusal(RosterCode.TOO_MANY_PLAYERS, most=MOST_PLAYERS)


def _tidied(cell: str) -> str:
    text = " ".join(cell.split())[:_LONGEST_CELL]
    return text if text.isprintable() else tidy(text)
