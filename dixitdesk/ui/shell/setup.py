"""Setting up any game: the roster on the left, the game's own choices on the right."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import AnyGame, PlayerId
from dixitdesk.engine.errors import Malformed
from dixitdesk.engine.match import Match
from dixitdesk.storage.salvage import salvaged
from dixitdesk.storage.saved_game import SavedGame, seat_ids
from dixitdesk.ui.kit.buttons import Look, Pill
from dixitdesk.ui.kit.layout import Grow, middle, row
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.roster import Roster, Seat
from dixitdesk.ui.shell.screen import Screen

PlanT = TypeVar("PlanT", bound=Struct)


class Setup(Screen, Generic[PlanT]):
    """`plan` holds the game's choices, which are remembered for next time."""

    def __init__(self, desk: Desk, game: AnyGame, plan_type: type[PlanT], fewest: int) -> None:
        super().__init__(desk)
        self._game = game
        self.plan = plan_type()
        with suppress(Malformed):
            self.plan = salvaged(desk.settings.setups.get(game.id, {}), plan_type)
        self.roster = Roster(self, game.id, fewest, self.check_count)

    def check_count(self, players: int) -> None:
        """Refuses a number of players that cannot be seated."""
        raise NotImplementedError

    def seats_computers(self) -> bool:
        return True

    def game_panel(self) -> QWidget:
        raise NotImplementedError

    def options(self, seats: Mapping[PlayerId, Seat]) -> object:
        raise NotImplementedError

    def build(self) -> QWidget:
        language = self.language
        players = self.roster.build(computers=self.seats_computers())
        start = Pill(language.translate("Setup", "Deal the cards"), self._start, Look.GOLD)
        start.setObjectName("start")
        self.first_focus = self.first_focus or start
        body = middle(row(Grow(players), Grow(row(Grow(self.game_panel()), least=22)), gap=0.8, width=54))
        title = language.translate("Setup", "A new game of {game}").format(
            game=self.desk.games[self._game.id].name
        )
        phones = Pill(Command.PHONES.caption(language), self._start_with_phones)
        return self.framed(title, body, middle(phones, start))

    def _start_with_phones(self) -> None:
        self._start()
        if self.desk.stage.page is not self:
            self.desk.phones.show()

    def _start(self) -> None:
        people, desk = self.roster.people(), self.desk
        if people is None:
            return
        ids = seat_ids(len(people))
        setups = desk.settings.setups | {self._game.id: msgspec.to_builtins(self.plan)}
        with desk.reporting(self.language.translate("Setup", "The game cannot start")):
            options = self.options(dict(zip(ids, self.roster.seats, strict=True)))
            match = Match.begin(self._game, options, ids, desk.random)
            desk.sit_down(SavedGame(match, dict(zip(ids, people, strict=True))))
            desk.store_settings(desk.settings.remembering(self._game.id, people).changed(setups=setups))
