"""A sentence for each refusal of a running tournament."""

from dixitdesk.language import Language


def templates(language: Language) -> dict[str, str]:
    return {
        "bad-seating": language.translate("Tournament", "The seating does not fit the plan."),
        "broken-history": language.translate("Tournament", "Change {number} is not possible. {reason}"),
        "computer-played": language.translate(
            "Tournament", "A computer player took part in this game, so it does not count."
        ),
        "final-is-seated": language.translate(
            "Tournament", "The final is seated. Take it back before changing the rounds."
        ),
        "final-size": language.translate(
            "Tournament", "With these rules, a final has {fewest} to {most} players."
        ),
        "final-too-small": language.translate(
            "Tournament", "A final needs at least {fewest} players. Players still here: {players}."
        ),
        "game-is-settled": language.translate("Tournament", "The game cannot change once a round is seated."),
        "has-a-seat": language.translate(
            "Tournament", "{name} has a seat in a round, so can drop out but cannot be removed."
        ),
        "has-left": language.translate("Tournament", "{name} has dropped out."),
        "has-no-seat": language.translate("Tournament", "{name} has no seat in round {round}."),
        "has-not-left": language.translate("Tournament", "{name} has not dropped out."),
        "no-plan": language.translate("Tournament", "Choose the tables and rounds first."),
        "no-round-left": language.translate(
            "Tournament", "Every round is seated. Add one under “Plan” to play on."
        ),
        "no-such-round": language.translate("Tournament", "Round {round} is not seated."),
        "no-such-table": language.translate("Tournament", "There is no table {table}."),
        "no-table-fits": language.translate(
            "Tournament", "No table of this round has these players: {names}."
        ),
        "not-a-tournament": language.translate("Tournament", "{path} is not a DixitDesk tournament."),
        "not-at-table": language.translate(
            "Tournament",
            "The players of this game ({names}) cannot be matched one by one with those of table {table}.",
        ),
        "not-for-tournaments": language.translate(
            "Tournament", "The rules “{name}” are not for tournaments. Choose from: {known}."
        ),
        "nothing-to-swap": language.translate(
            "Tournament", "Choose two different players, of whom at least one has a seat."
        ),
        "other-game": language.translate("Tournament", "This is not the game that the tournament plays."),
        "round-has-results": language.translate(
            "Tournament", "This round has results. Seat the other tables again, or clear the results first."
        ),
        "rounds-are-seated": language.translate(
            "Tournament", "Round {rounds} is seated already. Take it back before planning fewer rounds."
        ),
        "score-range": language.translate("Tournament", "A score is between {lowest} and {highest}."),
        "table-full": language.translate(
            "Tournament", "Table {table} is full: these rules seat at most {most} players."
        ),
        "table-has-result": language.translate(
            "Tournament", "Table {table} has a result. Clear it before changing who sits there."
        ),
        "tournament-full": language.translate("Tournament", "A tournament has at most {most} players."),
    }
