"""The refusal codes of rosters."""

from dixitdesk.engine.refusals import RefusalCode, translate


class RosterCode(RefusalCode):
    """Why a list of players is refused, or how it was understood."""

    BAD_LINE = translate("Refusal", "Line {line}: {reason}")
    DAMAGED_WORKBOOK = translate(
        "Refusal", "The spreadsheet is damaged or incomplete. Save it again, or paste the names."
    )
    GARBLED_NAME = translate(
        "Refusal",
        "“{text}” has a letter that cannot be read. Correct it, or save the list as UTF-8.",
    )
    NEEDS_HEADER = translate(
        "Refusal",
        "It is not clear which column holds what in line {line}: “{text}”. "
        "Add a header row with titles such as “Name”, “First name” and “Club”, "
        "or put one name on each line.",
    )
    NO_NAME_COLUMN = translate(
        "Refusal",
        "The header in line {line} has no column for names, only: {columns}. Call that column “Name”.",
    )
    NO_NAMES = translate("Refusal", "There are no names in this list.")
    NOT_A_ROSTER = translate("Refusal", "This is not a CSV, text, XLSX or ODS list of players.")
    NOT_TEXT = translate(
        "Refusal", "Line {line} holds a zero byte, so this is not a text file. Use a CSV, XLSX or ODS list."
    )
    OLD_OR_LOCKED_WORKBOOK = translate(
        "Refusal",
        "This is an old Office file, or it has a password. Save it as XLSX, ODS or CSV without a password.",
    )
    SEVERAL_SHEETS = translate(
        "Refusal",
        "Several sheets could hold the players: {sheets}. Save the right one alone, or paste its names.",
    )
    STRAY_COMMA = translate(
        "Refusal",
        "Line {line} has more columns than the header: “{text}”. Put quotes around a name that has a comma.",
    )
    TOO_MANY_PLAYERS = translate("Refusal", "This list is too long. A tournament has at most {most} players.")
    TWO_NAME_COLUMNS = translate(
        "Refusal", "Columns {first} and {second} could both hold the names. Rename or remove one."
    )
    UNCLOSED_QUOTE = translate("Refusal", "Line {line} opens a quotation mark and does not close it.")
    WORKBOOK_TOO_LARGE = translate(
        "Refusal",
        "The spreadsheet holds too much to read. Copy the players to a new one, or paste the names.",
    )

    # Notes on a list that was read.
    CLUBS_TAKEN_FROM = translate(
        "Refusal", "There is no header, so column {column} is read as the club or family."
    )
    COLUMNS_JOINED = translate(
        "Refusal", "There is no header, so columns {first} and {second} are read as one name."
    )
    COLUMNS_LEFT_OUT = translate("Refusal", "Columns not used: {columns}.")
    FIRST_LINE_KEPT = translate(
        "Refusal", "Line {line} is read as a player: “{text}”. Remove it if it is a title."
    )
    LINE_LEFT_OUT = translate("Refusal", "Line {line}, “{text}”, is left out. {reason}")
    NAMES_TAKEN_FROM = translate("Refusal", "The names are taken from column {column}.")
    NAMESAKES = translate(
        "Refusal", "{players} players are called {name}. Each gets a club or a number after the name."
    )
    SHEET_READ = translate("Refusal", "The players are taken from the sheet “{sheet}”.")

    # Why a row is not ticked.
    HAS_NO_NAME = translate("Refusal", "It has no name.")
    IS_DUPLICATE = translate("Refusal", "Same person as line {line}.")
    IS_ENTERED = translate("Refusal", "On the list already.")
    IS_HEADER = translate("Refusal", "This is the header.")
    IS_MARKED = translate("Refusal", "It says “{status}”.")
    IS_REMARK = translate("Refusal", "This is not a name.")
    IS_TITLE = translate("Refusal", "This is a title.")
    IS_UNDER = translate("Refusal", "Listed under “{heading}”.")
    IS_UNTICKED = translate("Refusal", "You unticked it.")
