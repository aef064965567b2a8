"""The theme and text size that the settings ask for."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from dixitdesk.storage.accessibility import ThemeName
from dixitdesk.storage.settings import Settings
from dixitdesk.ui.kit.theme import DARK, HIGH_CONTRAST, LIGHT, Theme
from dixitdesk.ui.kit.themed_window import Appearance

_THEMES = {ThemeName.DARK: DARK, ThemeName.LIGHT: LIGHT, ThemeName.HIGH_CONTRAST: HIGH_CONTRAST}


def system_theme() -> Theme:
    hints = QGuiApplication.styleHints()
    if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        return HIGH_CONTRAST
    return LIGHT if hints.colorScheme() == Qt.ColorScheme.Light else DARK


def appearance_for(settings: Settings, *, large: bool) -> Appearance:
    return Appearance(_THEMES.get(settings.theme) or system_theme(), settings.text_percent / 100, large)
