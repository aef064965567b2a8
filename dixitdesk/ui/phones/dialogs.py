"""What the table asks and says about phones."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.phones.client import SeatRequest
from dixitdesk.phones.host import PhoneHost
from dixitdesk.phones.seat_host import SeatHost
from dixitdesk.phones.server import Network
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.layout import column, middle
from dixitdesk.ui.kit.text import LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.phones import firewall
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton


def let_in_caption(language: Language, seat_request: SeatRequest) -> str:
    return language.translate("Phones", "Let in number {number}").format(number=seat_request.ticket)


def seat_request_dialog(
    language: Language, host: SeatHost, seat_request: SeatRequest, admit: Callable[[SeatRequest], None]
) -> Dialog:
    """It opens unasked, so a stray Enter lands on the refusal."""
    name = host.people[seat_request.player].name
    title = language.translate("Phones", "{name} wants to play on a phone").format(name=name)
    message = language.translate("Phones", "Check that the phone shows number {number}.").format(
        number=seat_request.ticket
    )
    if host.has_phone(seat_request.player):
        message += " " + language.translate("Phones", "The phone that had this seat will lose it.")

    def let_in(dialog: Dialog) -> QWidget:
        return middle(
            PushButton(
                let_in_caption(language, seat_request),
                dialog.closing(partial(admit, seat_request)),
                ButtonStyle.PRIMARY,
            )
        )

    refuse = DialogButton(language.translate("Phones", "Refuse"), partial(host.turn_away, seat_request))
    return Dialog(title, message, [refuse], body=let_in, gold=False)


def seat_dialog(language: Language, host: PhoneHost, player: PlayerId) -> Dialog:
    name, on_phone = host.people[player].name, host.plays_on_phone(player)
    title = language.translate("Phones", "{name} plays on the computer")
    change = language.translate("Phones", "Go back to the phone")
    if on_phone:
        title = language.translate("Phones", "{name} plays on a phone")
        change = language.translate("Phones", "Play on the computer instead")
    replies = [
        DialogButton(language.translate("Phones", "Leave it so")),
        DialogButton(change, partial(host.use_phone, player, not on_phone)),
        DialogButton(language.translate("Phones", "Forget this phone"), partial(host.revoke, player)),
    ]
    message = language.translate("Phones", "A seat can change at any moment, and keeps its cards.")
    return Dialog(title.format(name=name), message, replies)


def cannot_listen(language: Language, network: Network | None = None, error: OSError | None = None) -> str:
    if network is None or error is None:
        return language.translate(
            "Phones", "This computer is on no network. Connect it to the phones’ Wi-Fi."
        )
    why = language.translate("Phones", "DixitDesk cannot use the address {address} ({detail}).")
    return why.format(address=network.address, detail=error.strerror)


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


def help_dialog(language: Language) -> Dialog:
    privacy = language.translate(
        "Phones", "Nothing goes to the internet. What crosses your own network is not encrypted."
    )
    return Dialog(
        help_title(language),
        "",
        [DialogButton(language.translate("App", "OK"))],
        body=lambda _: column(checklist(language), Text(privacy, SMALL, Tone.SOFT, LEFT), gap=0.8),
        width=32,
    )


def help_title(language: Language) -> str:
    return language.translate("Phones", "No connection?")
