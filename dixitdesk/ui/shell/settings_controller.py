"""The user's settings while the app runs."""

from PySide6.QtCore import QLocale, QObject, Signal

from dixitdesk.language import Language, first_spoken, language_of
from dixitdesk.people import Person
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.settings import Settings
from dixitdesk.storage.user_data import UserData


class SettingsController(QObject):
    """Holds the current settings, saves each change, and signals it."""

    changed = Signal()
    # Emitted after `changed`.
    language_changed = Signal()
    # Emitted for the first failure in a row. The settings still hold until the app closes.
    save_failed = Signal(StorageError)

    def __init__(self, data: UserData, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._data = data
        self._is_saved = True

    @property
    def current(self) -> Settings:
        return self._data.settings

    @property
    def language(self) -> Language:
        """The language of the shared screen."""
        chosen = self.current.language
        return first_spoken([chosen] if chosen else QLocale.system().uiLanguages())

    def language_for(self, person: Person) -> Language:
        return language_of(person.language) if person.language else self.language

    def change(self, **values: object) -> None:
        self.store(self.current.changed(**values))

    def store(self, settings: Settings) -> None:
        language, failure = self.language, None
        try:
            self._data.store(settings)
        except StorageError as error:
            failure = error
        self.changed.emit()
        if self.language is not language:
            self.language_changed.emit()
        if failure and self._is_saved:
            self.save_failed.emit(failure)
        self._is_saved = failure is None
