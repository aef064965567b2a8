"""What a table knows about phones."""

from typing import Any, Protocol

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language


class Phones(Protocol):
    def follow(self, table: Any) -> None:
        """From now on the rest is about this table. Its phones come back if its game was using them."""

    def show(self) -> None:
        """Turns them on if need be, and shows how to join."""

    def holds(self, player: PlayerId) -> bool:
        """Whether that seat plays on a phone, and so gets no curtain."""

    def expects(self, player: PlayerId) -> bool:
        """Whether that seat has a phone which the computer cannot serve, so that its hand stays covered."""

    def status(self, language: Language, player: PlayerId) -> str:
        """Of a seat that plays on a phone."""

    def ask_about(self, player: PlayerId) -> None:
        """Offers that seat the computer instead."""

    def hang_up(self) -> None:
        """Stops listening. The game still has its phones when it goes on."""
