"""The main window: the stage, its shortcuts, and what is said on opening and closing."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeySequence, QShortcut

from dixitdesk.refusals import explain
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.people import Rabbit
from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.painting import blank_pixmap, painting
from dixitdesk.ui.kit.speech import announce_again
from dixitdesk.ui.pieces.rabbit import paint_rabbit
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.desk import Desk, Screens
from dixitdesk.ui.shell.game_files import ask_to_open
from dixitdesk.ui.shell.home import Home
from dixitdesk.ui.shell.key_list import key_list
from dixitdesk.ui.shell.sheets import Reply, Sheet
from dixitdesk.ui.shell.stage import Stage

# Below the 1024x640 that layouts are made for, since a small laptop at 125% has less.
_SMALLEST = QSize(920, 560)
_ICON_SIDE = 128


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
        for command in Command:
            shortcut = QShortcut(QKeySequence(command.value), self)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(partial(self._run, command))
        self.push(Home(self.desk))
        for problem in data.problems:
            self._report_unusable(problem)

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
        if len(paths) == 1 and paths[0].suffix.lower() == ".json":
            self.desk.open_file(paths[0])
        elif paths:
            self.page.take_files(paths)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._may_lose_games or not self.desk.library.has_unsaved_moves:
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

    def _close_anyway(self) -> None:
        self._may_lose_games = True
        self.close()

    def _run(self, command: Command) -> None:
        actions: dict[Command, Action] = {
            Command.FULL_SCREEN: self.toggle_full_screen,
            Command.QUIT: self.close,
        }
        actions[Command.SAY_AGAIN] = partial(announce_again, self)
        if self.overlay is None:
            actions |= {
                Command.OPEN: partial(ask_to_open, self.desk),
                Command.KEYS: lambda: self.open_overlay(key_list(self.desk.language)),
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
        with painting(pixmap) as painter:
            paint_rabbit(painter, QRectF(0, 0, _ICON_SIDE, _ICON_SIDE), Rabbit.STAR)
        return QIcon(pixmap)


def _dropped_paths(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
