"""The paths of a user's files."""

import os
from pathlib import Path
from typing import Self

from msgspec import Struct
from platformdirs import PlatformDirs


class Folders(Struct, frozen=True):
    """A user's config, data and log folders, and the files in them."""

    config: Path
    data: Path
    logs: Path

    @classmethod
    def of_user(cls) -> Self:
        if home := os.environ.get("DIXITDESK_HOME"):
            folder = Path(home).expanduser().absolute()
            return cls(folder, folder, folder)
        system = PlatformDirs("DixitDesk", appauthor=False)
        return cls(system.user_config_path, system.user_data_path, system.user_log_path)

    @property
    def settings(self) -> Path:
        return self.config / "settings.json"

    @property
    def window_geometry(self) -> Path:
        return self.config / "window.geometry"

    @property
    def games(self) -> Path:
        return self.data / "games.sqlite3"

    @property
    def tournaments(self) -> Path:
        return self.data / "tournaments.sqlite3"

    @property
    def people(self) -> Path:
        return self.data / "people.json"

    @property
    def statistics(self) -> Path:
        return self.data / "statistics.cache"

    @property
    def album(self) -> Path:
        return self.data / "album.sqlite3"

    @property
    def decks(self) -> Path:
        return self.data / "decks"

    @property
    def picture_model(self) -> Path:
        return self.data / "picture-model"

    @property
    def lock(self) -> Path:
        return self.data / "running.lock"

    @property
    def log(self) -> Path:
        return self.logs / "errors.log"
