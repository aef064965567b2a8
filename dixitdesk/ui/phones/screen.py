"""The screen that shows how to join, and who has."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.phones.guest import Wish
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import Look, Pill
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Panel, column, middle, row
from dixitdesk.ui.kit.speech import announce
from dixitdesk.ui.kit.text import HEADING, LEFT, SMALL, STRONG, Style, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.phones import firewall
from dixitdesk.ui.phones.qr_code import QrCode
from dixitdesk.ui.phones.sheets import checklist, help_sheet, help_title, let_in_caption, wish_sheet
from dixitdesk.ui.pieces.pawns import PlayerTile, Shape
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.pickers import picker
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.shell.stage import RoomView

if TYPE_CHECKING:
    from dixitdesk.ui.phones.link import Link

_PATIENCE_MS = 30_000


class PhonesScreen(Screen):
    def __init__(self, link: "Link") -> None:
        super().__init__(link.table.desk)
        self._link = link
        self._announced: set[Wish] = set()
        self.patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self.patience.timeout.connect(link.guests_changed)
        self.patience.start()

    def build(self) -> QWidget:
        language, stage = self.language, self.desk.stage
        go_on = Pill(language.translate("Table", "Back to the game"), stage.pop, Look.GOLD)
        off = Pill(language.translate("Phones", "Turn phones off"), self._turn_off)
        trouble = Pill(help_title(language), lambda: stage.open_overlay(help_sheet(language)), icon=Icon.BULB)
        for name, button in {"go-on": go_on, "off": off, "trouble": trouble}.items():
            button.setObjectName(name)
        self.first_focus = go_on
        page = self.framed(
            Command.PHONES.caption(language), self._body(), middle(off, trouble, go_on, gap=0.3)
        )
        for wish in set(self._link.host.asking) - self._announced:
            self._announced.add(wish)
            announce(self, f"{self._link.host.people[wish.player].name}, {let_in_caption(language, wish)}")
        return page

    def room_view(self) -> RoomView:
        """On a second screen too, which is the one that everybody can scan."""
        return RoomView(self.content, lambda: column(Grow(self._body()), margin=(1, 1)))

    def _body(self) -> QWidget:
        return middle(row(Grow(self._invitation(), 2), Grow(self._seats(), 3), gap=0.8, width=56))

    def _invitation(self) -> QWidget:
        language, link, host = self.language, self._link, self._link.host
        scan = language.translate("Phones", "Scan this with the phone’s camera")
        if link.has_moved:
            scan = language.translate("Phones", "The address has changed. Scan the new code.")
        code = language.translate("Phones", "Code: {code}").format(code=f"{host.code[:3]} {host.code[3:]}")
        network = None
        if len(link.networks) > 1 or host.network not in link.networks:
            caption = language.translate("Phones", "Network: {name}").format(name=host.network.name)
            network = Pill(caption, self._choose_network, Look.BARE, Icon.GLOBE)
            network.setObjectName("network")
        gone = language.translate("Phones", "This computer is no longer on that network.")
        return Panel(
            Text(scan, STRONG, Tone.ACCENT),
            Grow(QrCode(host.invitation, language.translate("Phones", "QR code"))),
            Text(language.translate("Phones", "or type this in its browser"), SMALL, Tone.SOFT),
            Text(host.address, Style(1.35, bold=True)),
            Text(code, Style(1.35, bold=True)),
            Text(gone, SMALL, Tone.WARNING) if host.network not in link.networks else None,
            middle(network) if network else None,
            gap=0.15,
            least=17,
        )

    def _seats(self) -> QWidget:
        language, host = self.language, self._link.host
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
        if not (self.patience.isActive() or host.has_guests):
            title, advice = language.translate("Phones", "No phone has come through yet"), checklist(language)
        elif firewall.ON_WINDOWS and not host.has_guests:
            advice = column(advice, Text(firewall.warning(language), SMALL, Tone.ACCENT, LEFT), gap=0.3)
        tiles = middle(*map(self._tile, host.people), gap=0.1)
        return Panel(
            Text(title, HEADING, Tone.ACCENT, LEFT), advice, Grow(), tiles, Grow(), gap=0.3, least=20
        )

    def _tile(self, player: PlayerId) -> PlayerTile:
        language, link, host = self.language, self._link, self._link.host
        wishes = [wish for wish in host.asking if wish.player == player]
        status = link.status(language, player)
        action: Action | None = partial(link.ask_about, player) if host.has_phone(player) else None
        if wishes:
            status, action = let_in_caption(language, wishes[0]), partial(self._let_in, wishes[0])
            # Where it would cost another phone the seat, the host is asked to look twice.
            if len(wishes) > 1 or host.has_phone(player):
                action = partial(self._look_twice, wishes[0])
        shape = Shape.TALL if len(host.people) <= 6 else Shape.LYING
        tile = PlayerTile(host.people[player], status, action, awaited=bool(wishes), shape=shape)
        tile.setObjectName(f"seat-{player}")
        return tile

    def _let_in(self, wish: Wish) -> None:
        host = self._link.host
        self._link.let_in(wish)
        if self.desk.stage.top is self and not host.asking and all(map(host.is_connected, host.people)):
            self.desk.stage.pop()

    def _look_twice(self, wish: Wish) -> None:
        if wish in self._link.host.asking:
            self.desk.stage.open_overlay(wish_sheet(self.language, self._link.host, wish, self._link.let_in))

    def _choose_network(self) -> None:
        language, link = self.language, self._link
        captions = {network: f"{network.name} · {network.address}" for network in link.networks}
        title = language.translate("Phones", "Which network are the phones on?")
        about = language.translate("Phones", "On another network, every phone must join again.")
        self.desk.stage.open_overlay(
            picker(language, title, captions, link.host.network, link.move_to, about)
        )

    def _turn_off(self) -> None:
        self._link.turn_off()
        self.desk.stage.pop()
