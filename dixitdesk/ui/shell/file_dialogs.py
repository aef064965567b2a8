"""The dialogs that ask for a file to open or to save."""

import re
from collections.abc import Callable, Sequence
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

_LONGEST_STEM = 80


def ask_to_open(context: AppContext) -> None:
    _ask_for_file(context, _name_filter_for_games(context), partial(open_game_file, context))


def ask_to_export(context: AppContext, saved: SavedGame) -> None:
    ask_to_save(
        context,
        f"{saved.match.game.id}-{date.today()}.json",
        partial(export_game, saved),
        done=context.language.translate("Files", "The game is exported"),
        failed=context.language.translate("Files", "The game was not exported"),
        name_filters=[_name_filter_for_games(context), _name_filter_for_all(context)],
    )


def ask_for_file(
    context: AppContext, kind: str, suffixes: Sequence[str], use: Callable[[Path], object]
) -> None:
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    _ask_for_file(context, f"{kind} ({patterns})", use)


def ask_to_save(
    context: AppContext,
    name: str,
    write: Callable[[Path], object],
    *,
    done: str = "",
    failed: str = "",
    advice: str = "",
    name_filters: Sequence[str] = (),
) -> None:
    """Proposes `name`, writes the chosen file, and reports under the heading `done` or `failed`."""
    language = context.language

    def save(path: Path) -> None:
        with context.messages.reporting(failed or language.translate("Organiser", "The file was not saved")):
            write(path)
            heading = done or language.translate("Organiser", "The file is saved")
            context.messages.tell(heading, f"{path}\n{advice}".strip())

    ask_where_to_save(context, name, save, name_filters)


def ask_where_to_save(
    context: AppContext, name: str, use: Callable[[Path], object], name_filters: Sequence[str] = ()
) -> None:
    dialog, suffix = file_dialog(context, Command.EXPORT.caption(context.language)), Path(name).suffix
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(name_filters or [f"*{suffix}"])
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    dialog.fileSelected.connect(lambda chosen: use(Path(chosen)))
    dialog.open()


def file_name(title: str, suffix: str) -> str:
    """The title as a file's name, less what a file system would refuse."""
    return ("-".join(re.findall(r"\w+", title))[:_LONGEST_STEM] or "DixitDesk") + suffix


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
    """A file dialog that gives way to `FileBrowser` for those who use a switch, a pad or a remote control."""

    def __init__(self, context: AppContext, caption: str, folder: str) -> None:
        super().__init__(context.stack, caption, folder)
        self._context = context

    def open(self) -> None:  # type: ignore[override]
        accessibility = self._context.accessibility
        has_few_keys = accessibility.scanning is not Scanning.OFF or self._context.pads.in_use is not None
        if accessibility.large_screen or has_few_keys:
            self._context.stack.open_overlay(FileBrowser(self._context.language, self))
        else:
            super().open()


def _ask_for_file(context: AppContext, name_filter: str, use: Callable[[Path], object]) -> None:
    dialog = file_dialog(context, Command.OPEN.caption(context.language))
    dialog.setNameFilters([name_filter, _name_filter_for_all(context)])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: use(Path(name)))
    dialog.open()


def _name_filter_for_games(context: AppContext) -> str:
    return context.language.translate("Files", "DixitDesk games (*.json)")


def _name_filter_for_all(context: AppContext) -> str:
    return context.language.translate("Files", "All files (*)")
