"""A user's settings and games together, and how the app goes on when either cannot be used."""

from dixitdesk.storage import files
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.library import Library
from dixitdesk.storage.settings import Settings, load_settings, save_settings


class UserData:
    """A file that cannot be read is listed in `problems` and never written: memory stands in for it."""

    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.problems: list[StorageError] = []
        self.settings = Settings()
        try:
            self.settings = load_settings(folders.settings)
        except StorageError as problem:
            self.problems.append(problem)
        try:
            self.library = Library.open(folders.games)
        except StorageError as problem:
            self.problems.append(problem)
            self.library = Library.in_memory(instead_of=folders.games)

    def store(self, settings: Settings) -> None:
        """The settings hold from now on, even when this raises because they cannot be written."""
        self.settings = settings
        if not any(problem.path == self.folders.settings for problem in self.problems):
            save_settings(settings, self.folders.settings)

    def start_afresh(self, problem: StorageError) -> None:
        """Keeps the unusable file under another name, and begins a new one."""
        files.set_aside(problem.path)
        self.problems.remove(problem)
        if problem.path == self.folders.games:
            stand_in, self.library = self.library, Library.open(self.folders.games)
            stand_in.close()
