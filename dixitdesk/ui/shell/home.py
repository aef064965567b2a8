"""The first screen."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.language import LANGUAGE_NAMES, Language
from dixitdesk.storage.library import Summary
from dixitdesk.storage.people import Rabbit
from dixitdesk.ui.kit.button import Action, Button
from dixitdesk.ui.kit.buttons import Look, Pill, choices
from dixitdesk.ui.kit.layout import Grow, column, row
from dixitdesk.ui.kit.painting import Backdrop, centred, inset, kept, paint_plate
from dixitdesk.ui.kit.text import SMALL, STRONG, Figure, Style, Text, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.pieces.landscape import hill_top, paint_hills
from dixitdesk.ui.pieces.rabbit import paint_rabbit
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.desk import Desk, GameScreens
from dixitdesk.ui.shell.saved_games import SavedGames
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.shell.settings import SettingsScreen
from dixitdesk.ui.shell.sheets import Reply, Sheet
from dixitdesk.ui.shell.stage import Page


class Home(Screen):
    def commands(self) -> dict[Command, Action]:
        return {
            Command.RULES: self._ask_whose_rules,
            Command.SETTINGS: partial(self._open, SettingsScreen),
        }

    def build(self) -> QWidget:
        language = self.language
        languages = choices(
            "language", LANGUAGE_NAMES, language.code, lambda code: self.desk.change_settings(language=code)
        )
        waiting = self._waiting_game()
        tiles = [
            _GameTile(language, game, partial(self._open, game.setup), gold=waiting is None and not index)
            for index, game in enumerate(self.desk.games.values())
        ]
        self.first_focus = tiles[0]
        unsaved = language.translate("Home", "Games are not being saved on this computer.")
        menu = column(
            Grow(),
            Text("DixitDesk", Style(3.3, display=True), THEME.bright_gold),
            Text(language.translate("Home", "The whole family at one table"), Style(1.1), THEME.soft_text),
            row(Grow(), self._buttons(waiting), Grow(), margin=(0, 1)),
            None if self.desk.library.durable else Text(unsaved, SMALL, THEME.warning),
            Grow(),
            gap=0,
            width=18.5,
        )
        body = row(menu, *(Grow(tile) for tile in tiles), gap=0.8, margin=(1.4, 0.5))
        return column(row(Grow(), languages, margin=(1, 0.6)), Grow(body, 5), Grow(_Meadow()), gap=0)

    def _buttons(self, waiting: Summary | None) -> QWidget:
        language, commands = self.language, self.commands()
        buttons = column(gap=0.15, width=16)
        if waiting is not None:
            names = self.desk.describe(waiting)
            resume = partial(self.desk.resume, waiting.id)
            self.first_focus = Pill(language.translate("Home", "Continue"), resume, Look.GOLD)
            self.first_focus.setAccessibleDescription(names)
            buttons.add(self.first_focus, row(Text(names, SMALL, THEME.soft_text), margin=(0, 0.2)))
        buttons.add(
            Pill(language.translate("Home", "Saved games"), partial(self._open, SavedGames)),
            Pill(language.translate("Home", "Cards"), partial(self._open, self.desk.shelf_screen)),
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


class _GameTile(Button):
    def __init__(self, language: Language, game: GameScreens, action: Action, *, gold: bool) -> None:
        super().__init__(language.translate("Home", "New game of {game}").format(game=game.name), action)
        self.setAccessibleDescription(game.tagline(language))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._game, self._gold, self._call = game, gold, language.translate("Home", "New game")
        self._cover = Backdrop(
            lambda painter, box: game.paint_cover(painter, inset(self._above_words(box), em(self, 0.6)))
        )

    def paint(self, painter: QPainter, box: QRectF) -> None:
        fill = faded(THEME.raised, 0.8) if self.lit else faded(THEME.well, 0.5)
        paint_plate(
            painter, box, self.corner(box), fill, THEME.gold if self.lit else faded(THEME.outline, 0.7)
        )
        self._cover.draw(painter, self)
        line = QRectF(
            box.left() + em(self), self._above_words(box).bottom(), box.width() - em(self, 2), em(self, 2.8)
        )
        paint_text(painter, line, self._game.name, Style(2.1, display=True))
        paint_text(
            painter, line.translated(0, em(self, 2.6)), self.accessibleDescription(), SMALL, THEME.soft_text
        )
        call = centred(QPointF(box.center().x(), box.bottom() - em(self, 2.2)), em(self, 11.5), em(self, 2.5))
        paint_plate(painter, call, call.height() / 2, THEME.gold if self._gold else THEME.panel, THEME.gold)
        paint_text(painter, call, self._call, STRONG, THEME.ink if self._gold else THEME.text)

    def _above_words(self, box: QRectF) -> QRectF:
        return box.adjusted(0, 0, 0, -em(self, 9.3))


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
