"""Guesses which row is the header, and what each column holds. The organiser can correct the guess."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from dixitdesk.engine.errors import Refusal
from dixitdesk.tournament.roster.grid import GridRow, column_letter
from dixitdesk.tournament.roster.headers import NAMING, ColumnTitle, Role, title_of
from dixitdesk.tournament.roster.phrases import EMAIL, is_yes_or_no
from dixitdesk.tournament.roster.refusals import RosterCode

_HEADER_WITHIN, _MOST_TITLES, _ROWS_SAMPLED = 30, 4, 300
_NOT_A_NAME = re.compile(r"[\W\d_]*$|\S+@\S+\.\w+$|https?:|\d{4}[-/]\d\d[-/]\d\d|[A-Z]{0,3}[-#]?\d{3,}$")
_PARTICLE = re.compile(
    r"(van|de|den|der|ten|ter|te|le|la|du|di|da|el|al|von|vande[nr]?|op|in) ", re.IGNORECASE
)
_YEAR = re.compile(r"\b20\d\d\b")
_CLUB = re.compile(r"club|famil|gezin|team|[ée]quipe|school|[ée]cole", re.IGNORECASE)


@dataclass
class ColumnGuess:
    """The roles of a list's columns, with what was assumed on the way."""

    roles: dict[int, Role] = field(default_factory=dict)
    notes: list[Refusal] = field(default_factory=list)
    # Why no column was taken for the names.
    ambiguity: Refusal | None = None


def header_of(rows: Sequence[GridRow]) -> tuple[int, int] | None:
    """The header's index, and how many of its titles are known."""
    counts = [_known_titles(rows, index) for index in range(min(len(rows), _HEADER_WITHIN))]
    if not any(counts):
        return None
    index = counts.index(max(counts))
    # Of two in a row, such as "Players" and "Name", the first is a title.
    follows_title = counts[index : index + 2] == [1, 1] and len(rows[index].cells) == 1
    return index + follows_title, max(counts)


def _known_titles(rows: Sequence[GridRow], index: int) -> int:
    """None count in a row that may as well be a player's."""
    row, below = rows[index], rows[index + 1 : index + _HEADER_WITHIN]
    titles = {
        column: title
        for column, cell in row.cells.items()
        if (title := title_of(cell))
        and title.certain
        # A kind of ticket comes again further down.
        and not any(each.cell(column) == cell and each.text != row.text for each in below)
    }
    if not titles or EMAIL.search(row.text):
        return 0
    if len(titles) > 1:
        return len(titles)
    [(column, title)] = titles.items()
    names = title.role in NAMING and not title.vague
    if len(row.cells) == 1:
        tops_one_column = 2 * sum(len(each.cells) > 1 for each in below) <= len(below)
        if names:
            return tops_one_column and index <= _MOST_TITLES
        return tops_one_column and index == 0 and title.role is Role.GROUP
    is_first = index <= _MOST_TITLES and all(len(above.cells) == 1 for above in rows[:index])
    # "Player" above a few kinds of ticket is one of them, and "Age" above all sorts of words is a Frisian.
    has_variety = _is_varied(_cells(below, column)) and column in _wordy_columns(below)
    is_value = not has_variety if title.vague else has_variety and title.role is Role.UNUSED
    return names or (is_first and not is_value and all(map(_is_wordy, set(row.cells.values()) - {"#"})))


def columns_under(header: GridRow, rows: Sequence[GridRow]) -> ColumnGuess:
    wordy = _wordy_columns(rows)
    titles = {column: title for column, cell in header.cells.items() if (title := title_of(cell))}
    # The best first. Among equals, the leftmost.
    titles = dict(sorted(titles.items(), key=lambda each: -each[1].rank))
    guess = ColumnGuess({column: title.role for column, title in titles.items() if title.role is Role.STATUS})
    for role in (Role.GROUP, Role.CATEGORY, Role.ACCESSIBLE, Role.EMAIL):
        for column, title in titles.items():
            cells = _cells(rows, column) if title.role is role else []
            # "Joined the group on" is no group.
            if any(cells) and (title.certain or not all(map(_YEAR.search, filter(None, cells)))):
                guess.roles[column] = role
                break
    naming = {column: title for column, title in titles.items() if title.role in NAMING}
    filled_naming = {column: title for column, title in naming.items() if any(_cells(rows, column))}
    likely = {
        column: title
        for column, title in filled_naming.items()
        if column in wordy and (not title.vague or _is_varied(_cells(rows, column)))
    }
    unknown = [column for column in wordy if column not in titles]
    if filled_naming:
        _choose_names(guess, likely or filled_naming, header, rows)
    elif naming and not unknown:
        guess.ambiguity = Refusal(RosterCode.NO_NAMES)
    elif len(unknown) == 1:
        guess.roles[unknown[0]] = Role.NAME
        guess.notes.append(Refusal(RosterCode.NAMES_TAKEN_FROM, column=_titled(unknown[0], header)))
    else:
        columns = ", ".join(header.cells.values())
        guess.ambiguity = Refusal(RosterCode.NO_NAME_COLUMN, line=header.line, columns=columns)
    return guess


