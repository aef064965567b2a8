"""Every command that has a shortcut or a place in the menu, in the menu's order."""

from enum import Enum

from dixitdesk.language import Language


class Command(Enum):
    """A window-wide command.

    The value is the usual shortcut. The name is the key under which a changed one is stored.
    """

    ESCAPE = "Esc"
    SCORES = "F4"
    HISTORY = "Ctrl+L"
    PLAYERS = "Ctrl+P"
    PHONES = "Ctrl+T"
    LAST_TURN = "Ctrl+N"
    RULES = "Ctrl+R"
    SETTINGS = "Ctrl+,"
    EXPORT = "Ctrl+S"
    OPEN = "Ctrl+O"
    UNDO = "Ctrl+Z"
    REDO = "Ctrl+Y"
    FULL_SCREEN = "F11"
    LARGE_SCREEN = "F12"
    SWAP_SCREENS = "F8"
    HOME = "Ctrl+W"
    QUIT = "Ctrl+Q"
    KEYS = "F1"
    SAY_MOVE = "F2"
    SAY_CLUE = "F3"
    SAY_AGAIN = "F5"
    SPEECH = "F6"
    MUTE = "F9"
    COMFORT = "F7"
    LARGER_TEXT = "Ctrl++"
    SMALLER_TEXT = "Ctrl+-"

    def caption(self, language: Language) -> str:
        return {
            Command.ESCAPE: language.translate("Command", "Back"),
            Command.HISTORY: language.translate("Command", "Look back"),
            Command.PLAYERS: language.translate("Command", "Players"),
            Command.PHONES: language.translate("Command", "Use phones"),
            Command.LAST_TURN: language.translate("Command", "Last turn"),
            Command.RULES: language.translate("Command", "Rules"),
            Command.SETTINGS: language.translate("Command", "Settings"),
            Command.EXPORT: language.translate("Command", "Export to a file"),
            Command.OPEN: language.translate("Command", "Open a file"),
            Command.UNDO: language.translate("Command", "Undo, in a tournament"),
            Command.REDO: language.translate("Command", "Redo, in a tournament"),
            Command.FULL_SCREEN: language.translate("Command", "Full screen"),
            Command.HOME: language.translate("Command", "Home"),
            Command.QUIT: language.translate("Command", "Quit"),
            Command.KEYS: language.translate("Command", "Keys"),
            Command.SAY_MOVE: language.translate("Command", "Read out whose move it is"),
            Command.SAY_CLUE: language.translate("Command", "Read out the clue, or the dice"),
            Command.SCORES: language.translate("Table", "Scores"),
            Command.SAY_AGAIN: language.translate("Command", "Repeat the last announcement"),
            Command.LARGE_SCREEN: language.translate("Command", "Large screen"),
            Command.SWAP_SCREENS: language.translate("Command", "Swap the two screens"),
            Command.SPEECH: language.translate("Command", "Speech on or off"),
            Command.MUTE: language.translate("Command", "Mute effects and music"),
            Command.COMFORT: language.translate("Command", "Sight, sound and switches"),
            Command.LARGER_TEXT: language.translate("Command", "Larger text"),
            Command.SMALLER_TEXT: language.translate("Command", "Smaller text"),
        }[self]

    @property
    def in_menu(self) -> bool:
        return self not in (Command.ESCAPE, Command.SAY_MOVE, Command.SAY_CLUE)
