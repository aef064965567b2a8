"""The phones' stored configuration: one small JSON file for each saved game that has used them."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from dixitdesk.engine.contract import PlayerId
from dixitdesk.storage import files
from dixitdesk.storage.errors import NoSuchFile, StorageError

VERSION = 1


class SeatToken(msgspec.Struct, frozen=True):
    """The hash of the token of a seat's phone. Only the phone has the token itself."""

    token_sha256: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{64}\Z")]
    # False while the player uses the computer instead.
    in_use: bool = True


class PhoneConfig(msgspec.Struct, frozen=True, kw_only=True):
    version: int = VERSION
    on: bool = False
    # The network adapter's name, and the address that it had.
    network: str = ""
    address: str = ""
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] = 0
    code: Annotated[str, msgspec.Meta(pattern=r"\A([0-9]{6})?\Z")] = ""
    keys: dict[PlayerId, SeatToken] = {}


class PhoneConfigStore:
    """Loads and saves each game's `PhoneConfig`. Without a folder it keeps nothing."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder

    def is_empty(self) -> bool:
        return self._folder is None or not any(self._folder.glob("*.json"))

    def load(self, game_id: int) -> PhoneConfig | None:
        if (path := self._path(game_id)) is None:
            return None
        try:
            return files.read_versioned(path, lambda: files.read_json(path), PhoneConfig, VERSION)
        except NoSuchFile:
            return None

    def save(self, game_id: int, config: PhoneConfig) -> None:
        """A file that cannot be read is kept under another name."""
        if (path := self._path(game_id)) is None:
            return
        try:
            self.load(game_id)
        except StorageError:
            files.set_aside(path)
        files.write_atomically(path, msgspec.json.format(msgspec.json.encode(config)) + b"\n")

    def remove(self, game_id: int) -> None:
        if (path := self._path(game_id)) is not None:
            with suppress(OSError):
                for each in (path, *path.parent.glob(f"{game_id}-set-aside*.json")):
                    each.unlink(missing_ok=True)

    def _path(self, game_id: int) -> Path | None:
        return self._folder / f"{game_id}.json" if self._folder else None
