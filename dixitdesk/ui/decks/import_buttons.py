"""The two buttons that import pictures. No file dialog can offer folders and files at once."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.file_dialogs import file_dialog


def import_buttons(context: AppContext, on_paths: Callable[[Sequence[Path]], None]) -> list[QWidget]:
    language = context.language

    def ask(caption: str, mode: QFileDialog.FileMode) -> None:
        dialog = file_dialog(context, caption, QStandardPaths.StandardLocation.PicturesLocation)
        dialog.setFileMode(mode)
        dialog.filesSelected.connect(lambda names: on_paths([Path(name) for name in names]))
        dialog.open()

    offers = {
        language.translate("Decks", "Add a folder"): QFileDialog.FileMode.Directory,
        language.translate("Decks", "Add files or a ZIP"): QFileDialog.FileMode.ExistingFiles,
    }
    return [
        PushButton(caption, partial(ask, caption, mode), icon=Icon.PLUS) for caption, mode in offers.items()
    ]
