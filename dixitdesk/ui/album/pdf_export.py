"""Asks where the album's PDF goes, and saves it."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from dixitdesk.storage.album.contents import AlbumContents, Evening
from dixitdesk.ui.album.printout import album_printout
from dixitdesk.ui.printing.missing_glyphs import unprintable_names
from dixitdesk.ui.printing.output import save_pdf
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.file_dialogs import ask_to_save, file_name

_MOST_TEXTS_LISTED = 5


def ask_to_save_album(context: AppContext, contents: AlbumContents, evenings: Sequence[Evening]) -> None:
    language, advice = context.language, ""
    printout = album_printout(contents, evenings, context.data.deck_store, language)
    if texts := unprintable_names(printout):
        advice = language.translate("Album", "No font on this computer has all the characters of: {texts}")
        advice = advice.format(texts=" · ".join(texts[:_MOST_TEXTS_LISTED]))

    def save(path: Path) -> None:
        # Years of evenings take some seconds.
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            save_pdf(printout, path)
        finally:
            QGuiApplication.restoreOverrideCursor()

    ask_to_save(context, file_name(printout.title, ".pdf"), save, advice=advice)
