"""Puts the routes together behind their limits, and runs them."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus
from importlib.metadata import version
from pathlib import Path

import font_lato
from sanic import Blueprint, HTTPResponse, NotFound, Request, Sanic, SanicException, Websocket, file, json

from usher.agent import Agent
from usher.server.access import Access
from usher.server.kiosk import TICK_SECONDS, Kiosk
from usher.server.rest import rasa_routes
from usher.server.speech import Speech
from usher.server.visitors import Senders, halts_robot

MOST_BYTES = 65_536
MOST_CONNECTIONS = 900  # Many systems let a process open 1,024 files.
MOST_PAGES = 32
_TRY_LATER = 1013  # A WebSocket close code.
_STATIC = Path(__file__).parent / "static"
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}

log = logging.getLogger("usher")


def create_app(agent: Agent, speech: Speech, access: Access, idle_seconds: float) -> Sanic:  # type: ignore[type-arg]
    app = Sanic("usher", configure_logging=False, env_prefix=None)
    app.config.update(
        REQUEST_MAX_SIZE=MOST_BYTES, WEBSOCKET_MAX_SIZE=MOST_BYTES, REQUEST_TIMEOUT=10, GRACEFUL_SHUTDOWN_TIMEOUT=1
    )
    senders = Senders(agent, idle_seconds)
    app.blueprint([rasa_routes(agent, senders), _page_routes(agent, speech, idle_seconds)])
    app.exception(Exception)(_failure)
    app.on_response(access.finish)

    @app.on_request
    def admit(request: Request) -> HTTPResponse | None:
        crowded = len(request.protocol.connections) > MOST_CONNECTIONS  # type: ignore[attr-defined]
        if crowded and not halts_robot(agent, request.body.decode(errors="replace")):
            request.stream.keep_alive = False  # type: ignore[union-attr]
            raise SanicException(f"The server has {MOST_CONNECTIONS} connections already. Try again shortly.", 503)
        return access.check(request)

    @app.get("/health")
    async def health(request: Request) -> HTTPResponse:
        return json({"status": "ok"})

    @app.after_server_start
    async def keep_house(*_: object) -> None:
        chores = {"expiry": senders.tick, "names": speech.refresh, "reload": agent.refresh_aside}
        for name, chore in chores.items():
            app.add_task(_repeat(chore), name=name)  # Sanic ends only named tasks when it stops.

    return app


def _page_routes(agent: Agent, speech: Speech, idle_seconds: float) -> Blueprint:
    routes = Blueprint("kiosk")
    fonts = [Path(font_lato.font_files[name]) for name in ("Lato", "LatoBold")]
    files = {path.name: path for path in (*_STATIC.iterdir(), *fonts)}
    pages: set[Websocket] = set()

    @routes.get("/", name="index")
    @routes.get("/static/<name>")
    async def static(request: Request, name: str = "index.html") -> HTTPResponse:
        if name not in files:
            raise NotFound("There is no such file.")
        return await file(files[name], mime_type=_TYPES[files[name].suffix])

    async def kiosk(request: Request, socket: Websocket) -> None:
        if len(pages) >= MOST_PAGES:
            await socket.close(_TRY_LATER, f"The server has {MOST_PAGES} kiosk pages open already.")
            return
        pages.add(socket)
        try:
            await Kiosk(socket, f"kiosk-{secrets.token_hex(4)}", agent, speech, idle_seconds).run()
        finally:
            pages.discard(socket)

    routes.add_websocket_route(kiosk, "/kiosk")
    return routes


def _failure(request: Request, error: Exception) -> HTTPResponse:
    """In the shape of Rasa's errors."""
    if not isinstance(error, SanicException):
        log.error("A request failed.", exc_info=error)
        error = SanicException("Something went wrong in the server. Its log has the cause.", 500)
    code = error.status_code
    message = f"A request may be {MOST_BYTES} bytes long at most." if code == 413 else str(error)
    reason = HTTPStatus(code).phrase.replace(" ", "")
    body = {"version": version("usher-guide"), "status": "failure", "message": message, "reason": reason}
    return json({**body, "details": {}, "help": None, "code": code}, code, error.headers)


async def _repeat(chore: Callable[[], Awaitable[None]]) -> None:
    with suppress(asyncio.CancelledError):  # Sanic would warn of it at every exit.
        while True:
            await asyncio.sleep(TICK_SECONDS)
            try:
                await chore()
            except Exception:  # Reloading and expiry must outlive one bad round.
                log.exception("The server's upkeep failed.")
