"""A building and the people in it. Codes, phone numbers and floors are text; a missing value is empty."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    title: str = ""
    role: str = ""
    department: str = ""
    room: str = ""
    phone: str = ""
    email: str = ""
    aliases: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """Stands for this person in slots. Unlike a row number, it cannot come to mean another after a reload."""
        return f"{self.name}|{self.role}|{self.department}|{self.room}"


@dataclass(frozen=True, slots=True)
class Room:
    """`x` and `y` place its door, in metres."""

    code: str
    name: str = ""
    type: str = ""
    floor: str = ""
    phone: str = ""
    email: str = ""
    aliases: tuple[str, ...] = ()
    x: float | None = None
    y: float | None = None


@dataclass(frozen=True, slots=True)
class Waypoint:
    id: str
    floor: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Passage:
    """A way, walkable in both directions, between two waypoints or rooms."""

    start: str
    end: str
    kind: Literal["corridor", "stairs", "lift"] = "corridor"


@dataclass(frozen=True, slots=True)
class Fact:
    ask: tuple[str, ...]
    answer: str


@dataclass(frozen=True, slots=True)
class RobotMap:
    """Where the site's origin lies in the robot's own map, and how far the site is turned there, in degrees."""

    x: float = 0.0
    y: float = 0.0
    rotation: float = 0.0
    frame: str = "map"
    changes_floors: bool = False


@dataclass(frozen=True, eq=False)
class Site:
    """All that visitors may be told. Hidden people are left out when it is read, so nothing can leak them."""

    name: str = ""
    people: tuple[Person, ...] = ()
    rooms: dict[str, Room] = field(default_factory=dict)  # By code, with every room that a person sits in.
    waypoints: dict[str, Waypoint] = field(default_factory=dict)
    passages: tuple[Passage, ...] = ()
    start: str = ""  # A waypoint or room.
    heading: float = 0.0
    help_desk: Room | None = None
    facts: tuple[Fact, ...] = ()
    robot_map: RobotMap = RobotMap()
    log_days: int = 0  # How long visitors' words are kept; 0 keeps none.

    @cached_property
    def people_by_key(self) -> dict[str, Person]:
        return {person.key: person for person in self.people}

    @cached_property
    def shared_names(self) -> frozenset[str]:
        counts = Counter(person.name for person in self.people) + Counter(room.name for room in self.rooms.values())
        return frozenset(name for name, count in counts.items() if name and count > 1)

    def occupants(self, code: str) -> Sequence[Person]:
        return self._groups.get(("room", code), ())

    def staff(self, department: str) -> Sequence[Person]:
        return self._groups.get(("department", department.casefold()), ())

    @cached_property
    def _groups(self) -> dict[tuple[str, str], list[Person]]:
        groups = defaultdict(list)
        for person in self.people:
            groups["room", person.room].append(person)
            groups["department", person.department.casefold()].append(person)
        return groups
