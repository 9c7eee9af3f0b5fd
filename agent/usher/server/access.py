"""Decides who may use the server, and what a browser may do with its answers."""

import hashlib
import hmac
import ipaddress
from dataclasses import dataclass
from urllib.parse import urlsplit

from sanic import Forbidden, HTTPResponse, Request, Unauthorized, empty

_COOKIE = "usher"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
_PREFLIGHT = {"Access-Control-Allow-Headers": "Authorization, Content-Type", "Access-Control-Max-Age": "600"}


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


@dataclass(frozen=True)
class Access:
    token: str | None = None
    origins: tuple[str, ...] = ()  # Other web origins that may call, such as a chat widget's.

    def check(self, request: Request) -> HTTPResponse | None:
        """Raises a refusal, answers a browser's preflight, or lets the request through."""
        if request.path == "/health":
            return None
        host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
        if origin is not None and origin not in (f"http://{host}", f"https://{host}", *self.origins):
            raise Forbidden("Pages of another origin may not call this server. The operator can allow one with --cors.")
        # A page that points its own name at this machine passes as the same origin, but it cannot know a token.
        if not self.token and not _names_this_machine(host):
            raise Forbidden("Call this server as 127.0.0.1 or localhost. For any other name, start it with --token.")
        if request.method == "OPTIONS":  # A browser sends no token with it.
            return empty(headers=_PREFLIGHT)
        if self.token and not self._has_token(request, _digest(self.token)):
            raise Unauthorized("Give the server's token, as ?token=TOKEN or as the header Authorization: Bearer TOKEN.")
        return None

    def finish(self, request: Request, response: HTTPResponse) -> None:
        response.headers.update(_HEADERS)
        if (origin := request.headers.get("origin")) in self.origins:
            response.headers["Access-Control-Allow-Origin"] = origin
        if self.token and request.path == "/" and response.status == 200:  # For the page's own files and socket.
            response.add_cookie(_COOKIE, _digest(self.token), httponly=True, secure=request.scheme == "https")

    def _has_token(self, request: Request, digest: str) -> bool:
        given = request.args.get("token") or request.headers.get("authorization", "").removeprefix("Bearer ")
        offered = (_digest(given), request.cookies.get(_COOKIE) or "")
        return any(one.isascii() and hmac.compare_digest(one, digest) for one in offered)


def _names_this_machine(host: str) -> bool:
    try:
        return is_loopback(urlsplit(f"//{host}").hostname or "")
    except ValueError:
        return False


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
