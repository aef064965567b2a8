"""The app's own voice, for players without a screen reader."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.buttons import Switch
from dixitdesk.ui.kit.themed_window import language_at
from dixitdesk.ui.shell.page_stack import PageStack
from dixitdesk.ui.sound.speaker import Speaker


class Narrator(QObject):
    """Speaks announcements and the focused control.

    While a secret shows it is silent, unless its owner has said that they wear headphones.
    """

    def __init__(self, stack: PageStack, speaker: Speaker) -> None:
        super().__init__(stack)
        self._stack, self._speaker = stack, speaker
        self._on = self._secret = self._interrupts = False
        self._pending: list[tuple[str, Language]] = []
        self._last_described: tuple[QWidget, bool] | None = None
        # One step of the game may rebuild the screen several times. Only where it ends is spoken.
        self._speak_timer = QTimer(self, singleShot=True, interval=0)
        self._speak_timer.timeout.connect(self._speak)
        stack.announced.connect(self._on_announced)
        stack.watch_input(self)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._on_focus)

    def use(self, on: bool) -> None:
        secret = self._stack.screen_user.secret
        if (self._on and not on) or self._secret != secret:
            # Nothing that was meant for headphones is still spoken once the secret has gone.
            self._pending.clear()
            self._speaker.stop_speaking()
        self._on, self._secret = on, secret

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if self._on and event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonRelease):
            self._interrupts = True
            self._speak_timer.start()
        return False

    @property
    def _may_speak(self) -> bool:
        screen_user = self._stack.screen_user
        return self._on and (screen_user.headphones or not screen_user.secret)

    def _on_announced(self, words: str, language: Language) -> None:
        if self._may_speak:
            self._pending.append((words, language))
            self._speak_timer.start()

    def _on_focus(self, *_: object) -> None:
        if self._on:
            self._speak_timer.start()

    def _speak(self) -> None:
        lines, self._pending = list(dict.fromkeys(self._pending)), []
        if not self._may_speak:
            return
        if (focused := self._stack.focusWidget()) is not None:
            current = focused, isinstance(focused, QAbstractButton) and focused.isChecked()
            if current != self._last_described:
                lines.append((_described(focused, [words for words, _ in lines]), language_at(focused)))
            self._last_described = current
        if lines and self._interrupts:
            self._speaker.stop_speaking()
        self._interrupts = False
        for words, language in lines:
            self._speaker.say(words, language)


def _described(control: QWidget, said_already: list[str]) -> str:
    language, state = language_at(control), ""
    if isinstance(control, QLineEdit):
        state = control.text() or language.translate("Narrator", "type here")
    elif isinstance(control, Switch):
        on, off = language.translate("Narrator", "on"), language.translate("Narrator", "off")
        state = on if control.isChecked() else off
    elif isinstance(control, QAbstractButton) and control.isChecked():
        state = language.translate("Narrator", "chosen")
    parts = (control.accessibleName(), state, control.accessibleDescription())
    return "\n".join(part for part in parts if part and part not in said_already)
