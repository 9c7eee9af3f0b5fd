"""What the agent tells an action, and its form in Rasa's slots."""

from dataclasses import dataclass, replace
from typing import Any, Self

from usher_domain.building import Person, Room
from usher_domain.finding.match import Match
from usher_domain.routes import Position, Routes

_MOST_OPTIONS = 12  # No reply names more, and a common surname can have thousands.


@dataclass(frozen=True)
class Subject:
    """Who or what the request is about. For a department or a floor, `label` says which."""

    kind: str = ""
    options: tuple[Person | Room, ...] = ()
    count: int = 0
    label: str = ""
    nearest: bool = False  # It was chosen as the nearest of several.
    not_on_floor: str = ""  # The floor that was asked for, if it has no such place.
    destination: str = ""  # The room or landing that going there would lead to.

    @classmethod
    def of(cls, match: Match, nearest: bool = False, not_on_floor: str = "", destination: str = "") -> Self:
        options = () if match.label else match.options[:_MOST_OPTIONS]
        return cls(match.kind, options, len(match.options), match.label, nearest, not_on_floor, destination)

    def to_slot(self) -> dict[str, Any]:
        keys = [{"person": one.key} if isinstance(one, Person) else {"room": one.code} for one in self.options]
        return vars(self) | {"options": keys}

    @classmethod
    def from_slot(cls, slot: dict[str, Any] | None, routes: Routes) -> Self:
        if not slot:
            return cls()
        people = routes.site.people_by_key
        options = (people[key["person"]] if "person" in key else routes.place(key["room"]) for key in slot["options"])
        return replace(cls(**slot), options=tuple(options))


@dataclass(frozen=True)
class Whereabouts:
    """Where the visitor and the robot are."""

    node: str
    heading: float
    step_free: bool = False
    metres_left: float = 0.0
    changes_floors: bool = True

    @property
    def position(self) -> Position:
        return Position(self.node, self.heading)
