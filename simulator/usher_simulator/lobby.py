"""Where visitors meet the agent: plays dialogs, and has them judged."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from random import Random

from usher.agent import Agent
from usher.conversation import Conversation
from usher.policy.ebdm import Policy
from usher.policy.stories import bundled_files, read_stories, site_files
from usher.turn import Hypotheses, Reply
from usher_domain.errors import UsherError
from usher_domain.words import words
from usher_simulator.channel import Channel
from usher_simulator.channel.text import SoundAlikes
from usher_simulator.judge import CRASH, Exchange, Judge, Verdict
from usher_simulator.replies import Replies
from usher_simulator.visitor.behaviour import Visitor
from usher_simulator.visitor.goals import Goal, Goals
from usher_simulator.visitor.intentions import Intentions
from usher_simulator.visitor.subjects import Subjects
from usher_simulator.visitor.wording import wordings

_SECONDS_A_TURN, _SECONDS_A_STRETCH = 5, 20


@dataclass
class Clock:
    """Runs as fast as the dialogs."""

    now: float = 0.0

    def __call__(self) -> float:
        return self.now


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
        if not (self.site.people or self.site.rooms):
            raise UsherError(f"{self._folder} has no person or room for visitors to ask about.")
        self._intentions = Intentions(read_stories([*bundled_files(), *site_files(self._folder, "stories")]), spec)
        self.goals = Goals(routes, Subjects(routes, wordings()["strangers"]), self._intentions)
        self.replies = Replies(spec)
        self.judge = Judge(routes, self.replies)

    @cached_property
    def sound_alikes(self) -> SoundAlikes:
        names = [person.name for person in self.site.people] + [room.name for room in self.site.rooms.values()]
        return SoundAlikes(word for name in names for word in words(name))

    def visitor(self, goal: Goal, chance: Random) -> Visitor:
        return Visitor(goal, self.site, self._intentions, chance)

    async def play(self, name: str, policy: Policy, channel: Channel) -> Dialog:
        """The name seeds the visitor, who thus comes with the same goal whatever the policy and the channel."""
        chance, noise, clock = Random(name), Random(f"noise in {name}"), Clock()
        knowledge, goal = replace(self.knowledge, policy=policy), self.goals.draw(chance)
        talk, exchanges = self.visitor(goal, chance).talk(), []
        with Agent(self._folder, lambda: knowledge, None, clock) as agent, suppress(StopIteration):
            conversation, move = Conversation(agent), next(talk)
            while True:
                while "stop" not in move.frames and agent.robot.status().destination is not None:
                    clock.now += _SECONDS_A_STRETCH  # The visitor walks behind the robot until it gets there.
                    await conversation.poll()
                clock.now += _SECONDS_A_TURN
                reply = await _reply(conversation, channel.carry(move.text, conversation.expectation, noise))
                exchanges.append(Exchange(move, reply, _queries(conversation)))
                move = talk.send(self.replies.hear(reply.text))
        return Dialog(name, goal, exchanges, self.judge.verdict(goal, exchanges))


async def _reply(conversation: Conversation, heard: Hypotheses) -> Reply:
    conversation.trace = None
    try:
        return await conversation.take(heard)
    except Exception as error:  # A crash fails its dialog, which is saved to read, rather than the whole run.
        return Reply(heard=heard.text, actions=(f"{CRASH} {error!r}",))


def _queries(conversation: Conversation) -> int:
    answers = conversation.trace.answers if conversation.trace else ()
    return sum(decision.queries for answer in answers for decision in answer.decisions)
