"""The routes by which a phone sends photos. Nothing that it sends names a file, or is decoded here."""

import asyncio
import hmac
import re
from functools import cache
from http import HTTPStatus
from importlib.util import find_spec

from aiohttp import hdrs, web

from dixitdesk.assets import RESOURCES
from dixitdesk.decks.conversion import START_OF_HEIC
from dixitdesk.decks.deck import built_in_deck
from dixitdesk.language import LANGUAGE_NAMES, language_of
from dixitdesk.phones.guarded_site import GuardedSite, StaticFiles
from dixitdesk.phones.limits import Limits, RateLimiter
from dixitdesk.phones.photos.inbox import PhotoInbox
from dixitdesk.phones.photos.words import page_words

_CODE_HEADER = "X-Code"
_START_BYTES = 12
# The page shows how to lay cards out with these.
_EXAMPLE_CARDS = ("whale-town", "anglerfish-home", "apple-house")
# JPEG, PNG, WebP and AVIF.
_START_OF_PHOTO = re.compile(rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|....ftypavi[fs]", re.DOTALL)


class PhotoSite(GuardedSite):
    """The page that takes photos, its words, the check of the code, and the upload."""

    def __init__(self, authority: str, inbox: PhotoInbox, limits: Limits) -> None:
        super().__init__(authority, limits, "img-src 'self' blob:; connect-src 'self'")
        # Under "no-referrer", the Fetch standard lets a browser give a POST the origin "null".
        self._headers["Referrer-Policy"] = "same-origin"
        self._inbox = inbox
        self._wrong_codes = RateLimiter(limits.wrong_codes)
        self._words = {code: page_words(language_of(code), limits) for code in LANGUAGE_NAMES}

    def _needs_origin(self, request: web.BaseRequest) -> bool:
        return request.method == hdrs.METH_POST

    async def _route(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.path in ("/code", "/photos"):
            if request.method != hdrs.METH_POST:
                return web.Response(status=405, headers={"Allow": hdrs.METH_POST})
            if refusal := self._check_code(request):
                return refusal
            return await self._receive(request) if request.path == "/photos" else self._limits_left()
        if request.method != hdrs.METH_GET or request.body_exists:
            return web.Response(status=405, headers={"Allow": hdrs.METH_GET})
        if request.path == "/words":
            return web.json_response(self._words, headers={"Cache-Control": "no-cache"})
        return _files().response(request)

    def _check_code(self, request: web.BaseRequest) -> web.Response | None:
        address, code = request.remote or "", request.headers.get(_CODE_HEADER, "")
        if self._wrong_codes.is_spent(address):
            return _error(HTTPStatus.TOO_MANY_REQUESTS, "too-many-tries")
        if not (code.isascii() and hmac.compare_digest(code, self._inbox.code)):
            self._wrong_codes.take(address)
            return _error(HTTPStatus.FORBIDDEN, "wrong-code")
        return None

    def _limits_left(self) -> web.Response:
        limits = self._limits
        return web.json_response(
            {"bytes": limits.photo_megabytes * 10**6, "photos": limits.photos - self._inbox.count}
        )

    async def _receive(self, request: web.BaseRequest) -> web.Response:
        """aiohttp reads no more than the stated length, so the limits are checked before any of it."""
        if not request.content_length or hdrs.CONTENT_ENCODING in request.headers:
            return _error(HTTPStatus.LENGTH_REQUIRED, "not-a-photo")
        if request.content_length > self._limits.photo_megabytes * 10**6:
            return _error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too-large")
        try:
            async with asyncio.timeout(self._limits.stalled_seconds) as timeout:
                start = await request.content.readexactly(min(_START_BYTES, request.content_length))
                if error := _format_error(start):
                    return _error(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, error)
                if self._inbox.count >= self._limits.photos:
                    return _error(HTTPStatus.CONFLICT, "too-many")
                with self._inbox.receiving() as file:
                    file.write(start)
                    async for chunk in request.content.iter_any():
                        file.write(chunk)
                        timeout.reschedule(asyncio.get_running_loop().time() + self._limits.stalled_seconds)
        except (TimeoutError, ConnectionError, EOFError, web.RequestPayloadError):
            return _error(HTTPStatus.REQUEST_TIMEOUT, "unreachable")
        except OSError:
            return _error(HTTPStatus.INSUFFICIENT_STORAGE, "not-stored")
        return self._limits_left()


def _format_error(start: bytes) -> str | None:
    if START_OF_HEIC.match(start):
        # The packaged app has no decoder. The phone is the place to say so, since the remedy is there.
        return None if find_spec("pillow_heif") else "heic"
    return None if _START_OF_PHOTO.match(start) else "not-a-photo"


def _error(status: HTTPStatus, error: str) -> web.Response:
    """`error` is a key of the page's words."""
    return web.json_response({"error": error}, status=status)


@cache
def _files() -> StaticFiles:
    shared = ("style.css", "dom.js", "memory.js", "icon.svg", "check.svg", "clearing.jpg")
    paths = [*(RESOURCES / "phones" / "photos").iterdir(), *(RESOURCES / "fonts").iterdir()]
    paths += [built_in_deck().cards[card].file for card in _EXAMPLE_CARDS]
    return StaticFiles([*paths, *(RESOURCES / "phones" / name for name in shared)])
