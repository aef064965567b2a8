"""The join code, and which seat has which phone."""

import hashlib
import hmac
import secrets
import unicodedata
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from dixitdesk.engine.contract import PlayerId
from dixitdesk.storage.phone_configs import PhoneConfig, SeatToken

_CODE_DIGITS = 6


class SeatTokens:
    """Issues and checks the join code and the seats' tokens."""

    def __init__(self, config: PhoneConfig, save: Callable[[PhoneConfig], None]) -> None:
        """`save` is called with every change, which holds whether or not it can be saved."""
        self.config, self._save = config, save

    def open_at(self, network: str, address: str, port: int) -> None:
        """Another address gets another code, so that nobody takes the old QR code for the new one."""
        same = (address, port) == (self.config.address, self.config.port)
        code = self.config.code if same and self.config.code else new_code()
        self._change(on=True, network=network, address=address, port=port, code=code)

    def turn_off(self) -> None:
        self._change(on=False)

    def is_code(self, typed: str) -> bool:
        digits = "".join(str(unicodedata.decimal(character, "")) for character in typed)
        return hmac.compare_digest(digits, self.config.code)

    def issue(self, player: PlayerId) -> str:
        """A new token. The seat's earlier one stops working."""
        token = secrets.token_urlsafe(24)
        self._change(keys={**self.config.keys, player: SeatToken(digest_of(token))})
        return token

    def revoke(self, player: PlayerId) -> None:
        self._change(keys={other: key for other, key in self.config.keys.items() if other != player})

    def use_phone(self, player: PlayerId, in_use: bool) -> None:
        self._change(keys={**self.config.keys, player: replace(self.config.keys[player], in_use=in_use)})

    def player_of(self, digests: Iterable[str]) -> PlayerId | None:
        holders = {key.token_sha256: player for player, key in self.config.keys.items()}
        return next((holders[digest] for digest in digests if digest in holders), None)

    def _change(self, **values: object) -> None:
        if (config := replace(self.config, **values)) != self.config:
            self.config = config
            self._save(config)


def digest_of(token: str) -> str:
    """Only digests are compared, so the time that takes says nothing about a token."""
    return hashlib.sha256(token.encode()).hexdigest()


def new_code() -> str:
    return f"{secrets.randbelow(10**_CODE_DIGITS):0{_CODE_DIGITS}}"
