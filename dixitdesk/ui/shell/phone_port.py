"""What screens may ask of the phones, which lie in a higher layer."""

from typing import Any, Protocol

from dixitdesk.engine.contract import PlayerId


class Phones(Protocol):
    """The interface of `PhoneService`."""

    def follow(self, table: Any) -> None:
        """Serves this `GameScreen` from now on. Its phones come back if its game was using them."""

    def show(self) -> None:
        """Turns phones on if need be, and shows how to join."""

    def ask_about(self, player: PlayerId) -> None:
        """Offers a seat that has a phone the computer instead."""

    def stop(self) -> None:
        """Stops listening. The game still has its phones when it goes on."""
