"""What one visitor comes for."""

from dataclasses import dataclass
from random import Random

from usher_domain.building import Person, Room
from usher_domain.routes import Routes
from usher_simulator.visitor.intentions import Intentions
from usher_simulator.visitor.subjects import Subject, Subjects

_REQUESTS = {1: 4, 2: 10, 3: 20, 4: 26, 5: 22, 6: 18}  # How many a goal has, by weight. Being led ends it sooner.
_FOLLOWS = {"subject": 45, "details": 15, "": 40}
_TWO_DETAILS = 0.45
_GOES_WITH = {"locate": ("phone", "email"), "phone": ("email", "locate"), "email": ("phone", "locate")}
_PEOPLE = 0.62


@dataclass(frozen=True)
class Request:
    subject: Subject
    details: tuple[str, ...]  # Frames: locate, phone, email, describe, occupants, directions, guide.
    follows: str = ""  # What it takes over from the request before: its `subject` or its `details`.


Goal = tuple[Request, ...]


class Goals:
    def __init__(self, routes: Routes, subjects: Subjects, intentions: Intentions) -> None:
        self._routes, self._subjects, self._intentions = routes, subjects, intentions

    def draw(self, chance: Random) -> Goal:
        [length] = chance.choices(list(_REQUESTS), list(_REQUESTS.values()))
        goal = [self._fresh("", chance)]
        while len(goal) < length and "guide" not in goal[-1].details:
            goal.append(self._follow_up(goal, chance) or self._fresh(goal[-1].details[-1], chance))
        return tuple(goal)

    def _fresh(self, previous: str, chance: Random) -> Request:
        site = self._routes.site
        is_person = bool(site.people) and (not site.rooms or chance.random() < _PEOPLE)
        subject = self._subjects.draw("person" if is_person else "place", chance)
        return Request(subject, self._details(previous, self._askable(subject), chance))

    def _follow_up(self, goal: list[Request], chance: Random) -> Request | None:
        last = goal[-1]
        [follows] = chance.choices(list(_FOLLOWS), list(_FOLLOWS.values()))
        if not follows or last.subject.target is None:
            return None
        if follows == "details":
            other = self._subjects.draw(last.subject.kind, chance)
            fits = other.target != last.subject.target and set(last.details) <= set(self._askable(other))
            return Request(other, last.details, follows) if fits else None
        if "occupants" in last.details:  # "And the e-mail?" could now mean the room's or its occupant's.
            return None
        asked = {detail for request in goal if request.subject == last.subject for detail in request.details}
        asked |= {"locate"} if "directions" in asked else set()
        left = [detail for detail in self._askable(last.subject) if detail not in asked]
        return Request(last.subject, self._details(last.details[-1], left, chance), follows) if left else None

    def _details(self, previous: str, among: list[str], chance: Random) -> tuple[str, ...]:
        first = self._intentions.detail(previous, among, chance)
        seconds = [detail for detail in _GOES_WITH.get(first, ()) if detail in among]
        return (first, chance.choice(seconds)) if seconds and chance.random() < _TWO_DETAILS else (first,)

    def _askable(self, subject: Subject) -> list[str]:
        """A person may lack a detail, which is for the agent to admit. Nobody asks for a toilet's e-mail."""
        target, routes = subject.target, self._routes
        details = ["locate"]
        if target is None or routes.route(routes.start, room_of(target), False):
            details += ["directions", "guide"]
        if subject.kind == "person":
            has_job = isinstance(target, Person) and bool(target.role) and subject.manner != "role"
            details += ["phone", "email", "describe"] if has_job else ["phone", "email"]
        elif isinstance(target, Room) and subject.manner != "type":
            details += ["phone", "email"] if target.phone or target.email else []
            details += ["occupants"] if routes.site.occupants(target.code) else []
        return details


def room_of(target: Person | Room) -> str:
    return target.room if isinstance(target, Person) else target.code
