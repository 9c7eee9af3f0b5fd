"""Holds a finished dialog against the site's files. It shares no opinion with the visitor or the agent."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from usher.turn import Reply
from usher_domain.building import Person, Room
from usher_domain.directions import directions
from usher_domain.floors import floor_name
from usher_domain.naming import has_number
from usher_domain.routes import Routes
from usher_simulator.replies import Replies, holds, names, sentences
from usher_simulator.visitor.behaviour import Move
from usher_simulator.visitor.goals import Goal, Request, room_of

CRASH = "crashed with"  # Begins the action of a turn on which the agent raised.

_CONTACT = re.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+|\+?\(?\d(?:[ ()-]{0,2}\d){6,}")
_NOT_FOUND = {"utter_person_not_found", "utter_place_not_found", "utter_ask_spelling"}


@dataclass(frozen=True)
class Exchange:
    move: Move
    reply: Reply
    queries: int = 0


@dataclass(frozen=True)
class Verdict:
    missed: tuple[str, ...]
    wrong: tuple[str, ...]

    @property
    def complete(self) -> bool:
        """A wrong answer is not made good by a right one later."""
        return not self.missed and not self.wrong


class Judge:
    def __init__(self, routes: Routes, replies: Replies) -> None:
        self._routes, self._site, self._replies = routes, routes.site, replies
        rooms = self._site.rooms.values()
        codes = sorted((re.escape(room.code) for room in rooms if has_number(room)), key=len, reverse=True)
        self._code = re.compile(rf"(?:[Rr]oom,? )({'|'.join(codes) or '(?!)'})(?!\.?\w)")
        self._floors = sorted({floor_name(room.floor) for room in rooms if room.floor})
        self._ways = lru_cache(maxsize=1024)(self._true_ways)

    def verdict(self, goal: Goal, exchanges: Sequence[Exchange]) -> Verdict:
        missed = [
            f"{detail} of {request.subject.in_full}"
            for request in goal
            for detail in request.details
            if not any(self._gives(one.reply, detail, request) for one in exchanges if one.move.request is request)
        ]
        missed += [action for one in exchanges for action in one.reply.actions if action.startswith(CRASH)]
        wrong = [fault for one in exchanges for fault in self._faults(one.reply, one.move.request)]
        return Verdict(tuple(missed), tuple(dict.fromkeys(wrong)))

    def _gives(self, reply: Reply, detail: str, request: Request) -> bool:
        target, heard = request.subject.target, self._replies.hear(reply.text)
        if target is None:
            return not _NOT_FOUND.isdisjoint(heard.said)
        if detail == "guide":
            return reply.go_to == room_of(target)
        if detail == "directions":
            return any(way in reply.text for way in self._ways(room_of(target)))
        stated, values = self._statements(reply.text), self._truth(detail, target)
        has_values = all(holds(stated, value) for value in values) if values else heard.lacks(detail)
        return has_values and names(stated, target, self._site)

    def _truth(self, detail: str, target: Person | Room) -> list[str]:
        """All that a right answer holds; nothing if the site does not know."""
        if detail == "locate":
            room = self._site.rooms.get(room_of(target))
            if room is None:
                return []
            name = room.code if has_number(room) else room.name or room.code
            values = [name, room.floor and floor_name(room.floor)]
        elif detail == "occupants":
            values = [person.name for person in self._site.occupants(room_of(target))[:3]]
        else:
            values = [getattr(target, "role" if detail == "describe" else detail)]
        return [value for value in values if value]

    def _faults(self, reply: Reply, request: Request | None) -> Iterator[str]:
        """Somebody else's details are false as an answer to this visitor, however true of their owner."""
        target = request.subject.target if request else None
        room = self._site.rooms.get(room_of(target)) if target else None
        if reply.go_to and not (request and "guide" in request.details and room and reply.go_to == room.code):
            yield f"set off for {reply.go_to}"
        stated = self._statements(reply.text)
        for way in self._ways(room.code) if room else ():
            stated = stated.replace(way, "")
        own = (target.phone, target.email) if target else ()
        yield from (f"gave {value}" for value in self._contacts(reply.text, stated) if value not in own)
        yield from (f"gave room {code}" for code in self._code.findall(stated) if not room or code != room.code)
        if "directions" in (request.details if request else ()) and reply.route_to not in (None, room and room.code):
            yield f"showed the way to {reply.route_to}"
        if room and names(stated, target, self._site):
            floors = [floor for floor in self._floors if f"on {floor}" in stated or f"in {floor}" in stated]
            yield from (f"gave {floor}" for floor in floors if floor != floor_name(room.floor))
        if request and request.details == ("describe",) and not names(stated, target, self._site):
            other = self._replies.hear(reply.text).blank("utter_person_is", "name")
            yield from (f"described {one.name}" for one in self._site.people if other and holds(other, one.name))

    def _contacts(self, text: str, stated: str) -> list[str]:
        """Whatever looks like a phone number or an address, and short extensions that are offered as one."""
        offered = [blanks["phone"] for blanks in self._replies.hear(text).said.get("utter_phone", ())]
        return [*offered, *(found for found in _CONTACT.findall(stated) if not any(found in one for one in offered))]

    def _statements(self, text: str) -> str:
        """The reply without its questions, the site's stock answers and any pointer to the help desk."""
        for fact in self._site.facts:
            text = text.replace(fact.answer, "")
        for blanks, *_ in self._replies.hear(text).said.values():
            text = text.replace(f" {blanks['help_desk']}.", ".") if "help_desk" in blanks else text
        return "".join(sentence for sentence in sentences(text) if not sentence.rstrip().endswith("?"))

    def _true_ways(self, code: str) -> list[str]:
        """Visitors ask the way only where the robot starts. A step-free way is no less true."""
        found = (self._routes.route(self._routes.start, code, step_free) for step_free in (False, True))
        return [directions(self._routes, route) for route in found if route]
