"""The services that every screen is given."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct
from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from dixitdesk.language import Language
from dixitdesk.storage.accessibility import Scanning, ThemeName
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.settings import Settings
from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.shell.messages import Messages
from dixitdesk.ui.shell.page_stack import Page, PageStack
from dixitdesk.ui.shell.phone_port import Phones
from dixitdesk.ui.shell.settings_controller import SettingsController
from dixitdesk.ui.shell.sound_controller import SoundController
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.sound.speaker import Speaker

if TYPE_CHECKING:
    from dixitdesk.ui.pads.pads import Pads


class Screens(Struct, frozen=True):
    """Factories for the screens that lower packages open without importing them."""

    album: Callable[["AppContext"], Page]
    saved_games: Callable[["AppContext"], Page]
    settings: Callable[["AppContext"], Page]
    accessibility: Callable[["AppContext"], Page]
    decks: Callable[["AppContext"], Page]
    phones: Callable[["AppContext"], Phones]
    tournaments: Callable[["AppContext"], Page]
    # Shows the souvenir of the evening on which a saved game ended.
    souvenir: Callable[["AppContext", int], None]
    # Opens a saved game above the tournament that it is part of. False if there is none.
    rejoin: Callable[["AppContext", int], bool]


class SecondScreen(Protocol):
    """What screens may ask of `Displays`."""

    @property
    def available(self) -> bool: ...

    @property
    def in_use(self) -> bool: ...

    def use(self, on: bool) -> None: ...

    def swap(self) -> None: ...


class AppContext(QObject):
    """The services that every screen is given: the user's data and settings, the window, and its devices."""

    # Set by the window.
    displays: SecondScreen

    def __init__(self, stack: PageStack, data: UserData, screens: Screens, random: Random) -> None:
        super().__init__(stack)
        self.stack, self.data, self.screens, self.random = stack, data, screens, random
        self.settings = SettingsController(data, self)
        self.messages = Messages(stack, self.settings, data)
        self.speaker = Speaker(self)
        self.sounds = SoundController(stack, self.settings, self.speaker)
        self.phones = screens.phones(self)
        self._qt_translator = QTranslator(stack)
        self.settings.changed.connect(self._apply_language)
        self.settings.language_changed.connect(lambda: stack.page.refresh())
        self.settings.save_failed.connect(self._report_unsaved_settings)
        self._apply_language()

    @cached_property
    def pads(self) -> "Pads":
        # Lazy, since Home's first frame need not wait for them.
        from dixitdesk.ui.pads.pads import Pads

        return Pads(self)

    @property
    def language(self) -> Language:
        """The language of the shared screen."""
        return self.settings.language

    @property
    def accessibility(self) -> Settings:
        """The settings of whoever has the controls or, between moves, of the whole table."""
        player = self.stack.screen_user.active_player
        return self.shared_accessibility if player is None else self.settings.current.for_player(player)

    @property
    def shared_accessibility(self) -> Settings:
        """The settings that serve everyone seated.

        They have the largest text and the strongest contrast that anyone needs, and speech and scanning if
        anyone needs those to take the controls.
        """
        settings = self.settings.current
        seated = [settings, *map(settings.for_player, self.stack.screen_user.seated)]
        scans = next((each for each in seated if each.scanning is not Scanning.OFF), settings)
        needs_contrast = any(each.theme is ThemeName.HIGH_CONTRAST for each in seated)
        return settings.changed(
            text_percent=max(each.text_percent for each in seated),
            theme=ThemeName.HIGH_CONTRAST if needs_contrast else settings.theme,
            speech=any(each.speech for each in seated),
            scanning=scans.scanning,
            scan_milliseconds=scans.scan_milliseconds,
        )

    def play_sound(self, cue: Cue) -> None:
        self.sounds.play(cue)

    def _report_unsaved_settings(self, failure: StorageError) -> None:
        self.messages.report(self.language.translate("App", "Your settings were not saved"), failure)

    def _apply_language(self) -> None:
        if not self._qt_translator.language().startswith(self.language.code):
            QCoreApplication.removeTranslator(self._qt_translator)
            folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            self._qt_translator.load(f"qtbase_{self.language.code}", folder)
            QCoreApplication.installTranslator(self._qt_translator)
            QLocale.setDefault(QLocale(self.language.code))
        self.stack.setLocale(QLocale(self.language.code))
