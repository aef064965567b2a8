"""The lesson's screen: the real table, under a strip that says one thing at a time."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from dixitdesk.games.pasha.game import PASHA
from dixitdesk.games.pasha.view import View
from dixitdesk.people import Mood, Rabbit
from dixitdesk.session.events import GameEvent
from dixitdesk.session.game import GameSession
from dixitdesk.storage.game_store import GameStore
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, icon_button
from dixitdesk.ui.kit.flow import ACROSS
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Plate, ShowIf, column, row, set_available, wide
from dixitdesk.ui.kit.painted_widgets import FixedPicture
from dixitdesk.ui.kit.text import Style, Text
from dixitdesk.ui.pasha.choices import PashaSetupChoices
from dixitdesk.ui.pasha.lesson.controller import LessonController
from dixitdesk.ui.pasha.lesson.prepared_game import prepared_game
from dixitdesk.ui.pasha.screen import PashaScreen
from dixitdesk.ui.pasha.turn.scene import TurnScene
from dixitdesk.ui.pieces.rabbit import paint_rabbit
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.game_ui import ui_of
from dixitdesk.ui.shell.page_stack import Page
from dixitdesk.ui.table.animated_scene import AnimatedScene
from dixitdesk.ui.table.scene import Scene
from dixitdesk.ui.table.setup import SetupScreen

_COMMANDS = (Command.SAY_MOVE, Command.SAY_CLUE, Command.SCORES, Command.HOME)


def lesson_button(context: AppContext) -> PushButton:
    caption = context.language.translate("PashaLesson", "Learn by playing")
    return PushButton(caption, partial(_open_lesson, context), icon=Icon.PLAY)


def _open_lesson(context: AppContext) -> None:
    # A store of its own, in memory, keeps the round out of the saved games.
    store = GameStore.in_memory(context.data.game_store.path)
    saved = prepared_game(context.language)
    screen = LessonScreen(context, GameSession(store, store.add(saved), saved, context.random))
    screen.destroyed.connect(lambda: store.close())
    context.stack.push(screen)


def _is_pasha_setup(page: Page) -> bool:
    return isinstance(page, SetupScreen) and isinstance(page.choices, PashaSetupChoices)


class LessonScreen(PashaScreen):
    """The screen of the guided round. Its strip takes the place of each scene's header."""

    controller: LessonController
    controller_type = LessonController

    def __init__(self, context: AppContext, session: GameSession[View]) -> None:
        super().__init__(context, session)
        self.controller.selection_changed.connect(self._say_sentence)

    def commands(self) -> dict[Command, Action]:
        usual = super().commands()
        return {Command.ESCAPE: self.go_back} | {command: usual[command] for command in _COMMANDS}

    def build(self) -> QWidget:
        leave = self.language.translate("PashaLesson", "Leave the lesson")
        self._sentence = Text("", Style(1.25, bold=True), height=3.2)
        self._next = PushButton("", self._go_on, ButtonStyle.PRIMARY)
        self._next.guarded = True
        teacher = FixedPicture(partial(paint_rabbit, rabbit=Rabbit.STAR, mood=Mood.CHEERING), 3, 3.2)
        strip = Plate(
            ACROSS,
            ShowIf(wide, teacher),
            Grow(self._sentence),
            self._next,
            gap=0.5,
            least=12,
            highlighted=True,
        )
        top = row(Grow(strip), icon_button(Icon.CLOSE, leave, self.go_back), gap=0.2, margin=(1, 0.3))
        return column(top, Grow(super().build()), gap=0)

    def _prepare(self, scene: Scene) -> None:
        set_available(scene.header, False)
        if isinstance(scene, AnimatedScene):
            set_available(scene.button, False)
        if isinstance(scene, TurnScene):
            scene.settled.connect(self._say_sentence, Qt.ConnectionType.UniqueConnection)
        super()._prepare(scene)

    def _redraw(self, event: GameEvent) -> None:
        super()._redraw(event)
        if self.content is None or self.controller.covered:
            return
        language, controller = self.language, self.controller
        if controller.is_finished:
            self._next.relabel(language.translate("PashaLesson", "Play a real game"))
        else:
            self._next.relabel(language.translate("Rules", "Next"))
        set_available(self._next, not controller.is_learners_turn)
        if not controller.is_learners_turn:
            self.first_focus = self._next
            self._next.setFocus()
        self._say_sentence()

    def _say_sentence(self) -> None:
        """It waits for the dice to land, since it tells what they show."""
        if isinstance(self.scene, TurnScene) and self.scene.is_rolling:
            self._sentence.setText("…")
        elif (sentence := self.controller.sentence(self.language)) != self._sentence.text():
            self._sentence.setText(sentence)
            announce(self, sentence)

    def _go_on(self) -> None:
        if not self.controller.is_finished:
            self.controller.go_on()
            return
        context, stack = self.context, self.context.stack
        context.settings.store(context.settings.current.with_hints(PASHA.id, False))
        # A set-up that is waiting below keeps the names that were typed into it.
        if any(map(_is_pasha_setup, stack.pages)):
            while not _is_pasha_setup(stack.page):
                stack.pop()
        else:
            stack.push(ui_of(PASHA.id).setup(context), from_home=True)
