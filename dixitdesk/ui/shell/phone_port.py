"""What screens may ask of the phones, which lie in a higher layer."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, Protocol

from dixitdesk.engine.contract import PlayerId
from dixitdesk.people import Person


class Phones(Protocol):
    """The interface of `PhoneService`."""

    # Everyone at the last table or lobby, if some of them had phones there.
    company: tuple[Person, ...]

    @property
    def is_on(self) -> bool:
        """Whether the open table is listening for phones."""

    def open_lobby(self, setup: Any) -> None:
        """Shows the QR code, and lets phones fill the seats of this `SetupScreen`."""

    def expect(self, people: Iterable[Person]) -> None:
        """The next table, if it seats these people, has their phones. With nobody, `company` is forgotten."""

    def follow(self, table: Any) -> None:
        """Serves this `GameScreen` from now on. Its phones come back if its game was using them."""

    def show(self) -> None:
        """Turns phones on if need be, and shows how to join."""

    def ask_about(self, player: PlayerId) -> None:
        """Offers a seat that has a phone the computer instead."""

    def offer_photos_to(self, screen: Any, on_photos: Callable[[Sequence[Path]], None]) -> None:
        """This `Screen` takes the photos that phones send, while no other that does lies above it."""

    def ask_for_photos(self) -> None:
        """Shows the QR code for sending photos. Their files last while any screen that takes them is open."""

    def stop(self) -> None:
        """Stops listening. The game still has its phones when it goes on."""
