"""One kiosk page's WebSocket. docs/server.md lists its messages."""

import asyncio
import json
import logging
from collections.abc import Coroutine
from typing import Any, Literal

from pydantic import BaseModel, ValidationError
from sanic import SanicException, Websocket
from sanic.exceptions import WebsocketClosed

from usher.agent import Agent
from usher.server.microphone import LONGEST_AUDIO_SECONDS, Closed, Microphone, Tap
from usher.server.screen import Screen, card_view, map_view, warm_up, welcome
from usher.server.speech import Speech
from usher.server.visitors import Visitor
from usher.turn import Hypotheses, Reply
from usher_domain.errors import UsherError
from usher_domain.naming import room_name
from usher_domain.routes import Route

TICK_SECONDS = 0.25
_MOST_WAITING = 100
_UNANSWERED = "Ask me for a person or a place."  # Talk that seems overheard gets no reply, yet somebody tapped.
_BAD_MESSAGE = 1008  # The close code for a breach of policy.

log = logging.getLogger("usher")


class _Message(BaseModel):
    type: Literal["say", "listen", "done", "cancel", "typing", "restart"]
    text: str = ""


class Kiosk:
    def __init__(self, socket: Websocket, sender: str, agent: Agent, speech: Speech, idle_seconds: float) -> None:
        self._socket, self._agent, self._speech = socket, agent, speech
        self._visitor = Visitor(agent, sender, idle_seconds)
        self._microphone = Microphone(speech, self._visitor, self._on_heard)
        self._tasks: set[asyncio.Task[None]] = set()
        self._speaking: asyncio.Task[None] | None = None
        self._showing = asyncio.Lock()  # Replies reach the page in their order.
        self._screen, self._routes = Screen(), agent.routes
        self._route: Route | None = None
        self._drawn: object = None
        self._robot: dict[str, Any] = {}
        self._in_visit = self._aloud = False

    async def run(self) -> None:
        """Until the page goes. Nothing here waits for a turn or for speech, so that Stop is always read at once."""
        try:
            await self._send("welcome", **welcome(self._routes))
            self._start(self._microphone.run())
            self._start(self._keep_up())
            self._start(asyncio.to_thread(warm_up, self._routes))
            refusal = ""
            async for message in self._socket:  # Also after a refusal: Sanic cannot close while a message is unread.
                if not refusal and (refusal := self._receive(message or b"")):
                    self._start(self._socket.close(_BAD_MESSAGE, refusal))
        except WebsocketClosed:
            pass
        finally:
            for task in self._tasks:
                task.cancel()
            self._visitor.leave()

    def _receive(self, data: str | bytes) -> str:
        """Returns why the socket must close, if it must."""
        if not isinstance(data, str):
            return self._listen(bytes(data))
        try:
            message = _Message.model_validate_json(data)
        except ValidationError:
            return 'Send audio, or JSON such as {"type": "say", "text": "Hello"}.'
        if len(self._tasks) > _MOST_WAITING:
            return f"Over {_MOST_WAITING} messages wait for their answers."
        self._in_visit = True
        self._visitor.touch()
        if message.type == "say":
            self._start(self._take(Hypotheses(message.text.strip())))
        elif message.type == "restart":
            self._start(self._restart())
        elif message.type == "listen":
            self._aloud = True
            self._hush()
        taps = {"listen": Tap.LISTEN, "done": Tap.DONE, "cancel": Tap.CANCEL, "restart": Tap.CANCEL}
        return self._listen(taps[message.type]) if message.type in taps else ""

    def _listen(self, item: bytes | Tap) -> str:
        return "" if self._microphone.put(item) else f"Over {LONGEST_AUDIO_SECONDS} seconds of audio wait to be heard."

    async def _on_heard(self, heard: str | Hypotheses | Closed) -> None:
        if isinstance(heard, Closed):
            await self._send("listened", notice=heard.notice)
        elif isinstance(heard, Hypotheses):
            self._start(self._take(heard))
        else:
            await self._send("hearing", text=heard)

    async def _take(self, heard: Hypotheses) -> None:
        try:
            reply = await self._visitor.take(heard)
        except SanicException as refusal:
            await self._send("notice", text=str(refusal))
            return
        await self._show([*self._visitor.news(), reply])

    async def _restart(self) -> None:
        await self._visitor.restart()
        self._hush()
        async with self._showing:
            self._screen, self._route, self._in_visit, self._aloud = Screen(), None, False, False
            await self._send("welcome", **welcome(self._routes))

    async def _keep_up(self) -> None:
        while True:
            await self._visitor.poll()
            if self._routes is not self._agent.routes:  # Somebody on the screen may have been moved or hidden.
                self._routes, self._screen = self._agent.routes, Screen(route_to=self._screen.route_to)
                self._route = self._screen.route(self._routes, self._agent.robot.status())
                if not self._in_visit:
                    await self._send("welcome", **welcome(self._routes))
            await self._show(self._visitor.news())
            if self._in_visit and self._visitor.is_idle:
                await self._restart()
            await asyncio.sleep(TICK_SECONDS)

    async def _show(self, replies: list[Reply]) -> None:
        async with self._showing:
            for reply in replies:
                await self._show_reply(reply)
            await self._show_robot()
            await self._show_map()

    async def _show_reply(self, reply: Reply) -> None:
        if not reply.text:
            await self._send("notice", text=_UNANSWERED)
            return
        status, before = self._agent.robot.status(), self._screen
        self._screen = before.after(reply, status.destination if self._visitor.is_led else None)
        if reply.route_to or self._screen.route_to != before.route_to:
            self._route = self._screen.route(self._routes, status)
        cards = await asyncio.to_thread(list, map(card_view, self._screen.cards))
        self._hush()
        choices = [vars(choice) for choice in reply.choices]
        await self._send(
            "reply", heard=reply.heard, text=reply.text, choices=choices, cards=cards, over=reply.visit_over
        )
        if self._aloud:
            self._speaking = self._start(self._speak(reply.text))

    async def _show_robot(self) -> None:
        status = self._agent.robot.status()
        robot: dict[str, Any] = {"moving": status.moving}
        if self._visitor.is_led and status.destination is not None:
            robot |= {"to": room_name(self._routes.place(status.destination)), "metres": round(status.metres_left)}
        if robot != self._robot:
            self._robot = robot
            await self._send("robot", **robot)

    async def _show_map(self) -> None:
        robot = self._agent.robot.status() if self._route and self._visitor.holds_robot else None
        wanted = (self._routes, self._route, robot)
        if wanted != self._drawn:
            self._drawn = wanted
            await self._send("map", floors=await asyncio.to_thread(map_view, *wanted))

    async def _speak(self, text: str) -> None:
        try:
            async for audio in self._speech.say(text):
                await self._socket.send(audio)
        except UsherError as error:  # The reply is on the screen all the same.
            log.error("%s", error)

    def _hush(self) -> None:
        if self._speaking:
            self._speaking.cancel()

    async def _send(self, kind: str, **fields: Any) -> None:
        await self._socket.send(json.dumps({"type": kind, **fields}))

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._on_done)
        return task

    def _on_done(self, task: asyncio.Task[None]) -> None:
        """After a fault the page connects afresh, rather than stay half alive."""
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            if not isinstance(error, WebsocketClosed):
                log.error("A kiosk page failed.", exc_info=error)
            self._socket.fail_connection(1011)
