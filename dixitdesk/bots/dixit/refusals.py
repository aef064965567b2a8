"""Refusals that concern Dixit's computer players, in words."""

from dixitdesk.language import Language


def templates(language: Language) -> dict[str, str]:
    return {
        "bad-riddle": language.translate("ComputerRefusal", "Line {number}: {reason}"),
        "card-listed-twice": language.translate("ComputerRefusal", "The card “{card}” is listed twice."),
        "computers-need-pictures": language.translate(
            "ComputerRefusal", "Computers cannot hold real cards. Remove them, or play with the app’s cards."
        ),
        "empty-clue": language.translate("ComputerRefusal", "The clue is empty."),
        "unknown-card": language.translate(
            "ComputerRefusal", "The built-in deck has no card “{card}”. “deck show reveries” lists them."
        ),
        "unknown-clue-language": language.translate(
            "ComputerRefusal", "There is no language “{name}”. Choose from: {known}."
        ),
    }
