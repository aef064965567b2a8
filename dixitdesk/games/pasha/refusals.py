"""Pasha's refusals, in words."""

from dixitdesk.engine.errors import Refusal
from dixitdesk.language import Language


def templates(language: Language, refusal: Refusal) -> dict[str, str]:
    return {
        "bad-faces": language.translate("PashaRefusal", "Give %n number(s) from 1 to 6.", "", refusal.count),
        "bad-nudge": language.translate("PashaRefusal", "A cube moves a die by one, and not past 1 or 6."),
        "card-worth-nothing": language.translate("PashaRefusal", "A card cannot be worth 0."),
        "marker-count": language.translate(
            "PashaRefusal", "{player} must place %n marker(s).", "", refusal.count
        ),
        "no-cubes": language.translate("PashaRefusal", "There are no cubes left."),
        "no-restart": language.translate(
            "PashaRefusal", "Starting again needs the card that allows it, and works once."
        ),
        "no-rolls-left": language.translate("PashaRefusal", "There are no rolls left."),
        "no-such-card": language.translate("PashaRefusal", "There is no card {card}."),
        "no-such-column": language.translate("PashaRefusal", "The columns are numbered from 1 to 6."),
        "no-such-die": language.translate("PashaRefusal", "Choose among the five dice, each at most once."),
        "no-such-square": language.translate(
            "PashaRefusal",
            "“{name}” is no square. Write ROW or ROW:COLUMN, with a column "
            "from 1 to 6 and a row from: {known}.",
        ),
        "not-your-turn": language.translate("PashaRefusal", "It is not that player’s turn."),
        "one-card-a-round": language.translate(
            "PashaRefusal", "{player} lays one card, on their first turn."
        ),
        "roll-all-dice": language.translate("PashaRefusal", "The first roll uses all five dice."),
        "tile-reward": language.translate(
            "PashaRefusal", "Tile {number} must give exactly one of: points, cubes, discards_negatives."
        ),
    }
