"""The main window: the stage, its shortcuts, and what is said on opening and closing."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon

from dixitdesk.refusals import explain
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.people import Rabbit
from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.painting import blank_pixmap, painting
from dixitdesk.ui.kit.speech import announce_again
from dixitdesk.ui.pieces.rabbit import paint_rabbit
from dixitdesk.ui.shell.access.comfort_screen import (
    ComfortScreen,
    open_comfort,
    step_text_size,
    toggle_speech,
)
from dixitdesk.ui.shell.access.comforts import Comforts
from dixitdesk.ui.shell.access.key_list import key_list
from dixitdesk.ui.shell.access.shortcuts import Shortcuts
from dixitdesk.ui.shell.access.welcome import Welcome
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.desk import Desk, Screens
from dixitdesk.ui.shell.game_files import ask_to_open
from dixitdesk.ui.shell.home import Home
from dixitdesk.ui.shell.room.awake import Wakefulness
from dixitdesk.ui.shell.room.displays import Displays
from dixitdesk.ui.shell.room.large_screen import set_large_screen, toggle_full_screen
from dixitdesk.ui.shell.sheets import Reply, Sheet
from dixitdesk.ui.shell.stage import Stage

# Below the 1024x640 that layouts are made for, since a small laptop at 125% has less.
_SMALLEST = QSize(920, 560)
_ICON_SIDE = 128
_WARMING_MS = 250


class Window(Stage):
    def __init__(self, data: UserData, screens: Screens, random: Random) -> None:
        super().__init__()
        self.desk = Desk(self, data, screens, random)
        self._may_lose_games = False
        self.setWindowTitle("DixitDesk")
        self.setWindowIcon(self._icon())
        self.setAcceptDrops(True)
        self.setMinimumSize(_SMALLEST)
        self.resize(self.screen().availableSize() * 0.85)
        self.comforts, self.displays = Comforts(self.desk), Displays(self.desk)
        self.desk.displays = self.displays
        self._shortcuts, self._wakefulness = Shortcuts(self, self._run), Wakefulness()
        self._shortcuts.use(data.settings.keys)
        self.desk.settings_changed.connect(self._use_keys)
        self.changed.connect(self._keep_awake)
        self.push(Home(self.desk))
        if not (data.settings.welcomed or data.problems):
            self.push(Welcome(self.desk))
        for problem in data.problems:
            self._report_unusable(problem)

    def open(self) -> None:
        self.set_full_screen(self.desk.settings.large_screen)
        self.show()
        self.displays.watch()
        # While Home is being read, so that the first click need not wait for imports.
        for number, game in enumerate(self.desk.games.values(), 1):
            QTimer.singleShot(number * _WARMING_MS, self, game.screens)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.overlay is None and _dropped_paths(event):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        # Never a move, after which a file manager would delete the originals.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.take_files(_dropped_paths(event))

    def take_files(self, paths: Sequence[Path]) -> None:
        # Late, since it brings all of a tournament's rules.
        from dixitdesk.storage import tournament_file

        suffix = paths[0].suffix.lower() if len(paths) == 1 else ""
        if suffix == ".json" and not self.page.wants(paths[0]):
            self.desk.open_file(paths[0])
        elif suffix == tournament_file.SUFFIX:
            self.push(self.desk.tournaments_screen(self.desk), from_home=True)
            self.page.take_files(paths)
        elif paths:
            self.page.take_files(paths)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._may_lose_games or not self.desk.library.has_unsaved_moves:
            self.let_go()
            return
        event.ignore()
        language = self.desk.language
        title = language.translate("Window", "This game is not saved")
        advice = language.translate("Window", "To keep it, export it to a file from the menu first.")
        replies = [
            Reply(language.translate("Window", "Stay")),
            Reply(language.translate("Window", "Quit anyway"), self._close_anyway),
        ]
        self.open_overlay(Sheet(title, advice, replies))

    def let_go(self) -> None:
        """Of all that it holds outside itself."""
        self.displays.close()
        self.desk.speaker.close()
        self._wakefulness.hold(False)

    def _use_keys(self) -> None:
        self._shortcuts.use(self.desk.settings.keys)

    def _keep_awake(self) -> None:
        self._wakefulness.hold(any(page.keeps_awake for page in self.pages))

    def _close_anyway(self) -> None:
        self._may_lose_games = True
        self.close()

    def _run(self, command: Command) -> None:
        desk = self.desk
        actions: dict[Command, Action] = {
            Command.FULL_SCREEN: partial(toggle_full_screen, desk),
            Command.LARGE_SCREEN: lambda: set_large_screen(desk, not desk.settings.large_screen),
            Command.SWAP_SCREENS: self.displays.swap,
            Command.QUIT: self.close,
            Command.SAY_AGAIN: partial(announce_again, self),
            Command.SPEECH: partial(toggle_speech, desk),
            Command.LARGER_TEXT: partial(step_text_size, desk, 1),
            Command.SMALLER_TEXT: partial(step_text_size, desk, -1),
        }
        if self.overlay is None:
            if not isinstance(self.page, ComfortScreen):
                actions[Command.COMFORT] = partial(open_comfort, desk)
            # With nothing else to leave, Escape leaves the full screen.
            if self.isFullScreen():
                actions[Command.ESCAPE] = actions[Command.FULL_SCREEN]
            actions |= {
                Command.OPEN: partial(ask_to_open, desk),
                Command.KEYS: lambda: self.open_overlay(key_list(desk)),
                **self.page.commands(),
            }
        else:
            actions[Command.ESCAPE] = self.overlay.dismiss
        if command in actions:
            actions[command]()

    def _report_unusable(self, problem: StorageError) -> None:
        language = self.desk.language

        def start_afresh() -> None:
            with self.desk.reporting(title):
                self.desk.data.start_afresh(problem)
                self.page.refresh()

        if problem.path == self.desk.data.folders.settings:
            title = language.translate("Window", "Your settings cannot be used")
        else:
            title = language.translate("Window", "Your saved games cannot be used")
        replies = [Reply(language.translate("Window", "Go on without saving"))]
        if problem.code in ("damaged-file", "file-too-large"):
            replies.append(
                Reply(language.translate("Window", "Keep it aside and start afresh"), start_afresh)
            )
        self.open_overlay(Sheet(title, explain(problem, language), replies))

    def _icon(self) -> QIcon:
        pixmap = blank_pixmap(self, QSize(_ICON_SIDE, _ICON_SIDE))
        with painting(self, pixmap) as painter:
            paint_rabbit(painter, QRectF(0, 0, _ICON_SIDE, _ICON_SIDE), Rabbit.STAR)
        return QIcon(pixmap)


def _dropped_paths(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
