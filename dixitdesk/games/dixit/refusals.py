"""Dixit's refusals, in words."""

from dixitdesk.engine.errors import Refusal
from dixitdesk.language import Language


def templates(language: Language, refusal: Refusal) -> dict[str, str]:
    return {
        "already-chosen": language.translate("DixitRefusal", "That player has already chosen."),
        "card-count": language.translate(
            "DixitRefusal",
            "{player} must play exactly %n card(s).",
            "",
            refusal.count,
        ),
        "bad-teams": language.translate("DixitRefusal", "Every player must be in exactly one team of two."),
        "in-pairs": language.translate("DixitRefusal", "Teams come and go in pairs."),
        "missing-trap": language.translate("DixitRefusal", "The storyteller must trap one card."),
        "no-such-turn": language.translate("DixitRefusal", "Turn {number} has not been played."),
        "too-many-corrections": language.translate("DixitRefusal", "This game cannot be corrected any more."),
        "no-teams": language.translate("DixitRefusal", "These rules have no teams."),
        "no-trap": language.translate("DixitRefusal", "Only the storyteller of a Party game traps a card."),
        "no-vote": language.translate(
            "DixitRefusal",
            "{player} has no vote: a team votes through the partner who gave no "
            "card, and the storyteller’s team not at all.",
        ),
        "odd-players": language.translate(
            "DixitRefusal", "Teams need an even number of players, not {players}."
        ),
        "one-at-a-time": language.translate("DixitRefusal", "Players join one at a time."),
        "clue-too-long": language.translate("DixitRefusal", "A clue has at most {longest} characters."),
        "deck-too-small": language.translate(
            "DixitRefusal", "{players} players need {needed} cards, and the deck has only {cards}."
        ),
        "missing-vote": language.translate("DixitRefusal", "{player} has not voted."),
        "no-such-number": language.translate("DixitRefusal", "The cards are numbered from 1 to {highest}."),
        "not-storyteller": language.translate("DixitRefusal", "Only the storyteller gives the clue."),
        "own-card": language.translate("DixitRefusal", "{player}, you cannot vote for your own card."),
        "same-card-twice": language.translate("DixitRefusal", "The same card is in the deck twice."),
        "storyteller-votes": language.translate("DixitRefusal", "The storyteller does not vote."),
        "vote-count": language.translate(
            "DixitRefusal",
            "{player} must vote for one card, or at most %n different ones.",
            "",
            refusal.count,
        ),
    }
