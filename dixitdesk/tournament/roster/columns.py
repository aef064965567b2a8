"""Finds the header, and the columns that hold the names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from dixitdesk.engine.errors import Refusal
from dixitdesk.tournament.roster.grid import GridRow
from dixitdesk.tournament.roster.headers import NAMING, Role, is_title, role_of
from dixitdesk.tournament.roster.refusals import RosterCode

_HEADER_WITHIN = 30
_MOST_TITLES = 4
_NOT_A_NAME = re.compile(r"[\W\d_]*$|\S+@\S+\.\w+$|https?:|\d{4}-\d\d-\d\d|[A-Z]{0,3}[-#]?\d{3,}$")
_PARTICLE = re.compile(
    r"(van|de|den|der|ten|ter|te|le|la|du|di|da|el|al|von|vande[nr]?|op|in) ", re.IGNORECASE
)
_CLUB = re.compile(r"club|famil|gezin|team|[ée]quipe|school|[ée]cole", re.IGNORECASE)


@dataclass
class Columns:
    # The columns that make up a name, in reading order.
    name: list[int]
    first_name: int | None = None
    group: int | None = None
    accessible: int | None = None
    notes: list[Refusal] = field(default_factory=list)


def header_of(rows: Sequence[GridRow]) -> tuple[int, int] | None:
    """The header's index, and how many of its titles are known."""
    best = None
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        roles = [role for role in map(role_of, row.cells.values()) if role]
        is_first = all(len(above.cells) == 1 for above in rows[:index])
        is_header = NAMING.intersection(roles) or (is_first and _tops_columns(row, roles, rows[index + 1 :]))
        # Of two in a row, such as "Players" and "Name", the first is a title.
        follows_title = best == (index - 1, 1) and len(roles) == 1
        if is_header and (best is None or len(roles) > best[1] or follows_title):
            best = index, len(roles)
    return best or ((0, 1) if _lists_only_groups(rows) else None)


def _lists_only_groups(rows: Sequence[GridRow]) -> bool:
    """Whether a lone column is headed "Club" or "Team", and so may hold no people at all."""
    titles = rows[0].cells.values() if rows and all(len(row.cells) == 1 for row in rows) else ()
    return any(role_of(title) in (Role.GROUP, Role.TEAM) for title in titles)


def _tops_columns(row: GridRow, roles: list[Role], below: Sequence[GridRow]) -> bool:
    """Whether it is a header that has no known word for the names, such as "Kandidaat; E-mail"."""
    known = [title for title in row.cells.values() if role_of(title)]
    comes_again = any(cell in known for each in below[:_HEADER_WITHIN] for cell in each.cells.values())
    return (
        len(row.cells) > 1
        and bool(roles)
        and not comes_again
        and all(map(_is_wordy, set(row.cells.values()) - {"#"}))
    )


def columns_under(header: GridRow, rows: Sequence[GridRow]) -> Columns:
    wordy = _wordy_columns(rows)
    found: dict[Role | None, list[int]] = {}
    for column, title in header.cells.items():
        found.setdefault(role_of(title), []).append(column)

    def named(*roles: Role) -> int | None:
        """Of the first role that has one. A "Player" column of numbers gives way to one of words."""
        for role in roles:
            columns = [column for column in found.get(role, []) if column in wordy or not wordy]
            if len({tuple(row.cell(column) for row in rows) for column in columns}) > 1:
                first, second = columns[:2]
                raise Refusal(
                    RosterCode.TWO_NAME_COLUMNS, first=_titled(first, header), second=_titled(second, header)
                )
            if columns:
                return columns[0]
        return None

    first = named(Role.FIRST_NAME)
    if first is None:
        name = [named(Role.WHOLE_NAME, Role.NAME, Role.PERSON, Role.LAST_NAME, Role.NICKNAME)]
        # Beside "Surname", a plain "Name" is the first name.
        if name[0] in found.get(Role.NAME, []) and (last := named(Role.LAST_NAME)) is not None:
            first, name = name[0], [name[0], named(Role.PARTICLE), last]
    elif (whole := named(Role.WHOLE_NAME)) is not None:
        name = [whole]
    else:
        name = [first, *found.get(Role.PARTICLE, [])[:1], named(Role.LAST_NAME, Role.NAME, Role.PERSON)]
    columns = Columns([column for column in name if column is not None], first)
    if not columns.name:
        columns = _guessed_under(header, rows, [column for column in wordy if column in found.get(None, [])])
    columns.group = next(iter(found.get(Role.GROUP, []) + found.get(Role.TEAM, [])), None)
    columns.accessible = next(iter(found.get(Role.ACCESSIBLE, [])), None)
    used = {*columns.name, columns.first_name, columns.group, columns.accessible}
    unused = [title for column, title in header.cells.items() if column not in used]
    if unused:
        columns.notes.append(Refusal(RosterCode.COLUMNS_LEFT_OUT, columns=", ".join(unused)))
    return columns


