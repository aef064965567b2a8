"""The phone's texts and pages that no game owns: joining, its own buttons, and refusals."""

from collections.abc import Collection, Mapping
from functools import cache

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.refusals import RefusalCode, translate
from dixitdesk.language import Language
from dixitdesk.people import Person, Rabbit
from dixitdesk.phones.messages import PhoneRequest, Refused, RequestSeat
from dixitdesk.phones.page import CodeField, PhoneButton, PhonePlayer, PhonePortrait, PhoneScene, SeatList
from dixitdesk.refusals import explain


class ErrorCode(RefusalCode):
    """Why a phone's request was refused."""

    MALFORMED = translate("Phone", "The computer did not understand. Reload this page.")
    WRONG_CODE = translate("Phone", "That is not the code on the big screen.")
    TOO_MANY_TRIES = translate("Phone", "Too many tries. Wait half a minute.")
    NOT_YOURS = translate("Phone", "This phone cannot do that.")
    TOO_LATE = translate("Phone", "The game has moved on meanwhile.")
    NOT_SAVED = translate("Phone", "The computer could not save that move. Look at the big screen.")
    NO_CLUE = translate("Phone", "Computer players cannot hear. Type your clue.")
    TABLE_FULL = translate("PhoneLobby", "The table is full. Whoever is at the computer can free a seat.")
    RABBIT_TAKEN = translate("PhoneLobby", "That rabbit is taken. Choose another.")

    def worded(self, language: Language) -> Refused:
        return Refused(self.code, explain(Refusal(self), language))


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
        "previous": language.translate("CardViewer", "Previous card"),
        "next": language.translate("CardViewer", "Next card"),
        "close": language.translate("CardViewer", "Close"),
        "choose": language.translate("CardViewer", "Choose this card"),
        "back": language.translate("Command", "Back"),
        "cancel": language.translate("App", "Cancel"),
        "erase": language.translate("PashaDice", "Erase"),
        "cubes": language.translate("PashaDice", "Use a cube"),
        "goOn": language.translate("Phone", "Continue"),
        "yourTurn": language.translate("Phone", "Your turn!"),
        "awaited": language.translate("Phone", "The table is waiting for you."),
        "movedOn": language.translate("Phone", "The table has gone on. Take your time."),
        "sound": language.translate("Phone", "A sound when it is my turn"),
        "cubesDone": language.translate("PashaDice", "Done with cubes"),
    }


def seat_lost(language: Language, *, replaced: bool) -> str:
    if replaced:
        return language.translate("Phone", "Another phone has taken over your seat.")
    return language.translate("Phone", "This phone was taken off its seat at the computer.")


def asking_for_the_code(language: Language, news: str) -> PhoneScene:
    return PhoneScene(
        news=news,
        headline=language.translate("Phone", "Welcome to the table"),
        prompt=language.translate("Phone", "Type the code that the big screen shows."),
        piece=CodeField(language.translate("Phone", "Code"), language.translate("Phone", "Join the game")),
    )


def seat_choices(
    language: Language, people: Mapping[PlayerId, Person], taken: Collection[PlayerId]
) -> list[tuple[PhonePlayer, PhoneRequest]]:
    has_one = language.translate("Phone", "Has a phone")
    return [
        (
            PhonePlayer(person.name, person.rabbit, status=has_one if player in taken else ""),
            RequestSeat(player),
        )
        for player, person in people.items()
    ]


def turned_away_notice(language: Language) -> str:
    return language.translate("Phone", "The table did not give you that seat.")


def choosing_a_seat(
    language: Language, people: Mapping[PlayerId, Person], taken: Collection[PlayerId], *, turned_away: bool
) -> PhoneScene:
    return PhoneScene(
        headline=language.translate("Phone", "Who are you?"),
        prompt=language.translate("Phone", "Pick your rabbit."),
        notice=turned_away_notice(language) if turned_away else "",
        piece=SeatList(seat_choices(language, people, taken)),
        notes=[language.translate("Phone", "Not listed? The game has begun, so ask at the computer.")],
    )


def waiting_to_be_let_in(language: Language, person: Person, ticket: int) -> PhoneScene:
    prompt = language.translate("Phone", "Ask whoever is at the computer to let in number {number}.")
    return PhoneScene(
        headline=language.translate("Phone", "Hello, {name}!").format(name=person.name),
        prompt=prompt.format(number=ticket),
        piece=PhonePortrait(person.rabbit, str(ticket)),
        buttons=[PhoneButton(language.translate("Phone", "That is not me"), RequestSeat(None))],
    )


def resting_page(language: Language, person: Person) -> PhoneScene:
    return PhoneScene(
        headline=language.translate("Phone", "This phone is resting"),
        prompt=language.translate("Phone", "{name} is not playing on it just now.").format(name=person.name),
        piece=PhonePortrait(person.rabbit),
    )


def closed(language: Language, person: Person | None) -> PhoneScene:
    return PhoneScene(
        headline=language.translate("Phone", "The table has closed"),
        prompt=language.translate("Phone", "Keep this page: it wakes up when the game goes on."),
        piece=PhonePortrait(person.rabbit if person else Rabbit.STAR),
    )
