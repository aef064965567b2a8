"""The dialogs of a long job: progress that can be cancelled, and a report."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit, QProgressBar, QSizePolicy, QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.language import Language
from dixitdesk.refusals import explain
from dixitdesk.storage.progress import Cancelled, OnProgress
from dixitdesk.typed_text import tidy
from dixitdesk.ui.kit.background import BackgroundTask
from dixitdesk.ui.kit.layout import column
from dixitdesk.ui.kit.text import Text
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton

_T = TypeVar("_T")


class JobDialog(Dialog, Generic[_T]):
    """A job's progress. It stays until the work has stopped, so nothing is half done behind it."""

    def __init__(
        self,
        context: AppContext,
        title: str,
        failed: str,
        work: Callable[[OnProgress], _T],
        on_done: Callable[[_T], None],
        *,
        count: str = "{done} / {total}",
    ) -> None:
        """`work` runs on another thread. `failed` is the title of the message if it raises a refusal."""
        cancel = DialogButton(context.language.translate("Decks", "Cancel"))
        super().__init__(title, "", [cancel], body=self._gauge, gold=False)
        self._context, self._failed, self._on_done = context, failed, on_done
        self._count_template = count
        self._task = BackgroundTask(self, partial(_run, work), self._finish)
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
            self._count.setText(self._count_template.format(done=done, total=total))

    def _finish(self, outcome: Future[_T]) -> None:
        super().dismiss()
        with self._context.messages.reporting(self._failed), suppress(Cancelled):
            self._on_done(outcome.result())


def _run(work: Callable[[OnProgress], _T], task: BackgroundTask[Any]) -> _T:
    def report_progress(done: int, total: int) -> None:
        if task.isInterruptionRequested():
            raise Cancelled
        task.progressed.emit(done, total)

    return work(report_progress)


def report_dialog(
    language: Language,
    title: str,
    heading: str,
    skipped: Sequence[tuple[str, Refusal]],
    buttons: Sequence[DialogButton],
) -> Dialog:
    """If anything was skipped, it is listed under `heading`, each name with its reason."""
    if not skipped:
        return Dialog(title, "", buttons)

    def reasons(_: Dialog) -> QWidget:
        # Qt's own viewer copes with thousands of lines, and lets them be copied.
        lines = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        lines.setPlainText(
            "\n".join(f"{tidy(name)} — {explain(reason, language)}" for name, reason in skipped)
        )
        lines.setTextInteractionFlags(
            lines.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        lines.setAccessibleName(heading)
        lines.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        return lines

    return Dialog(title, heading, buttons, body=reasons, width=44)
