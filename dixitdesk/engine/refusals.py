"""Refusal codes, each with its sentence: the base class, and the codes that belong to no one game."""

from enum import Enum


def translate(context: str, text: str, disambiguation: str = "", n: int | None = None) -> tuple[str, str]:
    """Marks a sentence for lupdate, and leaves it in English. Any `n` marks a plural, decided by `count`."""
    return context, text


class RefusalCode(Enum):
    """The base of every set of refusal codes. A member's value is its sentence, so it cannot lack one.

    Its name is released: programs and phones get `DISK_FULL` as "disk-full".
    """

    def __init__(self, context: str, text: str) -> None:
        self.context = context
        self.text = text

    @property
    def code(self) -> str:
        return self.name.lower().replace("_", "-")


class Code(RefusalCode):
    """Why a move, an input or a file is refused, in any game."""

    BAD_SHUFFLE = translate("Refusal", "The shuffle does not hold the right cards.")
    NOT_IN_HAND = translate("Refusal", "That card is not in the player’s hand.")
    EMPTY_NAME = translate("Refusal", "Type a name.")
    GAME_OVER = translate("Refusal", "The game is over.")
    NAME_TOO_LONG = translate("Refusal", "A name has at most {longest} characters.")
    NOT_A_MOVE = translate("Refusal", "A player cannot choose what chance decides.")
    NOTHING_SCORED = translate("Refusal", "Nobody has scored yet.")
    NOTHING_TO_TAKE_BACK = translate("Refusal", "There is nothing to take back.")
    PLAYER_COUNT = translate("Refusal", "These rules are for {fewest} to {most} players, not {players}.")
    SAME_PLAYER_TWICE = translate("Refusal", "The same player is seated twice.")
    SAME_RABBIT_TWICE = translate("Refusal", "Two players have the same rabbit.")
    STILL_WAITING = translate("Refusal", "Not everyone has chosen yet.")
    TWIN_NAME = translate("Refusal", "Someone is already called {name}. Add a letter or a nickname.")
    UNKNOWN_PLAYER = translate("Refusal", "“{player}” is not one of the players.")
    WRONG_PHASE = translate("Refusal", "That cannot be done at this point of the turn.")

    # Input.
    BOT_COUNT = translate("Refusal", "Name one kind of computer player for each of the {players} seats.")
    BROKEN_LOG = translate("Refusal", "Move {number} breaks the rules. {reason}")
    EMPTY_LINE = translate("Refusal", "The line is empty.")
    LINE_TOO_LONG = translate("Refusal", "A line has at most {longest} characters.")
    MALFORMED = translate("Refusal", "The data does not have the expected form ({detail}).")
    MISSING_PICTURES = translate(
        "Refusal", "This game uses cards that are not on this computer. Add their deck first."
    )
    OPTION_RANGE = translate("Refusal", "“{option}” must be between {lowest} and {highest}.")
    REPEATED_KEY = translate("Refusal", "“{key}” is given twice.")
    SEATS_AND_PEOPLE_DIFFER = translate("Refusal", "The seats and the players do not match.")
    UNKNOWN_BOT = translate("Refusal", "There is no computer player “{name}”. Choose from: {known}.")
    UNKNOWN_DECK = translate("Refusal", "There is no deck “{name}”. Choose from: {known}.")
    UNKNOWN_GAME = translate("Refusal", "There is no game “{name}”. Choose from: {known}.")
    UNKNOWN_RULES = translate("Refusal", "There are no rules “{name}”. Choose from: {known}.")
    USAGE = translate("Refusal", "The command is not right ({detail}). Try --help.")

    # Files.
    CANNOT_READ = translate("Refusal", "{path} cannot be read ({detail}).")
    CANNOT_WRITE = translate("Refusal", "{path} cannot be written ({detail}).")
    DAMAGED_FILE = translate("Refusal", "{path} is damaged, and has been left as it is. {reason}")
    DISK_FULL = translate(
        "Refusal", "The disk is full, so {path} cannot be written. Free some space and try again."
    )
    FILE_TOO_LARGE = translate(
        "Refusal", "{path} is larger than {megabytes} MB, the most that DixitDesk reads."
    )
    IN_USE = translate(
        "Refusal", "Another program, perhaps a second DixitDesk, is using {path}. Close it and try again."
    )
    CHANGED_MEANWHILE = translate(
        "Refusal",
        "A second DixitDesk has saved in {path} meanwhile, and saving now would erase that. "
        "Export this game to a file to keep it.",
    )
    IS_FOLDER = translate("Refusal", "{path} is a folder, not a file.")
    NEWER_FILE = translate(
        "Refusal",
        "{path} comes from a newer DixitDesk, and has been left as it is. Update the app to open it.",
    )
    NO_SUCH_FILE = translate("Refusal", "{path} does not exist.")
    NOT_A_GAME = translate("Refusal", "{path} is not a DixitDesk game.")
    OPEN_ELSEWHERE = translate(
        "Refusal", "Another program has {path} open. Close the file there and try again."
    )
    READ_ONLY = translate("Refusal", "{path} cannot be written: the file or its folder is read-only.")
