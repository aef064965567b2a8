"""Asking where a file comes from, or goes to."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.file_dialogs import file_dialog

_LONGEST_STEM = 80


def ask_for_file(
    context: AppContext, kind: str, suffixes: Sequence[str], use: Callable[[Path], object]
) -> None:
    dialog = file_dialog(context, Command.OPEN.caption(context.language))
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    dialog.setNameFilters([f"{kind} ({patterns})", context.language.translate("Files", "All files (*)")])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: use(Path(name)))
    dialog.open()


def ask_to_save(
    context: AppContext, title: str, suffix: str, write: Callable[[Path], object], advice: str = ""
) -> None:
    """The title gives the file its name, less what a file system would refuse."""
    language = context.language

    def save(name: str) -> None:
        with context.messages.reporting(language.translate("Hall", "The file was not saved")):
            write(Path(name))
            context.messages.tell(
                language.translate("Hall", "The file is saved"), f"{name}\n{advice}".strip()
            )

    dialog = file_dialog(context, Command.EXPORT.caption(language))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"*{suffix}")
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(("-".join(re.findall(r"\w+", title))[:_LONGEST_STEM] or "DixitDesk") + suffix)
    dialog.fileSelected.connect(save)
    dialog.open()
