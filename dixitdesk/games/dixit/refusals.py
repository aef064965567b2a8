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
        "vote-count": language.translate("DixitRefusal", "{player} must vote for exactly one card."),
    }
