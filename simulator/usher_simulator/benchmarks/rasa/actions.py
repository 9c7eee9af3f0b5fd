"""Rasa's action server: Usher's own actions, and one that fills the slots from the entities that Rasa found."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

import typer
from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from usher.agent import Agent
from usher.conversation import Conversation
from usher.policy.state import Turn
from usher.turn import Hypotheses
from usher.understanding.linking import Linker
from usher.understanding.result import Clause, Understanding
from usher_actions.registry import executor_for
from usher_actions.server import serve
from usher_domain.words import words
from usher_simulator.benchmarks.rasa.project import LOOK_UP

Json = dict[str, Any]


class LookUp(Action):
    """Usher's lookup, for the first subject of a turn: Rasa's slots hold one."""

    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._conversations: dict[str, Conversation] = defaultdict(lambda: Conversation(agent))
        self._last_turns: dict[str, Turn] = {}

    def name(self) -> str:
        return LOOK_UP

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[Json]:
        knowledge, sender, message = self._agent.knowledge, tracker.sender_id, tracker.latest_message
        understanding = understanding_of(message, knowledge.understander.linker)
        status = self._agent.robot.status()
        answering = self._conversations[sender].answering(understanding, Hypotheses(message["text"]), status)
        visit = answering.lookup.visit
        if sender in self._last_turns:
            visit.history = visit.history.after(self._last_turns[sender], _last_actions(tracker), knowledge.spec)
        request = answering.lookup.requests()[0]
        self._last_turns[sender], slots = answering.situation(request, shared=False)
        if request.wanted:
            visit.turn_to([request.focus] if request.focus else [])
        # As in the stories that Rasa learnt, what is not so is unset.
        settings = {name: None if value in (False, "none", "") else value for name, value in slots.items()}
        return [SlotSet(name, value) for name, value in settings.items() if value != tracker.slots.get(name)]


def understanding_of(message: Json, linker: Linker) -> Understanding:
    act, *frames = message["intent"]["name"].split("+")
    mentions = [
        replace(linker.link(one["entity"], words(one["value"]), "", ""), role=one.get("role", ""))
        for one in _distinct(message["entities"])
    ]
    clause = Clause(frozenset(frames or ["off_topic"]), tuple(mentions))  # Rasa's nlu_fallback has no frames.
    return Understanding(act, (clause,), message["intent"]["confidence"], words(message["text"]))


def _distinct(entities: list[Json]) -> list[Json]:
    """Both of Rasa's extractors report a name. Of those that overlap, the longest counts, and DIET's among equals."""
    kept: list[Json] = []
    for one in sorted(entities, key=lambda one: one["start"] - one["end"]):
        if words(one["value"]) and all(one["end"] <= other["start"] or other["end"] <= one["start"] for other in kept):
            kept.append(one)
    return sorted(kept, key=lambda one: one["start"])


def _last_actions(tracker: Tracker) -> list[str]:
    """What Rasa did between the last message and this one."""
    said = [0, *(at for at, event in enumerate(tracker.events) if event["event"] == "user")]
    actions = [event["name"] for event in tracker.events[said[-2] : said[-1]] if event["event"] == "action"]
    return [action for action in actions if action not in ("action_listen", "action_unlikely_intent")]


def main(site: Path, port: int) -> None:
    with Agent.load(site) as agent:
        executor = executor_for(lambda: agent.routes, site)
        executor.register_action(LookUp(agent))
        serve(executor, port)


if __name__ == "__main__":
    typer.run(main)
