"""Logs and reports an unexpected exception. The game then goes on from its last saved move."""

from contextlib import suppress
from types import TracebackType

from PySide6.QtCore import QTimer

from dixitdesk import __version__
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton

_LOG_BYTES = 500_000


class CrashHandler:
    """The app's `sys.excepthook`, to which PySide hands every error raised in a slot or an event."""

    def __init__(self, context: AppContext) -> None:
        self._context = context
        self._pending = False
        self._dialog: Dialog | None = None

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        logged = self._log(error)
        # One message at a time: an error in a paint event comes back with every repaint.
        if not self._pending and (self._dialog is None or self._context.stack.overlay is not self._dialog):
            self._pending = True
            QTimer.singleShot(0, self._context.stack, lambda: self._report(kind.__name__, logged))

    def _log(self, error: BaseException) -> bool:
        import logging
        from logging.handlers import RotatingFileHandler

        logger = logging.Logger("dixitdesk")
        logger.addHandler(logging.StreamHandler())
        path, handler = self._context.data.folders.log, None
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            handler = RotatingFileHandler(path, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")
            handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            logger.addHandler(handler)
        logger.error("Unexpected error in DixitDesk %s", __version__, exc_info=error)
        if handler is not None:
            handler.close()
        return handler is not None

    def _report(self, name: str, logged: bool) -> None:
        language, stack = self._context.language, self._context.stack
        message = language.translate(
            "Crash", "The game is as it was after its last move, and you can go on. ({error})"
        )
        lines = [message.format(error=name)]
        if logged:
            lines.append(
                language.translate("Crash", "The details are in {path}").format(
                    path=self._context.data.folders.log
                )
            )
        buttons = [
            DialogButton(language.translate("Crash", "Go on"), lambda: stack.page.refresh()),
            DialogButton(language.translate("Crash", "Home"), lambda: stack.pop(to_home=True)),
        ]
        self._dialog = Dialog(language.translate("Crash", "Something went wrong"), "\n".join(lines), buttons)
        self._pending = False
        stack.open_overlay(self._dialog)
