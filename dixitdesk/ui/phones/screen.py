"""The screen that shows how to join, and who has."""

from functools import partial
from typing import Protocol

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.phones.client import SeatRequest
from dixitdesk.phones.host import PhoneHost
from dixitdesk.phones.server import Network
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Panel, column, middle, row
from dixitdesk.ui.kit.text import HEADING, LEFT, SMALL, STRONG, Style, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.phones import firewall
from dixitdesk.ui.phones.dialogs import (
    checklist,
    help_dialog,
    help_title,
    let_in_caption,
    seat_request_dialog,
)
from dixitdesk.ui.phones.qr_code import QrCode
from dixitdesk.ui.pieces.pawns import PlayerTile, Shape
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.page_stack import PublicView
from dixitdesk.ui.shell.pickers import picker
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.table.game_screen import AnyGameScreen
from dixitdesk.ui.table.phone_status import phone_status

_PATIENCE_MS = 30_000


class PhoneControls(Protocol):
    """What this screen uses of the `PhoneSession` that opens it."""

    table: AnyGameScreen
    host: PhoneHost
    networks: list[Network]
    has_moved: bool

    def clients_changed(self) -> None: ...

    def ask_about(self, player: PlayerId) -> None: ...

    def let_in(self, seat_request: SeatRequest) -> None: ...

    def move_to(self, network: Network) -> None: ...

    def turn_off(self) -> None: ...


class PhonesScreen(Screen):
    """The screen with the QR code and each seat's phone."""

    def __init__(self, phone_session: PhoneControls) -> None:
        super().__init__(phone_session.table.context)
        self._phone_session = phone_session
        self._announced: set[SeatRequest] = set()
        self.patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self.patience.timeout.connect(phone_session.clients_changed)
        self.patience.start()

    def build(self) -> QWidget:
        language, stack = self.language, self.context.stack
        go_on = PushButton(language.translate("Table", "Back to the game"), stack.pop, ButtonStyle.PRIMARY)
        off = PushButton(language.translate("Phones", "Turn phones off"), self._turn_off)
        trouble = PushButton(
            help_title(language), lambda: stack.open_overlay(help_dialog(language)), icon=Icon.BULB
        )
        for name, button in {"go-on": go_on, "off": off, "trouble": trouble}.items():
            button.setObjectName(name)
        self.first_focus = go_on
        page = self.framed(
            Command.PHONES.caption(language), self._body(), middle(off, trouble, go_on, gap=0.3)
        )
        for seat_request in set(self._phone_session.host.asking) - self._announced:
            self._announced.add(seat_request)
            name = self._phone_session.host.people[seat_request.player].name
            announce(self, f"{name}, {let_in_caption(language, seat_request)}")
        return page

    def public_view(self) -> PublicView:
        """On a second screen too, which is the one that everybody can scan."""
        return PublicView(self.content, lambda: column(Grow(self._body()), margin=(1, 1)))

    def _body(self) -> QWidget:
        return middle(row(Grow(self._invitation(), 2), Grow(self._seats(), 3), gap=0.8, width=56))

    def _invitation(self) -> QWidget:
        language, phone_session, host = self.language, self._phone_session, self._phone_session.host
        scan = language.translate("Phones", "Scan this with the phone’s camera")
        if phone_session.has_moved:
            scan = language.translate("Phones", "The address has changed. Scan the new code.")
        code = language.translate("Phones", "Code: {code}").format(code=f"{host.code[:3]} {host.code[3:]}")
        network = None
        if len(phone_session.networks) > 1 or host.network not in phone_session.networks:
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
            Text(gone, SMALL, Tone.WARNING) if host.network not in phone_session.networks else None,
            middle(network) if network else None,
            gap=0.15,
            least=17,
        )

    def _seats(self) -> QWidget:
        language, host = self.language, self._phone_session.host
        advice: QWidget = Text(
            language.translate(
                "Phones",
                "Pick your rabbit on your phone, then confirm here. The others use the curtain.",
            ),
            SMALL,
            Tone.SOFT,
            LEFT,
        )
        title = language.translate("Phones", "Who plays on a phone?")
        if not (self.patience.isActive() or host.has_clients):
            title, advice = language.translate("Phones", "No phone has come through yet"), checklist(language)
        elif firewall.ON_WINDOWS and not host.has_clients:
            advice = column(advice, Text(firewall.warning(language), SMALL, Tone.ACCENT, LEFT), gap=0.3)
        tiles = middle(*map(self._tile, host.people), gap=0.1)
        return Panel(
            Text(title, HEADING, Tone.ACCENT, LEFT), advice, Grow(), tiles, Grow(), gap=0.3, least=20
        )

    def _tile(self, player: PlayerId) -> PlayerTile:
        language, phone_session, host = self.language, self._phone_session, self._phone_session.host
        seat_requests = [seat_request for seat_request in host.asking if seat_request.player == player]
        status = phone_status(phone_session.table.controller, language, player)
        action: Action | None = partial(phone_session.ask_about, player) if host.has_phone(player) else None
        if seat_requests:
            status, action = (
                let_in_caption(language, seat_requests[0]),
                partial(self._let_in, seat_requests[0]),
            )
            # Where it would cost another phone the seat, the host is asked to look twice.
            if len(seat_requests) > 1 or host.has_phone(player):
                action = partial(self._look_twice, seat_requests[0])
        shape = Shape.TALL if len(host.people) <= 6 else Shape.LYING
        tile = PlayerTile(host.people[player], status, action, awaited=bool(seat_requests), shape=shape)
        tile.setObjectName(f"seat-{player}")
        return tile

    def _let_in(self, seat_request: SeatRequest) -> None:
        host = self._phone_session.host
        self._phone_session.let_in(seat_request)
        if self.context.stack.top is self and not host.asking and all(map(host.is_connected, host.people)):
            self.context.stack.pop()

    def _look_twice(self, seat_request: SeatRequest) -> None:
        if seat_request in self._phone_session.host.asking:
            self.context.stack.open_overlay(
                seat_request_dialog(
                    self.language, self._phone_session.host, seat_request, self._phone_session.let_in
                )
            )

    def _choose_network(self) -> None:
        language, phone_session = self.language, self._phone_session
        captions = {network: f"{network.name} · {network.address}" for network in phone_session.networks}
        title = language.translate("Phones", "Which network are the phones on?")
        about = language.translate("Phones", "On another network, every phone must join again.")
        self.context.stack.open_overlay(
            picker(language, title, captions, phone_session.host.network, phone_session.move_to, about)
        )

    def _turn_off(self) -> None:
        self._phone_session.turn_off()
        self.context.stack.pop()
