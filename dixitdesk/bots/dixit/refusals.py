"""The refusal codes of Dixit's computer players."""

from dixitdesk.engine.refusals import RefusalCode, translate


class BotCode(RefusalCode):
    """Why a computer player cannot be seated or asked to guess."""

    BAD_RIDDLE = translate("ComputerRefusal", "Line {number}: {reason}")
    CARD_LISTED_TWICE = translate("ComputerRefusal", "The card “{card}” is listed twice.")
    COMPUTERS_NEED_PICTURES = translate(
        "ComputerRefusal", "Computers cannot hold real cards. Remove them, or play with the app’s cards."
    )
    EMPTY_CLUE = translate("ComputerRefusal", "The clue is empty.")
    UNKNOWN_CARD = translate(
        "ComputerRefusal", "There is no card “{card}”. “deck show reveries” lists those of the built-in deck."
    )
    UNKNOWN_CLUE_LANGUAGE = translate(
        "ComputerRefusal", "There is no language “{name}”. Choose from: {known}."
    )
