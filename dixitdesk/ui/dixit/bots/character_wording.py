"""A computer player's temperament and taste, in words."""

from dixitdesk.bots.characters import Taste, Temperament, character_of
from dixitdesk.bots.players import is_away
from dixitdesk.language import Language
from dixitdesk.people import Person


def character_line(language: Language, person: Person) -> str:
    """Empty for a person, and for a computer that only keeps their seat."""
    if not person.bot or is_away(person):
        return ""
    character = character_of(person)
    temperament = {
        Temperament.BOLD: language.translate("DixitComputers", "Takes risks."),
        Temperament.CAREFUL: language.translate("DixitComputers", "Plays it safe."),
        Temperament.DREAMY: language.translate("DixitComputers", "Daydreams."),
    }
    taste = {
        Taste.SHORT: language.translate("DixitComputers", "Likes short clues."),
        Taste.LONG: language.translate("DixitComputers", "Likes long clues."),
        Taste.CHATTY: language.translate("DixitComputers", "Likes to make the cards talk."),
    }
    return f"{temperament[character.temperament]} {taste[character.taste]}"
