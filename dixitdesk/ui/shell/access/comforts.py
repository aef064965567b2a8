"""Puts the comfort settings to work: the table's, or those of the player who has the controls."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from dixitdesk.storage.comfort import ThemeName
from dixitdesk.storage.settings import Settings
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.motion import Timeline
from dixitdesk.ui.kit.surface import Appearance
from dixitdesk.ui.kit.theme import DARK, HIGH_CONTRAST, LIGHT, Theme
from dixitdesk.ui.shell.access.narrator import Narrator
from dixitdesk.ui.shell.access.old_orca import OldOrca
from dixitdesk.ui.shell.access.scanner import Scanner
from dixitdesk.ui.shell.access.screen_keyboard import ScreenKeyboard
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.sound.speaker import Report, advice

_THEMES = {ThemeName.DARK: DARK, ThemeName.LIGHT: LIGHT, ThemeName.HIGH_CONTRAST: HIGH_CONTRAST}


def system_theme() -> Theme:
    hints = QGuiApplication.styleHints()
    if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        return HIGH_CONTRAST
    return LIGHT if hints.colorScheme() == Qt.ColorScheme.Light else DARK


def system_reduces_motion() -> bool:
    # Named, since PySide invalidates what it gives once its wrapper is gone.
    hints = QGuiApplication.styleHints()
    return hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion


def appearance_for(settings: Settings, *, large: bool) -> Appearance:
    return Appearance(_THEMES.get(settings.theme) or system_theme(), settings.text_percent / 100, large)


class Comforts(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.stage)
        self._desk = desk
        self.scanner = Scanner(desk.stage, lambda: desk.speaker.busy)
        self._narrator = Narrator(desk.stage, desk.speaker)
        OldOrca(desk.stage)
        hints = QGuiApplication.styleHints()
        for signal in (
            desk.stage.changed,
            desk.settings_changed,
            hints.colorSchemeChanged,
            hints.accessibility().contrastPreferenceChanged,
            hints.accessibility().motionPreferenceChanged,
        ):
            signal.connect(self._apply)
        desk.stage.keyboard_wanted.connect(self._offer_keyboard)
        desk.speaker.lacking.connect(self._advise)
        self._apply()

    def _apply(self, *_: object) -> None:
        comfort = self._desk.comfort
        Timeline.enabled = comfort.animations and not system_reduces_motion()
        self._desk.stage.wear(appearance_for(comfort, large=comfort.large_screen))
        self.scanner.use(comfort.scanning, comfort.scan_milliseconds)
        self._narrator.use(comfort.speech)

    def _offer_keyboard(self, field: Field) -> None:
        stage = self._desk.stage
        stage.open_overlay(ScreenKeyboard(field, secret=stage.audience.secret))

    def _advise(self, report: str) -> None:
        language = self._desk.language
        self._desk.tell(
            language.translate("Speaker", "Something is missing"), advice(Report(report), language)
        )
