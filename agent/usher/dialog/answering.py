"""Answers one turn: for each of its requests, asks the policy what to do and runs those actions."""

import logging
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from usher.action_calls import Result
from usher.agent import Knowledge
from usher.dialog.carrying import SURE_OF_A_YES
from usher.dialog.focus import Focus, Request
from usher.dialog.lookup import Lookup
from usher.policy.ebdm import Decision
from usher.policy.state import Turn
from usher_actions.naming import help_desk
from usher_actions.slots import Subject, Whereabouts
from usher_domain.words import NEGATIONS

_FEW_WORDS = 4
_MAY_ONLY_ASK = 0.15

_SURE_ENOUGH_TO_MOVE = 0.8

log = logging.getLogger("usher")


@dataclass(frozen=True)
class Answer:
    """What the policy chose for one request, and what came of it."""

    request: Request
    turn: Turn
    decisions: list[Decision] = field(default_factory=list)
    results: list[tuple[str, Result]] = field(default_factory=list)

    @property
    def actions(self) -> list[str]:
        return [action for action, _ in self.results]


@dataclass(frozen=True)
class Answering:
    """For one turn."""

    knowledge: Knowledge
    lookup: Lookup
    whereabouts: Whereabouts
    reachable: Callable[[str], bool]
    spoken: bool
    sender: str
    message: dict[str, Any]
    chance: random.Random

    async def answer(self, request: Request, shared: bool) -> Answer:
        spec, history = self.knowledge.spec, self.lookup.visit.history
        turn, slots = self.situation(request, shared)
        answer = Answer(request, turn)
        left: Turn | None = turn
        while left:
            decision = self.knowledge.policy.decide(left.constraints(history, spec))
            answer.decisions.append(decision)
            actions = decision.example.actions if decision.example else () if answer.results else ("utter_rephrase",)
            for action in (action for action in actions if action not in answer.actions):
                try:
                    result = await self._run(action, slots)
                except Exception as error:  # A site's own action may raise anything.
                    log.error("%s failed: %s: %s", action, type(error).__name__, error)
                    answer.results.append(("utter_apology", await self._run("utter_apology", slots)))
                    return answer
                slots.update(result.slots)
                answer.results.append((action, result))
            left = left.left_after(actions, spec) if actions else None
        return answer

    def situation(self, request: Request, shared: bool) -> tuple[Turn, dict[str, Any]]:
        """The request as the policy sees it, and the slots that its actions get."""
        understanding, focus = self.lookup.understanding, request.focus
        subject = self._subject(focus) if focus else Subject()
        fact = understanding.fact
        found: dict[str, str | bool | None] = {
            "match": focus.match.outcome if focus else "none",
            "kind": subject.kind,
            "fact": ("sure" if fact.sure else "likely") if fact else None,
            "reachable": bool(subject.destination) and self.reachable(subject.destination),
            "moving": self.lookup.moving,
            "doubt": self._would_guess(request) if "guide" in request.wanted else self._is_garbled(request),
            "shared": shared,
            "spoken": self.spoken,
        }
        told = {
            "subject": subject.to_slot(),
            "whereabouts": vars(self.whereabouts),
            "wanted": sorted(request.wanted),
            "answer": fact and fact.fact.answer,
            "help_desk": help_desk(self.knowledge.routes.site),
        }
        turn = Turn(understanding.act, request.goals, request.wanted, request.entities, found)
        return turn, self.lookup.visit.slots | found | told

    async def _run(self, action: str, slots: dict[str, Any]) -> Result:
        return await self.knowledge.actions.run(action, self.sender, self.message, slots, self.chance)

    def _subject(self, focus: Focus) -> Subject:
        return Subject.of(focus.match, focus.nearest, focus.not_on_floor, self.lookup.destination(focus.match))

    def _is_garbled(self, request: Request) -> bool:
        """A spoken word or two that make no sense are more likely a misheard answer than other talk."""
        return self.spoken and "off_topic" in request.goals and len(self.lookup.understanding.words) <= _FEW_WORDS

    def _would_guess(self, request: Request) -> bool:
        """Whether setting off would be a guess. The policy then offers instead, and a yes settles it."""
        understanding, visit = self.lookup.understanding, self.lookup.visit
        accepts = visit.history.question == "offer" and understanding.chances.get("affirm", 0) >= SURE_OF_A_YES
        belief = understanding.chances.get("guide", 0) if "guide" in request.goals else understanding.confidence
        if (belief < _SURE_ENOUGH_TO_MOVE and not accepts) or ("deny" in request.goals and not request.entities):
            return True
        if understanding.served_by is not None and request.focus not in visit.subjects:
            return True
        # One misheard digit is another room, and one lost word turns "the vision lab" into the nearest lab.
        if self.spoken and request.entities and ("code" in request.entities or _is_one_of_many(request.focus)):
            return True
        if "guide" not in request.goals:
            return False
        if understanding.chances.get("locate", 0) >= _MAY_ONLY_ASK and not accepts:  # "I'd like to go to the shop".
            return True
        # Under way to one place and talking of another, "keep going" could mean either.
        diverts = self.lookup.moving and not request.entities and request.focus != visit.trip
        substitute = bool(request.focus and request.focus.not_on_floor)
        return diverts or substitute or not NEGATIONS.isdisjoint(understanding.words)


def _is_one_of_many(focus: Focus | None) -> bool:
    return bool(focus and focus.others and focus.others.alike and len({one.name for one in focus.others.options}) > 1)
