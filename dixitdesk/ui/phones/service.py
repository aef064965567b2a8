"""The app's phones. The server is not even imported until they are first turned on."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer

from dixitdesk.engine.contract import PlayerId
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.phone_configs import PhoneConfig, SeatToken
from dixitdesk.typed_text import name_key
from dixitdesk.ui.shell.context import AppContext

if TYPE_CHECKING:
    from dixitdesk.ui.phones.session import PhoneSession
    from dixitdesk.ui.table.game_screen import GameScreen


class PhoneService(QObject):
    """Turns phones on and off for whichever table is open, and carries them from one game to the next."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context.stack)
        self._context = context
        self._table: GameScreen[Any] | None = None
        self.phone_session: PhoneSession | None = None
        # The last table's phones, by name, so that the same company need not join again for another game.
        self._last_config = PhoneConfig()
        self._last_keys: dict[str, SeatToken] = {}

    def follow(self, table: GameScreen[Any]) -> None:
        is_rematch = (
            self.phone_session is not None
            and _is_over(self.phone_session.table)
            and _names(self.phone_session.table) == _names(table)
        )
        self.stop()
        self._table = table
        table.destroyed.connect(partial(self._forget, table))
        config = self._stored_config(table)
        if (config.on if config else is_rematch) and not _is_over(table):
            self._turn_on(table, config)

    def show(self) -> None:
        from dixitdesk.ui.phones import firewall

        if (
            self.phone_session is None
            and firewall.will_ask()
            and self._context.data.game_store.phone_configs.is_empty()
        ):
            self._context.stack.push(firewall.FirewallScreen(self._context, self._leave_warning))
        else:
            self._show()

    def ask_about(self, player: PlayerId) -> None:
        if self.phone_session is not None:
            self.phone_session.ask_about(player)

    def stop(self) -> None:
        phone_session, self.phone_session = self.phone_session, None
        if phone_session is not None:
            people, self._last_config = phone_session.table.session.people, phone_session.config
            self._last_keys = {
                name_key(people[player].name): replace(key, in_use=True)
                for player, key in phone_session.config.keys.items()
                if player in people
            }
            phone_session.close()
            self._mark_unreachable(phone_session.config if phone_session.config.on else PhoneConfig())

    def _leave_warning(self) -> None:
        self._context.stack.pop()
        self._show()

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

        config = config or self._inherited_config(table)
        self.phone_session = PhoneSession.open(table, config, self.stop)
        if self.phone_session is None:
            self._mark_unreachable(config)

    def _mark_unreachable(self, config: PhoneConfig) -> None:
        """Tells the table which seats would be on a phone if the server were listening."""
        from dixitdesk.ui.table.controller import PhoneState

        if self._table is not None:
            seats = (player for player, key in config.keys.items() if key.in_use)
            self._table.controller.set_phones(dict.fromkeys(seats, PhoneState.UNREACHABLE))

    def _inherited_config(self, table: GameScreen[Any]) -> PhoneConfig:
        """It starts off, like any new one, so that turning it on is a change and saves it."""
        keys = {
            player: key
            for player, person in table.session.seated.items()
            if (key := self._last_keys.get(name_key(person.name)))
        }
        return replace(self._last_config, on=False, keys=keys)

    def _forget(self, table: GameScreen[Any], *_: object) -> None:
        if table is self._table:
            self._table = None
            self.stop()


def _is_over(table: GameScreen[Any]) -> bool:
    return table.session.outcome is not None


def _names(table: GameScreen[Any]) -> set[str]:
    return {name_key(person.name) for person in table.session.seated.values()}
