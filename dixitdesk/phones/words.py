"""What a phone says whatever the game: the way to a seat, its own buttons, and why it was refused."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from functools import cache

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.phones.messages import Ask, Refused
from dixitdesk.phones.page import Button, Chairs, CodeField, Player, Portrait, Scene
from dixitdesk.storage.people import Person, Rabbit


class Rebuff(StrEnum):
    MALFORMED = "malformed"
    WRONG_CODE = "wrong-code"
    TOO_MANY_TRIES = "too-many-tries"
    NOT_YOURS = "not-yours"
    TOO_LATE = "too-late"
    NOT_SAVED = "not-saved"

    def worded(self, language: Language) -> Refused:
        text = {
            Rebuff.MALFORMED: language.translate(
                "Phone", "The computer did not understand. Reload this page."
            ),
            Rebuff.WRONG_CODE: language.translate("Phone", "That is not the code on the big screen."),
            Rebuff.TOO_MANY_TRIES: language.translate("Phone", "Too many tries. Wait half a minute."),
            Rebuff.NOT_YOURS: language.translate("Phone", "This phone cannot do that."),
            Rebuff.TOO_LATE: language.translate("Phone", "The game has moved on meanwhile."),
            Rebuff.NOT_SAVED: language.translate(
                "Phone", "The computer could not save that move. Look at the big screen."
            ),
        }[self]
        return Refused(self.value, text)


@cache
def page_words(language: Language) -> dict[str, str]:
    return {
        "offline": language.translate(
            "Phone",
            "Looking for the table… Is the game open on the computer, and this phone on the same Wi-Fi?",
        ),
        "language": language.translate("Settings", "Language"),
        "scores": language.translate("Table", "Scores"),
        "enlarge": language.translate("DixitPrivate", "Enlarge"),
        "previous": language.translate("CloseUp", "Previous card"),
        "next": language.translate("CloseUp", "Next card"),
        "close": language.translate("CloseUp", "Close"),
        "choose": language.translate("CloseUp", "Choose this card"),
        "back": language.translate("Command", "Back"),
        "cancel": language.translate("Desk", "Cancel"),
        "erase": language.translate("PashaDice", "Erase"),
        "cubes": language.translate("PashaDice", "Use a cube"),
        "cubesDone": language.translate("PashaDice", "Done with cubes"),
    }


def seat_lost(language: Language, *, replaced: bool) -> str:
    if replaced:
        return language.translate("Phone", "Another phone has taken over your seat.")
    return language.translate("Phone", "This phone was taken off its seat at the computer.")


def at_the_door(language: Language, news: str) -> Scene:
    return Scene(
        news=news,
        headline=language.translate("Phone", "Welcome to the table"),
        prompt=language.translate("Phone", "Type the code that the big screen shows."),
        piece=CodeField(language.translate("Phone", "Code"), language.translate("Phone", "Join the game")),
    )


def choosing_a_seat(
    language: Language, people: Mapping[PlayerId, Person], taken: Collection[PlayerId], *, turned_away: bool
) -> Scene:
    has_one = language.translate("Phone", "Has a phone")
    chairs = [
        (Player(person.name, person.rabbit, status=has_one if player in taken else ""), Ask(player))
        for player, person in people.items()
    ]
    return Scene(
        headline=language.translate("Phone", "Who are you?"),
        prompt=language.translate("Phone", "Pick your rabbit."),
        notice=language.translate("Phone", "The table did not give you that seat.") if turned_away else "",
        piece=Chairs(chairs),
    )


def waiting_to_be_let_in(language: Language, person: Person, ticket: int) -> Scene:
    prompt = language.translate("Phone", "Ask whoever is at the computer to let in number {number}.")
    return Scene(
        headline=language.translate("Phone", "Hello, {name}!").format(name=person.name),
        prompt=prompt.format(number=ticket),
        piece=Portrait(person.rabbit, str(ticket)),
        buttons=[Button(language.translate("Phone", "That is not me"), Ask(None))],
    )


def set_aside(language: Language, person: Person) -> Scene:
    return Scene(
        headline=language.translate("Phone", "This phone is resting"),
        prompt=language.translate("Phone", "{name} is not playing on it just now.").format(name=person.name),
        piece=Portrait(person.rabbit),
    )


def closed(language: Language, person: Person | None) -> Scene:
    return Scene(
        headline=language.translate("Phone", "The table has closed"),
        prompt=language.translate("Phone", "Keep this page: it wakes up when the game goes on."),
        piece=Portrait(person.rabbit if person else Rabbit.STAR),
    )
