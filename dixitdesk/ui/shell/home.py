"""The first screen."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.engine.errors import Refusal
from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.storage.library import Summary
from dixitdesk.storage.people import Rabbit
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import Look, Pill, choices
from dixitdesk.ui.kit.layout import Grow, column, middle, row
from dixitdesk.ui.kit.painting import centred, kept
from dixitdesk.ui.kit.text import SMALL, Figure, Style, Text
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.pieces.landscape import hill_top, paint_hills
from dixitdesk.ui.pieces.rabbit import paint_rabbit
from dixitdesk.ui.pieces.spreads import FannedPictures
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.desk import Desk, GameScreens
from dixitdesk.ui.shell.game_files import ask_to_open
from dixitdesk.ui.shell.saved_games import SavedGames
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.shell.settings import SettingsScreen
from dixitdesk.ui.shell.stage import Page

_COVER_CARDS = ("dragon-candle", "fox-keyhole", "whale-town")


class Home(Screen):
    def commands(self) -> dict[Command, Action]:
        return {
            Command.RULES: lambda: self._open(lambda game: game.rules),
            Command.SETTINGS: lambda: self.desk.stage.push(SettingsScreen(self.desk)),
            Command.OPEN: lambda: ask_to_open(self.desk),
        }

    def build(self) -> QWidget:
        language = self.language
        languages = choices(
            "language", LANGUAGE_NAMES, language.code, lambda code: self.desk.change_settings(language=code)
        )
        title = column(
            Text("DixitDesk", Style(3.7, display=True), THEME.bright_gold),
            Text(language.translate("Home", "Tell a picture. Guess a dream."), Style(1.15), THEME.soft_text),
            gap=0,
        )
        unsaved = language.translate("Home", "Games are not being saved on this computer.")
        menu = column(
            Grow(),
            title,
            middle(self._buttons()),
            None if self.desk.library.durable else Text(unsaved, SMALL, THEME.warning),
            Grow(share=2),
            gap=1,
            width=24,
        )
        body = row(
            Grow(share=1),
            menu,
            Grow(FannedPictures([built_in_deck().cards[card].image for card in _COVER_CARDS]), 20),
            Grow(share=1),
            gap=0,
        )
        return column(row(Grow(), languages, margin=(1, 0.6)), Grow(body, 5), Grow(_Meadow()), gap=0)

    def _buttons(self) -> QWidget:
        language, commands = self.language, self.commands()
        waiting = self._waiting_game()
        new_game = Pill(
            language.translate("Home", "New game"),
            lambda: self._open(lambda game: game.setup),
            Look.OUTLINED if waiting else Look.GOLD,
        )
        self.first_focus = new_game
        resume = None
        if waiting is not None:
            names = language.listed([person.name for person, _ in waiting.standings])
            self.first_focus = Pill(
                language.translate("Home", "Continue"), lambda: self.desk.resume(waiting.id), Look.GOLD
            )
            self.first_focus.setAccessibleDescription(names)
            resume = column(
                self.first_focus,
                Text(names, SMALL, THEME.soft_text, height=1.6 if len(names) < 36 else 3),
                gap=0,
            )
        return column(
            resume,
            new_game,
            Pill(
                language.translate("Home", "Saved games"), lambda: self.desk.stage.push(SavedGames(self.desk))
            ),
            *(
                Pill(command.caption(language), commands[command])
                for command in (Command.RULES, Command.SETTINGS)
            ),
            gap=0.15,
            width=16,
        )

    def _waiting_game(self) -> Summary | None:
        # A list that cannot be read says so on its own screen.
        with suppress(Refusal):
            return next((game for game in self.desk.library.summaries(limit=1) if not game.finished), None)
        return None

    def _open(self, screen_of: Callable[[GameScreens], Callable[[Desk], Page]]) -> None:
        [game] = self.desk.games.values()
        self.desk.stage.push(screen_of(game)(self.desk))


class _Meadow(Figure):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        hills = box.adjusted(0, box.height() * 0.15, 0, 0)
        paint_hills(painter, hills)
        side = box.height() * 0.66
        for rabbit, across in zip(Rabbit, (0.1, 0.17, 0.52, 0.78, 0.88), strict=False):
            x = box.width() * across
            with kept(painter):
                painter.translate(x, hill_top(hills, x, near=True) + box.height() * 0.22 - side / 2)
                painter.scale(-1 if across > 0.8 or 0.15 < across < 0.2 else 1, 1)
                paint_rabbit(painter, centred(QPointF(), side), rabbit)
