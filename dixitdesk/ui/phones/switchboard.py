"""Turns phones on and off. The server is not even imported until they are first turned on."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.phone_plans import Key, PhonePlan
from dixitdesk.typed_text import likeness
from dixitdesk.ui.shell.desk import Desk

if TYPE_CHECKING:
    from dixitdesk.ui.phones.link import Link
    from dixitdesk.ui.shell.table import Table


class Switchboard(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.stage)
        self._desk = desk
        self._table: Table[Any] | None = None
        self.link: Link | None = None
        # The last table's phones, by name, so that the same company need not join again for another game.
        self._last_plan = PhonePlan()
        self._last_keys: dict[str, Key] = {}
        # The seats that would be on a phone if the server could listen.
        self._expected: set[PlayerId] = set()

    def follow(self, table: Table[Any]) -> None:
        is_rematch = (
            self.link is not None and _is_over(self.link.table) and _names(self.link.table) == _names(table)
        )
        self.hang_up()
        self._table, self._expected = table, set()
        table.destroyed.connect(partial(self._forget, table))
        plan = self._stored_plan(table)
        if (plan.on if plan else is_rematch) and not _is_over(table):
            self._turn_on(table, plan)

    def show(self) -> None:
        from dixitdesk.ui.phones import firewall

        if self.link is None and firewall.will_ask() and self._desk.library.phone_plans.is_empty():
            self._desk.stage.push(firewall.FirewallScreen(self._desk, self._leave_warning))
        else:
            self._show()

    def holds(self, player: PlayerId) -> bool:
        return self.link is not None and self.link.host.plays_on_phone(player)

    def expects(self, player: PlayerId) -> bool:
        return self.link is None and player in self._expected

    def status(self, language: Language, player: PlayerId) -> str:
        return self.link.status(language, player) if self.link else ""

    def ask_about(self, player: PlayerId) -> None:
        if self.link is not None:
            self.link.ask_about(player)

    def hang_up(self) -> None:
        link, self.link = self.link, None
        if link is not None:
            people, self._last_plan = link.table.sitting.people, link.plan
            self._last_keys = {
                likeness(people[player].name): replace(key, in_use=True)
                for player, key in link.plan.keys.items()
                if player in people
            }
            self._expected = _in_use(link.plan) if link.plan.on else set()
            link.close()

    def _leave_warning(self) -> None:
        self._desk.stage.pop()
        self._show()

    def _show(self) -> None:
        if self.link is None and self._table is not None:
            self._turn_on(self._table, self._stored_plan(self._table))
        if self.link is not None:
            self.link.show_screen()

    def _stored_plan(self, table: Table[Any]) -> PhonePlan | None:
        try:
            return table.sitting.phone_plan()
        except StorageError as problem:
            title = self._desk.language.translate("Phones", "The phones must join again")
            # Later, because the table may not be on the stage yet.
            QTimer.singleShot(0, table, partial(self._desk.report, title, problem))
            return None

    def _turn_on(self, table: Table[Any], plan: PhonePlan | None) -> None:
        from dixitdesk.ui.phones.link import Link

        plan = plan or self._inherited_plan(table)
        self._expected = _in_use(plan)
        self.link = Link.open(table, plan, self.hang_up)
        if self.link is not None:
            self.link.guests_changed()

    def _inherited_plan(self, table: Table[Any]) -> PhonePlan:
        """It starts off, like any new plan, so that turning it on is a change and saves it."""
        keys = {
            player: key
            for player, person in table.sitting.seated.items()
            if (key := self._last_keys.get(likeness(person.name)))
        }
        return replace(self._last_plan, on=False, keys=keys)

    def _forget(self, table: Table[Any], *_: object) -> None:
        if table is self._table:
            self._table = None
            self.hang_up()


def _in_use(plan: PhonePlan) -> set[PlayerId]:
    return {player for player, key in plan.keys.items() if key.in_use}


def _is_over(table: Table[Any]) -> bool:
    return table.sitting.snapshot().match.outcome is not None


def _names(table: Table[Any]) -> set[str]:
    return {likeness(person.name) for person in table.sitting.seated.values()}
