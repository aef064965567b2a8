"""Card pictures at a phone's size, under addresses that say nothing and that only one seat is told."""

import asyncio
import hmac
import io
import os
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

from PIL import Image

# The longer side, in pixels: in a hand, and enlarged.
SMALL, LARGE = 660, 1400
_MOST_CACHED = 256


class Pictures:
    """Issues each seat's picture URLs, and resizes the pictures on a worker thread."""

    def __init__(self) -> None:
        # Written on the session's thread and read on the server's, one key at a time.
        self._issued: dict[str, tuple[str, Path]] = {}
        # One worker, so that a picture is served only once all that were issued with it are ready. How soon
        # one came would otherwise tell whether it had been in some phone's hand.
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="phone-pictures")
        self._small = lru_cache(_MOST_CACHED)(lambda image: _resized(image, SMALL))

    def issue(self, secret: str, card: str, image: Path) -> str:
        """The address stays the same for as long as the seat's secret does, so a phone can cache it."""
        # With the file's name, or a phone would keep the placeholder of a picture that has been restored.
        name = hmac.digest(secret.encode(), os.fsencode(f"{card}/{image.name}"), "sha256")[:16].hex()
        if name not in self._issued:
            self._issued[name] = secret, image
            self._worker.submit(self._small, image)
        return f"/pictures/{name}"

    def withdraw(self, secret: str) -> None:
        self._issued = {name: issued for name, issued in self._issued.items() if issued[0] != secret}

    async def fetch(self, name: str, *, large: bool) -> bytes | None:
        if (issued := self._issued.get(name)) is None:
            return None
        _, image = issued
        job = (
            self._worker.submit(_resized, image, LARGE) if large else self._worker.submit(self._small, image)
        )
        try:
            return await asyncio.wrap_future(job)
        except (OSError, ValueError, Image.DecompressionBombError):
            return None

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)


def _resized(image: Path, side: int) -> bytes:
    """Raises if it cannot be read, so that the failure is not cached."""
    jpeg = io.BytesIO()
    with Image.open(image) as picture:
        picture.thumbnail((side, side))
        picture.convert("RGB").save(jpeg, "JPEG", quality=82)
    return jpeg.getvalue()
