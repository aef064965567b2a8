"""Message dialogs, for news and for refusals."""

from collections.abc import Iterator
from contextlib import contextmanager

from dixitdesk.engine.errors import Refusal
from dixitdesk.refusals import explain
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.page_stack import PageStack
from dixitdesk.ui.shell.settings_controller import SettingsController

_DISK_TROUBLE = ("disk-full", "read-only", "cannot-write")


class Messages:
    """Opens message dialogs above the current page, in the language of the shared screen."""

    def __init__(self, stack: PageStack, settings: SettingsController, data: UserData) -> None:
        self._stack, self._settings, self._data = stack, settings, data

    def tell(self, title: str, message: str) -> None:
        self._stack.open_overlay(Dialog(title, message, [self._ok()]))

    @contextmanager
    def reporting(self, title: str, retry: Action | None = None) -> Iterator[None]:
        """Turns a refusal that is raised inside into a message."""
        try:
            yield
        except Refusal as refusal:
            self.report(title, refusal, retry)

    def report(self, title: str, refusal: Refusal, retry: Action | None = None) -> None:
        """With `retry`, a disk that takes no more need not end the evening."""
        language, buttons = self._settings.language, [self._ok()]
        if retry is not None and refusal.code in _DISK_TROUBLE:

            def go_on_unsaved() -> None:
                with self.reporting(title):
                    self._data.game_store.leave_disk()
                    retry()

            buttons = [
                DialogButton(language.translate("App", "Try again"), retry),
                DialogButton(language.translate("App", "Play on without saving"), go_on_unsaved),
                DialogButton(language.translate("App", "Cancel")),
            ]
        if fresh_start := self.fresh_start(refusal):
            buttons.append(fresh_start)
        self._stack.open_overlay(Dialog(title, explain(refusal, language), buttons))

    def fresh_start(self, refusal: Refusal, then: Action = lambda: None) -> DialogButton | None:
        """The way out of a damaged album or list of people. It first says what will be missing."""
        language, folders = self._settings.language, self._data.folders
        if not (isinstance(refusal, StorageError) and refusal.code in ("damaged-file", "file-too-large")):
            return None
        if refusal.path == folders.album:
            loss = language.translate(
                "Window", "The album starts without its kept turns. Restoring a backup brings them back."
            )
        elif refusal.path == folders.people:
            loss = language.translate(
                "Window",
                "Players get back the names that they played under, even those who were forgotten. "
                "No game is lost.",
            )
        else:
            return None
        caption = language.translate("Window", "Keep it aside and start afresh")

        def set_aside() -> None:
            with self.reporting(language.translate("Organiser", "That change was not made")):
                self._data.start_afresh(refusal)
                then()

        replies = [DialogButton(language.translate("App", "Cancel")), DialogButton(caption, set_aside)]
        return DialogButton(caption, lambda: self._stack.open_overlay(Dialog(caption, loss, replies)))

    def _ok(self) -> DialogButton:
        return DialogButton(self._settings.language.translate("App", "OK"))
