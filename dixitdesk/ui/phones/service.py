"""The app's phones. The server is not even imported until they are first turned on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer

from dixitdesk.bots.players import is_away
from dixitdesk.engine.contract import PlayerId
from dixitdesk.people import Person
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.phone_configs import PhoneConfig, SeatToken
from dixitdesk.typed_text import name_key
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.page_stack import Page

if TYPE_CHECKING:
    from dixitdesk.ui.phones.hosting import AnyHosting
    from dixitdesk.ui.phones.lobby.session import LobbySession
    from dixitdesk.ui.phones.photos.session import PhotoSession
    from dixitdesk.ui.phones.session import PhoneSession
    from dixitdesk.ui.table.game_screen import GameScreen
    from dixitdesk.ui.table.setup import AnySetupScreen


class PhoneService(QObject):
    """Turns phones on and off for the lobby or the table, and carries them from one to the next."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context.stack)
        self._context = context
        self._table: GameScreen[Any] | None = None
        self.phone_session: PhoneSession | None = None
        self.lobby: LobbySession | None = None
        self.photo_session: PhotoSession | None = None
        self._photo_takers: dict[Page, Callable[[Sequence[Path]], None]] = {}
        self.company: tuple[Person, ...] = ()
        # The last table's phones, by name, so that the same company need not join again for another game.
        self._last_config = PhoneConfig()
        self._last_keys: dict[str, SeatToken] = {}
        # The names of the next table, if that is to have phones from the start.
        self._expected: set[str] = set()

    def expect(self, people: Iterable[Person]) -> None:
        self._expected = _names(people)
        if not self._expected:
            self.company = ()

    def follow(self, table: GameScreen[Any]) -> None:
        if self.phone_session is not None and _is_over(self.phone_session.table) and not self._expected:
            # A rematch.
            self.expect(self.phone_session.host.seated.values())
        is_expected, self._expected = self._expected == _names(table.session.seated.values()), set()
        config = self._stored_config(table)
        wants_phones = (config.on if config else is_expected) and not _is_over(table)
        self._close_table(handing_over=wants_phones)
        self._table = table
        table.destroyed.connect(partial(self._forget, table))
        if wants_phones:
            self._turn_on(table, config)

    @property
    def is_on(self) -> bool:
        return self.phone_session is not None

    def open_lobby(self, setup: AnySetupScreen) -> None:
        self._after_warning(partial(self._open_lobby, setup))

    def show(self) -> None:
        self._after_warning(self._show)

    def ask_about(self, player: PlayerId) -> None:
        if self.phone_session is not None:
            self.phone_session.ask_about(player)

    def offer_photos_to(self, screen: Page, on_photos: Callable[[Sequence[Path]], None]) -> None:
        if screen not in self._photo_takers:
            screen.destroyed.connect(lambda: self._photo_takers.pop(screen))
        self._photo_takers[screen] = on_photos

    def ask_for_photos(self) -> None:
        self._after_warning(self._ask_for_photos)

    def stop(self) -> None:
        if self.photo_session is not None:
            self.photo_session.close()
        self._close_table()
        self._close_lobby()

    def _after_warning(self, listen: Callable[[], None]) -> None:
        from dixitdesk.ui.phones import firewall

        def proceed() -> None:
            context.stack.pop()
            listen()

        context, has_listened = self._context, self.is_on or self._last_config.port or self.photo_session
        if not has_listened and firewall.will_ask() and context.data.game_store.phone_configs.is_empty():
            context.stack.push(firewall.FirewallScreen(context, proceed))
        else:
            listen()

    def _ask_for_photos(self) -> None:
        from dixitdesk.ui.phones.photos.session import PhotoSession

        self.photo_session = self.photo_session or PhotoSession(self._context, self._photo_takers)
        self.photo_session.invite()

    def _open_lobby(self, setup: AnySetupScreen) -> None:
        from dixitdesk.ui.phones.lobby.screen import LobbyScreen
        from dixitdesk.ui.phones.lobby.session import LobbySession

        self.stop()
        if (lobby := LobbySession(setup, self._inherited_config, self._close_lobby)).start():
            self.lobby, screen = lobby, LobbyScreen(lobby)
            screen.destroyed.connect(partial(self._forget_lobby, lobby))
            self._context.stack.push(screen)

    def _close_lobby(self, *, handing_over: bool = False) -> None:
        lobby, self.lobby = self.lobby, None
        if lobby is not None:
            self._remember(lobby)
            lobby.close(handing_over=handing_over)

    def _close_table(self, *, handing_over: bool = False) -> None:
        phone_session, self.phone_session = self.phone_session, None
        if phone_session is not None:
            self._remember(phone_session)
            phone_session.close(handing_over=handing_over)
            self._mark_unreachable(phone_session.config if phone_session.config.on else PhoneConfig())

    def _remember(self, hosting: AnyHosting) -> None:
        seated, self._last_config = hosting.host.seated, hosting.config
        self._last_keys = {
            name_key(seated[player].name): replace(key, in_use=True)
            for player, key in hosting.config.keys.items()
            if player in seated
        }
        # Someone who had only walked off is expected back.
        people = (replace(person, bot=None) if is_away(person) else person for person in seated.values())
        self.company = tuple(people) if self._last_keys and hosting.config.on else ()

    def _show(self) -> None:
        if self.phone_session is None and self._table is not None:
            self._turn_on(self._table, self._stored_config(self._table))
        if self.phone_session is not None:
            self.phone_session.show_screen()

    def _stored_config(self, table: GameScreen[Any]) -> PhoneConfig | None:
        try:
            return table.session.phone_config()
        except StorageError as problem:
            title = self._context.language.translate("Phones", "The phones must join again")
            # Later, because the table may not be in the window yet.
            QTimer.singleShot(0, table, partial(self._context.messages.report, title, problem))
            return None

    def _turn_on(self, table: GameScreen[Any], config: PhoneConfig | None) -> None:
        from dixitdesk.ui.phones.session import PhoneSession

        self._close_lobby(handing_over=True)
        config = config or self._inherited_config(table.session.seated)
        if (phone_session := PhoneSession(table, config, self._close_table)).start():
            self.phone_session = phone_session
        else:
            self._mark_unreachable(config)

    def _mark_unreachable(self, config: PhoneConfig) -> None:
        """Tells the table which seats would be on a phone if the server were listening."""
        from dixitdesk.ui.table.controller import PhoneState

        if self._table is not None:
            seats = (player for player, key in config.keys.items() if key.in_use)
            self._table.controller.set_phones(dict.fromkeys(seats, PhoneState.UNREACHABLE))

    def _inherited_config(self, seated: Mapping[PlayerId, Person]) -> PhoneConfig:
        """It starts off, like any new one, so that turning it on is a change and saves it."""
        keys = {
            player: key
            for player, person in seated.items()
            if not person.bot and (key := self._last_keys.get(name_key(person.name)))
        }
        return replace(self._last_config, on=False, keys=keys)

    def _forget(self, table: GameScreen[Any], *_: object) -> None:
        if table is self._table:
            self._table = None
            self._close_table()

    def _forget_lobby(self, lobby: LobbySession, *_: object) -> None:
        if lobby is self.lobby:
            self._close_lobby()


def _is_over(table: GameScreen[Any]) -> bool:
    return table.session.outcome is not None


def _names(people: Iterable[Person]) -> set[str]:
    return {name_key(person.name) for person in people}