def _choose_names(
    guess: ColumnGuess, titles: dict[int, ColumnTitle], header: GridRow, rows: Sequence[GridRow]
) -> None:
    best = max(title.rank for title in titles.values())
    # Beside the child's first name, a plain "Surname" is the child's too.
    lone_first = {title.role for title in titles.values() if title.rank == best} == {Role.FIRST_NAME}
    found: dict[Role, list[int]] = {}
    for column, title in sorted(titles.items(), key=lambda each: each[1].vague):
        is_half = lone_first and title.rank >= 0 and not _are_whole_names(_cells(rows, column))
        if (
            title.rank == best
            or title.role is Role.PARTICLE
            or (is_half and title.role is not Role.FIRST_NAME)
        ):
            found.setdefault(title.role, []).append(column)
    for first, second, *_ in (columns for columns in found.values() if len(columns) > 1):
        if titles[first] == titles[second] and _cells(rows, first) != _cells(rows, second):
            guess.ambiguity = Refusal(
                RosterCode.TWO_NAME_COLUMNS, first=_titled(first, header), second=_titled(second, header)
            )
            return
    chosen = {role: columns[0] for role, columns in found.items()}
    # Beside one half of a name, a plain "Name" is the other.
    missing = {Role.FIRST_NAME, Role.LAST_NAME} - chosen.keys()
    if Role.NAME in chosen and len(missing) == 1:
        chosen[missing.pop()] = chosen.pop(Role.NAME)
    guess.roles.update({column: role for role, column in chosen.items()})


def columns_without_header(rows: Sequence[GridRow]) -> ColumnGuess:
    """Takes what can hardly be meant otherwise, says so in a note, and is in doubt about the rest."""
    every = sorted({column for row in rows for column in row.cells})
    wordy = _wordy_columns(rows) or every[:1]
    values = [_cells(rows, column) for column in wordy]
    guess, roles = ColumnGuess(), [Role.NAME]
    if len(wordy) > 1 and _are_clubs(values[1], after_whole_names=_are_whole_names(values[0])):
        roles.append(Role.GROUP)
    elif len(wordy) < 2 or (_are_whole_names(values[0]) and not _are_whole_names(values[1])):
        pass
    elif _are_halves(values[0], values[1]) and (
        len(wordy) == 2 or _are_clubs(values[2], after_whole_names=True)
    ):
        roles = [Role.FIRST_NAME, Role.LAST_NAME, Role.GROUP]
        first, second = map(column_letter, wordy[:2])
        guess.notes.append(Refusal(RosterCode.COLUMNS_JOINED, first=first, second=second))
    else:
        example = next((row for row in rows if row.cell(wordy[0]) and row.cell(wordy[1])), rows[0])
        text = " | ".join(example.cells.values())
        return ColumnGuess(ambiguity=Refusal(RosterCode.NEEDS_HEADER, line=example.line, text=text))
    guess.roles = dict(zip(wordy, roles, strict=False))
    for column in every:
        if guess.roles.get(column) is Role.GROUP:
            guess.notes.append(Refusal(RosterCode.CLUBS_TAKEN_FROM, column=column_letter(column)))
        elif column not in guess.roles and any(map(EMAIL.fullmatch, _cells(rows, column))):
            guess.roles[column] = Role.EMAIL
    return guess


def _cells(rows: Sequence[GridRow], column: int) -> list[str]:
    return [row.cell(column) for row in rows]


def _wordy_columns(rows: Sequence[GridRow]) -> list[int]:
    """Those that hold words, rather than numbers, dates, addresses, or yes and no."""
    balance: Counter[int] = Counter()
    for row in rows[:_ROWS_SAMPLED]:
        for column, cell in row.cells.items():
            balance[column] += 1 if _is_wordy(cell) else -1
    return sorted(+balance)


def _is_wordy(cell: str) -> bool:
    return not (_NOT_A_NAME.match(cell) or is_yes_or_no(cell))


def _is_varied(cells: list[str]) -> bool:
    return 2 * len(set(cells)) > len(cells)


def _are_whole_names(cells: list[str]) -> bool:
    return sum(" " in cell and not _PARTICLE.match(cell) for cell in cells) >= 0.6 * len(cells)


def _are_clubs(cells: list[str], *, after_whole_names: bool) -> bool:
    filled = [cell for cell in cells if cell]
    says_so = 2 * sum(bool(_CLUB.search(cell)) for cell in filled) > len(filled)
    # "M" and "F" would split the room in two for no reason.
    return says_so or (after_whole_names and len(set(filled)) < len(filled) and max(map(len, filled)) > 3)


def _are_halves(first: list[str], second: list[str]) -> bool:
    varied = _is_varied(first) and _is_varied(second)
    return varied and 10 * second.count("") <= len(second) and not _are_whole_names(first)


def _titled(column: int, header: GridRow) -> str:
    return f"{column_letter(column)} ({header.cell(column)})"
