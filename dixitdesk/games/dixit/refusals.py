"""Dixit's refusal codes."""

from dixitdesk.engine.refusals import RefusalCode, translate


class DixitCode(RefusalCode):
    """Why Dixit's rules refuse a move or a setup."""

    ALREADY_CHOSEN = translate("DixitRefusal", "That player has already chosen.")
    CARD_COUNT = translate("DixitRefusal", "{player} must play exactly %n card(s).", "", 1)
    BAD_TEAMS = translate("DixitRefusal", "Every player must be in exactly one team of two.")
    HANDS_SHOWN = translate("DixitRefusal", "The others are showing their votes, so yours stands.")
    IN_PAIRS = translate("DixitRefusal", "Teams come and go in pairs.")
    MISSING_TRAP = translate("DixitRefusal", "The storyteller must trap one card.")
    NO_SUCH_TURN = translate("DixitRefusal", "Turn {number} has not been played.")
    TOO_MANY_CORRECTIONS = translate("DixitRefusal", "This game cannot be corrected any more.")
    NO_TEAMS = translate("DixitRefusal", "These rules have no teams.")
    NO_TRAP = translate("DixitRefusal", "Only the storyteller of a Party game traps a card.")
    NO_VOTE = translate(
        "DixitRefusal",
        "{player} has no vote: a team votes through the partner who gave no "
        "card, and the storyteller’s team not at all.",
    )
    ODD_PLAYERS = translate("DixitRefusal", "Teams need an even number of players, not {players}.")
    ONE_AT_A_TIME = translate("DixitRefusal", "Players join one at a time.")
    CLUE_TOO_LONG = translate("DixitRefusal", "A clue has at most {longest} characters.")
    DECK_TOO_SMALL = translate(
        "DixitRefusal", "{players} players need {needed} cards, and the deck has only {cards}."
    )
    MISSING_VOTE = translate("DixitRefusal", "{player} has not voted.")
    NO_SUCH_NUMBER = translate("DixitRefusal", "The cards are numbered from 1 to {highest}.")
    NOT_STORYTELLER = translate("DixitRefusal", "Only the storyteller gives the clue.")
    OWN_CARD = translate("DixitRefusal", "{player}, you cannot vote for your own card.")
    SAME_CARD_TWICE = translate("DixitRefusal", "The same card is in the deck twice.")
    STORYTELLER_VOTES = translate("DixitRefusal", "The storyteller does not vote.")
    VOTE_COUNT = translate(
        "DixitRefusal", "{player} must vote for one card, or at most %n different ones.", "", 1
    )
