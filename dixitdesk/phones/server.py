"""The listening socket, and the thread that serves it."""

import asyncio
import errno
import logging
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from aiohttp import web

from dixitdesk.phones.guarded_site import GuardedSite
from dixitdesk.phones.limits import Limits

USUAL_PORT = 8642
_PORTS_TRIED = 10
_SHUTDOWN_SECONDS = 0.3

# A stranger's broken request is no news for the terminal.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())


@dataclass(frozen=True)
class Network:
    """A network adapter that the server can listen on."""

    # The adapter's name.
    name: str
    address: str
    # What phones call the computer, where that is not its address.
    host_name: str = ""


class Server:
    """An HTTP and WebSocket server that runs on its own thread from construction until `stop`."""

    def __init__(
        self, network: Network, port: int, site_at: Callable[[str], GuardedSite], limits: Limits
    ) -> None:
        """It listens on that one address, and on a nearby port if `port` is taken. Raises `OSError`."""
        self._socket = _listen(network.address, port or USUAL_PORT)
        self.port: int = self._socket.getsockname()[1]
        self.authority = f"{(network.host_name or network.address).lower()}:{self.port}"
        self._site, self._limits = site_at(self.authority), limits
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """The port is free again when this returns."""
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self) -> None:
        with self._socket, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        timeout = self._limits.timeout_seconds
        server = web.Server(self._site.handle, access_log=None, logger=_LOG, keepalive_timeout=timeout)
        accepting = asyncio.create_task(self._accept(server))
        await self._stopping.wait()
        accepting.cancel()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._site.close_connections(), _SHUTDOWN_SECONDS)
        for connection in server.connections:
            if connection.transport is not None:
                connection.transport.abort()
        await server.shutdown(_SHUTDOWN_SECONDS)

    async def _accept(self, server: web.Server) -> None:
        """aiohttp's own sites take any number of connections."""
        open_sockets: dict[socket.socket, str] = {}
        while True:
            try:
                connection, (address, _) = await self._loop.sock_accept(self._socket)
            except OSError:
                # The caller has gone already, or the process has no file to spare.
                await asyncio.sleep(0.1)
                continue
            open_sockets = {each: peer for each, peer in open_sockets.items() if each.fileno() >= 0}
            if (
                len(open_sockets) >= self._limits.connections
                or list(open_sockets.values()).count(address) >= self._limits.connections_an_address
            ):
                connection.close()
                continue
            open_sockets[connection] = address
            with suppress(OSError):
                await self._loop.connect_accepted_socket(server, connection)


def _listen(address: str, port: int) -> socket.socket:
    for candidate in (*range(port, min(port + _PORTS_TRIED, 65536)), 0):
        try:
            listening = socket.create_server((address, candidate))
        except OSError as error:
            # Windows says "access denied" of a port that it has set aside.
            if not candidate or error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
        else:
            break
    listening.setblocking(False)
    return listening
