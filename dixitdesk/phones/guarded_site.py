"""What every site for phones shares: the checks on a request, the security headers, and static files."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from aiohttp import hdrs, web

from dixitdesk.phones.limits import Limits, RateLimiter

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; {sources}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)


class GuardedSite:
    """Base class of request handlers. It checks each request's rate, host and origin before it is routed."""

    def __init__(self, authority: str, limits: Limits, sources: str) -> None:
        """`authority` is the one host and port that it answers to. `sources` go into its content policy."""
        self._authority, self._limits = authority, limits
        self._requests = RateLimiter(limits.requests)
        self._headers = {
            "Content-Security-Policy": _POLICY.format(sources=sources),
            "Cross-Origin-Resource-Policy": "same-origin",
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
            "Server": "DixitDesk",
        }

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        status = self._refusal(request)
        response = web.Response(status=status) if status else await self._route(request)
        if not response.prepared:
            response.headers.update(self._headers)
        return response

    async def close_connections(self) -> None:
        """Says goodbye on the connections that stay open, before the server stops."""

    def _needs_origin(self, request: web.BaseRequest) -> bool:
        """Whether a browser always names its origin in this request."""
        raise NotImplementedError

    async def _route(self, request: web.BaseRequest) -> web.StreamResponse:
        raise NotImplementedError

    def _refusal(self, request: web.BaseRequest) -> int | None:
        if not self._requests.take(request.remote or ""):
            return 429
        # Another site's page can get a browser to connect here, but not under our own name.
        own = f"http://{self._authority}"
        origin = request.headers.get(hdrs.ORIGIN, None if self._needs_origin(request) else own)
        return None if request.headers.get(hdrs.HOST) == self._authority and origin == own else 403


class StaticFiles:
    """A fixed set of files in memory, each served under its bare name, and `index.html` at the root."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._files = {
            "/" if path.name == "index.html" else f"/{path.name}": _read(path)
            for path in paths
            if path.suffix in _TYPES
        }

    def response(self, request: web.BaseRequest) -> web.Response:
        if request.path not in self._files:
            return web.Response(status=404)
        body, kind, tag = self._files[request.path]
        headers = {"ETag": tag, "Cache-Control": "no-cache"}
        if request.headers.get(hdrs.IF_NONE_MATCH) == tag:
            return web.Response(status=304, headers=headers)
        return web.Response(body=body, headers={**headers, "Content-Type": kind})


def _read(path: Path) -> tuple[bytes, str, str]:
    """The contents, their type and their tag."""
    body = path.read_bytes()
    return body, _TYPES[path.suffix], f'"{hashlib.sha256(body).hexdigest()[:16]}"'
