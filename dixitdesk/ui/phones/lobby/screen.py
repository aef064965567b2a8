"""The lobby on the big screen."""

from functools import partial
from math import ceil

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from dixitdesk.bots.characters import new_computer
from dixitdesk.engine.contract import PlayerId
from dixitdesk.people import Person, Rabbit
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Panel, column, middle, row
from dixitdesk.ui.kit.text import HEADING, LEFT, STRONG, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.phones.dialogs import checklist
from dixitdesk.ui.phones.invitation import InvitationScreen
from dixitdesk.ui.phones.lobby.dialogs import NewcomerPrompt, guest_dialog
from dixitdesk.ui.phones.lobby.guest_tile import GuestTile
from dixitdesk.ui.phones.lobby.options import OptionsScreen, options_title
from dixitdesk.ui.phones.lobby.session import LobbySession
from dixitdesk.ui.shell.pickers import level_name
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.controller import PhoneState
from dixitdesk.ui.table.phone_status import phone_state_name

_MOST_IN_ONE_ROW = 6
# In ems.
_ROW_WIDTH, _WIDEST_TILE, _NARROWEST_WITH_WORDS = 42, 12, 10


class LobbyScreen(InvitationScreen):
    """The QR code, and the rabbits of those who have come. The deal starts the game from here."""

    def __init__(self, lobby: LobbySession) -> None:
        super().__init__(lobby)
        self._lobby, self._guests = lobby, lobby.guests
        # Each guest's rabbit as last shown, and those who have come or changed theirs since.
        self._shown = self._rabbits()
        self._hopping: set[PlayerId] = set()

    def go_back(self) -> None:
        self._lobby.leave()

    def build(self) -> QWidget:
        language, setup = self.language, self._lobby.setup
        self._greet_newcomers()
        style = ButtonStyle.OUTLINED if self._missing else ButtonStyle.PRIMARY
        self.first_focus = deal = PushButton(language.translate("Setup", "Deal the cards"), self._deal, style)
        deal.guarded = True
        deal.setObjectName("start")
        options = PushButton(options_title(language), lambda: self.context.stack.push(OptionsScreen(setup)))
        options.setObjectName("options")
        page = self.framed(
            setup.title, self._body(self._add_buttons()), middle(self._help_button(), options, deal, gap=0.3)
        )
        self._announce_requests()
        return page

    @property
    def _missing(self) -> int:
        return max(0, self._lobby.setup.player_list.fewest - len(self._guests.seated))

    def _rabbits(self) -> dict[PlayerId, Rabbit]:
        return {player: person.rabbit for player, person in self._guests.seated.items()}

    def _greet_newcomers(self) -> None:
        before, self._shown = self._shown, self._rabbits()
        self._hopping = {player for player, rabbit in self._shown.items() if before.get(player) is not rabbit}
        if names := [person.name for player, person in self._guests.seated.items() if player not in before]:
            joined = self.language.translate("Lobby", "{name} has joined.")
            announce(self, " ".join(joined.format(name=name) for name in names))
            self.context.play_sound(Cue.HOP)

    def _body(self, buttons: QWidget | None = None) -> QWidget:
        advice = Panel(*self._advice(), buttons, gap=0.1)
        seats = column(advice, *map(Grow, self._rows()), gap=0, least=20)
        return middle(row(Grow(self._invitation(), 3), Grow(seats, 7), gap=0.8, width=62))

    def _advice(self) -> list[QWidget | None]:
        language = self.language
        if self._nobody_came:
            title = language.translate("Phones", "No phone has come through yet")
            return [Text(title, HEADING, Tone.ACCENT, LEFT), checklist(language)]
        advice = language.translate(
            "Lobby", "Everyone here? Then deal. Press a rabbit to change or remove it."
        )
        if self._missing:
            advice = language.translate("Lobby", "Scan the code, and give your name on your phone.")
        elif self._guests.is_full:
            advice = language.translate("Lobby", "The table is full. Press a rabbit to change or remove it.")
        return [Text(advice, STRONG, Tone.ACCENT), self._firewall_warning()]

    def _rows(self) -> list[QWidget]:
        language, guests = self.language, self._guests
        is_awaited = self._lobby.host.is_someone_joining and not guests.is_full
        free = [rabbit for rabbit in Rabbit if rabbit not in guests.owners][: max(self._missing, is_awaited)]
        count = len(guests.seated) + len(free)
        across = count if count <= _MOST_IN_ONE_ROW else ceil(count / 2)
        width = min(_WIDEST_TILE, _ROW_WIDTH / across)
        tiles = [self._tile(player, width) for player in guests.seated]
        for place, rabbit in enumerate(free):
            status, awaited = language.translate("Lobby", "Free seat"), is_awaited and not place
            status = language.translate("Lobby", "On the way…") if awaited else status
            tiles.append(GuestTile(Person("", rabbit), status, None, width, awaited=awaited))
        return [middle(*tiles[start : start + across], gap=0) for start in range(0, count, across)]

    def _tile(self, player: PlayerId, width: float) -> GuestTile:
        person, request = self._guests.seated[player], self._request_for(player)
        status, icon = self._status(player)
        status, action = request or (status, partial(self._ask_about, player))
        tile = GuestTile(person, status, action, width, awaited=request is not None)
        tile.setObjectName(f"seat-{player}")
        if icon and not request and width < _NARROWEST_WITH_WORDS:
            tile.abridge(icon)
        if player in self._hopping:
            tile.hop_in()
        return tile

    def _status(self, player: PlayerId) -> tuple[str, Icon | None]:
        language, host = self.language, self._lobby.host
        if level := self._guests.seated[player].bot:
            computer = language.translate("Lobby", "Computer · {level}")
            return computer.format(level=level_name(level, language)), Icon.ROBOT
        if not host.has_phone(player):
            return phone_state_name(language, None), Icon.SCREEN
        if host.is_connected(player):
            return phone_state_name(language, PhoneState.CONNECTED), Icon.PHONE
        return phone_state_name(language, PhoneState.ASLEEP), None

    def _add_buttons(self) -> QWidget | None:
        language, setup = self.language, self._lobby.setup
        if self._guests.is_full:
            return None
        person = PushButton(
            language.translate("Lobby", "Add someone without a phone"),
            lambda: self.context.stack.open_overlay(NewcomerPrompt(self._lobby)),
            ButtonStyle.BARE,
            Icon.PLUS,
        )
        computer = PushButton(
            language.translate("Roster", "Add a computer"), self._add_computer, ButtonStyle.BARE, Icon.ROBOT
        )
        person.setObjectName("add-player")
        computer.setObjectName("add-computer")
        return middle(
            person, computer if setup.player_list.levels and setup.seats_computers() else None, gap=0
        )

    def _add_computer(self) -> None:
        # A phone may have taken the last seat during the click.
        if not (guests := self._guests).is_full:
            computer = new_computer(person.name for person in guests.seated.values())
            is_taken = computer.rabbit in guests.owners
            guests.add(replace(computer, rabbit=guests.free_rabbit()) if is_taken else computer)
            self._lobby.guests_changed()

    def _ask_about(self, player: PlayerId) -> None:
        if player in self._guests.seated:
            self.context.stack.open_overlay(guest_dialog(self._lobby, player))

    def _deal(self) -> None:
        if not self._missing:
            self._lobby.deal()
            return
        language = self.language
        self.context.messages.tell(
            language.translate("Lobby", "Not enough players yet"),
            language.translate(
                "Lobby",
                "This game needs %n more player(s). Let them scan the code, or add them here.",
                "",
                self._missing,
            ),
        )
