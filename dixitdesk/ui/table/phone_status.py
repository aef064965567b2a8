"""A seat's phone, in words."""

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.ui.table.controller import AnyTableController, PhoneState


def phone_status(controller: AnyTableController, language: Language, player: PlayerId) -> str:
    return phone_state_name(language, controller.phones.get(player))


def phone_state_name(language: Language, state: PhoneState | None) -> str:
    match state:
        case PhoneState.CONNECTED:
            return language.translate("Phones", "On the phone")
        case PhoneState.ASLEEP:
            return language.translate("Phones", "Phone asleep")
    return language.translate("Phones", "On the computer")
