"""Asking where a game goes to, or comes from."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QFileDialog

from dixitdesk.storage.comfort import Scanning
from dixitdesk.storage.saved_game import SavedGame, export_game
from dixitdesk.ui.shell.access.file_browser import FileBrowser
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.desk import Desk


def ask_to_open(desk: Desk) -> None:
    dialog = _dialog(desk, Command.OPEN, desk.open_file)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_to_export(desk: Desk, saved: SavedGame) -> None:
    def export(path: Path) -> None:
        with desk.reporting(desk.language.translate("Files", "The game was not exported")):
            export_game(saved, path)
            desk.tell(desk.language.translate("Files", "The game is exported"), str(path))

    dialog = _dialog(desk, Command.EXPORT, export)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("json")
    dialog.selectFile(f"{saved.match.game.id}-{date.today()}.json")
    dialog.open()


def file_dialog(
    desk: Desk,
    caption: str,
    start: QStandardPaths.StandardLocation = QStandardPaths.StandardLocation.DocumentsLocation,
) -> QFileDialog:
    desk.stage.conceal()
    folder = QStandardPaths.writableLocation(start)
    dialog = _FileDialog(desk, caption, folder if Path(folder).is_dir() else str(Path.home()))
    # Qt's own dialog has black arrows, and two labels that Qt's catalogues have yet to catch up with.
    dialog.setPalette(QPalette(QColor("#ece8f4")))
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, desk.language.translate("Files", "Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, desk.language.translate("Files", "Files of type:"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


class _FileDialog(QFileDialog):
    def __init__(self, desk: Desk, caption: str, folder: str) -> None:
        super().__init__(desk.stage, caption, folder)
        self._desk = desk

    def open(self) -> None:  # type: ignore[override]
        comfort = self._desk.comfort
        if comfort.large_screen or comfort.scanning is not Scanning.OFF:
            self._desk.stage.open_overlay(FileBrowser(self._desk.language, self))
        else:
            super().open()


def _dialog(desk: Desk, command: Command, on_chosen: Callable[[Path], None]) -> QFileDialog:
    language = desk.language
    dialog = file_dialog(desk, command.caption(language))
    dialog.setNameFilters(
        [
            language.translate("Files", "DixitDesk games (*.json)"),
            language.translate("Files", "All files (*)"),
        ]
    )
    dialog.fileSelected.connect(lambda name: on_chosen(Path(name)))
    return dialog
