"""The screen that shows how to join a game under way, and who has."""

from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.phones.client import SeatRequest
from dixitdesk.phones.host import PhoneHost
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.layout import Grow, Panel, column, middle, row
from dixitdesk.ui.kit.text import HEADING, LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.phones.dialogs import checklist
from dixitdesk.ui.phones.hosting import Hosting
from dixitdesk.ui.phones.invitation import InvitationScreen
from dixitdesk.ui.pieces.pawns import PlayerTile, Shape
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.table.controller import AnyTableController
from dixitdesk.ui.table.phone_status import phone_status


class PhonesScreen(InvitationScreen):
    """The screen with the QR code and each seat's phone."""

    def __init__(self, hosting: Hosting[PhoneHost], controller: AnyTableController, turn_off: Action) -> None:
        super().__init__(hosting)
        self._controller, self._turn_off = controller, turn_off

    def build(self) -> QWidget:
        language, stack = self.language, self.context.stack
        go_on = PushButton(language.translate("Table", "Back to the game"), stack.pop, ButtonStyle.PRIMARY)
        off = PushButton(language.translate("Phones", "Turn phones off"), self._leave_without_phones)
        go_on.setObjectName("go-on")
        off.setObjectName("off")
        self.first_focus = go_on
        page = self.framed(
            Command.PHONES.caption(language), self._body(), middle(off, self._help_button(), go_on, gap=0.3)
        )
        self._announce_requests()
        return page

    def _body(self) -> QWidget:
        return middle(row(Grow(self._invitation(), 2), Grow(self._seats(), 3), gap=0.8, width=56))

    def _seats(self) -> QWidget:
        language = self.language
        how = language.translate(
            "Phones", "Pick your rabbit on your phone, then confirm here. The others use the curtain."
        )
        title = language.translate("Phones", "Who plays on a phone?")
        advice: QWidget = column(Text(how, SMALL, Tone.SOFT, LEFT), self._firewall_warning(), gap=0.3)
        if self._nobody_came:
            title, advice = language.translate("Phones", "No phone has come through yet"), checklist(language)
        tiles = middle(*map(self._tile, self._hosting.host.people), gap=0.1)
        return Panel(
            Text(title, HEADING, Tone.ACCENT, LEFT), advice, Grow(), tiles, Grow(), gap=0.3, least=20
        )

    def _tile(self, player: PlayerId) -> PlayerTile:
        host, request = self._hosting.host, self._request_for(player)
        ask = partial(self.context.phones.ask_about, player) if host.has_phone(player) else None
        status, action = request or (phone_status(self._controller, self.language, player), ask)
        shape = Shape.TALL if len(host.people) <= 6 else Shape.LYING
        tile = PlayerTile(host.people[player], status, action, awaited=request is not None, shape=shape)
        tile.setObjectName(f"seat-{player}")
        return tile

    def _let_in(self, seat_request: SeatRequest) -> None:
        super()._let_in(seat_request)
        host = self._hosting.host
        if self.context.stack.top is self and not host.asking and all(map(host.is_connected, host.people)):
            self.context.stack.pop()

    def _leave_without_phones(self) -> None:
        self._turn_off()
        self.context.stack.pop()
