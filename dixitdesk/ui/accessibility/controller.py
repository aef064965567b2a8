"""Applies the accessibility settings: the shared ones, or those of the active player."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from dixitdesk.ui.accessibility.narrator import Narrator
from dixitdesk.ui.accessibility.old_orca import OldOrca
from dixitdesk.ui.accessibility.scanner import Scanner
from dixitdesk.ui.accessibility.switch_input import SwitchInput
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.motion import Timeline
from dixitdesk.ui.shell.appearance import appearance_for
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.sound.speaker import SoundStatus, advice


def system_reduces_motion() -> bool:
    # Named, since PySide invalidates what it gives once its wrapper is gone.
    hints = QGuiApplication.styleHints()
    return hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion


class AccessibilityController(QObject):
    """Keeps the theme, animation, scanning and speech in step with the settings and the system."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context.stack)
        self._context = context
        self.scanner = Scanner(context)
        self.switch_input = SwitchInput(context, self.scanner)
        # Before the scanner, which must not take a learnt switch for a neighbour's key.
        context.stack.watch_input(self.switch_input)
        self._narrator = Narrator(context.stack, context.speaker)
        context.stack.watch_input(self.scanner)
        OldOrca(context.stack)
        hints = QGuiApplication.styleHints()
        for signal in (
            context.stack.changed,
            context.settings.changed,
            hints.colorSchemeChanged,
            hints.accessibility().contrastPreferenceChanged,
            hints.accessibility().motionPreferenceChanged,
        ):
            signal.connect(self._apply)
        context.stack.keyboard_requested.connect(self._offer_keyboard)
        context.speaker.unavailable.connect(self._report_missing)
        self._apply()

    def _apply(self, *_: object) -> None:
        accessibility = self._context.accessibility
        Timeline.enabled = accessibility.animations and not system_reduces_motion()
        self._context.stack.set_appearance(appearance_for(accessibility, large=accessibility.large_screen))
        self.scanner.use(accessibility.scanning, accessibility.scan_milliseconds)
        self._narrator.use(accessibility.speech)

    def _offer_keyboard(self, field: Field) -> None:
        # Lazy, since it brings the word lists' readers.
        from dixitdesk.ui.accessibility.screen_keyboard import ScreenKeyboard

        stack, scans = self._context.stack, self.scanner.has_controls
        stack.open_overlay(ScreenKeyboard(field, secret=stack.screen_user.secret, scans=scans))

    def _report_missing(self, status: str) -> None:
        language = self._context.language
        self._context.messages.tell(
            language.translate("Speaker", "Something is missing"), advice(SoundStatus(status), language)
        )
