"""What the table asks and says about phones."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.phones.guest import Wish
from dixitdesk.phones.host import Host
from dixitdesk.ui.kit.buttons import Look, Pill
from dixitdesk.ui.kit.layout import column, middle
from dixitdesk.ui.kit.text import LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.phones import firewall
from dixitdesk.ui.shell.sheets import Reply, Sheet


def let_in_caption(language: Language, wish: Wish) -> str:
    return language.translate("Phones", "Let in number {number}").format(number=wish.ticket)


def wish_sheet(language: Language, host: Host, wish: Wish, admit: Callable[[Wish], None]) -> Sheet:
    """It opens unasked, so a stray Enter lands on the refusal."""
    name = host.people[wish.player].name
    title = language.translate("Phones", "{name} wants to play on a phone").format(name=name)
    message = language.translate("Phones", "Check that the phone shows number {number}.").format(
        number=wish.ticket
    )
    if host.has_phone(wish.player):
        message += " " + language.translate("Phones", "The phone that had this seat will lose it.")

    def let_in(sheet: Sheet) -> QWidget:
        return middle(Pill(let_in_caption(language, wish), sheet.closing(partial(admit, wish)), Look.GOLD))

    refuse = Reply(language.translate("Phones", "Refuse"), partial(host.turn_away, wish))
    return Sheet(title, message, [refuse], body=let_in, gold=False)


def seat_sheet(language: Language, host: Host, player: PlayerId) -> Sheet:
    name, on_phone = host.people[player].name, host.plays_on_phone(player)
    title = language.translate("Phones", "{name} plays on the computer")
    change = language.translate("Phones", "Go back to the phone")
    if on_phone:
        title = language.translate("Phones", "{name} plays on a phone")
        change = language.translate("Phones", "Play on the computer instead")
    replies = [
        Reply(language.translate("Phones", "Leave it so")),
        Reply(change, partial(host.use_phone, player, not on_phone)),
        Reply(language.translate("Phones", "Forget this phone"), partial(host.revoke, player)),
    ]
    message = language.translate("Phones", "A seat can change at any moment, and keeps its cards.")
    return Sheet(title.format(name=name), message, replies)


def checklist(language: Language) -> QWidget:
    checks = (
        language.translate("Phones", "The phone must be on the same Wi-Fi as this computer, with no VPN."),
        language.translate(
            "Phones",
            "A guest or hotel Wi-Fi often keeps devices apart. Use the main one, or a phone’s hotspot.",
        ),
        firewall.advice(language),
    )
    return column(
        *(Text(f"{number}. {check}", SMALL, align=LEFT) for number, check in enumerate(checks, 1)), gap=0.3
    )


def help_sheet(language: Language) -> Sheet:
    privacy = language.translate(
        "Phones", "Nothing goes to the internet. What crosses your own network is not encrypted."
    )
    return Sheet(
        help_title(language),
        "",
        [Reply(language.translate("Desk", "OK"))],
        body=lambda _: column(checklist(language), Text(privacy, SMALL, Tone.SOFT, LEFT), gap=0.8),
        width=32,
    )


def help_title(language: Language) -> str:
    return language.translate("Phones", "No connection?")
