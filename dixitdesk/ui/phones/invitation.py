"""The base class of the screens that show the QR code."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.phones.client import SeatRequest
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Panel, column, middle
from dixitdesk.ui.kit.text import LEFT, SMALL, STRONG, Style, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.phones import firewall
from dixitdesk.ui.phones.dialogs import help_dialog, help_title, let_in_caption, seat_request_dialog
from dixitdesk.ui.phones.hosting import AnyHosting
from dixitdesk.ui.phones.qr_code import QrCode
from dixitdesk.ui.shell.page_stack import PublicView
from dixitdesk.ui.shell.pickers import picker
from dixitdesk.ui.shell.screen import Screen

_HELP_AFTER_MS = 30_000


class InvitationScreen(Screen):
    """Base class of the screens on which phones join: the QR code, beside the seats."""

    keeps_awake = True

    def __init__(self, hosting: AnyHosting) -> None:
        super().__init__(hosting.context)
        self._hosting = hosting
        self._announced: set[SeatRequest] = set()
        self.help_timer = QTimer(self, singleShot=True, interval=_HELP_AFTER_MS)
        self.help_timer.timeout.connect(hosting.clients_changed)
        self.help_timer.start()

    def public_view(self) -> PublicView:
        """On a second screen too, which is the one that everybody can scan."""
        return PublicView(self.content, lambda: column(Grow(self._body()), margin=(1, 1)))

    def _body(self) -> QWidget:
        raise NotImplementedError

    @property
    def _nobody_came(self) -> bool:
        return not (self.help_timer.isActive() or self._hosting.host.has_clients)

    def _firewall_warning(self) -> QWidget | None:
        if firewall.ON_WINDOWS and not self._hosting.host.has_clients:
            return Text(firewall.warning(self.language), SMALL, Tone.ACCENT, LEFT)
        return None

    def _help_button(self) -> PushButton:
        language, stack = self.language, self.context.stack
        button = PushButton(
            help_title(language), lambda: stack.open_overlay(help_dialog(language)), icon=Icon.BULB
        )
        button.setObjectName("trouble")
        return button

    def _invitation(self) -> QWidget:
        language, hosting, host = self.language, self._hosting, self._hosting.host
        scan = language.translate("Phones", "Scan this with the phone’s camera")
        if hosting.has_moved:
            scan = language.translate("Phones", "The address has changed. Scan the new code.")
        code = language.translate("Phones", "Code: {code}").format(code=f"{host.code[:3]} {host.code[3:]}")
        network = None
        if len(hosting.networks) > 1 or host.network not in hosting.networks:
            caption = language.translate("Phones", "Network: {name}").format(name=host.network.name)
            network = PushButton(caption, self._choose_network, ButtonStyle.BARE, Icon.GLOBE)
            network.setObjectName("network")
        gone = language.translate("Phones", "This computer is no longer on that network.")
        return Panel(
            Text(scan, STRONG, Tone.ACCENT),
            Grow(QrCode(host.invitation, language.translate("Phones", "QR code"))),
            Text(language.translate("Phones", "or type this in its browser"), SMALL, Tone.SOFT),
            Text(host.address, Style(1.35, bold=True)),
            Text(code, Style(1.35, bold=True)),
            Text(gone, SMALL, Tone.WARNING) if host.network not in hosting.networks else None,
            middle(network) if network else None,
            gap=0.15,
            least=17,
        )

    def _announce_requests(self) -> None:
        host = self._hosting.host
        for seat_request in set(host.asking) - self._announced:
            self._announced.add(seat_request)
            name = host.people[seat_request.player].name
            announce(self, f"{name}, {let_in_caption(self.language, seat_request)}")

    def _request_for(self, player: PlayerId) -> tuple[str, Action] | None:
        """If a phone asks for this seat: the caption that says so, and what a press then does."""
        host = self._hosting.host
        if not (asking := [seat_request for seat_request in host.asking if seat_request.player == player]):
            return None
        # Where it would cost another phone the seat, the host is asked to look twice.
        answer = self._look_twice if len(asking) > 1 or host.has_phone(player) else self._let_in
        return let_in_caption(self.language, asking[0]), partial(answer, asking[0])

    def _let_in(self, seat_request: SeatRequest) -> None:
        self._hosting.let_in(seat_request)

    def _look_twice(self, seat_request: SeatRequest) -> None:
        if seat_request in self._hosting.host.asking:
            self.context.stack.open_overlay(
                seat_request_dialog(self.language, self._hosting.host, seat_request, self._hosting.let_in)
            )

    def _choose_network(self) -> None:
        language, hosting = self.language, self._hosting
        captions = {network: f"{network.name} · {network.address}" for network in hosting.networks}
        title = language.translate("Phones", "Which network are the phones on?")
        about = language.translate("Phones", "On another network, every phone must join again.")
        self.context.stack.open_overlay(
            picker(language, title, captions, hosting.host.network, hosting.move_to, about)
        )
