"""The first screen."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.games.registry import plugins
from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.people import Mood, Rabbit
from dixitdesk.storage.game_store import Summary
from dixitdesk.ui.displays.large_screen import set_large_screen
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, Switch, choice_row
from dixitdesk.ui.kit.flow import ACROSS
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Box, Grow, Item, ShowIf, column, middle, roomy, row, wide
from dixitdesk.ui.kit.painting import paint_rounded_rect, painting
from dixitdesk.ui.kit.text import SMALL, Style, Text
from dixitdesk.ui.kit.theme import THEME, Tone, em, faded
from dixitdesk.ui.pieces.backdrop import Backdrop
from dixitdesk.ui.pieces.banner import Banner
from dixitdesk.ui.pieces.meadow import Meadow
from dixitdesk.ui.screens.after_launch import is_after_launch
from dixitdesk.ui.screens.first_launch import SwitchDetector, is_first_launch, keys_hint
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

    backdrop = Backdrop.HOME

    def commands(self) -> dict[Command, Action]:
        return {
            Command.RULES: self._ask_whose_rules,
            Command.SETTINGS: partial(self._open, self.context.screens.settings),
        }

    def build(self) -> QWidget:
        language, context, saved = self.language, self.context, self._unfinished_game()
        tiles = [
            game_tile(language, game, partial(self._set_up, game.id), primary=saved is None and not index)
            for index, game in enumerate(plugins().values())
        ]
        self.first_focus = tiles[0]
        resume = self._continue(saved) if saved else None
        welcome = self._welcome(self.first_focus) if is_first_launch(context) else None
        unsaved = language.translate("Home", "Games are not being saved on this computer.")
        warning = None if context.data.game_store.durable else _note(unsaved, Tone.WARNING)
        motto = Text(language.translate("Home", "The whole family at one table"), tone=Tone.INK)
        name = Text("DixitDesk", Style(3, bold=True, display=True), Tone.INK, height=3.7)
        title = Banner(name, ShowIf(roomy, column(motto, margin=(0, 0.2))), width=24)
        games = column(Grow(row(*map(Grow, tiles), gap=0.6)), resume, welcome, warning, gap=0.3, width=32)
        left = _Rabbits((Rabbit.SQUARE, Mood.WAITING), (Rabbit.CIRCLE, Mood.HOPPING))
        right = _Rabbits((Rabbit.TRIANGLE, Mood.CHEERING), (Rabbit.STAR, Mood.WAITING), facing_left=True)
        lawn = row(Grow(), ShowIf(wide, left, 2), games, ShowIf(wide, right, 2), Grow(), gap=0)
        return column(
            self._top_bar(),
            ShowIf(roomy if resume or welcome else wide, middle(title)),
            ShowIf(roomy, column(), 1),
            Grow(lawn, 8),
            ShowIf(roomy, column(), 1),
            middle(self._other_screens()),
            gap=0.3,
            margin=(0.8, 0.5),
        )

    def _top_bar(self) -> QWidget:
        language, context = self.language, self.context
        large = Switch(
            Command.LARGE_SCREEN.caption(language),
            on=context.settings.current.large_screen,
            on_change=partial(set_large_screen, context),
        )
        large.setObjectName("large_screen")
        accessibility = PushButton(
            Command.COMFORT.caption(language),
            lambda: context.stack.push(context.screens.accessibility(context)),
            icon=Icon.EYE,
        )
        languages = choice_row(
            "language", LANGUAGE_NAMES, language.code, lambda code: context.settings.change(language=code)
        )
        return row(_Backing(accessibility, large), Grow(), _Backing(languages), gap=0.2)

    def _continue(self, saved: Summary) -> QWidget:
        names, resume = describe_game(self.language, saved), partial(resume_game, self.context, saved.id)
        button = PushButton(
            self.language.translate("Home", "Continue"), resume, ButtonStyle.PRIMARY, Icon.PLAY
        )
        button.setAccessibleDescription(names)
        self.first_focus = button
        return _Backing(button, Grow(row(Grow(Text(names, SMALL)), margin=(0.8, 0))))

    def _welcome(self, first_focus: QWidget) -> QWidget:
        hint = keys_hint(self.context)
        SwitchDetector(self.context, first_focus)
        # The focus is read out when the window opens, which an announcement may come too early for.
        first_focus.setAccessibleDescription(f"{first_focus.accessibleDescription()}\n{hint}")
        return _note(hint, Tone.PLAIN)

    def _other_screens(self) -> QWidget:
        language, screens, commands = self.language, self.context.screens, self.commands()
        return _Backing(
            PushButton(language.translate("Album", "Album"), partial(self._open, screens.album)),
            PushButton(language.translate("Home", "Saved games"), partial(self._open, screens.saved_games)),
            PushButton(
                language.translate("Tournaments", "Tournaments"), partial(self._open, screens.tournaments)
            ),
            PushButton(language.translate("Home", "Cards"), partial(self._open, screens.decks)),
            PushButton(Command.RULES.caption(language), commands[Command.RULES]),
            PushButton(Command.SETTINGS.caption(language), commands[Command.SETTINGS]),
        )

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
        if is_first_launch(self.context):
            self.context.settings.change(welcomed=True)


class _Rabbits(Meadow):
    """The rabbits beside the games, which follow the first frame."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if is_after_launch(self):
            super().paint(painter, box)


class _Backing(Box):
    """A row on a rounded plate, which keeps its words and its focus ring legible on the bright painting."""

    def __init__(self, *items: Item) -> None:
        super().__init__(ACROSS, *items, gap=0.1, margin=(0.15, 0.15))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            corner = min(self.height() / 2, em(self, 1.6))
            paint_rounded_rect(painter, QRectF(self.rect()), corner, faded(THEME.well, 0.85))


def _note(words: str, tone: Tone) -> QWidget:
    return _Backing(Grow(row(Grow(Text(words, SMALL, tone)), margin=(0.8, 0.2))))
