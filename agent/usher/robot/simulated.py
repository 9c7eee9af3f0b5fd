"""A robot that exists only as a route and a clock."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from usher.robot.base import Status, position_in, up_to_the_door
from usher.turn import Event
from usher_domain.routes import Position, Route, Routes

PACE = 0.7  # Metres a second.


@dataclass(frozen=True)
class _Trip:
    route: Route
    end: Position
    destination: str | None
    began: float


class SimulatedRobot:
    """Walks in real time, by stairs or lift as its visitor would. Where it is follows from the clock when asked."""

    def __init__(self, routes: Routes, clock: Callable[[], float] = time.monotonic) -> None:
        self._routes = routes
        self._clock = clock
        self._position = routes.start
        self._trip: _Trip | None = None
        self._outcomes: list[Event] = []

    def can_reach(self, room: str, step_free: bool) -> bool:
        return self._routes.route(self.status().position, room, step_free) is not None

    def go(self, room: str, *, step_free: bool) -> None:
        self.cancel()
        route = self._routes.route(self._position, room, step_free)
        self._outcomes = [] if route else [Event.BLOCKED]
        if route:
            self._trip = _Trip(*up_to_the_door(self._routes, route), room, self._clock())

    def cancel(self) -> None:
        self._position = self.status().position
        self._trip = None

    def status(self) -> Status:
        if self._trip:
            if under_way := _progress(self._trip, PACE * (self._clock() - self._trip.began)):
                return under_way
            if self._trip.destination is not None:
                self._outcomes.append(Event.ARRIVED)
            self._position, self._trip = self._trip.end, None
        return Status.at(self._position, self._routes)

    def outcomes(self) -> list[Event]:
        self.status()
        outcomes, self._outcomes = self._outcomes, []
        return outcomes

    def go_home(self) -> None:
        self.cancel()
        self._outcomes = []
        home = self._routes.start
        if self._position != home and (route := self._routes.route(self._position, home.node, False)):
            self._trip = _Trip(route, home, None, self._clock())
        else:
            self._position = home

    def reset(self) -> None:
        self._position, self._trip, self._outcomes = self._routes.start, None, []

    def use(self, routes: Routes) -> None:
        status = self.status()
        trip, self._trip = self._trip, None
        was_home = status.position == self._routes.start
        self._routes = routes
        self._position = routes.start if was_home else position_in(routes, status)
        if trip and trip.destination is not None:
            self.go(trip.destination, step_free=trip.route.step_free)
        elif trip:
            self.go_home()

    def close(self) -> None:
        self.cancel()


def _progress(trip: _Trip, walked: float) -> Status | None:
    """None once the trip is over."""
    left = trip.route.metres - walked
    for count, leg in enumerate(trip.route.legs):
        if walked < leg.metres:
            share = walked / leg.metres
            spot = leg.start.towards(leg.end, share)
            closer = leg.start if share < 0.5 else leg.end
            heading = trip.route.position_after(count + (walked > 0)).heading
            return Status(Position(closer.node, heading), trip.destination, True, left, closer.floor, spot.x, spot.y)
        walked -= leg.metres
    return None
