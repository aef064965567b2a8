"""The first screen."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.games.registry import plugins
from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.storage.game_store import Summary
from dixitdesk.ui.displays.large_screen import set_large_screen
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, Switch, choice_row, icon_button
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Pair, ShowIf, column, roomy, row, wide
from dixitdesk.ui.kit.text import SMALL, Style, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.meadow import Meadow
from dixitdesk.ui.screens.game_summary import describe_game
from dixitdesk.ui.screens.game_tile import game_tile
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.game_ui import ui_of
from dixitdesk.ui.shell.open_game import resume_game
from dixitdesk.ui.shell.page_stack import Page
from dixitdesk.ui.shell.screen import Screen


class Home(Screen):
    """The first screen: a tile for each game, Continue, and the way to the other screens."""

    def commands(self) -> dict[Command, Action]:
        return {
            Command.RULES: self._ask_whose_rules,
            Command.SETTINGS: partial(self._open, self.context.screens.settings),
        }

    def build(self) -> QWidget:
        language = self.language
        languages = choice_row(
            "language",
            LANGUAGE_NAMES,
            language.code,
            lambda code: self.context.settings.change(language=code),
        )
        saved = self._unfinished_game()
        tiles = [
            game_tile(language, game, partial(self._set_up, game.id), primary=saved is None and not index)
            for index, game in enumerate(plugins().values())
        ]
        self.first_focus = tiles[0]
        motto = language.translate("Home", "The whole family at one table")
        unsaved = language.translate("Home", "Games are not being saved on this computer.")
        menu = column(
            Grow(),
            Text("DixitDesk", Style(3.3, display=True), Tone.ACCENT, height=4.2),
            ShowIf(roomy if saved else wide, Text(motto, Style(1.1), Tone.SOFT)),
            ShowIf(roomy, column(margin=(0, 0.3))),
            row(Grow(), self._buttons(saved), Grow()),
            None if self.context.data.game_store.durable else Text(unsaved, SMALL, Tone.WARNING),
            Grow(),
            gap=0,
            width=18.5,
        )
        body = Pair(menu, Grow(row(*map(Grow, tiles), gap=0.6)), gap=0.8, margin=(1.2, 0.3))
        top = row(self._screen_buttons(), Grow(), languages, gap=0.1, margin=(1, 0.5))
        return column(top, Grow(body, 3), ShowIf(roomy, Meadow(least=(0, 3)), 1), gap=0)

    def _screen_buttons(self) -> QWidget:
        language, context = self.language, self.context
        large = Switch(
            Command.LARGE_SCREEN.caption(language),
            on=context.settings.current.large_screen,
            on_change=partial(set_large_screen, context),
        )
        large.setObjectName("large_screen")
        accessibility = icon_button(
            Icon.EYE, Command.COMFORT.caption(language), partial(self._open, context.screens.accessibility)
        )
        return row(accessibility, large)

    def _buttons(self, saved: Summary | None) -> QWidget:
        language, commands = self.language, self.commands()
        buttons = column(gap=0.15, width=16)
        if saved is not None:
            names = describe_game(self.context.language, saved)
            resume = partial(resume_game, self.context, saved.id)
            self.first_focus = PushButton(language.translate("Home", "Continue"), resume, ButtonStyle.PRIMARY)
            self.first_focus.setAccessibleDescription(names)
            buttons.add(self.first_focus, row(Text(names, SMALL, Tone.SOFT), margin=(0, 0.2)))
        buttons.add(
            PushButton(
                language.translate("Home", "Saved games"),
                partial(self._open, self.context.screens.saved_games),
            ),
            PushButton(
                language.translate("Tournaments", "Tournaments"),
                partial(self._open, self.context.screens.tournaments),
            ),
            PushButton(language.translate("Home", "Cards"), partial(self._open, self.context.screens.decks)),
            PushButton(Command.RULES.caption(language), commands[Command.RULES]),
            PushButton(Command.SETTINGS.caption(language), commands[Command.SETTINGS]),
        )
        return buttons

    def _unfinished_game(self) -> Summary | None:
        # A list that cannot be read says so on its own screen.
        with suppress(Refusal):
            return next(
                (game for game in self.context.data.game_store.summaries(limit=1) if not game.finished), None
            )
        return None

    def _ask_whose_rules(self) -> None:
        buttons = [
            DialogButton(game.name, partial(self._open, ui_of(game.id).rules)) for game in plugins().values()
        ]
        buttons.append(DialogButton(Command.ESCAPE.caption(self.language)))
        question = self.language.translate("Home", "The rules of which game?")
        self.context.stack.open_overlay(Dialog(question, "", buttons, width=22, gold=False))

    def _set_up(self, game_id: str) -> None:
        self._open(ui_of(game_id).setup)

    def _open(self, screen: Callable[[AppContext], Page]) -> None:
        self.context.stack.push(screen(self.context))
