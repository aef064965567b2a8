"""Setting up any game: the players on the left, the game's own choices on the right."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import AnyGame, PlayerId
from dixitdesk.engine.errors import Malformed
from dixitdesk.engine.match import Match
from dixitdesk.games.registry import plugin_of
from dixitdesk.people import Person, UsualRabbits
from dixitdesk.storage.lenient import convert_leniently
from dixitdesk.storage.saved_game import SavedGame, seat_ids
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, Switch
from dixitdesk.ui.kit.icons import Icon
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
        self._suggested = {person.name for person in self.player_list.named()}
        self._keeps_phones = True

    @property
    def title(self) -> str:
        return self.language.translate("Setup", "A new game of {game}").format(
            game=plugin_of(self._game.id).name
        )

    def check_count(self, players: int) -> None:
        """Refuses a number of players that cannot be seated."""
        raise NotImplementedError

    def seats_computers(self) -> bool:
        return True

    def game_panel(self) -> QWidget:
        raise NotImplementedError

    def options(self, seats: Mapping[PlayerId, SeatChoice]) -> object:
        raise NotImplementedError

    def certain_players(self) -> list[Person]:
        """Who has a seat in the lobby from the start. Those of an earlier evening may not be here."""
        named = self.player_list.named()
        return (
            named if self._has_phones else [person for person in named if person.name not in self._suggested]
        )

    def refresh(self, focus_on: str = "") -> None:
        """The lobby shows the game's panel on a page of its own, which is then the one to rebuild."""
        if (page := self.context.stack.page) is self:
            super().refresh(focus_on)
        else:
            page.refresh(focus_on)

    def build(self) -> QWidget:
        language = self.language
        players = self.player_list.build(computers=self.seats_computers())
        start = PushButton(language.translate("Setup", "Deal the cards"), self._start, ButtonStyle.PRIMARY)
        start.setObjectName("start")
        self.first_focus = self.first_focus or start
        body = middle(row(Grow(players), Grow(row(Grow(self.game_panel()), least=22)), gap=0.8, width=54))
        return self.framed(self.title, body, middle(*self._phone_controls(), start))

    def deal(self, people: Sequence[Person], *, with_phones: bool) -> None:
        context = self.context
        ids = seat_ids(len(people))
        setups = context.settings.current.setups | {self._game.id: msgspec.to_builtins(self.choices)}
        with context.messages.reporting(self.language.translate("Setup", "The game cannot start")):
            options = self.options(dict(zip(ids, self.player_list.seats, strict=True)))
            match = Match.begin(self._game, options, ids, context.random)
            context.phones.expect(people if with_phones else ())
            start_game(context, SavedGame(match, dict(zip(ids, people, strict=True))))
            settings = context.settings.current
            known = UsualRabbits(settings.people).after_picks(people)
            context.settings.store(
                settings.changed(people=known, setups=setups).remembering(self._game.id, people)
            )

    @property
    def _has_phones(self) -> bool:
        return self._keeps_phones and bool(self.context.phones.company)

    def _phone_controls(self) -> list[QWidget]:
        language, phones = self.language, self.context.phones
        open_lobby = partial(phones.open_lobby, self)
        if not phones.company:
            return [PushButton(Command.PHONES.caption(language), open_lobby, icon=Icon.PHONE)]
        keep = language.translate("Setup", "Keep our phones")
        return [
            Switch(keep, on=self._keeps_phones, on_change=partial(setattr, self, "_keeps_phones")),
            PushButton(language.translate("Scene", "Code for phones"), open_lobby, icon=Icon.PHONE),
        ]

    def _start(self) -> None:
        if (people := self.player_list.people()) is not None:
            self.deal(people, with_phones=self._has_phones)


AnySetupScreen = SetupScreen[Any]
