"""What a second copy of the app shows, instead of touching the first one's files."""

from contextlib import suppress

from PySide6.QtCore import QLocale

from dixitdesk.language import first_spoken
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.settings import load_settings
from dixitdesk.ui.kit.buttons import Look, Pill
from dixitdesk.ui.kit.flow import DOWN
from dixitdesk.ui.kit.layout import Box, middle
from dixitdesk.ui.kit.text import HEADING, Text
from dixitdesk.ui.kit.theme import DARK, Tone, em, plain_font


class SecondCopyNotice(Box):
    def __init__(self, folders: Folders) -> None:
        super().__init__(DOWN, gap=1, margin=(1.5, 1.5), width=28)
        preferences = QLocale.system().uiLanguages()
        with suppress(StorageError):
            preferences.insert(0, load_settings(folders.settings).language or "")
        language = first_spoken(preferences)
        title = language.translate("SecondCopy", "DixitDesk is already open")
        advice = language.translate(
            "SecondCopy", "Go on in the other window, or close it first. Your games are safe."
        )
        self.message = f"{title}. {advice}"
        close = Pill(language.translate("SecondCopy", "Close"), self.close, Look.GOLD)
        close.setAccessibleDescription(self.message)
        self.add(Text(title, HEADING, Tone.ACCENT), Text(advice), middle(close))
        self.setFont(plain_font(20))
        self.setPalette(DARK.palette())
        self.resize(em(self, 28), self.heightForWidth(em(self, 28)))
        self.setWindowTitle("DixitDesk")
