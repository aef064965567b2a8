"""The pages of a phone in the lobby, and their pieces."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.people import LONGEST_NAME, Rabbit, rabbit_name
from dixitdesk.phones.lobby.guest_list import GuestList
from dixitdesk.phones.messages import ChooseRabbit, JoinLobby, LeaveLobby, PhoneRequest
from dixitdesk.phones.page import PhoneButton, PhonePlayer, PhoneScene, Piece
from dixitdesk.phones.words import ErrorCode, seat_choices, turned_away_notice
from dixitdesk.typed_text import name_key


class ChairGroup(Struct, frozen=True):
    """Some players under a title, each with the request that becomes them."""

    title: str
    chairs: Sequence[tuple[PhonePlayer, PhoneRequest]]


class NameField(Piece, frozen=True, tag="name"):
    """A field for one's own name, above the names that need no typing."""

    name: str
    caption: str
    longest: int
    groups: Sequence[ChairGroup]


class RabbitChoice(Struct, frozen=True):
    rabbit: Rabbit
    name: str
    # The name of whoever else has it.
    owner: str
    request: PhoneRequest


class RabbitChooser(Piece, frozen=True, tag="rabbits"):
    """One's own rabbit, above all those that there are."""

    own: Rabbit
    title: str
    choices: Sequence[RabbitChoice]


def asking_for_a_name(
    language: Language, guests: GuestList, with_phones: Collection[PlayerId], news: str, *, turned_away: bool
) -> PhoneScene:
    people = {player: person for player, person in guests.seated.items() if not person.bot}
    seats = {name_key(chair.name): (chair, ask) for chair, ask in seat_choices(language, people, with_phones)}
    # A name keeps its place once it has a seat, or the others would move under a thumb.
    recent = [
        seats.pop(name_key(person.name), (PhonePlayer(person.name, person.rabbit), JoinLobby(person.name)))
        for person in guests.recent
    ]
    groups = [
        ChairGroup(language.translate("PhoneLobby", "Played here before?"), recent),
        ChairGroup(language.translate("PhoneLobby", "Already at the table"), list(seats.values())),
    ]
    field = NameField(
        language.translate("PhoneLobby", "Your name"),
        language.translate("Phone", "Join the game"),
        LONGEST_NAME,
        [group for group in groups if group.chairs],
    )
    return PhoneScene(
        headline=language.translate("Phone", "Who are you?"),
        prompt=ErrorCode.TABLE_FULL.worded(language).text if guests.is_full else "",
        notice=turned_away_notice(language) if turned_away else "",
        news=news,
        piece=field,
    )


def waiting_for_the_deal(language: Language, guests: GuestList, player: PlayerId) -> PhoneScene:
    me = guests.seated[player]
    others = {rabbit: person.name for rabbit, person in guests.owners.items() if person is not me}
    choices = [
        RabbitChoice(rabbit, rabbit_name(rabbit, language), others.get(rabbit, ""), ChooseRabbit(rabbit))
        for rabbit in Rabbit
    ]
    return PhoneScene(
        headline=language.translate("PhoneLobby", "You are in, {name}!").format(name=me.name),
        prompt=language.translate("PhoneLobby", "Keep this page open: the game begins soon."),
        piece=RabbitChooser(me.rabbit, language.translate("PhoneLobby", "Choose your rabbit"), choices),
        buttons=[PhoneButton(language.translate("PhoneLobby", "Change my name"), LeaveLobby())],
    )
