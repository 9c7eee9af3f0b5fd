"""Keeps many conversations apart, in order, and few enough."""

import asyncio
import math
from collections import OrderedDict, deque

from sanic import SanicException

from usher.agent import Agent
from usher.conversation import Conversation
from usher.reflex import says_stop
from usher.turn import Hypotheses, Reply

MOST_SENDERS = 5000
MOST_TURNS_AT_ONCE = 1000
TURNS_A_SECOND = 50


def halts_robot(agent: Agent, text: str) -> bool:
    """Such a turn goes ahead of every limit and queue."""
    return agent.robot.status().moving and says_stop(text)


class Visitor:
    """One REST sender, or one kiosk page."""

    def __init__(self, agent: Agent, sender: str, idle_seconds: float) -> None:
        self._agent, self._sender, self._idle_seconds = agent, sender, idle_seconds
        self.conversation = self._new_conversation()
        self._in_order = asyncio.Lock()
        self._news: deque[Reply] = deque(maxlen=4)
        self._active = self._allowed_at = agent.clock()
        self._allowance = float(MOST_TURNS_AT_ONCE)
        self._stops = 0

    @property
    def holds_robot(self) -> bool:
        return self._agent.robot_holder is self.conversation

    @property
    def is_led(self) -> bool:
        return self.holds_robot and self._agent.robot.status().destination is not None

    @property
    def is_busy(self) -> bool:
        return self._in_order.locked() or self.is_led

    @property
    def is_idle(self) -> bool:
        return self._agent.clock() - self._active > self._idle_seconds and not self.is_busy

    def touch(self) -> None:
        self._active = self._agent.clock()

    async def take(self, heard: Hypotheses) -> Reply:
        self.touch()
        if halts_robot(self._agent, heard.text):
            self._stops += 1
            return await self.conversation.take(heard)
        self._count_turn()
        stops = self._stops
        async with self._in_order:
            await self._collect_news()
            reply = await self.conversation.take(heard)
        if reply.go_to and stops != self._stops:  # A stop overtook this turn.
            self._agent.robot.cancel()
        return reply

    async def poll(self) -> None:
        if self.is_led:
            self.touch()
        if not self._in_order.locked():
            async with self._in_order:
                await self._collect_news()

    def news(self) -> list[Reply]:
        """What the robot has had to say since the last call."""
        news = list(self._news)
        self._news.clear()
        return news

    async def restart(self) -> None:
        async with self._in_order:
            self.leave()

    def leave(self) -> None:
        """Forget the visit, and send the robot back if it was this visitor's."""
        if self.holds_robot:
            self.conversation.restart()
        self.conversation = self._new_conversation()
        self._news.clear()
        self.touch()

    def _new_conversation(self) -> Conversation:
        """It never times out by itself, since typing and listening also keep a visit alive."""
        return Conversation(self._agent, self._sender, idle_seconds=math.inf)

    async def _collect_news(self) -> None:
        if self.holds_robot:
            self._news.extend(await self.conversation.poll())

    def _count_turn(self) -> None:
        now = self._agent.clock()
        self._allowance = min(MOST_TURNS_AT_ONCE, self._allowance + (now - self._allowed_at) * TURNS_A_SECOND)
        self._allowed_at = now
        if self._allowance < 1:
            message = f"One sender may take {TURNS_A_SECOND} turns a second. Wait a moment."
            raise SanicException(message, 429, headers={"Retry-After": "1"})
        self._allowance -= 1


class Senders:
    """The REST channel's visitors. When there are too many, the one who has been silent longest is forgotten."""

    def __init__(self, agent: Agent, idle_seconds: float) -> None:
        self._agent, self._idle_seconds = agent, idle_seconds
        self._visitors: OrderedDict[str, Visitor] = OrderedDict()  # The longest silent first.
        self._holder: str | None = None

    def __len__(self) -> int:
        return len(self._visitors)

    async def take(self, sender: str, text: str) -> list[Reply]:
        """The robot's news since the sender's last turn, then the reply."""
        visitor = self._visitor(sender)
        if text in ("/restart", "/session_start"):
            await visitor.restart()
            return []
        try:
            reply = await visitor.take(Hypotheses(text))
        finally:
            if visitor.holds_robot:
                self._holder = sender
        return [*visitor.news(), reply]

    async def tick(self) -> None:
        """Looks only at the robot's holder and at those whose time is up, however many there are."""
        if self._holder is not None and (holder := self._visitors.get(self._holder)):
            if holder.is_led:
                self._visitors.move_to_end(self._holder)
            await holder.poll()
        while self._visitors and next(iter(self._visitors.values())).is_idle:
            self._visitors.popitem(last=False)[1].leave()

    def _visitor(self, sender: str) -> Visitor:
        if sender not in self._visitors:
            if len(self._visitors) >= MOST_SENDERS:
                self._visitors.pop(next(name for name, one in self._visitors.items() if not one.is_busy)).leave()
            self._visitors[sender] = Visitor(self._agent, sender, self._idle_seconds)
        self._visitors.move_to_end(sender)
        return self._visitors[sender]
