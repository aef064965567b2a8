"""An import as the user sees it: a name, progress that can be cancelled, and a report."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit, QProgressBar, QSizePolicy, QWidget

from dixitdesk.language import Language
from dixitdesk.refusals import explain
from dixitdesk.storage.decks.deck_import import Cancelled, ImportReport, import_pictures
from dixitdesk.storage.decks.deck_store import LONGEST_DECK_NAME, DeckStore
from dixitdesk.typed_text import tidy
from dixitdesk.ui.kit.background import BackgroundTask
from dixitdesk.ui.kit.layout import column
from dixitdesk.ui.kit.text import Text
from dixitdesk.ui.pieces import pictures
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.text_prompt import TextPrompt

OnDeck = Callable[[str], None]


def import_as_new_deck(context: AppContext, paths: Sequence[Path], on_deck: OnDeck) -> None:
    language, names = context.language, []
    first = paths[0] if len(paths) == 1 else paths[0].parent
    suggestion = tidy(first.name if first.is_dir() else first.stem)[:LONGEST_DECK_NAME]
    context.stack.open_overlay(
        TextPrompt(
            language,
            language.translate("Decks", "A name for the new deck"),
            "",
            suggestion,
            accept=lambda name: names.append(context.data.deck_store.check_name(name)),
            then=lambda: import_into(context, paths, names[-1], on_deck),
        )
    )


def import_into(context: AppContext, paths: Sequence[Path], name: str, on_deck: OnDeck) -> None:
    context.stack.open_overlay(ImportDialog(context, paths, name, on_deck))


class ImportDialog(Dialog):
    """An import's progress. It stays until the work has stopped, so nothing is half done behind it."""

    def __init__(self, context: AppContext, paths: Sequence[Path], name: str, on_deck: OnDeck) -> None:
        language = context.language
        title = language.translate("Decks", "Adding pictures to {deck}").format(deck=name)
        super().__init__(
            title, "", [DialogButton(language.translate("Decks", "Cancel"))], body=self._gauge, gold=False
        )
        self._context, self._on_deck = context, on_deck
        self._task = BackgroundTask(
            self, partial(_import, context.data.deck_store, paths, name), self._finish
        )
        self._task.progressed.connect(self._show_progress)

    def dismiss(self) -> None:
        self._task.requestInterruption()
        self._count.setText(self._context.language.translate("Decks", "Stopping…"))

    def _gauge(self, _: Dialog) -> QWidget:
        self._bar, self._count = QProgressBar(textVisible=False, maximum=0), Text("…")
        self._bar.setAccessibleName(self.title)
        return column(self._bar, self._count)

    def _show_progress(self, done: int, total: int) -> None:
        self._bar.setMaximum(total)
        self._bar.setValue(done)
        if not self._task.isInterruptionRequested():
            self._count.setText(f"{done} / {total}")

    def _finish(self, outcome: Future[ImportReport]) -> None:
        super().dismiss()
        context = self._context
        title = context.language.translate("Decks", "No pictures were added")
        with context.messages.reporting(title), suppress(Cancelled):
            report = outcome.result()
            pictures.clear_cache()
            if report.deck_id is not None:
                self._on_deck(report.deck_id)
            context.stack.open_overlay(_report_dialog(context.language, report))


def _import(
    deck_store: DeckStore, paths: Sequence[Path], name: str, task: BackgroundTask[Any]
) -> ImportReport:
    def report_progress(done: int, total: int) -> None:
        if task.isInterruptionRequested():
            raise Cancelled
        task.progressed.emit(done, total)

    return import_pictures(deck_store, paths, name, report_progress)


def _report_dialog(language: Language, report: ImportReport) -> Dialog:
    title = language.translate("Decks", "%n picture(s) added", "", report.imported)
    ok = [DialogButton(language.translate("Decks", "OK"))]
    if not report.skipped:
        return Dialog(title, "", ok)

    def reasons(_: Dialog) -> QWidget:
        # Qt's own viewer copes with thousands of lines, and lets them be copied.
        lines = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        lines.setPlainText(
            "\n".join(f"{tidy(name)} — {explain(reason, language)}" for name, reason in report.skipped)
        )
        lines.setTextInteractionFlags(
            lines.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        lines.setAccessibleName(message)
        lines.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        return lines

    message = language.translate("Decks", "%n file(s) left out:", "", len(report.skipped))
    return Dialog(title, message, ok, body=reasons, width=44)
