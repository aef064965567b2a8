"""Asks where the album's PDF goes, and saves it in the background."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from dixitdesk.storage.album.contents import AlbumContents, Evening
from dixitdesk.storage.progress import OnProgress
from dixitdesk.ui.album import wording
from dixitdesk.ui.album.printout import album_printout
from dixitdesk.ui.printing.missing_glyphs import unprintable_names
from dixitdesk.ui.printing.output import save_pdf
from dixitdesk.ui.printing.page_painter import PagePainter
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.file_dialogs import ask_where_to_save, file_name
from dixitdesk.ui.shell.job_dialog import JobDialog

_MOST_TEXTS_LISTED = 5


def ask_to_save_album(context: AppContext, contents: AlbumContents, evenings: Sequence[Evening]) -> None:
    language, deck_store = context.language, context.data.deck_store

    def write(path: Path, on_progress: OnProgress) -> list[str]:
        """Gives the texts that no font can print."""
        printout = album_printout(contents, evenings, deck_store, language)

        def paint(index: int, painter: PagePainter) -> None:
            on_progress(index, len(printout.pages))
            printout.pages[index](painter)

        counted = tuple(partial(paint, index) for index in range(len(printout.pages)))
        save_pdf(replace(printout, pages=counted), path)
        return unprintable_names(printout)

    def tell(path: Path, texts: Sequence[str]) -> None:
        advice = language.translate("Album", "No font on this computer has all the characters of: {texts}")
        advice = advice.format(texts=" · ".join(texts[:_MOST_TEXTS_LISTED])) if texts else ""
        context.messages.tell(
            language.translate("Organiser", "The file is saved"), f"{path}\n{advice}".strip()
        )

    def save(path: Path) -> None:
        title = language.translate("Album", "Making the pages")
        failed = language.translate("Organiser", "The file was not saved")
        dialog = JobDialog(context, title, failed, partial(write, path), partial(tell, path))
        context.stack.open_overlay(dialog)

    ask_where_to_save(context, file_name(wording.album_title(language), ".pdf"), save)
