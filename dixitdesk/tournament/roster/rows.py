"""Reads each row of a list as a person, or says why it is none."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from dixitdesk.engine.errors import Refusal
from dixitdesk.tournament.roster import phrases
from dixitdesk.tournament.roster.entrants import Entrant
from dixitdesk.tournament.roster.grid import GridRow
from dixitdesk.tournament.roster.headers import NAMING, Role, title_of
from dixitdesk.tournament.roster.refusals import RosterCode
from dixitdesk.typed_text import name_key

_MOST_TITLES = 4
_RULE = re.compile(r"[-–—_=*:~+|.…?\s]*")
_ADDRESS = re.compile(rf"[\s<(,:–-]*(?:mailto:)?(?<![\w.+'-])({phrases.EMAIL.pattern})[>)]?")
# "(arrives at nine)", or a tick.
_AFTERTHOUGHT = re.compile(r"(?<=\w) *(\([a-zà-ÿ]\S* [^()]*\)|[✅✔✓👍][^\w(]*)$")
_ASIDE = re.compile(r"(.+?)(?: *\((.+)\)| [-–:] (.+))")


@dataclass(frozen=True)
class RowReading:
    """What a row says. Its entrant is not checked yet, and may have no name."""

    entrant: Entrant
    address: str = ""
    # Why it is left out.
    reason: Refusal | None = None


def leading_titles(rows: Sequence[GridRow]) -> int:
    """How many rows of a list without a header come before the names."""
    marked = [bool(phrases.MARKER.match(row.text)) for row in rows]
    if (
        any(marked)
        and 2 * sum(marked) > len(rows) - min(marked.index(True), _MOST_TITLES)
        and sum(marked) > 1
    ):
        return marked.index(True)
    lone = next((index for index, row in enumerate(rows) if len(row.cells) > 1), 0)
    if 0 < lone <= _MOST_TITLES and len(rows) > 2 * lone:
        # Lone cells above rows that are all wider, by far or after a gap.
        narrowest = min(len(row.cells) for row in rows[lone:])
        if narrowest > 2 or (narrowest > 1 and stands_apart(rows[lone - 1 :])):
            return lone
    titles = takewhile(lambda row: len(row.cells) == 1 and phrases.is_title(row.text), rows[:_MOST_TITLES])
    return len(list(titles))


def stands_apart(rows: Sequence[GridRow]) -> bool:
    """Whether a gap follows the first row, and none the second."""
    return len(rows) > 2 and rows[1].line > rows[0].line + 1 and rows[2].line == rows[1].line + 1


def readings(
    rows: Sequence[GridRow], start: int, header: GridRow | None, roles: Mapping[int, Role]
) -> Iterator[RowReading]:
    """One for each row. Those before `start` are titles."""
    columns = {role: column for column, role in roles.items()}
    statuses = [column for column, role in roles.items() if role is Role.STATUS]
    names = [_name(row, columns) for row in rows]
    is_marked = 2 * sum(bool(phrases.MARKER.match(name)) for name in names[start:]) > len(rows) - start
    section: Refusal | None = None
    for index, (row, name) in enumerate(zip(rows, names, strict=True)):
        marker = phrases.MARKER.match(name) if is_marked else None
        name, address, aside = _apart(name[marker.end() :] if marker else name)
        name = _AFTERTHOUGHT.sub("", name) if marker else name
        reason = section
        if header and row.text.casefold() == header.text.casefold():
            reason = Refusal(RosterCode.IS_HEADER)
        elif len(row.cells) == 1 and not marker and phrases.is_heading(row.text):
            reason = Refusal(RosterCode.IS_TITLE)
            is_out = phrases.says_not_playing(row.text)
            section = Refusal(RosterCode.IS_UNDER, heading=row.text.strip(" :*_#-=")) if is_out else None
        elif index < start:
            reason = Refusal(RosterCode.IS_TITLE)
        elif not marker and len(rows) - index <= _MOST_TITLES and phrases.is_sign_off(name):
            reason = section = Refusal(RosterCode.IS_REMARK)
        elif not marker and phrases.is_remark(name or row.text):
            reason = Refusal(RosterCode.IS_REMARK)
        elif not name:
            reason = Refusal(RosterCode.HAS_NO_NAME)
        elif status := aside or _status(row, header, statuses):
            reason = Refusal(RosterCode.IS_MARKED, status=status)
        yield RowReading(_entrant(name, row, columns), address or row.cell(columns.get(Role.EMAIL)), reason)


def _name(row: GridRow, columns: Mapping[Role, int]) -> str:
    whole, first, particle, last = (_unguarded(row.cell(columns.get(role))) for role in NAMING)
    # Beside "First name", a "Name" column may hold all of it.
    if first and f" {name_key(first)} " in f" {name_key(last)} " and name_key(first) != name_key(last):
        first = ""
    return whole if whole and not (first and last) else " ".join(filter(None, (first, particle, last)))


def _apart(cell: str) -> tuple[str, str, str]:
    """The name, an address that stood with it, and an aside such as "(cancelled)"."""
    address = _ADDRESS.search(cell) if "@" in cell else None
    name = _ADDRESS.sub("", cell).strip('" ') if address else cell
    aside = ""
    if (found := _ASIDE.fullmatch(name)) and phrases.says_not_playing(found[2] or found[3]):
        name, aside = found[1], found[2] or found[3]
    return "" if _RULE.fullmatch(name_key(name)) else name, address[1] if address else "", aside


def _status(row: GridRow, header: GridRow | None, columns: Sequence[int]) -> str:
    for column in columns:
        title, cell = header.cell(column) if header else "", row.cell(column)
        if cell and phrases.says_not_playing(cell, title):
            return cell if not title or phrases.says_not_playing(cell) else f"{title}: {cell}"
    return ""


def _entrant(name: str, row: GridRow, columns: Mapping[Role, int]) -> Entrant:
    first, group, category, access = (
        _unguarded(row.cell(columns.get(role)))
        for role in (Role.FIRST_NAME, Role.GROUP, Role.CATEGORY, Role.ACCESSIBLE)
    )
    # "Wheelchair" is a yes too.
    says_how = (title := title_of(access)) is not None and title.certain and title.role is Role.ACCESSIBLE
    return Entrant(
        name,
        first if first in name else "",
        "" if phrases.is_none(group) else group,
        phrases.is_yes(access) or says_how,
        "" if phrases.is_none(category) else category,
    )


def _unguarded(cell: str) -> str:
    """Without what a CSV file puts around text that a spreadsheet would take for a formula."""
    if guarded := re.fullmatch(r"""'([=+\-@\d].*)|="(.*)\"""", cell):
        return guarded[1] or guarded[2] or ""
    return cell
