"""A game's routes: the page, issued pictures and the WebSocket. No path reaches the disk."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from aiohttp import WSCloseCode, hdrs, web

from dixitdesk.assets import RESOURCES
from dixitdesk.phones.connection import Connection
from dixitdesk.phones.guarded_site import GuardedSite, StaticFiles
from dixitdesk.phones.limits import Limits
from dixitdesk.phones.messages import PhoneRequest
from dixitdesk.phones.pictures import Pictures

_CLOSE_SECONDS = 0.3


@dataclass(frozen=True)
class Listener:
    """The callbacks for a request and for a lost connection. Both run on the server's thread."""

    heard: Callable[[Connection, PhoneRequest | None], None]
    lost: Callable[[Connection], None]


class Site(GuardedSite):
    """The routes of a lobby or a table."""

    def __init__(self, authority: str, pictures: Pictures, listener: Listener, limits: Limits) -> None:
        # Safari before 15.4 does not count a WebSocket as 'self'.
        super().__init__(authority, limits, f"img-src 'self'; connect-src ws://{authority}")
        self._pictures, self._listener = pictures, listener
        self._connections: set[Connection] = set()

    async def close_connections(self) -> None:
        await asyncio.gather(*(connection.close(WSCloseCode.GOING_AWAY) for connection in self._connections))

    def _needs_origin(self, request: web.BaseRequest) -> bool:
        return request.path == "/line"

    async def _route(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.method != hdrs.METH_GET or request.body_exists:
            return web.Response(status=405, headers={"Allow": hdrs.METH_GET})
        match request.path.split("/")[1:]:
            case ["line"]:
                return await self._websocket(request)
            case ["pictures", name]:
                return await self._picture(name, large="large" in request.query)
        return _files().response(request)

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


@cache
def _files() -> StaticFiles:
    paths = [path for folder in ("phones", "fonts", "rabbits") for path in (RESOURCES / folder).iterdir()]
    paths += [path for prize in ("card", "tile") for path in (RESOURCES / "pasha").glob(f"{prize}-*")]
    paths += (RESOURCES / "podium").glob("medal-*")
    return StaticFiles(paths)
