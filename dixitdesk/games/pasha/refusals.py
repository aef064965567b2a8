"""Pasha's refusal codes."""

from dixitdesk.engine.refusals import RefusalCode, translate


class PashaCode(RefusalCode):
    """Why Pasha's rules refuse a move or a setup."""

    BAD_FACES = translate("PashaRefusal", "Give %n number(s) from 1 to 6.", "", 1)
    BAD_NUDGE = translate("PashaRefusal", "A cube moves a die by one, and not past 1 or 6.")
    CARD_WORTH_NOTHING = translate("PashaRefusal", "A card cannot be worth 0.")
    MARKER_COUNT = translate("PashaRefusal", "{player} must place %n marker(s).", "", 1)
    NO_CUBES = translate("PashaRefusal", "There are no cubes left.")
    NO_RESTART = translate("PashaRefusal", "Starting again needs the card that allows it, and works once.")
    NO_ROLLS_LEFT = translate("PashaRefusal", "There are no rolls left.")
    NO_SUCH_CARD = translate("PashaRefusal", "There is no card {card}.")
    NO_SUCH_COLUMN = translate("PashaRefusal", "The columns are numbered from 1 to 6.")
    NO_SUCH_DIE = translate("PashaRefusal", "Choose among the five dice, each at most once.")
    NO_SUCH_SQUARE = translate(
        "PashaRefusal",
        "“{name}” is no square. Write ROW or ROW:COLUMN, with a column from 1 to 6 and a row from: {known}.",
    )
    NOT_YOUR_TURN = translate("PashaRefusal", "It is not that player’s turn.")
    ONE_CARD_A_ROUND = translate("PashaRefusal", "{player} lays one card, on their first turn.")
    ROLL_ALL_DICE = translate("PashaRefusal", "The first roll uses all five dice.")
    TILE_REWARD = translate(
        "PashaRefusal", "Tile {number} must give exactly one of: points, cubes, discards_negatives."
    )
