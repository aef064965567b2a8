"""The refusal codes of tournaments."""

from dixitdesk.engine.refusals import RefusalCode, translate


class TournamentCode(RefusalCode):
    """Why a tournament refuses a change."""

    ADJUSTMENT_RANGE = translate("Tournament", "A penalty or a bonus is 1 to {highest} points.")
    BAD_SEATING = translate("Tournament", "The seating does not fit the plan.")
    BROKEN_HISTORY = translate("Tournament", "Change {number} is not possible. {reason}")
    COMPUTER_PLAYED = translate(
        "Tournament", "A computer player took part in this game, so it does not count."
    )
    COUNTED_TWICE = translate(
        "Tournament", "{path} seems to be the same tournament as {other}. Both are counted."
    )
    FINAL_IS_SEATED = translate("Tournament", "The final is seated. Take it back before changing the rounds.")
    FINAL_SIZE = translate("Tournament", "With these rules, a final has {fewest} to {most} players.")
    FINAL_TOO_SMALL = translate(
        "Tournament", "A final needs at least {fewest} players. Players still here: {players}."
    )
    GAME_IS_SETTLED = translate("Tournament", "A round’s game cannot change once that round is seated.")
    GAME_WITHOUT_ROUND = translate(
        "Tournament", "The plan has a game for a round that it lacks, or two for one round."
    )
    HAS_A_SEAT = translate(
        "Tournament", "{name} has a seat in a round, so can drop out but cannot be removed."
    )
    HAS_COME = translate("Tournament", "{name} has a seat in a round, so cannot be marked as absent.")
    HAS_LEFT = translate("Tournament", "{name} has dropped out.")
    HAS_NO_SEAT = translate("Tournament", "{name} has no seat in round {round}.")
    HAS_NOT_LEFT = translate("Tournament", "{name} has not dropped out.")
    NEEDS_A_REASON = translate("Tournament", "Give the reason, in at most {longest} characters.")
    NO_PLAN = translate("Tournament", "Choose the tables and rounds first.")
    NO_ROUND_LEFT = translate("Tournament", "Every round is seated. Add one under “Plan” to play on.")
    NO_SUCH_ROUND = translate("Tournament", "Round {round} is not seated.")
    NO_SUCH_TABLE = translate("Tournament", "There is no table {table}.")
    NO_TABLE_FITS = translate("Tournament", "No table of this round has these players: {names}.")
    NOT_A_TOURNAMENT = translate("Tournament", "{path} is not a DixitDesk tournament.")
    NOT_AT_TABLE = translate(
        "Tournament",
        "The players of this game ({names}) cannot be matched one by one with those of table {table}.",
    )
    NOT_FOR_TOURNAMENTS = translate(
        "Tournament", "The rules “{name}” are not for tournaments. Choose from: {known}."
    )
    NOTHING_TO_SWAP = translate(
        "Tournament", "Choose two different players, of whom at least one has a seat."
    )
    OTHER_GAME = translate("Tournament", "This is not the game that the tournament plays.")
    PLACE_POINTS = translate(
        "Tournament",
        "Give whole points from the first place down, such as 10 6 3 1: "
        "at most {places} places, and at most {highest} points.",
    )
    ROUND_HAS_RESULTS = translate(
        "Tournament", "This round has results. Seat the other tables again, or clear the results first."
    )
    ROUNDS_ARE_SEATED = translate(
        "Tournament", "Round {rounds} is seated already. Take it back before planning fewer rounds."
    )
    SCORE_RANGE = translate("Tournament", "A score is between {lowest} and {highest}.")
    SEMIS_ARE_SEATED = translate(
        "Tournament", "The semi-finals are seated. Take them back before changing the rounds."
    )
    SEMIS_TOO_SMALL = translate(
        "Tournament", "These semi-finals need at least {fewest} players. Players still here: {players}."
    )
    TABLE_FULL = translate("Tournament", "Table {table} is full: these rules seat at most {most} players.")
    TABLE_HAS_RESULT = translate(
        "Tournament", "Table {table} has a result. Clear it before changing who sits there."
    )
    TOURNAMENT_FULL = translate("Tournament", "A tournament has at most {most} players.")

    # Seating and printing.
    CANNOT_PRINT = translate(
        "Refusal", "The printer did not take the pages. Check it, or save them as a PDF."
    )
    NO_TABLES_FIT = translate(
        "Refusal",
        "{players} players do not fit at tables of {fewest} to {most}. "
        "It works with {fewer} or {more} players.",
    )
    ONE_TABLE_COUNT_FITS = translate(
        "Refusal",
        "A table seats {fewest} to {most} in this game. "
        "For {players} players, set the number of tables to {least}.",
    )
    OTHER_TABLES_FIT = translate(
        "Refusal",
        "A table seats {fewest} to {most} in this game. "
        "For {players} players, use {least} to {greatest} tables.",
    )
    SEATING_FAILED = translate("Refusal", "Seating the players was interrupted. Try again.")
    TOO_FEW_TABLES = translate(
        "Refusal", "A table seats at most {largest}, so the number of tables must be at least {least}."
    )
    TOO_FEW_TO_SEAT = translate("Refusal", "A table needs at least {fewest} players. Add players first.")
    TOO_MANY_PINNED = translate(
        "Refusal",
        "{players} players must stay at table {table}, which seats {seats}. "
        "Pin some of them to another table.",
    )
    TOO_MANY_TABLES = translate("Refusal", "There are more tables ({tables}) than players ({players}).")
