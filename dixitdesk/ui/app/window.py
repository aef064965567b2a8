"""The main window, with its shortcuts, dropped files, and the dialogs for opening and closing."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon

from dixitdesk.games.registry import plugins
from dixitdesk.people import Rabbit
from dixitdesk.refusals import explain
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.accessibility import shortcuts
from dixitdesk.ui.accessibility.controller import AccessibilityController
from dixitdesk.ui.app.geometry import restore_geometry, save_geometry
from dixitdesk.ui.displays.displays import Displays
from dixitdesk.ui.displays.keep_awake import KeepAwake
from dixitdesk.ui.kit.painting import blank_pixmap, painting
from dixitdesk.ui.pieces.rabbit import paint_rabbit
from dixitdesk.ui.screens.home import Home
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext, Screens
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.game_ui import ui_of
from dixitdesk.ui.shell.open_game import open_game_file
from dixitdesk.ui.shell.page_stack import PageStack

# Below the 1024x640 that layouts are made for, since a small laptop at 125% has less.
_SMALLEST = QSize(920, 560)
_ICON_SIDE = 128
# After opening, so that the first frame waits for neither.
_ICON_MS, _PRELOAD_MS = 100, 250


class Window(PageStack):
    """The main window: a page stack that owns the app's context and its window-wide services."""

    def __init__(self, data: UserData, screens: Screens, random: Random) -> None:
        super().__init__()
        self.context = AppContext(self, data, screens, random)
        self._may_lose_work = False
        self.setWindowTitle("DixitDesk")
        self.setAcceptDrops(True)
        self.setMinimumSize(_SMALLEST)
        self.resize(self.screen().availableSize() * 0.85)
        restore_geometry(self, data.folders.window_geometry)
        # Qt tells of the size only on showing the window, when Home would be laid out a second time.
        self._measure()
        self.accessibility, self.displays = AccessibilityController(self.context), Displays(self.context)
        self.context.displays = self.displays
        self._shortcuts, self._sleep_inhibitor = shortcuts.Shortcuts(self, self._run), KeepAwake()
        self._shortcuts.use(data.settings.keys)
        self.context.settings.changed.connect(self._use_keys)
        if shortcuts.IS_MAC:
            # Lazy, since other systems need none of the screens that it brings.
            from dixitdesk.ui.app.menu_bar import MenuBar

            MenuBar(self.context, self._shortcuts.actions)
        self.changed.connect(self._keep_awake)
        self.push(Home(self.context))
        for problem in data.problems:
            self._report_unusable(problem)

    def open(self) -> None:
        self.set_full_screen(self.context.settings.current.large_screen)
        self.show()
        self.displays.watch()
        QTimer.singleShot(_ICON_MS, self, lambda: self.setWindowIcon(self._icon()))
        # While Home is being read, so that the first click need not wait for imports.
        for number, game in enumerate(plugins(), 1):
            QTimer.singleShot(number * _PRELOAD_MS, self, partial(ui_of, game))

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
        # Lazy, since it brings all of a tournament's rules.
        from dixitdesk.storage.tournaments import tournament_file

        suffix = paths[0].suffix.lower() if len(paths) == 1 else ""
        if suffix == ".json" and not self.page.wants(paths[0]):
            open_game_file(self.context, paths[0])
        elif suffix == tournament_file.SUFFIX:
            self.push(self.context.screens.tournaments(self.context), from_home=True)
            self.page.take_files(paths)
        elif suffix == ".dixitdeck" and not self.page.wants(paths[0]):
            self.push(self.context.screens.decks(self.context))
            self.page.take_files(paths)
        elif suffix == ".dixitbackup":
            from dixitdesk.ui.screens.backup import restore

            self.pop(to_home=True)
            restore(self.context, paths[0])
        elif paths:
            self.page.take_files(paths)

    def closeEvent(self, event: QCloseEvent) -> None:
        language = self.context.language
        title, advice = next(filter(None, (page.unsaved_work() for page in self.pages)), ""), ""
        if self.context.data.game_store.has_unsaved_moves:
            title = language.translate("Window", "This game is not saved")
            advice = language.translate("Window", "To keep it, export it to a file from the menu first.")
        if self._may_lose_work or not title:
            save_geometry(self, self.context.data.folders.window_geometry)
            self.shutdown()
            return
        event.ignore()
        buttons = [
            DialogButton(language.translate("Window", "Stay")),
            DialogButton(language.translate("Window", "Quit anyway"), self._close_anyway),
        ]
        self.open_overlay(Dialog(title, advice, buttons))

    def shutdown(self) -> None:
        """Releases the second screen, the sound process, the phones' server and the sleep inhibitor."""
        self.displays.close()
        self.context.sounds.close()
        self.context.phones.stop()
        self._sleep_inhibitor.hold(False)

    def _use_keys(self) -> None:
        self._shortcuts.use(self.context.settings.current.keys)

    def _keep_awake(self) -> None:
        self._sleep_inhibitor.hold(any(page.keeps_awake for page in self.pages))

    def _close_anyway(self) -> None:
        self._may_lose_work = True
        self.close()

    def _run(self, command: Command) -> None:
        # Lazy, since it brings the screens that the keys lead to.
        from dixitdesk.ui.app.actions import actions_on_offer

        if action := actions_on_offer(self.context).get(command):
            action()

    def _report_unusable(self, problem: StorageError) -> None:
        language = self.context.language

        def start_afresh() -> None:
            with self.context.messages.reporting(title):
                self.context.data.start_afresh(problem)
                self.page.refresh()

        if problem.path == self.context.data.folders.settings:
            title = language.translate("Window", "Your settings cannot be used")
        else:
            title = language.translate("Window", "Your saved games cannot be used")
        buttons = [DialogButton(language.translate("Window", "Go on without saving"))]
        if problem.code in ("damaged-file", "file-too-large"):
            buttons.append(
                DialogButton(language.translate("Window", "Keep it aside and start afresh"), start_afresh)
            )
        self.open_overlay(Dialog(title, explain(problem, language), buttons))

    def _icon(self) -> QIcon:
        pixmap = blank_pixmap(self, QSize(_ICON_SIDE, _ICON_SIDE))
        with painting(self, pixmap) as painter:
            paint_rabbit(painter, QRectF(0, 0, _ICON_SIDE, _ICON_SIDE), Rabbit.STAR)
        return QIcon(pixmap)


def _dropped_paths(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
