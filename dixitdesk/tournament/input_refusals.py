"""The words for a roster's faults and notes, and for tables that do not fit."""

from collections import Counter
from collections.abc import Sequence

from dixitdesk.language import Language

_MOST_SIZES_LISTED = 5


def describe_tables(sizes: Sequence[int], language: Language) -> str:
    """Such as "3 tables of 8, 8 and 7"."""

    def tables_of(count: int, size: str) -> str:
        return language.translate("Seating", "%n table(s) of {size}", "", count).format(size=size)

    if len(set(sizes)) > 1 and len(sizes) <= _MOST_SIZES_LISTED:
        return tables_of(len(sizes), language.listed([str(size) for size in sizes]))
    return language.listed([tables_of(count, str(size)) for size, count in Counter(sizes).items()])


def templates(language: Language) -> dict[str, str]:
    return _of_seating(language) | _of_rosters(language) | _notes(language)


def _of_seating(language: Language) -> dict[str, str]:
    return {
        "cannot-print": language.translate(
            "Refusal", "The printer did not take the pages. Check it, or save them as a PDF."
        ),
        "no-tables-fit": language.translate(
            "Refusal",
            "{players} players do not fit at tables of {fewest} to {most}. "
            "It works with {fewer} or {more} players.",
        ),
        "one-table-count-fits": language.translate(
            "Refusal",
            "A table seats {fewest} to {most} in this game. "
            "For {players} players, set the number of tables to {least}.",
        ),
        "other-tables-fit": language.translate(
            "Refusal",
            "A table seats {fewest} to {most} in this game. "
            "For {players} players, use {least} to {greatest} tables.",
        ),
        "seating-failed": language.translate("Refusal", "Seating the players was interrupted. Try again."),
        "too-few-tables": language.translate(
            "Refusal", "A table seats at most {largest}, so the number of tables must be at least {least}."
        ),
        "too-few-to-seat": language.translate(
            "Refusal", "A table needs at least {fewest} players. Add players first."
        ),
        "too-many-pinned": language.translate(
            "Refusal",
            "{players} players must stay at table {table}, which seats {seats}. "
            "Pin some of them to another table.",
        ),
        "too-many-tables": language.translate(
            "Refusal", "There are more tables ({tables}) than players ({players})."
        ),
    }


def _of_rosters(language: Language) -> dict[str, str]:
    return {
        "bad-line": language.translate("Refusal", "Line {line}: {reason}"),
        "damaged-workbook": language.translate(
            "Refusal", "The spreadsheet is damaged or incomplete. Save it again, or paste the names."
        ),
        "garbled-name": language.translate(
            "Refusal",
            "Line {line} has a letter that cannot be read: “{text}”. Correct it, and save the list as UTF-8.",
        ),
        "needs-header": language.translate(
            "Refusal",
            "It is not clear which column holds what in line {line}: “{text}”. "
            "Add a header row with titles such as “Name”, “First name” and “Club”, "
            "or put one name on each line.",
        ),
        "no-name-column": language.translate(
            "Refusal",
            "The header in line {line} has no column for names, only: {columns}. Call that column “Name”.",
        ),
        "no-names": language.translate("Refusal", "There are no names in this list."),
        "not-a-roster": language.translate(
            "Refusal", "This is not a CSV, text, XLSX or ODS list of players."
        ),
        "not-text": language.translate(
            "Refusal",
            "Line {line} holds a zero byte, so this is not a text file. Use a CSV, XLSX or ODS list.",
        ),
        "old-or-locked-workbook": language.translate(
            "Refusal",
            "This is an old Office file, or it has a password. "
            "Save it as XLSX, ODS or CSV without a password.",
        ),
        "several-sheets": language.translate(
            "Refusal",
            "Several sheets could hold the players: {sheets}. Save the right one alone, or paste its names.",
        ),
        "stray-comma": language.translate(
            "Refusal",
            "Line {line} has more columns than the header: “{text}”. "
            "Put quotes around a name that has a comma.",
        ),
        "too-many-players": language.translate(
            "Refusal", "This list is too long. A tournament has at most {most} players."
        ),
        "two-name-columns": language.translate(
            "Refusal", "Columns {first} and {second} could both hold the names. Rename or remove one."
        ),
        "unclosed-quote": language.translate(
            "Refusal", "Line {line} opens a quotation mark and does not close it."
        ),
        "workbook-too-large": language.translate(
            "Refusal",
            "The spreadsheet holds too much to read. Copy the players to a new one, or paste the names.",
        ),
    }


def _notes(language: Language) -> dict[str, str]:
    return {
        "clubs-taken-from": language.translate(
            "Refusal", "There is no header, so column {column} is read as the club or family."
        ),
        "columns-joined": language.translate(
            "Refusal", "There is no header, so columns {first} and {second} are read as one name."
        ),
        "columns-left-out": language.translate("Refusal", "Columns not used: {columns}."),
        "first-line-kept": language.translate(
            "Refusal", "Line {line} is read as a player: “{text}”. Remove it if it is a title."
        ),
        "line-left-out": language.translate("Refusal", "Line {line} is not read as a player: “{text}”."),
        "lines-left-out": language.translate("Refusal", "In all, {lines} lines are not read as players."),
        "names-taken-from": language.translate("Refusal", "The names are taken from column {column}."),
        "namesakes": language.translate(
            "Refusal", "{players} players are called {name}. Each gets a club or a number after the name."
        ),
        "sheet-read": language.translate("Refusal", "The players are taken from the sheet “{sheet}”."),
    }
