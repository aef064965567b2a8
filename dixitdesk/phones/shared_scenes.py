"""The parts that every game's page has in common."""

from collections.abc import Iterable
from typing import Any

from dixitdesk.engine.contract import PlayerMove
from dixitdesk.phones.messages import Play, ShowPodium
from dixitdesk.phones.page import PhoneButton
from dixitdesk.phones.presenter import PageContext
from dixitdesk.presenter import Offer


def phone_buttons(page_context: PageContext[Any], offers: Iterable[Offer]) -> list[PhoneButton]:
    return [phone_button(page_context, offer) for offer in offers if offer.on_phones]


def phone_button(page_context: PageContext[Any], offer: Offer) -> PhoneButton:
    """The table's own step is offered too, so that nobody has to get up, unless the computer is in use."""
    if not (isinstance(offer.move, PlayerMove) or page_context.table_progress.idle):
        return PhoneButton(page_context.language.translate("Phone", "Someone is using the computer…"), None)
    request = ShowPodium() if offer.move is None else Play(offer.move)
    return PhoneButton(offer.caption, request, offer.primary, offer.warning)


def look_up(page_context: PageContext[Any]) -> str:
    return page_context.language.translate("Phone", "Look at the big screen!")
