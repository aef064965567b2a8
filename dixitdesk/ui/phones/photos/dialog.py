"""The dialog with the QR code for sending photos."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.phones.server import Network
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, row
from dixitdesk.ui.kit.text import SMALL, STRONG, Style, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.phones import firewall
from dixitdesk.ui.phones.dialogs import help_dialog, help_title
from dixitdesk.ui.phones.qr_code import QrCode
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton

_LARGE = Style(1.35, bold=True)


class PhotoInvitation(Dialog):
    """A dialog with the QR code, and the address and code to type. The first photo closes it."""

    def __init__(
        self,
        context: AppContext,
        address: str,
        code: str,
        other_networks: Sequence[Network],
        move_to: Callable[[Network], None],
    ) -> None:
        self._context, self._address, self._code = context, address, code
        language = context.language
        other = language.translate("Photos", "Use the network {name}")
        buttons = [
            DialogButton(language.translate("CardViewer", "Close")),
            *(
                DialogButton(other.format(name=network.name), partial(move_to, network), Icon.GLOBE)
                for network in other_networks
            ),
        ]
        title = language.translate("Photos", "Send photos from a phone")
        super().__init__(title, "", buttons, body=self._invitation, width=38, gold=False)

    def _invitation(self, _: Dialog) -> QWidget:
        language, stack, code = self._context.language, self._context.stack, self._code
        typed = language.translate("Phones", "Code: {code}").format(code=f"{code[:3]} {code[3:]}")
        trouble = PushButton(
            help_title(language), lambda: stack.open_overlay(help_dialog(language)), icon=Icon.BULB
        )
        words = column(
            Grow(),
            Text(language.translate("Phones", "Scan this with the phone’s camera"), STRONG, Tone.ACCENT),
            Text(language.translate("Phones", "or type this in its browser"), SMALL, Tone.SOFT),
            Text(self._address, _LARGE),
            Text(typed, _LARGE),
            Text(firewall.warning(language), SMALL, Tone.ACCENT) if firewall.ON_WINDOWS else None,
            Grow(),
            row(Grow(), trouble, Grow()),
            gap=0.2,
            least=16,
        )
        qr_code = QrCode(f"http://{self._address}/#{code}", language.translate("Phones", "QR code"))
        return row(Grow(qr_code, 2), Grow(words, 3))
