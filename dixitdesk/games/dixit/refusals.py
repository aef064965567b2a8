"""Dixit's refusals, in words."""

from dixitdesk.engine.errors import Refusal
from dixitdesk.language import Language


def templates(language: Language, refusal: Refusal) -> dict[str, str]:
    count = refusal.values.get("count")
    return {
        "already-chosen": language.translate("DixitRefusal", "That player has already chosen."),
        "bad-shuffle": language.translate("DixitRefusal", "The shuffle does not hold the right cards."),
        "card-count": language.translate(
            "DixitRefusal",
            "{player} must play exactly %n card(s).",
            "",
            count if isinstance(count, int) else 1,
        ),
        "clue-too-long": language.translate("DixitRefusal", "A clue has at most {longest} characters."),
        "deck-too-small": language.translate(
            "DixitRefusal", "{players} players need {needed} cards, and the deck has only {cards}."
        ),
        "missing-vote": language.translate("DixitRefusal", "{player} has not voted."),
        "no-such-number": language.translate("DixitRefusal", "The cards are numbered from 1 to {highest}."),
        "not-in-hand": language.translate("DixitRefusal", "That card is not in the player’s hand."),
        "not-storyteller": language.translate("DixitRefusal", "Only the storyteller gives the clue."),
        "own-card": language.translate("DixitRefusal", "{player}, you cannot vote for your own card."),
        "same-card-twice": language.translate("DixitRefusal", "The same card is in the deck twice."),
        "storyteller-votes": language.translate("DixitRefusal", "The storyteller does not vote."),
        "vote-count": language.translate("DixitRefusal", "{player} must vote for exactly one card."),
    }
