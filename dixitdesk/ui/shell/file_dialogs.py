"""Asking where a game goes to, or comes from."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QFileDialog

from dixitdesk.storage.accessibility import Scanning
from dixitdesk.storage.saved_game import SavedGame, export_game
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.file_browser import FileBrowser
from dixitdesk.ui.shell.open_game import open_game_file


def ask_to_open(context: AppContext) -> None:
    dialog = _dialog(context, Command.OPEN, partial(open_game_file, context))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_to_export(context: AppContext, saved: SavedGame) -> None:
    def export(path: Path) -> None:
        with context.messages.reporting(context.language.translate("Files", "The game was not exported")):
            export_game(saved, path)
            context.messages.tell(context.language.translate("Files", "The game is exported"), str(path))

    dialog = _dialog(context, Command.EXPORT, export)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("json")
    dialog.selectFile(f"{saved.match.game.id}-{date.today()}.json")
    dialog.open()


def file_dialog(
    context: AppContext,
    caption: str,
    start: QStandardPaths.StandardLocation = QStandardPaths.StandardLocation.DocumentsLocation,
) -> QFileDialog:
    context.stack.conceal()
    folder = QStandardPaths.writableLocation(start)
    dialog = _FileDialog(context, caption, folder if Path(folder).is_dir() else str(Path.home()))
    # Qt's own dialog has black arrows, and two labels that Qt's catalogues have yet to catch up with.
    dialog.setPalette(QPalette(QColor("#ece8f4")))
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, context.language.translate("Files", "Look in:"))
    dialog.setLabelText(
        QFileDialog.DialogLabel.FileType, context.language.translate("Files", "Files of type:")
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


class _FileDialog(QFileDialog):
    def __init__(self, context: AppContext, caption: str, folder: str) -> None:
        super().__init__(context.stack, caption, folder)
        self._context = context

    def open(self) -> None:  # type: ignore[override]
        accessibility = self._context.accessibility
        if accessibility.large_screen or accessibility.scanning is not Scanning.OFF:
            self._context.stack.open_overlay(FileBrowser(self._context.language, self))
        else:
            super().open()


def _dialog(context: AppContext, command: Command, on_chosen: Callable[[Path], None]) -> QFileDialog:
    language = context.language
    dialog = file_dialog(context, command.caption(language))
    dialog.setNameFilters(
        [
            language.translate("Files", "DixitDesk games (*.json)"),
            language.translate("Files", "All files (*)"),
        ]
    )
    dialog.fileSelected.connect(lambda name: on_chosen(Path(name)))
    return dialog
