"""Setting up any game: the players on the left, the game's own choices on the right."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import AnyGame, PlayerId
from dixitdesk.engine.errors import Malformed
from dixitdesk.engine.match import Match
from dixitdesk.games.registry import plugin_of
from dixitdesk.storage.lenient import convert_leniently
from dixitdesk.storage.saved_game import SavedGame, seat_ids
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.layout import Grow, middle, row
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.open_game import start_game
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.table.player_list import PlayerListEditor, SeatChoice

ChoicesT = TypeVar("ChoicesT", bound=Struct)


class SetupScreen(Screen, Generic[ChoicesT]):
    """Base class of a game's set-up screen. `choices` holds its choices, which are remembered."""

    def __init__(self, context: AppContext, game: AnyGame, choices_type: type[ChoicesT], fewest: int) -> None:
        super().__init__(context)
        self._game = game
        self.choices = choices_type()
        with suppress(Malformed):
            self.choices = convert_leniently(context.settings.current.setups.get(game.id, {}), choices_type)
        self.player_list = PlayerListEditor(self, game.id, fewest, self.check_count)

    def check_count(self, players: int) -> None:
        """Refuses a number of players that cannot be seated."""
        raise NotImplementedError

    def seats_computers(self) -> bool:
        return True

    def game_panel(self) -> QWidget:
        raise NotImplementedError

    def options(self, seats: Mapping[PlayerId, SeatChoice]) -> object:
        raise NotImplementedError

    def build(self) -> QWidget:
        language = self.language
        players = self.player_list.build(computers=self.seats_computers())
        start = PushButton(language.translate("Setup", "Deal the cards"), self._start, ButtonStyle.PRIMARY)
        start.setObjectName("start")
        self.first_focus = self.first_focus or start
        body = middle(row(Grow(players), Grow(row(Grow(self.game_panel()), least=22)), gap=0.8, width=54))
        title = language.translate("Setup", "A new game of {game}").format(game=plugin_of(self._game.id).name)
        phones = PushButton(Command.PHONES.caption(language), self._start_with_phones)
        return self.framed(title, body, middle(phones, start))

    def _start_with_phones(self) -> None:
        self._start()
        if self.context.stack.page is not self:
            self.context.phones.show()

    def _start(self) -> None:
        people, context = self.player_list.people(), self.context
        if people is None:
            return
        ids = seat_ids(len(people))
        setups = context.settings.current.setups | {self._game.id: msgspec.to_builtins(self.choices)}
        with context.messages.reporting(self.language.translate("Setup", "The game cannot start")):
            options = self.options(dict(zip(ids, self.player_list.seats, strict=True)))
            match = Match.begin(self._game, options, ids, context.random)
            start_game(context, SavedGame(match, dict(zip(ids, people, strict=True))))
            context.settings.store(
                context.settings.current.remembering(self._game.id, people).changed(setups=setups)
            )
