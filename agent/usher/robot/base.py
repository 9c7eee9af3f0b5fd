"""What the agent asks of a robot. No call waits for it."""

from dataclasses import dataclass
from typing import Protocol

from usher.turn import Event
from usher_domain.plan import Spot
from usher_domain.routes import Position, Route, Routes


@dataclass(frozen=True)
class Status:
    position: Position  # The closest spot of the plan: where routes begin.
    destination: str | None = None  # None when standing, or only driving home.
    moving: bool = False
    metres_left: float = 0.0
    floor: str = ""  # With `x` and `y`, exactly where it is. Empty on a site with no map.
    x: float = 0.0
    y: float = 0.0

    @classmethod
    def at(cls, position: Position, routes: Routes) -> "Status":
        """Standing still."""
        spot = routes.plan.spots.get(position.node)
        return cls(position, floor=spot.floor, x=spot.x, y=spot.y) if spot else cls(position)

    @property
    def spot(self) -> Spot:
        return Spot(self.position.node, self.floor, self.x, self.y)


class Robot(Protocol):
    def can_reach(self, room: str, step_free: bool) -> bool:
        """Whether `go` would set off: there is a route, and a link to the robot."""

    def go(self, room: str, *, step_free: bool) -> None:
        """Lead the way. Earlier outcomes are dropped, so that none is taken for this trip's."""

    def cancel(self) -> None:
        """Halt. A cancelled trip has no outcome."""

    def status(self) -> Status: ...

    def outcomes(self) -> list[Event]:
        """How trips have ended since the last call. The drive home has no outcome."""

    def go_home(self) -> None:
        """Drive back to the site's start."""

    def reset(self) -> None:
        """Be at the start for a new visitor, as soon as can be."""

    def use(self, routes: Routes) -> None:
        """Carry on in a site that was read again."""

    def close(self) -> None:
        """Halt, and let go of the robot."""


def up_to_the_door(routes: Routes, route: Route) -> tuple[Route, Position]:
    """The part of a route that a robot drives, and how it then stands: in the corridor, facing the door."""
    at_end = route.position_after(len(route.legs))
    if route.legs and at_end.node in routes.plan.doors:
        route = route.first(len(route.legs) - 1)
    return route, Position(route.spots[-1].node, at_end.heading)


def position_in(routes: Routes, status: Status) -> Position:
    """Where a robot stands in a site that was read again, and may have lost the spot that it stood on."""
    spot = routes.plan.spots.get(status.position.node)
    if spot is None or spot.floor != status.floor or spot.distance(status.spot) > 2:
        spot = routes.plan.closest(status.spot)
    return Position(spot.node, status.position.heading) if spot else routes.start
