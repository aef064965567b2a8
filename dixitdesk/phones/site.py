"""The server's routes: the page, issued pictures and the WebSocket. No path reaches the disk."""

import asyncio
import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from aiohttp import WSCloseCode, hdrs, web

from dixitdesk.assets import RESOURCES
from dixitdesk.phones.connection import Connection
from dixitdesk.phones.limits import Limits, RateLimiter
from dixitdesk.phones.messages import PhoneRequest
from dixitdesk.phones.pictures import Pictures

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
# Safari before 15.4 does not count a WebSocket as 'self'.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src ws://{authority}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_CLOSE_SECONDS = 0.3


@dataclass(frozen=True)
class Listener:
    """The callbacks for a request and for a lost connection. Both run on the server's thread."""

    heard: Callable[[Connection, PhoneRequest | None], None]
    lost: Callable[[Connection], None]


class Site:
    """The request handler: checks each request's rate and origin, and routes it."""

    def __init__(self, authority: str, pictures: Pictures, listener: Listener, limits: Limits) -> None:
        """`authority` is the one host and port that it answers to."""
        self._authority, self._pictures, self._listener, self._limits = authority, pictures, listener, limits
        self._requests = RateLimiter(limits.requests)
        self._connections: set[Connection] = set()
        self._headers = {
            "Content-Security-Policy": _POLICY.format(authority=authority),
            "Cross-Origin-Resource-Policy": "same-origin",
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
            "Server": "DixitDesk",
        }

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        response = await self._route(request)
        if not response.prepared:
            response.headers.update(self._headers)
        return response

    async def close_connections(self) -> None:
        await asyncio.gather(*(connection.close(WSCloseCode.GOING_AWAY) for connection in self._connections))

    async def _route(self, request: web.BaseRequest) -> web.StreamResponse:
        if not self._requests.take(request.remote or ""):
            return web.Response(status=429)
        # Another site's page can get a browser to connect here, but not under our own name.
        own = f"http://{self._authority}"
        origin = request.headers.get(hdrs.ORIGIN, None if request.path == "/line" else own)
        if request.headers.get(hdrs.HOST) != self._authority or origin != own:
            return web.Response(status=403)
        if request.method != hdrs.METH_GET or request.body_exists:
            return web.Response(status=405, headers={"Allow": hdrs.METH_GET})
        match request.path.split("/")[1:]:
            case ["line"]:
                return await self._websocket(request)
            case ["pictures", name]:
                return await self._picture(name, large="large" in request.query)
        return _file(request)

    async def _picture(self, name: str, *, large: bool) -> web.Response:
        if (jpeg := await self._pictures.fetch(name, large=large)) is None:
            return web.Response(status=404)
        caching = {"Cache-Control": "private, max-age=604800, immutable"}
        return web.Response(body=jpeg, content_type="image/jpeg", headers=caching)

    async def _websocket(self, request: web.BaseRequest) -> web.StreamResponse:
        socket = web.WebSocketResponse(
            timeout=_CLOSE_SECONDS,
            heartbeat=self._limits.timeout_seconds,
            # Compression would let the size of a message tell what it holds.
            compress=False,
            max_msg_size=self._limits.message_bytes,
        )
        if not socket.can_prepare(request):
            return web.Response(status=400)
        await socket.prepare(request)
        connection = Connection(socket, request.remote or "", self._limits)
        self._connections.add(connection)
        try:
            await connection.serve(self._listener.heard)
        finally:
            self._connections.remove(connection)
            self._listener.lost(connection)
        return socket


def _file(request: web.BaseRequest) -> web.Response:
    if request.path not in _files():
        return web.Response(status=404)
    body, kind, tag = _files()[request.path]
    headers = {"ETag": tag, "Cache-Control": "no-cache"}
    if request.headers.get(hdrs.IF_NONE_MATCH) == tag:
        return web.Response(status=304, headers=headers)
    return web.Response(body=body, headers={**headers, "Content-Type": kind})


@cache
def _files() -> dict[str, tuple[bytes, str, str]]:
    """By address: the contents, their type and their tag."""

    def read(path: Path) -> tuple[bytes, str, str]:
        body = path.read_bytes()
        return body, _TYPES[path.suffix], f'"{hashlib.sha256(body).hexdigest()[:16]}"'

    paths = [path for folder in ("phones", "fonts", "rabbits") for path in (RESOURCES / folder).iterdir()]
    paths += [path for prize in ("card", "tile") for path in (RESOURCES / "pasha").glob(f"{prize}-*")]
    return {
        "/" if path.name == "index.html" else f"/{path.name}": read(path)
        for path in paths
        if path.suffix in _TYPES
    }
