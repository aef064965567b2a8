"""A file chooser for a switch or a remote control, which a system's own dialog does not allow."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from dixitdesk.language import Language
from dixitdesk.storage.files import unused_path
from dixitdesk.typed_text import tidy
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, icon_button
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import column, middle
from dixitdesk.ui.kit.pager import PageState
from dixitdesk.ui.kit.text import SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton

_ENTRIES_A_PAGE = 5


class FileBrowser(Dialog):
    """A stand-in for a `QFileDialog`, which answers through its signals. It never overwrites a file."""

    def __init__(self, language: Language, dialog: QFileDialog) -> None:
        cancel = [DialogButton(language.translate("App", "Cancel"))]
        super().__init__(dialog.windowTitle(), "", cancel, body=self._listing, width=36, gold=False)
        self._language, self._dialog = language, dialog
        self._folder, self._paging = Path(dialog.directory().absolutePath()), PageState()
        self._saves = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
        self._wants_folder = self._saves or dialog.fileMode() == QFileDialog.FileMode.Directory
        self.destroyed.connect(dialog.deleteLater)

    def _listing(self, _: Dialog) -> QWidget:
        language, paging = self._language, self._paging
        shown = [self._button(*entry) for entry in paging.select(self._entries(), _ENTRIES_A_PAGE)]
        up = icon_button(
            Icon.UP, language.translate("Files", "Up one folder"), partial(self._enter, self._folder.parent)
        )
        more = PushButton(f"{paging.page + 1} / {paging.pages}", self._turn, icon=Icon.RIGHT)
        more.setAccessibleName(language.translate("Organiser", "Next page"))
        more.setObjectName("more")
        here = PushButton(language.translate("Files", "This folder"), self._choose_here, ButtonStyle.PRIMARY)
        self.first_focus = here if self._wants_folder else next(iter(shown), up)
        tools = middle(up, more if paging.pages > 1 else None, here if self._wants_folder else None)
        return column(Text(tidy(str(self._folder)), SMALL, Tone.SOFT), tools, *shown, gap=0.1)

    def _entries(self) -> list[tuple[Path, bool]]:
        """Each with whether it is a folder. One that cannot be read looks empty."""
        with suppress(OSError):
            found = [(path, path.is_dir()) for path in self._folder.iterdir() if path.name[0] != "."]
            wanted = (entry for entry in found if entry[1] or not self._wants_folder)
            return sorted(wanted, key=lambda entry: (not entry[1], entry[0].name.casefold()))
        return []

    def _button(self, path: Path, is_folder: bool) -> PushButton:
        action = partial(self._enter if is_folder else self._choose, path)
        return PushButton(tidy(path.name), action, icon=Icon.RIGHT if is_folder else None)

    def _enter(self, folder: Path) -> None:
        self._folder, self._paging = folder, PageState()
        self.refresh()
        announce(self, tidy(folder.name))

    def _turn(self) -> None:
        self._paging.page += 1
        self.refresh()

    def _choose_here(self) -> None:
        name = Path(next(iter(self._dialog.selectedFiles()), "")).name
        self._choose(unused_path(self._folder / name) if self._saves else self._folder)

    def _choose(self, path: Path) -> None:
        self.dismiss()
        self._dialog.fileSelected.emit(str(path))
        self._dialog.filesSelected.emit([str(path)])
