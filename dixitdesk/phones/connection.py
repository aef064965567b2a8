"""One phone's WebSocket."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from dixitdesk.phones.limits import Limits, RateLimiter
from dixitdesk.phones.messages import Hello, Message, PhoneRequest, Ping, Pong, read_request
from dixitdesk.phones.page import PhonePage

_LONGEST_QUEUE = 32


class Connection:
    """A phone's WebSocket, with its queue of outgoing messages.

    Only `send` may be called from another thread. It never waits, so a slow phone delays nobody.
    """

    def __init__(self, socket: web.WebSocketResponse, address: str, limits: Limits) -> None:
        self.address = address
        self._socket, self._limits = socket, limits
        self._loop = asyncio.get_running_loop()
        self._queue: deque[Message] = deque(maxlen=_LONGEST_QUEUE)
        self._has_messages = asyncio.Event()

    def send(self, message: Message) -> None:
        self._loop.call_soon_threadsafe(self._enqueue, message)

    async def serve(self, deliver: Callable[["Connection", PhoneRequest | None], None]) -> None:
        """Runs until either end closes. A message that makes no sense is delivered as None."""
        writing = asyncio.create_task(self._write())
        try:
            with suppress(TimeoutError):
                await self._read(deliver)
            await self.close(WSCloseCode.POLICY_VIOLATION)
        finally:
            writing.cancel()

    async def close(self, code: WSCloseCode) -> None:
        await self._socket.close(code=code, drain=False)

    async def _read(self, deliver: Callable[["Connection", PhoneRequest | None], None]) -> None:
        limiter = RateLimiter(self._limits.messages)
        async with asyncio.timeout(self._limits.timeout_seconds) as hello_timeout:
            async for message in self._socket:
                if message.type is WSMsgType.ERROR or not limiter.take(self.address):
                    return
                request = read_request(message.data)
                if isinstance(request, Hello):
                    hello_timeout.reschedule(None)
                if isinstance(request, Ping):
                    self._enqueue(Pong())
                else:
                    deliver(self, request)

    def _enqueue(self, message: Message) -> None:
        if isinstance(message, PhonePage):
            # A phone that has fallen behind needs only the newest.
            self._queue = deque(
                (each for each in self._queue if not isinstance(each, PhonePage)), _LONGEST_QUEUE
            )
        self._queue.append(message)
        self._has_messages.set()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while await self._has_messages.wait():
                self._has_messages.clear()
                while self._queue:
                    await self._socket.send_frame(msgspec.json.encode(self._queue.popleft()), WSMsgType.TEXT)
