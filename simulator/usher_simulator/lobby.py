"""Where visitors meet the agent: plays dialogs, and has them judged."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Protocol

from usher.agent import Agent
from usher.conversation import Conversation
from usher.policy.ebdm import Policy
from usher.policy.stories import bundled_files, read_stories, site_files
from usher.turn import Expectation, Hypotheses
from usher_domain.words import words
from usher_simulator.channel.text import SoundAlikes
from usher_simulator.judge import Exchange, Judge, Verdict
from usher_simulator.replies import Replies
from usher_simulator.visitor.behaviour import Visitor
from usher_simulator.visitor.goals import Goal, Goals
from usher_simulator.visitor.intentions import Intentions
from usher_simulator.visitor.subjects import Subjects
from usher_simulator.visitor.wording import wordings

_SECONDS_A_TURN = 5


class Channel(Protocol):
    def carry(self, text: str, expectation: Expectation, chance: Random) -> Hypotheses: ...


@dataclass(frozen=True)
class Dialog:
    name: str
    goal: Goal
    exchanges: Sequence[Exchange]
    verdict: Verdict

    def transcript(self) -> str:
        lines = [f"# {self.name}"]
        lines += [
            f"goal    {'+'.join(one.details)} of {one.subject.in_full} ({one.subject.manner})" for one in self.goal
        ]
        for exchange in self.exchanges:
            move, reply = exchange.move, exchange.reply
            lines.append(f"visitor {move.text}")
            lines += [f"heard   {reply.heard}"] if reply.heard != move.text else []
            lines.append(f"usher   {reply.text} [{'+'.join(reply.frames)}]")
        lines += [f"MISSED  {what}" for what in self.verdict.missed] + [
            f"WRONG   {what}" for what in self.verdict.wrong
        ]
        return "\n".join(lines)


class Lobby:
    """One site, with all that is needed to draw its visitors and judge their dialogs."""

    def __init__(self, site: Path | None) -> None:
        with Agent.load(site) as agent:
            self._folder, self.knowledge = agent.folder, agent.knowledge
        routes, spec = self.knowledge.routes, self.knowledge.spec
        self.site = routes.site
        self._intentions = Intentions(read_stories([*bundled_files(), *site_files(self._folder, "stories")]), spec)
        self.goals = Goals(routes, Subjects(routes, wordings()["strangers"]), self._intentions)
        self.replies = Replies(spec)
        self.judge = Judge(routes, self.replies)
        self._now = 0.0

    @cached_property
    def sound_alikes(self) -> SoundAlikes:
        return SoundAlikes(word for one in (*self.site.people, *self.site.rooms.values()) for word in words(one.name))

    def agent(self, policy: Policy) -> Agent:
        """The product's agent with this policy, on a clock that runs as fast as the dialogs."""
        knowledge = replace(self.knowledge, policy=policy)
        return Agent(self._folder, lambda: knowledge, None, lambda: self._now)

    def visitor(self, goal: Goal, chance: Random) -> Visitor:
        return Visitor(goal, self.site, self._intentions, chance)

    async def play(self, name: str, agent: Agent, channel: Channel) -> Dialog:
        """The name seeds the visitor, who thus comes with the same goal whatever the agent and the channel."""
        chance, noise, self._now = Random(name), Random(f"noise in {name}"), 0.0
        goal, conversation = self.goals.draw(chance), Conversation(agent)
        talk, exchanges = self.visitor(goal, chance).talk(), []
        with suppress(StopIteration):
            move = next(talk)
            while True:
                if "stop" not in move.frames:
                    await self._follow(agent, conversation)
                self._now += _SECONDS_A_TURN
                conversation.trace = None
                reply = await conversation.take(channel.carry(move.text, conversation.expectation, noise))
                exchanges.append(Exchange(move, reply, _queries(conversation)))
                move = talk.send(self.replies.hear(reply.text))
        conversation.restart()
        agent.robot.reset()
        return Dialog(name, goal, exchanges, self.judge.verdict(goal, exchanges))

    async def _follow(self, agent: Agent, conversation: Conversation) -> None:
        """Walk behind the robot until it gets there."""
        while agent.robot.status().destination is not None:
            self._now += 4 * _SECONDS_A_TURN
            await conversation.poll()


def _queries(conversation: Conversation) -> int:
    answers = conversation.trace.answers if conversation.trace else ()
    return sum(decision.queries for answer in answers for decision in answer.decisions)
