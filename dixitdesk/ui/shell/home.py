"""The first screen."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.storage.library import Summary
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import Look, Pill, Switch, choices, icon_button
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Only, Pair, column, roomy, row, wide
from dixitdesk.ui.kit.text import SMALL, Style, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.meadow import Meadow
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.game_tile import game_tile
from dixitdesk.ui.shell.room.large_screen import set_large_screen
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.shell.sheets import Reply, Sheet
from dixitdesk.ui.shell.stage import Page


class Home(Screen):
    def commands(self) -> dict[Command, Action]:
        return {
            Command.RULES: self._ask_whose_rules,
            Command.SETTINGS: partial(self._open, self.desk.screens.settings),
        }

    def build(self) -> QWidget:
        language = self.language
        languages = choices(
            "language", LANGUAGE_NAMES, language.code, lambda code: self.desk.change_settings(language=code)
        )
        waiting = self._waiting_game()
        tiles = [
            game_tile(language, game, partial(self._open, game.setup), gold=waiting is None and not index)
            for index, game in enumerate(self.desk.games.values())
        ]
        self.first_focus = tiles[0]
        motto = language.translate("Home", "The whole family at one table")
        unsaved = language.translate("Home", "Games are not being saved on this computer.")
        menu = column(
            Grow(),
            Text("DixitDesk", Style(3.3, display=True), Tone.ACCENT, height=4.2),
            Only(roomy if waiting else wide, Text(motto, Style(1.1), Tone.SOFT)),
            Only(roomy, column(margin=(0, 0.3))),
            row(Grow(), self._buttons(waiting), Grow()),
            None if self.desk.library.durable else Text(unsaved, SMALL, Tone.WARNING),
            Grow(),
            gap=0,
            width=18.5,
        )
        body = Pair(menu, Grow(row(*map(Grow, tiles), gap=0.6)), gap=0.8, margin=(1.2, 0.3))
        top = row(self._screen_buttons(), Grow(), languages, gap=0.1, margin=(1, 0.5))
        return column(top, Grow(body, 3), Only(roomy, Meadow(least=(0, 3)), 1), gap=0)

    def _screen_buttons(self) -> QWidget:
        language, desk = self.language, self.desk
        large = Switch(
            Command.LARGE_SCREEN.caption(language),
            on=desk.settings.large_screen,
            on_change=partial(set_large_screen, desk),
        )
        large.setObjectName("large_screen")
        comfort = icon_button(
            Icon.EYE, Command.COMFORT.caption(language), partial(self._open, desk.screens.comfort)
        )
        return row(comfort, large)

    def _buttons(self, waiting: Summary | None) -> QWidget:
        language, commands = self.language, self.commands()
        buttons = column(gap=0.15, width=16)
        if waiting is not None:
            names = self.desk.describe(waiting)
            resume = partial(self.desk.resume, waiting.id)
            self.first_focus = Pill(language.translate("Home", "Continue"), resume, Look.GOLD)
            self.first_focus.setAccessibleDescription(names)
            buttons.add(self.first_focus, row(Text(names, SMALL, Tone.SOFT), margin=(0, 0.2)))
        buttons.add(
            Pill(
                language.translate("Home", "Saved games"), partial(self._open, self.desk.screens.saved_games)
            ),
            Pill(
                language.translate("Tournaments", "Tournaments"),
                partial(self._open, self.desk.screens.tournaments),
            ),
            Pill(language.translate("Home", "Cards"), partial(self._open, self.desk.screens.shelf)),
            Pill(Command.RULES.caption(language), commands[Command.RULES]),
            Pill(Command.SETTINGS.caption(language), commands[Command.SETTINGS]),
        )
        return buttons

    def _waiting_game(self) -> Summary | None:
        # A list that cannot be read says so on its own screen.
        with suppress(Refusal):
            return next((game for game in self.desk.library.summaries(limit=1) if not game.finished), None)
        return None

    def _ask_whose_rules(self) -> None:
        replies = [Reply(game.name, partial(self._open, game.rules)) for game in self.desk.games.values()]
        replies.append(Reply(Command.ESCAPE.caption(self.language)))
        question = self.language.translate("Home", "The rules of which game?")
        self.desk.stage.open_overlay(Sheet(question, "", replies, width=22, gold=False))

    def _open(self, screen: Callable[[Desk], Page]) -> None:
        self.desk.stage.push(screen(self.desk))