def _guessed_under(header: GridRow, rows: Sequence[GridRow], unknown: list[int]) -> Columns:
    titled = [column for column, title in header.cells.items() if role_of(title) in NAMING]
    filled = [column for column in titled if any(row.cell(column) for row in rows)]
    if filled:
        return Columns(filled[:1])
    if titled:
        raise Refusal(RosterCode.NO_NAMES)
    if len(unknown) != 1:
        raise Refusal(RosterCode.NO_NAME_COLUMN, line=header.line, columns=", ".join(header.cells.values()))
    return Columns(unknown, notes=[Refusal(RosterCode.NAMES_TAKEN_FROM, column=_titled(unknown[0], header))])


def columns_without_header(rows: Sequence[GridRow]) -> Columns:
    """Reads what can hardly be meant otherwise, says so in a note, and refuses the rest."""
    every = sorted({column for row in rows for column in row.cells})
    wordy = _wordy_columns(rows) or every[:1]
    values = [[row.cell(column) for row in rows] for column in wordy]
    if len(wordy) == 1:
        columns = Columns(wordy)
    elif _are_clubs(values[1], after_whole_names=_are_whole_names(values[0])):
        columns = Columns(wordy[:1], group=wordy[1])
    elif _are_whole_names(values[0]) and not _are_whole_names(values[1]):
        columns = Columns(wordy[:1])
    elif _are_halves(values[0], values[1]) and (
        len(wordy) == 2 or _are_clubs(values[2], after_whole_names=True)
    ):
        columns = Columns(wordy[:2], group=wordy[2] if len(wordy) > 2 else None)
        columns.notes.append(
            Refusal(RosterCode.COLUMNS_JOINED, first=_letter(wordy[0]), second=_letter(wordy[1]))
        )
    else:
        example = next((row for row in rows if row.cell(wordy[0]) and row.cell(wordy[1])), rows[0])
        raise Refusal(RosterCode.NEEDS_HEADER, line=example.line, text=" | ".join(example.cells.values()))
    if columns.group is not None:
        columns.notes.append(Refusal(RosterCode.CLUBS_TAKEN_FROM, column=_letter(columns.group)))
    if unused := [_letter(column) for column in every if column not in (*columns.name, columns.group)]:
        columns.notes.append(Refusal(RosterCode.COLUMNS_LEFT_OUT, columns=", ".join(unused)))
    return columns


def leading_titles(rows: Sequence[GridRow]) -> int:
    """How many rows of a list without a header come before the names."""
    lone = next((index for index, row in enumerate(rows) if len(row.cells) > 1), 0)
    if 0 < lone <= _MOST_TITLES and len(rows) > 2 * lone:
        # Lone cells above rows that are all wider, by far or after a gap.
        narrowest = min(len(row.cells) for row in rows[lone:])
        if narrowest > 2 or (narrowest > 1 and stands_apart(rows[lone - 1 :])):
            return lone
    for count, row in enumerate(rows[: _MOST_TITLES + 1]):
        # A date belongs to the title above it.
        if len(row.cells) > 1 or not (is_title(row.text) or (count and re.search(r"\b20\d\d\b", row.text))):
            return count
    return 0


def stands_apart(rows: Sequence[GridRow]) -> bool:
    """Whether a gap follows the first row, and none the second."""
    return len(rows) > 2 and rows[1].line > rows[0].line + 1 and rows[2].line == rows[1].line + 1


def _wordy_columns(rows: Sequence[GridRow]) -> list[int]:
    """Those that hold words, rather than numbers, dates or addresses."""
    balance: dict[int, int] = {}
    for row in rows:
        for column, cell in row.cells.items():
            balance[column] = balance.get(column, 0) + (1 if _is_wordy(cell) else -1)
    return sorted(column for column, count in balance.items() if count > 0)


def _is_wordy(cell: str) -> bool:
    return not _NOT_A_NAME.match(cell)


def _are_whole_names(cells: list[str]) -> bool:
    whole = {cell for cell in cells if " " in cell and not _PARTICLE.match(cell)}
    return len(whole) >= 0.6 * len(cells)


def _are_clubs(cells: list[str], *, after_whole_names: bool) -> bool:
    filled = [cell for cell in cells if cell]
    says_so = 2 * sum(bool(_CLUB.search(cell)) for cell in filled) > len(filled)
    # "M" and "F", or "yes" and "no", would split the room in two for no reason.
    return says_so or (after_whole_names and len(set(filled)) < len(filled) and max(map(len, filled)) > 3)


def _are_halves(first: list[str], second: list[str]) -> bool:
    varied = 2 * len(set(second)) > len(second) and 2 * len(set(first)) > len(first)
    return varied and 10 * second.count("") <= len(second) and not _are_whole_names(first)


def _letter(column: int) -> str:
    return (_letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _titled(column: int, header: GridRow) -> str:
    return f"{_letter(column)} ({header.cell(column)})"
