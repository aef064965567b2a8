"""The main window: the stage, its shortcuts, and what is said on opening and closing."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon

from dixitdesk.refusals import explain
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.people import Rabbit
from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.kit.painting import blank_pixmap, painting
from dixitdesk.ui.pieces.rabbit import paint_rabbit
from dixitdesk.ui.shell.access import shortcuts
from dixitdesk.ui.shell.access.comforts import Comforts
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.desk import Desk, Screens
from dixitdesk.ui.shell.geometry import restore_geometry, save_geometry
from dixitdesk.ui.shell.home import Home
from dixitdesk.ui.shell.room.awake import Wakefulness
from dixitdesk.ui.shell.room.displays import Displays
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
        restore_geometry(self, data.folders.window_geometry)
        # Qt tells of the size only on showing the window, when Home would be laid out a second time.
        self._measure()
        self.comforts, self.displays = Comforts(self.desk), Displays(self.desk)
        self.desk.displays = self.displays
        self._shortcuts, self._wakefulness = shortcuts.Shortcuts(self, self._run), Wakefulness()
        self._shortcuts.use(data.settings.keys)
        self.desk.settings_changed.connect(self._use_keys)
        if shortcuts.IS_MAC:
            # Late, since other systems need none of the screens that it brings.
            from dixitdesk.ui.shell.menu_bar import MenuBar

            MenuBar(self.desk, self._shortcuts.actions)
        self.changed.connect(self._keep_awake)
        self.push(Home(self.desk))
        if not (data.settings.welcomed or data.problems):
            self.push(screens.welcome(self.desk))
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
            self.push(self.desk.screens.tournaments(self.desk), from_home=True)
            self.page.take_files(paths)
        elif suffix == ".dixitdeck" and not self.page.wants(paths[0]):
            self.push(self.desk.screens.shelf(self.desk))
            self.page.take_files(paths)
        elif paths:
            self.page.take_files(paths)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._may_lose_games or not self.desk.library.has_unsaved_moves:
            save_geometry(self, self.desk.data.folders.window_geometry)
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
        self.desk.phones.hang_up()
        self._wakefulness.hold(False)

    def _use_keys(self) -> None:
        self._shortcuts.use(self.desk.settings.keys)

    def _keep_awake(self) -> None:
        self._wakefulness.hold(any(page.keeps_awake for page in self.pages))

    def _close_anyway(self) -> None:
        self._may_lose_games = True
        self.close()

    def _run(self, command: Command) -> None:
        # Late, since it brings the screens that the keys lead to.
        from dixitdesk.ui.shell.actions import actions_on_offer

        if action := actions_on_offer(self.desk).get(command):
            action()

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
