"""What the host can do with the lobby's seats."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import BadSetup
from dixitdesk.engine.refusals import Code
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import column, middle
from dixitdesk.ui.phones.lobby.session import LobbySession
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.pickers import level_name, picker, rabbit_picker
from dixitdesk.ui.shell.text_prompt import TextPrompt

_SUGGESTIONS = 4


class NewcomerPrompt(TextPrompt):
    """Asks for the name of a player without a phone, and offers the recent ones."""

    def __init__(self, lobby: LobbySession) -> None:
        language = lobby.context.language
        title = language.translate("Lobby", "Who plays without a phone?")
        about = language.translate("Lobby", "They take their turns on this computer.")
        super().__init__(language, title, about, "", self._seat)
        self._lobby = lobby

    def _form(self, dialog: Dialog) -> QWidget:
        recent = [
            PushButton(person.name, self.closing(partial(self._seat_recent, person.name)), icon=Icon.PLUS)
            for person in self._lobby.guests.absent[:_SUGGESTIONS]
        ]
        return column(middle(*recent, gap=0.1) if recent else None, super()._form(dialog))

    def _seat_recent(self, name: str) -> None:
        with self._lobby.context.messages.reporting(self.title):
            self._seat(name)

    def _seat(self, name: str) -> None:
        """Phones go on joining while this is open, and may have taken the name or the last seat."""
        guests = self._lobby.guests
        if guests.is_full:
            fewest = self._lobby.setup.player_list.fewest
            raise BadSetup(Code.PLAYER_COUNT, fewest=fewest, most=guests.most, players=guests.most + 1)
        guests.add_named(name)
        self._lobby.guests_changed()


def guest_dialog(lobby: LobbySession, player: PlayerId) -> Dialog:
    language, guests, host = lobby.context.language, lobby.guests, lobby.host
    person, show = guests.seated[player], lobby.context.stack.open_overlay

    def edit(change: Callable[..., object], *values: object) -> None:
        # The guest may have left while a dialog was open.
        if player in guests.seated:
            change(player, *values)
            lobby.guests_changed()

    def pick_level() -> None:
        title = language.translate("Roster", "How well does {name} play?").format(name=person.name)
        levels = {level: level_name(level, language) for level in lobby.setup.player_list.levels}
        show(picker(language, title, levels, person.bot or "", partial(edit, guests.set_level)))

    def pick_rabbit() -> None:
        show(rabbit_picker(language, person.name, person.rabbit, partial(edit, guests.give_rabbit)))

    buttons = [
        DialogButton(language.translate("Phones", "Leave it so")),
        DialogButton(
            language.translate("Lobby", "Remove from the table"), partial(edit, host.remove), Icon.CLOSE
        ),
        DialogButton(language.translate("Lobby", "Another rabbit"), pick_rabbit),
    ]
    if person.bot:
        level = language.translate("Lobby", "Level: {level}").format(level=level_name(person.bot, language))
        buttons.append(DialogButton(level, pick_level))
    if host.has_phone(player):
        instead = language.translate("Phones", "Play on the computer instead")
        buttons.append(DialogButton(instead, partial(edit, host.revoke)))
    if player != next(iter(guests.seated)):
        earlier = language.translate("Lobby", "Play one seat earlier")
        buttons.append(DialogButton(earlier, partial(edit, guests.move_up)))
    return Dialog(person.name, "", buttons)
